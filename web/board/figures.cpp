#include "web/board/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <tuple>
#include <utility>

#include "web/board/open_ranks.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using Status = PieceView::Status;
using theme::faded;

constexpr float reserve_size = 0.52F;
constexpr float reserve_pitch = 0.78F;

/// Where strength is rated, leaders are lifted every turn, and need no room to wait in.
bool waits(const Figure& figure, const Figures& figures) {
  return figure.piece.status == Status::reserve &&
         (!figure.piece.leader ||
          std::ranges::none_of(figures, [](const Figure& other) { return other.piece.rated; }));
}

void line_up_reserves(Figures& figures, Side side, bool at_bottom, Rect field) {
  const auto waiting = [&](const Figure& figure) {
    return figure.piece.side == side && waits(figure, figures);
  };
  const auto count = static_cast<float>(std::ranges::count_if(figures, waiting));
  const float pitch = std::min(reserve_pitch, field.width() * 0.6F / std::max(count, 1.F));
  ImVec2 at{field.centre().x - (pitch * (count - 1) / 2),
            at_bottom ? field.max.y + 0.3F : field.min.y - 0.3F};
  for (Figure& figure : figures) {
    if (!waiting(figure)) continue;
    figure.shown = true;
    figure.centre = at;
    figure.size = reserve_size;
    at.x += pitch;
  }
}

void draw_reserve_tray(ImDrawList& list, const Camera& camera, const Figures& figures, Side side) {
  Rect tray;
  for (const Figure& figure : figures) {
    if (figure.piece.side != side || figure.piece.status != Status::reserve || !figure.shown)
      continue;
    const Rect rect = camera.to_screen(counter_rect(figure).grown(0.1F));
    tray = tray.empty() ? rect : tray.with(rect);
  }
  if (tray.empty()) return;
  constexpr std::string_view caption = "In reserve";
  const ImVec2 words = measure_text(theme::small, caption);
  tray.min.x -= words.x + (2.5F * theme::gap);
  tray.max.x += theme::gap / 2;
  list.AddRectFilled(tray.min, tray.max, faded(theme::panel, 0.55F), theme::corner);
  draw_text(list, theme::small, {tray.min.x + (1.5F * theme::gap), tray.centre().y - (words.y / 2)},
            theme::paper, caption);
}

void draw_hull(ImDrawList& list, ImVec2 hex_centre, float scale, float opacity) {
  const ImVec2 centre = hex_centre + ImVec2{0, 0.285F} * scale;
  const float size = scale * 0.97F;
  draw_blur(list, Rect::around(centre + ImVec2{0.08F, 0.16F} * scale, ImVec2{0.8F, 0.08F} * scale),
            scale, scale * 0.05F, faded(theme::white, 0.4F * opacity));
  draw_icon(list, "hull", centre + ImVec2{0, 0.012F} * scale, size, faded(theme::ink, opacity));
  draw_icon(list, "hull", centre, size, faded(theme::timber, opacity));
}

/// A gold chevron while a piece holds an order, and a tick once it has carried it out.
void draw_order_mark(ImDrawList& list, ImVec2 centre, float size, bool spent, float opacity) {
  constexpr std::array<ImVec2, 3> tick{{{-0.24F, 0}, {-0.07F, 0.18F}, {0.24F, -0.17F}}};
  constexpr std::array<ImVec2, 3> chevron{{{-0.24F, 0.12F}, {0, -0.14F}, {0.24F, 0.12F}}};
  const ImU32 line = faded(spent ? theme::paper : theme::ink, opacity);
  list.AddCircleFilled(centre, size * 0.55F, line);
  list.AddCircleFilled(centre, size * 0.48F,
                       faded(spent ? theme::ink : theme::order_light, opacity));
  for (const ImVec2 point : spent ? tick : chevron) list.PathLineTo(centre + point * size);
  list.PathStroke(line, ImDrawFlags_None, size * 0.15F);
}

void draw_as_counter(ImDrawList& list, const Camera& camera, const Figure& figure) {
  const Rect rect = camera.to_screen(counter_rect(figure));
  const float size = rect.width();
  if (figure.halo != 0) {
    draw_halo(list, figure.piece, figure.colour, rect.centre(), size, figure.look,
              faded(figure.halo, figure.look.opacity));
  }
  draw_counter(list, figure.piece, figure.colour, rect.centre(), size, figure.look);
  if (figure.hull > 0) {
    draw_hull(list, camera.to_screen(figure.centre), camera.scale(),
              figure.hull * figure.look.opacity);
  }
  if (figure.piece.ordered) {
    draw_order_mark(list, rect.max - ImVec2{0, 0.32F} * size, size * 0.29F, figure.piece.spent,
                    figure.look.opacity);
  }
}

void draw_bases(ImDrawList& list, const Camera& camera, std::span<const Figure* const> figures) {
  for (const Figure* figure : figures) {
    if (figure->halo == 0) continue;
    draw_glow(list, footprint_of(*figure, camera), figure->look,
              faded(figure->halo, figure->look.opacity));
  }
  for (const Figure* figure : figures) {
    if (figure->halo == 0) continue;
    draw_halo(list, footprint_of(*figure, camera), figure->look,
              faded(figure->halo, figure->look.opacity));
  }
  for (const Figure* figure : figures) {
    if (figure->hull > 0)
      draw_hull(list, camera.to_screen(figure->centre), camera.scale(), figure->hull);
  }
  for (const auto draw : {draw_base, draw_plaque}) {
    for (const Figure* figure : figures) {
      draw(list, figure->piece, figure->colour, footprint_of(*figure, camera), figure->look);
    }
  }
  for (const Figure* figure : figures)
    draw_badges(list, figure->piece, footprint_of(*figure, camera), figure->look);
}

Figure* unit_of(const Figure& leader, Figures& figures) {
  const auto unit = std::ranges::find_if(figures, [&leader](const Figure& other) {
    const bool partner =
        other.piece.id == leader.piece.partner && other.based() && leader.look.lift == 0;
    return other.shown && !other.piece.leader && other.piece.side == leader.piece.side &&
           length(other.centre - leader.centre) < (partner ? 0.6F : 0.01F);
  });
  return unit == figures.end() ? nullptr : &*unit;
}

}  // namespace

void set_down(Figure& figure, const Plane& plane, Pose pose) {
  figure.shown = true;
  figure.piece.status = Status::present;
  figure.centre = plane.point(pose.at);
  figure.size = theme::counter_share;
  figure.base = {plane.span(figure.piece.width), plane.span(figure.piece.depth)};
  figure.hull = at_sea(plane, figure.piece, pose.at) ? 1 : 0;
  if (pose.heading != Heading::none && !figure.piece.leader) {
    figure.look.facing = plane.angle(pose.heading);
    figure.size = theme::facing_share;
  }
}

Figures stand(const Scenario& scenario, const Plane& plane, std::span<const PieceView> pieces) {
  const auto& sides = scenario.info().sides;
  Figures figures;
  figures.reserve(pieces.size());
  for (const PieceView& piece : pieces) {
    Figure& figure = figures.emplace_back(Figure{piece, sides[index(piece.side)].colour});
    if (piece.status != Status::present) continue;
    set_down(figure, plane, {piece.place, piece.heading});
    // Where whole lines move at once, a full fade would leave too little of a side's colour.
    if (piece.spent) figure.look.dim = figure.look.facing ? 0.7F : 1;
    figure.look.lift = piece.selected ? 1 : 0;
    if (piece.selected || (piece.ordered && !piece.spent)) figure.halo = theme::order_light;
  }
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const bool at_bottom = (sides[side].edge == SideInfo::Edge::south) != plane.flipped();
    line_up_reserves(figures, static_cast<Side>(side), at_bottom, plane.bounds());
  }
  return figures;
}

void arrange(Figures& figures, const Plane& plane, const Camera& camera) {
  std::vector<std::pair<Figure*, Figure*>> pairs;
  for (Figure& figure : figures) {
    // Among small hexes a counter takes all the room that there is.
    if (figure.look.facing) figure.size *= std::clamp(34 / camera.scale(), 1.F, 1.2F);
  }
  for (Figure& leader : figures) {
    if (!leader.shown || !leader.piece.leader) continue;
    if (plane.table() != nullptr) {
      leader.size = std::clamp(camera.scale() * 0.56F, theme::least_leader, theme::touch_target) /
                    camera.scale();
    }
    if (Figure* unit = unit_of(leader, figures)) pairs.emplace_back(&leader, unit);
  }
  open_ranks(figures, camera);
  for (const auto& [leader, unit] : pairs) {
    const Rect counter = camera.to_screen(counter_rect(*unit));
    const Rect medallion = unit->based() ? footprint_of(*unit, camera).medallion()
                                         : medallion_rect(counter.centre(), counter.width());
    leader->centre = camera.to_world(medallion.centre());
    leader->size = 1.3F * medallion.width() / camera.scale();
    leader->hull = 0;
    // One who is picked up, or falling, stands clear of his unit.
    leader->shown = leader->look.lift > 0 || leader->look.opacity < 1;
    unit->look.led = !leader->shown;
    if (unit->halo == 0 && !leader->shown) unit->halo = leader->halo;
  }
}

bool at_sea(const Plane& plane, const PieceView& piece, Place place) {
  // Events do not say when a piece leaves its ship, so the map does.
  const Terrain terrain = plane.terrain(place);
  return terrain == Terrain::sea || (terrain == Terrain::water && piece.afloat);
}

Rect counter_rect(const Figure& figure) {
  if (figure.based()) {
    return Outline{
        .centre = figure.centre, .size = figure.base, .angle = figure.look.facing.value_or(0)}
        .bounds();
  }
  const float size = figure.size * (1 - (0.08F * figure.hull)) * (1 + (0.06F * figure.look.lift));
  // A leader's token is smaller, and so sits lower in his boat.
  const float deck = figure.piece.leader ? 0.03F : 0.085F;
  const float rise = 0.015F + (deck * figure.hull) + (0.035F * figure.look.lift);
  return Rect::around(figure.centre - ImVec2{0, rise}, {size, size});
}

Footprint footprint_of(const Figure& figure, const Camera& camera) {
  return {figure.colour, camera.to_screen(figure.centre), figure.base * camera.scale(),
          figure.look.facing.value_or(0)};
}

Rect screen_rect(const Figure& figure, const Camera& camera) {
  return figure.based() ? footprint_of(figure, camera).bounds()
                        : camera.to_screen(counter_rect(figure));
}

const Figure* figure_at(const Figures& figures, Place place) {
  const Figure* found = nullptr;
  for (const Figure& figure : figures) {
    if (figure.piece.status != Status::present || figure.piece.place != place) continue;
    if (found == nullptr || found->piece.leader) found = &figure;
  }
  return found;
}

PieceId pick(const Figures& figures, const Plane& plane, const Camera& camera, ImVec2 point,
             float slack) {
  const bool table = plane.table() != nullptr;
  PieceId found = PieceId::none;
  // The nearest wins. Of those under the point it is the smallest, which may be a medallion.
  std::pair best{table ? slack : 0.F, std::numeric_limits<float>::max()};
  for (const Figure& figure : figures) {
    if (!figure.shown && figure.piece.status != PieceView::Status::present) continue;
    const bool waiting = figure.piece.status == PieceView::Status::reserve;
    const Rect rect = screen_rect(figure, camera).grown(waiting ? 0.12F * camera.scale() : 0);
    std::pair fit{Outline{rect.centre(), rect.size()}.distance_to(point), rect.width()};
    if (figure.based()) {
      // A plaque may overhang another's base, whose own that ground remains.
      const Footprint footprint = footprint_of(figure, camera);
      fit = {
          std::min(footprint.base.distance_to(point), footprint.plaque.distance_to(point) + 0.01F),
          camera.area().width() + length(point - footprint.base.centre)};
    } else if (table && !figure.shown && length(point - rect.centre()) > rect.width() * 0.45F) {
      continue;
    }
    if (fit < best) {
      best = fit;
      found = figure.piece.id;
    }
  }
  return found;
}

void draw_figures(ImDrawList& list, const Camera& camera, const Figures& figures) {
  for (const Side side : {Side::first, Side::second})
    draw_reserve_tray(list, camera, figures, side);
  std::vector<const Figure*> order;
  for (const Figure& figure : figures) {
    const Rect room = camera.area().grown(camera.scale() + theme::touch_target);
    if (figure.shown && room.contains(camera.to_screen(figure.centre))) order.push_back(&figure);
  }
  // Right to left along a row, so that no medallion is covered; whatever is lifted comes last.
  std::ranges::sort(order, {}, [](const Figure* figure) {
    const bool on_top = figure->look.lift > 0 || (figure->piece.leader && figure->hull == 0);
    return std::tuple{!figure->based(), on_top, figure->centre.y - (0.01F * figure->centre.x)};
  });
  const auto counters = std::ranges::find_if_not(order, &Figure::based);
  draw_bases(list, camera, {order.begin(), counters});
  for (const Figure* figure : std::span(counters, order.end()))
    draw_as_counter(list, camera, *figure);
}

}  // namespace acies::web
