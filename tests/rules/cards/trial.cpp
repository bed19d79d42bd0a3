#include "tests/rules/cards/trial.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/board/hex_map.hpp"

namespace acies::trial {
namespace {

constexpr std::size_t no_roll = std::string::npos;

std::string joined(const std::set<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

ScenarioPtr load(const Position& position) {
  const std::string text = scenario_text(position);
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << text);
  return *scenario;
}

bool is_at(const PieceView& piece, const std::string& hex) {
  return piece.status == PieceView::Status::present && HexGrid().name(piece.place) == hex;
}

}  // namespace

Trial::Trial(const Position& position) : Trial(load(position)) {
  card_ = split(position.card).at(0);
}

Trial::Trial(ScenarioPtr scenario)
    : scenario_(std::move(scenario)), game_(scenario_->start(&events_)) {
  draw_cards();
}

Trial::Trial(const Trial& other)
    : scenario_(other.scenario_),
      card_(other.card_),
      events_(other.events_),
      game_(other.game_->clone()) {}

void Trial::draw_cards() {
  while (game_->to_act() == Side::chance && game_->chance().kind == Chance::Kind::card) {
    game_->resolve(game_->chance().outcomes[0].value, &events_);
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
    game_->apply(*game_->read(word), &events_);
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

bool Trial::pick_up(const std::string& piece, const std::string& verb) {
  const int turn = game_->turn();
  if (!card_.empty()) {
    play();
    if (can("order:" + piece)) act("order:" + piece);
  }
  while (game_->turn() == turn) {
    Trial next = *this;
    if (can("select:" + piece)) next.act("select:" + piece);
    const bool in_hand = std::ranges::any_of(next.view().pieces, [&](const PieceView& other) {
      return other.selected && next.word_for(other) == piece;
    });
    if (in_hand && !next.options(verb).empty()) {
      *this = std::move(next);
      return true;
    }
    if (!can("done")) break;
    act("done");
  }
  return false;
}

Trial& Trial::use(const std::string& piece, const std::string& verb, const std::string& argument) {
  if (!pick_up(piece, verb)) FAIL(piece << " cannot " << verb << story());
  return act(verb + ":" + argument);
}

Trial& Trial::move(const std::string& from, const std::string& to) { return use(from, "move", to); }

Trial& Trial::declare(const std::string& from, const std::string& to) {
  return use(from, "attack", to);
}

Trial& Trial::attack(const std::string& from, const std::string& to) {
  return declare(from, to).can("stand") ? act("stand") : *this;
}

Trial& Trial::fire(const std::string& from, const std::string& to) { return use(from, "fire", to); }

Trial& Trial::skirmish(const std::string& from, const std::string& to) {
  return use(from, "skirmish", to);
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

bool Trial::can(const std::string& word) const {
  const auto action = game_->read(word);
  return action && !game_->refusal(*action);
}

std::string Trial::refusal(const std::string& word) const {
  const auto action = game_->read(word);
  if (!action) FAIL(action.error());
  return std::string(game_->refusal(*action).value_or(Refusal{"", "it is legal"}).rule);
}

std::string Trial::options(const std::string& verb) const {
  ActionList actions;
  game_->legal(actions);
  std::set<std::string> found;
  for (const Action action : actions) {
    const std::string word = game_->write(action);
    if (word.starts_with(verb + ":")) found.insert(word.substr(verb.size() + 1));
  }
  return joined(found);
}

std::string Trial::options(const std::string& verb, const std::string& hex) const {
  Trial later = *this;
  return later.pick_up(hex, verb) ? later.options(verb) : "";
}

bool Trial::can_move(const std::string& from, const std::string& to) const {
  return std::ranges::count(split(options("move", from)), to) > 0;
}

int Trial::reach(const std::string& from) const {
  const HexGrid& grid = scenario_->hex_map()->grid;
  const Place start = grid.find(split(from, '-').back()).value();
  int furthest = 0;
  for (const std::string& to : split(options("move", from))) {
    furthest = std::max(furthest, distance(start, grid.find(to).value()));
  }
  return furthest;
}

std::string Trial::orderable() const {
  Trial later = *this;
  if (!card_.empty()) later.play();
  const auto words = split(later.ordered() + " " + later.options("order"));
  return joined({words.begin(), words.end()});
}

int Trial::dice() const {
  const std::size_t roll = roll_in_hand();
  return roll == no_roll ? 0 : static_cast<int>(Trial(*this).miss().events_[roll].dice.size());
}

std::string Trial::due() const {
  if (roll_in_hand() == no_roll) return "";
  const Event& roll = events_.back();
  std::string rule(roll.rules.at(0));
  if (roll.other == PieceId::none) return rule;
  return rule + " " + HexGrid().name(view().pieces.at(index(roll.other)).place);
}

bool Trial::cited(RuleId rule) const {
  return std::ranges::any_of(events_, [&](const Event& event) {
    return std::ranges::count(event.rules, rule) +
               std::ranges::count(event.reasons, rule, &Reason::rule) >
           0;
  });
}

PieceView Trial::unit(const std::string& hex) const {
  for (const PieceView& piece : view().pieces) {
    if (!piece.leader && is_at(piece, hex)) return piece;
  }
  return {};
}

std::string Trial::leaders(Side side) const {
  std::set<std::string> hexes;
  for (const PieceView& piece : view().pieces) {
    if (piece.leader && piece.side == side && piece.status == PieceView::Status::present) {
      hexes.insert(HexGrid().name(piece.place));
    }
  }
  return joined(hexes);
}

std::string Trial::word_for(const PieceView& piece) const {
  if (piece.status != PieceView::Status::reserve) {
    const bool attached = piece.leader && piece.partner != PieceId::none;
    return (attached ? "leader-" : "") + HexGrid().name(piece.place);
  }
  const auto waiting = std::ranges::count_if(view().pieces, [&](const PieceView& other) {
    return other.status == piece.status && other.id <= piece.id;
  });
  return "reserve-" + std::to_string(waiting);
}

std::string Trial::ordered() const {
  std::set<std::string> words;
  for (const PieceView& piece : view().pieces) {
    if (piece.ordered) words.insert(word_for(piece));
  }
  return joined(words);
}

std::string Trial::outcome() const {
  const auto result = game_->result();
  if (!result) return "";
  if (result->winner == Side::nobody) return "draw";
  return result->winner == south ? "south" : "north";
}

Trial duel(const std::string& attacker, const std::string& defender, const std::string& ground) {
  Trial game({.south = attacker + " G6", .north = defender + " G5", .ground = ground});
  game.attack("G6", "G5");
  return game;
}

}  // namespace acies::trial
