// The weights by which the computer plays, and the doctrines that set them.
#pragma once

#include <cstdint>

#include "core/game/school.hpp"

namespace acies::cards::doctrine {

/// What a banner is worth, when both sides need as many. Weights are in this measure or per cent.
inline constexpr int banner_worth = 600;

enum class Weight : std::uint8_t {
  // Losses, per cent of a banner.
  block,     ///< Shared among a unit's blocks, and two more.
  bulk,      ///< Shared among the blocks that it began with.
  slippery,  ///< Per cent of both, for a unit that can evade anyone.
  kill,      ///< For its last block as well.
  power,     ///< And for each of its dice.
  decisive,  ///< And if that ends the battle.
  leader,
  // Fights.
  reply,    ///< Per cent of the battle back that is minded.
  drive,    ///< For driving a unit back.
  pursuit,  ///< For winning ground with troops that may attack again.
  respite,  ///< Per cent of the blow that a beaten unit can no longer strike.
  chase,    ///< For making a unit evade.
  shot,     ///< Per cent of what a shot does.
  thrift,   ///< For a shooter's ammunition.
  gang,     ///< Per cent more, for each of two friends who could strike the same enemy.
  shy,      ///< For evading.
  // Next turn's fights, per cent.
  caution,   ///< Of the worst attack that the enemy could make on a unit.
  crowd,     ///< Of the others.
  shelter,   ///< Of an attack that is discounted because it has as good a target elsewhere.
  cover,     ///< Of the enemy's shots.
  frail,     ///< More of all that, for a unit with two blocks or one.
  skittish,  ///< And for a mounted one.
  busy,      ///< And less, when the enemy has all the fights that he could want.
  promise,   ///< Of the best attack that the unit could make.
  aim,       ///< Of its best shot.
  // A unit's place. Steps are for each hex, or six inches, nearer the enemy.
  foot_step,
  horse_step,
  light_step,
  spent_step,  ///< For a unit with one block left, or nothing to fight with.
  ardour,      ///< Added to any step, for each thousand by which it outfights its quarry.
  backed,      ///< Within reach of a fight, for each card in hand that could order it.
  prop,        ///< For being the second friend of a unit in danger.
  beacon,      ///< For each die alongside that its leader inspires.
  clog,        ///< Lost for standing behind a friend in danger.
  trap,        ///< For standing behind an enemy in danger.
  shoulder,    ///< For each of two friends alongside.
  guided,      ///< For a leader with it or beside it.
  landing,     ///< For leaving the transports.
  reserve,     ///< For arriving.
  fuss,        ///< What any move must gain.
  // The same, on the table alone.
  column_step,
  elusive,  ///< Hundredths of a hex by which an enemy who could evade seems further off.
  tail,     ///< Per cent of the danger to the last unit of a column that its head minds.
  link,     ///< For sharing an order with others of its command.
  dress,    ///< For facing as a neighbour does.
  facing,   ///< Lost for each step that it faces away from the nearest enemy.
  flank,    ///< For standing ready to strike a flank or rear.
  mask,     ///< Lost by skirmishers who keep heavier friends from the enemy.
  // A leader's place.
  led,        ///< For being with a unit.
  lead_dice,  ///< For each die at the front that he inspires.
  lead_step,
  lead_risk,  ///< Per cent of his danger that is minded.
  // Cards.
  keep_order,  ///< For each order that a card could give on a later turn.
  keep_rare,   ///< For a card that adds dice or blocks.
  keep_line,   ///< For a card that orders a whole line.
  keep_heat,   ///< For each of its orders that would go to a unit near a fight.
  rally,       ///< Per cent of what the blocks regained are worth.
  redraw,
  strike_first,  ///< What that card must gain.
  // The manner of thinking.
  patience,  ///< The turns that it takes for steps to count double. Caution fades too.
  care,      ///< With 0, the first useful piece is moved, and few of its moves are tried.
  margin,    ///< How much a move may lose, and still be offered beside one that gains.
};

const School& school_for(bool table);

}  // namespace acies::cards::doctrine
