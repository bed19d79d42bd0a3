// The judgement's network in floating point, with what it needs to learn.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/players/foresight/learnt_judge.hpp"
#include "tools/tune/adam.hpp"

namespace acies::tune {

using Floats = Network<float>;

/// One position, with all that the network made of it. Worths are out of 1.
struct Glance {
  struct Levels {
    Floats::Wide first;
    Floats::Narrow second;
  };
  struct Shape {
    float sign;  ///< 1 for the viewer's figures.
    std::size_t moment;
    std::size_t side;
    std::vector<Trait> traits;
  };

  std::vector<Shape> shapes;  ///< The two sides' circumstances come first.
  std::vector<Levels> levels;
  float weight = 0;
  float worth = 0;
  float slope = 0;     ///< Of the worth, for one of lead.
  float leverage = 0;  ///< The same for one of luck.
};

class Pupil {
 public:
  /// Starts from a judgement's file, or if that is empty from small random weights.
  explicit Pupil(const std::string& text);

  void look(const Game& game, Side viewer, Glance& glance) const;
  /// Notes that the worth should have been greater by `error`, and the leverage by about `pull`.
  void correct(const Glance& glance, float error, float pull);
  /// Moves the weights as the notes suggest, by Adam's method.
  void learn(float rate);

  /// In the form of `LearntJudge::read`.
  [[nodiscard]] std::string text() const;

 private:
  Adam<Floats> adam_;
};

}  // namespace acies::tune
