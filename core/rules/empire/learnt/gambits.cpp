#include "core/rules/empire/learnt/gambits.hpp"

#include "core/rules/empire/choices.hpp"
#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/doctrine/waves.hpp"
#include "core/rules/empire/play.hpp"

namespace acies::empire::learnt {
namespace {

void roll_out(const Setup& setup, const Sequel& before, Sequels& sequels) {
  if (before.state.step != Step::attack) {
    sequels.push_back(before);
    return;
  }
  const int wins = attack_needs(before.state, before.state.now.assault.target);
  for (const int face : {1, die_faces}) {
    Sequel after{before.state, before.ways * (face == 1 ? wins : die_faces - wins) / die_faces};
    take_die({setup, after.state, nullptr}, face);
    roll_out(setup, after, sequels);
  }
}

void list_gambits(const Setup& setup, const State& state, Choices& gambits) {
  const auto list_attacks = [&](Provinces targets, Provinces bases) {
    for (const Province at : targets) {
      gambits.push_back({make(Verb::attack, at, Front(at, bases).provinces.front(), 1)});
    }
  };
  // A talent can become a legion anywhere, so it is spent only where no legion can reach.
  Provinces unreached = state.targets_of(state.friendly);
  const Provinces manned = state.manned();
  for (const Region& region : Realm(state, manned)) {
    list_attacks(region.targets, region.provinces & manned);
    unreached = unreached - region.targets;
  }
  if (state.talents >= legion_price) list_attacks(unreached, state.friendly);
  const auto list_legal = [&](Verb verb, Provinces provinces) {
    for (const Province at : provinces) {
      if (!bar_to(setup, state, make(verb, at))) gambits.push_back({make(verb, at)});
    }
  };
  list_legal(Verb::build, state.friendly - state.cities);
  list_legal(Verb::capital, seats);
}

}  // namespace

void weigh_gambits(Reader& reader, const State& state, Choices& gambits) {
  gambits.clear();
  list_gambits(reader.setup, state, gambits);
  for (Choice& gambit : gambits) {
    gambit.score = mean_after(reader.setup, state, gambit.action,
                              [&](const State& after) { return reader.prospects(after).best; });
  }
}

ShortList<Action, 2> opening_of(const State& state, Action gambit) {
  ShortList<Action, 2> orders;
  if (verb_of(gambit) == Verb::attack && state.legions[source_of(gambit)] == 0) {
    orders.push_back(make(Verb::raise, source_of(gambit)));
  }
  orders.push_back(gambit);
  return orders;
}

Sequels sequels_of(const Setup& setup, const State& state, Action gambit) {
  Sequel begun{state, all_ways};
  for (const Action order : opening_of(state, gambit)) act({setup, begun.state, nullptr}, order);
  Sequels sequels;
  roll_out(setup, begun, sequels);
  return sequels;
}

}  // namespace acies::empire::learnt
