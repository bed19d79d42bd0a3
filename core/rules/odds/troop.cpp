#include "core/rules/odds/troop.hpp"

#include <array>

namespace acies::odds {
namespace {

struct Row {
  int strength;
  int disordered;
  int move;
  Missile missile = Missile::none;
};

/// OD-6, indexed by `Kind`.
constexpr std::array<Row, 12> rows{{
    {6, 2, 1},
    {4, 3, 2},
    {2, 2, 3},
    {2, 2, 3, Missile::b},
    {1, 1, 3, Missile::a},
    {3, 2, 2, Missile::a},
    {2, 2, 6},
    {4, 2, 5},
    {6, 3, 4},
    {4, 2, 4, Missile::b},
    {8, 2, 3},
    {2, 2, 0, Missile::a},
}};

Kind kind_of(TroopType type) {
  switch (type) {
    case TroopType::phalanx:
      return Kind::phalanx;
    case TroopType::heavy_foot:
    case TroopType::medium_foot:
    case TroopType::warband:
      return Kind::heavy_infantry;
    case TroopType::auxiliaries:
      return Kind::light_infantry;
    case TroopType::javelinmen:
    case TroopType::slingers:
      return Kind::skirmishers;
    case TroopType::archers:
    case TroopType::war_machines:
      return Kind::light_archers;
    case TroopType::heavy_archers:
      return Kind::heavy_archers;
    case TroopType::light_horse:
    case TroopType::horse_archers:
      return Kind::light_cavalry;
    case TroopType::medium_horse:
    case TroopType::heavy_horse:
    case TroopType::camels:
      return Kind::heavy_cavalry;
    case TroopType::cataphracts:
      return Kind::knights;
    case TroopType::heavy_chariots:
    case TroopType::barbarian_chariots:
      return Kind::chariots;
    case TroopType::elephants:
      return Kind::elephants;
    case TroopType::camp_guards:
      break;
  }
  return Kind::camp;
}

}  // namespace

Troop standard_troop(TroopType type) {
  const Kind kind = kind_of(type);
  const Row& row = rows[static_cast<std::size_t>(kind)];
  return {.name = std::string(troop_type_names[static_cast<std::size_t>(type)]),
          .type = type,
          .kind = kind,
          .strength = row.strength,
          .disordered = row.disordered,
          .move = type == TroopType::war_machines ? 1 : row.move,
          .missile = type == TroopType::horse_archers ? Missile::b : row.missile};
}

Bar ground_bar(Gait gait, Ground ground) {
  if (gait == Gait::afloat) {
    return ground == Ground::water ? Bar{} : Refusal{"Troops afloat stay on the water.", "OD-32"};
  }
  if (ground == Ground::water) return Refusal{"The water is too deep to cross.", "OD-12"};
  if (ground == Ground::obstacle) return Refusal{"That ground is too steep to climb.", "OD-12"};
  if (gait == Gait::wheels && tangled(ground)) {
    return Refusal{"Chariots cannot enter woods or rough ground.", "OD-12"};
  }
  return std::nullopt;
}

}  // namespace acies::odds
