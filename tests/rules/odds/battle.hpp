// An odds game that a test plays by action words and scripted dice, and sees as a player would.
#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/scenario/catalogue.hpp"
#include "tests/rules/odds/layout.hpp"

namespace acies::odds_trial {

inline ScenarioPtr callinicum(Board on) {
  return find_scenario(on == hexes ? "callinicum" : "callinicum-table").value();
}

/// Runs the rest of a test case twice, once for each board.
Board each_board();

/// Whether the scenario reader accepts a layout.
bool loads(Board board, const Layout& layout);

/// Pieces are named by side and by their place in its list: units "s1", "s2", "n1", and leaders
/// "S1", "N1". An action or a die that the rules do not call for fails the test.
class Battle {
 public:
  Battle(Board board, const Layout& layout);
  explicit Battle(ScenarioPtr scenario);
  Battle(const Battle& other);
  Battle(Battle&&) = default;
  Battle& operator=(const Battle&) = delete;
  Battle& operator=(Battle&&) = default;
  ~Battle() = default;

  /// Applies action words. Three more serve the unit in hand on either board: "ahead:2" (movement
  /// points' worth of open ground), "turn:-1" (sixths of a circle) and "about".
  Battle& act(const std::string& words);
  /// All the dice that are due: "5 3".
  Battle& roll(const std::string& dice);
  /// Declines all that is left of this side's turn, and of as many more.
  Battle& end_turn(int player_turns = 1);
  Battle& play_out();

  // These decline the earlier steps of the turn. Whoever goes first has lifted his leaders, so
  // those that the layout gave to units go back to them on the way.

  Battle& move(const std::string& unit, const std::string& words);
  Battle& lead(const std::string& unit);
  Battle& fire(const std::string& unit, const std::string& target);
  Battle& attack(const std::string& unit, const std::string& target);

  // What could be done in what is left of this side's turn.

  [[nodiscard]] bool can(const std::string& word) const;
  [[nodiscard]] bool can_move(const std::string& unit, const std::string& words) const;
  [[nodiscard]] bool can_lead(const std::string& unit) const;
  /// How far a unit can go straight ahead, in millimetres. A hex counts as 40.
  [[nodiscard]] int march(const std::string& unit) const;
  /// The highest die with which a shot hits, found by rolling all six; 0 if it is not allowed.
  [[nodiscard]] int needs(const std::string& unit, const std::string& target) const;
  /// The column of OD-22 that six rolls of an attack agree with, or "none" if it is not allowed.
  [[nodiscard]] std::string odds(const std::string& unit, const std::string& target) const;
  /// Picks `unit` up for "fire" or "attack", and gives the action against `target`.
  Action aim(const std::string& verb, const std::string& unit, const std::string& target);

  // What can be seen.

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const View& view() const;
  [[nodiscard]] PieceView piece(const std::string& name) const;
  /// "move", "lead", "fire" or "attack"; "" at a roll and at the end.
  [[nodiscard]] std::string step() const;
  /// "H7/1" or "3000x2500/0", without a facing for a leader; or "lost", "departed" or "reserve".
  [[nodiscard]] std::string at(const std::string& name) const;
  /// For each piece, "good", "disordered", "lost", "departed" or "reserve".
  [[nodiscard]] std::string state(const std::string& names) const;
  /// What the log shows since the last shot or attack: "n1 disordered, N1 rolls, n1 rallied".
  [[nodiscard]] std::string log() const;
  [[nodiscard]] int losses(Side side) const;
  [[nodiscard]] int panic_level(Side side) const;
  [[nodiscard]] bool panicked(Side side) const { return view().sides.at(index(side)).panicked; }
  /// "south", "north", "draw", or "" while the game goes on.
  [[nodiscard]] std::string outcome() const;

 private:
  [[nodiscard]] std::string name_of(PieceId id) const;
  [[nodiscard]] std::string word_for(const std::string& name) const;
  [[nodiscard]] std::string plain_word(const std::string& word) const;
  [[nodiscard]] std::string story() const;
  [[nodiscard]] std::vector<std::string> six_rolls(const std::string& unit,
                                                   const std::string& target) const;
  void resolve(const std::string& die);
  void pass();
  bool go_to(const std::string& wanted);
  bool pick_up(const std::string& wanted, const std::string& unit);

  ScenarioPtr scenario_;
  Events events_;
  std::unique_ptr<Game> game_;
  std::vector<std::string> to_lead_;
  /// Kept until the game changes, as a table's view is slow to make.
  mutable std::shared_ptr<const View> view_;
};

enum class From : std::uint8_t { front, flank, rear };

/// s1 in H7 is placed to attack n1 in H6.
struct Duel {
  std::string attacker;
  std::string defender;
  From from = From::front;
  std::string ground{};
  std::string rules{};
};

Battle duel(Board board, const Duel& duel);
/// The odds of that attack.
std::string odds_of(Board board, const Duel& fight);

}  // namespace acies::odds_trial
