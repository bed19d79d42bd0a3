#include "core/rules/cards/tactics/exchange.hpp"

#include <algorithm>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/dice.hpp"

namespace acies::cards {
namespace {

/// Chances are out of this.
constexpr int certain = 1024;
/// The chance of one face of a die.
constexpr int one_face = certain / 6;

struct Blow {
  int harm = 0;
  int holds = certain;  ///< The chance that the target is still in its place afterwards.
};

int banner_value(const Battle& battle, PieceId piece) {
  const std::size_t scorer = index(opponent(battle.side(piece)));
  const int target = battle.setup().banners_to_win[scorer];
  const int worth = battle.muster(piece).worth;
  const bool decides = battle.banners[scorer] + worth >= target;
  return victory_value * worth / target * (decides ? 2 : 1);
}

/// What it costs its owner if a piece loses blocks.
struct Price {
  int left = 0;   ///< The blocks that it has; none for a leader, whom any hit kills.
  int block = 0;  ///< For each, short of the last.
  int alarm = 0;  ///< For its leader's danger.
  int whole = 0;

  [[nodiscard]] int of(int blocks) const {
    return blocks < left ? (blocks * block) + alarm : whole;
  }
};

Price price_of(const Battle& battle, PieceId piece) {
  const int banner = banner_value(battle, piece);
  if (battle.is_leader(piece)) {
    return {.whole = banner * 3 / 2};
  }
  // Each block is a step towards the banner, and the last one is the longest.
  const int left = battle[piece].blocks;
  const int block = banner * 2 / (3 * std::max(battle.muster(piece).full_blocks, 3));
  const int leader = battle.paired(piece) ? banner_value(battle, battle[piece].partner) : 0;
  return {left, block, leader / 36, (left * block) + (banner * 2 / 3) + (leader / 4)};
}

/// How much of a retreat is open to `unit`, up to `wanted`.
int room_behind(const Battle& battle, PieceId unit, int wanted) {
  Routes routes;
  battle.field().fall_backs(battle, unit, wanted, routes);
  return wanted - routes[0].shortfall;
}

int hit_chance(const Roll& roll) {
  int chance = roll.symbol == Face::none ? 0 : one_face / (1 + (2 * roll.symbols_ignored));
  if (roll.swords_hit) {
    chance += one_face / (1 + (2 * roll.swords_ignored));
  }
  if (roll.flags_hit) {
    chance += one_face;
  }
  if (roll.helmets > 0) {
    chance += roll.helmets == 1 ? one_face * 3 / 4 : one_face;
  }
  return roll.swords_again ? chance * 6 / 5 : chance;
}

Blow blow(const Battle& battle, Purpose purpose, PieceId roller, PieceId target) {
  const int dice = dice_for(battle, purpose, roller, target, nullptr);
  const Roll roll = prepare_roll(battle, purpose, roller, target, dice, nullptr);
  int hit = hit_chance(roll);
  if (purpose == Purpose::attack && dice > 0 && !battle.is_leader(target)) {
    // Each die of a throw has one chance in six of adding a die to the attack, or taking one.
    const bool throws_back =
        battle.loaded.has(target) && aspect_of(battle, roller, target) == Aspect::front;
    const int pila = (battle.loaded.has(roller) ? pilum_dice(battle, target, nullptr) : 0) -
                     (throws_back ? pilum_dice(battle, roller, nullptr) : 0);
    hit += hit * pila / (6 * dice);
  }
  int drive = 0;
  if (roll.flags_count && !roll.flags_hit && !may_be_relieved(battle, purpose, roller, target)) {
    const int flag = one_face / (1 + (3 * steadiness(battle, purpose, roller, target, nullptr)));
    const Troop& troop = battle.troop(target);
    if (troop.elephants() && !battle.customs().elephants_retreat) {
      hit += flag * battle[target].blocks / 6;  // TR-44
    } else {
      // A flag that cannot be ignored is a hit when there is no room to retreat.
      const int room = room_behind(battle, target, troop.retreat);
      hit += flag * std::min(battle.field().toll(troop, troop.retreat - room), 2);
      drive = room > 0 ? flag : 0;
    }
  }
  hit = std::min(hit, certain);

  std::array<int, 16> chance_of{certain};  // By number of hits.
  const std::size_t enough = std::min<std::size_t>(roll.enough, chance_of.size() - 1);
  Blow blow;
  for (int die = 0; die < dice; ++die) {
    for (std::size_t hits = enough; hits-- > 0;) {
      const int moves_up = chance_of[hits] * hit / certain;
      chance_of[hits] -= moves_up;
      chance_of[hits + 1] += moves_up;
    }
    blow.holds -= blow.holds * drive / certain;
  }
  const Price price = price_of(battle, target);
  for (std::size_t hits = 1; hits <= enough; ++hits) {
    blow.harm += chance_of[hits] * price.of(static_cast<int>(hits));
  }
  blow.harm /= certain;
  blow.holds = blow.holds * (certain - chance_of[enough]) / certain;
  return blow;
}

}  // namespace

int loss_value(const Battle& battle, PieceId piece, int blocks) {
  return price_of(battle, piece).of(blocks);
}

int retreat_toll(const Battle& battle, PieceId unit, int owed) {
  return battle.field().toll(battle.troop(unit), owed - room_behind(battle, unit, owed));
}

int standing_value(const Battle& battle, PieceId attacker, PieceId defender) {
  const Blow attack = blow(battle, Purpose::attack, attacker, defender);
  const Blow reply = blow(battle, Purpose::battle_back, defender, attacker);
  return attack.harm - (reply.harm * attack.holds / certain);
}

int evading_value(const Battle& battle, PieceId attacker, PieceId defender) {
  return blow(battle, Purpose::at_evader, attacker, defender).harm;
}

int attack_value(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  if (verb != Verb::attack || battle.is_leader(target)) {
    return blow(battle, purpose_of(verb), unit, target).harm;
  }
  const int standing = standing_value(battle, unit, target);
  const int step = battle.field().span(1);
  if (battle.troop(target).can_evade(battle.troop(unit)) &&
      4 * room_behind(battle, target, step) >= 3 * step) {
    return std::min(standing, evading_value(battle, unit, target));
  }
  return standing;
}

}  // namespace acies::cards
