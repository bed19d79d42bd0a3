#include "core/review/reviewer.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "core/game/turn_mark.hpp"
#include "core/review/turnings.hpp"
#include "core/review/wording.hpp"

namespace acies {
namespace {

/// It comes to nothing in all: what a hand allowed or forbade is already among its side's choices.
Review::Shift shift_for(const CardLuck::Draw& draw) {
  Review::Shift shift{.luck = draw.luck, .cards = draw.luck};
  shift.choices[index(draw.side)] = -draw.luck;
  return shift;
}

}  // namespace

Reviewer::Reviewer(const Session& session)
    : session_(session),
      game_(session.scenario()->start(nullptr)),
      before_(game_->clone()),
      expectation_(*game_),
      cards_(*game_) {
  resolve(session.opening());
  review_.line = {game_->estimate(Side::first)};
}

void Reviewer::advance(std::int64_t steps) {
  if (done_) return;
  const auto moves = session_.moves();
  for (const std::int64_t start = expectation_.steps(); next_move_ < moves.size(); ++next_move_) {
    if (expectation_.steps() - start >= steps) return;
    cut();
    weigh(moves[next_move_]);
  }
  // The cards left in hand are mostly the poor ones, without which everyone would seem lucky.
  for (const CardLuck::Draw& draw : cards_.held()) {
    if (draw.playable) review_.whole += shift_for(draw);
  }
  review_.turnings = find_turnings(review_);
  for (Review::Turning& turning : review_.turnings)
    turning.text = tell_turning(session_, review_, turning);
  done_ = true;
}

/// Begins a turn or a beat, if the next move does.
void Reviewer::cut() {
  std::vector<Review::Turn>& turns = review_.turns;
  if (turns.empty() || TurnMark{turns.back().number, turns.back().side}.left_by(*game_)) {
    turns.push_back({game_->turn(), game_->to_act(), review_.beats.size()});
    cards_.begin_turn(game_->to_act());
  } else if (!rolled_ || game_->settling()) {
    return;
  }
  rolled_ = false;
  review_.beats.push_back({.first_move = next_move_});
  review_.line.push_back(review_.line.back());
  turns.back().end_beat = review_.beats.size();
}

void Reviewer::weigh(const Move& move) {
  Review::Beat& beat = review_.beats.back();
  if (!game_->settling() || beat.first_move == next_move_) {
    beat.climax = next_move_;
    beat.build_up = beat.shift.total();
  }
  const int expected = choose(move);
  resolve(move.outcomes);
  const int reached = move.outcomes.empty() ? expected : expectation_.of(*game_, stance_);
  rolled_ = rolled_ || !move.outcomes.empty();

  Review::Shift shift{.luck = reached - expected};
  shift.choices[index(move.side)] = expected - std::exchange(review_.line.back(), reached);
  for (const Event& event : session_.events_of(next_move_, next_move_ + 1)) {
    if (event.kind == Event::Kind::card) shift += shift_for(cards_.spend(event.side, event.card));
  }
  beat.shift += shift;
  beat.end_move = next_move_ + 1;
  review_.whole += shift;
}

void Reviewer::resolve(std::span<const Outcome> outcomes) {
  for (const Outcome& outcome : outcomes) {
    cards_.note(*game_, outcome);
    game_->resolve(outcome.value, nullptr);
  }
}

/// Applies the move's action and returns its worth. An attack is taken to meet the best answer, so
/// that a defender gains nothing by the obvious one and pays for any other.
int Reviewer::choose(const Move& move) {
  before_->assign(*game_);
  game_->apply(move.action, nullptr);
  if (before_->settling()) return expectation_.of(*game_, stance_);

  stance_ = {};
  const auto forecast = game_->settling() ? before_->forecast(move.action) : std::nullopt;
  if (!forecast) return expectation_.of(*game_, stance_);
  std::optional<int> least;
  for (const Stance& stance : forecast->stances) {
    const int worth = expectation_.of(*game_, stance);
    if (least && seen_by(move.side, worth - *least) >= 0) continue;
    least = worth;
    stance_ = stance;
  }
  return least.value_or(0);
}

Review review_of(const Session& session) {
  Reviewer reviewer(session);
  reviewer.advance(std::numeric_limits<std::int64_t>::max());
  return *reviewer.review();
}

}  // namespace acies
