// Where the two lines, their chances and the bench go in an area of any size.
#pragma once

#include <cstddef>

#include "core/game/line_view.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// It depends on nothing that a tap changes, so no space shifts under a finger.
struct LineLayout {
  LineLayout() = default;
  /// `units` is how many the bench must have room for.
  LineLayout(Rect room, std::size_t units);

  /// The counter that stands in a space.
  [[nodiscard]] Rect space(Place at) const;
  /// The chances of the unit in a space of the Roman front.
  [[nodiscard]] Rect chances(Place at) const;
  /// One of `count` units that are not deployed.
  [[nodiscard]] Rect seat(std::size_t position, std::size_t count) const;
  /// The mat under that many.
  [[nodiscard]] Rect bench(std::size_t count) const;

  Rect area;
  Rect foot;            ///< For the bench, and later for the choice of target.
  bool beside = false;  ///< The foot is to the right of the lines, for lack of height.
  ImVec2 middle;        ///< Halfway between the two fronts.
  ImVec2 counter;
  ImVec2 seated;    ///< A counter on the bench.
  float pitch = 0;  ///< From one space to the next in a row.
  float clash = 0;  ///< The gap between the fronts.
  float strip = 0;  ///< The height of the chances.

 private:
  [[nodiscard]] std::size_t seats_across() const;
};

/// A counter's height as a multiple of its width.
inline constexpr float counter_shape = 1.14F;

}  // namespace acies::web
