// The cups, and how the tribes react (GV-10, GV-25 to GV-32).
#include <cassert>

#include <fmt/format.h>

#include "core/rules/governor/play.hpp"

namespace acies::governor {
namespace {

/// GV-11: five units of named tribes, then four from the North.
constexpr std::array<Space, 5> first_rebels{Space::demetae, Space::ordovices, Space::ordovices,
                                            Space::silures, Space::deceangli};
constexpr std::size_t seeds = first_rebels.size() + 4;

void take_from_cups(State& state, Chit chit) {
  for (Chits& cup : state.cups) cup.remove(chit);
}

/// `what` follows the unit's name in the log.
void place_unit(Play& play, Chit unit, std::string_view what, RuleId rule) {
  const Space box = unit_of(unit).box;
  play.state.stacks[box].push(unit);
  play.say([&] {
    return Play::tokens(
        Token::Kind::tribe, box, 1,
        fmt::format("{} {} (Resistance {}).", name_of(unit), what, unit_of(unit).resistance), rule);
  });
}

/// GV-28.
void place_leader(Play& play, Chit leader, Space box, RuleId rule) {
  play.state.risen[region_of(box)] = box;
  play.agenda.next({{Step::rally, box}});
  play.say([&] {
    return Play::tokens(Token::Kind::chief, box, 1,
                        fmt::format("{} takes the field {}.", name_of(leader), among(box)), rule);
  });
}

/// GV-29, once the unit is not deterred.
void rise(Play& play, Chit unit) {
  const State& state = play.state;
  const Space box = unit_of(unit).box;
  place_unit(play, unit, "rises", "GV-29");
  if (!state.legions_in({box}).empty()) {
    if (state.units_in(box) >= 2 && state.risen[Region::caledonia] != box) {
      play.agenda.next({{Step::ambush, box}});
    }
  } else if (rival_of(state, box) != Space::none) {
    play.agenda.next({{Step::feud, box}});
  }
}

/// GV-27.
void draw_hostile(Play& play, Chit chit) {
  State& state = play.state;
  const bool leader = leaders.has(chit);
  const Space box = leader ? Space::none : unit_of(chit).box;
  if (!leader && !(state.garrisons & state.quiet()).has(box)) {
    rise(play, chit);
    return;
  }
  state.drawn.add(chit);
  play.agenda.next({{leader ? Step::rise : Step::deterrence, box}});
  play.say([&] {
    return note(Side::second, fmt::format("Out of the Hostile cup comes {}.", name_of(chit)),
                "GV-27");
  });
}

/// GV-10. Nothing that is told depends on which chit it is.
void shift(Play& play, Shift cause, Chit chit) {
  const Passage& passage = passage_of(cause);
  if (chit != Chit::none) play.state.cups[passage.to].add(chit);
  play.say([&] {
    Event event = note(passage.from < passage.to ? Side::second : Side::first,
                       fmt::format("{}: {}.", passage.cause, shift_text(cause)), passage.rule);
    if (chit == Chit::none) {
      event.text = fmt::format("Only leaders are left in the {} cup, and they will not move.",
                               cup_names[passage.from]);
    }
    event.rules.emplace_back("GV-10");
    return event;
  });
}

}  // namespace

Chits drawable(const State& state) {
  const Task& task = state.agenda.top();
  const Chits hostile = state.cups[Cup::hostile];
  if (task.step == Step::seed) {
    return hostile & units_of(task.number < first_rebels.size() ? Spaces{first_rebels[task.number]}
                                                                : boxes_of(Region::north));
  }
  if (task.step == Step::call_up) return state.cups[Cup::friendly];
  if (task.step == Step::hostile) return hostile;
  if (task.step == Step::shift) {
    const Passage& passage = passage_of(static_cast<Shift>(task.number));
    return state.cups[passage.from] & (passage.to == Cup::hostile ? all_chits : tribal_units);
  }
  const Chits wanted = task.step == Step::rally ? units_of({task.box}) : Chits{Chit::calgacus};
  for (const Cup cup : {Cup::hostile, Cup::unfriendly, Cup::friendly}) {
    if (const Chits found = state.cups[cup] & wanted; !found.empty()) return {found.front()};
  }
  return {};
}

void draw(Play& play, Chit chit) {
  State& state = play.state;
  if (chit != Chit::none) take_from_cups(state, chit);
  if (state.step() == Step::rally) {
    place_unit(play, chit, "rallies to him", "GV-28");
    return;
  }
  if (state.step() == Step::seed) {
    place_unit(play, chit, "is in arms", "GV-11");
    if (++play.agenda.top().number == seeds) play.agenda.done();
    return;
  }
  const Task task = play.agenda.done();
  if (task.step == Step::shift) {
    shift(play, static_cast<Shift>(task.number), chit);
  } else if (task.step == Step::hostile) {
    draw_hostile(play, chit);
  } else if (task.step == Step::calgacus) {
    place_leader(play, chit, Space::caledonii, "GV-13");
  } else {
    state.drawn.add(chit);
    play.say([&] {
      return note(Side::first, name_of(auxiliary(chit)) + " offer to serve.",
                  state.decided ? "GV-39" : "GV-11");
    });
  }
}

void rally_in_sight(Play& play) {
  State& state = play.state;
  const Chits tribe = units_of({play.agenda.top().box});
  if (const Chits fallen = state.pool & tribe; !fallen.empty()) {
    state.pool.remove(fallen.front());
    place_unit(play, fallen.front(), "rallies to him", "GV-28");
    return;
  }
  for (Force& force : state.legions) {
    if (const Chits serving = force.auxiliaries & tribe; !serving.empty()) {
      force.auxiliaries.remove(serving.front());
      place_unit(play, serving.front(), "deserts your army for him", "GV-28");
      return;
    }
  }
  assert(false && "every tribe has two units");
}

void resolve_pool(Play& play) {
  State& state = play.state;
  play.agenda.done();
  if (state.pool.size() < 3) return;
  Chit highest = state.pool.front();
  Chit lowest = highest;
  for (const Chit unit : state.pool) {
    if (unit_of(unit).resistance > unit_of(highest).resistance) highest = unit;
    if (unit_of(unit).resistance <= unit_of(lowest).resistance) lowest = unit;
  }
  const Chits others = std::exchange(state.pool, {}) - Chits{highest, lowest};
  state.cups[Cup::hostile].add(highest);
  state.cups[Cup::friendly].add(lowest);
  state.cups[Cup::unfriendly] |= others;
  play.say([&] {
    return with_reasons(
        note(Side::second,
             fmt::format("The Dead Pool empties: 1 to Hostile, {} to Unfriendly, 1 to Friendly.",
                         others.size()),
             "GV-25"),
        {{fmt::format("The strongest, {}, turns hostile", name_of(highest)), "GV-25"},
         {fmt::format("The weakest, {}, turns friendly", name_of(lowest)), "GV-25"}});
  });
}

void roll_reaction(Play& play, int die) {
  const Numbers& numbers = play.setup.numbers;
  const int hostile = play.state.cups[Cup::hostile].size();
  const int draws = hostile_draws(numbers, die + hostile);
  play.agenda.done();
  play.agenda.next({repeated(Step::hostile, draws)});
  play.say([&] {
    return with_reasons(
        Play::rolled(Side::second, Space::none, die, hostile, draws > 0,
                     draws == 0 ? "The tribes lie low."
                                : fmt::format("The tribes react: {} from the Hostile cup.",
                                              counted(draws, "draw")),
                     "GV-26"),
        {{fmt::format("+{} for the chits in the Hostile cup", hostile), "GV-26"},
         {fmt::format("One draw from a total of {}, and two from {}", numbers.one_draw,
                      numbers.two_draws),
          "GV-26"}});
  });
}

void roll_rising(Play& play, int die) {
  State& state = play.state;
  play.agenda.done();
  const Chit leader = std::exchange(state.drawn, {}).front();
  const Space first = leader_of(leader).rises[static_cast<std::size_t>(die - 1)];
  const Space box = state.units_in(first) > 0 ? first : fullest(state, boxes_of(region_of(first)));
  if (box == Space::none) state.cups[Cup::hostile].add(leader);
  play.say([&] {
    return Play::rolled(
        Side::second, first, die, 0, box != Space::none,
        fmt::format("{} calls on {}{}.", name_of(leader), the(first),
                    box == first         ? ""
                    : box == Space::none ? ", finds the whole region quiet, and bides his time"
                                         : ", finds them quiet, and goes elsewhere"),
        "GV-28");
  });
  if (box != Space::none) place_leader(play, leader, box, "GV-28");
}

void roll_deterrence(Play& play, int die) {
  State& state = play.state;
  const Space box = play.agenda.done().box;
  const Chit unit = std::exchange(state.drawn, {}).front();
  if (deterrence(unit).passes(die)) state.cups[Cup::unfriendly].add(unit);
  const bool deterred = play.roll(
      die, Side::first, box, [&](Reasons* why) { return deterrence(unit, why); },
      [](bool passed) {
        return passed ? "The fort overawes them, and they go to the Unfriendly cup."
                      : "The fort fails to overawe them.";
      });
  if (!deterred) rise(play, unit);
}

void roll_feud(Play& play, int die) {
  State& state = play.state;
  const Space box = play.agenda.done().box;
  const Space rival = rival_of(state, box);
  const Space loser = die <= 2 ? box : die <= 4 ? rival : Space::none;
  play.say([&] {
    return with_reasons(Play::rolled(Side::second, box, die, 0, loser != Space::none,
                                     fmt::format("{} feud with {}, and {}.", the(box), the(rival),
                                                 loser == Space::none ? "nothing comes of it"
                                                 : loser == box       ? "lose"
                                                                      : "win"),
                                     "GV-32"),
                        {{"They lose a unit on 1 or 2, and their rivals on 3 or 4", "GV-32"}});
  });
  if (loser == Space::none) return;
  state.pool.add(state.stacks[loser].pop());
  play.say([&] { return Play::tokens(Token::Kind::tribe, loser, -1, "", "GV-32"); });
}

}  // namespace acies::governor
