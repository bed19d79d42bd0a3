#include "tests/rules/cards/trial.hpp"

#include <algorithm>
#include <utility>

namespace acies::trial {
namespace {

ScenarioPtr load(const Position& position) {
  const std::string text = scenario_text(position);
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << text);
  return *scenario;
}

}  // namespace

Trial::Trial(const Position& position) : Trial(load(position)) {
  card_ = split(position.card).at(0);
}

Trial::Trial(ScenarioPtr scenario, const std::string& draws)
    : scenario_(std::move(scenario)), draws_(split(draws)), game_(scenario_->start(&events_)) {
  first_army_ =
      static_cast<std::size_t>(std::ranges::count(view().pieces, south, &PieceView::side));
  draw_cards();
}

Trial::Trial(const Trial& other)
    : scenario_(other.scenario_),
      card_(other.card_),
      draws_(other.draws_),
      first_army_(other.first_army_),
      events_(other.events_),
      game_(other.game_->clone()) {}

void Trial::draw_cards() {
  while (game_->to_act() == Side::chance && game_->chance().kind == Chance::Kind::card) {
    const Chance deck = game_->chance();
    const auto* card = deck.outcomes.begin();
    if (!draws_.empty()) {
      if (draws_[0] != "-") card = std::ranges::find(deck.outcomes, draws_[0], &Outcome::name);
      if (card == deck.outcomes.end()) FAIL("the deck has no " << draws_[0]);
      draws_.erase(draws_.begin());
    }
    game_->resolve(card->value, &events_);
  }
  if (const auto flaw = game_->flaw()) FAIL(*flaw << story());
}

std::string Trial::story() const {
  std::string text = "\nso far:";
  for (const Event& event : events_) text += event.text.empty() ? "" : " " + event.text;
  text += "\nlegal:";
  for (const Offer& offer : view().offers) text += " " + game_->write(offer.action);
  return text;
}

Trial& Trial::act(const std::string& words) {
  for (const std::string& word : split(words)) {
    if (!can(word)) FAIL(word << " is not legal" << story());
    game_->apply(*game_->read(numbered(word)), &events_);
    draw_cards();
  }
  return *this;
}

Trial& Trial::play() { return act("play:" + std::exchange(card_, "")); }

Trial& Trial::order(const std::string& pieces) {
  if (!card_.empty()) play();
  for (const std::string& piece : split(pieces)) {
    if (std::ranges::count(split(ordered()), piece) == 0) act("order:" + piece);
  }
  return options("order").empty() ? *this : act("done");
}

Trial& Trial::end_turn() {
  const int turn = game_->turn();
  if (game_->at_turn_start()) {
    const std::vector<std::string> hand = split(options("play"));
    card_.empty() ? act("play:" + (hand.back() == "seize" ? hand.front() : hand.back())) : play();
  }
  while (game_->turn() == turn && !game_->result()) {
    game_->to_act() == Side::chance ? miss() : act("done");
  }
  return *this;
}

Trial& Trial::again(const std::string& card) {
  if (!game_->at_turn_start() || !card_.empty()) end_turn();
  if (view().active == north) end_turn();
  card_ = card;
  return *this;
}

/// `wanted` is an action word, a verb, or "" for any time in hand.
bool Trial::pick_up(const std::string& piece, const std::string& wanted) {
  const int turn = game_->turn();
  if (!card_.empty()) {
    play();
    if (can("order:" + piece)) act("order:" + piece);
  }
  while (game_->turn() == turn) {
    Trial next = *this;
    if (can("select:" + piece)) next.act("select:" + piece);
    if (wanted.empty() || next.can(wanted) || !next.options(wanted).empty()) {
      if (std::ranges::any_of(next.view().pieces, [&](const PieceView& other) {
            return other.selected && next.word_for(other) == piece;
          })) {
        *this = std::move(next);
        return true;
      }
    }
    if (!can("done")) break;
    act("done");
  }
  return false;
}

Trial& Trial::make(const std::string& piece, const std::string& word) {
  if (!pick_up(piece, word)) FAIL(piece << " cannot " << word << story());
  return act(word);
}

Trial& Trial::move(const std::string& from, const std::string& to) {
  return make(from, "move:" + to);
}

Trial& Trial::declare(const std::string& from, const std::string& to) {
  return make(from, "attack:" + to);
}

Trial& Trial::attack(const std::string& from, const std::string& to) {
  return declare(from, to).can("stand") ? act("stand") : *this;
}

Trial& Trial::fire(const std::string& from, const std::string& to) {
  return make(from, "fire:" + to);
}

Trial& Trial::skirmish(const std::string& from, const std::string& to) {
  return make(from, "skirmish:" + to);
}

std::size_t Trial::roll_in_hand() const {
  const bool rolling = game_->to_act() == Side::chance && events_.back().kind == Event::Kind::roll;
  return rolling ? events_.size() - 1 : no_roll;
}

void Trial::roll_die(const std::string& face) {
  const Chance chance = game_->chance();
  const auto* const outcome = std::ranges::find(chance.outcomes, face, &Outcome::name);
  if (outcome == chance.outcomes.end()) FAIL("no die shows " << face);
  game_->resolve(outcome->value, &events_);
  draw_cards();
}

Trial& Trial::roll(const std::string& faces) {
  const std::size_t roll = roll_in_hand();
  if (roll == no_roll) FAIL("no roll is due for " << faces << story());
  const PieceId target = events_[roll].other;
  std::string harmless = "flag";
  if (target != PieceId::none) {
    harmless = view().pieces.at(index(target)).mark == "light" ? "heavy" : "light";
  }
  for (const std::string& face : split(faces)) {
    if (face == "...") {
      while (roll_in_hand() == roll) roll_die(harmless);
    } else {
      if (roll_in_hand() != roll) FAIL("the roll has fewer dice than " << faces << story());
      roll_die(face);
    }
  }
  if (roll_in_hand() == roll) FAIL("the roll has more dice than " << faces << story());
  return *this;
}

Trial duel(const std::string& attacker, const std::string& defender, const std::string& ground) {
  Trial game({.south = attacker + " G6", .north = defender + " G5", .ground = ground});
  game.attack("G6", "G5");
  return game;
}

}  // namespace acies::trial
