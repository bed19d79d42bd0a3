#include "core/analysis/rolls.hpp"

#include <algorithm>
#include <cassert>

namespace acies {
namespace {

void add_result(const Rolls::Result& result, std::vector<Rolls::Result>& results) {
  const auto same = std::ranges::find(results, result.digest, &Rolls::Result::digest);
  if (same == results.end()) {
    results.push_back(result);
  } else {
    same->probability += result.probability;
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than a roll has different tallies.
const std::vector<Rolls::Result>& Rolls::results(const Game& state, std::uint64_t digest,
                                                 std::size_t depth) {
  const auto [known, fresh] = known_.try_emplace(digest);
  std::vector<Result>& found = known->second;
  assert(fresh || !found.empty());
  if (!fresh) return found;

  if (depth == games_.size()) games_.push_back(state.clone());
  Game& game = *games_[depth];
  struct Face {
    Result first;
    const std::vector<Result>* rest = nullptr;  ///< Null if the die ends the roll.
  };
  ShortList<Face, 64> faces;
  double total = 0;
  const Chance chance = state.chance();
  for (const Outcome& outcome : chance.outcomes) {
    game.assign(state);
    const std::uint64_t next = game.tally(outcome.value);
    // A die that only earns itself again leaves the other faces to share its chance.
    if (next == digest) continue;
    total += outcome.weight;
    std::size_t at = 0;
    while (at < faces.size() && faces[at].first.digest != next) ++at;
    if (at == faces.size()) {
      const bool goes_on = game.to_act() == Side::chance && !game.follow_up();
      faces.push_back({{.digest = next, .value = outcome.value},
                       goes_on ? &results(game, next, depth + 1) : nullptr});
    }
    faces[at].first.probability += outcome.weight;
  }

  found.reserve(16);
  for (const auto& [first, rest] : faces) {
    const double share = first.probability / total;
    if (rest == nullptr) {
      add_result({first.digest, share, first.value}, found);
      continue;
    }
    for (const Result& then : *rest) {
      add_result({then.digest, share * then.probability, first.value, &then}, found);
    }
  }
  return found;
}

}  // namespace acies
