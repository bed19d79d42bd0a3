#include "core/rules/governor/sums.hpp"

#include <fmt/format.h>

#include "core/rules/line/clash.hpp"

namespace acies::governor {
namespace {

/// Adds up terms, and words those that are not 0.
class Sum {
 public:
  Sum(RuleId rule, Reasons* why) : rule_(rule), why_(why) {}

  Sum& add(int amount, std::string_view what) {
    total_ += amount;
    if (why_ != nullptr && amount != 0) {
      why_->push_back({fmt::format("{:+} for {}", amount, what), rule_});
    }
    return *this;
  }
  [[nodiscard]] int total() const { return total_; }
  /// `what` says where the target comes from.
  [[nodiscard]] Test against(int target, std::string_view what) const {
    if (why_ != nullptr) why_->push_back({fmt::format("Must beat {}{}", target, what), rule_});
    return {total_, target};
  }

 private:
  RuleId rule_;
  Reasons* why_;
  int total_ = 0;
};

constexpr std::string_view their_resistance = ", their Resistance";

Sum pressure(const State& state, Space box, Spaces hosts, Reasons* why) {
  return Sum("GV-34", why)
      .add(2 * state.units_in(box), "tribal units here")
      .add((adjacent(box) & hosts).size(), "strong tribes next door");
}

Spaces legion_posts(const State& state) {
  Spaces posts;
  for (const Force& force : state.legions) posts.add(force.at);
  return posts;
}

}  // namespace

int Test::faces() const {
  return std::min(line::winning_faces(bonus, target), line::die_faces - (one_fails ? 1 : 0));
}

Test suppression(const State& state, Legion legion, Chit unit, Reasons* why) {
  Test test = Sum("GV-17", why)
                  .add(state.legions[legion].best_rank(), "the rank of the best cohort")
                  .add(legion == state.agricola ? 1 : 0, "Agricola")
                  .against(unit_of(unit).resistance, ", their Resistance; a 1 always fails");
  test.one_fails = true;
  return test;
}

Test negotiation(const State& state, Space box, int bribe, Reasons* why) {
  return Sum("GV-21", why)
      .add(2 * bribe, "the bribe")
      .against(unit_of(state.stacks[box].top()).resistance + state.units_in(box),
               ", their Resistance plus the number of units there");
}

Test deterrence(Chit unit, Reasons* why) {
  return Sum("GV-30", why).add(2, "the fort").against(unit_of(unit).resistance, their_resistance);
}

Spaces raided(const State& state) {
  const Spaces hosts = state.holding(2);
  Spaces found;
  for (const Space box : (state.garrisons | state.begun | state.complete) - legion_posts(state)) {
    if (pressure(state, box, hosts, nullptr).total() > 0) found.add(box);
  }
  return found;
}

Test raid(const State& state, Space box, Reasons* why) {
  const Chit leader = state.leader_in(region_of(box));
  return pressure(state, box, state.holding(2), why)
      .add(leader == Chit::none ? 0 : leader_of(leader).bonus, "their leader")
      .against(8, "");
}

Spaces calming(const State& state) { return state.holding(1) - state.holding(2) - state.led(); }

Test calm(const State& state, Space box, Reasons* why) {
  return Sum("GV-35", why)
      .add((state.garrisons | legion_posts(state)).has(box) ? 2 : 0, "Roman troops here")
      .add(-state.dead_recruits - state.dead_veterans, "cohorts lost this year")
      .against(unit_of(state.stacks[box].top()).resistance, their_resistance);
}

int hostile_draws(const Numbers& numbers, int total) {
  return total >= numbers.two_draws ? 2 : total >= numbers.one_draw ? 1 : 0;
}

Space rival_of(const State& state, Space box) {
  const Spaces near = adjacent(box) | Spaces{box};
  if (!(near & (state.garrisons | legion_posts(state))).empty() || state.led().has(box)) {
    return Space::none;
  }
  return fullest(state, adjacent(box) & boxes_of(region_of(box)));
}

Space fullest(const State& state, Spaces among) {
  Space best = Space::none;
  for (const Space box : among) {
    if (state.units_in(box) > state.units_in(best)) best = box;
  }
  return best;
}

int unrest(const Setup& setup, const State& state) {
  return setup.season(state.turn).unrest + state.active_leaders().size();
}

int taxes(const Numbers& numbers, const State& state, Reasons* why) {
  return Sum("GV-38", why)
      .add(numbers.income, "the province")
      .add(2 * state.complete.size(), "towns")
      .add(-(state.holding(1) & boxes_of(Region::south)).size(), "revolt in the South")
      .add(-state.active_leaders().size(), "enemy leaders")
      .total();
}

Spaces building_sites(const State& state) {
  Spaces sites = state.begun;
  for (const Region region : all_regions) {
    if (((state.begun | state.complete) & boxes_of(region)).empty()) sites |= boxes_of(region);
  }
  return sites & (boxes_of(Region::south) | state.garrisons);
}

int deeds(const State& state, Reasons* why) {
  constexpr Table<Region, std::string_view, 4> peace{
      {"a quiet South", "holding Wales", "holding the North", "holding Caledonia"}};
  Sum sum("GV-41", why);
  sum.add(state.complete.size(), "towns");
  const Spaces restless = state.holding(1);
  for (const Region region : all_regions) {
    if (!(boxes_of(region) & restless).empty()) continue;
    const bool held = !(boxes_of(region) & state.garrisons).empty();
    sum.add(region == Region::south ? 1 : held ? 2 : 0, peace[region]);
  }
  sum.add((state.defeated - Chits{Chit::calgacus}).size(), "leaders beaten");
  sum.add(state.defeated.has(Chit::calgacus) ? 3 : 0, "beating Calgacus");
  int best = 0;
  for (const Force& force : state.legions) best += force.of_rank(top_rank);
  return sum.add(best, "cohorts of picked men").total();
}

int margin(const Setup& setup, const State& state) {
  const bool scored = state.step() == Step::tribute;
  const bool taxed =
      scored || (state.agenda.holds(Step::scoring) && !state.agenda.holds(Step::taxes));
  const int coins = std::max(0, state.coins + (taxed ? 0 : taxes(setup.numbers, state)));
  return state.points + (scored ? 0 : deeds(state)) + (coins / setup.numbers.point_price) -
         setup.season(state.turn).demand;
}

Price price_of(const State& state, int actions, int bribe) {
  const int bought = std::max(0, actions - state.actions);
  return {actions - bought, bought, bought + bribe};
}

void deduct(State& state, const Price& price) {
  state.actions -= price.actions;
  state.bought += price.bought;
  state.coins -= price.coins;
}

const Passage& passage_of(Shift shift) {
  using enum Cup;
  static constexpr Table<Shift, Passage, 10> passages{{{
      {unfriendly, hostile, "GV-17", "Force breeds anger"},
      {friendly, unfriendly, "GV-18", "The fort is resented"},
      {hostile, unfriendly, "GV-19", "Tempers cool"},
      {unfriendly, friendly, "GV-19", "Agricola wins friends"},
      {unfriendly, hostile, "LN-33", "A cohort's death gives them heart"},
      {friendly, unfriendly, "LN-33", "War costs you friends"},
      {unfriendly, hostile, "GV-34", "The raid gives them heart"},
      {unfriendly, hostile, "GV-36", "Unrest grows"},
      {hostile, unfriendly, "GV-37", "Trade cools tempers"},
      {unfriendly, friendly, "GV-37", "Town life wins friends"},
  }}};
  return passages[shift];
}

ShortList<Shift, 2> shifts_of(Verb verb, bool with_agricola) {
  ShortList<Shift, 2> shifts;
  if (verb == Verb::suppress) shifts.push_back(Shift::suppression);
  if (verb == Verb::garrison && !with_agricola) shifts.push_back(Shift::garrison);
  if (verb == Verb::peace) shifts.push_back(Shift::peace);
  if (verb == Verb::peace && with_agricola) shifts.push_back(Shift::goodwill);
  return shifts;
}

line::Terms terms_of(const State& state, line::Cause cause, Space box, Legions party) {
  line::Terms terms;
  terms.cause = cause;
  terms.tribe = tribe_of(box);
  terms.resistance = static_cast<std::uint8_t>(unit_of(state.stacks[box].top()).resistance);
  if (const Chit leader = state.leader_in(region_of(box)); leader != Chit::none) {
    terms.leader =
        state.risen[region_of(box)] == box ? line::Leader::in_box : line::Leader::in_region;
    terms.bonus = static_cast<std::uint8_t>(leader_of(leader).bonus);
    terms.calgacus = leader == Chit::calgacus;
  }
  terms.agricola = party.has(state.agricola) || state.agricola_at() == box;
  for_each_unit(state, party,
                [&](Legion legion, Member member) { terms.add(battle_unit(legion, member)); });
  return terms;
}

line::Unit battle_unit(Legion legion, Member member) {
  if (rank_of(member) > 0) return line::cohort(legion, rank_of(member));
  const TribalUnit& unit = unit_of(chit_of(member));
  return {legion, 0, unit.auxiliary, tribe_of(unit.box)};
}

}  // namespace acies::governor
