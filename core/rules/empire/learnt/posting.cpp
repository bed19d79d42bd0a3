#include "core/rules/empire/learnt/posting.hpp"

#include <algorithm>
#include <climits>

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/doctrine/inroads.hpp"

namespace acies::empire::learnt {
namespace {

/// The least chance, in a hundred, for each step of danger.
constexpr std::array steps_of_danger{2, 7, 14, 22, 33, 45, 60, 85};
constexpr int grain_of_inroads = 3;
constexpr int most_rounds = 12;
constexpr int worth_a_change = unit * unit / 1000;
constexpr int worth_a_march = unit * unit / 50;

}  // namespace

Posting::Posting(Reader& reader, const State& state)
    : reader_(reader),
      state_(state),
      realm_(state, state.friendly),
      position_(reader.sums_of(features_of(reader.setup, state))) {
  const Inroads inroads(reader.setup, state, grain_of_inroads);
  ByProvince<int> seaward{};
  for (const Halt& halt : inroads.halts()) seaward[halt.at] += halt.chance * (halt.landings - 1);
  for (const Province at : state.friendly) {
    const int risk = 100 * inroads.risk(at) / sure;
    dangers_[at] =
        static_cast<int>(std::ranges::upper_bound(steps_of_danger, risk) - steps_of_danger.begin());
    if (seaward[at] > 0) beaches_.add(at);
  }
}

Posting::Rows Posting::rows_of(Province post, int rank) const {
  constexpr int provinces = province_count;
  constexpr int dangers = steps_of_danger.size() + 1;
  constexpr int turns = turn_count + 1 - earliest_turn;
  static_assert((provinces * (6 + 4)) + (dangers * ((4 * 8) + (turns * 2))) == post_rows);
  std::size_t first = feature_count;
  // Each row is from a table of its own.
  const auto cell = [&](int line, int lines, int column, int columns) {
    const auto row =
        first + static_cast<std::size_t>((line * columns) + std::min(column, columns - 1));
    first += static_cast<std::size_t>(lines) * static_cast<std::size_t>(columns);
    return row;
  };
  const int place = static_cast<int>(post);
  const int danger = dangers_[post];
  const int ground = (beaches_.has(post) ? 2 : 0) + (state_.cities.has(post) ? 1 : 0);
  return {cell(place, provinces, rank, 6), cell(place, provinces, (danger + 1) / 3, 4),
          cell((4 * danger) + ground, 4 * dangers, rank, 8),
          cell(((state_.turn - earliest_turn) * dangers) + danger, turns * dangers, rank / 2, 2)};
}

Sums Posting::with(Sums sums, Province post, int rank) const {
  for (const std::size_t row : rows_of(post, rank)) sums.add(reader_.network.first[row]);
  return sums;
}

Sums Posting::sums_of(const Legions& plan) const {
  Sums sums = position_;
  for (const Province at : state_.friendly) {
    for (int rank = 0; rank < plan[at]; ++rank) sums = with(sums, at, rank);
  }
  return sums;
}

int Posting::worth_of(const Sums& sums) const {
  return reader_.levels_of(sums, state_.turn, Matter::posts).results[0];
}

Levels Posting::levels_of(const Legions& plan) const {
  return reader_.levels_of(sums_of(plan), state_.turn, Matter::posts);
}

Provinces Posting::other_posts(const Legions& plan, Province post) const {
  const Provinces region = realm_.region_of(post).provinces;
  const bool recruits = legions_in(plan, region) > legions_in(state_.legions, region);
  return (recruits ? state_.friendly : region) - Provinces{post};
}

Legions Posting::first_guess() const {
  Legions plan{};
  const auto spread = [&](int legions, Provinces provinces) {
    const auto need = [&](Province at) { return ((1000 * dangers_[at]) + 100) / (2 + plan[at]); };
    for (; legions > 0; --legions) {
      Province post = provinces.front();
      for (const Province at : provinces) post = need(at) > need(post) ? at : post;
      ++plan[post];
    }
  };
  for (const Region& region : realm_) {
    spread(legions_in(state_.legions, region.provinces), region.provinces);
  }
  spread(state_.talents / legion_price, state_.friendly);
  return plan;
}

bool Posting::improve(Province from, Legions& plan, Sums& sums, int& worth) const {
  Sums without = sums;
  for (const std::size_t row : rows_of(from, plan[from] - 1)) {
    without.remove(reader_.network.first[row]);
  }
  Province post = Province::none;
  Provinces sheltered;  // One safe province in a region is as good as another.
  for (const Province to : other_posts(plan, from)) {
    if (dangers_[to] == 0) {
      if (sheltered.has(to)) continue;
      sheltered |= realm_.region_of(to).provinces;
    }
    const int there = worth_of(with(without, to, plan[to]));
    if (there <= worth + worth_a_change) continue;
    worth = there;
    post = to;
  }
  if (post == Province::none) return false;
  --plan[from];
  sums = with(without, post, plan[post]++);
  return true;
}

Legions Posting::best() const {
  Legions plan = first_guess();
  Sums sums = sums_of(plan);
  int worth = worth_of(sums);
  bool changed = true;
  for (int round = 0; changed && round < most_rounds; ++round) {
    changed = false;
    for (const Province from : state_.friendly) {
      if (plan[from] > 0 && improve(from, plan, sums, worth)) changed = true;
    }
  }
  return plan;
}

void Posting::spare_marches(Legions& plan) const {
  for (const Province from : state_.friendly) {
    while (plan[from] < state_.legions[from]) {
      // The plan, if this legion stays and another post goes without.
      Legions staying = plan;
      int best = INT_MIN;
      for (const Province to : realm_.region_of(from).provinces) {
        if (plan[to] <= state_.legions[to]) continue;
        Legions other = plan;
        --other[to];
        ++other[from];
        const int worth = worth_of(sums_of(other));
        if (worth <= best) continue;
        best = worth;
        staying = other;
      }
      if (worth_of(sums_of(plan)) - best >= worth_a_march) break;
      plan = staying;
    }
  }
}

void Posting::give_orders(Legions plan, Course& course) const {
  spare_marches(plan);
  Legions legions = state_.legions;
  for (const Province to : state_.friendly) {
    for (; legions[to] < plan[to]; ++legions[to]) {
      Province from = Province::none;
      for (const Province at : realm_.region_of(to).provinces) {
        if (legions[at] > plan[at]) from = at;
      }
      if (from != Province::none) --legions[from];
      course.push_back(from == Province::none ? make(Verb::raise, to)
                                              : make(Verb::move, to, from, 1));
    }
  }
  course.push_back(make(Verb::end));
}

}  // namespace acies::empire::learnt
