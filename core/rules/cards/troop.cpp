#include "core/rules/cards/troop.hpp"

#include <utility>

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

Troop scaled_to_table(Troop troop) {
  troop.move = table_length(troop.move);
  troop.range = table_length(troop.range);
  troop.retreat = table_length(troop.retreat);
  troop.rule = "TR-10";
  return troop;
}

Troop table_troop(TroopType type) {
  Troop troop = standard_troop(type);
  if (type == TroopType::heavy_horse) {
    troop.move = troop.retreat = 3;
  }
  return scaled_to_table(std::move(troop));
}

std::vector<Troop> named_table_troops() {
  std::vector<Troop> troops;
  const auto add = [&](std::string_view name, TroopType like) -> Troop& {
    troops.push_back(table_troop(like));
    troops.back().name = name;
    return troops.back();
  };
  for (const std::string_view name : {"velites", "caetrati"}) {
    Troop& troop = add(name, TroopType::javelinmen);
    troop.dice = troop.back_dice = 3;
    troop.swords = true;
    troop.elephant_dice = 2;
  }
  add("Balearic slingers", TroopType::slingers).shot_dice = 3;
  Troop& triarii = add("triarii", TroopType::heavy_foot);
  triarii.blocks = 3;
  triarii.last_line = true;
  add("Numidians", TroopType::light_horse).weaves = true;
  return troops;
}

}  // namespace acies::cards
