// A small network, in whole numbers, that gives Rome's chance of beating history.
#pragma once

#include <span>

#include "core/game/school.hpp"
#include "core/rules/empire/learnt/features.hpp"

namespace acies::empire::learnt {

/// Weights and levels are held times this.
inline constexpr int unit = 512;
/// No weight is greater, or a head's sums could overflow. The first layer's would wrap round at 64
/// times `unit`, which is far beyond any that learning leads to.
inline constexpr int heaviest = 2 * unit;
/// Chances are out of this.
inline constexpr int certain = 1 << 16;
/// The first layer has a row for each feature, and then these for legions at their posts.
inline constexpr std::size_t post_rows = 800;

/// Which of a turn's two heads is asked.
enum class Matter : std::uint8_t { prospects, posts };

template <typename Number>
struct Network {
  static constexpr std::size_t wide = 64;
  static constexpr std::size_t narrow = 32;
  using Wide = std::array<Number, wide>;
  using Narrow = std::array<Number, narrow>;

  struct Head {
    std::array<Wide, narrow> second;
    Narrow bias;
    std::array<Narrow, 2> results;  ///< The posts have only the first.
  };

  static constexpr std::size_t head_for(int turn, Matter matter) {
    return (2 * static_cast<std::size_t>(turn - earliest_turn)) + static_cast<std::size_t>(matter);
  }

  std::array<Wide, feature_count + post_rows> first;
  std::array<Head, 2 * std::size_t{turn_count + 1 - earliest_turn}> heads;

  /// Calls `visit` with each row of weights, in the order of the file's lines.
  template <typename Visit>
  void each_row(const Visit& visit) {
    for (Wide& row : first) visit(std::span<Number>(row));
    for (Head& head : heads) {
      for (Wide& row : head.second) visit(std::span<Number>(row));
      visit(std::span<Number>(head.bias));
      for (Narrow& row : head.results) visit(std::span<Number>(row));
    }
  }
};

using WholeNetwork = Network<std::int16_t>;

/// The first layer, to which rows are added and from which they are taken as a position changes.
struct Sums {
  void add(WholeNetwork::Wide row) {
    for (std::size_t at = 0; at < row.size(); ++at) values[at] += row[at];
  }
  void remove(WholeNetwork::Wide row) {
    for (std::size_t at = 0; at < row.size(); ++at) values[at] -= row[at];
  }

  WholeNetwork::Wide values{};
};

/// All that a head makes of the first layer.
struct Levels {
  Levels(const WholeNetwork::Head& head, const Sums& sums);

  WholeNetwork::Wide first;
  WholeNetwork::Narrow second;
  std::array<int, 2> results;  ///< Times `unit`, twice over.
};

/// Rome's chances of a win.
struct Prospects {
  int best = 0;     ///< With whatever attacks and building are worth while.
  int resting = 0;  ///< If it now only posts its legions.
};

/// The results are the logarithms of the odds.
Prospects prospects_of(const Levels& levels);

/// Calls `visit` with the row of each feature that holds.
template <typename Visit>
void each_feature(const Features& features, const Visit& visit) {
  for (std::size_t word = 0; word < features.size(); ++word) {
    for (std::uint64_t bits = features[word]; bits != 0; bits &= bits - 1) {
      visit((64 * word) + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }
}

/// Reads one position after another, the more quickly the more alike they are. The network must not
/// change meanwhile.
class Reader {
 public:
  Reader(const Setup& campaign, const WholeNetwork& weights) : setup(campaign), network(weights) {}

  const Sums& sums_of(const Features& features);
  Levels levels_of(const Sums& sums, int turn, Matter matter);
  /// The game must be over, or wait for orders.
  Prospects prospects(const State& state);

  const Setup& setup;
  const WholeNetwork& network;
  Work work = 0;

 private:
  Features features_{};
  Sums sums_;
};

}  // namespace acies::empire::learnt
