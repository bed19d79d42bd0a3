#include "core/rules/odds/hex/reach.hpp"

#include <algorithm>
#include <utility>

namespace acies::odds {
namespace {

constexpr std::uint8_t unreached = 255;

}  // namespace

Bar entry_bar(const Battle& battle, PieceId unit, Place hex) {
  const HexMap& map = battle.setup().map;
  if (!map.grid.contains(hex)) return Refusal{"That is off the field.", "OD-10"};
  for (const PieceId other : battle.units()) {
    if (other != unit && battle.at(other) == hex) return Refusal{"Another unit is there.", "OD-5"};
  }
  return ground_bar(battle.troop(unit), battle.afloat(unit), ground_of(map[hex].terrain));
}

Reach::Reach(const Battle& battle, PieceId unit)
    : battle_(battle), unit_(unit), start_(battle.pose(unit)) {
  survey(battle, unit);
  cost_.fill(unreached);
  const int left = battle.left(unit);
  const bool fresh = left == battle.troop(unit).move;
  const bool chariots = battle.troop(unit).kind == Kind::chariots;
  ShortList<std::uint16_t, nodes> found;
  std::array<bool, cells> listed{};
  listed[cell(start_.at)] = true;
  const auto offer = [&](std::size_t from, Pose to, bool left_zone, int cost) {
    const std::size_t next = node(to, left_zone);
    if (cost > left || cost >= cost_[next]) return;
    if (cost_[next] == unreached) found.push_back(static_cast<std::uint16_t>(next));
    cost_[next] = static_cast<std::uint8_t>(cost);
    from_[next] = static_cast<std::uint16_t>(from);
    if (!std::exchange(listed[cell(to.at)], true)) hexes_.push_back(to.at);
  };
  offer(0, start_, false, 0);
  for (int cost = 0; cost < left; ++cost) {
    // What this pass adds to the list costs more, and is left for a later one.
    for (const std::size_t from : found) {
      if (cost_[from] != cost) continue;
      const Pose here = pose(from);
      const bool left_zone = from % 2 == 1;
      for (const int side : {0, 1, -1}) {
        const Place hex = hex_towards(here, side);
        const int step = entry_[cell(hex)];
        if (step == 0) continue;
        // OD-11: the first step is never too dear.
        offer(from, {hex, here.heading}, left_zone || zone_[cell(here.at)],
              fresh && cost == 0 ? std::min(step, left) : cost + step);
      }
      for (const int turn : {4, -4, 12}) {
        if (turn == 12 && chariots) continue;  // OD-31.
        offer(from, {here.at, turned(here.heading, turn)}, left_zone, cost + 1);
      }
    }
  }
}

void Reach::survey(const Battle& battle, PieceId unit) {
  const HexMap& map = battle.setup().map;
  const int left = battle.left(unit);
  const bool afloat = battle.afloat(unit);
  for (int across = -left; across <= left; ++across) {
    for (int down = -left; down <= left; ++down) {
      const Place hex = place(start_.at.x + across, start_.at.y + down);
      if (distance(start_.at, hex) > left || !map.grid.contains(hex)) continue;
      const Ground ground = ground_of(map[hex].terrain);
      if (!ground_bar(battle.troop(unit), afloat, ground)) {
        entry_[cell(hex)] = static_cast<std::uint8_t>(cost_of(ground));
      }
    }
  }
  for (const PieceId other : battle.units()) {
    if (other != unit && near(battle.at(other))) entry_[cell(battle.at(other))] = 0;
  }
  if (battle.withdrawn.has(unit)) return;
  for (const PieceId enemy : battle.zone_holders(unit)) {
    for (const int side : {-1, 0, 1}) {
      const Place hex = hex_towards(battle.pose(enemy), side);
      if (near(hex)) zone_[cell(hex)] = true;
    }
  }
}

std::size_t Reach::cell(Place hex) const {
  const int at = ((hex.y - start_.at.y + max_move) * span) + hex.x - start_.at.x + max_move;
  return static_cast<std::size_t>(at);
}

std::size_t Reach::node(Pose pose, bool left_zone) const {
  return (cell(pose.at) * 12) + (index(pose.heading) / 2) + (left_zone ? 1 : 0);
}

Pose Reach::pose(std::size_t node) const {
  const auto at = static_cast<int>(node / 12);
  return {place(start_.at.x + (at % span) - max_move, start_.at.y + (at / span) - max_move),
          static_cast<Heading>(node % 12 / 2 * 4)};
}

std::optional<Reach::Arrival> Reach::arrival(Place hex, Heading heading) const {
  if (!near(hex)) return std::nullopt;
  for (const bool left_zone : {false, true}) {
    std::optional<Arrival> best;
    for (const int turn : {0, 4, -4, 8, -8, 12}) {
      const Pose end{hex, turned(start_.heading, turn)};
      const int cost = cost_[node(end, left_zone)];
      const bool wanted = heading == Heading::none || heading == end.heading;
      if (wanted && cost < (best ? best->cost : unreached)) best = {end, cost, left_zone};
    }
    if (best) return best;
  }
  return std::nullopt;
}

March Reach::march(const Arrival& arrival) const {
  ShortList<Pose, max_move + 1> back;
  for (std::size_t at = node(arrival.pose, arrival.leaves_zone);; at = from_[at]) {
    back.push_back(pose(at));
    if (cost_[at] == 0) break;
  }
  March march;
  march.cost = arrival.cost;
  march.leaves_zone = arrival.leaves_zone;
  for (std::size_t at = back.size(); at-- > 0;) {
    march.path.push_back(back[at]);
    for (const PieceId leader : battle_.lone_leaders(opponent(battle_.side(unit_)))) {
      if (battle_.at(leader) == back[at].at) march.captives.add(leader);
    }
  }
  return march;
}

}  // namespace acies::odds
