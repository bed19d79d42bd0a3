// What a game came to and how: who was ahead, what luck and choices did, and where it turned.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/game/types.hpp"

namespace acies {

/// Every figure is in the units of `Game::estimate`, for the first side.
struct Review {
  /// A change of the estimate, split by its causes.
  struct Shift {
    int luck = 0;                  ///< Of dice, chits and cards.
    std::array<int, 2> choices{};  ///< By the side that made them.
    int cards = 0;                 ///< The part of the luck that came in cards.

    [[nodiscard]] int dice() const { return luck - cards; }
    [[nodiscard]] int chosen() const { return choices[0] + choices[1]; }
    [[nodiscard]] int total() const { return luck + chosen(); }
    Shift& operator+=(const Shift& other);
  };

  /// The moves up to the end of a fight, of another roll or draw, or of a turn. Between those the
  /// estimate sees business that is half done, and its ups and downs mean little.
  struct Beat {
    std::size_t first_move = 0;  ///< In `Session::moves`.
    std::size_t end_move = 0;
    Shift shift{};
    std::size_t climax = 0;  ///< The move that began its fight, or else its last.
    int build_up = 0;        ///< The part of the shift that came before that.
  };

  /// One side's turn, or what was left of it when the session opened.
  struct Turn {
    int number = 0;
    Side side = Side::first;
    std::size_t first_beat = 0;
    std::size_t end_beat = 0;
  };

  /// A run of beats within one turn that moved the estimate far.
  struct Turning {
    std::size_t turn = 0;  ///< In `turns`.
    std::size_t first_beat = 0;
    std::size_t end_beat = 0;
    Shift shift{};
    std::string text{};  ///< What happened, in a sentence or two.

    [[nodiscard]] Side gainer() const { return shift.total() > 0 ? Side::first : Side::second; }
    /// True if luck did more of it than choices.
    [[nodiscard]] bool lucky() const;
    /// True if it was lucky, and more in its cards than in its dice.
    [[nodiscard]] bool dealt() const;
  };

  /// The estimate before each beat, and then after the last.
  std::vector<int> line;
  std::vector<Beat> beats;
  std::vector<Turn> turns;
  Shift whole;                    ///< It leads exactly from the start of `line` to its end.
  std::vector<Turning> turnings;  ///< Three, in order; fewer only if less happened.

  /// The latest turn of `side` that is not after the turning point, or else the game's first.
  /// `Side::everyone` has every turn.
  [[nodiscard]] const Turn& retry_turn(const Turning& turning, Side side) const;
  [[nodiscard]] std::size_t first_move(const Turn& turn) const {
    return beats[turn.first_beat].first_move;
  }
};

/// One of the review's figures as `side` sees it.
constexpr int seen_by(Side side, int figure) { return side == Side::second ? -figure : figure; }

}  // namespace acies
