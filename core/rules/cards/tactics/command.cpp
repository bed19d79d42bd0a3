#include "core/rules/cards/tactics/command.hpp"

#include <algorithm>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/tactics/position.hpp"

namespace acies::cards {
namespace {

/// One piece for each order that could be given now. `reach` gains all whom they would cover.
PieceSet choices(const Battle& battle, PieceSet& reach) {
  PieceSet found;
  for (PieceSet open = orderable(battle); !open.empty();) {
    const PieceSet body = covered(battle, open.front());
    found.add(open.front());
    reach = reach | body;
    open = open - body;
  }
  return found;
}

/// Adds the uses of all whom an order to `piece` covers. On the table it takes for granted that the
/// `company` will be ordered too, and can keep up.
void add_uses(const Battle& battle, PieceId piece, PieceSet company, KnownUses& known, Uses& uses) {
  Battle trial = battle;
  give_order(trial, piece, nullptr);
  trial.phase = Phase::move;
  const PieceSet body = trial.turn.ordered - battle.turn.ordered;
  if (battle.customs().free_moves && !trial.turn.one_unit) {
    trial.turn.ordered = trial.turn.ordered | company;
  }
  for (const PieceId each : body) uses[index(each)] = known.of(trial, each);
}

Uses uses_of_all(const Battle& battle, KnownUses& known) {
  Uses uses{};
  PieceSet reach;
  for (const PieceId piece : choices(battle, reach)) add_uses(battle, piece, reach, known, uses);
  return uses;
}

/// What the orders of `pieces` come to, when the card's battles go to the best fights.
int spend(Battle trial, PieceSet pieces, const Uses& uses) {
  int total = 0;
  while (!pieces.empty()) {
    PieceId best = pieces.front();
    for (const PieceId piece : pieces) {
      best = uses[index(piece)].fight > uses[index(best)].fight ? piece : best;
    }
    pieces.remove(best);
    const Use use = uses[index(best)];
    total += use.march + (use.fight <= 0 || battles_open(trial, best) > 0 ? use.fight : 0);
    trial.turn.fought.add(best);
  }
  return total;
}

int order_value(const Battle& battle, PieceId piece, const Uses& uses) {
  Battle trial = battle;
  give_order(trial, piece, nullptr);
  return spend(trial, trial.turn.ordered - battle.turn.ordered, uses);
}

/// The value of giving `first`, if there is one, and then the best order left, again and again.
int fill_orders(const Battle& battle, PieceId first, const Uses& uses) {
  Battle trial = battle;
  if (first != PieceId::none) give_order(trial, first, nullptr);
  PieceSet reach;
  for (PieceSet open = choices(trial, reach); !open.empty(); open = choices(trial, reach)) {
    PieceId best = PieceId::none;
    int most = -1;
    for (const PieceId piece : open) {
      int value = 0;
      for (const PieceId each : covered(trial, piece)) {
        value += uses[index(each)].march + uses[index(each)].fight;
      }
      best = value > most ? piece : best;
      most = std::max(most, value);
    }
    give_order(trial, best, nullptr);
  }
  return spend(trial, trial.turn.ordered - battle.turn.ordered, uses);
}

/// Whether an earlier unit of its body names the very same order, which need be weighed only once.
bool repeats_an_order(const Battle& battle, PieceId piece) {
  const PieceId first = covered(battle, piece).front();
  if (first == piece || order_bar(battle, first)) return false;
  Battle one = battle;
  Battle other = battle;
  give_order(one, first, nullptr);
  give_order(other, piece, nullptr);
  return one.turn.ordered == other.turn.ordered && one.turn.one_unit == other.turn.one_unit;
}

}  // namespace

int rally_value(const Battle& battle, PieceId unit) {
  return loss_value(battle, unit, battle[unit].blocks) / (battle[unit].blocks + 2);
}

bool alters_an_order(const Battle& battle, PieceId piece) {
  if (battle.turn.one_unit) return false;
  const Troop& troop = battle.troop(piece);
  switch (battle.turn.effect) {
    case Card::light_troops:
      return troop.light_foot() && !battle.customs().free_moves;
    case Card::advance_line:
      return troop.warband() || troop.move > battle.field().span(1);
    case Card::at_the_run:
    case Card::charge:
    case Card::shoot_and_run:
    case Card::hail:
    case Card::press:
    case Card::seize:
      return true;
    default:
      return false;
  }
}

Use KnownUses::of(const Battle& battle, PieceId piece) {
  if (alters_an_order(battle, piece) || battle.in_reserve(piece)) return use_of(battle, piece);
  if (std::exchange(ordered_[index(piece)], battle.turn.ordered) != battle.turn.ordered) {
    uses_[index(piece)] = use_of(battle, piece);
  }
  return uses_[index(piece)];
}

int CardValues::of(Card card) {
  const Battle& battle = *battle_;
  if (card == Card::strike_first) return -rest_value;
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
  const Uses uses = uses_of_all(trial, known_);
  if (!orders_group(trial)) return fill_orders(trial, PieceId::none, uses);
  PieceSet reach;
  for (const PieceId first : choices(trial, reach)) {
    best = std::max(best, fill_orders(trial, first, uses));
  }
  return best;
}

OrderScores::OrderScores(const Battle& battle) : battle_(&battle), open_(orderable(battle)) {}

int OrderScores::of(PieceId piece) {
  const Battle& battle = *battle_;
  if (repeats_an_order(battle, piece)) return rest_value;
  int value = 0;
  if (orders_group(battle) && battle.turn.ordered.empty()) {
    // A group's first piece is worth all that can be ordered with it.
    if (!all_) all_ = uses_of_all(battle, known_);
    value = fill_orders(battle, piece, *all_);
  } else {
    Uses uses{};
    add_uses(battle, piece, open_, known_, uses);
    value = order_value(battle, piece, uses);
  }
  // An order costs a unit nothing, and may find a use once the others have moved.
  return value + (battle.is_leader(piece) ? 0 : 2 * rest_value);
}

}  // namespace acies::cards
