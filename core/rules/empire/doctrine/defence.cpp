#include "core/rules/empire/doctrine/defence.hpp"

#include <algorithm>
#include <utility>

namespace acies::empire {
namespace {

/// After a conquest, no more legions than this are moved, nor any for less of a gain.
constexpr int most_regroupings = 6;
constexpr int worth_regrouping = 8 * sure;

}  // namespace

Defence::Defence(const Setup& setup, const State& state, Weights weights, int purse)
    : setup_(&setup), weights_(weights), state_(state), purse_(purse) {
  state_.emperor = Province::none;
  post_reserves(Stakes(setup, state, weights), Inroads(setup, state, weights[Weight::grain]));
}

Defence Defence::with(Province conquest, const Stakes& stakes) const {
  Defence after = *this;
  after.work_ = 0;
  after.state_.friendly.add(conquest);
  after.state_.held.remove(conquest);
  after.regroup(stakes.with(conquest), Inroads(*setup_, after.state_, weights_[Weight::grain]));
  return after;
}

int Defence::need(Provinces provinces) const {
  // What the next would save and what the last does are both uneven, so their mean is taken.
  const int gain = std::max(0, margins_.gain[margins_.neediest(provinces)]);
  const Provinces manned = provinces & state_.manned();
  if (manned.empty()) return gain / sure;
  return (gain + std::max(0, margins_.loss[margins_.idlest(manned)])) / (2 * sure);
}

void Defence::reckon(const Stakes& stakes, const Inroads& inroads) {
  margins_ = margins_of(state_, stakes, inroads);
  work_ += work_of_margins(inroads);
}

void Defence::post_reserves(const Stakes& stakes, const Inroads& inroads) {
  const Realm realm(state_, state_.friendly);
  int purse = purse_;
  int left = purse + state_.all_legions();
  ByProvince<int> reserves{};  // By the first province of each region.
  const auto reserve_of = [&](const Region& region) -> int& {
    return reserves[region.provinces.front()];
  };
  for (const Region& region : realm) {
    for (const Province at : region.provinces)
      reserve_of(region) += std::exchange(state_.legions[at], 0);
  }
  while (left > 0) {
    reckon(stakes, inroads);
    Provinces served;
    for (const Region& region : realm) {
      if (purse > 0 || reserve_of(region) > 0) served |= region.provinces;
    }
    const Province post = margins_.neediest(served);
    int& own = reserve_of(realm.region_of(post));
    int& source = own > 0 ? own : purse;
    // A great host is posted in batches.
    const int batch = std::min(source, 1 + (left / 6));
    state_.legions[post] = static_cast<std::uint8_t>(state_.legions[post] + batch);
    source -= batch;
    left -= batch;
  }
  regroup(stakes, inroads);
}

void Defence::regroup(const Stakes& stakes, const Inroads& inroads) {
  const Realm realm(state_, state_.friendly);
  for (int moves = 0;; ++moves) {
    reckon(stakes, inroads);
    const Provinces manned = state_.manned();
    if (moves == most_regroupings || manned.empty()) return;
    Province from = Province::none;
    Province to = Province::none;
    int best = worth_regrouping;
    const auto consider = [&](Provinces provinces) {
      if ((provinces & manned).empty()) return;
      const Province idle = margins_.idlest(provinces & manned);
      const Province needy = margins_.neediest(provinces);
      if (const int gain = margins_.gain[needy] - margins_.loss[idle];
          idle != needy && gain > best) {
        best = gain;
        from = idle;
        to = needy;
      }
    };
    for (const Region& region : realm) consider(region.provinces);
    // A legion that has yet to be raised can be raised anywhere.
    if (moves < purse_ / 2) consider(state_.friendly);
    if (from == Province::none) return;
    --state_.legions[from];
    ++state_.legions[to];
  }
}

}  // namespace acies::empire
