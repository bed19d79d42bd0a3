#include "core/rules/governor/doctrine/appraisal.hpp"

#include "core/rules/governor/peril.hpp"

namespace acies::governor {
namespace {

int sum_of(line::Values values) { return values.attack + values.defence; }

}  // namespace

int Appraisal::point() const {
  const int spare = margin(setup, state);
  return 100 + (spare > 3 ? 0 : aims.urgency / (1 + std::max(0, spare)));
}

int Appraisal::price_of_works() const {
  const Spaces sites = later > 1 ? building_sites(state) : state.begun;
  int coins = 0;
  for (const Region region : all_regions) {
    if (!(sites & boxes_of(region)).empty()) coins += setup.numbers.settlement_price;
  }
  return coins;
}

int Appraisal::auxiliary(Chit unit) const {
  const bool late = later <= 2 && !state.defeated.has(Chit::calgacus);
  return (late ? aims.late_auxiliary : aims.auxiliary) * (sum_of(unit_of(unit).auxiliary) - 2) / 4;
}

int Appraisal::legion(const Force& force) const {
  const int cohorts = force.cohorts();
  int units = cohorts;
  int worth = (aims.cohort * cohorts) - (aims.thin / std::max(1, cohorts * cohorts)) +
              (force.of_rank(2) > 0 ? aims.hopeful : 0) + (force.of_rank(3) > 0 ? aims.steel : 0);
  for (const Chit unit : force.auxiliaries) {
    worth += auxiliary(unit);
    ++units;
  }
  return worth + (aims.mass * units * units);
}

int Appraisal::transfer(Legion from, Member member, Legion to, Member other) const {
  Force giver = state.legions[from];
  Force taker = state.legions[to];
  const int before = legion(giver) + legion(taker);
  giver.remove(member);
  taker.add(member);
  if (other != Member::none) {
    taker.remove(other);
    giver.add(other);
  }
  return legion(giver) + legion(taker) - before;
}

int Appraisal::promotion(int rank) const {
  if (rank == 2)
    return 100 + (aims.picked * later) + (state.defeated.has(Chit::calgacus) ? 0 : aims.seasoned);
  return rank == 1 && state.free_veterans() > 0 ? aims.veteran * later : 0;
}

int Appraisal::promotion(Legion legion) const {
  const Force& force = state.legions[legion];
  return promotion(force.of_rank(2) > 0 ? 2 : force.of_rank(1) > 0 ? 1 : 0);
}

int Appraisal::danger(line::Terms terms, Legions party) const {
  int units = 0;
  int spare_cohorts = 0;
  for (const Legion legion : party) {
    units += state.legions[legion].cohorts() + state.legions[legion].auxiliaries.size();
    spare_cohorts += state.legions[legion].cohorts() - 1;
  }
  terms.unit_count = static_cast<std::uint8_t>(units);
  const Peril peril = peril_of(terms, strength_of(state, party));
  // `peril` does not count cohorts, and a legion's last one carries its eagle (LN-32).
  const int eagle = spare_cohorts > 1 ? 0 : peril.dead / (spare_cohorts == 0 ? 8 : 60);
  return (peril.dead * (aims.death + (aims.death_year * later)) / 100) +
         ((peril.defeat + eagle) * aims.disaster);
}

int actions_to_hand(const Setup& setup, const State& state) {
  return state.actions + std::clamp(state.coins, 0, setup.numbers.extra_actions - state.bought);
}

int strength_of(const State& state, Legions party) {
  int strength = 0;
  int units = 0;
  for (const Legion legion : party) {
    const Force& force = state.legions[legion];
    for (int rank = 1; rank <= top_rank; ++rank) {
      strength += force.of_rank(rank) * sum_of(line::cohort(legion, rank).values);
    }
    units += force.cohorts();
    for (const Chit unit : force.auxiliaries) {
      strength += sum_of(unit_of(unit).auxiliary);
      ++units;
    }
  }
  // Those for whom there is no room are the weakest.
  return strength - (5 * std::max(0, units - static_cast<int>(line::roman_spaces.size())));
}

}  // namespace acies::governor
