// What is printed on the board: the map (EM-4), the turn track (EM-5) and the city table (EM-6).
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/board/site_map.hpp"
#include "core/game/enum_set.hpp"

namespace acies::empire {

/// In alphabetical order, which is that of a stack's candidates (EM-20).
enum class Province : std::uint8_t {
  albania,
  arabia,
  armenia,
  asia,
  babylon,
  belgica,
  berber,
  britain,
  carthage,
  cilicia,
  cisalpine,
  cyrene,
  dacia,
  egypt,
  gaul,
  germania,
  greece,
  hispania,
  illyria,
  macedonia,
  mauretania,
  mesopotamia,
  moesia,
  nord,
  palestine,
  parthia,
  pontus,
  rhaetia,
  rhodes,
  rome,
  sicily,
  steppe,
  syria,
  theiss,
  thrace,
  none = 255,
};

inline constexpr std::size_t province_count = 35;
inline constexpr int die_faces = 6;

using Provinces = EnumSet<Province, std::uint64_t>;
template <typename Value>
using ByProvince = EnumTable<Province, Value, province_count>;

inline constexpr Provinces all_provinces = Provinces::span(Province::albania, Province::thrace);
inline constexpr Provinces homelands{Province::arabia, Province::berber, Province::nord,
                                     Province::parthia, Province::steppe};
/// Where legions and invaders may go (EM-3).
inline constexpr Provinces known_world = all_provinces - homelands;
/// Where the capital may be, by preference (EM-26).
inline constexpr Provinces seats{Province::rome, Province::thrace};

struct Land {
  std::string_view name;
  Site::Kind kind;  ///< Civilised is `settled`, and Wild is `homeland`.
  int north;        ///< Hundredths of a degree.
  int east;
  Provinces by_land;
  Provinces by_sea;
};

/// A column of the turn track.
struct Century {
  std::string_view dates;
  int income;
  Province main_homeland;
  Provinces civilised;
  int par;
  std::string_view history;
};

inline constexpr int turn_count = 18;

extern const ByProvince<Land> lands;
extern const std::array<Century, turn_count> track;
/// By row, then column.
extern const std::array<std::array<Province, die_faces>, die_faces> city_table;
/// Where the second wave starts, by the face of its die (EM-18).
extern const std::array<Province, die_faces> homeland_table;

/// The provinces that score under EM-32: the Civilised ones and three more.
extern const Provinces old_empire;

/// Where a city may be built with each number of talents, up to the dearest.
extern const std::array<Provinces, 4> city_sites;

/// The provinces at each distance from one, by ways that enter no homeland. The first ring is the
/// province itself, and the last is empty.
using Rings = std::array<Provinces, 12>;
extern const ByProvince<Rings> rings;

inline const Century& century(int turn) { return track[static_cast<std::size_t>(turn - 1)]; }
inline std::string_view name_of(Province province) { return lands[province].name; }
/// In any letter case; `none` if there is no such province.
Province province_named(std::string_view name);
std::array<std::string_view, province_count> province_names();

inline Provinces links_of(Province province) {
  return lands[province].by_land | lands[province].by_sea;
}
inline Provinces links_of(Provinces from) {
  Provinces linked;
  for (const Province province : from) linked |= links_of(province);
  return linked;
}

/// In talents, or 0 where no city may stand (EM-3).
constexpr int city_price(Site::Kind kind) {
  return kind == Site::Kind::settled ? 2 : (kind == Site::Kind::remote ? 3 : 0);
}
inline int city_price(Province province) { return city_price(lands[province].kind); }

constexpr Place place_of(Province province) {
  return province == Province::none ? nowhere : site_place(static_cast<std::size_t>(province));
}
/// `none` for any place that is not on the map.
constexpr Province province_at(Place at) {
  return at.y == 0 && site_of(at) < province_count ? static_cast<Province>(at.x) : Province::none;
}

SiteMap map_of_empire();

}  // namespace acies::empire
