#include "core/rules/odds/hex/reach.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/rules/odds/action.hpp"

namespace acies::odds {
namespace {

/// No way from a pose to a hex costs less: a step for each hex, and a turn unless it lies ahead.
int least_cost(Place from, std::size_t side, Place to) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  const Place left = hex_steps[side == 0 ? 5 : side - 1];
  const Place right = hex_steps[side == 5 ? 0 : side + 1];
  const int inside =
      std::min((across * right.y) - (down * right.x), (left.x * down) - (left.y * across));
  return distance(from, to) + (inside < 0 ? 1 : 0);
}

const std::array<Options, 6>& options_of(const Battle& battle, PieceId unit) {
  return options_from[battle.troop(unit).kind == Kind::chariots ? 1 : 0];
}

}  // namespace

Bar entry_bar(const Battle& battle, PieceId unit, Place hex) {
  const HexMap& map = battle.setup().map;
  if (!map.grid.contains(hex)) return Refusal{"That is off the field.", "OD-10"};
  for (const PieceId other : battle.units()) {
    if (other != unit && battle.at(other) == hex) return Refusal{"Another unit is there.", "OD-5"};
  }
  return ground_bar(battle.troop(unit), battle.afloat(unit), ground_of(map[hex].terrain));
}

void Reach::survey() {
  entry_ = chart_.cost[index(battle_.gait(unit_))];
  zone_.fill(0);
  PieceSet others = battle_.units();
  others.remove(unit_);
  for (const PieceId other : others) entry_[Chart::cell(battle_.at(other))] = Chart::closed;
  if (!battle_.withdrawn.has(unit_)) {
    for (const PieceId enemy : battle_.zone_holders(unit_)) {
      const std::size_t cell = Chart::cell(battle_.at(enemy));
      for (const std::size_t step : options_from[0][hexside(battle_[enemy].heading)].steps) {
        zone_[cell + step] = zone_bit;
      }
    }
  }
  const std::size_t here = Chart::cell(start_.at);
  const auto span = static_cast<std::size_t>(left_) * Chart::column;
  const std::size_t first = here - std::min(here, span);
  const std::size_t last = std::min(Chart::cells, here + span + 1);
  std::ranges::fill(std::span(cost_).subspan(first * per_cell, (last - first) * per_cell),
                    static_cast<std::uint8_t>(left_ + 1));
}

template <typename Wanted, typename Enough>
void Reach::search(const Wanted& wanted, const Enough& enough) {
  const std::array<Options, 6>& options = options_of(battle_, unit_);
  const int left = left_;
  const bool fresh = left == battle_.troop(unit_).move;
  std::size_t found = 0;
  std::size_t from = 0;
  // Whether a node is new cannot be foreseen, so it is written down either way and counted or not.
  const auto offer = [&](std::size_t node, int cost) {
    const int known = cost_[node];
    cost_[node] = static_cast<std::uint8_t>(std::min(known, cost));
    links_[found] = {static_cast<std::uint16_t>(node), static_cast<std::uint16_t>(from)};
    found += static_cast<std::size_t>(known > left) & static_cast<std::size_t>(cost <= left);
    return known;
  };
  offer((Chart::cell(start_.at) * per_cell) + hexside(start_.heading), 0);
  std::size_t waiting = 0;
  for (int cost = 0; cost < left && !enough(cost); ++cost) {
    // What this pass adds to the list costs more, and is left for a later one.
    const std::size_t end = found;
    for (from = std::exchange(waiting, end); from < end; ++from) {
      const std::size_t node = links_[from].node;
      if (cost_[node] > cost) waiting = std::min(waiting, from);
      if (cost_[node] != cost || !wanted(node, cost)) continue;
      const std::size_t cell = node / per_cell;
      const std::size_t side = node % zone_bit;
      const std::size_t onward = (node % per_cell) | zone_[cell];
      const auto step = [&](std::size_t to) {
        // OD-11: the first step is never too dear.
        const bool excused = fresh && cost == 0 && entry_[to] != Chart::closed;
        offer((to * per_cell) + onward,
              excused ? std::min<int>(entry_[to], left) : cost + entry_[to]);
      };
      const auto turn = [&](std::size_t to) {
        // A turn can undercut a step into slow ground that was found first.
        if (offer(node - side + to, cost + 1) == cost + 2 && cost + 2 <= left) {
          links_[link_of(node - side + to)].from = static_cast<std::uint16_t>(from);
        }
      };
      const auto& [steps, turns, turn_bits] = options[side];
      step(cell + steps[0]);
      step(cell + steps[1]);
      step(cell + steps[2]);
      turn(turns[0]);
      turn(turns[1]);
      turn(turns[2]);
    }
  }
  found_ = found;
}

Reach::Reach(const Battle& battle, PieceId unit)
    : battle_(battle),
      chart_(battle.setup().chart),
      unit_(unit),
      start_(battle.pose(unit)),
      left_(battle.left(unit)) {
  survey();
  search([](std::size_t /*node*/, int /*cost*/) { return true; },
         [](int /*cost*/) { return false; });
  Chart::Table<std::uint8_t> listed{};
  std::array<std::uint16_t, Chart::cells> order;
  std::size_t count = 0;
  for (const Link link : std::span(links_).first(found_)) {
    order[count] = link.node / per_cell;
    count += 1U - std::exchange(listed[link.node / per_cell], 1);
  }
  for (std::size_t at = 1; at < count; ++at) hexes_.push_back(chart_.hex[order[at]]);
}

Reach::Reach(const Battle& battle, PieceId unit, Pose goal)
    : battle_(battle),
      chart_(battle.setup().chart),
      unit_(unit),
      start_(battle.pose(unit)),
      left_(battle.left(unit)) {
  survey();
  const int away = distance(start_.at, goal.at);
  if (away > left_) return;
  search(
      [&](std::size_t node, int cost) {
        return cost + least_cost(chart_.hex[node / per_cell], node % zone_bit, goal.at) <= left_;
      },
      [&](int cost) {
        const auto best = cost < away ? std::nullopt : arrival(goal.at, goal.heading);
        return best && !best->leaves_zone && best->cost <= cost;
      });
}

Pose Reach::pose(std::size_t node) const {
  return {chart_.hex[node / per_cell], static_cast<Heading>(4 * (node % zone_bit))};
}

std::size_t Reach::link_of(std::size_t node) const {
  std::size_t at = 0;
  while (links_[at].node != node) ++at;
  return at;
}

std::optional<Reach::Arrival> Reach::arrival(Place hex, Heading heading) const {
  if (distance(start_.at, hex) > left_ || !battle_.setup().map.grid.contains(hex)) {
    return std::nullopt;
  }
  // The hexsides, from the least turn to the greatest.
  static constexpr auto by_turn = [] {
    std::array<std::array<std::size_t, 6>, 6> all{};
    for (std::size_t at = 0; at < 6; ++at) {
      all[at] = {at, (at + 1) % 6, (at + 5) % 6, (at + 2) % 6, (at + 4) % 6, (at + 3) % 6};
    }
    return all;
  }();
  const std::array<std::size_t, 6>& sides = by_turn[hexside(start_.heading)];
  for (const std::size_t zone : {std::size_t{0}, zone_bit}) {
    const std::size_t first = (Chart::cell(hex) * per_cell) + zone;
    const auto rank = [&](std::size_t at) {
      return (cost_[first + sides[at]] * std::size_t{8}) + at;
    };
    const std::size_t side =
        heading != Heading::none
            ? hexside(heading)
            : sides[std::min(std::min(std::min(rank(0), rank(1)), std::min(rank(2), rank(3))),
                             std::min(rank(4), rank(5))) %
                    8];
    const int cost = cost_[first + side];
    if (cost <= left_) return Arrival{{hex, static_cast<Heading>(4 * side)}, cost, zone != 0};
  }
  return std::nullopt;
}

March Reach::march(const Arrival& arrival) const {
  ShortList<Pose, max_move + 1> back;
  const std::size_t last = (Chart::cell(arrival.pose.at) * per_cell) +
                           (arrival.leaves_zone ? zone_bit : 0) + hexside(arrival.pose.heading);
  for (std::size_t at = link_of(last);; at = links_[at].from) {
    back.push_back(pose(links_[at].node));
    if (at == 0) break;
  }
  March march;
  march.cost = arrival.cost;
  march.leaves_zone = arrival.leaves_zone;
  const PieceSet quarry = battle_.lone_leaders(opponent(battle_.side(unit_)));
  for (std::size_t at = back.size(); at-- > 0;) {
    march.path.push_back(back[at]);
    for (const PieceId leader : quarry) {
      if (battle_.at(leader) == back[at].at) march.captives.add(leader);
    }
  }
  return march;
}

void list_faces(const Battle& battle, PieceId unit, ActionList& actions) {
  const bool chariots = battle.troop(unit).kind == Kind::chariots;
  for (const int sides : {1, -1, 2, -2, 3}) {
    if (turn_cost(sides, chariots) > battle.left(unit)) continue;
    actions.push_back(make_face(turned(battle[unit].heading, 4 * sides)));
  }
}

void list_hexes(const Battle& battle, PieceId unit, ActionList& actions) {
  const Chart& chart = battle.setup().chart;
  const std::size_t start = Chart::cell(battle.at(unit));
  const int left = battle.left(unit);
  if (left > chart.easy[start]) {
    const Reach reach(battle, unit);
    for (const Place hex : reach.hexes()) actions.push_back(make_move(hex));
    return;
  }

  // Where every step costs the same, the order is that of a plain flood, and zones play no part.
  // A cell has a bit for each hexside that has been reached, and one for having been listed.
  constexpr unsigned listed = 128;
  Chart::Table<std::uint8_t> seen = chart.shut[index(battle.gait(unit))];
  for (const PieceId other : battle.units()) seen[Chart::cell(battle.at(other))] = 255;
  const std::size_t facing = hexside(battle[unit].heading);
  seen[start] = static_cast<std::uint8_t>(listed | (1U << facing));

  const std::array<Options, 6>& options = options_of(battle, unit);
  std::array<std::uint16_t, 6 * Chart::cells> poses;
  std::array<std::uint16_t, Chart::cells> cells;
  std::size_t pose_count = 0;
  std::size_t cell_count = 0;
  // As in `Reach::search`, each is written down and then counted if it is new.
  const auto note_pose = [&](std::size_t cell, std::size_t side, unsigned before) {
    poses[pose_count] = static_cast<std::uint16_t>((cell * 8) + side);
    pose_count += (~before >> side) & 1U;
  };
  const auto enter = [&](std::size_t cell, unsigned bits) {
    const unsigned before = seen[cell];
    seen[cell] = static_cast<std::uint8_t>(before | bits);
    cells[cell_count] = static_cast<std::uint16_t>(cell);
    cell_count += before < listed ? 1 : 0;
    return before;
  };
  note_pose(start, facing, 0);
  std::size_t next = 0;
  for (int cost = 1; cost < left; ++cost) {
    for (const std::size_t end = pose_count; next < end; ++next) {
      const std::size_t cell = poses[next] / 8;
      const std::size_t side = poses[next] % 8;
      const auto& [steps, turns, turn_bits] = options[side];
      const unsigned bits = listed | (1U << side);
      note_pose(cell + steps[0], side, enter(cell + steps[0], bits));
      note_pose(cell + steps[1], side, enter(cell + steps[1], bits));
      note_pose(cell + steps[2], side, enter(cell + steps[2], bits));
      const unsigned before = seen[cell];
      seen[cell] = static_cast<std::uint8_t>(before | turn_bits);
      note_pose(cell, turns[0], before);
      note_pose(cell, turns[1], before);
      note_pose(cell, turns[2], before);
    }
  }
  // Only a step can make the last point lead anywhere new.
  for (; left > 0 && next < pose_count; ++next) {
    const std::size_t cell = poses[next] / 8;
    const auto& steps = options[poses[next] % 8].steps;
    enter(cell + steps[0], listed);
    enter(cell + steps[1], listed);
    enter(cell + steps[2], listed);
  }
  for (std::size_t at = 0; at < cell_count; ++at)
    actions.push_back(make_move(chart.hex[cells[at]]));
}

}  // namespace acies::odds
