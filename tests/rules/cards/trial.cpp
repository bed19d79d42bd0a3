#include "tests/rules/cards/trial.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"

namespace acies::trial {
namespace {

constexpr std::size_t no_roll = std::string::npos;
constexpr std::string_view piece_verbs = "order rally select attack fire";

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

/// Each word once, with "S9" before "S10".
std::string joined(std::vector<std::string> words) {
  std::ranges::sort(words, {}, [](std::string word) {
    return word.size() == 2 && is_number(word.substr(1)) ? word.insert(1, "0") : word;
  });
  words.erase(std::ranges::unique(words).begin(), words.end());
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

bool Trial::can(const std::string& word) const {
  const auto action = game_->read(numbered(word));
  return action && !game_->refusal(*action);
}

bool Trial::can(const std::string& piece, const std::string& word) const {
  return Trial(*this).pick_up(piece, word);
}

std::string Trial::refusal(const std::string& word) const {
  const auto action = game_->read(numbered(word));
  if (!action) FAIL(action.error());
  return std::string(game_->refusal(*action).value_or(Refusal{"", "it is legal"}).rule);
}

std::string Trial::options(const std::string& verb) const {
  ActionList actions;
  game_->legal(actions);
  std::vector<std::string> found;
  for (const Action action : actions) {
    std::string word = game_->write(action);
    if (!word.starts_with(verb + ":")) continue;
    word.erase(0, verb.size() + 1);
    const bool numbers_a_piece = scenario_->table_map() != nullptr && piece_verbs.contains(verb);
    found.push_back(numbers_a_piece ? name_of(std::stoul(split(word, '-').back()) - 1) : word);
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

double Trial::furthest(const std::string& piece, const std::string& start) const {
  Trial later = *this;
  if (!later.pick_up(piece, "")) return -1;
  for (int tenths = 250; tenths >= 0; --tenths) {
    if (later.can(fmt::format("{}{}", start, tenths / 10.0))) return tenths / 10.0;
  }
  return -1;
}

std::string Trial::orderable() const {
  Trial later = *this;
  if (!card_.empty()) later.play();
  std::string words = later.ordered();
  for (const std::string& piece : split(later.options("order"))) {
    const bool whole_body = scenario_->table_map() != nullptr;
    words += " " + (whole_body ? Trial(later).act("order:" + piece).ordered() : piece);
  }
  return joined(split(words));
}

int Trial::dice() const {
  const std::size_t roll = roll_in_hand();
  return roll == no_roll ? 0 : static_cast<int>(Trial(*this).miss().events_[roll].dice.size());
}

std::string Trial::due() const {
  if (roll_in_hand() == no_roll) return "";
  const std::string rule(events_.back().rules.at(0));
  return target().empty() ? rule : rule + " " + target();
}

std::string Trial::target() const {
  if (roll_in_hand() == no_roll || events_.back().other == PieceId::none) return "";
  return name_of(view().pieces.at(index(events_.back().other)));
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
    if (piece.leader && scenario_->table_map() == nullptr) continue;
    if (piece.status == PieceView::Status::present && name_of(piece) == hex) return piece;
  }
  return {};
}

std::string Trial::at(const std::string& piece) const {
  const Place centre = unit(piece).place;
  return centre == nowhere ? "nowhere" : scenario_->table_map()->name(centre);
}

std::string Trial::moved(const std::string& piece) const {
  const PieceView now = unit(piece);
  if (now.place == nowhere) return "off the table";
  const Place start = scenario_->start(nullptr)->view(south).pieces.at(index(now.id)).place;
  return fmt::format("{}x{}", (now.place.x - start.x) / 100.0, (start.y - now.place.y) / 100.0);
}

int Trial::facing(const std::string& piece) const {
  return 15 * static_cast<int>(unit(piece).heading);
}

std::string Trial::names(PieceSet pieces) const {
  std::vector<std::string> words;
  for (const PieceId piece : pieces) words.push_back(name_of(index(piece)));
  return joined(words);
}

std::string Trial::leaders(Side side) const {
  std::vector<std::string> hexes;
  for (const PieceView& piece : view().pieces) {
    if (piece.leader && piece.side == side && piece.status == PieceView::Status::present) {
      hexes.push_back(name_of(piece));
    }
  }
  return joined(hexes);
}

std::string Trial::name_of(std::size_t id) const {
  return id < first_army_ ? fmt::format("S{}", id + 1) : fmt::format("N{}", id + 1 - first_army_);
}

std::string Trial::name_of(const PieceView& piece) const {
  return scenario_->table_map() == nullptr ? HexGrid().name(piece.place) : name_of(index(piece.id));
}

/// On a table, puts the game's own number in place of a piece's name.
std::string Trial::numbered(const std::string& word) const {
  const std::size_t name = word.find_first_of("SN");
  if (scenario_->table_map() == nullptr || name == std::string::npos) return word;
  const std::size_t before = word[name] == 'N' ? first_army_ : 0;
  return word.substr(0, name) + std::to_string(before + std::stoul(word.substr(name + 1)));
}

std::string Trial::word_for(const PieceView& piece) const {
  if (scenario_->table_map() != nullptr) return name_of(piece);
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
  std::vector<std::string> words;
  for (const PieceView& piece : view().pieces) {
    if (piece.ordered) words.push_back(word_for(piece));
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
