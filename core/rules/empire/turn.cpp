// The sequence of play (EM-8): a turn's opening and its score, and who handles each step between.
#include <utility>

#include <fmt/format.h>

#include "core/rules/empire/choices.hpp"
#include "core/rules/empire/play.hpp"
#include "core/rules/empire/wording.hpp"

namespace acies::empire {
namespace {

void collect_income(const Play& play) {
  State& state = play.state;
  state.talents = play.setup.income(state.turn);
  state.step = Step::orders;
  play.tell([&] {
    Event event = money_event(
        state.talents, fmt::format("The treasury receives {}.", counted(state.talents, "talent")),
        "EM-10");
    const int usual = century(state.turn).income;
    if (usual == state.talents) return event;
    return with_reasons(std::move(event), {{fmt::format("{} from the turn track", usual), "EM-5"},
                                           {"-1 for the first Emperor", "EM-35"}});
  });
}

void found_city(const Play& play, int column, int row) {
  State& state = play.state;
  const Province at =
      city_table[static_cast<std::size_t>(row - 1)][static_cast<std::size_t>(column - 1)];
  const bool fresh = !state.cities.has(at);
  state.cities.add(at);
  play.tell([&] {
    Event event = roll_event(romans, at, column, Die::Effect::miss,
                             fresh ? fmt::format("A city grows up in {}.", name_of(at))
                                   : fmt::format("No new city: {} has one already.", name_of(at)),
                             "EM-9");
    event.dice.push_back({face_name(row)});
    event.amount = 0;
    return with_reasons(
        std::move(event),
        {{fmt::format("column {}, row {} of the city table", column, row), "EM-6"}});
  });
  if (fresh) {
    play.tell([&] { return gain_event({owner_of(state, at), Token::Kind::city}, at, "", "EM-9"); });
  }
  state.step = Step::general_die;
  if (!play.setup.options.skilled_general) collect_income(play);
}

void seek_general(const Play& play, int face) {
  const bool found = face >= 5;
  play.state.general = found;
  play.tell([&] {
    return with_reasons(
        roll_event(romans, Province::none, face, found ? Die::Effect::gain : Die::Effect::miss,
                   found ? "A skilled general appears. He can change one die this turn."
                         : "No skilled general appears.",
                   "EM-36"),
        {{"5-6 brings a general", "EM-36"}});
  });
  collect_income(play);
}

Province rolled_route(const State& state, int face) {
  return route_of(candidates(state.stack().at, state.held), face);
}

/// A die of the step in hand that the general could have changed.
void take_effect(const Play& play, int face) {
  if (play.state.step == Step::attack) {
    strike(play, face);
  } else if (play.state.step == Step::defence) {
    defend(play, face);
  } else {
    take_route(play, rolled_route(play.state, face), face);
  }
}

/// He is not offered a die that is already Rome's best, nor one that must be rolled again (EM-36).
bool worth_a_general(const State& state, int face) {
  if (state.step == Step::attack) return !attack_wins(state, state.now.assault.target, face);
  if (state.step == Step::defence) return blow_of(state, face) != Blow::army_falls;
  return rolled_route(state, face) != Province::none;
}

void consult_general(const Play& play, int face) {
  State& state = play.state;
  const Province at = state.step == Step::attack ? state.now.assault.target : state.stack().at;
  state.now.die = static_cast<std::uint8_t>(face);
  state.now.interrupted = std::exchange(state.step, Step::general);
  play.tell([&] {
    return roll_event(romans, at, face, Die::Effect::miss,
                      fmt::format("The die shows {}, but the general may step in.", face), "EM-36");
  });
}

void answer_general(const Play& play, Action action) {
  State& state = play.state;
  const int rolled = std::exchange(state.now.die, 0);
  state.step = std::exchange(state.now.interrupted, Step::orders);
  if (verb_of(action) == Verb::keep) {
    take_effect(play, rolled);
    return;
  }
  state.general = false;
  if (verb_of(action) == Verb::route) {
    take_route(play, target_of(action), 0);
    return;
  }
  play.tell([&] {
    return note(romans, fmt::format("The general turns the {} into a {}.", rolled, action.value),
                "EM-36");
  });
  take_effect(play, action.value);
}

Event score_event(const Setup& setup, const State& state, int gained) {
  const bool cities = setup.scoring == Scoring::cities;
  Event event = note(romans,
                     fmt::format("Rome scores {}, and has {} against history's {}.",
                                 counted(gained, "point"), state.points, setup.par(state.turn)),
                     cities ? "EM-27" : "EM-32");
  event.kind = Event::Kind::score;
  event.meter = Meter::Kind::score;
  event.amount = gained;
  if (gained == 0) return event;
  const RuleId rule = event.rules[0];
  return with_reasons(std::move(event),
                      {{fmt::format("1 for each {}: {}", cities ? "city" : "province that counts",
                                    listed(setup.scorers(state), "and")),
                        rule}});
}

}  // namespace

void announce_turn(const Play& play) {
  play.tell([&] {
    const int turn = play.state.turn;
    Event event = note(romans, fmt::format("Turn {}: {}.", turn, century(turn).dates), "EM-8");
    event.kind = Event::Kind::turn;
    event.amount = turn;
    return event;
  });
}

void score_turn(const Play& play) {
  State& state = play.state;
  if (const int lost = std::exchange(state.talents, 0); lost > 0) {
    play.tell([&] {
      return money_event(
          -lost, fmt::format("{} went unspent, and nothing is saved.", counted(lost, "talent")),
          "EM-10");
    });
  }
  const int gained = play.setup.scorers(state).size();
  state.points += gained;
  play.tell([&] { return score_event(play.setup, state, gained); });
  state.general = false;
  state.now = {};
  if (!state.friendly.empty() && state.turn < play.setup.last_turn) {
    ++state.turn;
    state.step = Step::dawn;
    return;
  }
  state.step = Step::over;
  play.tell([&] {
    Result result = verdict(play.setup, state);
    return Event{.kind = Event::Kind::end,
                 .side = result.winner,
                 .text = std::move(result.text),
                 .rules = {"EM-28", "EM-29"}};
  });
}

void run(const Play& play) {
  while (play.state.step == Step::march) march(play);
  if (play.state.step != Step::dawn) return;
  announce_turn(play);
  play.state.step = Step::city_column;
}

void act(const Play& play, Action action) {
  State& state = play.state;
  state.now.decided = true;
  if (const int price = price_of(action); price > 0) {
    state.talents -= price;
    play.tell([&] { return money_event(-price, "", rule_of(verb_of(action))); });
  }
  if (state.step == Step::orders) {
    give_order(play, action);
  } else if (state.step == Step::general) {
    answer_general(play, action);
  } else if (state.step == Step::flight) {
    flee(play, target_of(action));
  } else if (verb_of(action) == Verb::tribute) {
    state.now.tribute_paid = true;
    state.step = Step::tribute_die;
  } else {
    press_attack(play);
  }
}

Chance chance_of(const State& state) {
  Province subject = Province::none;
  if (state.step == Step::attack) subject = state.now.assault.target;
  if (state.step == Step::route || state.step == Step::defence) subject = state.stack().at;
  static constexpr auto faces = [] {
    std::array<Outcome, die_faces> all;
    for (std::uint8_t face = 1; face <= die_faces; ++face)
      all[face - 1U] = {face, 1, face_name(face)};
    return all;
  }();
  Chance chance;
  chance.purpose = static_cast<std::uint8_t>(state.step);
  chance.subject = static_cast<std::uint8_t>(subject);
  for (const Outcome& face : faces) chance.outcomes.push_back(face);
  return chance;
}

void take_die(const Play& play, int face) {
  State& state = play.state;
  switch (state.step) {
    case Step::city_column:
      state.now.die = static_cast<std::uint8_t>(face);
      state.step = Step::city_row;
      break;
    case Step::city_row:
      found_city(play, std::exchange(state.now.die, 0), face);
      break;
    case Step::general_die:
      seek_general(play, face);
      break;
    case Step::first_size:
    case Step::second_size:
    case Step::homeland:
      muster(play, face);
      break;
    case Step::tribute_die:
      pay_off(play, face);
      break;
    default:
      if (state.general && worth_a_general(state, face)) {
        consult_general(play, face);
      } else {
        take_effect(play, face);
      }
  }
}

}  // namespace acies::empire
