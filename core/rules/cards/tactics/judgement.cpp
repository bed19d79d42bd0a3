#include "core/rules/cards/tactics/judgement.hpp"

#include <algorithm>

#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/tactics/position.hpp"

namespace acies::cards {
namespace {

/// Ending a step scores this, so that anything with no gain at all is left undone.
constexpr int rest_value = 1;
/// A hand whose best card is worth less than this is worth changing.
constexpr int redraw_value = 20;
/// What an attack must threaten before Strike first is spent on it.
constexpr int strike_first_value = 35;

using Values = std::array<int, max_pieces>;

/// The value of giving the best order that is left, again and again.
int fill_orders(Battle trial, const Values& values) {
  int total = 0;
  for (PieceSet open = orderable(trial); !open.empty(); open = orderable(trial)) {
    PieceId best = open.front();
    for (const PieceId piece : open) {
      best = values[index(piece)] > values[index(best)] ? piece : best;
    }
    total += values[index(best)];
    give_order(trial, best, nullptr);
  }
  return total;
}

Values order_values(const Battle& battle) {
  Values values{};
  for (const PieceId piece : orderable(battle)) {
    values[index(piece)] = order_value(battle, piece);
  }
  return values;
}

/// A group's first piece is worth all that can be ordered with it.
int group_value(const Battle& battle, PieceId first, const Values& values) {
  Battle trial = battle;
  give_order(trial, first, nullptr);
  return values[index(first)] + fill_orders(trial, values);
}

int rally_value(const Battle& battle, PieceId unit) {
  return loss_value(battle, unit, battle[unit].blocks) / (battle[unit].blocks + 2);
}

int card_value(const Battle& battle, Card card) {
  if (card == Card::strike_first) {
    return -rest_value;
  }
  Battle trial = battle;
  take_effect(trial, card);
  trial.turn.gains[any_class] = static_cast<std::uint8_t>((battle.command(battle.active) + 1) / 2);
  int best = 0;
  if (trial.phase == Phase::rally) {
    for (PieceSet open = ralliable(trial); !open.empty(); open = ralliable(trial)) {
      best += rally_value(trial, open.front());
      rally(trial, open.front(), nullptr);
    }
    return best;
  }
  const Values values = order_values(trial);
  if (!orders_group(trial)) {
    return fill_orders(trial, values);
  }
  for (const PieceId first : orderable(trial)) {
    best = std::max(best, group_value(trial, first, values));
  }
  return best;
}

int order_score(const Battle& battle, PieceId piece) {
  const bool opens_group = orders_group(battle) && battle.turn.ordered.empty();
  const int value =
      opens_group ? group_value(battle, piece, order_values(battle)) : order_value(battle, piece);
  // An order costs a unit nothing, and may find a use once the others have moved.
  return value + (battle.is_leader(piece) ? 0 : 2 * rest_value);
}

/// What `piece` gains by stepping to `to` outside an ordered move.
int shift_gain(const Battle& battle, PieceId piece, Place to, bool attacks_again) {
  Battle trial = battle;
  trial.place(piece, to);
  trial.turn.moved.add(piece);
  trial.turn.chargers = {};
  return place_value(trial, piece) - place_value(battle, piece) +
         (attacks_again ? best_attack(trial, piece) : 0);
}

int move_score(const Battle& battle, Place to) {
  const PieceId piece = battle.subject();
  if (battle.step() == Step::extra_hex) {
    return shift_gain(battle, piece, to, true) - best_attack(battle, piece);
  }
  Routes routes;
  ordered_moves(battle, piece, routes);
  return move_gain(battle, piece, *route_to(routes, to));
}

int retreat_score(const Battle& battle, Place to) {
  const PieceId piece = battle.subject();
  if (battle.step() != Step::flee) {
    return shift_gain(battle, piece, to, false);
  }
  Routes routes;
  battle.field().flights(battle, piece, routes);
  const int worth = loss_value(battle, piece, 1);
  const int risk = route_to(routes, to)->risk * worth / 6;
  return (to == nowhere ? -worth / 3 - place_value(battle, piece)
                        : shift_gain(battle, piece, to, false)) -
         risk;
}

int answer_score(const Battle& battle, Verb verb) {
  const PieceId attacker = battle.fight.attacker;
  const PieceId defender = battle.fight.defender;
  if (verb == Verb::evade) {
    const bool lost_anyway = battle.troop(defender).machines();
    return -evading_value(battle, attacker, defender) - (lost_anyway ? strike_first_value : 0);
  }
  const int standing = -standing_value(battle, attacker, defender);
  if (verb == Verb::stand) {
    return standing;
  }
  const int dice = dice_for(battle, Purpose::first_strike, defender, attacker, nullptr);
  return standing + (std::max(0, -standing) * dice / 4) - strike_first_value;
}

int selection_score(const Battle& battle, PieceId piece) {
  if (battle.phase == Phase::battle) {
    return best_attack(battle, piece);
  }
  const int gain = best_move_gain(battle, piece);
  // A leader who means to leave his unit must go before it does (CH-22).
  return gain > rest_value && battle.is_leader(piece) && battle.paired(piece) ? gain + victory_value
                                                                              : gain;
}

int progress(const Battle& battle, Side side) {
  constexpr int banner = 24;
  int share = battle.banners[index(side)] * banner;
  for (const PieceId unit : battle.units(opponent(side))) {
    const int full = battle.muster(unit).full_blocks;
    share += (full - battle[unit].blocks) * banner / (2 * full);
  }
  return share * 900 / (banner * battle.setup().banners_to_win[index(side)]);
}

}  // namespace

int standing_of(const Battle& battle, Side side) {
  if (battle.phase != Phase::over) {
    return std::clamp(progress(battle, side) - progress(battle, opponent(side)), -950, 950);
  }
  if (battle.winner == Side::nobody) {
    return 0;
  }
  return battle.winner == side ? 1000 : -1000;
}

int score_of(const Battle& battle, Action action) {
  switch (const Verb verb = verb_of(action)) {
    case Verb::play:
      return card_value(battle, card_of(action));
    case Verb::redraw:
      return redraw_value;
    case Verb::discard:
      return card_of(action) == Card::strike_first ? -victory_value
                                                   : -card_value(battle, card_of(action));
    case Verb::order:
      return order_score(battle, action.piece);
    case Verb::rally:
      return rally_value(battle, action.piece);
    case Verb::select:
      return selection_score(battle, action.piece);
    case Verb::move:
      return move_score(battle, action.place);
    case Verb::attack:
    case Verb::fire:
    case Verb::skirmish:
      return attack_value(battle, verb, battle.subject(), action.piece);
    case Verb::stand:
    case Verb::evade:
    case Verb::strike_first:
      return answer_score(battle, verb);
    case Verb::ignore:
      return action.value;
    case Verb::retreat:
      return retreat_score(battle, action.place);
    case Verb::advance:
      return shift_gain(battle, battle.subject(), battle.task().to, may_battle_again(battle));
    default:
      break;
  }
  return rest_value;
}

}  // namespace acies::cards
