// Hands each step to its procedure, and runs on to the next chance step or real choice.
#include <algorithm>
#include <cassert>
#include <span>

#include "core/rules/governor/play.hpp"
#include "core/rules/line/line.hpp"

namespace acies::governor {
namespace {

bool advance_battle(Play& play) {
  if (play.state.battle.over()) {
    end_battle(play);
  } else if (play.state.delegated && line::to_act(play.state.battle) == Side::first) {
    fight_on(play);
  } else {
    return false;
  }
  return true;
}

/// Whether a step that draws has anything to look for in a cup. That never depends on a secret.
bool looks_in_cups(const State& state) {
  const Task& task = state.agenda.top();
  if (task.step == Step::shift) {
    return !state.cups[passage_of(static_cast<Shift>(task.number)).from].empty();
  }
  return !drawable(state).empty();
}

bool advance_draw(Play& play) {
  const Task task = play.agenda.top();
  const bool rallying = task.step == Step::rally && play.state.units_in(task.box) < 2;
  if ((rallying || task.step != Step::rally) && looks_in_cups(play.state)) return false;
  if (rallying) {
    rally_in_sight(play);
  } else {
    play.agenda.done();
  }
  return true;
}

bool advance_choice(Play& play) {
  if (play.state.step() == Step::action) return false;
  if (play.state.step() == Step::eagle && eagleless(play.state).empty()) {
    play.agenda.done();
    return true;
  }
  const std::optional<Action> only = sole_choice(play.setup, play.state);
  if (only) act(play, *only);
  return only.has_value();
}

/// GV-11.
void muster(Play& play) {
  if (play.state.drawn.empty()) {
    play.agenda.done();
  } else {
    play.agenda.next({{Step::post, Space::none, 1, auxiliary(play.state.drawn.front())}});
  }
}

/// GV-37.
void romanise(Play& play) {
  play.agenda.done();
  play.agenda.next({shifting(Shift::towns), shifting(Shift::baths)});
}

/// Does one thing that needs neither a choice nor chance, or gives false if it cannot.
bool advance(Play& play) {
  const Step step = play.state.step();
  if (step == Step::raid || step == Step::calm) return !find_box(play);
  if (step == Step::over || is_roll(step)) return false;
  if (is_choice(step)) return advance_choice(play);
  if (step < Step::battle) return advance_draw(play);
  if (step == Step::battle) return advance_battle(play);
  // In the order of `Step`.
  static constexpr std::array procedures{muster,       start_year,  resolve_pool, clear_box,
                                         start_winter, stir_unrest, romanise,     collect_taxes,
                                         score_year,   report};
  static_assert(procedures.size() == 1 + int(Step::report) - int(Step::muster));
  procedures[static_cast<std::size_t>(step) - static_cast<std::size_t>(Step::muster)](play);
  return true;
}

/// Ends a step that the player may go on with.
void finish(Play& play) {
  State& state = play.state;
  const Step step = play.agenda.done().step;
  if (step == Step::promote) {
    for (Force& force : state.legions) force.promotable = {};
  } else if (step == Step::reorganise) {
    state.party = {};
  } else if (step == Step::works) {
    state.built = {};
  } else if (step == Step::levy && !state.drawn.empty()) {
    state.cups[Cup::friendly] |= std::exchange(state.drawn, {});
    play.say([] {
      return note(Side::first, "Those you did not hire go back to the Friendly cup.", "GV-39");
    });
  }
}

/// A battle's dice belong to its box, and a unit's to its place in its own legion. So no roll
/// changes with who else joins, or with the battles fought elsewhere that year.
Chance battle_chance(const line::Battle& battle, Space box) {
  constexpr int first_purpose = 64;
  static_assert(16 + static_cast<int>(Step::report) < first_purpose);
  Chance chance = line::chance(battle);
  if (chance.purpose >= static_cast<std::uint8_t>(line::Purpose::attack)) {
    const Legion legion = battle.terms.units[chance.subject].legion;
    const auto ahead = std::span(battle.terms.units).first(chance.subject);
    chance.subject = static_cast<std::uint8_t>(
        (8 * static_cast<int>(legion)) + std::ranges::count(ahead, legion, &line::Unit::legion));
  }
  chance.purpose =
      static_cast<std::uint8_t>(first_purpose + (8 * static_cast<int>(box)) + chance.purpose);
  return chance;
}

Chance map_chance(const State& state) {
  const Task& task = state.agenda.top();
  Chance chance;
  chance.purpose = static_cast<std::uint8_t>(16 + static_cast<int>(task.step));
  chance.subject = static_cast<std::uint8_t>(task.box);
  if (is_roll(task.step)) {
    line::list_faces(chance);
    return chance;
  }
  chance.kind = Chance::Kind::card;
  list_chits(drawable(state), chance);
  if (chance.outcomes.empty()) {
    chance.outcomes.push_back({static_cast<std::uint8_t>(Chit::none), 1, "none"});
  }
  return chance;
}

}  // namespace

void Play::say_change(Meter::Kind meter, int amount, RuleId rule) {
  if (amount == 0) return;
  say([&] {
    return Event{.kind = meter == Meter::Kind::score ? Event::Kind::score : Event::Kind::note,
                 .side = Side::first,
                 .amount = amount,
                 .rules = {rule},
                 .meter = meter};
  });
}

Event Play::rolled(Side side, Space box, int die, int bonus, bool tells, std::string text,
                   RuleId rule) {
  Event event = note(side, capital(std::move(text)), rule);
  event.kind = Event::Kind::roll;
  event.amount = die + bonus;
  if (box != Space::none) event.path = {place_of(box)};
  event.dice = {{line::face_names[static_cast<std::size_t>(die - 1)],
                 tells ? Die::Effect::hit : Die::Effect::miss}};
  return event;
}

Event Play::tokens(Token::Kind token, Space box, int amount, std::string text, RuleId rule) {
  const bool british = token == Token::Kind::tribe || token == Token::Kind::chief;
  Event event = note(british ? Side::second : Side::first, capital(std::move(text)), rule);
  event.kind = amount > 0 ? Event::Kind::gain : Event::Kind::loss;
  event.amount = std::abs(amount);
  event.path = {place_of(box)};
  event.token = token;
  return event;
}

Event Play::about(Legion legion, std::string text, RuleId rule) const {
  Event event = note(Side::first, capital(std::move(text)), rule);
  event.piece = piece_of(legion);
  event.path = {place_of(state.legions[legion].at)};
  return event;
}

void Play::end(Ending ending, RuleId rule) {
  state.ending = ending;
  agenda = {};
  say([&] {
    Result result = verdict(setup, state);
    Event event = note(result.winner, std::move(result.text), rule);
    event.kind = Event::Kind::end;
    return event;
  });
}

std::array<int, 4> Play::heaps() const {
  return {state.cups[Cup::friendly].size(), state.cups[Cup::unfriendly].size(),
          state.cups[Cup::hostile].size(), state.pool.size()};
}

void Play::add(Event event) {
  event.on_map = true;
  const std::array<int, 4> before = std::exchange(told_, heaps());
  for (std::size_t at = 0; before != told_ && at < told_.size(); ++at) {
    event.cups.push_back(told_[at] - before[at]);
  }
  events->push_back(std::move(event));
}

void run(Play& play) {
  while (advance(play)) {
  }
}

void act(Play& play, Action action) {
  State& state = play.state;
  const Step step = state.step();
  const Verb verb = verb_of(action);
  if (verb == Verb::delegate) {
    state.delegated = true;
    tell(play.events, [] { return note(Side::first, "You leave it to your officers.", "LN-11"); });
  } else if (step == Step::battle) {
    line::apply(state.battle, action, play.events);
  } else if (step == Step::action) {
    take_action(play, action);
  } else if (verb == Verb::done) {
    finish(play);
  } else if (step == Step::levy) {
    levy(play, action);
  } else if (step == Step::post) {
    post(play, legion_of(action));
  } else if (step == Step::transfer) {
    put_down(play, legion_of(action), member_of(action));
  } else if (verb == Verb::attach) {
    play.agenda.done();
    attach(play, legion_of(action), "GV-11");
  } else if (verb == Verb::join) {
    state.party.add(legion_of(action));
  } else if (verb == Verb::go) {
    set_out(play);
  } else if (verb == Verb::defend) {
    state.party = {legion_of(action)};
    begin_battle(play, line::Cause::ambush, play.agenda.done().box);
  } else if (verb == Verb::promote) {
    promote(play, legion_of(action), member_of(action));
  } else if (verb == Verb::pick) {
    pick(play, legion_of(action), member_of(action));
  } else if (verb == Verb::build) {
    build(play, space_of(action));
  } else {
    assert(verb == Verb::buy);
    buy_point(play);
  }
}

void take_chance(Play& play, std::uint8_t value) {
  const Step step = play.state.step();
  // In the order of `Step`.
  static constexpr std::array rolls{roll_to_suppress, roll_to_negotiate, roll_reaction, roll_rising,
                                    roll_deterrence,  roll_feud,         roll_raid,     roll_calm};
  static_assert(rolls.size() == 1 + int(Step::calm) - int(Step::suppress));
  if (step == Step::battle) {
    line::resolve(play.state.battle, value, play.events);
  } else if (is_roll(step)) {
    rolls[static_cast<std::size_t>(step) - static_cast<std::size_t>(Step::suppress)](play, value);
  } else {
    draw(play, static_cast<Chit>(value));
  }
}

Chance chance_of(const State& state) {
  const Task& task = state.agenda.top();
  return task.step == Step::battle ? battle_chance(state.battle, task.box) : map_chance(state);
}

}  // namespace acies::governor
