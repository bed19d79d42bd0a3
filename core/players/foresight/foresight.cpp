#include "core/players/foresight/foresight.hpp"

#include <algorithm>

#include "core/players/foresight/learnt_judge.hpp"
#include "core/players/foresight/planner.hpp"

namespace acies {
namespace {

/// Of the work on a turn's moves, in hundredths. The rest goes on trials of the best plans.
constexpr Work share_of_planning = 40;
constexpr std::size_t finalists = 8;
constexpr int faith_in_the_judge = 30;
/// As `Effort::doubt`, for trials that end with the turn.
constexpr int doubt_in_a_fight = 60;

Course choose_moves(const Game& game, Brief brief, Random& random, Thinking& thinking) {
  const auto dealt = game.clone();
  dealt->redeal(game.to_act(), random);
  const Work before = thinking.work;
  std::vector<Proposal> proposals =
      plan_moves(*dealt, *brief.judge, brief.effort.work * share_of_planning / 100,
                 random.below(UINT32_MAX), thinking);
  proposals.resize(std::min(proposals.size(), finalists));
  brief.effort.work -= thinking.work - before;
  brief.effort.turns = 2;
  brief.proposals = proposals;
  brief.faith = faith_in_the_judge;
  return search(*dealt, brief, random, thinking);
}

}  // namespace

Course foresee(const Game& game, Work whole, Random& random, Thinking& thinking) {
  Brief brief{.whole = whole, .effort = game.effort(whole), .judge = LearntJudge::of(game)};
  if (brief.judge == nullptr || brief.effort.work == 0)
    return search(game, brief, random, thinking);
  if (sitter_of(game)->drags()) {
    brief.judge = nullptr;
    brief.effort.work /= 2;  // A turn then takes about as long as with the judgement.
    return search(game, brief, random, thinking);
  }
  if (sitter_of(game)->manoeuvring()) return choose_moves(game, brief, random, thinking);
  brief.effort.turns = 1;
  brief.effort.doubt = doubt_in_a_fight;
  return search(game, brief, random, thinking);
}

}  // namespace acies
