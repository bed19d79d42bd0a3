// The actions of the odds system, and what their fields hold.
#pragma once

#include <cstdint>

#include "core/game/types.hpp"

namespace acies::odds {

enum class Verb : std::uint8_t {
  select,  ///< `piece`.
  move,    ///< Hexes: to `place`, ending with `heading_of`, which may be none.
  face,    ///< Hexes: turn on the spot to `heading_of`.
  march,   ///< Table: `wheel_of` steps to the right, then `value` forward. Not both are 0.
  about,   ///< Table.
  lead,    ///< The leader in hand joins `piece`.
  fire,    ///< At `piece`.
  attack,  ///< On `piece`.
  done,
  resign,
};

constexpr Verb verb_of(Action action) { return static_cast<Verb>(action.verb); }
constexpr Heading heading_of(Action action) { return static_cast<Heading>(action.value); }
constexpr int wheel_of(Action action) { return action.place.x; }
constexpr bool is_movement(Verb verb) { return verb >= Verb::move && verb <= Verb::about; }
constexpr bool is_blow(Verb verb) { return verb == Verb::fire || verb == Verb::attack; }

constexpr Action make(Verb verb, PieceId piece = PieceId::none) {
  return {.verb = static_cast<std::uint8_t>(verb), .piece = piece};
}
constexpr Action make_move(Place hex, Heading heading = Heading::none) {
  return {.verb = static_cast<std::uint8_t>(Verb::move),
          .value = static_cast<std::int16_t>(heading),
          .place = hex};
}
constexpr Action make_face(Heading heading) {
  return {.verb = static_cast<std::uint8_t>(Verb::face),
          .value = static_cast<std::int16_t>(heading)};
}
constexpr Action make_march(int wheel, int length) {
  return {.verb = static_cast<std::uint8_t>(Verb::march),
          .value = static_cast<std::int16_t>(length),
          .place = place(wheel, 0)};
}

}  // namespace acies::odds
