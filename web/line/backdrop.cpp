#include "web/line/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/board/table_map.hpp"
#include "web/board/surveyor.hpp"
#include "web/render/shapes.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

constexpr int columns = 18;
constexpr float least_square = 23;
constexpr ImVec2 meeting{9, 8};

// In the letters of a scenario's map.

constexpr std::string_view dale =
    "FFFFFhhhh.FFFFFFFF"
    "FFFFhhhhhh..FFFFFF"
    "FFF.hhhh....hFFFFF"
    "FFF..........hhFFF"
    "FFFF..........hFFF"
    "FFF...........hhFF"
    "FF.............hhF"
    "F...............hh"
    "m................b"
    "mm..............bb"
    "mm...............F"
    "Fmm..............F"
    "FF..............FF"
    "FF.............FFF"
    "FFF...........FFFF"
    "FFFF........FFFFFF";

constexpr std::string_view forest =
    "FFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFF"
    "FFFFFFF..FFFFFFFFF"
    "FFFFF.......FFFFFF"
    "FFFF.........FFFFF"
    "FFF............FFF"
    "F................F"
    ".................."
    ".................."
    "F................F"
    "FF..............FF"
    "FFm............FFF"
    "FFmmm........FFFFF"
    "FFFmmFFF..FFFFFFFF"
    "FFFFFFFFFFFFFFFFFF";

constexpr std::string_view mountain =
    "^^^^^^^^^^^^^^^^^^"
    "^^^^^^^^^^^^^^^^^^"
    "F^^^^hh^^^hh^^^^^F"
    "FF^^hhhhhhhhhh^^FF"
    "FF^hhhhhhhhhhhh^^F"
    "FFhhhhhhhhhhhhhh^F"
    "Fbhhhhhhhhhhhhhhhb"
    "bb..hhhh...hhh..bb"
    "b................b"
    ".................."
    "m................F"
    "mm..............FF"
    "mmm............FFF"
    "Fmm............FFF"
    "FF.....XXXX.....FF"
    "FF.....XXXX.....FF";

constexpr std::string_view camp =
    "FFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFF"
    "FFFFFFFF.FFFFFFFFF"
    "FFFFFF.....FFFFFFF"
    "FFFFF........FFFFF"
    "FFFF..........FFFF"
    "FFF............FFF"
    "FF..............FF"
    "m................F"
    "mm................"
    "m.XX..........XX.."
    "..XX..........XX.."
    "..XXXX......XXXX.."
    "F.XXXXXXXXXXXXXX.F"
    "F.XXXXXXXXXXXXXX.F"
    "FF..............FF";

std::string_view ground_for(const LineView& line) {
  // In the order of `LineView::Scene`.
  constexpr std::array grounds{dale, forest, mountain, camp};
  return grounds[static_cast<std::size_t>(line.scene)];
}

Survey survey_of(std::string_view ground) {
  TableMap table;
  table.base_width = 100;
  table.width = columns * table.base_width;
  table.depth = static_cast<int>(ground.size()) / columns * table.base_width;
  for (const char letter : ground) {
    table.squares.push_back(static_cast<Terrain>(
        std::ranges::find(terrain_words, letter, &TerrainWords::letter) - terrain_words.begin()));
  }
  return survey(Plane(table));
}

}  // namespace

void Backdrop::draw(ImDrawList& list, const LineView& line, Rect rect, ImVec2 middle,
                    float rounding) {
  const float scale = std::max({rect.width() / columns, rect.height() / columns, least_square});
  const Rect world{meeting + (rect.min - middle) / scale, meeting + (rect.max - middle) / scale};
  if (ground_ != ground_for(line)) {
    ground_ = ground_for(line);
    landscape_.emplace(survey_of(ground_));
    density_ = 0;
  }
  // Scrolling moves the rectangle, and rounding then changes the world by a hair.
  const float drift = length(world.min - painted_.min) + length(world.max - painted_.max);
  if (painting_.texture.lost() || drift * scale > 2 || density_ != scale * pixel_ratio()) {
    painted_ = world;
    density_ = scale * pixel_ratio();
    painting_ = landscape_->paint(world, density_);
  }
  list.AddImageRounded(painting_.texture.ref(), rect.min, rect.max, {0, 0}, {1, 1}, theme::white,
                       rounding, ImDrawFlags_RoundCornersTop);
  if (ground_ == camp)
    list.AddRectFilled(rect.min, rect.max, theme::night, rounding, ImDrawFlags_RoundCornersTop);
}

}  // namespace acies::web
