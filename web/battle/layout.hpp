// Where the parts of the battle screen go at each size of screen.
#pragma once

#include <cstddef>
#include <cstdint>

#include "web/render/geometry.hpp"

namespace acies::web {

/// It depends on nothing that a tap changes, so the map never shifts under a finger.
struct Layout {
  enum class Shape : std::uint8_t {
    wide,     ///< The hand lies in the dock, and the log is beside the map.
    stacked,  ///< The dock is under the map, and grows over it to show the hand.
    low,      ///< The dock is beside the map, and the hand lies over the map's foot.
  };

  Shape shape = Shape::stacked;
  Rect title;
  Rect map;
  Rect dock;  ///< The prompt and the buttons, at their least.
  Rect log;   ///< Empty unless wide.
};

/// `cards` is how many the dock must have room for.
Layout lay_out(Rect screen, std::size_t cards);

}  // namespace acies::web
