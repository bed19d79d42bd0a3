#include "web/battle/reel.hpp"

#include <algorithm>
#include <utility>

namespace acies::web {
namespace {

/// Enough for a line of units to move together, and few enough to prepare within a frame.
constexpr std::size_t moments_at_a_time = 24;

}  // namespace

Reel::Reel(const Session& session, Story& story, std::function<void()> show)
    : timeline_(session), story_(story), show_(std::move(show)), game_(timeline_.game_at(0)) {}

std::size_t Reel::moves() const { return timeline_.moments()[at()].moves; }

std::size_t Reel::at() const {
  return story_.busy() ? timeline_.within_events(story_.told()) : goal_;
}

void Reel::toggle() {
  if (playing_) return seek(at());
  if (at() == timeline_.last()) seek(0);
  playing_ = true;
}

void Reel::feed() {
  if (!playing_ || story_.busy()) return;
  playing_ = goal_ < timeline_.last();
  if (playing_) run_to(std::min(next_turn(), goal_ + moments_at_a_time));
}

void Reel::seek(std::size_t moment) {
  playing_ = false;
  moment = std::min(moment, timeline_.last());
  story_.restart(timeline_.moments()[moment].events);
  aim_at(moment);
}

void Reel::step_back() { seek(std::max<std::size_t>(at(), 1) - 1); }

void Reel::step_forward() {
  if (story_.busy()) return seek(at() + 1);
  playing_ = false;
  if (goal_ < timeline_.last()) run_to(goal_ + 1);
}

void Reel::turn_back() {
  const auto turns = timeline_.turns();
  const auto next = std::ranges::lower_bound(turns, at(), {}, &Timeline::Turn::moment);
  seek(next == turns.begin() ? 0 : (next - 1)->moment);
}

void Reel::turn_forward() { seek(next_turn()); }

std::size_t Reel::next_turn() const {
  const auto turns = timeline_.turns();
  const auto next = std::ranges::upper_bound(turns, at(), {}, &Timeline::Turn::moment);
  return next == turns.end() ? timeline_.last() : next->moment;
}

void Reel::aim_at(std::size_t moment) {
  goal_ = moment;
  game_ = timeline_.game_at(moment);
  show_();
}

void Reel::run_to(std::size_t moment) {
  const std::size_t from = goal_;
  aim_at(moment);
  story_.add_moments(timeline_, from, moment);
}

}  // namespace acies::web
