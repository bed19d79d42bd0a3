// What is printed on the map and the chits (GV-2, GV-6, GV-7), and small containers keyed by them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "core/board/site_map.hpp"
#include "core/game/chance.hpp"
#include "core/game/enum_set.hpp"
#include "core/rules/line/terms.hpp"

namespace acies::governor {

template <typename Key, typename Value, std::size_t Size>
using Table = EnumTable<Key, Value, Size>;
template <typename Key, typename Bits>
using Set = EnumSet<Key, Bits>;

// The map.

/// The boxes in box order, which is that of `line::Tribe`, then the camps.
enum class Space : std::uint8_t {
  iceni,
  corieltauvi,
  dobunni,
  catuvellauni,
  demetae,
  ordovices,
  silures,
  deceangli,
  parisi,
  cornovii,
  votadini,
  brigantes,
  damnonii,
  taexali,
  venicones,
  caledonii,
  isca,
  eboracum,
  deva,
  none = 255,
};
enum class Region : std::uint8_t { south, wales, north, caledonia };

using Spaces = Set<Space, std::uint32_t>;
using Regions = Set<Region, std::uint32_t>;

inline constexpr std::size_t box_count = 16;
inline constexpr std::size_t space_count = 19;
inline constexpr Spaces boxes = Spaces::span(Space::iceni, Space::caledonii);
inline constexpr Spaces camps = Spaces::span(Space::isca, Space::deva);
inline constexpr Spaces all_spaces = boxes | camps;
inline constexpr Regions all_regions = Regions::span(Region::south, Region::caledonia);
inline constexpr Table<Region, std::string_view, 4> region_names{
    {"South", "Wales", "North", "Caledonia"}};

constexpr Region region_of(Space box) { return static_cast<Region>(static_cast<int>(box) / 4); }
constexpr Spaces boxes_of(Region region) {
  const int first = 4 * static_cast<int>(region);
  return Spaces::span(static_cast<Space>(first), static_cast<Space>(first + 3));
}
constexpr line::Tribe tribe_of(Space box) { return static_cast<line::Tribe>(box); }
constexpr Place place_of(Space space) {
  return space == Space::none ? nowhere : site_place(static_cast<std::size_t>(space));
}
constexpr Space space_at(Place at) {
  return at.y == 0 && site_of(at) < space_count ? static_cast<Space>(at.x) : Space::none;
}

Spaces adjacent(Space space);
/// Every space that is next to one of these.
Spaces adjacent(Spaces spaces);
Spaces printed_roads(Space from);
/// The spaces on the printed roads, which form one network.
inline constexpr Spaces paved = camps | boxes_of(Region::south);
/// "Silures", "Deva".
std::string_view name_of(Space space);
SiteMap map_of_britain();

// The chits.

/// The 43 tribal units in id order, then the leaders.
enum class Chit : std::uint8_t { druid = 43, heir, calgacus, none = 255 };
enum class Cup : std::uint8_t { friendly, unfriendly, hostile };

using Chits = Set<Chit, std::uint64_t>;

inline constexpr std::size_t chit_count = 46;
inline constexpr Chits leaders = Chits::span(Chit::druid, Chit::calgacus);
inline constexpr Chits all_chits = Chits::span(Chit{}, Chit::calgacus);
inline constexpr Chits tribal_units = all_chits - leaders;
inline constexpr std::array all_cups{Cup::friendly, Cup::unfriendly, Cup::hostile};
inline constexpr Table<Cup, std::string_view, 3> cup_names{{"Friendly", "Unfriendly", "Hostile"}};

struct TribalUnit {
  std::string_view id;  ///< "sil4".
  Space box = Space::none;
  int resistance = 0;
  line::Values auxiliary;
};

struct Leader {
  std::string_view id;    ///< "druid".
  std::string_view name;  ///< As in the middle of a sentence.
  Region region = Region::wales;
  int bonus = 0;
  std::array<Space, 8> rises{};  ///< By the die.
};

const TribalUnit& unit_of(Chit unit);
const Leader& leader_of(Chit leader);
Chits units_of(Spaces among);
std::string_view id_of(Chit chit);
/// Adds an outcome for each.
void list_chits(Chits chits, Chance& chance);
/// Takes any letter case. `Chit::none` if there is no such id.
Chit chit_named(std::string_view id);

// The legions.

using line::Legion;
using Legions = Set<Legion, std::uint32_t>;

inline constexpr Legions all_legions = Legions::span(Legion::second, Legion::twentieth);
inline constexpr Table<Legion, std::string_view, 3> numerals{line::legion_numerals};

/// In offers, events and tokens. They follow the pieces of a battle.
constexpr PieceId piece_of(Legion legion) {
  return static_cast<PieceId>(40 + static_cast<int>(legion));
}
constexpr Legion legion_of(PieceId piece) { return static_cast<Legion>(index(piece) - 40); }
inline constexpr PieceId agricola_piece{43};

}  // namespace acies::governor
