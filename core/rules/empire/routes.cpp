#include "core/rules/empire/routes.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "core/rules/empire/wording.hpp"

namespace acies::empire {

Routes::Routes(const State& state, Province from) {
  costs_.fill(std::numeric_limits<int>::max());
  previous_.fill(Province::none);
  costs_[from] = 0;
  for (Provinces changed{from}; !changed.empty();) {
    for (const Province at : changed) {
      changed.remove(at);
      for (const Province next : links_of(at) & known_world) {
        const int cost = costs_[at] + 1 + (state.friendly.has(next) ? 0 : hostile_cost);
        if (cost >= costs_[next]) continue;
        costs_[next] = cost;
        previous_[next] = at;
        changed.add(next);
      }
    }
  }
}

std::vector<Place> Routes::to(Province goal) const {
  std::vector<Place> route;
  for (Province at = goal; at != Province::none; at = previous_[at]) route.push_back(place_of(at));
  std::ranges::reverse(route);
  return route;
}

std::optional<Blockade> blockade(const State& state, Province from, Province to) {
  if (!state.friendly.has(from) || !known_world.has(to)) return std::nullopt;
  const Routes out(state, from);
  const int between = out.conquests_to(to) - (state.friendly.has(to) ? 0 : 1);
  if (between == 0) return std::nullopt;

  const Routes back(state, to);
  Provinces first;
  for (const Province target : state.targets_of(state.region_of(from))) {
    if (back.conquests_to(target) == between) first.add(target);
  }
  Blockade found{.route = out.to(to), .rule = "EM-14"};
  Provinces blockers = first;
  for (const Place place : found.route) blockers.add(province_at(place));
  for (const Province blocker : blockers - state.friendly - Provinces{to}) {
    found.blockers.push_back(place_of(blocker));
  }
  found.text = fmt::format("To reach {} from {}, first take {}{}.", name_of(to), name_of(from),
                           listed(first, "or"),
                           between == 1 ? "" : fmt::format(", and {} more beyond", between - 1));
  return found;
}

}  // namespace acies::empire
