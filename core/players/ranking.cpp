#include "core/players/ranking.hpp"

#include <algorithm>
#include <cassert>

namespace acies {

Action any_best(const Choices& choices, Random& random) {
  assert(!choices.empty());
  int best = choices[0].score;
  std::uint32_t ties = 0;
  for (const Choice& choice : choices) {
    if (choice.score > best) ties = 0;
    best = std::max(best, choice.score);
    if (choice.score == best) ++ties;
  }
  std::uint32_t skip = random.below(ties);
  const Choice* choice = choices.begin();
  while (choice->score != best || skip-- > 0) ++choice;
  return choice->action;
}

Action ranked(const Choices& choices, std::size_t rank) {
  assert(!choices.empty());
  const auto before = [](const Choice& one, const Choice& other) {
    return one.score > other.score || (one.score == other.score && &one < &other);
  };
  const Choice* last = nullptr;
  for (std::size_t round = 0; round <= std::min(rank, choices.size() - 1); ++round) {
    const Choice* next = nullptr;
    for (const Choice& choice : choices) {
      if (last != nullptr && !before(*last, choice)) continue;
      if (next == nullptr || before(choice, *next)) next = &choice;
    }
    last = next;
  }
  return last->action;
}

}  // namespace acies
