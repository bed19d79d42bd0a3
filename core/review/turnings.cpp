#include "core/review/turnings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace acies {
namespace {

using Turning = Review::Turning;

constexpr std::size_t most_turnings = 3;
/// Less than this would not show as a change of one per cent.
constexpr int least_swing = 20;

int size_of(const Turning& swing) { return std::abs(swing.shift.total()); }

/// Adds the shortest run between the highest and lowest points of `span`, then does the same for
/// what is left on either side of it.
void add_swings(const Review& review, const Turning& span, std::vector<Turning>& swings) {
  const std::vector<int>& line = review.line;
  Turning swing{.turn = span.turn};
  int size = least_swing - 1;
  std::size_t low = span.first_beat;
  std::size_t high = span.first_beat;
  for (std::size_t at = span.first_beat; at <= span.end_beat; ++at) {
    if (line[at] <= line[low]) low = at;
    if (line[at] >= line[high]) high = at;
    if (line[high] - line[low] <= size) continue;
    size = line[high] - line[low];
    swing.first_beat = std::min(low, high);
    swing.end_beat = at;
  }
  if (size < least_swing) return;
  for (std::size_t at = swing.first_beat; at < swing.end_beat; ++at)
    swing.shift += review.beats[at].shift;
  swings.push_back(swing);
  add_swings(review, {span.turn, span.first_beat, swing.first_beat}, swings);
  add_swings(review, {span.turn, swing.end_beat, span.end_beat}, swings);
}

}  // namespace

std::vector<Turning> find_turnings(const Review& review) {
  std::vector<Turning> swings;
  for (std::size_t at = 0; at < review.turns.size(); ++at)
    add_swings(review, {at, review.turns[at].first_beat, review.turns[at].end_beat}, swings);
  std::ranges::stable_sort(swings, std::greater{}, size_of);

  std::vector<Turning> picked;
  const auto pick = [&](std::size_t turns_apart, int least) {
    for (const Turning& swing : swings) {
      const auto crowds = [&](const Turning& other) {
        return other.first_beat == swing.first_beat ||
               std::max(other.turn, swing.turn) - std::min(other.turn, swing.turn) < turns_apart;
      };
      if (picked.size() < most_turnings && size_of(swing) >= least &&
          std::ranges::none_of(picked, crowds)) {
        picked.push_back(swing);
      }
    }
  };
  // A ripple in a quiet stretch must not win a place by its distance alone.
  const int notable = swings.empty() ? 0 : size_of(swings.front()) / 5;
  pick(1 + (review.turns.size() / 8), notable);
  pick(1, notable / 2);
  pick(0, 0);
  std::ranges::sort(picked, {}, &Turning::first_beat);
  return picked;
}

}  // namespace acies
