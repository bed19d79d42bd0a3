#include "core/rules/empire/learnt/network.hpp"

#include <algorithm>
#include <cstdlib>

namespace acies::empire::learnt {
namespace {

constexpr Work work_of_features = 4;
constexpr Work work_of_a_head = 2;
constexpr std::int16_t highest_level = 16 * unit;

template <std::size_t Size>
int dot(const std::array<std::int16_t, Size>& one, const std::array<std::int16_t, Size>& other) {
  int sum = 0;
  for (std::size_t at = 0; at < Size; ++at) sum += one[at] * other[at];
  return sum;
}

/// The logistic curve, from 0 to 8 by sixteenths.
constexpr auto logistic = [] {
  constexpr std::int64_t one = std::int64_t{1} << 30;
  constexpr std::int64_t decay = 1'008'687'096;  // Times e to the power of -1/16.
  std::array<int, 129> chances{};
  std::int64_t odds_against = one;
  for (int& chance : chances) {
    chance = static_cast<int>(certain * one / (one + odds_against));
    odds_against = odds_against * decay / one;
  }
  return chances;
}();

int chance_from(int result) {
  constexpr int step = unit * unit / 16;
  const int size = std::min(std::abs(result), (step * static_cast<int>(logistic.size() - 1)) - 1);
  const auto below = static_cast<std::size_t>(size / step);
  const int chance =
      logistic[below] + ((logistic[below + 1] - logistic[below]) * (size % step) / step);
  return result < 0 ? certain - chance : chance;
}

}  // namespace

Levels::Levels(const WholeNetwork::Head& head, const Sums& sums) : first(sums.values) {
  for (std::int16_t& level : first) level = std::clamp<std::int16_t>(level, 0, highest_level);
  for (std::size_t at = 0; at < second.size(); ++at) {
    const int sum = head.bias[at] + (dot(first, head.second[at]) / unit);
    second[at] = static_cast<std::int16_t>(std::clamp<int>(sum, 0, highest_level));
  }
  results = {dot(second, head.results[0]), dot(second, head.results[1])};
}

Prospects prospects_of(const Levels& levels) {
  return {chance_from(levels.results[0]), chance_from(levels.results[1])};
}

const Sums& Reader::sums_of(const Features& features) {
  Features gained;
  Features lost;
  for (std::size_t word = 0; word < features.size(); ++word) {
    gained[word] = features[word] & ~features_[word];
    lost[word] = features_[word] & ~features[word];
  }
  Sums sums = sums_;
  each_feature(gained, [&](std::size_t row) { sums.add(network.first[row]); });
  each_feature(lost, [&](std::size_t row) { sums.remove(network.first[row]); });
  features_ = features;
  work += work_of_features;
  return sums_ = sums;
}

Levels Reader::levels_of(const Sums& sums, int turn, Matter matter) {
  work += work_of_a_head;
  return {network.heads[WholeNetwork::head_for(turn, matter)], sums};
}

Prospects Reader::prospects(const State& state) {
  if (points_needed(setup, state) <= 0) return {certain, certain};
  if (state.step == Step::over) return {};
  return prospects_of(levels_of(sums_of(features_of(setup, state)), state.turn, Matter::prospects));
}

}  // namespace acies::empire::learnt
