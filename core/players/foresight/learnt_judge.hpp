// A small network, learnt from the computer's own games, that says how a battle is likely to end.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/game/portrait.hpp"
#include "core/players/judge.hpp"

namespace acies {

/// The network. Each figure's traits pass through two layers, and the first side's results less the
/// second's are added to its lead.
template <typename Number>
struct Network {
  static constexpr std::size_t wide = 32;
  static constexpr std::size_t narrow = 16;
  using Wide = std::array<Number, wide>;
  using Narrow = std::array<Number, narrow>;

  /// What differs with `Portrait::moment`.
  struct Moment {
    Wide bias;
    std::array<Narrow, wide> second;
    Narrow second_bias;
    Wide direct;      ///< From the first layer to the result.
    Narrow worth;     ///< From the second.
    Narrow leverage;  ///< From the second to how much luck counts.
  };

  std::array<Wide, most_traits> first;
  std::array<Moment, Portrait::moments> moments;

  /// Calls `visit` with each row of weights, in the order of the file's lines.
  template <typename Visit>
  void each_row(const Visit& visit) {
    for (Wide& row : first) visit(std::span<Number>(row));
    for (Moment& moment : moments) {
      visit(std::span<Number>(moment.bias));
      for (Narrow& row : moment.second) visit(std::span<Number>(row));
      visit(std::span<Number>(moment.second_bias));
      visit(std::span<Number>(moment.direct));
      visit(std::span<Number>(moment.worth));
      visit(std::span<Number>(moment.leverage));
    }
  }
};

/// It works in whole numbers, and so says the same on every machine.
class LearntJudge final : public Judge {
 public:
  /// The file holds each weight times this.
  static constexpr int unit = 256;
  /// No weight in the file is greater, or the sums could overflow.
  static constexpr int heaviest = 4 * unit;
  /// The sum at which the worth is 707.
  static constexpr int softness = 600;
  /// The leverage of so many figures is pooled.
  static constexpr int crowd = 16;

  /// Nothing unless `text` holds the right number of weights.
  static std::optional<LearntJudge> read(std::string_view text);
  /// The shipped one for a game's system, or null.
  static const LearntJudge* of(const Game& game);
  /// What a finished game is worth: mostly the result, and partly the margin.
  static int outcome(const Game& game, Side side);

  /// The game must be over, or a `Sitter` that can be portrayed.
  [[nodiscard]] Opinion opinion(const Game& game, Side side) const override;

 private:
  Network<std::int16_t> network_{};
};

}  // namespace acies
