// The end of a year (GV-33 to GV-44).
#include <fmt/format.h>

#include "core/rules/governor/play.hpp"

namespace acies::governor {
namespace {

/// Gives the box of the raid or de-escalation in hand, and leaves the task at the next one.
Space leave_box(Play& play) {
  Space& box = play.agenda.top().box;
  return std::exchange(box, static_cast<Space>(static_cast<int>(box) + 1));
}

/// GV-34.
void sack(Play& play, Space box) {
  State& state = play.state;
  const auto say = [&](Token::Kind token, int amount, std::string_view text) {
    play.say([&] { return Play::tokens(token, box, amount, std::string(text), "GV-34"); });
  };
  if (state.garrisons.has(box)) {
    state.garrisons.remove(box);
    say(Token::Kind::garrison, -1, "The fort is destroyed.");
  } else if (state.complete.has(box)) {
    state.complete.remove(box);
    state.begun.add(box);
    say(Token::Kind::city, -1, "The town is burnt, and must be finished again.");
    say(Token::Kind::works, 1, "");
  } else {
    state.begun.remove(box);
    say(Token::Kind::works, -1, "The half-built town is razed.");
  }
}

void spend(Play& play, int coins, RuleId rule) {
  play.state.coins -= coins;
  play.say_change(Meter::Kind::money, -coins, rule);
}

}  // namespace

void start_winter(Play& play) {
  play.agenda.done();
  play.say([] { return note(Side::first, "Winter comes.", "GV-33"); });
  play.agenda.next({{Step::raid, boxes.front()},
                    {Step::calm, boxes.front()},
                    {Step::unrest},
                    {Step::taxes},
                    repeated(Step::call_up, 3),
                    {Step::levy},
                    {Step::works},
                    {Step::scoring},
                    {Step::tribute},
                    {Step::report}});
}

bool find_box(Play& play) {
  State& state = play.state;
  Task& task = play.agenda.top();
  const Spaces left = (task.step == Step::raid ? raided(state) : calming(state)) &
                      Spaces::span(task.box, Space::deva);
  if (!left.empty()) {
    task.box = left.front();
    return true;
  }
  if (play.agenda.done().step == Step::calm) state.dead_recruits = state.dead_veterans = 0;
  return false;
}

void roll_raid(Play& play, int die) {
  const Space box = leave_box(play);
  const bool sacked = play.roll(
      die, Side::second, box, [&](Reasons* why) { return raid(play.state, box, why); },
      [&](bool passed) {
        return fmt::format("A raid {} {}.", among(box), passed ? "breaks in" : "is beaten off");
      });
  if (!sacked) return;
  sack(play, box);
  play.agenda.next({shifting(Shift::raid)});
}

void roll_calm(Play& play, int die) {
  State& state = play.state;
  const Space box = leave_box(play);
  const bool calmed = play.roll(
      die, Side::first, box, [&](Reasons* why) { return calm(state, box, why); },
      [&](bool passed) {
        return fmt::format("{} {}.", the(box), passed ? "lay down their arms" : "stay in arms");
      });
  if (!calmed) return;
  state.cups[Cup::unfriendly].add(state.stacks[box].pop());
  play.say([&] { return Play::tokens(Token::Kind::tribe, box, -1, "", "GV-35"); });
}

void stir_unrest(Play& play) {
  const State& state = play.state;
  play.agenda.done();
  play.agenda.next({shifting(Shift::unrest, unrest(play.setup, state)),
                    repeated(Step::romanise, state.complete.size())});
}

void collect_taxes(Play& play) {
  State& state = play.state;
  play.agenda.done();
  Reasons why;
  const int income = taxes(play.setup.numbers, state, play.events != nullptr ? &why : nullptr);
  state.coins += income;
  play.say([&] {
    Event event = note(Side::first,
                       income < 0 ? fmt::format("Revolt costs you {}.", counted(-income, "coin"))
                                  : fmt::format("Taxes bring in {}.", counted(income, "coin")),
                       "GV-38");
    event.amount = income;
    event.meter = Meter::Kind::money;
    return with_reasons(std::move(event), why);
  });
  if (state.coins < 0) play.end(Ending::bankrupt, "GV-43");
}

void levy(Play& play, Action action) {
  if (verb_of(action) == Verb::dismiss) {
    play.agenda.next({{Step::dismiss}});
  } else if (verb_of(action) == Verb::hire) {
    spend(play, 1, "GV-39");
    play.agenda.next({{.step = Step::post, .member = member_of(action)}});
  } else {
    ++play.agenda.top().number;
    --play.state.points;
    play.say_change(Meter::Kind::score, -1, "GV-39");
    play.agenda.next({{.step = Step::post, .member = cohort(1)}});
  }
}

void build(Play& play, Space box) {
  State& state = play.state;
  const bool finishes = state.begun.has(box);
  spend(play, play.setup.numbers.settlement_price, "GV-40");
  state.built.add(region_of(box));
  (finishes ? state.complete : state.begun).add(box);
  if (finishes) {
    state.begun.remove(box);
    play.say([&] { return Play::tokens(Token::Kind::works, box, -1, "", "GV-40"); });
  }
  play.say([&] {
    return Play::tokens(
        finishes ? Token::Kind::city : Token::Kind::works, box, 1,
        fmt::format("A town is {} {}.", finishes ? "finished" : "begun", among(box)), "GV-40");
  });
}

void score_year(Play& play) {
  play.agenda.done();
  Reasons why;
  const int points = deeds(play.state, play.events != nullptr ? &why : nullptr);
  play.state.points += points;
  play.say([&] {
    return with_reasons({.kind = Event::Kind::score,
                         .side = Side::first,
                         .amount = points,
                         .text = fmt::format("The year earns you {}.", counted(points, "point")),
                         .rules = {"GV-41"},
                         .meter = Meter::Kind::score},
                        why);
  });
}

void buy_point(Play& play) {
  spend(play, play.setup.numbers.point_price, "GV-41");
  ++play.state.points;
  play.say([] { return note(Side::first, "You send silver to Rome, and gain a point.", "GV-41"); });
  play.say_change(Meter::Kind::score, 1, "GV-41");
}

void report(Play& play) {
  State& state = play.state;
  const int demand = play.setup.season(state.turn).demand;
  play.agenda.done();
  play.say([&] {
    Event event = note(Side::first,
                       fmt::format("You report {} to Rome, which demanded {}.",
                                   counted(state.points, "point"), demand),
                       "GV-42");
    event.amount = state.points;
    return event;
  });
  if (state.points < demand) {
    play.end(Ending::recalled, "GV-43");
  } else if (state.turn < play.setup.turns()) {
    ++state.turn;
    play.agenda.next({{Step::spring}});
  } else if (state.defeated.has(Chit::calgacus)) {
    play.end(Ending::victory, "GV-44");
  } else {
    play.end(Ending::unconquered, "GV-43");
  }
}

}  // namespace acies::governor
