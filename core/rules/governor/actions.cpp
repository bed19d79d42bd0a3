// Spring and the Action Phase (GV-13 to GV-24).
#include <fmt/format.h>

#include "core/rules/governor/play.hpp"

namespace acies::governor {
namespace {

/// GV-14.
void pay(Play& play, int actions, int bribe = 0) {
  const Price price = price_of(play.state, actions, bribe);
  deduct(play.state, price);
  if (price.bought > 0) {
    play.say([&] {
      return note(Side::first,
                  fmt::format("You pay {} for {}.", counted(price.bought, "coin"),
                              counted(price.bought, "extra action")),
                  "GV-14");
    });
  }
  play.say_change(Meter::Kind::actions, -price.actions, "GV-15");
  play.say_change(Meter::Kind::money, -price.coins, bribe > 0 ? "GV-21" : "GV-14");
}

/// GV-4.
void move(Play& play, Legion legion, Space to, RuleId rule) {
  State& state = play.state;
  const Space from = std::exchange(state.legions[legion].at, to);
  if (from == to) return;
  play.say([&] {
    const bool led = legion == state.agricola;
    return Event{.kind = Event::Kind::move,
                 .side = Side::first,
                 .piece = piece_of(legion),
                 .other = led ? agricola_piece : PieceId::none,
                 .amount = 1,
                 .path = route(state, from, to),
                 .text = led ? fmt::format("Agricola leads {} to {}.", the(legion), the(to))
                             : fmt::format("{} marches to {}.", capital(the(legion)), the(to)),
                 .rules = {rule, "GV-4"},
                 .token = Token::Kind::legion};
  });
}

/// The end of every action but a battle (GV-15). Put the action's own roll ahead of it.
void plan_consequences(Play& play, Verb verb, bool with_agricola) {
  play.agenda.next({{Step::pool}, {Step::reaction}});
  const auto shifts = shifts_of(verb, with_agricola);
  for (std::size_t at = shifts.size(); at-- > 0;) play.agenda.next({shifting(shifts[at])});
}

void act_alone(Play& play, Verb verb, Legion legion, Space space) {
  State& state = play.state;
  const RuleId rule = verb == Verb::suppress ? "GV-17" : verb == Verb::garrison ? "GV-18" : "GV-19";
  pay(play, 1);
  move(play, legion, space, rule);
  plan_consequences(play, verb, legion == state.agricola);
  if (verb == Verb::suppress) {
    play.agenda.next({{Step::suppress, space, static_cast<std::uint8_t>(legion)}});
  } else if (verb == Verb::garrison) {
    state.legions[legion].remove(cohort(1));
    state.garrisons.add(space);
    play.say([&] {
      return Play::tokens(
          Token::Kind::garrison, space, 1,
          fmt::format("{} leaves a cohort in a new fort {}.", the(legion), among(space)), rule);
    });
  } else {
    play.say([&] {
      return play.about(legion, fmt::format("{} keeps the peace {}.", the(legion), among(space)),
                        rule);
    });
  }
}

}  // namespace

void start_year(Play& play) {
  State& state = play.state;
  const Numbers& numbers = play.setup.numbers;
  play.agenda.done();
  state.actions = std::min(numbers.actions + state.garrisons.size(), numbers.most_actions);
  state.bought = 0;
  state.decided = state.attached = state.reorganised = false;
  play.say([&] { return new_year(play.setup, state); });
  play.say_change(Meter::Kind::actions, state.actions, "GV-13");
  play.agenda.next({repeated(Step::calgacus, state.turn == numbers.calgacus_turn ? 1 : 0),
                    repeated(Step::hostile, state.turn > 1 ? 1 : 0),
                    {Step::action}});
}

void take_action(Play& play, Action action) {
  State& state = play.state;
  const Verb verb = verb_of(action);
  state.decided = true;
  if (verb == Verb::march || verb == Verb::battle) {
    state.party = {legion_of(action)};
    play.agenda.next({{Step::join, space_of(action), verb == Verb::battle}});
  } else if (verb == Verb::negotiate) {
    pay(play, 1, action.value);
    plan_consequences(play, verb, true);
    play.agenda.next(
        {{Step::negotiate, space_of(action), static_cast<std::uint8_t>(action.value)}});
  } else if (verb == Verb::attach) {
    state.attached = true;
    attach(play, legion_of(action), "GV-22");
    plan_consequences(play, verb, true);
  } else if (verb == Verb::reorganise) {
    state.reorganised = true;
    state.party = near_agricola(state);
    play.say([&] {
      return note(Side::first, fmt::format("Agricola reorganises {}.", the(state.party)), "GV-23");
    });
    plan_consequences(play, verb, true);
    play.agenda.next({{Step::reorganise}});
  } else if (verb == Verb::pass) {
    play.say([] { return note(Side::first, "You end the year's campaign.", "GV-24"); });
    play.say_change(Meter::Kind::actions, -std::exchange(state.actions, 0), "GV-24");
    play.agenda.done();
    play.agenda.next({{Step::reaction}, {Step::winter}});
  } else {
    act_alone(play, verb, legion_of(action), space_of(action));
  }
}

void set_out(Play& play) {
  State& state = play.state;
  const Task task = play.agenda.done();
  const bool battle = joining(task) == Verb::battle;
  pay(play, battle ? state.party.size() : 1);
  for (const Legion legion : state.party) move(play, legion, task.box, battle ? "GV-20" : "GV-16");
  if (battle) {
    begin_battle(play, line::Cause::battle, task.box);
  } else {
    plan_consequences(play, Verb::march, std::exchange(state.party, {}).has(state.agricola));
  }
}

void attach(Play& play, Legion legion, RuleId rule) {
  State& state = play.state;
  const Space from = state.agricola_at();
  state.agricola = legion;
  play.say([&] {
    Event event = play.about(legion, fmt::format("Agricola joins {}.", the(legion)), rule);
    if (from == state.agricola_at()) return event;
    event.kind = Event::Kind::move;
    event.piece = agricola_piece;
    event.amount = 1;
    event.path = route(state, from, state.agricola_at());
    event.token = Token::Kind::general;
    return event;
  });
}

void roll_to_suppress(Play& play, int die) {
  State& state = play.state;
  const Space box = play.agenda.top().box;
  const auto legion = static_cast<Legion>(play.agenda.top().number);
  const bool broken = play.roll(
      die, Side::first, box,
      [&](Reasons* why) { return suppression(state, legion, state.stacks[box].top(), why); },
      [&](bool passed) {
        return fmt::format("{} {} a unit of {}.", the(legion),
                           passed ? "suppresses" : "fails to suppress", the(box));
      });
  if (broken) {
    state.pool.add(state.stacks[box].pop());
    play.say([&] { return Play::tokens(Token::Kind::tribe, box, -1, "", "GV-17"); });
  }
  if (!broken || state.units_in(box) == 0) play.agenda.done();
}

void roll_to_negotiate(Play& play, int die) {
  State& state = play.state;
  const Task task = play.agenda.done();
  const bool won = play.roll(
      die, Side::first, task.box,
      [&](Reasons* why) { return negotiation(state, task.box, task.number, why); },
      [&](bool passed) {
        return passed ? fmt::format("Agricola wins over a unit of {}.", the(task.box))
                      : fmt::format("{} take the bribe and stay in arms.", the(task.box));
      });
  if (!won) return;
  state.cups[Cup::friendly].add(state.stacks[task.box].pop());
  play.say([&] { return Play::tokens(Token::Kind::tribe, task.box, -1, "", "GV-21"); });
}

}  // namespace acies::governor
