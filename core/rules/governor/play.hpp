// A state that is being changed, and every procedure that changes it.
#pragma once

#include <utility>

#include "core/game/chance.hpp"
#include "core/game/text.hpp"
#include "core/rules/governor/choices.hpp"
#include "core/rules/governor/wording.hpp"

namespace acies::governor {

class Play {
 public:
  Play(const Setup& rules, State& position, Events* sink)
      : setup(rules), state(position), agenda(position.agenda), events(sink) {
    if (sink != nullptr) told_ = heaps();
  }

  /// Adds an event of the map, with every change to the cups since the last one. `make_event` is
  /// never called when there is no sink.
  template <typename MakeEvent>
  void say(const MakeEvent& make_event) {
    if (events != nullptr) add(make_event());
  }
  /// Tells of a change to a meter that has been made.
  void say_change(Meter::Kind meter, int amount, RuleId rule);
  /// Rolls `die` for the test that `make_test` builds, and tells of it.
  template <typename MakeTest, typename MakeText>
  bool roll(int die, Side side, Space box, const MakeTest& make_test, const MakeText& make_text) {
    Reasons why;
    const Test test = make_test(events != nullptr ? &why : nullptr);
    const bool passed = test.passes(die);
    say([&] {
      return with_reasons(
          rolled(side, box, die, test.bonus, passed, make_text(passed), why.front().rule), why);
    });
    return passed;
  }
  static Event rolled(Side side, Space box, int die, int bonus, bool tells, std::string text,
                      RuleId rule);
  /// `amount` of `token` come to `box`, or leave it if that is negative.
  static Event tokens(Token::Kind token, Space box, int amount, std::string text, RuleId rule);
  /// Words about a legion.
  [[nodiscard]] Event about(Legion legion, std::string text, RuleId rule) const;

  void end(Ending ending, RuleId rule);

  const Setup& setup;
  State& state;
  Agenda& agenda;
  Events* events;

 private:
  [[nodiscard]] std::array<int, 4> heaps() const;
  void add(Event event);

  std::array<int, 4> told_{};
};

constexpr Task shifting(Shift shift, int times = 1) {
  return {.step = Step::shift,
          .number = static_cast<std::uint8_t>(shift),
          .times = static_cast<std::uint8_t>(times)};
}
constexpr Task repeated(Step step, int times) {
  return {.step = step, .times = static_cast<std::uint8_t>(times)};
}

// steps.cpp

/// Runs on to the next chance step or real choice.
void run(Play& play);
void act(Play& play, Action action);
void take_chance(Play& play, std::uint8_t value);
Chance chance_of(const State& state);

// actions.cpp

void start_year(Play& play);
void take_action(Play& play, Action action);
void set_out(Play& play);
void attach(Play& play, Legion legion, RuleId rule);
void roll_to_suppress(Play& play, int die);
void roll_to_negotiate(Play& play, int die);

// tribes.cpp

/// The chits of which one comes up at a step that draws.
Chits drawable(const State& state);
void draw(Play& play, Chit chit);
/// Takes the next unit of a rally from outside the cups.
void rally_in_sight(Play& play);
void resolve_pool(Play& play);
void roll_reaction(Play& play, int die);
void roll_rising(Play& play, int die);
void roll_deterrence(Play& play, int die);
void roll_feud(Play& play, int die);

// army.cpp

void begin_battle(Play& play, line::Cause cause, Space box);
/// Makes the battle's next choice for the player.
void fight_on(Play& play);
void end_battle(Play& play);
void clear_box(Play& play);
void promote(Play& play, Legion legion, Member member);
void pick(Play& play, Legion legion, Member member);
/// `other` comes back in exchange, unless it is `Member::none`.
void put_down(Play& play, Legion legion, Member other);
void post(Play& play, Legion legion);

// housekeeping.cpp

void start_winter(Play& play);
/// Moves a raid or a de-escalation on to its next box. False if none is left, and the task is done.
bool find_box(Play& play);
void roll_raid(Play& play, int die);
void roll_calm(Play& play, int die);
void stir_unrest(Play& play);
void collect_taxes(Play& play);
void levy(Play& play, Action action);
void build(Play& play, Space box);
void score_year(Play& play);
void buy_point(Play& play);
void report(Play& play);

}  // namespace acies::governor
