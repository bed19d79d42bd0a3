// What the learners share: sums over rows of weights, and Adam's method of moving them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace acies::tune {

template <typename Number, std::size_t Size>
void add_share(std::array<float, Size>& sums, std::array<Number, Size> row, float times) {
  for (std::size_t at = 0; at < Size; ++at) sums[at] += times * static_cast<float>(row[at]);
}

template <typename Number, template <typename> typename Network>
std::vector<std::span<Number>> rows_of(Network<Number>& network) {
  std::vector<std::span<Number>> rows;
  network.each_row([&](std::span<Number> row) { rows.push_back(row); });
  return rows;
}

/// A network of floats, and what it takes to move its weights.
template <typename Floats>
class Adam {
 public:
  /// Moves the weights as the notes suggest, and clears those. `decay` draws each towards 0.
  void learn(float rate, float decay, float heaviest) {
    constexpr float memory = 0.9F;
    constexpr float long_memory = 0.999F;
    const float seen = 1 - std::pow(long_memory, static_cast<float>(++steps_));
    const std::array rows{rows_of(weights), rows_of(notes), rows_of(means_), rows_of(squares_)};
    for (std::size_t row = 0; row < rows[0].size(); ++row) {
      for (std::size_t at = 0; at < rows[0][row].size(); ++at) {
        float& weight = rows[0][row][at];
        const float note = std::exchange(rows[1][row][at], 0);
        float& mean = rows[2][row][at];
        float& square = rows[3][row][at];
        // The small constant keeps the means from fading into numbers that are slow to work with.
        mean = (memory * mean) + ((1 - memory) * note) + 1e-20F;
        square = (long_memory * square) + ((1 - long_memory) * note * note) + 1e-20F;
        weight += rate * ((mean / (std::sqrt(square / seen) + 1e-6F)) - (decay * weight));
        weight = std::clamp(weight, -heaviest, heaviest);
      }
    }
  }

  /// In the form of `read_weights`, each times `unit`.
  [[nodiscard]] std::string text(float unit) const {
    std::string text;
    Floats(weights).each_row([&](std::span<float> row) {
      for (const float weight : row) text += fmt::format("{} ", std::lround(weight * unit));
      text.back() = '\n';
    });
    return text;
  }

  Floats weights{};
  Floats notes{};  ///< Which way each weight should move, and how much.

 private:
  Floats means_{};
  Floats squares_{};
  int steps_ = 0;
};

}  // namespace acies::tune
