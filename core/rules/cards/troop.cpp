#include "core/rules/cards/troop.hpp"

namespace acies::cards {
namespace {

struct Row {
  Arm arm;
  Face symbol;
  int blocks, move, range, dice, back_dice;
  bool swords;
  int retreat;
  Evades evades;
};

// CH-6, indexed by TroopType. Elephants copy their opponent's dice, so their 1 serves only against
// a leader (CH-42, CH-44).
constexpr std::array<Row, troop_type_names.size()> rows{{
    {Arm::foot, Face::light, 4, 2, 2, 2, 2, false, 2, Evades::all},
    {Arm::foot, Face::light, 4, 2, 3, 2, 2, false, 2, Evades::all},
    {Arm::foot, Face::light, 4, 2, 3, 2, 2, false, 2, Evades::all},
    {Arm::foot, Face::light, 4, 2, 2, 3, 3, true, 1, Evades::none},
    {Arm::foot, Face::medium, 4, 1, 0, 3, 3, true, 2, Evades::none},
    {Arm::foot, Face::medium, 4, 1, 0, 4, 4, true, 1, Evades::none},
    {Arm::foot, Face::heavy, 4, 1, 0, 5, 5, true, 1, Evades::none},
    {Arm::foot, Face::heavy, 2, 1, 6, 2, 2, false, 1, Evades::all},
    {Arm::cavalry, Face::light, 3, 4, 2, 2, 2, false, 4, Evades::all},
    {Arm::cavalry, Face::light, 3, 4, 3, 2, 2, false, 4, Evades::all},
    {Arm::cavalry, Face::medium, 3, 3, 0, 3, 3, true, 3, Evades::foot_and_heavy_mounted},
    {Arm::cavalry, Face::heavy, 3, 2, 0, 4, 4, true, 2, Evades::foot_and_elephants},
    {Arm::camels, Face::medium, 3, 3, 0, 3, 2, true, 3, Evades::foot_and_heavy_mounted},
    {Arm::elephants, Face::heavy, 2, 2, 0, 1, 1, true, 1, Evades::none},
    {Arm::chariots, Face::heavy, 2, 2, 0, 4, 3, true, 2, Evades::foot_and_elephants},
    {Arm::chariots, Face::light, 3, 3, 0, 2, 2, true, 3, Evades::all},
    {Arm::foot, Face::heavy, 4, 1, 0, 5, 5, true, 1, Evades::none},
    {Arm::foot, Face::medium, 4, 1, 3, 3, 3, true, 1, Evades::none},
    {Arm::cavalry, Face::heavy, 4, 2, 0, 4, 4, true, 2, Evades::none},
    {Arm::foot, Face::light, 3, 0, 2, 2, 2, false, 1, Evades::none},
}};

}  // namespace

int Troop::fresh_blocks() const {
  if (warband()) {
    return 4;
  }
  return type == TroopType::barbarian_chariots ? 3 : 0;
}

bool Troop::can_evade(const Troop& attacker) const {
  switch (evades) {
    case Evades::none:
      return false;
    case Evades::foot_and_elephants:
      return attacker.foot() || attacker.elephants();
    case Evades::foot_and_heavy_mounted:
      return attacker.foot() || attacker.symbol == Face::heavy;
    case Evades::all:
      break;
  }
  return true;
}

Troop standard_troop(TroopType type) {
  const auto at = static_cast<std::size_t>(type);
  const Row& row = rows[at];
  return {.name = std::string(troop_type_names[at]),
          .type = type,
          .arm = row.arm,
          .symbol = row.symbol,
          .blocks = row.blocks,
          .move = row.move,
          .range = row.range,
          .dice = row.dice,
          .back_dice = row.back_dice,
          .swords = row.swords,
          .retreat = row.retreat,
          .evades = row.evades};
}

}  // namespace acies::cards
