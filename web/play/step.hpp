// The decision in front of a person, sorted by how each choice is asked for.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/view.hpp"
#include "core/record/session.hpp"
#include "web/board/highlights.hpp"
#include "web/play/grip.hpp"

namespace acies::web {

struct Choice {
  Offer offer;
  /// It belongs to the step before a piece was picked up, so that piece is put down first.
  bool earlier = false;
  bool risky = false;  ///< It leads to dice, so its odds are shown before it is made.
};

/// An attack that would be on offer once its attacker had been picked up.
struct Opening {
  Offer select;
  Offer attack;
};

class Step {
 public:
  Step() = default;
  Step(const Session& session, Side viewer);
  /// Somebody else's step, with nothing to choose.
  explicit Step(View view);

  /// The choice for a legal action. One is made up if the view does not offer it.
  const Choice& include(const Game& game, Action action);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_; }
  /// How many pieces have an attack to make in this step.
  [[nodiscard]] int attackers() const;
  /// The piece that the step is about, or null.
  [[nodiscard]] const PieceView* actor() const;
  /// True if the last action only picked that piece up.
  [[nodiscard]] bool picked_up() const { return picked_up_; }
  /// The pieces that can be moved by hand, once any that was only picked up is put down.
  [[nodiscard]] PieceSet movers() const { return movers_; }
  /// The mover that a hand on a piece takes: the piece, the unit that it rides with or follows, or
  /// its leader. None if there is no such.
  [[nodiscard]] PieceId mover_for(PieceId piece) const;
  /// Movers, with the units that follow them.
  [[nodiscard]] PieceSet with_followers(PieceSet pieces) const;
  /// The movers that would go along with one.
  [[nodiscard]] PieceSet company(PieceId piece, Scope scope) const;
  /// True for a move or a turn that the board can show as a ghost.
  [[nodiscard]] bool walks(const Offer& offer) const;

  // Each of these may be null.

  /// Among this step's own offers.
  [[nodiscard]] const Choice* find(Action action) const;
  [[nodiscard]] const Choice* for_card(std::string_view card) const;
  /// The button that ends the step, or the only one of a step that is asked for form's sake.
  [[nodiscard]] const Choice* finish() const;
  [[nodiscard]] const Group* group_of(PieceId piece) const;
  [[nodiscard]] const Choice* for_turn(Heading heading) const;
  /// On a table, the nearest choice of that sense that ends within `distance` of a point.
  [[nodiscard]] const Choice* nearest(Offer::Sense sense, Place point, int distance) const;

  /// What a tap on a place or a piece may mean. Only attacks share one.
  [[nodiscard]] std::vector<const Choice*> at(Place place, PieceId piece = PieceId::none) const;
  [[nodiscard]] bool wants_card() const;
  [[nodiscard]] Highlights highlights() const;
  /// Every place that the player should see in order to choose.
  [[nodiscard]] std::vector<Place> places() const;
  /// The pieces among them.
  [[nodiscard]] PieceSet pieces() const;
  /// True if an offer is asked for by a tap on a piece, and not on the ground.
  [[nodiscard]] bool names_piece(const Offer& offer) const;

 private:
  void find_openings(const Game& game);
  [[nodiscard]] bool picks_reserve(const Offer& offer) const;
  [[nodiscard]] std::vector<const Choice*> naming(PieceId piece) const;

  View view_;
  bool table_ = false;
  bool picked_up_ = false;
  PieceSet movers_;
  std::vector<Choice> choices_;  ///< This step's own come first.
  std::vector<Opening> openings_;
};

}  // namespace acies::web
