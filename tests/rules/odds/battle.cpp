#include "tests/rules/odds/battle.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"

namespace acies::odds_trial {
namespace {

using Status = PieceView::Status;

constexpr std::array turn_steps{"move", "lead", "fire", "attack"};
constexpr std::array<RuleId, 4> step_rules{"OD-10", "OD-25", "OD-13", "OD-17"};

ScenarioPtr load(const std::string& text) {
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << text);
  return *scenario;
}

void append(std::string& list, const char* separator, const std::string& item) {
  list += (list.empty() ? "" : separator) + item;
}

std::string absence(Status status) {
  if (status == Status::lost) return "lost";
  return status == Status::departed ? "departed" : "reserve";
}

}  // namespace

Board each_board() {
  Board board = Board::hexes;
  SUBCASE("on hexes") { board = Board::hexes; }
  SUBCASE("on the table") { board = Board::table; }
  return board;
}

bool loads(Board board, const Layout& layout) {
  return read_scenario(scenario_text(board, layout)).has_value();
}

Battle::Battle(Board board, const Layout& layout) : Battle(load(scenario_text(board, layout))) {
  int number = 0;
  for (const std::string& piece : split(layout.first == south ? layout.south : layout.north, ',')) {
    const std::vector<std::string> words = split(piece);
    if (words[0] != "leader") ++number;
    if (std::ranges::count(words, "led") == 0) continue;
    to_lead_.push_back((layout.first == south ? "s" : "n") + std::to_string(number));
  }
}

Battle::Battle(ScenarioPtr scenario)
    : scenario_(std::move(scenario)), game_(scenario_->start(&events_)) {}

Battle::Battle(const Battle& other)
    : scenario_(other.scenario_),
      events_(other.events_),
      game_(other.game_->clone()),
      to_lead_(other.to_lead_),
      view_(other.view_) {}

const View& Battle::view() const {
  if (!view_) view_ = std::make_shared<const View>(game_->view(Side::everyone));
  return *view_;
}

std::string Battle::story() const {
  std::string text = "\nso far:";
  for (const Event& event : events_) text += event.text.empty() ? "" : " " + event.text;
  text += "\nlegal:";
  for (const Offer& offer : view().offers) text += " " + game_->write(offer.action);
  return text;
}

std::string Battle::plain_word(const std::string& word) const {
  const bool forward = word.starts_with("ahead:");
  if (!forward && !word.starts_with("turn:") && word != "about") return word;
  const int amount = word == "about" ? 3 : std::stoi(word.substr(word.find(':') + 1));
  if (scenario_->hex_map() == nullptr) {
    if (word == "about") return word;
    return forward ? fmt::format("forward:{}", 40 * amount) : fmt::format("wheel:{}", 60 * amount);
  }
  const View& seen = view();
  const auto unit = std::ranges::find_if(seen.pieces, &PieceView::selected);
  if (unit == seen.pieces.end()) return word;
  if (!forward) return fmt::format("face:{}", (index(turned(unit->heading, 4 * amount)) / 4) + 1);
  Place to = unit->place;
  for (int taken = 0; taken < amount; ++taken) to = neighbour(to, ahead(unit->heading));
  const HexGrid& grid = scenario_->hex_map()->grid;
  if (!grid.contains(to)) return word;
  return fmt::format("move:{}/{}", grid.name(to), (index(unit->heading) / 4) + 1);
}

bool Battle::can(const std::string& word) const {
  const auto action = game_->read(plain_word(word));
  return action && !game_->refusal(*action);
}

Battle& Battle::act(const std::string& words) {
  for (const std::string& word : split(words)) {
    if (!can(word)) FAIL(word << " is not legal" << story());
    game_->apply(*game_->read(plain_word(word)), &events_);
    view_.reset();
    if (const auto flaw = game_->flaw()) FAIL(*flaw << story());
  }
  return *this;
}

void Battle::resolve(const std::string& die) {
  if (game_->to_act() != Side::chance) FAIL("no roll is due for the " << die << story());
  const Chance chance = game_->chance();
  const auto* const outcome = std::ranges::find(chance.outcomes, die, &Outcome::name);
  if (outcome == chance.outcomes.end()) FAIL("no die shows " << die);
  game_->resolve(outcome->value, &events_);
  view_.reset();
  if (const auto flaw = game_->flaw()) FAIL(*flaw << story());
}

Battle& Battle::roll(const std::string& dice) {
  for (const std::string& die : split(dice)) resolve(die);
  if (game_->to_act() == Side::chance) FAIL("more dice are due than " << dice << story());
  return *this;
}

std::string Battle::step() const {
  if (!is_player(game_->to_act())) return "";
  const RuleId rule = view().rule;
  for (std::size_t step = 0; step < turn_steps.size(); ++step) {
    if (rule == step_rules[step]) return turn_steps[step];
  }
  return rule == "OT-7" ? "move" : std::string(rule);
}

void Battle::pass() {
  if (to_lead_.empty() || step() != "lead") {
    act("done");
    return;
  }
  const std::string unit = to_lead_.front();
  to_lead_.erase(to_lead_.begin());
  act("lead:" + word_for(unit));
}

Battle& Battle::end_turn(int player_turns) {
  for (int ended = 0; ended < player_turns; ++ended) {
    const Side active = view().active;
    while (!game_->result() && view().active == active) pass();
  }
  return *this;
}

Battle& Battle::play_out() {
  while (!game_->result()) pass();
  return *this;
}

bool Battle::go_to(const std::string& wanted) {
  const Side active = view().active;
  while (!game_->result() && view().active == active) {
    if (step() == wanted) return true;
    pass();
  }
  return false;
}

bool Battle::pick_up(const std::string& wanted, const std::string& unit) {
  const Side owner = piece(unit).side;
  if (view().active != (wanted == "fire" ? opponent(owner) : owner)) {
    FAIL("it is the wrong turn for " << unit << " to " << wanted << story());
  }
  if (!go_to(wanted)) return false;
  if (piece(unit).selected) return true;
  if (!can("select:" + word_for(unit))) return false;
  act("select:" + word_for(unit));
  return true;
}

Battle& Battle::move(const std::string& unit, const std::string& words) {
  if (!pick_up("move", unit)) FAIL(unit << " cannot move" << story());
  return act(words);
}

Battle& Battle::lead(const std::string& unit) {
  if (!go_to("lead")) FAIL("no leader can be placed" << story());
  return act("lead:" + word_for(unit));
}

Action Battle::aim(const std::string& verb, const std::string& unit, const std::string& target) {
  const std::string word = verb + ":" + word_for(target);
  if (!pick_up(verb, unit) || !can(word)) FAIL(unit << " cannot " << word << story());
  return *game_->read(word);
}

Battle& Battle::fire(const std::string& unit, const std::string& target) {
  return act(game_->write(aim("fire", unit, target)));
}

Battle& Battle::attack(const std::string& unit, const std::string& target) {
  return act(game_->write(aim("attack", unit, target)));
}

bool Battle::can_move(const std::string& unit, const std::string& words) const {
  Battle later = *this;
  if (!later.pick_up("move", unit)) return false;
  for (const std::string& word : split(words)) {
    if (!later.piece(unit).selected || !later.can(word)) return false;
    later.act(word);
  }
  return true;
}

bool Battle::can_lead(const std::string& unit) const {
  Battle later = *this;
  return later.go_to("lead") && later.can("lead:" + word_for(unit));
}

int Battle::march(const std::string& unit) const {
  Battle later = *this;
  if (!later.pick_up("move", unit)) return 0;
  const bool hexes = scenario_->hex_map() != nullptr;
  for (int length = 280; length > 0; length -= hexes ? 40 : 1) {
    if (later.can(hexes ? fmt::format("ahead:{}", length / 40) : fmt::format("forward:{}", length)))
      return length;
  }
  return 0;
}

/// For each face of the die that is due, who is the worse for it: "A", "D", "AD" or "".
std::vector<std::string> Battle::six_rolls(const std::string& unit,
                                           const std::string& target) const {
  std::vector<std::string> harmed;
  for (int die = 1; die <= 6; ++die) {
    Battle later = *this;
    later.resolve(std::to_string(die));
    while (later.game_->to_act() == Side::chance) later.resolve("6");
    const std::string told = later.log();
    const auto hurt = [&](const std::string& name) {
      return told.contains(name + " disordered") || told.contains(name + " lost");
    };
    harmed.push_back(std::string(hurt(unit) ? "A" : "") + (hurt(target) ? "D" : ""));
  }
  return harmed;
}

int Battle::needs(const std::string& unit, const std::string& target) const {
  Battle later = *this;
  if (!later.pick_up("fire", unit) || !later.can("fire:" + word_for(target))) return 0;
  const auto harmed = later.fire(unit, target).six_rolls(unit, target);
  const auto hits = std::ranges::count(harmed, "D");
  if (hits == 0 || !std::ranges::is_sorted(harmed, std::greater{})) return -1;
  return static_cast<int>(hits);
}

std::string Battle::odds(const std::string& unit, const std::string& target) const {
  constexpr std::array<std::pair<const char*, std::string_view>, 4> columns{
      {{"1-2", "AAAAMM"}, {"1-1", "AMMMMD"}, {"2-1", "MMDDDD"}, {"3-1", "MDDDDD"}}};
  Battle later = *this;
  if (!later.pick_up("attack", unit) || !later.can("attack:" + word_for(target))) return "none";
  const std::string melee =
      std::string(piece(unit).disordered ? "" : "A") + (piece(target).disordered ? "" : "D");
  const auto harmed = later.attack(unit, target).six_rolls(unit, target);
  std::string found;
  for (const auto& [name, results] : columns) {
    const auto agrees = [&](const std::string& seen, char result) {
      return seen == (result == 'M' ? melee : std::string(1, result));
    };
    if (std::ranges::equal(harmed, results, agrees)) append(found, " or ", name);
  }
  return found;
}

std::string Battle::name_of(PieceId id) const {
  const View& seen = view();
  const PieceView& piece = seen.pieces.at(index(id));
  const auto number = std::ranges::count_if(seen.pieces, [&](const PieceView& other) {
    return other.side == piece.side && other.leader == piece.leader && other.id <= id;
  });
  return (piece.leader ? "SN" : "sn")[piece.side == south ? 0 : 1] + std::to_string(number);
}

PieceView Battle::piece(const std::string& name) const {
  const Side side = name[0] == 's' || name[0] == 'S' ? south : north;
  int number = std::stoi(name.substr(1));
  for (const PieceView& piece : view().pieces) {
    if (piece.side == side && piece.leader == (name[0] < 'a') && --number == 0) return piece;
  }
  FAIL("there is no " << name);
  return {};
}

std::string Battle::word_for(const std::string& name) const {
  const PieceView found = piece(name);
  const HexMap* const map = scenario_->hex_map();
  if (map == nullptr) return std::to_string(index(found.id) + 1);
  return found.status == Status::present ? map->grid.name(found.place) : "nowhere";
}

std::string Battle::at(const std::string& name) const {
  const PieceView found = piece(name);
  if (found.status != Status::present) return absence(found.status);
  const bool hexes = scenario_->hex_map() != nullptr;
  const std::string where =
      hexes ? word_for(name) : fmt::format("{}x{}", found.place.x, found.place.y);
  const std::size_t heading = index(found.heading);
  return where + (found.leader ? "" : fmt::format("/{}", hexes ? (heading / 4) + 1 : heading));
}

std::string Battle::state(const std::string& names) const {
  std::string states;
  for (const std::string& name : split(names)) {
    const PieceView found = piece(name);
    const std::string order = found.disordered ? "disordered" : "good";
    append(states, " ", found.status == Status::present ? order : absence(found.status));
  }
  return states;
}

std::string Battle::log() const {
  using Kind = Event::Kind;
  std::string told;
  for (const Event& event : events_) {
    if (event.kind == Kind::fire || event.kind == Kind::attack) told.clear();
    const auto tell = [&](PieceId id, const char* what) { append(told, ", ", name_of(id) + what); };
    const auto leader = [&](PieceId id) { return id != PieceId::none && name_of(id)[0] < 'a'; };
    if (event.kind == Kind::disorder) tell(event.piece, " disordered");
    if (event.kind == Kind::recover) tell(event.piece, " rallied");
    if (event.kind == Kind::move && !leader(event.piece)) tell(event.piece, " moves");
    if (event.kind == Kind::roll && leader(event.other)) tell(event.other, " rolls");
    if (event.kind == Kind::remove && state(name_of(event.piece)) == "lost")
      tell(event.piece, " lost");
  }
  return told;
}

int Battle::losses(Side side) const { return view().sides.at(index(side)).score; }

int Battle::panic_level(Side side) const { return view().sides.at(index(side)).target; }

std::string Battle::outcome() const {
  const auto result = game_->result();
  if (!result) return "";
  if (result->winner == Side::nobody) return "draw";
  return result->winner == south ? "south" : "north";
}

Battle duel(Board board, const Duel& duel) {
  std::string where = " H6";
  if (duel.from == From::flank) where = " H6/2@3000x2200/6";
  if (duel.from == From::rear) {
    where = fmt::format(" H6/1@3000x{}/0", 2400 - half_depth(split(duel.defender)[0]));
  }
  return {board,
          {.south = duel.attacker + " H7",
           .north = duel.defender + where,
           .ground = duel.ground,
           .rules = duel.rules}};
}

std::string odds_of(Board board, const Duel& fight) { return duel(board, fight).odds("s1", "n1"); }

}  // namespace acies::odds_trial
