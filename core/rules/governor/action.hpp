// The actions of a campaign, and what their fields hold.
#pragma once

#include "core/rules/governor/state.hpp"

namespace acies::governor {

/// They follow the verbs of a battle.
enum class Verb : std::uint8_t {
  march = 16,
  suppress,
  garrison,
  peace,
  battle,
  negotiate,
  attach,
  reorganise,
  pass,
  join,
  go,
  defend,
  promote,
  pick,
  send,
  swap,
  hire,
  recruit,
  dismiss,
  build,
  buy,
  done,
  delegate,
};

/// What a legion can do at a place.
inline constexpr std::array legion_verbs{Verb::march, Verb::suppress, Verb::garrison, Verb::peace,
                                         Verb::battle};
inline constexpr int most_bribe = 3;  ///< GV-21.

constexpr Verb verb_of(Action action) { return static_cast<Verb>(action.verb); }
constexpr Legion legion_of(Action action) { return legion_of(action.piece); }
constexpr Space space_of(Action action) { return space_at(action.place); }
constexpr Member member_of(Action action) { return static_cast<Member>(action.value); }

constexpr Action make(Verb verb, Space space = Space::none, int value = 0) {
  return {.verb = static_cast<std::uint8_t>(verb),
          .value = static_cast<std::int16_t>(value),
          .place = place_of(space)};
}
constexpr Action make(Verb verb, Legion legion, Space space = Space::none) {
  Action action = make(verb, space);
  action.piece = piece_of(legion);
  return action;
}
constexpr Action make(Verb verb, Legion legion, Member member) {
  Action action = make(verb, legion);
  action.value = static_cast<std::int16_t>(member);
  return action;
}

}  // namespace acies::governor
