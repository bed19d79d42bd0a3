// The kinds of troops and of ground, and what each means for the other.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/board/terrain.hpp"
#include "core/game/troop_type.hpp"

namespace acies::odds {

/// The rows of OD-6, in order.
enum class Kind : std::uint8_t {
  phalanx,
  heavy_infantry,
  light_infantry,
  skirmishers,
  light_archers,
  heavy_archers,
  light_cavalry,
  heavy_cavalry,
  knights,
  chariots,
  elephants,
  camp,
};

enum class Missile : std::uint8_t { none, a, b };

// The most that a scenario may give a unit.
inline constexpr int max_move = 10;
inline constexpr int max_strength = 99;

struct Troop {
  std::string name;
  TroopType type = TroopType::heavy_foot;
  Kind kind = Kind::heavy_infantry;
  int strength = 0;
  int disordered = 0;  ///< Its strength in disorder; at least 1.
  int move = 0;
  Missile missile = Missile::none;

  [[nodiscard]] bool cavalry() const {
    return kind >= Kind::light_cavalry && kind <= Kind::chariots;
  }
  [[nodiscard]] bool elephants() const { return kind == Kind::elephants; }
  [[nodiscard]] bool mounted() const { return cavalry() || elephants(); }
  [[nodiscard]] bool camp() const { return kind == Kind::camp; }
  /// In hexes, or in base widths.
  [[nodiscard]] int range() const {
    return missile == Missile::none ? 0 : missile == Missile::a ? 3 : 2;
  }
  /// Of its base on a table (OT-3).
  [[nodiscard]] int half_depth() const {
    return kind >= Kind::chariots ? 200 : cavalry() ? 150 : 100;
  }
};

/// What a neutral word means in this system.
Troop standard_troop(TroopType type);

/// The rows of OD-12, in order.
enum class Ground : std::uint8_t { clear, hill, rough, woods, shallows, water, obstacle };

constexpr Ground ground_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::hill:
      return Ground::hill;
    case Terrain::marsh:
    case Terrain::broken:
      return Ground::rough;
    case Terrain::forest:
      return Ground::woods;
    case Terrain::ford:
    case Terrain::coastline:
      return Ground::shallows;
    case Terrain::water:
    case Terrain::sea:
      return Ground::water;
    case Terrain::steep:
    case Terrain::cliff:
      return Ground::obstacle;
    default:
      return Ground::clear;
  }
}

constexpr bool tangled(Ground ground) { return ground == Ground::rough || ground == Ground::woods; }
constexpr int cost_of(Ground ground) {
  return tangled(ground) || ground == Ground::shallows ? 2 : 1;
}
/// `from_hill`: the shooter or the target is on one.
constexpr bool blocks_sight(Ground ground, bool from_hill) {
  return ground == Ground::woods || ground == Ground::obstacle ||
         (ground == Ground::hill && !from_hill);
}

/// All that decides which ground a unit may enter.
enum class Gait : std::uint8_t { legs, wheels, afloat };

inline constexpr std::array<Gait, 3> gaits{Gait::legs, Gait::wheels, Gait::afloat};

using acies::index;
constexpr std::size_t index(Gait gait) { return static_cast<std::size_t>(gait); }
inline Gait gait_of(const Troop& troop, bool afloat) {
  return afloat ? Gait::afloat : troop.kind == Kind::chariots ? Gait::wheels : Gait::legs;
}

/// Why such a unit may not enter `ground` (OD-12, OD-32).
Bar ground_bar(Gait gait, Ground ground);
inline Bar ground_bar(const Troop& troop, bool afloat, Ground ground) {
  return ground_bar(gait_of(troop, afloat), ground);
}

}  // namespace acies::odds
