// The actions of a campaign, and what their fields hold.
#pragma once

#include "core/rules/empire/board.hpp"

namespace acies::empire {

enum class Verb : std::uint8_t {
  raise,
  build,
  move,
  attack,
  capital,
  emperor,
  crown,
  donative,
  bribe,
  end,
  set,
  route,
  keep,
  tribute,
  fight,
  flee,
};

inline constexpr int legion_price = 1;    ///< EM-12.
inline constexpr int capital_turn = 7;    ///< The first in which it may move (EM-25).
inline constexpr int emperor_price = 1;   ///< EM-35.
inline constexpr int donative_price = 2;  ///< EM-37.
inline constexpr int bribe_price = 2;     ///< EM-38.
inline constexpr int tribute_price = 3;   ///< EM-38.

constexpr Verb verb_of(Action action) { return static_cast<Verb>(action.verb); }
/// Where the legions of a march or an attack stand.
constexpr Province source_of(Action action) { return static_cast<Province>(action.piece); }
constexpr Province target_of(Action action) { return province_at(action.place); }

/// `value` is a number of legions, or the face of a die.
constexpr Action make(Verb verb, Province target = Province::none, Province source = Province::none,
                      int value = 0) {
  return {static_cast<std::uint8_t>(verb), static_cast<PieceId>(source),
          static_cast<std::int16_t>(value), place_of(target)};
}
constexpr Action set_die(int face) { return make(Verb::set, Province::none, Province::none, face); }

/// In talents.
inline int price_of(Action action) {
  switch (verb_of(action)) {
    case Verb::raise:
      return legion_price;
    case Verb::build:
      return city_price(target_of(action));
    case Verb::crown:
      return emperor_price;
    case Verb::donative:
      return donative_price;
    case Verb::bribe:
      return bribe_price;
    case Verb::tribute:
      return tribute_price;
    default:
      return 0;
  }
}

}  // namespace acies::empire
