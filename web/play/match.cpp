#include "web/play/match.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "core/record/link.hpp"
#include "core/record/record.hpp"

namespace acies::web {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const unsigned char byte : text) {
    result += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                      : fmt::format("%{:02X}", byte);
  }
  return result;
}

}  // namespace

bool takes_thought(const Player& player, const Game& game) {
  constexpr Work ample = 10'000'000;
  return player.searches() && game.effort(ample).work > 0;
}

Match::Match(Session session, Seats seats, Origin origin)
    : session_(std::move(session)),
      opened_(session_.fork(session_.seed())),
      seats_(solitaire() ? Seats{} : std::move(seats)),
      origin_(std::move(origin)) {
  if (!origin_.scenario) origin_.scenario = session_.scenario();
  if (seats_.opponent.empty())
    seats_.opponent = origin_.scenario->info().start_here ? "easy" : "normal";
  if (!seats_.two_people()) computer_ = *make_player(seats_.opponent);
}

std::string Match::link() const {
  if (solitaire()) return write_link(write_record(session_));
  return fmt::format("{}&side={}&opponent={}", write_link(write_record(session_)),
                     escaped(side_info(seats_.side).name), seats_.opponent);
}

bool Match::computer_to_act() const {
  return is_player(game().to_act()) && !seats_.person(game().to_act());
}

std::optional<Action> Match::computers_action() {
  if (course_.empty()) {
    if (takes_thought(*computer_, game())) return std::nullopt;
    follow(computer_->think(game(), session_.seed(), session_.move_count()));
  }
  const Action action = course_.front();
  course_.pop_front();
  return action;
}

std::optional<Action> Match::standing_action() const {
  const Side side = game().to_act();
  if (!is_player(side)) return std::nullopt;
  const View view = game().view(side);
  const bool could_play_card =
      std::ranges::find(view.offers, Offer::Via::card, &Offer::via) != view.offers.end();
  // Another person would learn of a hand from which of these steps are passed over.
  if (view.guarded && seats_.two_people()) return std::nullopt;
  if (view.guarded && view.offers.size() == 1) return view.offers.front().action;

  const Answers& standing = answers_[index(side)];
  const auto answer = standing.find(view.question);
  if (answer == standing.end() || could_play_card) return std::nullopt;
  if (answer->second == view.routine) return quick_choice();
  const auto offer = std::ranges::find(view.offers, answer->second, &Offer::standing);
  if (offer == view.offers.end()) return std::nullopt;
  return offer->action;
}

std::expected<void, Rejection> Match::play(Action action, bool continues) {
  const auto played = session_.apply(action);
  if (played && continues) unasked_moves_.insert(session_.moves().size() - 1);
  return played;
}

bool Match::play_unasked() {
  const auto action = computer_to_act() ? computers_action() : standing_action();
  return action && play(*action, true);
}

Action Match::quick_choice() const {
  return (*make_player("greedy"))->choose(game(), session_.seed(), session_.move_count());
}

std::optional<std::size_t> Match::last_choice() const {
  const auto moves = session_.moves();
  for (std::size_t at = moves.size(); at-- > 0;) {
    if (seats_.person(moves[at].side) && !unasked_moves_.contains(at)) return at;
  }
  return std::nullopt;
}

Undo Match::undo_cost() const {
  const auto choice = last_choice();
  return choice ? session_.undo_cost_from(*choice) : Undo::impossible;
}

void Match::undo() {
  const auto choice = last_choice();
  if (!choice) return;
  session_.undo_from(*choice);
  unasked_moves_.erase(unasked_moves_.lower_bound(*choice), unasked_moves_.end());
}

void Match::retry(std::size_t move, std::uint64_t seed) {
  session_.retry_from(move, seed);
  unasked_moves_.erase(unasked_moves_.lower_bound(move), unasked_moves_.end());
}

}  // namespace acies::web
