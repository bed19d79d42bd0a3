#include "core/rules/governor/state.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/game/random.hpp"
#include "core/game/stir.hpp"
#include "core/rules/line/line.hpp"

namespace acies::governor {
namespace {

std::optional<std::string> chit_flaw(const State& state) {
  Table<Chit, int, chit_count> seen{};
  for (const Chits heap : {state.defeated, state.pool, state.drawn, state.active_leaders()}) {
    for (const Chit chit : heap) ++seen[chit];
  }
  for (const Chits cup : state.cups) {
    for (const Chit chit : cup) ++seen[chit];
  }
  Chits only_units = state.pool | state.cups[Cup::friendly];
  for (const Force& force : state.legions) {
    for (const Chit chit : force.auxiliaries) ++seen[chit];
    only_units |= force.auxiliaries;
  }
  for (const Space box : boxes) {
    for (const Chit unit : std::span(state.stacks[box].units).first(state.stacks[box].size)) {
      if (leaders.has(unit) || unit_of(unit).box != box) {
        return fmt::format("{} is in the box of the {}", id_of(unit), name_of(box));
      }
      ++seen[unit];
    }
  }
  for (const Chit chit : all_chits) {
    if (seen[chit] != 1) return fmt::format("{} is in {} places", id_of(chit), seen[chit]);
  }
  if (!(only_units & leaders).empty()) return "a leader is where only tribal units may be";
  if (!(state.defeated - leaders).empty()) return "a tribal unit counts as a defeated leader";
  return std::nullopt;
}

std::optional<std::string> map_flaw(const State& state) {
  if (!((state.garrisons | state.begun | state.complete) - boxes).empty()) {
    return "a camp holds a garrison or a settlement";
  }
  for (const Region region : all_regions) {
    if ((state.begun & boxes_of(region)).size() + (state.complete & boxes_of(region)).size() > 1) {
      return fmt::format("{} has two settlements", region_names[region]);
    }
    const Space box = state.risen[region];
    if (box == Space::none) continue;
    if (region == Region::south || !boxes_of(region).has(box)) {
      return "a leader is outside his region";
    }
    if (state.units_in(box) < 2 && state.step() != Step::rally) {
      return fmt::format("the leader among the {} has fewer than 2 units", name_of(box));
    }
  }
  return std::nullopt;
}

std::optional<std::string> army_flaw(const State& state) {
  const bool mauled =
      state.step() == Step::promote || state.step() == Step::eagle || state.ending != Ending::none;
  for (const Legion legion : all_legions) {
    const Force& force = state.legions[legion];
    if (!all_spaces.has(force.at)) return fmt::format("legion {} is off the map", numerals[legion]);
    if (force.cohorts() > most_cohorts || (force.cohorts() == 0 && !mauled)) {
      return fmt::format("legion {} has {} cohorts", numerals[legion], force.cohorts());
    }
    if (force.auxiliaries.size() > most_auxiliaries) {
      return fmt::format("legion {} has too many auxiliaries", numerals[legion]);
    }
  }
  if (state.free_recruits() < 0) return "more than 7 rank 1 pieces are in use";
  if (state.free_veterans() < 0) return "more than 7 veteran pieces are in use";
  if (state.battle.fighting() != (state.step() == Step::battle)) return "a battle is out of step";
  if (!state.battle.fighting()) return std::nullopt;
  int present = 0;
  for (const Legion legion : state.party) {
    present += state.legions[legion].cohorts() + state.legions[legion].auxiliaries.size();
  }
  if (present != state.battle.terms.unit_count) return "the battle's units are not the legions'";
  return line::flaw(state.battle);
}

}  // namespace

void Force::add(Member member) {
  if (rank_of(member) > 0) {
    ++ranks[static_cast<std::size_t>(rank_of(member) - 1)];
  } else {
    auxiliaries.add(chit_of(member));
  }
}

void Force::remove(Member member) {
  if (rank_of(member) > 0) {
    --ranks[static_cast<std::size_t>(rank_of(member) - 1)];
  } else {
    auxiliaries.remove(chit_of(member));
  }
}

bool Agenda::holds(Step step) const {
  return std::ranges::find(tasks, step, &Task::step) != tasks.end();
}

Spaces State::holding(int units) const {
  std::uint32_t bits = 0;
#pragma GCC unroll 16
  for (std::size_t at = 0; at < box_count; ++at) {
    bits |= (stacks[static_cast<Space>(at)].size >= units ? 1U : 0U) << at;
  }
  return std::bit_cast<Spaces>(bits);
}

Chit State::leader_in(Region region) const {
  return risen[region] == Space::none ? Chit::none : leader_for(region);
}

Chits State::active_leaders() const {
  Chits active;
  for (const Region region : all_regions) {
    if (leader_in(region) != Chit::none) active.add(leader_for(region));
  }
  return active;
}

Spaces State::led() const {
  Spaces found;
  for (const Region region : all_regions) {
    if (risen[region] != Space::none) found |= boxes_of(region);
  }
  return found;
}

Legions State::legions_in(Spaces among) const {
  Legions found;
  for (const Legion legion : all_legions) {
    if (among.has(legions[legion].at)) found.add(legion);
  }
  return found;
}

int State::free_recruits() const {
  int used = dead_recruits + garrisons.size();
  for (const Force& force : legions) used += force.of_rank(1);
  return pieces_of_a_kind - used;
}

int State::free_veterans() const {
  int used = dead_veterans;
  for (const Force& force : legions) used += force.of_rank(2) + force.of_rank(3);
  return pieces_of_a_kind - used;
}

Spaces State::roads_from(Space space) const {
  const Spaces posts = camps | garrisons;
  return printed_roads(space) | (posts.has(space) ? adjacent(space) & posts : Spaces{});
}

Spaces State::reach(Spaces from) const {
  const Spaces posts = camps | garrisons;
  for (Spaces before; std::exchange(before, from) != from;) {
    if (!(from & paved).empty()) from |= paved;
    from |= adjacent(from & posts) & posts;
  }
  return from | adjacent(from);
}

State before_set_up(int coins) {
  State state;
  state.coins = coins;
  state.cups[Cup::friendly] = units_of(boxes_of(Region::south));
  state.cups[Cup::unfriendly] = units_of(boxes_of(Region::caledonia)) | Chits{Chit::calgacus};
  state.cups[Cup::hostile] = all_chits - state.cups[Cup::friendly] - state.cups[Cup::unfriendly];
  state.legions[Legion::second] = {{}, {3, 0, 0}, Space::isca, {}};
  state.legions[Legion::ninth] = {{}, {1, 2, 0}, Space::eboracum, {}};
  state.legions[Legion::twentieth] = {{}, {0, 2, 1}, Space::deva, {}};
  state.agenda.next({{Step::seed},
                     {.step = Step::call_up, .times = 4},
                     {Step::muster},
                     {Step::command},
                     {Step::spring}});
  return state;
}

std::uint64_t hash_of(const State& state, std::uint64_t seed) {
  seed =
      stirred(seed, state.cups, state.stacks, state.risen, state.defeated, state.pool,
              state.dead_recruits, state.dead_veterans, state.legions, state.agricola,
              state.garrisons, state.begun, state.complete, state.turn, state.coins, state.points,
              state.actions, state.bought, state.decided, state.attached, state.reorganised,
              state.delegated, state.ending, state.built, state.party, state.drawn, state.agenda);
  return line::hash_of(state.battle, seed);
}

std::optional<std::string> flaw(const State& state) {
  if (auto found = chit_flaw(state)) return found;
  if (auto found = map_flaw(state)) return found;
  if (state.points < 0 || state.actions < 0 || (state.coins < 0 && state.ending == Ending::none)) {
    return "more has been spent than was held";
  }
  return army_flaw(state);
}

}  // namespace acies::governor
