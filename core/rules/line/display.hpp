// The four staggered rows in which a battle is fought (LN-7, LN-8).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/game/enum_set.hpp"
#include "core/game/types.hpp"

namespace acies::line {

/// E1 to E13, then F1 to F6, then B1 to B7.
enum class Space : std::uint8_t { none = 255 };

inline constexpr std::size_t space_count = 26;
inline constexpr int files = 6;  ///< The width of the Roman front.

using acies::index;
constexpr std::size_t index(Space space) { return static_cast<std::size_t>(space); }

/// Each counts from 0: `front(0)` is F1.
constexpr Space enemy(int at) { return static_cast<Space>(at); }
constexpr Space front(int at) { return static_cast<Space>(13 + at); }
constexpr Space back(int at) { return static_cast<Space>(19 + at); }
constexpr bool is_roman(Space space) { return space >= front(0) && index(space) < space_count; }

using Spaces = std::span<const Space>;

inline constexpr auto all_spaces = [] {
  std::array<Space, space_count> spaces{};
  for (std::size_t at = 0; at < space_count; ++at) spaces[at] = static_cast<Space>(at);
  return spaces;
}();
inline constexpr Spaces enemy_spaces = Spaces(all_spaces).first(13);
inline constexpr Spaces roman_spaces = Spaces(all_spaces).last(13);
inline constexpr Spaces front_spaces = roman_spaces.first(files);

/// Bit 0 is E1, and so on.
using SpaceSet = EnumSet<Space, std::uint32_t>;

inline constexpr SpaceSet enemy_side = SpaceSet::span(enemy(0), enemy(12));
inline constexpr SpaceSet roman_side = SpaceSet::span(front(0), back(6));

/// The spaces adjacent to any of these.
constexpr SpaceSet touching(SpaceSet spaces) {
  constexpr std::uint32_t row = (1U << files) - 1;
  const auto bits = std::bit_cast<std::uint32_t>(spaces);
  const std::uint32_t romans = (bits >> index(front(0))) & row;
  const std::uint32_t faced = (bits | (bits >> 1U)) & row;
  return std::bit_cast<SpaceSet>((faced << index(front(0))) | romans | (romans << 1U));
}

using Layout = std::array<PieceId, space_count>;

constexpr Layout empty_display() {
  Layout spaces{};
  spaces.fill(PieceId::none);
  return spaces;
}

/// The spaces adjacent to one, from left to right.
constexpr Spaces touching(Space space) {
  const std::size_t at = index(space);
  if (space >= front(0) && space < back(0)) return enemy_spaces.subspan(at - 13, 2);
  if (at > 6) return {};
  return front_spaces.subspan(at == 0 ? 0 : at - 1, at == 0 || at == 6 ? 1 : 2);
}

/// As in `SpaceView::at`; `nowhere` for `Space::none`.
constexpr Place place_of(Space space) {
  // In half spaces: E8 to E13 fill from the ends inwards (LN-7).
  constexpr std::array<int, 6> enemy_back_row{3, 13, 5, 11, 7, 9};
  const int at = static_cast<int>(space);
  if (at < 7) return place(2 + (2 * at), 1);
  if (at < 13) return place(enemy_back_row[index(space) - 7], 0);
  if (at < 19) return place(3 + (2 * (at - 13)), 2);
  return index(space) < space_count ? place(2 + (2 * (at - 19)), 3) : nowhere;
}
Space space_at(Place place);
/// "F3".
std::string name_of(Space space);
/// Takes any letter case.
Space space_named(std::string_view name);

}  // namespace acies::line
