// What the player may do outside a battle, and why not.
#pragma once

#include "core/rules/governor/action.hpp"
#include "core/rules/governor/setup.hpp"

namespace acies::governor {

/// A reorganisation ends after so many, which is more than any arrangement needs.
inline constexpr int most_transfers = 30;

constexpr bool is_choice(Step step) { return step >= Step::post && step <= Step::tribute; }
constexpr bool is_roll(Step step) { return step >= Step::suppress && step <= Step::calm; }

/// All that is legal at a step of the Action Phase, besides passing.
struct Openings {
  Table<Legion, std::array<Spaces, legion_verbs.size()>, 3> places{};
  std::array<Spaces, most_bribe> bribes{};
  Legions attach;
  bool reorganise = false;

  [[nodiscard]] Spaces of(Verb verb, Legion legion) const {
    return places[legion][static_cast<std::size_t>(verb) - static_cast<std::size_t>(Verb::march)];
  }
  [[nodiscard]] Spaces parley(int bribe) const {
    return bribes[static_cast<std::size_t>(bribe - 1)];
  }
};

Openings openings(const Setup& setup, const State& state);
/// Adds the ways to put down `member` of the legion `from` among the rest of the party.
void list_transfers(const State& state, Legion from, Member member, ActionList& actions);
/// Replaces the list. It is empty unless the step is a choice.
void list_choices(const Setup& setup, const State& state, ActionList& actions);
/// The step's choice, if it has only one.
std::optional<Action> sole_choice(const Setup& setup, const State& state);
Bar bar_to(const Setup& setup, const State& state, Action action);
Bar bar_at(const Setup& setup, const State& state, Place place);

/// The other legions that could march or fight at `box` along with `party`, and be paid for.
Legions could_join(const Setup& setup, const State& state, Verb verb, Space box, Legions party);
/// What the step `join` is for.
constexpr Verb joining(const Task& task) { return task.number == 0 ? Verb::march : Verb::battle; }
/// The legions within the reach of Agricola's, his own included.
Legions near_agricola(const State& state);
/// Those of the party that have no cohort.
Legions eagleless(const State& state);
/// The spaces that a legion passes on one move, or on two if it needs them.
std::vector<Place> route(const State& state, Space from, Space to);

}  // namespace acies::governor
