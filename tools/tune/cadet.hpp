// An empire campaign's network while it learns.
#pragma once

#include "core/rules/empire/learnt/network.hpp"
#include "tools/tune/adam.hpp"

namespace acies::tune {

/// It plays in whole numbers, as the shipped network does, and keeps finer weights to learn with.
class Cadet {
 public:
  using Floats = empire::learnt::Network<float>;

  /// Starts from small random weights.
  Cadet();

  [[nodiscard]] const empire::learnt::WholeNetwork& network() const { return network_; }

  /// Notes that a head's results should have been greater by `errors`. Returns the same for the
  /// first layer, which `correct_row` passes on to each row that went into it.
  Floats::Wide correct_head(std::size_t head, const empire::learnt::Levels& levels,
                            std::array<float, 2> errors);
  void correct_row(std::size_t row, const Floats::Wide& blame);
  /// Moves the weights as the notes suggest.
  void learn(float rate);

  [[nodiscard]] std::string text() const { return adam_.text(empire::learnt::unit); }

 private:
  void round_weights();

  Adam<Floats> adam_;
  empire::learnt::WholeNetwork network_{};
};

}  // namespace acies::tune
