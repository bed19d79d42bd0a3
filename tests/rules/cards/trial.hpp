// A game that a test plays by action words and scripted dice, and sees as a player would.
#pragma once

#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/scenario/catalogue.hpp"
#include "tests/rules/cards/position.hpp"

namespace acies::trial {

/// Cards are drawn at once, never Strike first unless told to. Dice wait for `roll`. An action
/// or a die that the rules do not call for fails the test. Lists come sorted, joined by spaces.
/// A piece is named by its hex or, on a table, by its place in its army: "S1", "N3". Those names
/// also serve in action words.
class Trial {
 public:
  explicit Trial(const Position& position);
  /// The first cards to be drawn are `draws`, in which "-" is any card.
  explicit Trial(ScenarioPtr scenario, const std::string& draws = "");
  Trial(const Trial& other);
  Trial(Trial&&) = default;
  Trial& operator=(const Trial&) = delete;
  Trial& operator=(Trial&&) = default;
  ~Trial() = default;

  /// Applies action words, one after another.
  Trial& act(const std::string& words);
  /// Plays the position's card.
  Trial& play();
  /// Plays it if need be, orders these pieces and ends the orders.
  Trial& order(const std::string& pieces);
  /// Declines all that is left of the turn; at a turn's start, plays a card (not Seize the
  /// moment, which shuffles) and does nothing.
  Trial& end_turn();
  /// Lets the turns pass until the south is about to play `card`.
  Trial& again(const std::string& card);

  // These order the piece if no card is played yet, and decline steps until it can act.

  /// Any action of the piece in hand, such as "back:2".
  Trial& make(const std::string& piece, const std::string& word);
  Trial& move(const std::string& from, const std::string& to);
  /// Stops before the defender's answer.
  Trial& declare(const std::string& from, const std::string& to);
  /// The defender stands.
  Trial& attack(const std::string& from, const std::string& to);
  Trial& fire(const std::string& from, const std::string& to);
  Trial& skirmish(const std::string& from, const std::string& to);

  /// One whole roll. A last word "..." makes the rest of its dice miss.
  Trial& roll(const std::string& faces);
  Trial& miss() { return roll("..."); }

  // What could be done.

  [[nodiscard]] bool can(const std::string& word) const;
  /// The same, for a piece once its chance has come.
  [[nodiscard]] bool can(const std::string& piece, const std::string& word) const;
  /// The rule cited in refusing `word`.
  [[nodiscard]] std::string refusal(const std::string& word) const;
  /// What may follow `verb` now: "G7 H7" for "retreat".
  [[nodiscard]] std::string options(const std::string& verb) const;
  /// The same, for the piece in `hex` once its chance to do `verb` has come.
  [[nodiscard]] std::string options(const std::string& verb, const std::string& hex) const;
  [[nodiscard]] bool can_move(const std::string& from, const std::string& to) const;
  /// The distance to the furthest hex that the piece can move to.
  [[nodiscard]] int reach(const std::string& from) const;
  /// On a table, the most inches that can complete the word `start`, or -1 if none can.
  [[nodiscard]] double furthest(const std::string& piece,
                                const std::string& start = "move:0/") const;
  /// The pieces that are ordered, or could be next.
  [[nodiscard]] std::string orderable() const;

  // The roll in hand.

  /// Its size if every die misses, or 0 if none is due.
  [[nodiscard]] int dice() const;
  /// Its rule and its target's hex, as "CH-31 G6", or "" if none is due.
  [[nodiscard]] std::string due() const;
  /// Its target alone.
  [[nodiscard]] std::string target() const;

  // What can be seen.

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] View view(Side viewer = Side::everyone) const { return game_->view(viewer); }
  [[nodiscard]] const Events& events() const { return events_; }
  [[nodiscard]] bool cited(RuleId rule) const;
  /// The unit in `hex`, or any piece of a table. It has no strength if it is not there.
  [[nodiscard]] PieceView unit(const std::string& hex) const;
  [[nodiscard]] int blocks(const std::string& hex) const { return unit(hex).strength; }
  /// On a table: its centre, how far east and north it has come since the start, and its degrees.
  [[nodiscard]] std::string at(const std::string& piece) const;
  [[nodiscard]] std::string moved(const std::string& piece) const;
  [[nodiscard]] int facing(const std::string& piece) const;
  [[nodiscard]] std::string names(PieceSet pieces) const;
  /// A side's leaders.
  [[nodiscard]] std::string leaders(Side side) const;
  [[nodiscard]] std::string ordered() const;
  [[nodiscard]] int banners(Side side) const { return view().sides.at(index(side)).score; }
  /// "south", "north", "draw", or "" while the game goes on.
  [[nodiscard]] std::string outcome() const;

 private:
  static constexpr std::size_t no_roll = std::string::npos;

  void draw_cards();
  void roll_die(const std::string& face);
  [[nodiscard]] std::size_t roll_in_hand() const;
  [[nodiscard]] std::string name_of(std::size_t id) const;
  [[nodiscard]] std::string name_of(const PieceView& piece) const;
  [[nodiscard]] std::string numbered(const std::string& word) const;
  [[nodiscard]] std::string word_for(const PieceView& piece) const;
  [[nodiscard]] std::string story() const;
  bool pick_up(const std::string& piece, const std::string& wanted);

  ScenarioPtr scenario_;
  std::string card_;
  std::vector<std::string> draws_;
  std::size_t first_army_ = 0;  ///< Its number of pieces.
  Events events_;
  std::unique_ptr<Game> game_;
};

/// Southern troops in G6 have attacked northern troops in G5, who stand. The dice are next.
Trial duel(const std::string& attacker, const std::string& defender,
           const std::string& ground = "");

}  // namespace acies::trial
