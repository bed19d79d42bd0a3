// Where the legions stand when the invaders come: each goes where it saves the most.
#include <algorithm>

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/choices.hpp"
#include "core/rules/empire/doctrine/council.hpp"
#include "core/rules/empire/doctrine/margins.hpp"

namespace acies::empire {
namespace {

/// The dice of a barbarian phase, and the judgement that follows them.
constexpr Work work_of_the_invasions = 30;
/// The capital moves once, and only to where a legion would save this much more.
constexpr int worth_a_capital = 20;

/// Of the legions that have not marched yet, where the one that would be least missed stands.
Province least_missed(const State& state, const Margins& margins, Provinces region) {
  Provinces free;
  for (const Province at : region) {
    if (state.legions[at] > state.now.posted[at]) free.add(at);
  }
  return free.empty() ? Province::none : margins.idlest(free);
}

void advise_legions(const Council& council, const Margins& margins, Choices& choices) {
  const State& state = council.state;
  const int settled = sure * std::max(1, council.weights[Weight::settled]);
  const int fresh = sure * council.weights[Weight::fresh];
  // Talents cannot be saved, so a legion is raised even if no place needs one.
  const int least = std::min(1, margins.gain[margins.neediest(state.friendly)]);
  for (const Region& region : council.realm) {
    const Province from = least_missed(state, margins, region.provinces);
    const int breadth = region.provinces.size();  // A reserve is best kept where it can go far.
    for (const Province to : region.provinces) {
      const int gain = margins.gain[to];
      const bool raises = council.purse > 0 && gain >= least;
      const bool marches =
          from != Province::none && from != to && gain - margins.loss[from] >= settled;
      if (marches && (!raises || margins.loss[from] < fresh)) {
        choices.push_back({make(Verb::move, to, from, 1), gain - margins.loss[from]});
      } else if (raises) {
        choices.push_back({make(Verb::raise, to), gain - fresh + breadth});
      }
    }
  }
}

void advise_court(const Council& council, const Margins& margins, Choices& choices) {
  const State& state = council.state;
  if (state.capital != Province::none) {
    const Province seat = (seats - Provinces{state.capital}).front();
    const int gain = margins.gain[seat] - margins.gain[state.capital];
    if (gain > sure * worth_a_capital && !bar_to(council.setup, state, make(Verb::capital, seat))) {
      choices.push_back({make(Verb::capital, seat), gain});
    }
  }
  if (state.emperor == Province::none || state.now.emperor_posted) return;
  for (const Province to : council.realm.region_of(state.emperor).provinces) {
    const int gain = margins.emperor[to] - margins.emperor[state.emperor];
    if (gain > sure) choices.push_back({make(Verb::emperor, to), gain});
  }
}

}  // namespace

Work advise_garrisons(const Council& council, Choices& choices) {
  const Margins margins = margins_of(council.state, council.stakes, council.inroads);
  advise_legions(council, margins, choices);
  if (choices.empty()) advise_court(council, margins, choices);
  if (choices.empty()) {
    choices.push_back({make(Verb::end), 0});
    return work_of_margins(council.inroads) + work_of_the_invasions;
  }
  // Trials seldom better this reckoning, so the search is not tempted to spend its work on them.
  const Choice best = std::ranges::max(choices, {}, &Choice::score);
  const int least = best.score - (sure * council.weights[Weight::slack]);
  choices.keep_if(
      [&](const Choice& each) { return each.action == best.action || each.score > least; });
  return work_of_margins(council.inroads);
}

}  // namespace acies::empire
