// A line battle that a test sets out as text, plays by words and dice, and sees as a player would.
#pragma once

#include <memory>
#include <ostream>
#include <string>

#include <doctest/doctest.h>

#include "core/rules/line/game.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::line_trial {

/// A row is a word for each space. A Roman is a rank ("3") or an auxiliary's values ("24"), a
/// warband is its values ("56", or "56r" if red), and "-" is an empty space.
struct Lines {
  std::string enemy{};  ///< From E1 to E13.
  std::string front{};
  std::string back{};
  std::string held{};
  std::string battle = "agricola = true";  ///< Keys of `[battle]`; the tribe is the Brigantes.
  std::string position = "round = 1";
};

/// A battle that opens at its formation roll, with these units to deploy.
Lines unfought(const std::string& battle, const std::string& units = "3 2 1");

/// An action or an outcome that the rules do not call for fails the test.
class Fight {
 public:
  explicit Fight(const Lines& lines);
  explicit Fight(ScenarioPtr scenario);

  /// Action words, dice and draws, in the order in which they are due.
  Fight& play(const std::string& words);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const line::Battle& battle() const { return line::LineGame::of(*game_).battle(); }
  [[nodiscard]] const Events& events() const { return events_; }
  [[nodiscard]] View view() const { return game_->view(Side::first); }
  [[nodiscard]] Fighter at(const std::string& space) const;

  // Rows as in `Lines`, without the empty spaces at the end.

  [[nodiscard]] std::string enemy() const { return row(line::enemy_spaces); }
  [[nodiscard]] std::string front() const { return row(line::front_spaces); }
  [[nodiscard]] std::string back() const { return row(line::roman_spaces.last(7)); }

  /// What is due: a question ("target"), "formation", "draw", "attack F2", "defence F2", "victory"
  /// or "disaster".
  [[nodiscard]] std::string due() const;
  /// The listed actions.
  [[nodiscard]] std::string choices() const;
  /// The id of the rule that refuses an action, or "".
  [[nodiscard]] std::string bar(const std::string& word) const;
  /// How many events have this as their deciding rule.
  [[nodiscard]] int told(RuleId rule) const;

 private:
  [[nodiscard]] std::string row(line::Spaces spaces) const;

  ScenarioPtr scenario_;
  Events events_;
  std::unique_ptr<Game> game_;
};

}  // namespace acies::line_trial
