#include "core/review/timeline.hpp"

#include <algorithm>

namespace acies {
namespace {

constexpr std::size_t moments_per_snapshot = 16;

}  // namespace

Timeline::Timeline(const Session& session) : scenario_(session.scenario()) {
  const bool solitaire = scenario_->info().sides.size() == 1;
  Events events;
  const std::unique_ptr<Game> game = scenario_->start(&events);
  for (const Outcome& outcome : session.opening()) game->resolve(outcome.value, &events);
  add_moment(*game, 0, events.size());

  std::size_t complete = 0;
  for (const Move& move : session.moves()) {
    game->apply(move.action, &events);
    steps_.push_back({move.action});
    for (const Outcome& outcome : move.outcomes) {
      if (solitaire && events.size() > moments_.back().events)
        add_moment(*game, complete, events.size());
      game->resolve(outcome.value, &events);
      steps_.push_back({.outcome = outcome.value});
    }
    if (++complete == session.moves().size() || events.size() > moments_.back().events)
      add_moment(*game, complete, events.size());
  }

  for (std::size_t at = 0; at < events.size(); ++at) {
    if (events[at].kind != Event::Kind::turn) continue;
    const auto begun = std::ranges::upper_bound(moments_, at, {}, &Moment::events);
    turns_.push_back({static_cast<std::size_t>(begun - moments_.begin()), events[at].amount,
                      solitaire ? Side::first : events[at].side});
  }
}

void Timeline::add_moment(const Game& game, std::size_t moves, std::size_t events) {
  if (moments_.size() % moments_per_snapshot == 0) snapshots_.push_back(game.clone());
  moments_.push_back({moves, events, steps_.size()});
}

std::size_t Timeline::after_moves(std::size_t moves) const {
  const auto found = std::ranges::lower_bound(moments_, moves, {}, &Moment::moves);
  return std::min(static_cast<std::size_t>(found - moments_.begin()), last());
}

std::size_t Timeline::within_events(std::size_t events) const {
  const auto beyond =
      std::ranges::upper_bound(moments_.begin() + 1, moments_.end(), events, {}, &Moment::events);
  return static_cast<std::size_t>(beyond - moments_.begin()) - 1;
}

std::unique_ptr<Game> Timeline::game_at(std::size_t moment) const {
  const std::size_t snapshot = moment / moments_per_snapshot;
  std::unique_ptr<Game> game = snapshots_[snapshot]->clone();
  for (std::size_t at = moments_[snapshot * moments_per_snapshot].steps;
       at < moments_[moment].steps; ++at) {
    const Step& step = steps_[at];
    step.action ? game->apply(*step.action, nullptr) : game->resolve(step.outcome, nullptr);
  }
  return game;
}

}  // namespace acies
