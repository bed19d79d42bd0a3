#include "core/rules/empire/doctrine/stakes.hpp"

#include <algorithm>

#include "core/rules/empire/doctrine/doctrine.hpp"
#include "core/rules/empire/doctrine/waves.hpp"

namespace acies::empire {
namespace {

constexpr std::array<int, 4> turns_at_stage{1, 3, 6, 12};
/// A city is in the way of a homeland's waves up to this many links from it.
constexpr std::size_t storm_range = 4;

}  // namespace

Stakes::Stakes(const Setup& setup, const State& state, Weights weights)
    : weights_(weights),
      turns_(setup.last_turn - state.turn + 1),
      future_(std::min(100, 120 * (turns_ - 1) / (turns_ + 1))),
      new_city_(
          staged({Weight::city_last, Weight::build_soon, Weight::build_mid, Weight::build_far})),
      city_(staged({Weight::city_last, Weight::city_soon, Weight::city_mid, Weight::city_far})),
      sackable_(setup.scoring == Scoring::cities),
      prizes_(setup.prizes(state)) {
  const int hope = turns_ > 1 ? outlook(setup, state) : 0;
  city_ += weights[Weight::haste] * hope / 1000;
  veteran_ = lasting(Weight::veteran) + (lasting(Weight::thrift) * hope / 1000);
  new_city_ += weights[Weight::build_haste] * hope / 1000;

  const auto shelter = [&](Provinces provinces, int amount) {
    for (const Province at : provinces) shelters_[at] += amount;
  };
  shelter(anatolia, lasting(Weight::anatolia));
  shelter(levant, lasting(Weight::levant));
  shelter(the_west, lasting(Weight::west));
  for (int turn = state.turn + 1; turn <= std::min(state.turn + foresight, setup.last_turn);
       ++turn) {
    const Province from = setup.fixed_waves() ? setup.waves[0].at : century(turn).main_homeland;
    for (std::size_t distance = 1; distance <= storm_range; ++distance) {
      shelter(rings[from][distance],
              -weights[Weight::storm] * static_cast<int>(storm_range + 1 - distance) / 10);
    }
  }

  const int site = sackable_ ? lasting(Weight::site) : 0;
  const int land = lasting(Weight::land);
  const int prospect = sackable_ ? lasting(Weight::prospect) : 0;
  const int coast = lasting(Weight::coast);
  const int gate = lasting(Weight::gate);
  const int shore = lasting(Weight::shore);
  const int bulwark = lasting(Weight::bulwark);
  const Provinces scorers = state.friendly & prizes_;
  for (const Province at : known_world) {
    const Land& ground = lands[at];
    int worth = ground.kind == Site::Kind::settled ? site : 0;
    if (prizes_.has(at)) worth = city_ + shelters_[at];
    for (const Province next : ground.by_sea) {
      worth += state.friendly.has(next) ? shore : coast;
    }
    if (ground.by_land.empty()) worth += gate;
    if (!(ground.by_land & scorers).empty()) worth += bulwark;
    worths_[at] = worth;
    spared_[at] = land;
    sacked_[at] = land + (prizes_.has(at) ? prospect : 0);
    if (state.friendly.has(at)) make_roman(at);
  }
}

Stakes Stakes::with(Province conquest) const {
  Stakes after = *this;
  after.make_roman(conquest);
  return after;
}

void Stakes::make_roman(Province at) {
  sacked_[at] = spared_[at] += worths_[at];
  if (prizes_.has(at)) spared_[at] -= city_ * lasting(Weight::spared) / 100;
  if (!sackable_) sacked_[at] = spared_[at];
}

int Stakes::staged(const std::array<Weight, 4>& stages) const {
  for (std::size_t next = 1; next < stages.size(); ++next) {
    if (turns_ >= turns_at_stage[next]) continue;
    const int from = weights_[stages[next - 1]];
    return from + ((weights_[stages[next]] - from) * (turns_ - turns_at_stage[next - 1]) /
                   (turns_at_stage[next] - turns_at_stage[next - 1]));
  }
  return weights_[stages.back()];
}

}  // namespace acies::empire
