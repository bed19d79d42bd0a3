#include "core/rules/odds/hex/reach.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace acies::odds {

Reach::Reach(const Battle& battle, PieceId unit, int left)
    : battle_(battle),
      chart_(battle.setup().chart),
      unit_(unit),
      start_(battle.pose(unit)),
      left_(left) {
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
  const Going going(battle_, unit_);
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
      const std::size_t onward = (node % per_cell) | (going.zone[cell] ? zone_bit : 0);
      const auto step = [&](std::size_t to) {
        // OD-11: the first step is never too dear.
        const bool excused = fresh && cost == 0 && going.entry[to] != Chart::closed;
        offer((to * per_cell) + onward,
              excused ? std::min<int>(going.entry[to], left) : cost + going.entry[to]);
      };
      const auto turn = [&](std::size_t to) {
        // A turn can undercut a step into slow ground that was found first.
        if (offer(node - side + to, cost + 1) == cost + 2 && cost + 2 <= left) {
          links_[link_of(node - side + to)].from = static_cast<std::uint16_t>(from);
        }
      };
      const auto& [steps, turns] = options[side];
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

Reach::Reach(const Battle& battle, PieceId unit) : Reach(battle, unit, battle.left(unit)) {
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
    : Reach(battle, unit, battle.left(unit)) {
  const int away = distance(start_.at, goal.at);
  if (away > left_) return;
  search(
      [&](std::size_t node, int cost) {
        // No way costs less than a step for each hex, and a turn unless the goal lies ahead.
        const Place hex = chart_.hex[node / per_cell];
        return cost + distance(hex, goal.at) +
                   (lies_ahead(hex, node % zone_bit, goal.at) ? 0 : 1) <=
               left_;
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
  for (std::size_t at = back.size(); at-- > 0;) march.path.push_back(back[at]);
  take_captives(battle_, unit_, march);
  return march;
}

}  // namespace acies::odds
