// How much better or worse each card drawn was than the average of those left in the deck.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// Figures are in the units of `Game::estimate`, for the first side. In a system with no `Assessor`
/// to weigh a hand, there are none.
class CardLuck {
 public:
  struct Draw {
    Side side = Side::first;
    std::string_view card;
    int luck = 0;
    bool playable = false;  ///< Its side has had a turn since.
  };

  /// For positions of the same scenario as `game`.
  explicit CardLuck(const Game& game) : game_(game.clone()) {}

  /// Notes what is about to come of the chance step at `position`, if it is a card.
  void note(const Game& position, const Outcome& drawn);
  void begin_turn(Side side);
  /// Takes a card from among the held, and returns it. One that was never drawn has no luck.
  Draw spend(Side side, std::string_view card);
  [[nodiscard]] const std::vector<Draw>& held() const { return held_; }

 private:
  int worth_with(const Game& position, const Outcome& outcome, Side side);

  std::unique_ptr<Game> game_;
  std::vector<Draw> held_;
};

}  // namespace acies
