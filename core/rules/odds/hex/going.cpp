#include "core/rules/odds/hex/going.hpp"

namespace acies::odds {
namespace {

/// Tries the plain ways to one hex, in the order in which `Reach` would.
class PlainSearch {
 public:
  PlainSearch(const Battle& battle, PieceId unit, Place goal)
      : chart_(battle.setup().chart), going_(battle, unit), goal_(goal) {}

  /// Whether there is a way of `steps` steps that ends facing `last`. If so, it is added to `back`,
  /// from its end.
  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than a move is long.
  bool find(std::size_t cell, std::size_t side, std::size_t last, int steps) {
    const Place here = chart_.hex[cell];
    if (!lies_ahead(here, last, goal_)) return false;
    bool found = steps == 0;
    // The turn cannot be left till after the last step, or the goal would have lain ahead.
    if (!found && !going_.zone[cell] && (side == last || steps > 1)) {
      for (const std::size_t step : options_from[0][side].steps) {
        const std::size_t next = cell + step;
        found = going_.entry[next] == 1 && distance(chart_.hex[next], goal_) < steps &&
                find(next, side, last, steps - 1);
        if (found) break;
      }
    }
    found = found || (side != last && find(cell, last, last, steps));
    if (found) back.push_back({here, static_cast<Heading>(4 * side)});
    return found;
  }

  ShortList<Pose, max_move + 1> back;

 private:
  const Chart& chart_;
  Going going_;
  Place goal_;
};

}  // namespace

Bar entry_bar(const Battle& battle, PieceId unit, Place hex) {
  const HexMap& map = battle.setup().map;
  if (!map.grid.contains(hex)) return Refusal{"That is off the field.", "OD-10"};
  for (const PieceId other : battle.units()) {
    if (other != unit && battle.at(other) == hex) return Refusal{"Another unit is there.", "OD-5"};
  }
  return ground_bar(battle.troop(unit), battle.afloat(unit), ground_of(map[hex].terrain));
}

Going::Going(const Battle& battle, PieceId unit)
    : entry(battle.setup().chart.cost[index(battle.gait(unit))]) {
  PieceSet others = battle.units();
  others.remove(unit);
  for (const PieceId other : others) entry[Chart::cell(battle.at(other))] = Chart::closed;
  if (battle.withdrawn.has(unit)) return;
  for (const PieceId enemy : battle.zone_holders(unit)) {
    const std::size_t cell = Chart::cell(battle.at(enemy));
    const auto& steps = options_from[0][hexside(battle[enemy].heading)].steps;
    zone[cell + steps[0]] = zone[cell + steps[1]] = zone[cell + steps[2]] = true;
  }
}

void take_captives(const Battle& battle, PieceId unit, March& march) {
  for (const PieceId leader : battle.lone_leaders(opponent(battle.side(unit)))) {
    for (const Pose pose : march.path) {
      if (pose.at == battle.at(leader)) march.captives.add(leader);
    }
  }
}

std::optional<March> plain_way(const Battle& battle, PieceId unit, Place goal) {
  std::optional<March> way;
  const Place from = battle.at(unit);
  const std::size_t side = hexside(battle[unit].heading);
  const int steps = distance(from, goal);
  const bool ahead = lies_ahead(from, side, goal);
  const int cost = ahead ? steps : steps + 1;
  if (steps == 0 || cost > battle.left(unit)) return way;
  PlainSearch search(battle, unit, goal);
  const auto ends_facing = [&](std::size_t last) {
    return search.find(Chart::cell(from), side, last, steps);
  };
  if (ahead ? ends_facing(side)
            : std::ranges::any_of(options_of(battle, unit)[side].turns, ends_facing)) {
    March& march = way.emplace();
    march.cost = cost;
    for (std::size_t at = search.back.size(); at-- > 0;) march.path.push_back(search.back[at]);
    take_captives(battle, unit, march);
  }
  return way;
}

}  // namespace acies::odds
