// A doctrine's advice at each kind of step, and how much thought each deserves.
#include <algorithm>
#include <cstdlib>

#include "core/rules/empire/choices.hpp"
#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/doctrine/council.hpp"
#include "core/rules/empire/doctrine/doctrine.hpp"

namespace acies::empire {
namespace {

constexpr Work work_of_an_answer = 8;
constexpr Work work_of_an_order = 10;

/// What must be at risk for the price of tribute to be kept back.
constexpr int worth_a_tribute = 600;

/// What turning a stack aside must save, since the general could have saved a legion instead.
constexpr int worth_a_general = 300;
/// An outlook beyond this deserves less thought.
constexpr int all_but_decided = 900;

/// Whether the general should change the die in hand. A better use may come, so he is not spent on
/// saving a legion from an empty province, nor on walls that would only have to hold again.
bool die_matters(const State& state) {
  if (state.now.interrupted == Step::attack) {
    return (state.held | state.cities).has(state.now.assault.target);
  }
  const Blow blow = blow_of(state, state.now.die);
  if (blow == Blow::legion_falls || blow == Blow::death) return true;
  const std::size_t next = state.now.marching + 1U;
  const bool last_wave = next == most_waves || state.now.stacks[next].armies == 0;
  return last_wave || (state.stack().armies == 1 && state.friendly.has(state.stack().at));
}

/// What it would cost Rome to have the stack on the march come to a province.
int harm_at(const State& state, const Stakes& stakes, Province at) {
  if (!state.friendly.has(at)) return 0;
  return stakes.fall(at, state.stack().civilised) / (1 + state.legions[at]);
}

/// Tribute is paid once, so it waits for a larger stack if one is still to come.
bool tribute_is_due(const State& state) {
  const std::span later = std::span(state.now.stacks).subspan(state.now.marching + 1U);
  return std::ranges::none_of(
      later, [&](const Stack& stack) { return stack.armies > state.stack().armies + 1; });
}

int worth_of_answer(const State& state, const Stakes& stakes, Action action) {
  const Province to = target_of(action);
  switch (verb_of(action)) {
    case Verb::set:
      return die_matters(state) ? 1 : -1;
    case Verb::route: {
      const Province rolled = route_of(candidates(state.stack().at, state.held), state.now.die);
      return harm_at(state, stakes, rolled) - harm_at(state, stakes, to) - worth_a_general;
    }
    case Verb::tribute:
      return tribute_is_due(state) ? 1 : -1;
    case Verb::flee:
      return (8 * state.legions[to]) + (links_of(to) & state.friendly).size();
    default:
      return 0;
  }
}

void advise_answers(const Setup& setup, const State& state, Weights weights, Choices& choices) {
  const Stakes stakes(setup, state, weights);
  ActionList answers;
  list_choices(setup, state, answers);
  for (const Action answer : answers) {
    if (verb_of(answer) == Verb::set && answer.value != 1) continue;  // No face is better.
    choices.push_back({answer, worth_of_answer(state, stakes, answer)});
  }
}

void advise_crown(const Council& council, Choices& choices) {
  for (const Province at : thrones(council.state)) {
    choices.push_back({make(Verb::crown, at), council.realm.region_of(at).provinces.size()});
  }
}

Work advise_ventures(const Council& council, Choices& choices) {
  Ventures ventures;
  const Work work = list_ventures(council, ventures);
  for (const Venture& venture : ventures) {
    // One new legion may serve for several conquests.
    const Choice* same = std::ranges::find(choices, venture.order, &Choice::action);
    const auto slot = static_cast<std::size_t>(same - choices.begin());
    if (slot == choices.size()) choices.push_back({venture.order, venture.profit});
    choices[slot].score = std::max(choices[slot].score, venture.profit);
  }
  return work;
}

}  // namespace

Council::Council(const Setup& campaign, const State& position, const Doctrine& doctrine)
    : setup(campaign),
      state(position),
      weights(doctrine),
      stakes(setup, state, weights),
      inroads(setup, state, weights[Weight::grain]),
      realm(state, state.friendly),
      legions(state.all_legions()),
      purse(state.talents) {
  if (setup.options.bribery && purse >= tribute_price &&
      exposure(state.friendly) >= worth_a_tribute) {
    purse -= tribute_price;
  }
}

int Council::exposure(Provinces provinces) const {
  int sum = 0;
  for (const Province at : provinces) sum += inroads.risk(at) * stakes.fall(at, false);
  return sum / sure;
}

Work advise_rome(const Setup& setup, const State& state, const Doctrine& doctrine,
                 Choices& choices) {
  choices.clear();
  if (state.step != Step::orders) {
    advise_answers(setup, state, Weights(doctrine), choices);
    return work_of_an_answer;
  }
  const Council council(setup, state, doctrine);
  Work work = work_of_an_order + static_cast<Work>(council.inroads.halts().size() / 3);
  if (setup.lacks_emperor(state) && state.talents >= emperor_price) {
    advise_crown(council, choices);
  } else {
    work += advise_ventures(council, choices);
  }
  return choices.empty() ? work + advise_garrisons(council, choices) : work;
}

Effort effort_for(const Setup& setup, const State& state, Work whole) {
  // Trials are noisy beside the first doctrine's errors, so only a gain of about a point overrules
  // it. The nearer the end, the further one die swings the estimate, and the less a trial proves.
  const int turns = setup.last_turn - state.turn + 1;
  Effort effort{.turns = 1, .breadth = 6, .doubt = 24000 / (turns + 1)};
  const int legions = state.all_legions();
  if (state.step != Step::orders) {
    effort.work = whole / 100;
    effort.doubt /= 4;
  } else if (legions > 0) {
    // There is a step for each attack: more with much to spend, and with much that is cheap to
    // take.
    const int cheap = (known_world - state.friendly - state.held).size();
    const int steps = 7 + setup.income(state.turn) + (legions * (legions + 10) / 30) + (cheap / 2);
    effort.work = whole / steps;
  }
  if (turns == 1 || std::abs(outlook(setup, state)) > all_but_decided) effort.work /= 4;
  return effort;
}

}  // namespace acies::empire
