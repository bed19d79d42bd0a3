#include "core/rules/cards/tactics/command.hpp"

#include <algorithm>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/tactics/position.hpp"

namespace acies::cards {
namespace {

using Uses = std::array<Use, max_pieces>;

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
void add_uses(const Battle& battle, PieceId piece, PieceSet company, Uses& uses) {
  Battle trial = battle;
  give_order(trial, piece, nullptr);
  trial.phase = Phase::move;
  const PieceSet body = trial.turn.ordered - battle.turn.ordered;
  if (battle.customs().free_moves && !trial.turn.one_unit) {
    trial.turn.ordered = trial.turn.ordered | company;
  }
  for (const PieceId each : body) uses[index(each)] = use_of(trial, each);
}

Uses uses_of_all(const Battle& battle) {
  Uses uses{};
  PieceSet reach;
  for (const PieceId piece : choices(battle, reach)) add_uses(battle, piece, reach, uses);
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

int card_value(const Battle& battle, Card card) {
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
  const Uses uses = uses_of_all(trial);
  if (!orders_group(trial)) return fill_orders(trial, PieceId::none, uses);
  PieceSet reach;
  for (const PieceId first : choices(trial, reach)) {
    best = std::max(best, fill_orders(trial, first, uses));
  }
  return best;
}

int order_score(const Battle& battle, PieceId piece) {
  if (repeats_an_order(battle, piece)) return rest_value;
  int value = 0;
  if (orders_group(battle) && battle.turn.ordered.empty()) {
    // A group's first piece is worth all that can be ordered with it.
    value = fill_orders(battle, piece, uses_of_all(battle));
  } else {
    Uses uses{};
    add_uses(battle, piece, orderable(battle), uses);
    value = order_value(battle, piece, uses);
  }
  // An order costs a unit nothing, and may find a use once the others have moved.
  return value + (battle.is_leader(piece) ? 0 : 2 * rest_value);
}

}  // namespace acies::cards
