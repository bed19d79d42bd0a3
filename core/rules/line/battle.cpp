// The tables and small queries behind `terms.hpp`, `display.hpp` and `battle.hpp`.
#include "core/rules/line/battle.hpp"

#include <algorithm>
#include <cstring>

#include "core/game/random.hpp"
#include "core/game/text.hpp"

namespace acies::line {
namespace {

/// LN-14: the warbands for a total of 5 or less, then of 6 to 12, then of 13 or more.
constexpr std::array<std::array<std::uint8_t, 9>, 4> formations{{
    {3, 3, 4, 4, 5, 5, 6, 7, 8},
    {3, 4, 4, 5, 6, 6, 7, 8, 9},
    {4, 5, 5, 6, 7, 8, 9, 10, 11},
    {6, 6, 7, 8, 9, 10, 13, 13, 13},
}};
/// Each tribe's row of that table.
constexpr std::array<std::uint8_t, british_tribes> formation_rows{0, 0, 0, 0, 1, 2, 2, 1,
                                                                  1, 1, 2, 3, 2, 2, 2, 3};

/// The space at each place, by row and half space.
constexpr auto grid = [] {
  std::array<std::array<Space, 16>, 4> rows{};
  for (auto& row : rows) row.fill(Space::none);
  for (const Space space : all_spaces) {
    const Place at = place_of(space);
    rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] = space;
  }
  return rows;
}();

}  // namespace

int warbands_for(const Terms& terms, int die) {
  if (terms.mons_graupius()) return warband_count;
  const int column = std::clamp(terms.formation_bonus() + die, 5, 13) - 5;
  const int full = formations[formation_rows[static_cast<std::size_t>(terms.tribe)]]
                             [static_cast<std::size_t>(column)];
  return terms.cause == Cause::ambush ? (full + 1) / 2 : full;
}

Space space_at(Place place) {
  const auto row = static_cast<std::size_t>(place.y);
  const auto column = static_cast<std::size_t>(place.x);
  return row < grid.size() && column < grid[0].size() ? grid[row][column] : Space::none;
}

std::string name_of(Space space) {
  const Space first = !is_roman(space) ? enemy(0) : space < back(0) ? front(0) : back(0);
  const char row = first == enemy(0) ? 'E' : first == front(0) ? 'F' : 'B';
  return row + std::to_string(index(space) - index(first) + 1);
}

Space space_named(std::string_view name) {
  const auto found =
      std::ranges::find(all_spaces, fold(name), [](Space space) { return fold(name_of(space)); });
  return found == all_spaces.end() ? Space::none : *found;
}

Space Battle::space_of(PieceId piece) const {
  if (piece == PieceId::none) return Space::none;
  const auto* found =
      static_cast<const PieceId*>(std::memchr(spaces.data(), static_cast<int>(piece), space_count));
  return found == nullptr ? Space::none : static_cast<Space>(found - spaces.data());
}

int Battle::standing(Spaces among) const {
  return static_cast<int>(std::ranges::count_if(among, [&](Space space) { return holds(space); }));
}

int Battle::losses() const {
  return static_cast<int>(std::ranges::count(std::span(dead).first(max_units), true));
}

int Battle::broken() const {
  return static_cast<int>(std::ranges::count(std::span(dead).last(warband_count), true));
}

bool Battle::may_be_promoted(PieceId unit) const {
  const int rank = terms.units[index(unit)].rank;
  return (rank == 1 || rank == 2) && rolled[index(unit)] && !dead[index(unit)];
}

std::uint64_t hash_of(const Battle& battle, std::uint64_t seed) {
  Battle ruled = battle;
  if (ruled.blow != Blow::awaited) ruled.blow = Blow::none;
  std::array<std::uint64_t, (sizeof(Battle) + 7) / 8> words{};
  std::memcpy(words.data(), &ruled, sizeof(Battle));
  for (const std::uint64_t word : words) seed = mix(seed, word);
  return seed;
}

}  // namespace acies::line
