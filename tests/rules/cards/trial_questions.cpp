// What a test can ask of a `Trial` without changing it.
#include <algorithm>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

constexpr std::string_view piece_verbs = "order rally select attack fire";

/// Each word once, with "S9" before "S10".
std::string joined(std::vector<std::string> words) {
  std::ranges::sort(words, {}, [](std::string word) {
    return word.size() == 2 && word[1] >= '0' && word[1] <= '9' ? word.insert(1, "0") : word;
  });
  words.erase(std::ranges::unique(words).begin(), words.end());
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

}  // namespace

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

}  // namespace acies::trial
