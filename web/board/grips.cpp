#include "web/board/grips.hpp"

#include <algorithm>
#include <array>

#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

constexpr float knob_radius = 15;

void draw_knob(ImDrawList& list, ImVec2 centre, float radius, ImU32 colour) {
  draw_shadow(list, Rect::around(centre, ImVec2{radius, radius} * 2), radius, radius * 0.2F);
  list.AddCircleFilled(centre, radius, theme::ink);
  list.AddCircleFilled(centre, radius - 1.3F, colour);
}

}  // namespace

std::optional<Handle> handle_of(const Plane& plane, const Camera& camera,
                                const Highlights& highlights, const Figures& figures) {
  if (!highlights.handle || index(highlights.actor) >= figures.size()) return {};
  const PieceView& piece = figures[index(highlights.actor)].piece;
  Pose pose{piece.place, piece.heading};
  if (highlights.plan != nullptr) {
    const auto ghost = std::ranges::find(highlights.plan->ghosts, piece.id, &Ghost::piece);
    if (ghost != highlights.plan->ghosts.end()) pose = ghost->path.back();
  }
  if (pose.heading == Heading::none || pose.at == nowhere) return {};

  const ImVec2 pivot = camera.to_screen(plane.point(pose.at));
  const ImVec2 ahead = towards(plane.angle(pose.heading));
  const float front = camera.scale() * (piece.depth > 0 ? plane.span(piece.depth) / 2 : 0.5F);
  // The stalk grows until the knob is past any piece that it would hide, if that is not too far.
  for (float stalk = 38; stalk < 38 + (2.5F * camera.scale()); stalk += 6) {
    const ImVec2 knob = pivot + ahead * (front + stalk);
    const auto hidden = [&](const Figure& other) {
      return other.shown && other.piece.id != piece.id &&
             screen_rect(other, camera).grown(knob_radius).contains(knob);
    };
    if (!camera.area().grown(-knob_radius).contains(knob)) break;
    if (std::ranges::none_of(figures, hidden)) return Handle{knob, pivot};
  }
  return Handle{pivot + ahead * (front + 38), pivot};
}

Rect turn_rect(const Plane& plane, const Camera& camera, const Figure& figure, Heading turn) {
  const float scale = camera.scale();
  const bool table = plane.table() != nullptr;
  const float away = table ? std::max(scale * 0.6F, 30.F) + 24 : scale * 0.68F;
  const float size = table ? theme::touch_target : scale * 0.56F;
  return Rect::around(
      camera.to_screen(plane.point(figure.piece.place)) + towards(plane.angle(turn)) * away,
      {size, size});
}

void draw_grips(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  if (index(highlights.actor) >= figures.size()) return;
  const Figure& actor = figures[index(highlights.actor)];
  for (const Heading turn : highlights.turns) {
    const Rect rect = turn_rect(frame.plane, frame.camera, actor, turn);
    const float radius = std::min(rect.width() * 0.37F, knob_radius);
    draw_knob(frame.list, rect.centre(), radius, theme::order_light);
    draw_icon(frame.list, "ahead", rect.centre(), radius * 1.4F, theme::ink,
              frame.plane.angle(turn));
  }
  if (const auto handle = handle_of(frame.plane, frame.camera, highlights, figures)) {
    draw_knob(frame.list, handle->knob, knob_radius, theme::order_light);
    draw_icon(frame.list, "wheel", handle->knob, knob_radius * 1.45F, theme::ink,
              angle_of(handle->knob - handle->pivot));
  }
}

void draw_stalk(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  if (const auto handle = handle_of(frame.plane, frame.camera, highlights, figures)) {
    draw_line(frame.list, std::array{handle->pivot, handle->knob}, theme::order_light, 2);
  }
}

}  // namespace acies::web
