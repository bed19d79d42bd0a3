// A chance step: the rules stop here and list what may happen.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/short_list.hpp"

namespace acies {

/// One result of a chance step. For a die, `value` is its number, counted from 1.
struct Outcome {
  std::uint8_t value = 0;
  std::uint16_t weight = 0;
  std::string_view name;  ///< Its word in records: "sword", "two-left". Static text.
};

/// One die or one draw. A handful of dice is a run of these steps.
struct Chance {
  enum class Kind : std::uint8_t { die, card };

  Kind kind = Kind::die;
  /// What the step is for, and for whom. A seeded outcome depends on the seed, the turn, these two
  /// and how often the pair has come up this turn, so taking back a move re-rolls nothing.
  std::uint8_t purpose = 0;
  std::uint8_t subject = 0;
  ShortList<Outcome, 64> outcomes;  ///< Never empty; every weight is positive.
};

}  // namespace acies
