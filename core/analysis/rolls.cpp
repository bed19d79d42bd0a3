#include "core/analysis/rolls.hpp"

#include <algorithm>
#include <cassert>

namespace acies {

std::vector<Rolls::Result> Rolls::results(const Game& state, const std::uint64_t* digest,
                                          std::size_t depth) {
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
    if (digest != nullptr && next == *digest) continue;
    total += outcome.weight;
    std::size_t at = 0;
    while (at < faces.size() && faces[at].first.digest != next) ++at;
    if (at == faces.size()) {
      faces.push_back({{.digest = next, .value = outcome.value}});
      if (game.to_act() == Side::chance && !game.follow_up()) {
        const auto [known, fresh] = known_.try_emplace(next);
        std::vector<Result>& rest = known->second;
        if (fresh) rest = results(game, &next, depth + 1);
        assert(!rest.empty());
        faces[at].rest = &rest;
      }
    }
    faces[at].first.probability += outcome.weight;
  }

  std::vector<Result> found;
  found.reserve(32);
  const auto add = [&](const Result& result) {
    const auto same = std::ranges::find(found, result.digest, &Result::digest);
    if (same == found.end()) {
      found.push_back(result);
    } else {
      same->probability += result.probability;
    }
  };
  for (const auto& [first, rest] : faces) {
    const double share = first.probability / total;
    if (rest == nullptr) {
      add({first.digest, share, first.value});
      continue;
    }
    for (const Result& then : *rest)
      add({then.digest, share * then.probability, first.value, &then});
  }
  return found;
}

}  // namespace acies
