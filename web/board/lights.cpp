#include "web/board/lights.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using theme::faded;

std::array<ImVec2, 6> corners_of(const MapFrame& frame, Place hex, float size) {
  auto corners = frame.plane.lattice().corners(hex, size);
  for (ImVec2& corner : corners) corner = frame.camera.to_screen(corner);
  return corners;
}

void light_hex(const MapFrame& frame, Place hex, ImU32 colour, float wash, float weight) {
  const auto corners = corners_of(frame, hex, 0.93F);
  frame.list.AddConvexPolyFilled(corners.data(), corners.size(), faded(colour, wash));
  draw_line(frame.list, corners, colour, std::max(1.5F, frame.camera.scale() * weight),
            ImDrawFlags_Closed);
}

/// On a table it is the outline of `actor`'s base there, where that is given.
void light_place(const MapFrame& frame, Place place, ImU32 colour, bool chosen,
                 const Figure* actor) {
  if (!frame.plane.contains(place)) return;
  const ImVec2 centre = frame.centre(place);
  float dot = frame.camera.scale() * (chosen ? 0.11F : 0.075F);
  if (frame.plane.hexes() != nullptr) {
    light_hex(frame, place, colour, chosen ? 0.66F : 0.36F, chosen ? 0.05F : 0.028F);
  } else if (actor != nullptr && actor->based()) {
    Outline base = footprint_of(*actor, frame.camera).base;
    draw_dashes(frame.list, base.centre, centre, colour, 2);
    base.centre = centre;
    fill(frame.list, base, faded(colour, chosen ? 0.66F : 0.36F));
    stroke(frame.list, base, faded(theme::shadow, 0.32F), 4);
    stroke(frame.list, base, colour, 2);
  } else {
    dot = chosen ? 7 : 5;
    draw_ring(frame, place, colour);
  }
  frame.list.AddCircleFilled(centre, dot + 1.5F, faded(theme::shadow, 0.35F));
  frame.list.AddCircleFilled(centre, dot, colour);
}

void glow(const MapFrame& frame, const Figure& figure, ImU32 colour) {
  if (!frame.plane.contains(figure.piece.place)) return;
  const float scale = frame.camera.scale();
  if (figure.based()) {
    const Footprint footprint = footprint_of(figure, frame.camera);
    draw_blur(frame.list, footprint.base.grown(scale * 0.16F), scale * 0.2F, faded(colour, 0.6F));
  } else if (frame.plane.hexes() != nullptr) {
    draw_blur(frame.list,
              Rect::around(frame.centre(figure.piece.place), ImVec2{1.06F, 1.1F} * scale), scale,
              scale * 0.2F, colour);
  }
}

struct Shading {
  ImU32 colour = 0;
  float wash = 0;
  bool dashed = false;
  std::string_view name{};
};

Shading shading_of(Region::Kind kind) {
  switch (kind) {
    case Region::Kind::march:
      return {theme::move_light, 0.24F};
    case Region::Kind::range:
      return {theme::range_light, 0.1F, true};
    case Region::Kind::zone:
      return {theme::target_light, 0.17F, true};
    case Region::Kind::flank:
      return {theme::retreat_light, 0.24F, false, "Flank"};
    case Region::Kind::rear:
      break;
  }
  return {theme::target_light, 0.22F, false, "Rear"};
}

void draw_border(const MapFrame& frame, ImVec2 from, ImVec2 to, const Shading& shading) {
  if (shading.dashed) {
    draw_dashes(frame.list, from, to, shading.colour, 2);
  } else {
    frame.list.AddLine(from, to, faded(shading.colour, 0.85F), 1.5F);
  }
}

void shade_hexes(const MapFrame& frame, std::span<const Place> hexes, const Shading& shading) {
  for (const Place hex : hexes) {
    const auto corners = corners_of(frame, hex, 1);
    frame.list.AddConvexPolyFilled(corners.data(), corners.size(),
                                   faded(shading.colour, shading.wash));
    for (std::size_t side = 0; side < directions.size(); ++side) {
      if (std::ranges::count(hexes, neighbour(hex, directions[side])) > 0) continue;
      draw_border(frame, corners[side], corners[(side + 1) % corners.size()], shading);
    }
  }
}

void shade_polygon(const MapFrame& frame, std::span<const Place> places, const Shading& shading) {
  std::vector<ImVec2> points;
  for (const Place place : places) {
    if (points.empty() || length(frame.centre(place) - points.back()) > 0.5F)
      points.push_back(frame.centre(place));
  }
  if (points.size() < 3) return;
  float twice_area = 0;
  ImVec2 moment;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const ImVec2 next = points[(at + 1) % points.size()];
    const float swept = dot(right_of(points[at]), next);
    twice_area += swept;
    moment = moment + (points[at] + next) * swept;
  }
  // ImGui fills only what runs clockwise.
  if (twice_area < 0) std::ranges::reverse(points);
  const Rect table = frame.camera.to_screen(frame.plane.bounds());
  frame.list.PushClipRect(table.min, table.max, true);
  frame.list.AddConcavePolyFilled(points.data(), static_cast<int>(points.size()),
                                  faded(shading.colour, shading.wash));
  for (std::size_t at = 0; at < points.size(); ++at) {
    draw_border(frame, points[at], points[(at + 1) % points.size()], shading);
  }
  if (!shading.name.empty() && std::abs(twice_area) > 5000) {
    draw_spaced_text(frame.list, theme::small, moment / (3 * twice_area), faded(theme::ink, 0.8F),
                     shading.name);
  }
  frame.list.PopClipRect();
}

void draw_regions(const MapFrame& frame, const Highlights& highlights) {
  const auto shade = frame.plane.table() != nullptr ? shade_polygon : shade_hexes;
  const std::span<const Region> planned =
      highlights.plan != nullptr ? std::span(highlights.plan->regions) : std::span<const Region>();
  for (const Region& region : highlights.regions) {
    // A ghost's regions stand in for those of the same kind round the piece itself.
    const auto replaces = [&](const Region& other) {
      return other.piece == region.piece && other.kind == region.kind;
    };
    if (std::ranges::none_of(planned, replaces))
      shade(frame, region.places, shading_of(region.kind));
  }
  for (const Region& region : planned) {
    // A ghost's own flanks would be taken for those of its target.
    if (region.kind == Region::Kind::flank || region.kind == Region::Kind::rear) continue;
    shade(frame, region.places, shading_of(region.kind));
  }
}

void draw_links(const MapFrame& frame, const Group& group, const Figures& figures) {
  for (const auto& [one, other] : group.links) {
    if (index(one) >= figures.size() || index(other) >= figures.size()) continue;
    const std::array ends{frame.camera.to_screen(figures[index(one)].centre),
                          frame.camera.to_screen(figures[index(other)].centre)};
    draw_line(frame.list, ends, theme::gold_bright,
              std::clamp(frame.camera.scale() * 0.06F, 1.5F, 5.F));
  }
}

}  // namespace

void light_figures(Figures& figures, const Plane& plane, const Highlights& highlights) {
  for (const auto* lit : {&highlights.reach, &highlights.pickable}) {
    for (const PieceId id : *lit) {
      if (index(id) < figures.size() && figures[index(id)].halo == 0) {
        figures[index(id)].halo = theme::pick_light;
      }
    }
  }
  const auto& lit = highlights.reach.empty() ? highlights.pickable : highlights.reach;
  const Side side = lit.empty() || index(lit.front()) >= figures.size()
                        ? Side::nobody
                        : figures[index(lit.front())].piece.side;
  for (Figure& figure : figures) {
    if (highlights.held.has(figure.piece.id)) {
      figure.halo = theme::order_light;
      figure.look.lift = 1;
    } else if (!highlights.held.empty() && figure.halo == theme::order_light) {
      figure.halo = theme::pick_light;
    }
    if (figure.piece.side == side && figure.halo == 0)
      figure.look.dim = std::max(figure.look.dim, 0.7F);
    const bool aimed_at =
        plane.table() != nullptr && std::ranges::count(highlights.targets, figure.piece.place) > 0;
    const bool threatened =
        highlights.plan != nullptr &&
        std::ranges::count(highlights.plan->threats, figure.piece.id, &Threat::target) > 0;
    if (aimed_at || threatened) figure.halo = theme::aim_light;
    if (figure.based() && highlights.plan != nullptr &&
        std::ranges::count(highlights.plan->ghosts, figure.piece.id, &Ghost::piece) > 0) {
      // A short move leaves the ghost on top of the piece, which must then give way to it.
      figure.look.opacity = 0.4F;
      figure.halo = 0;
    }
  }
}

void draw_lights(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  const auto chosen = [&](Place place) {
    return place == highlights.previewed || place == highlights.hovered;
  };
  draw_regions(frame, highlights);
  for (const Figure& figure : figures) {
    const PieceId id = figure.piece.id;
    if (std::ranges::count(highlights.reach, id) > 0)
      glow(frame, figure, faded(theme::order_light, 0.7F));
    if (std::ranges::count(highlights.pickable, id) > 0) {
      const bool hovered = figure.piece.place == highlights.hovered;
      // Where a whole army can be picked up, glows would run together.
      const float strength = figure.look.facing ? 0.3F : 0.7F;
      glow(frame, figure, faded(theme::pick_light, hovered ? 1 : strength));
    }
  }
  for (const Group& group : highlights.groups) draw_links(frame, group, figures);
  for (const Place place : highlights.destinations) {
    light_place(frame, place, theme::move_light, chosen(place), nullptr);
  }
  const Figure* actor =
      index(highlights.actor) < figures.size() ? &figures[index(highlights.actor)] : nullptr;
  for (const Place place : highlights.retreats) {
    light_place(frame, place, theme::retreat_light, chosen(place), actor);
  }
  for (const Place place : highlights.targets) {
    if (frame.plane.hexes() != nullptr) {
      light_hex(frame, place, theme::target_light, chosen(place) ? 0.75F : 0.4F,
                chosen(place) ? 0.065F : 0.045F);
    } else if (const Figure* target = figure_at(figures, place)) {
      glow(frame, *target, faded(theme::target_light, chosen(place) ? 1 : 0.6F));
    }
  }
}

void draw_ring(const MapFrame& frame, Place place, ImU32 colour) {
  if (frame.plane.hexes() != nullptr) {
    light_hex(frame, place, colour, 0.2F, 0.035F);
    return;
  }
  constexpr float radius = 13;
  frame.list.AddCircleFilled(frame.centre(place), radius, faded(colour, 0.3F));
  frame.list.AddCircle(frame.centre(place), radius, colour, 0, 2);
}

}  // namespace acies::web
