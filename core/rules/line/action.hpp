// The actions of a line battle, and what their fields hold.
#pragma once

#include <cstdint>

#include "core/game/types.hpp"
#include "core/rules/line/display.hpp"

namespace acies::line {

enum class Verb : std::uint8_t {
  place,     ///< `piece` goes to `place`, and changes places with whoever is there.
  withdraw,  ///< `piece` leaves the display.
  arrange,   ///< Lays out a sensible deployment, which may still be changed.
  confirm,
  attack,  ///< On `piece`.
  fill,    ///< `piece` moves into the hole at `place`.
  send,    ///< The warband `piece` is the one that fills the next hole.
};

/// What a chance step is for. A campaign numbers its own purposes and verbs from 16.
enum class Purpose : std::uint8_t { none, formation, draw, attack, defence };

constexpr Verb verb_of(Action action) { return static_cast<Verb>(action.verb); }

inline Action make(Verb verb, PieceId piece = PieceId::none, Space space = Space::none) {
  return {.verb = static_cast<std::uint8_t>(verb), .piece = piece, .place = place_of(space)};
}

}  // namespace acies::line
