// Everything about one battle, as a flat value that a campaign can hold in its own state.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/game/types.hpp"
#include "core/rules/line/display.hpp"
#include "core/rules/line/terms.hpp"

namespace acies::line {

/// LN-6. They follow the Roman units as pieces: W1 is piece `max_units`.
inline constexpr std::size_t warband_count = 13;
inline constexpr std::array<Values, warband_count> warband_values{{{4, 4},
                                                                   {4, 4},
                                                                   {4, 5},
                                                                   {4, 5},
                                                                   {4, 5},
                                                                   {5, 5},
                                                                   {5, 5},
                                                                   {5, 5},
                                                                   {5, 5},
                                                                   {5, 6},
                                                                   {5, 6},
                                                                   {5, 6},
                                                                   {6, 6}}};
inline constexpr std::array<std::string_view, warband_count> warband_ids{
    "w1", "w2", "w3", "w4", "w5", "w6", "w7", "w8", "w9", "w10", "w11", "w12", "w13"};
inline constexpr std::size_t piece_count = max_units + warband_count;

constexpr PieceId unit_piece(std::size_t at) { return static_cast<PieceId>(at); }
constexpr PieceId warband_piece(std::size_t at) { return static_cast<PieceId>(max_units + at); }
constexpr bool is_warband(PieceId piece) {
  return index(piece) >= max_units && index(piece) < piece_count;
}

inline constexpr int die_faces = 8;
inline constexpr std::array<std::string_view, die_faces> face_names{"1", "2", "3", "4",
                                                                    "5", "6", "7", "8"};
inline constexpr int last_round = 60;  ///< LN-29.

enum class Step : std::uint8_t {
  none,  ///< No battle is being fought.
  formation,
  draw,
  deploy,
  attack,
  defence,
  roman_holes,
  enemy_holes,
  victory,
  disaster,
};

/// The last attack whose target the player chose. Only exact odds read it.
enum class Blow : std::uint8_t { none, awaited, hit, missed };

struct Battle {
  Terms terms{};
  Step step = Step::none;
  std::uint8_t strength = 0;       ///< How many warbands come; 0 until that is known.
  std::uint8_t round = 0;          ///< 0 until the lines meet.
  std::uint8_t file = 0;           ///< Whose turn it is to attack or defend: 0 for F1.
  PieceId target = PieceId::none;  ///< Of the attack whose die is awaited.
  Blow blow = Blow::none;
  bool decided = false;  ///< The player has made a choice since this turn began.
  Layout spaces = empty_display();
  std::array<bool, piece_count> dead{};
  std::array<bool, piece_count> red{};
  std::array<bool, max_units> rolled{};  ///< Has rolled a die, in attack or defence (LN-31).

  [[nodiscard]] constexpr bool over() const { return step >= Step::victory; }
  [[nodiscard]] constexpr bool fighting() const { return step != Step::none && !over(); }

  [[nodiscard]] constexpr PieceId at(Space space) const {
    return space == Space::none ? PieceId::none : spaces[index(space)];
  }
  [[nodiscard]] constexpr bool holds(Space space) const { return at(space) != PieceId::none; }
  constexpr void put(Space space, PieceId piece) { spaces[index(space)] = piece; }
  /// Takes whoever is in `from` to `to`, which must be empty.
  constexpr void move(Space from, Space to) {
    put(to, at(from));
    put(from, PieceId::none);
  }
  [[nodiscard]] constexpr bool is_unit(PieceId piece) const {
    return index(piece) < terms.unit_count;
  }
  /// An auxiliary at Mons Graupius (LN-37).
  [[nodiscard]] constexpr bool inspired(PieceId unit) const {
    return terms.mons_graupius() && terms.units[index(unit)].rank == 0;
  }

  /// `Space::none` for a piece that is not on the display.
  [[nodiscard]] Space space_of(PieceId piece) const;
  /// As they count in this battle (LN-37).
  [[nodiscard]] constexpr Values values(PieceId piece) const {
    if (is_warband(piece)) return warband_values[index(piece) - max_units];
    Values own = terms.units[index(piece)].values;
    if (inspired(piece)) ++own.attack;
    return own;
  }
  /// The spaces that hold a piece.
  [[nodiscard, gnu::always_inline]] SpaceSet held() const {
    // Only `PieceId::none` has its top bit set, and the product gathers eight such bits at a time.
    static_assert(piece_count < 128 && std::endian::native == std::endian::little);
    const auto eight_from = [&](std::size_t first) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, &spaces[first], sizeof(bytes));
      return static_cast<std::uint32_t>(((~bytes & 0x8080808080808080U) * 0x2040810204081U) >> 56U)
             << first;
    };
    return std::bit_cast<SpaceSet>(eight_from(0) | eight_from(8) | eight_from(16) |
                                   eight_from(space_count - 8));
  }
  /// How many pieces stand in these spaces.
  [[nodiscard]] int standing(Spaces among) const;
  /// Dead Roman units.
  [[nodiscard]] int losses() const;
  /// Dead warbands.
  [[nodiscard]] int broken() const;
  /// A surviving cohort below rank 3 that rolled a die. Piece limits are the campaign's (LN-31).
  [[nodiscard]] bool may_be_promoted(PieceId unit) const;
};

static_assert(std::has_unique_object_representations_v<Battle> && alignof(Battle) == 1,
              "a hash reads every byte, and a holder needs no padding");

std::uint64_t hash_of(const Battle& battle, std::uint64_t seed);

}  // namespace acies::line
