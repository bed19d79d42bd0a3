// The decision in front of a person, sorted by how each choice is asked for.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/view.hpp"
#include "core/record/session.hpp"
#include "web/board/highlights.hpp"

namespace acies::web {

struct Choice {
  Offer offer;
  /// It belongs to the step before a piece was picked up, so that piece is put down first.
  bool earlier = false;
  bool risky = false;  ///< It leads to dice, so its odds are shown before it is made.
};

class Step {
 public:
  Step() = default;
  Step(const Session& session, Side viewer);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  /// The piece that the step is about, or null.
  [[nodiscard]] const PieceView* actor() const;

  // Each of these may be null.

  /// Among this step's own offers.
  [[nodiscard]] const Choice* find(Action action) const;
  [[nodiscard]] const Choice* for_card(std::string_view card) const;
  /// The button that ends the step, or the only one of a step that is asked for form's sake.
  [[nodiscard]] const Choice* finish() const;

  /// What a tap on a place, or on a piece that is off the map, may mean. Only attacks share a
  /// place.
  [[nodiscard]] std::vector<const Choice*> at(Place place, PieceId piece = PieceId::none) const;
  [[nodiscard]] bool wants_card() const;
  [[nodiscard]] Highlights highlights() const;
  /// Every place that the player should see in order to choose.
  [[nodiscard]] std::vector<Place> places() const;

 private:
  [[nodiscard]] bool picks_reserve(const Offer& offer) const;

  View view_;

  std::vector<Choice> choices_;  ///< This step's own come first.
};

}  // namespace acies::web
