// The chance of winning a campaign, from sums that were fitted to the computer's own (README.md).
#include <numeric>

#include "core/rules/governor/doctrine/appraisal.hpp"
#include "core/rules/governor/doctrine/doctrine.hpp"
#include "core/rules/governor/doctrine/expedition.hpp"

namespace acies::governor {
namespace {

/// What the points still to come depend on.
struct Assets {
  int one = 1;
  int years = 0;    ///< After this one, up to 7.
  int actions = 0;  ///< Still in hand.
  int coins = 0;    ///< With this year's taxes.
  int recruits = 0;
  int veterans = 0;
  int picked = 0;
  int auxiliaries = 0;
  int forts = 0;  ///< That add an action.
  int held = 0;   ///< Regions with a fort, besides the South.
  int begun = 0;
  int towns = 0;
  int quiet = 0;  ///< This year's points for quiet regions.
  int southern_rebels = 0;
  int rebels = 0;  ///< In Wales and the North.
  int far_rebels = 0;
  int hostile = 0;
  int leaders = 0;   ///< In the field, besides Calgacus.
  int calgacus = 0;  ///< 1 until he is beaten.
  int marches = 0;   ///< To reach him, in the last two years.
};

/// What the chance of beating Calgacus depends on.
struct Readiness {
  int one = 1;
  int years = 0;
  int strength = 0;        ///< The army's chance in that battle, over 75%, in the last year,
  int early_strength = 0;  ///< and before it, divided by the years to go.
  int marches = 0;         ///< In the last year but one.
  int missing = 0;         ///< The actions lacking to bring every legion, in the last year.
};

// The first two are in hundredths of a point: for each asset, and on top for each year to come.
constexpr Assets worth_now{.one = 471,
                           .years = 0,
                           .actions = -2,
                           .coins = -10,
                           .recruits = -37,
                           .veterans = -13,
                           .picked = -20,
                           .auxiliaries = 14,
                           .forts = -38,
                           .held = 41,
                           .begun = -41,
                           .towns = -32,
                           .quiet = -28,
                           .southern_rebels = 6,
                           .rebels = -18,
                           .far_rebels = -10,
                           .hostile = -7,
                           .leaders = 12,
                           .calgacus = -22,
                           .marches = 3};
constexpr Assets worth_each_year{.one = 278,
                                 .years = 88,
                                 .actions = 17,
                                 .coins = 9,
                                 .recruits = 44,
                                 .veterans = 80,
                                 .picked = -21,
                                 .auxiliaries = 8,
                                 .forts = 24,
                                 .held = 49,
                                 .begun = 77,
                                 .towns = -3,
                                 .quiet = 13,
                                 .southern_rebels = 1,
                                 .rebels = -15,
                                 .far_rebels = -8,
                                 .hostile = -8,
                                 .leaders = -55,
                                 .calgacus = -190,
                                 .marches = 3};
/// The points by which a final total is in doubt, in hundredths: at least, while there are actions
/// to take, and for each year to come.
constexpr std::array doubts{66, 49, 80};
/// In thousandths of log-odds.
constexpr Readiness readiness_weights{.one = 1309,
                                      .years = 188,
                                      .strength = 33,
                                      .early_strength = 35,
                                      .marches = 35,
                                      .missing = -1679};
/// Likewise, for meeting this year's demand: at least, for each point to spare, and for each that
/// would be missing even if every action to hand earned one.
constexpr std::array demand_weights{1085, 110, 3000};

template <typename Sheet>
int weighed(const Sheet& sheet, const Sheet& weights) {
  using Row = std::array<int, sizeof(Sheet) / sizeof(int)>;
  const auto terms = std::bit_cast<Row>(sheet);
  return std::inner_product(terms.begin(), terms.end(), std::bit_cast<Row>(weights).begin(), 0);
}

/// The position as it will be if the battle in hand, or just over, is won with no further loss.
State once_won(State state) {
  if (state.step() == Step::battle) {
    std::size_t at = 0;
    for_each_unit(state, state.party, [&](Legion legion, Member member) {
      if (state.battle.dead[at++]) {
        state.legions[legion].remove(member);
      } else if (rank_of(member) == 1 || rank_of(member) == 2) {
        state.legions[legion].promotable.add(member);
      }
    });
  }
  for (Force& force : state.legions) {
    const int rank = force.promotable.has(cohort(2)) ? 2 : 1;
    if (!force.promotable.has(cohort(rank)) || (rank == 1 && state.free_veterans() < 1)) continue;
    force.remove(cohort(rank));
    force.add(cohort(rank + 1));
  }
  for (const Task& task : state.agenda.tasks) {
    if (task.step != Step::battle && task.step != Step::clear) continue;
    state.stacks[task.box] = {};
    if (state.risen[region_of(task.box)] != task.box) continue;
    state.risen[region_of(task.box)] = Space::none;
    state.defeated.add(leader_for(region_of(task.box)));
  }
  return state;
}

class Fortune {
 public:
  Fortune(const Setup& setup, const State& state) : later(setup.turns() - state.turn) {
    const bool scored = state.step() == Step::tribute || state.ending != Ending::none;
    const bool winter = scored || state.agenda.holds(Step::scoring);
    const bool taxed = winter && !state.agenda.holds(Step::taxes);
    to_hand = winter ? 0 : actions_to_hand(setup, state);
    count_army(state);
    count_province(setup.numbers, state);
    assets.years = std::min(later, 7);
    assets.actions = state.actions;
    assets.coins = std::max(0, state.coins + (taxed ? 0 : taxes(setup.numbers, state)));

    const int lasting = assets.towns + assets.picked + state.defeated.size() +
                        (state.defeated.has(Chit::calgacus) ? 2 : 0);
    assets.quiet = deeds(state) - lasting;
    const int points = state.points + (scored ? 0 : lasting + assets.quiet);
    const int price = setup.numbers.point_price;
    spare = points + (assets.coins / price) - setup.season(state.turn).demand;
    surplus = (100 * (points + (later * lasting) - setup.seasons.back().demand)) +
              (100 * assets.coins / price);
    // Only so many coins find a better use than buying points.
    assets.coins = std::min(assets.coins, 12);
    if (state.ending == Ending::none && !state.defeated.has(Chit::calgacus))
      weigh_expedition(state);
  }

  /// By how much the last demand should be beaten, in hundredths of a point.
  [[nodiscard]] int expected() const {
    return surplus + weighed(assets, worth_now) + (assets.years * weighed(assets, worth_each_year));
  }

  /// In thousandths: the last demand, this year's, and Calgacus must all be met.
  [[nodiscard]] int chance() const {
    const int doubt = doubts[0] + (to_hand > 0 ? doubts[1] : 0) + (doubts[2] * assets.years);
    int chance = line::chance_of_odds(10 * std::clamp(100 * expected() / doubt, -1000, 1000));
    if (later > 0) {
      const std::array terms{1, std::clamp(spare, -20, 20), std::clamp(spare + to_hand, -20, 0)};
      chance = chance * line::chance_of_odds(weighed(terms, demand_weights)) / 1000;
    }
    if (assets.calgacus == 0) return chance;
    return chance * line::chance_of_odds(weighed(readiness, readiness_weights)) / 1000;
  }

  int later;
  int to_hand = 0;  ///< Actions.
  int spare = 0;    ///< Points over this year's demand.
  int surplus = 0;  ///< Hundredths over the last, if only what is won already goes on earning.
  Assets assets;
  Readiness readiness;

 private:
  void count_army(const State& state) {
    for (const Force& force : state.legions) {
      assets.recruits += force.of_rank(1);
      assets.veterans += force.of_rank(2);
      assets.picked += force.of_rank(3);
      assets.auxiliaries += force.auxiliaries.size();
    }
  }

  void count_province(const Numbers& numbers, const State& state) {
    assets.forts = std::clamp(numbers.most_actions - numbers.actions, 0, state.garrisons.size());
    assets.begun = state.begun.size();
    assets.towns = state.complete.size();
    assets.hostile = state.cups[Cup::hostile].size();
    assets.leaders = (state.active_leaders() - Chits{Chit::calgacus}).size();
    for (const Region region : all_regions) {
      int& rebels = region == Region::south       ? assets.southern_rebels
                    : region == Region::caledonia ? assets.far_rebels
                                                  : assets.rebels;
      for (const Space box : boxes_of(region)) rebels += state.units_in(box);
      if (region != Region::south && !(state.garrisons & boxes_of(region)).empty()) ++assets.held;
    }
  }

  void weigh_expedition(const State& state) {
    assets.calgacus = 1;
    readiness.years = assets.years;
    line::Battle battle;
    battle.terms = {.tribe = line::Tribe::caledonii,
                    .leader = line::Leader::in_box,
                    .calgacus = true,
                    .agricola = true};
    for_each_unit(state, all_legions, [&](Legion legion, Member member) {
      battle.terms.add(battle_unit(legion, member));
    });
    const int strength = (line::winning_chance(battle) - 750) / 10;
    (later == 0 ? readiness.strength : readiness.early_strength) = strength / std::max(1, later);
    if (later > 1) return;
    assets.marches = Expedition(state).marches(posts_of(state));
    if (later == 1) readiness.marches = assets.marches;
    if (later == 0) readiness.missing = std::max(0, assets.marches + all_legions.size() - to_hand);
  }
};

}  // namespace

int estimate(const Setup& setup, const State& state) {
  if (state.ending != Ending::none) return state.ending == Ending::victory ? 1000 : -1000;
  int chance = Fortune(setup, once_won(state)).chance();
  if (state.battle.fighting()) chance = chance * line::winning_chance(state.battle) / 1000;
  return std::clamp((2 * chance) - 1000, -998, 998);
}

int lead(const Setup& setup, const State& state) {
  const Fortune fortune(setup, state);
  if (state.ending == Ending::none) return std::clamp(fortune.expected() / 4, -1000, 1000);
  if (state.ending == Ending::victory) return std::min(400 + (fortune.surplus / 5), 1000);
  return std::clamp((fortune.surplus / 10) - 400, -1000, -300);
}

}  // namespace acies::governor
