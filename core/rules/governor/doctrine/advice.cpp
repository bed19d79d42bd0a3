// A doctrine's advice at each step, and how much thought the step deserves.
#include <algorithm>
#include <bit>

#include "core/rules/governor/choices.hpp"
#include "core/rules/governor/doctrine/doctrine.hpp"
#include "core/rules/governor/doctrine/summer.hpp"

namespace acies::governor {
namespace {

/// The work of a step, with the dice and draws that follow it.
constexpr Work summer_work = 70;
constexpr Work staff_work = 16;

/// The score of a choice that is not listed. Only a step that has `done` may give it.
constexpr int unthinkable = -1'000'000;

/// What the campaign has at stake in the battle in hand.
line::Care care_of(const Appraisal& appraisal) {
  const line::Battle& battle = appraisal.state.battle;
  const Aims& aims = appraisal.aims;
  const int share = battle.terms.mons_graupius() ? aims.sacrifice : 100;
  int spare = -appraisal.state.party.size();
  for (std::size_t at = 0; at < battle.terms.unit_count; ++at) {
    if (battle.terms.units[at].rank > 0 && !battle.dead[at]) ++spare;
  }
  // Each legion needs a cohort to carry its eagle (LN-32).
  const int eagle = spare > 2 ? 0 : 40'000 >> (2 * std::max(0, spare));
  const std::array lives{0, aims.keep_recruit, aims.keep_veteran * appraisal.later,
                         aims.keep_picked * (appraisal.later + 1)};
  line::Care care;
  for (std::size_t rank = 1; rank < lives.size(); ++rank) {
    care.life[rank] = eagle + (lives[rank] * share / 100);
    care.promotion[rank] =
        appraisal.promotion(static_cast<int>(rank)) * aims.blooding / 100 * share / 100;
  }
  return care;
}

/// Scores the choices outside the Action Phase and its battles, as the gain over doing nothing.
class Staff {
 public:
  explicit Staff(const Appraisal& appraisal) : appraisal_(appraisal), state_(appraisal.state) {}

  [[nodiscard]] int score(Action action) const {
    const Task& task = state_.agenda.top();
    const Verb verb = verb_of(action);
    if (verb == Verb::done) return 0;
    switch (task.step) {
      case Step::post:
        return gaining(legion_of(action), task.member);
      case Step::command:
        return strength_of(state_, {legion_of(action)}) + appraisal_.promotion(legion_of(action));
      case Step::ambush:
        return appraisal_.promotion(legion_of(action)) -
               appraisal_.danger(terms_of(state_, line::Cause::ambush, task.box, {}),
                                 {legion_of(action)});
      case Step::promote:
        return 1 + std::max(0, appraisal_.promotion(rank_of(member_of(action))));
      case Step::eagle:
        return appraisal_.transfer(legion_of(action), member_of(action), eagleless(state_).front(),
                                   Member::none);
      case Step::reorganise:
        return picking(legion_of(action), member_of(action));
      case Step::transfer:
        return appraisal_.transfer(static_cast<Legion>(task.number), task.member, legion_of(action),
                                   member_of(action));
      case Step::levy:
        return appraisal_.later == 0 ? unthinkable : levying(action);
      case Step::dismiss:
        return -appraisal_.auxiliary(chit_of(member_of(action)));
      case Step::works:
        return building(space_of(action));
      default:
        // A coin that is kept can still buy its share of a point later.
        return appraisal_.later == 0 || state_.points < appraisal_.setup.season(state_.turn).demand
                   ? 1
                   : unthinkable;
    }
  }

 private:
  [[nodiscard]] int gaining(Legion legion, Member member) const {
    Force force = state_.legions[legion];
    const int before = appraisal_.legion(force);
    force.add(member);
    return appraisal_.legion(force) - before + (legion == state_.agricola ? 1 : 0);
  }

  /// Every transfer must be a gain, so that a reorganisation ends.
  [[nodiscard]] int picking(Legion legion, Member member) const {
    const bool beaten = state_.defeated.has(Chit::calgacus) ||
                        (state_.agenda.holds(Step::clear) &&
                         state_.legions[legion].at == state_.risen[Region::caledonia]);
    if (appraisal_.later == 0 && beaten) return unthinkable;
    ActionList transfers;
    list_transfers(state_, legion, member, transfers);
    int best = 0;
    for (const Action action : transfers) {
      if (rank_of(member) == 0 && verb_of(action) == Verb::swap) continue;
      best =
          std::max(best, appraisal_.transfer(legion, member, legion_of(action), member_of(action)));
    }
    return best > 0 ? best : unthinkable;
  }

  /// Whether the year's demand can be met as well with so many more coins and points.
  [[nodiscard]] bool affords(int coins, int points) const {
    const int price = appraisal_.setup.numbers.point_price;
    const int change = points + ((state_.coins + coins) / price) - (state_.coins / price);
    return change >= 0 || margin(appraisal_.setup, state_) + change >= 0;
  }

  [[nodiscard]] int enlisting(Member member) const {
    int best = unthinkable;
    for (const Legion legion : all_legions) {
      if (state_.legions[legion].has_room_for(member))
        best = std::max(best, gaining(legion, member));
    }
    return best;
  }

  [[nodiscard]] int levying(Action action) const {
    if (verb_of(action) == Verb::recruit) {
      return affords(0, -1) ? enlisting(cohort(1)) - 100 : unthinkable;
    }
    if (state_.coins < 1 || !affords(-1, 0)) return unthinkable;
    const bool dear = state_.coins <= appraisal_.price_of_works();
    const int coin = appraisal_.coin(100) + (dear ? appraisal_.aims.dear_coin : 0);
    if (verb_of(action) == Verb::hire) return enlisting(member_of(action)) - coin;

    // A unit is sent home only to make room for a better one.
    int weakest = -unthinkable;
    for (const Force& force : state_.legions) {
      if (force.auxiliaries.size() < most_auxiliaries) return unthinkable;
      for (const Chit unit : force.auxiliaries) {
        weakest = std::min(weakest, appraisal_.auxiliary(unit));
      }
    }
    int best = 0;
    for (const Chit unit : state_.drawn) {
      best = std::max(best, appraisal_.auxiliary(unit) - weakest - coin);
    }
    return best > 0 ? best : unthinkable;
  }

  [[nodiscard]] int building(Space box) const {
    const int price = appraisal_.setup.numbers.settlement_price;
    const bool finishes = state_.begun.has(box);
    if (!affords(-price, finishes ? 1 : 0) || (!finishes && appraisal_.later == 0)) {
      return unthinkable;
    }
    const int years = appraisal_.aims.town * appraisal_.later;
    const int gain = finishes ? 100 + (2 * years) : years;
    return gain - (price * appraisal_.coin(100)) - (adjacent(box) & boxes).size();
  }

  const Appraisal& appraisal_;
  const State& state_;
};

}  // namespace

Work advise(const Setup& setup, const State& state, const Doctrine& doctrine, Choices& choices) {
  std::array<int, sizeof(Aims) / sizeof(int)> weights{};
  std::copy_n(doctrine.weights.begin(), weights.size(), weights.begin());
  const auto aims = std::bit_cast<Aims>(weights);
  const Appraisal appraisal(setup, state, aims);
  const Step step = state.step();
  if (step == Step::battle) {
    return 1 + line::advise(state.battle, aims.drill, care_of(appraisal), choices);
  }
  choices.clear();
  if (step == Step::action || step == Step::join) {
    advise_summer(appraisal, choices);
    return summer_work;
  }
  ActionList actions;
  list_choices(setup, state, actions);
  const Staff staff(appraisal);
  for (const Action action : actions) {
    if (const int score = staff.score(action); score != unthinkable) {
      choices.push_back({action, score});
    }
  }
  return staff_work;
}

Effort effort(const Setup& setup, const State& state, Work whole) {
  // A campaign's dice drown what a search could learn of the lesser choices, a battle's included.
  const Step step = state.step();
  if (step != Step::action && step != Step::levy && step != Step::works) return {};
  // Besides the actions there are two free ones, passing, and the winter.
  const int steps = setup.numbers.most_actions + setup.numbers.extra_actions + 4;
  // The estimate sees less of the map than the doctrine does, so only a clear gain overrules it.
  return {.work = whole / steps, .turns = 2, .breadth = 4, .doubt = 3000};
}

}  // namespace acies::governor
