// The numbers that people write for a heading.
#pragma once

#include <cstdint>

#include "core/game/types.hpp"

namespace acies {

enum class Facings : std::uint8_t {
  hex_sides,  ///< Numbered 1 to 6, clockwise from north.
  degrees,    ///< Clockwise from north, in steps of 15.
};

constexpr int facing_number(Heading heading, Facings facings) {
  const int steps = static_cast<int>(heading);
  return facings == Facings::hex_sides ? (steps / 4) + 1 : steps * 15;
}

}  // namespace acies
