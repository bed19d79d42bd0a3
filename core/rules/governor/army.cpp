// The legions in battle and after it (LN-30 to LN-34), and units changing hands.
#include <fmt/format.h>

#include "core/rules/governor/play.hpp"
#include "core/rules/line/line.hpp"

namespace acies::governor {
namespace {

/// Sends the dead to the Dead Pool (LN-23), and notes who may be promoted. Gives the dead cohorts.
int count_the_cost(Play& play) {
  State& state = play.state;
  std::size_t at = 0;
  int cohorts = 0;
  for_each_unit(state, state.party, [&](Legion legion, Member member) {
    const PieceId piece = line::unit_piece(at++);
    Force& force = state.legions[legion];
    if (state.battle.may_be_promoted(piece)) force.promotable.add(member);
    if (!state.battle.dead[index(piece)]) return;
    force.remove(member);
    if (rank_of(member) == 0) {
      state.pool.add(chit_of(member));
    } else {
      ++(rank_of(member) == 1 ? state.dead_recruits : state.dead_veterans);
      ++cohorts;
    }
  });
  return cohorts;
}

void transfer(Play& play, Member member, Legion from, Legion to, RuleId rule) {
  play.state.legions[from].remove(member);
  play.state.legions[to].add(member);
  play.say([&] {
    return play.about(to, fmt::format("{} go from {} to {}.", name_of(member), the(from), the(to)),
                      rule);
  });
}

}  // namespace

void begin_battle(Play& play, line::Cause cause, Space box) {
  State& state = play.state;
  const bool ambush = cause == line::Cause::ambush;
  play.agenda.next({{Step::battle, box}});
  play.say([&] {
    Event event =
        ambush
            ? note(Side::second, fmt::format("{} ambush {}!", the(box), the(state.party)), "GV-31")
            : note(Side::first, fmt::format("You give battle to {}.", the(box)), "GV-20");
    event.kind = Event::Kind::attack;
    event.text = capital(event.text);
    event.path = {place_of(box), place_of(box)};
    return event;
  });
  state.battle = line::begin(terms_of(state, cause, box, state.party), play.events);
}

void fight_on(Play& play) {
  line::Battle& battle = play.state.battle;
  Action best = line::make(line::Verb::arrange);
  if (battle.step == line::Step::deploy) {
    if (!line::refusal(battle, best)) line::apply(battle, best, play.events);
    best = line::make(line::Verb::confirm);
  } else {
    ActionList actions;
    line::legal(battle, actions);
    best = std::ranges::max(actions, {}, [&](Action each) { return line::score(battle, each); });
  }
  line::apply(battle, best, play.events);
}

void end_battle(Play& play) {
  State& state = play.state;
  const Space box = play.agenda.done().box;
  const int dead = count_the_cost(play);
  const line::Battle battle = std::exchange(state.battle, {});
  state.delegated = false;
  play.say([&] {
    Event event = note(Side::first, "", "LN-23");
    if (battle.losses() > 0) {
      event.text = fmt::format("The battle has cost you {}.", counted(battle.losses(), "unit"));
    }
    event.path = {place_of(box)};
    return event;
  });
  int cohorts = 0;
  for (const Legion legion : state.party) cohorts += state.legions[legion].cohorts();
  if (battle.step == line::Step::disaster || cohorts < state.party.size()) {
    play.end(battle.step == line::Step::disaster ? Ending::disaster : Ending::eagle_lost, "GV-43");
    return;
  }
  const int chosen = battle.terms.cause == line::Cause::battle ? 1 : 0;
  play.agenda.next({{Step::promote},
                    {Step::eagle},
                    {Step::reorganise},
                    shifting(Shift::blood, chosen * dead),
                    shifting(Shift::war, chosen * state.party.size()),
                    {Step::pool},
                    {Step::clear, box},
                    repeated(Step::reaction, chosen)});
}

void clear_box(Play& play) {
  State& state = play.state;
  const Space box = play.agenda.done().box;
  const int units = state.units_in(box);
  while (state.units_in(box) > 0) state.pool.add(state.stacks[box].pop());
  play.say([&] {
    return Play::tokens(
        Token::Kind::tribe, box, -units,
        fmt::format("{} submit, and their {} units go to the Dead Pool.", the(box), units),
        "LN-34");
  });
  if (state.risen[region_of(box)] != box) return;
  const Chit leader = leader_for(region_of(box));
  state.risen[region_of(box)] = Space::none;
  state.defeated.add(leader);
  play.say([&] {
    return Play::tokens(Token::Kind::chief, box, -1, name_of(leader) + " is beaten for good.",
                        "LN-34");
  });
}

void promote(Play& play, Legion legion, Member member) {
  Force& force = play.state.legions[legion];
  const Member promoted = cohort(rank_of(member) + 1);
  force.promotable = {};
  force.remove(member);
  force.add(promoted);
  play.say([&] {
    return play.about(
        legion, fmt::format("A cohort of {} is promoted to {}.", the(legion), name_of(promoted)),
        "LN-31");
  });
}

void pick(Play& play, Legion legion, Member member) {
  State& state = play.state;
  if (state.step() == Step::eagle) {
    transfer(play, member, legion, eagleless(state).front(), "LN-32");
  } else if (state.step() == Step::reorganise) {
    ++play.agenda.top().number;
    play.agenda.next({{Step::transfer, Space::none, static_cast<std::uint8_t>(legion), member}});
  } else {
    play.agenda.done();
    state.legions[legion].remove(member);
    state.cups[Cup::friendly].add(chit_of(member));
    play.say([&] {
      return play.about(legion, fmt::format("{} sends home its {}.", the(legion), name_of(member)),
                        "GV-39");
    });
  }
}

void put_down(Play& play, Legion legion, Member other) {
  const Task task = play.agenda.done();
  const auto from = static_cast<Legion>(task.number);
  const RuleId rule = reorganising_rule(play.state);
  transfer(play, task.member, from, legion, rule);
  if (other != Member::none) transfer(play, other, legion, from, rule);
}

void post(Play& play, Legion legion) {
  const Task task = play.agenda.done();
  if (rank_of(task.member) == 0) play.state.drawn.remove(chit_of(task.member));
  play.state.legions[legion].add(task.member);
  play.say([&] {
    return play.about(legion, fmt::format("{} join {}.", name_of(task.member), the(legion)),
                      task.number == 1 ? "GV-11" : "GV-39");
  });
}

}  // namespace acies::governor
