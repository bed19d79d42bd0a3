// A governor's campaign that a test sets up as text, and plays by action words, dice and draws.
#pragma once

#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/scenario/catalogue.hpp"

namespace acies::governor_trial {

std::vector<std::string> words_of(const std::string& text);
/// "hostile = [...]" with the last `count` tribal units in id order.
std::string hostile(int count);

/// Spaces, legions and chits go by their words in records. A word that the rules do not call for
/// fails the test.
class Campaign {
 public:
  /// The keys of a `[position]`, with ";" for a new line. Unless it says otherwise, every chit that
  /// it does not name is Unfriendly, so that a reaction die of 1 draws nothing.
  explicit Campaign(const std::string& position = "");
  explicit Campaign(ScenarioPtr scenario);
  Campaign(const Campaign& other);
  Campaign(Campaign&&) = default;
  Campaign& operator=(const Campaign&) = delete;
  Campaign& operator=(Campaign&&) = default;
  ~Campaign() = default;

  /// Turn 2, as spring's one hostile draw brings out `chit`.
  static Campaign drawing(const std::string& chit, const std::string& position = "");

  /// Actions, dice and chits, in the order in which they are due. "*" is the first chit listed.
  Campaign& play(const std::string& words);
  /// The same, on a copy.
  [[nodiscard]] Campaign after(const std::string& words) const;
  /// Declines every choice, rolls 1s and draws the first chit, until `question` is asked or the
  /// turn or the game is over.
  Campaign& run_to(const std::string& question);
  Campaign& end_year() { return run_to("over"); }
  /// Deploys from F1 and then from B1, and confirms: "xx/3" is a cohort, "xx/2-4" an auxiliary.
  Campaign& line_up(const std::string& units);
  /// Fights the battle to its end with every die an 8.
  Campaign& win();

  /// "die", "draw", "over", or the question that the player is asked.
  [[nodiscard]] std::string due() const;
  [[nodiscard]] bool can(const std::string& word) const;
  /// Every space that completes an action's word, such as "march:ii/", in the order of the map.
  [[nodiscard]] std::string targets(const std::string& start, const std::string& end = "") const;
  /// What the draw that is due could bring, in id order. All must be equally likely.
  [[nodiscard]] std::string chits() const;
  /// The least roll of the die that is due after which `happened`, or 9. All above must agree.
  [[nodiscard]] int needs(const std::function<bool(const Campaign&)>& happened) const;
  /// The same, for `chit` to end up in `place`.
  [[nodiscard]] int needs(const std::string& chit, const std::string& place) const;

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] View view() const { return game_->view(Side::first); }
  /// All that the player has been told.
  [[nodiscard]] std::string log() const;
  /// Friendly, Unfriendly and Hostile: "4/14/15".
  [[nodiscard]] std::string cups() const;
  [[nodiscard]] int actions() const { return meter(Meter::Kind::actions); }
  [[nodiscard]] int coins() const { return meter(Meter::Kind::money); }
  [[nodiscard]] int points() const { return meter(Meter::Kind::score); }
  /// Whichever of "garrison", "begun" and "complete" stand in a box.
  [[nodiscard]] std::string buildings(const std::string& box) const;
  /// Where Agricola is shown.
  [[nodiscard]] std::string agricola() const;
  /// "deva 3 2 2 ice1".
  [[nodiscard]] std::string legion(const std::string& numeral) const;
  /// A box's units, from the bottom up.
  [[nodiscard]] std::string stack(const std::string& box) const;
  /// For each chit, secret or not: its cup, box or legion, or "dead", "drawn" or "defeated".
  [[nodiscard]] std::string where(const std::string& ids) const;
  [[nodiscard]] int dead_cohorts() const;
  /// Of rank 1, and veteran: "3/2".
  [[nodiscard]] std::string free_pieces() const;
  /// "victory", "disaster", "eagle lost", "bankrupt", "recalled", "unconquered", or "".
  [[nodiscard]] std::string ending() const;

 private:
  void step(const std::string& word);
  [[nodiscard]] int meter(Meter::Kind kind) const;
  [[nodiscard]] std::string story() const;

  ScenarioPtr scenario_;
  Events events_;
  std::unique_ptr<Game> game_;
};

}  // namespace acies::governor_trial
