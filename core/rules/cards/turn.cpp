#include "core/rules/cards/turn.hpp"

#include <fmt/format.h>

#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

constexpr int redraw_cards = 3;
constexpr int redraws_allowed = 2;

void push_draw(Battle& battle, Side side) {
  battle.push({.step = Step::draw, .count = static_cast<std::int16_t>(side)});
}

Event card_event(const Battle& battle, Card card, std::string text, std::vector<RuleId> rules) {
  return {.kind = Event::Kind::card,
          .side = battle.active,
          .card = facts(card).id,
          .text = std::move(text),
          .rules = std::move(rules)};
}

Event play_event(const Battle& battle) {
  const Turn& turn = battle.turn;
  std::string text =
      fmt::format("{} play {}", the(battle, battle.active), facts(turn.played).title);
  std::vector<RuleId> rules{facts(turn.played).rule};
  if (turn.effect != turn.played && turn.effect != Card::none) {
    text += fmt::format(", as {}", facts(turn.effect).title);
    rules.push_back(facts(turn.effect).rule);
  }
  if (turn.one_unit) {
    text += fmt::format(", which can order only one {}", battle.phrases().body);
  }
  if (battle.under(Card::advance_line) && battle.switches().short_line) {
    rules.emplace_back("BR-8");
  }
  return card_event(battle, turn.played, text + ".", std::move(rules));
}

void shuffle(Battle& battle, RuleId rule, Events* events) {
  battle.deck.take_all(battle.discards);
  tell(events,
       [&] { return note(Side::nobody, "The discards are shuffled into the deck.", rule); });
}

void end_turn(Battle& battle, Events* events) {
  const Turn turn = std::exchange(battle.turn, Turn{});
  const PieceSet shifted = battle.customs().free_moves ? battle.present : PieceSet{};
  for (const PieceId id : turn.ordered | shifted) {
    Piece& piece = battle[id];
    piece.from = nowhere;
    piece.from_heading = Heading::none;
    piece.sections = 0;
    piece.order = PieceId::none;
  }
  if (turn.played != Card::none) {
    battle.discards.add(turn.played);
  }
  if (turn.effect == Card::seize) {
    shuffle(battle, "CH-16", events);
  }
  if (battle.active == battle.switches().redraw) {
    battle.just_redrew = battle.phase == Phase::redraw;
  }
  battle.last_card = turn.effect;
  battle.phase = Phase::card;
  battle.push({.step = Step::open_next_turn});
  push_draw(battle, battle.active);
  push_draw(battle, opponent(battle.active));  // CH-19: a defender who struck first draws first.
}

}  // namespace

void start_game(Battle& battle) {
  battle.push({.step = Step::open_next_turn, .count = 1});
  push_draw(battle, opponent(battle.setup().first));
  push_draw(battle, battle.setup().first);
}

void play_card(Battle& battle, Card card, Events* events) {
  battle.hand(battle.active).remove(card);
  take_effect(battle, card);
  tell(events, [&] { return play_event(battle); });
  if (battle.under(Card::seize)) {
    start_card_roll(battle, Purpose::orders, events);
  } else if (battle.under(Card::rally)) {
    start_card_roll(battle, Purpose::rally, events);
  }
}

void end_phase(Battle& battle, Events* events) {
  put_down(battle);
  if (battle.phase == Phase::order || battle.phase == Phase::rally) {
    if (battle.turn.ordered.empty()) {
      tell(events, [&] { return note(battle.active, "Nobody is ordered.", "CH-12"); });
    }
    battle.turn.gains = {};
    battle.phase = Phase::move;
  } else if (battle.phase == Phase::move) {
    battle.phase = Phase::battle;
  } else if (battle.phase == Phase::battle && battle.under(Card::shoot_and_run)) {
    battle.turn.stepped = {};
    battle.phase = Phase::move_again;
  } else {
    end_turn(battle, events);
  }
}

Bar redraw_bar(const Battle& battle) {
  const auto refuse = [](std::string_view text) { return Refusal{text, "BR-29"}; };
  const PieceId great = battle.switches().great_leader;
  if (battle.active != battle.switches().redraw || battle.command(battle.active) < redraw_cards) {
    return refuse("This side cannot change its cards.");
  }
  if (battle.turn_number <= 2) {
    return refuse("Cards cannot be changed on a side's first turn.");
  }
  if (battle.redraws >= redraws_allowed) {
    return refuse("Cards can be changed only twice in a battle.");
  }
  if (battle.just_redrew) {
    return refuse("Cards cannot be changed two turns running.");
  }
  if (great != PieceId::none && battle.side(great) == battle.active &&
      battle[great].status == Status::lost) {
    return refuse("Cards cannot be changed once the great leader is dead.");
  }
  return std::nullopt;
}

void start_redraw(Battle& battle, Events* events) {
  ++battle.redraws;
  battle.phase = Phase::redraw;
  tell(events, [&] {
    return note(battle.active, the(battle, battle.active) + " spend the turn changing three cards.",
                "BR-29");
  });
}

void discard(Battle& battle, Card card, Events* events) {
  battle.hand(battle.active).remove(card);
  battle.discards.add(card);
  tell(events, [&] {
    return card_event(battle, card,
                      fmt::format("{} discard {}.", the(battle, battle.active), facts(card).title),
                      {"BR-29"});
  });
  if (battle.hand(battle.active).size() + redraw_cards == battle.command(battle.active)) {
    end_turn(battle, events);
  }
}

Side drawing_side(const Battle& battle) { return static_cast<Side>(battle.task().count); }

bool prepare_draw(Battle& battle, Events* events) {
  const Side side = drawing_side(battle);
  if (battle.hand(side).size() == battle.command(side)) {
    battle.pop();
    return true;
  }
  if (battle.deck.size() == 0) {
    shuffle(battle, "CH-11", events);
    return true;
  }
  return false;
}

void draw(Battle& battle, Card card, Events* events) {
  const Side side = drawing_side(battle);
  battle.deck.remove(card);
  battle.hand(side).add(card);
  tell(events, [&] {
    const bool dealing = battle.tasks[0].count == 1;
    return Event{
        .kind = Event::Kind::draw,
        .side = side,
        .card = facts(card).id,
        .text = dealing ? "" : fmt::format("{} draw {}.", the(battle, side), facts(card).title),
        .rules = {dealing ? "CH-10" : "CH-11"},
        .secret_of = side};
  });
}

void open_next_turn(Battle& battle, Events* events) {
  if (battle.pop().count == 0) {
    if (battle.turn_number == turn_limit) {
      end_game(battle, Side::nobody, "HR-1", events);
      return;
    }
    ++battle.turn_number;
    battle.active = opponent(battle.active);
  }
  tell(events, [&] {
    return Event{.kind = Event::Kind::turn,
                 .side = battle.active,
                 .amount = battle.turn_number,
                 .text = fmt::format("Turn {}: {}.", battle.turn_number,
                                     battle.setup().words.sides[index(battle.active)].name),
                 .rules = {"CH-11"}};
  });
}

}  // namespace acies::cards
