#include "core/rules/governor/tactics/tactics.hpp"

#include <limits>

#include "core/rules/governor/peril.hpp"
#include "core/rules/governor/play.hpp"
#include "core/rules/governor/tactics/weights.hpp"

namespace acies::governor {
namespace {

constexpr int worst = std::numeric_limits<int>::min();
constexpr int faces = line::die_faces;

/// The moves that a legion needs before it has `box` in its reach.
int moves_to(const State& state, Space from, Space box) {
  Spaces seen = state.reach(from);
  int moves = 0;
  for (; !seen.has(box); ++moves) seen = state.reach(seen);
  return moves;
}

class Judge {
 public:
  Judge(const Setup& setup, const State& state)
      : setup_(setup), left_(setup.turns() - state.turn + 1) {
    for (int die = 1; die <= faces; ++die) {
      stir_ += hostile_draws(setup.numbers, die + state.cups[Cup::hostile].size());
    }
    stir_ = weight::effort + (stir_ * weight::draw / faces);
  }

  [[nodiscard]] int worth(const State& state) const {
    const int missing = std::max(0, -margin(setup_, state));
    return (100 * state.points) + treasury(state.coins) - (weight::shortfall * missing) +
           province(state) + army(state) + last_campaign(state);
  }

  /// Of an action in the Action Phase.
  [[nodiscard]] int acting(const State& state, Action action) const {
    const Verb verb = verb_of(action);
    if (verb == Verb::pass) return worth(state);
    if (verb == Verb::reorganise) return worst;
    if (verb == Verb::march || verb == Verb::battle) {
      return best_party(state, verb, space_of(action), {legion_of(action)});
    }
    State after = state;
    if (verb == Verb::attach) {
      after.agricola = legion_of(action);
      return worth(after) - stir_;
    }
    const Space box = space_of(action);
    deduct(after, price_of(state, 1, action.value));
    if (verb == Verb::negotiate) {
      return removing(after, box, negotiation(state, box, action.value).faces(), 0) - stir_;
    }
    const Legion legion = legion_of(action);
    after.legions[legion].at = box;
    int mood = -stir_;
    for (const Shift shift : shifts_of(verb, legion == state.agricola))
      mood += shifted(state, shift);
    if (verb == Verb::suppress) {
      const Stack& stack = state.stacks[box];
      const int second = stack.size == 2 ? suppression(state, legion, stack.units[0]).faces() : 0;
      return mood + removing(after, box, suppression(state, legion, stack.top()).faces(), second);
    }
    if (verb == Verb::garrison) {
      after.legions[legion].remove(cohort(1));
      after.garrisons.add(box);
    }
    return mood + worth(after);
  }

  /// Of a march or a battle by `party` and whoever had best join it.
  [[nodiscard]] int best_party(const State& state, Verb verb, Space box, Legions party) const {
    int best = going(state, verb, box, party);
    for (const Legion legion : could_join(setup_, state, verb, box, party)) {
      best = std::max(best, best_party(state, verb, box, party | Legions{legion}));
    }
    return best;
  }

  [[nodiscard]] int going(const State& state, Verb verb, Space box, Legions party) const {
    State after = state;
    deduct(after, price_of(state, verb == Verb::battle ? party.size() : 1));
    for (const Legion legion : party) after.legions[legion].at = box;
    if (verb == Verb::march) return worth(after) - stir_;
    const line::Terms terms = terms_of(state, line::Cause::battle, box, party);
    if (terms.mons_graupius() && party != all_legions && can_gather(state, box)) return worst;
    const int peril = danger(terms);
    after.stacks[box] = {};
    if (state.risen[region_of(box)] == box) {
      after.risen[region_of(box)] = Space::none;
      after.defeated.add(leader_for(region_of(box)));
    }
    for (const Legion legion : party) {
      Force& force = after.legions[legion];
      const int rank = force.of_rank(2) > 0 ? 2 : after.free_veterans() > 0 ? 1 : 0;
      if (rank == 0 || force.of_rank(rank) == 0) continue;
      force.remove(cohort(rank));
      force.add(cohort(rank + 1));
    }
    return worth(after) - peril - stir_ - (weight::action * (party.size() - 1));
  }

  /// What a battle is likely to cost, in dead and in the risk of losing the game.
  [[nodiscard]] int danger(const line::Terms& terms) const {
    const Peril peril = peril_of(terms);
    return (peril.dead * (weight::death + (weight::death_each_year * left_)) / 100) +
           (peril.defeat * weight::disaster / 100);
  }

  /// Of a choice that involves no chance, with the best of those that must follow it.
  [[nodiscard]] int choosing(State state, Action action) const {
    Play play(setup_, state, nullptr);
    act(play, action);
    const Step step = state.step();
    if (step != Step::post && step != Step::transfer && step != Step::dismiss) return worth(state);
    ActionList actions;
    list_choices(setup_, state, actions);
    int best = worst;
    for (const Action next : actions) best = std::max(best, choosing(state, next));
    return best;
  }

 private:
  /// Every coin is a share of a point, and the first few can buy towns and actions as well.
  [[nodiscard]] int treasury(int coins) const {
    return (100 * coins / setup_.numbers.point_price) +
           (weight::thrift * (left_ - 1) * std::min(coins, weight::purse));
  }

  /// Whether the whole army could still be brought to `lair` this year, and fight there.
  [[nodiscard]] bool can_gather(const State& state, Space lair) const {
    int needed = all_legions.size();
    for (const Force& force : state.legions) needed += moves_to(state, force.at, lair);
    return needed <=
           state.actions + std::min(state.coins, setup_.numbers.extra_actions - state.bought);
  }

  /// The worth on average, if the top unit of `box` goes on so many faces, and then the next.
  [[nodiscard]] int removing(State state, Space box, int first, int second) const {
    auto sum = std::int64_t{worth(state)} * (faces - first) * faces;
    state.stacks[box].pop();
    sum += std::int64_t{worth(state)} * first * (faces - second);
    if (second > 0) {
      state.stacks[box].pop();
      sum += std::int64_t{worth(state)} * first * second;
    }
    return static_cast<int>(sum / faces / faces);
  }

  [[nodiscard]] int shifted(const State& state, Shift shift) const {
    const Passage& passage = passage_of(shift);
    if (state.cups[passage.from].empty()) return 0;
    const int calmer = passage.from == Cup::hostile ? 1 : passage.to == Cup::hostile ? -1 : 0;
    return calmer * weight::hostile * left_;
  }

  [[nodiscard]] int province(const State& state) const {
    const int later = left_ - 1;
    const Numbers& numbers = setup_.numbers;
    const int extra = std::min(state.garrisons.size(), numbers.most_actions - numbers.actions);
    int value = (state.complete.size() * ((weight::town * later) + 100)) +
                (state.begun.size() * weight::works * std::max(0, later - 1)) +
                (state.begun.size() * std::min(later, 1) * treasury(1)) +
                (extra * weight::extra_action * later) +
                (left_ * 100 * (state.defeated.size() + (2 * state.defeated.has(Chit::calgacus)))) -
                (left_ * weight::leader * state.active_leaders().size());
    for (const Region region : all_regions) {
      int rebels = 0;
      for (const Space box : boxes_of(region)) rebels += state.units_in(box);
      if (region == Region::caledonia) value += rebels * weight::rebel * weight::far_north / 100;
      const bool south = region == Region::south;
      const bool held = !(boxes_of(region) & state.garrisons).empty();
      const int prize = weight::calm_region * (south ? 2 : held ? 4 : 1) / 2;
      value +=
          (prize / (1 + rebels)) - (rebels * (weight::rebel + (south * weight::southern_rebel)));
      if (held && !south) value += weight::foothold * later;
    }
    for (const Space box : raided(state)) {
      const int stake = state.garrisons.has(box) ? weight::raid_on_fort : weight::raid_on_town;
      value -= stake * raid(state, box).faces() / faces;
    }
    return value;
  }

  [[nodiscard]] int army(const State& state) const {
    const int later = left_ - 1;
    const bool needed = later > 0 || !state.defeated.has(Chit::calgacus);
    int value = 0;
    for (const Legion legion : all_legions) {
      const Force& force = state.legions[legion];
      value += (force.of_rank(2) * weight::veteran * later) +
               (force.of_rank(3) * ((weight::picked * later) + 100));
      if (!needed) continue;
      int strength = weight::cohort * force.cohorts();
      for (const Chit unit : force.auxiliaries) {
        const line::Values values = unit_of(unit).auxiliary;
        strength += (left_ <= 3 ? weight::late_auxiliary : weight::auxiliary) *
                    (values.attack + values.defence - 3);
      }
      // The curve spreads units among the legions, and Agricola belongs with the best cohorts.
      value += strength - (strength * strength / 20'000) +
               (force.of_rank(1) > 0 ? weight::recruit : 0) -
               (weight::thin_legion / std::max(1, force.cohorts() * force.cohorts())) -
               (state.units_in(force.at) > 0 ? weight::exposure : 0) +
               (legion == state.agricola ? force.best_rank() : 0) +
               (weight::reach * state.reach(force.at).size());
    }
    return value;
  }

  [[nodiscard]] int last_campaign(const State& state) const {
    const Space lair = state.risen[Region::caledonia];
    if (left_ > 3 || lair == Space::none) return 0;
    int moves = 0;
    for (const Force& force : state.legions) moves += moves_to(state, force.at, lair);
    if (left_ == 3) return -weight::approach * moves;
    if (left_ == 2) return -weight::calgacus - (weight::distance * moves);
    return -weight::last_chance - (weight::last_distance * moves);
  }

  const Setup& setup_;
  int left_;      ///< Scorings, this year's included.
  int stir_ = 0;  ///< What one more action costs in the tribes' reaction.
};

}  // namespace

int merit(const Setup& setup, const State& state, Action action) {
  const Judge judge(setup, state);
  const Task& task = state.agenda.top();
  const Verb verb = verb_of(action);
  if (task.step == Step::action) return judge.acting(state, action);
  if (verb == Verb::go) return judge.going(state, joining(task), task.box, state.party);
  if (verb == Verb::join) {
    return judge.best_party(state, joining(task), task.box,
                            state.party | Legions{legion_of(action)});
  }
  if (verb == Verb::defend) {
    return -judge.danger(terms_of(state, line::Cause::ambush, task.box, {legion_of(action)}));
  }
  if (verb == Verb::buy) {
    // A coin that is kept can still buy its share of a point later.
    const bool now = state.turn == setup.turns() || state.points < setup.season(state.turn).demand;
    return judge.worth(state) + (now ? 1 : -1);
  }
  // A promotion costs nothing, and any other change must be a gain.
  if (verb == Verb::done) return task.step == Step::promote ? worst : judge.worth(state);
  return judge.choosing(state, action) - 1;
}

}  // namespace acies::governor
