// The kinds of ground, and the names written on it, for every board.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/game/types.hpp"

namespace acies {

enum class Terrain : std::uint8_t {
  clear,
  hill,
  forest,
  ford,
  marsh,
  broken,
  camp,
  rampart,
  water,  ///< A river, lake or shore that nobody can enter.
  steep,
  coastline,  ///< Beach and surf.
  sea,
  cliff,  ///< The land at the top of a cliff.
};

struct TerrainWords {
  char letter;  ///< In a scenario's map.
  std::string_view name;
};

/// Indexed by `Terrain`.
inline constexpr std::array<TerrainWords, 13> terrain_words{{
    {'.', "open ground"},
    {'h', "hill"},
    {'F', "forest"},
    {'o', "ford"},
    {'m', "marsh"},
    {'b', "broken ground"},
    {'X', "camp"},
    {'R', "rampart"},
    {'w', "open water"},
    {'^', "steep hill"},
    {'=', "coastline"},
    {'~', "sea"},
    {'C', "cliff top"},
}};

struct MapLabel {
  std::string text;
  Place at;
};

}  // namespace acies
