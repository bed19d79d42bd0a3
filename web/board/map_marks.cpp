#include "web/board/map_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

using theme::faded;

void trace(const MapFrame& frame, Place hex, float size) {
  for (const ImVec2 corner : frame.layout.corners(hex, size)) {
    frame.list.PathLineTo(frame.camera.to_screen(corner));
  }
}

void light(const MapFrame& frame, Place hex, ImU32 colour, float wash, float weight) {
  constexpr float size = 0.93F;
  const float width = std::max(1.5F, frame.camera.scale() * weight);
  trace(frame, hex, size);
  frame.list.PathFillConvex(faded(colour, wash));
  // A dark keyline keeps a pale outline visible on sand and surf.
  trace(frame, hex, size);
  frame.list.PathStroke(faded(theme::with_opacity_of(theme::shadow, colour), 0.32F),
                        ImDrawFlags_Closed, width + 2);
  trace(frame, hex, size);
  frame.list.PathStroke(colour, ImDrawFlags_Closed, width);
}

void light_places(const MapFrame& frame, std::span<const Place> places, ImU32 colour,
                  const Highlights& highlights) {
  for (const Place hex : places) {
    if (!frame.map.grid.contains(hex)) continue;
    const bool chosen = hex == highlights.previewed || hex == highlights.hovered;
    light(frame, hex, colour, chosen ? 0.66F : 0.36F, chosen ? 0.05F : 0.028F);
    const float dot = frame.camera.scale() * (chosen ? 0.11F : 0.075F);
    frame.list.AddCircleFilled(frame.centre(hex), dot + 1.5F, faded(theme::shadow, 0.35F));
    frame.list.AddCircleFilled(frame.centre(hex), dot, colour);
  }
}

void light_pieces(const MapFrame& frame, std::span<const PieceId> ids, ImU32 colour, Place hovered,
                  const Figures& figures) {
  for (const PieceId id : ids) {
    if (index(id) >= figures.size()) continue;
    const Place hex = figures[index(id)].piece.place;
    if (!frame.map.grid.contains(hex)) continue;
    const float scale = frame.camera.scale();
    draw_blur(frame.list, Rect::around(frame.centre(hex), ImVec2{1.06F, 1.1F} * scale), scale,
              scale * 0.2F, faded(colour, hex == hovered ? 1 : 0.7F));
  }
}

}  // namespace

void draw_grid(const MapFrame& frame) {
  const Rect seen = frame.camera.seen().grown(1);
  const ImU32 colour = faded(theme::grid_line, std::min(1.F, frame.camera.scale() / 50));
  for (const Place hex : frame.layout.hexes()) {
    if (!seen.contains(frame.layout.centre(hex))) continue;
    for (const Direction side : directions) {
      // Of two neighbours, one draws the side that they share.
      if (side >= Direction::south_west && frame.map.grid.contains(neighbour(hex, side))) continue;
      for (const ImVec2 end : frame.layout.side(hex, side)) {
        frame.list.PathLineTo(frame.camera.to_screen(end));
      }
      frame.list.PathStroke(colour, ImDrawFlags_None, 1);
    }
  }
}

void draw_dividers(const MapFrame& frame) {
  const float radius = std::clamp(frame.camera.scale() * 0.02F, 1.F, 2.2F);
  for (const int divider : frame.map.dividers) {
    const auto [from, to] = frame.layout.divider(divider);
    const float dots = std::round(length(to - from) / 0.145F);
    for (int dot = 0; dot <= static_cast<int>(dots); ++dot) {
      const ImVec2 at = frame.camera.to_screen(between(from, to, static_cast<float>(dot) / dots));
      frame.list.AddCircleFilled(at + ImVec2{0.4F, 0.7F}, radius, faded(theme::shadow, 0.25F), 8);
      frame.list.AddCircleFilled(at, radius, faded(theme::white, 0.8F), 8);
    }
  }
}

void draw_labels(const MapFrame& frame) {
  // Whole, even sizes keep a pinch from rasterising the font at every size on the way.
  const float size = 2 * std::round(std::min(frame.camera.scale() * 0.25F, 32.F) / 2);
  if (size < 10) return;
  const theme::Type type{theme::Face::title, std::max(size, theme::small.size)};
  const float spacing = type.size * 0.24F;
  const Rect field = frame.camera.to_screen(frame.layout.bounds());
  for (const MapLabel& label : frame.map.labels) {
    const bool afloat = at_sea(frame.map, label.at);
    const float half = std::min(spaced_width(type, label.text, spacing), field.width()) / 2;
    ImVec2 centre = frame.centre(label.at);
    centre.x = std::max(field.min.x + half, std::min(centre.x, field.max.x - half));
    draw_spaced_text(frame.list, type, centre, afloat ? theme::sea_label : theme::land_label,
                     label.text, spacing);
  }
}

void draw_lit_hexes(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  light_pieces(frame, highlights.reach, theme::order_light, nowhere, figures);
  light_pieces(frame, highlights.pickable, theme::pick_light, highlights.hovered, figures);
  light_places(frame, highlights.destinations, theme::move_light, highlights);
  light_places(frame, highlights.retreats, theme::retreat_light, highlights);
  for (const Place hex : highlights.targets) {
    const bool chosen = hex == highlights.previewed || hex == highlights.hovered;
    light(frame, hex, theme::target_light, chosen ? 0.75F : 0.4F, chosen ? 0.065F : 0.045F);
  }
}

void draw_ring(const MapFrame& frame, Place hex, ImU32 colour) {
  light(frame, hex, colour, 0.2F, 0.035F);
}

void draw_arrow(const MapFrame& frame, Place from, Place to, ImU32 colour) {
  if (from == to) return;
  const float scale = frame.camera.scale();
  const ImVec2 line = frame.centre(to) - frame.centre(from);
  const ImVec2 along = line * (scale / length(line));
  const ImVec2 across{-along.y, along.x};
  const ImVec2 tail = frame.centre(from) + along * 0.33F;
  const ImVec2 tip = frame.centre(to) - along * 0.28F;
  const ImVec2 neck = tip - along * 0.22F;
  const std::array points{tail - across * 0.035F, neck - across * 0.06F, neck - across * 0.16F, tip,
                          neck + across * 0.16F,  neck + across * 0.06F, tail + across * 0.035F};
  frame.list.AddConcavePolyFilled(points.data(), points.size(), colour);
  frame.list.AddPolyline(points.data(), points.size(), theme::with_opacity_of(theme::paper, colour),
                         ImDrawFlags_Closed, std::max(1.5F, scale * 0.022F));
}

}  // namespace acies::web
