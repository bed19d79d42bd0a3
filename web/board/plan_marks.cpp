#include "web/board/plan_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include "web/board/grips.hpp"
#include "web/board/lights.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using theme::faded;

Figures ghosts_of(const MapFrame& frame, const Plan& plan, const Figures& figures) {
  Figures ghosts;
  for (const Ghost& ghost : plan.ghosts) {
    Figure& figure = ghosts.emplace_back(figures[index(ghost.piece)]);
    set_down(figure, frame.plane, ghost.path.back());
    figure.piece.ordered = false;
    figure.halo = 0;
    figure.look = {.opacity = figure.based() ? 1 : 0.88F,
                   .flash = 0.15F,
                   .led = figure.look.led,
                   .facing = figure.look.facing};
  }
  arrange(ghosts, frame.plane, frame.camera);
  return ghosts;
}

/// A piece as the plan would leave it.
const Figure& planned(PieceId piece, const Figures& ghosts, const Figures& figures) {
  const auto ghost =
      std::ranges::find(ghosts, piece, [](const Figure& each) { return each.piece.id; });
  return ghost != ghosts.end() ? *ghost : figures[index(piece)];
}

void draw_path(const MapFrame& frame, const Ghost& ghost, const Figure& figure, bool leading) {
  const float scale = frame.camera.scale();
  // The sway of a base's centre as it wheels would only tangle the line.
  std::vector<ImVec2> points;
  for (const Pose pose : ghost.path) {
    const ImVec2 point = frame.centre(pose.at);
    if (points.empty() || length(point - points.back()) > 0.55F * scale) points.push_back(point);
  }
  if (points.size() < 2) return;
  points.back() = frame.centre(ghost.path.back().at);
  for (std::size_t leg = 1; figure.based() && leg < points.size(); ++leg) {
    frame.list.AddPolyline(&points[leg - 1], 2, faded(theme::move_light, 0.16F), ImDrawFlags_None,
                           figure.base.x * scale);
  }
  const float width = std::clamp(scale * (leading ? 0.055F : 0.03F), 1.5F, 4.5F);
  draw_line(frame.list, points, theme::move_light, width);
  const ImVec2 last = points.back() - points[points.size() - 2];
  const float short_by = scale * (figure.based() ? 0.72F : 0.5F);
  if (length(last) > short_by + (figure.based() ? 1.3F * scale : 0)) {
    const ImVec2 way = last / length(last);
    draw_arrowhead(frame.list, points.back() - way * short_by, way * (4 + (2.4F * width)),
                   theme::move_light);
  }
}

/// A fan from the old heading to the new, where the piece first turns.
void draw_wheel(const MapFrame& frame, const Ghost& ghost, int steps) {
  const auto turn = std::ranges::adjacent_find(ghost.path, std::not_equal_to{}, &Pose::heading);
  if (steps == 0 || turn == ghost.path.end()) return;
  const ImVec2 centre = frame.centre(turn->at);
  const float radius =
      std::max(frame.camera.scale() * (frame.plane.table() != nullptr ? 0.95F : 0.8F), 30.F);
  const float start = frame.plane.angle(turn->heading);
  const float sweep = static_cast<float>(steps) * full_turn / 24;
  const int pieces = 3 * std::abs(steps);
  std::vector<ImVec2> arc;
  for (int at = 0; at <= pieces; ++at) {
    arc.push_back(centre +
                  towards(start + (sweep * static_cast<float>(at) / static_cast<float>(pieces))) *
                      radius);
  }
  std::vector<ImVec2> fan = arc;
  if (steps < 0) std::ranges::reverse(fan);
  fan.push_back(centre);
  frame.list.AddConvexPolyFilled(fan.data(), static_cast<int>(fan.size()),
                                 faded(theme::order_light, 0.38F));
  draw_dashes(frame.list, centre, arc.front(), theme::order_light, 1.5F);
  draw_line(frame.list, arc, theme::order_light, 2.5F);
  const ImVec2 onward = right_of(towards(start + sweep)) * (steps > 0 ? 9.F : -9.F);
  draw_arrowhead(frame.list, arc.back() + onward * 0.5F, onward, theme::order_light);
}

/// Along the front of a base, and `beyond` pixels past each end.
std::array<ImVec2, 2> front_of(const Outline& base, float beyond) {
  const ImVec2 half = base.size / 2;
  return {base.at(-half.x - beyond, half.y), base.at(half.x + beyond, half.y)};
}

void draw_snap(const MapFrame& frame, const Outline& base, Plan::Snap snap) {
  if (snap == Plan::Snap::line) {
    const auto [left, right] = front_of(base, base.size.x * 1.4F);
    draw_dashes(frame.list, left, right, theme::order_light, 2);
  } else if (snap == Plan::Snap::contact) {
    const Outline seam{
        .centre = base.at(0, base.size.y / 2), .size = {base.size.x + 16, 12}, .angle = base.angle};
    draw_blur(frame.list, seam, 6, theme::order_light);
    draw_line(frame.list, front_of(base, 6), theme::white, 3);
  }
}

/// Meeting the enemy is what a drag through him asks for, and so no shortfall.
bool falls_short(const Highlights& highlights) {
  return highlights.plan->stop && highlights.plan->snap != Plan::Snap::contact &&
         highlights.wished != nowhere;
}

/// A bar where the move has to end, and a broken line on to a cross where the finger is.
void draw_shortfall(const MapFrame& frame, const Figure& stopped, Place wished) {
  const ImVec2 goal = frame.centre(wished);
  const ImVec2 from = frame.camera.to_screen(stopped.centre);
  const float clear = screen_rect(stopped, frame.camera).width() * 0.45F;
  const float far = length(goal - from);
  // In a group it may be another piece that was stopped.
  if (far < 0.3F * frame.camera.scale()) return;
  if (stopped.based()) {
    draw_line(frame.list, front_of(footprint_of(stopped, frame.camera).base.grown(2), 4),
              theme::target_light, 3.5F);
  }
  if (far < clear + 10) return;
  draw_dashes(frame.list, between(from, goal, clear / far), goal, theme::target_light, 2);
  frame.list.AddCircleFilled(goal, 10, theme::paper);
  frame.list.AddCircleFilled(goal, 8.5F, theme::target_light);
  for (const ImVec2 arm : {ImVec2{3.6F, 3.6F}, ImVec2{3.6F, -3.6F}}) {
    const std::array ends{goal - arm, goal + arm};
    frame.list.AddPolyline(ends.data(), ends.size(), theme::paper, ImDrawFlags_None, 2);
  }
}

/// Finds room for tags, each near its subject and clear of what matters and of the others.
class Tagger {
 public:
  Tagger(const MapFrame& frame, const Figures& figures) : frame_(frame) {
    for (const Figure& figure : figures) {
      if (figure.shown) avoid(screen_rect(figure, frame.camera), 0.25F);
    }
  }

  void avoid(Rect rect, float weight = 30) { obstacles_.emplace_back(rect, weight); }

  void tag(Rect subject, std::string_view words, ImU32 plate) {
    const ImVec2 size = tag_size(words);
    const Rect room = frame_.camera.area().grown(-4);
    Rect best;
    float least = std::numeric_limits<float>::max();
    for (const float gap : {6.F, 34.F, 64.F, 90.F, 130.F}) {
      const ImVec2 reach = (subject.size() + size) / 2 + ImVec2{gap, gap};
      for (const ImVec2 way :
           {ImVec2{0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, 1}, {1, 1}, {-1, 1}}) {
        const Rect rect =
            Rect::around(subject.centre() + ImVec2{way.x * reach.x, way.y * reach.y}, size)
                .pushed_into(room);
        // In square pixels. A hand comes from below, so above is best.
        float cost = (8 * gap) + (60 * way.y) + (60 * std::abs(way.x));
        for (const auto& [obstacle, weight] : obstacles_)
          cost += weight * rect.within(obstacle).area();
        if (cost < least) {
          least = cost;
          best = rect;
        }
      }
    }
    draw_tag(frame_.list, best.centre(), words, plate, theme::paper);
    avoid(best.grown(2));
  }

 private:
  const MapFrame& frame_;
  std::vector<std::pair<Rect, float>> obstacles_;
};

}  // namespace

void draw_paths(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  if (highlights.plan == nullptr) return;
  for (const Ghost& ghost : highlights.plan->ghosts) {
    const bool leading = &ghost == &highlights.plan->ghosts.front();
    draw_path(frame, ghost, figures[index(ghost.piece)], leading);
  }
}

void draw_ghosts(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  if (highlights.plan == nullptr) return;
  const Plan& plan = *highlights.plan;
  const Figures ghosts = ghosts_of(frame, plan, figures);
  if (!plan.ghosts.empty()) draw_wheel(frame, plan.ghosts.front(), plan.wheel);
  const ImU32 light = plan.snap == Plan::Snap::none ? theme::move_light : theme::order_light;
  for (const Ghost& ghost : plan.ghosts) {
    const Figure& figure = planned(ghost.piece, ghosts, figures);
    if (figure.based()) {
      stroke(frame.list, footprint_of(figure, frame.camera).base.grown(1), light, 2.5F);
    } else {
      draw_ring(frame, ghost.path.back().at, light);
    }
  }
  draw_figures(frame.list, frame.camera, ghosts);
  if (!ghosts.empty() && ghosts.front().based()) {
    draw_snap(frame, footprint_of(ghosts.front(), frame.camera).base, plan.snap);
  }
  if (falls_short(highlights) && index(highlights.actor) < figures.size()) {
    draw_shortfall(frame, planned(highlights.actor, ghosts, figures), highlights.wished);
  }
  for (const Threat& threat : plan.threats) {
    const Figure& from = planned(threat.piece, ghosts, figures);
    const Figure& target = figures[index(threat.target)];
    if (!threat.shot) {
      draw_arrow(frame, from, target, theme::target_light);
    } else if (ghosts.size() <= 1) {
      // A whole line's shots would be a thicket; the haloes on their targets say enough.
      const ImVec2 start = frame.camera.to_screen(from.centre);
      const ImVec2 end = frame.camera.to_screen(target.centre);
      const ImVec2 trim =
          (end - start) * (0.4F * frame.camera.scale() / std::max(length(end - start), 1.F));
      draw_dashes(frame.list, start + trim, end - trim, theme::aim_light, 1.5F);
    }
  }
}

void draw_plan_words(const MapFrame& frame, const Highlights& highlights, const Figures& figures) {
  if (highlights.plan == nullptr || highlights.plan->ghosts.empty()) return;
  const Plan& plan = *highlights.plan;
  const Figures ghosts = ghosts_of(frame, plan, figures);
  const auto rect_of = [&](PieceId piece) {
    return screen_rect(planned(piece, ghosts, figures), frame.camera);
  };

  Tagger tagger(frame, figures);
  for (const Ghost& ghost : plan.ghosts) tagger.avoid(rect_of(ghost.piece).grown(4));
  for (const Threat& threat : plan.threats) tagger.avoid(rect_of(threat.target).grown(4));
  tagger.avoid(screen_rect(figures[index(plan.ghosts.front().piece)], frame.camera).grown(16), 2);
  if (const auto handle = handle_of(frame.plane, frame.camera, highlights, figures))
    tagger.avoid(handle->rect());
  if (highlights.finger) {
    tagger.avoid({*highlights.finger - ImVec2{36, 32}, *highlights.finger + ImVec2{36, 150}});
    // The rest of the hand.
    tagger.avoid({*highlights.finger + ImVec2{-80, 60},
                  {highlights.finger->x + 110, frame.camera.area().max.y}},
                 2);
  }
  if (falls_short(highlights)) {
    tagger.avoid(Rect::around(frame.centre(highlights.wished), {24, 24}));
  }

  PieceSet tagged;
  for (const Threat& threat : plan.threats) {
    if (threat.label.empty() || tagged.has(threat.target)) continue;
    tagged.add(threat.target);
    tagger.tag(rect_of(threat.target), threat.label, theme::target_light);
  }
  if (!plan.measure.empty()) {
    tagger.tag(rect_of(plan.ghosts.front().piece), plan.measure, faded(theme::panel, 0.92F));
  }
}

}  // namespace acies::web
