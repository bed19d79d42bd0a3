#include "core/rules/cards/doctrine/staff.hpp"

#include <algorithm>
#include <functional>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/sections.hpp"
#include "core/rules/cards/tactics/command.hpp"

namespace acies::cards::doctrine {
namespace {

bool is_rare(Card card) {
  return card == Card::at_the_run || card == Card::charge || card == Card::press ||
         card == Card::seize || card == Card::rally || card == Card::hail;
}

/// How many orders of a card are likely to find a use.
int usual_orders(const Battle& battle, Side side, Card card) {
  const std::array<int, 3>& sections = facts(card).sections;
  if (is_section_card(card)) return sections[0] + sections[1] + sections[2];
  if (card == Card::rally) return 1;
  if (card == Card::answer) return 3;
  if (card == Card::lead_any || card == Card::at_the_run || card == Card::advance_line) return 4;
  return is_leadership(card) ? 4 : std::min(battle.command(side), 5);
}

/// Whether a leadership card can start a group from one of these pieces.
bool has_leader_for(const Battle& ordered, PieceSet pieces) {
  for (const PieceId leader : ordered.leaders(ordered.active)) {
    if ((pieces.has(leader) || pieces.has(ordered[leader].partner)) &&
        (sections_of(ordered, leader) & sections_of(ordered.turn.effect)) != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

Prospect Staff::order(const Battle& ordered, PieceId piece) {
  Ledger& ledger = alters_an_order(ordered, piece) ? special_ : plain_;
  if (!ledger.known.has(piece)) {
    ledger.known.add(piece);
    ledger.orders[index(piece)] = appraisal_->order(ordered, piece);
  }
  return ledger.orders[index(piece)];
}

PieceSet Staff::body(PieceId piece) {
  if (bodies_[index(piece)].empty()) {
    const PieceSet found = body_of(*battle_, piece);
    for (const PieceId each : found) bodies_[index(each)] = found;
    survey_->spend(4 * (found.size() - 1));
  }
  return bodies_[index(piece)];
}

PieceSet Staff::around(PieceSet pieces) {
  PieceSet found;
  for (const PieceId piece : pieces) {
    found =
        found | (battle_->is_leader(piece)
                     ? battle_->field().adjacent(*battle_, piece, battle_->army(battle_->active))
                     : survey_->post(piece).friends);
  }
  return found;
}

/// What the orders of `pieces` come to, when so many battles go to the best fights.
int Staff::worth(const Battle& ordered, PieceSet pieces, int battles) {
  std::array<int, max_pieces> fights;  // NOLINT(*-member-init): only `count` of them are read.
  int count = 0;
  int total = 0;
  for (const PieceId piece : pieces) {
    const Prospect use = order(ordered, piece);
    total += use.total();
    fights[static_cast<std::size_t>(count++)] = use.fight;
  }
  for (; count > battles; --count) {
    int& least = *std::min_element(fights.begin(), std::next(fights.begin(), count));
    total -= std::exchange(least, fights[static_cast<std::size_t>(count - 1)]);
  }
  return total;
}

/// The part in `open` of the best body that has a piece in `touching`.
PieceSet Staff::best_body(const Battle& ordered, PieceSet open, PieceSet touching) {
  PieceSet best;
  int most = -1;
  for (PieceSet left = open & touching; !left.empty();) {
    const PieceSet pieces = body(left.front()) & open;
    left = left - pieces;
    if (const int value = worth(ordered, pieces, order_limit(ordered)); value > most) {
      most = value;
      best = pieces;
    }
  }
  return best;
}

int Staff::best_orders(const Battle& ordered, PieceSet open, int count) {
  if (count == no_limit) return worth(ordered, open, count);
  PieceSet chosen;
  for (int given = 0; given < count; ++given) {
    chosen = chosen | best_body(ordered, open - chosen, open);
  }
  return worth(ordered, chosen, count);
}

int Staff::group_from(const Battle& ordered, PieceSet open, PieceId first) {
  PieceSet chosen = body(first) & open;
  if (is_leadership(ordered.turn.effect) && !has_leader_for(ordered, chosen)) {
    return worth(ordered, chosen, 1);
  }
  const int limit = order_limit(ordered);
  PieceSet touching = around(chosen);
  for (int given = 1; given < limit; ++given) {
    const PieceSet next = best_body(ordered, open - chosen, touching);
    if (next.empty()) break;
    chosen = chosen | next;
    touching = touching | around(next);
  }
  survey_->spend(2);
  return worth(ordered, chosen, limit);
}

int Staff::orders_worth(const Battle& ordered, PieceSet open) {
  const Card card = ordered.turn.effect;
  int total = 0;
  if (orders_group(ordered)) {
    for (PieceSet left = open; !left.empty(); left = left - body(left.front())) {
      if (!is_leadership(card) || has_leader_for(ordered, body(left.front()))) {
        total = std::max(total, group_from(ordered, open, left.front()));
      }
    }
  } else if (card == Card::outflank || card == Card::general_advance) {
    for (std::size_t section = 0; section < 3; ++section) {
      if (facts(card).sections[section] == 0) continue;
      PieceSet there;
      for (const PieceId piece : open) {
        if ((sections_of(ordered, piece) & (1U << section)) != 0) there.add(piece);
      }
      open = open - there;
      total += best_orders(ordered, there, facts(card).sections[section]);
    }
  } else {
    const int limit = order_limit(ordered);
    total = best_orders(ordered, open, ordered.under(Card::seize) ? (limit + 1) / 2 : limit);
  }
  return total;
}

int Staff::rally(PieceId unit) {
  const Post& post = survey_->post(unit);
  return survey_->share(Weight::rally, post.block_worth + (post.kill_worth / (4 * post.blocks)));
}

int Staff::rally_worth(Battle& ordered) {
  int total = 0;
  for (PieceSet open = ralliable(ordered); !open.empty(); open = ralliable(ordered)) {
    const PieceId unit = open.front();
    total += rally(unit) + (ordered.turn.ordered.has(unit) ? 0 : order(ordered, unit).total());
    cards::rally(ordered, unit, nullptr);
  }
  return total;
}

int Staff::keeping(Side side, Card card) {
  if (card == Card::strike_first) return survey_->weight(Weight::strike_first);
  const PieceSet units = battle_->units(side);
  const PieceSet scope = within_scope(*battle_, card);
  const PieceSet open = scope.empty() ? units : scope & units;
  const int orders = std::min(usual_orders(*battle_, side, card), open.size());
  if (orders == 0) return 0;
  int hot = 0;
  for (const PieceId unit : open) {
    const Post& post = survey_->post(unit);
    hot +=
        !post.prey.empty() && !survey_->stands_off(post) && battle_->head_of(unit) == unit ? 1 : 0;
  }
  return (orders * survey_->weight(Weight::keep_order)) +
         (std::min(hot, orders) * survey_->weight(Weight::keep_heat)) +
         (is_rare(card) ? survey_->weight(Weight::keep_rare) : 0) +
         (card == Card::advance_line ? survey_->weight(Weight::keep_line) : 0);
}

Staff::Worth Staff::card(Card card) {
  if (card == Card::strike_first) return {.kept = banner_worth};
  survey_->spend(battle_->customs().free_moves ? 40 : 12);
  special_.known = {};
  Battle ordered = *battle_;
  take_effect(ordered, card);
  ordered.turn.gains[any_class] =
      static_cast<std::uint8_t>((ordered.command(ordered.active) + 1) / 2);
  const int kept = keeping(battle_->active, card);
  if (ordered.phase == Phase::rally) return {rally_worth(ordered), kept};
  return {orders_worth(ordered, orderable(ordered)), kept};
}

int Staff::hand_worth(Side side) {
  int total = 0;
  for (const Card card : battle_->hand(side).kinds()) {
    total += battle_->hand(side).count(card) * keeping(side, card);
  }
  return total;
}

void Staff::add_orders(Choices& choices) {
  const Battle& battle = *battle_;
  const PieceSet open = orderable(battle);
  const bool starts_group = orders_group(battle) && battle.turn.ordered.empty();
  survey_->spend(battle.customs().free_moves ? 60 : 12);
  for (PieceSet left = open; !left.empty();) {
    const PieceId piece = left.front();
    const PieceSet pieces = battle.under(Card::seize) ? covered(battle, piece) : body(piece) & open;
    left = left - pieces;
    const int value =
        starts_group ? group_from(battle, open, piece) : worth(battle, pieces, order_limit(battle));
    // An order costs a unit nothing, and may find a use once the others have moved.
    if (value > 0 || !battle.is_leader(piece))
      choices.push_back({make(Verb::order, piece), value + 1});
  }
}

}  // namespace acies::cards::doctrine
