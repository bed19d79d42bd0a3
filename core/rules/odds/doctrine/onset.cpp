#include "core/rules/odds/doctrine/onset.hpp"

#include <algorithm>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

/// However long the battle, patience runs out by this turn.
constexpr int patience = 8;

ByOrder in_either_order(const Troop& troop, int multiplier) {
  return {multiplier * troop.strength, multiplier * troop.disordered};
}

}  // namespace

Prices::Prices(const Battle& battle, Creed creed, Side judge)
    : battle_(battle),
      creed_(creed),
      leader_(last_turn(battle) ? 0 : creed[Tenet::leader]),
      urgency_(std::min(300, 100 * battle.turn_number / std::min(battle.setup().turns, patience))) {
  // After a third of the battle, losses should be mounting. If they are not, somebody must attack.
  const int bloodshed = 100 * (battle.losses(Side::first) + battle.losses(Side::second)) /
                        battle.panic_level(opponent(judge));
  const int overdue = std::max(0, urgency_ - 33 - bloodshed);
  scale_[index(judge)] = std::max(
      20, 100 - creed.share(Tenet::late, urgency_) - creed.share(Tenet::impatience, overdue));
  scale_[index(opponent(judge))] = creed[Tenet::aggression];
  // Disorder is worth little unless there is a turn left in which to follow it up.
  const bool closing = battle.turn_number >= battle.setup().turns;
  for (const Side side : {Side::first, Side::second}) {
    const int level = battle.panic_level(side);
    const int usual = creed[side == judge ? Tenet::own_shake : Tenet::enemy_shake];
    const int less = creed.share(Tenet::endgame, usual) * std::min(battle.losses(side), level);
    const bool last = closing && (side != battle.active || last_turn(battle));
    shake_[index(side)] = last ? usual / 5 : usual - (less / level);
  }
}

ByOrder Prices::hit(PieceId unit) const {
  const Muster& piece = battle_.muster(unit);
  // A camp is a victory point (OD-38), though the smallest.
  const int points = piece.troop.camp()
                         ? std::min(max_strength, battle_.panic_level(piece.side) / 2)
                         : piece.troop.strength;
  const int plain = (100 * points) + creed_[Tenet::body];
  const int whole = plain * scale_[index(piece.side)] / 100;
  const int shake = whole * shake_[index(piece.side)] / 100;
  return {shake, whole - shake};
}

Onset Onset::then(const Onset& next) const {
  return {.gain = {gain[0] + (((unharmed[0] * next.gain[0]) + (shaken * next.gain[1])) / certain),
                   gain[1] + (unharmed[1] * next.gain[1] / certain)},
          .unharmed = {unharmed[0] * next.unharmed[0] / certain,
                       unharmed[1] * next.unharmed[1] / certain},
          .shaken = ((unharmed[0] * next.shaken) + (shaken * next.unharmed[1])) / certain};
}

Onset Onset::joined(const Onset& other, std::size_t order) const {
  if (unharmed[0] == certain && unharmed[1] == certain) return other;
  const Onset last = then(other);
  const Onset first = other.then(*this);
  return first.gain[order] > last.gain[order] ? first : last;
}

Match::Match(const Battle& battle, const Prices& prices, PieceId unit, PieceId target,
             Aspect aspect)
    : order_(order_of(battle, unit)), cost_(prices.hit(unit)), prize_(prices.hit(target)) {
  const Strengths times = multipliers(battle, unit, target, aspect);
  attack_ =
      in_either_order(battle.troop(unit), battle.paired(unit) ? times.attack / 2 : times.attack);
  defence_ = in_either_order(battle.troop(target), times.defence);
  // A hit kills a leader one time in six (OD-26), and an advance captures him (OD-27).
  const int leader = prices.leader();
  led_cost_ = {prices.creed().share(Tenet::rallied, cost_[0]) + (leader / 6),
               cost_[1] + (leader / 2)};
  if (battle.paired(target)) prize_ = {prize_[0] + (leader / 6), prize_[1] + leader};
  sequel_ = prices.creed().share(Tenet::follow, prize_[1]);
}

Onset Match::roll(std::size_t order, bool led, bool optional) const {
  const int attack = attack_[order] * (led ? 2 : 1);
  const int cost = (led ? led_cost_ : cost_)[order];
  Onset result;
  for (std::size_t theirs = 0; theirs < 2; ++theirs) {
    // A melee harms only those in good order (OD-23).
    const Results faces = results_of(attack, defence_[theirs]);
    const int harm = (faces.defender_hit + (theirs == 0 ? faces.melee : 0)) * sixth;
    const int hurt = (faces.attacker_hit + (order == 0 ? faces.melee : 0)) * sixth;
    const int gain = (harm * prize_[theirs]) - (hurt * cost);
    if (optional && gain + (theirs == 0 ? harm * sequel_ : 0) <= 0) continue;
    result.gain[theirs] = gain / certain;
    result.unharmed[theirs] = certain - harm;
  }
  result.shaken = certain - result.unharmed[0];
  return result;
}

Onset Match::onset(bool led, int shot) const {
  const Onset sound = roll(order_, led, true);
  if (shot == 0) return sound;
  const Onset hit = order_ == 0 ? roll(1, led, true) : Onset{};
  const auto blend = [&](int one, int other) { return one + ((other - one) * shot / certain); };
  return {.gain = {blend(sound.gain[0], hit.gain[0]), blend(sound.gain[1], hit.gain[1])},
          .unharmed = {blend(sound.unharmed[0], hit.unharmed[0]),
                       blend(sound.unharmed[1], hit.unharmed[1])},
          .shaken = blend(sound.shaken, hit.shaken)};
}

Onset Match::regardless(bool led) const { return roll(order_, led, false); }

int Match::risk(std::size_t target_order) const {
  const Results faces = results_of(attack_[0], defence_[target_order]);
  return (faces.attacker_hit + faces.melee) * sixth;
}

}  // namespace acies::odds
