#include "core/record/session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/record/lines.hpp"

namespace acies {

Session::Session(ScenarioPtr scenario, std::uint64_t seed, Unopened /*tag*/)
    : scenario_(std::move(scenario)),
      source_(seed),
      game_(scenario_->start(&events_)),
      before_(game_->clone()) {
  note_position();
}

Session::Session(ScenarioPtr scenario, std::uint64_t seed)
    : Session(std::move(scenario), seed, Unopened{}) {
  [[maybe_unused]] const auto settled = settle();
  assert(settled);
}

std::expected<Session, std::string> Session::scripted(ScenarioPtr scenario, std::uint64_t seed,
                                                      Script script) {
  Session session(std::move(scenario), seed, Unopened{});
  session.set_script(std::move(script));
  if (auto settled = session.settle(); !settled) return std::unexpected(settled.error());
  return session;
}

int Session::move_count() const { return earlier_.actions + static_cast<int>(moves_.size()); }

std::expected<void, Rejection> Session::apply(Action action) {
  if (const auto refusal = game_->refusal(action)) {
    std::string text(refusal->text);
    if (const std::string more = game_->particulars(action); !more.empty()) text += ' ' + more;
    return std::unexpected(Rejection{std::move(text), refusal->rule});
  }
  act(action);
  if (auto settled = settle(); !settled) {
    rewind(moves_.size() - 1);
    return std::unexpected(Rejection{settled.error()});
  }
  return {};
}

std::expected<void, Rejection> Session::apply(std::string_view word) {
  if (game_->result()) return std::unexpected(Rejection{"The game is over."});
  const auto action = game_->read(bare(word));
  if (!action) return std::unexpected(Rejection{action.error()});
  return apply(*action);
}

void Session::set_script(Script script) {
  script_ = std::move(script);
  spent_.clear();
}

Undo Session::undo_cost(Side side) const {
  const auto from = last_move_of(side);
  return from ? undo_cost_from(*from) : Undo::impossible;
}

Undo Session::undo(Side side) {
  const auto from = last_move_of(side);
  return from ? undo_from(*from) : Undo::impossible;
}

Undo Session::undo_cost_from(std::size_t move) const {
  if (move + 1 == moves_.size() && just_selected()) return Undo::free;
  const Side side = moves_[move].side;
  const bool drew = std::ranges::any_of(moves().subspan(move),
                                        [](const Move& each) { return !each.outcomes.empty(); });
  const bool shown = std::ranges::any_of(
      std::span(events_).subspan(moves_[move].first_event),
      [&](const Event& event) { return event.kind == Event::Kind::card && event.side != side; });
  return drew || shown ? Undo::take_back : Undo::free;
}

Undo Session::undo_from(std::size_t move) {
  const Undo cost = undo_cost_from(move);
  rewind(move);
  taken_back_ = taken_back_ || cost == Undo::take_back;
  return cost;
}

void Session::retry_from(std::size_t move, std::uint64_t seed) {
  source_.reseed(seed);
  rewind(move);
  taken_back_ = true;
}

bool Session::just_selected() const {
  if (moves_.empty()) return false;
  const Move& last = moves_.back();
  return std::ranges::any_of(before_->view(last.side).offers, [&](const Offer& offer) {
    return offer.action == last.action && offer.sense == Offer::Sense::select;
  });
}

Session Session::fork(std::uint64_t seed) const {
  Session copy(scenario_, seed, Unopened{});
  copy.follow(opening_, moves_);
  copy.taken_back_ = taken_back_;
  copy.earlier_ = earlier_;
  return copy;
}

void Session::act(Action action) {
  before_->assign(*game_);
  moves_.push_back({.side = game_->to_act(),
                    .turn = game_->turn(),
                    .action = action,
                    .word = game_->write(action),
                    .first_event = events_.size()});
  game_->apply(action, &events_);
  note_position();
}

void Session::resolve(Outcome outcome) {
  (moves_.empty() ? opening_ : moves_.back().outcomes).push_back(outcome);
  game_->resolve(outcome.value, &events_);
  note_position();
}

void Session::resolve_as_recorded(Outcome outcome) {
  source_.draw(game_->turn(), game_->chance());
  resolve(outcome);
}

void Session::note_position() {
  if (moves_.empty()) before_->assign(*game_);
  if (!game_->at_turn_start()) return;
  turn_start_ = game_->clone();
  moves_before_turn_ = moves_.size();
}

std::expected<void, std::string> Session::settle() {
  while (game_->to_act() == Side::chance) {
    const Chance chance = game_->chance();
    Outcome outcome = source_.draw(game_->turn(), chance);
    if (auto& words = script_.of(chance.kind); !words.empty()) {
      const auto named = find_outcome(chance, words.front());
      if (!named) return std::unexpected(named.error());
      outcome = *named;
      spent_.push_back({moves_.size(), chance.kind, std::move(words.front())});
      words.pop_front();
    }
    resolve(outcome);
  }
  return {};
}

void Session::follow(std::span<const Outcome> opening, std::span<const Move> moves) {
  for (const Outcome& outcome : opening) resolve_as_recorded(outcome);
  for (const Move& move : moves) {
    act(move.action);
    for (const Outcome& outcome : move.outcomes) resolve_as_recorded(outcome);
  }
}

// Playing again from the start keeps no snapshots, and brings the log and the counts back with it.
void Session::rewind(std::size_t kept) {
  for (; !spent_.empty() && spent_.back().moves > kept; spent_.pop_back()) {
    script_.of(spent_.back().kind).push_front(std::move(spent_.back().word));
  }
  const std::vector<Outcome> opening = std::exchange(opening_, {});
  const std::vector<Move> moves = std::exchange(moves_, {});
  events_.clear();
  source_ = ChanceSource(seed());
  turn_start_.reset();
  game_->assign(*scenario_->start(&events_));
  note_position();
  follow(opening, std::span(moves).first(kept));
}

std::optional<std::size_t> Session::last_move_of(Side side) const {
  for (std::size_t at = moves_.size(); at-- > 0;) {
    if (moves_[at].side == side) return at;
  }
  return std::nullopt;
}

}  // namespace acies
