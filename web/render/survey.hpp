// A landscape as the shaders want it, whatever kind of board it lies under.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <imgui.h>

#include "web/render/geometry.hpp"

namespace acies::web {

/// Something that stands on the ground.
struct Prop {
  /// As in shaders/scenery.frag.
  enum class Kind : std::uint8_t { tree, rock, crag, reeds, tuft, tent, stake, bank };

  Kind kind = Kind::tree;
  ImVec2 centre;
  float radius = 0;
  float variety = 0;  ///< From 0 to 1. For a bank, the way that it faces, in turns.
};

struct Survey {
  Rect field;   ///< Where the battle is fought.
  Rect bounds;  ///< What the masks cover; their edges run on for ever.
  int width = 0;
  int height = 0;
  /// Four masks to a layer, as shaders/terrain.frag lists them.
  std::array<std::vector<ImVec4>, 3> layers;
  std::vector<Prop> props;  ///< From back to front.
};

}  // namespace acies::web
