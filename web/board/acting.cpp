#include "web/board/acting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using Kind = Event::Kind;
using theme::faded;

constexpr float half_turn = full_turn / 2;

/// Rises from 0 to 1 and falls back.
float arch(float time) { return std::sin(time * half_turn); }

Pose pose_along(const Event& event, std::size_t at) {
  at = std::min(at, event.path.size() - 1);
  return {event.path[at], at < event.headings.size() ? event.headings[at] : Heading::none};
}

int steps_between(Pose from, Pose to) {
  return from.heading == Heading::none ? 0 : turn_between(from.heading, to.heading);
}

/// How long a leg of a move takes, in units of the world.
float effort(const Plane& plane, Pose from, Pose to) {
  if (from.at == nowhere || to.at == nowhere) return 1;
  return std::max(1e-3F, length(plane.point(to.at) - plane.point(from.at)) +
                             (0.13F * static_cast<float>(std::abs(steps_between(from, to)))));
}

void travel(Figure& figure, const Event& event, float time, const Plane& plane) {
  if (event.path.empty()) return;
  const auto leg_effort = [&](std::size_t leg) {
    return effort(plane, pose_along(event, leg), pose_along(event, leg + 1));
  };
  float along = 0;
  for (std::size_t leg = 0; leg + 1 < event.path.size(); ++leg) along += leg_effort(leg);
  along *= eased(time);
  std::size_t leg = 0;
  for (; leg + 2 < event.path.size() && along > leg_effort(leg); ++leg) along -= leg_effort(leg);
  const Pose from = pose_along(event, leg);
  const Pose to = pose_along(event, leg + 1);
  const float share = std::min(along / leg_effort(leg), 1.F);

  if (to.at == nowhere) {
    if (from.at != nowhere) set_down(figure, plane, from);
    figure.look.opacity = 1 - share;
    return;
  }
  Figure start = figure;
  if (from.at != nowhere) set_down(start, plane, from);
  set_down(figure, plane, to);
  if (!start.shown) {
    figure.look.opacity = share;
    return;
  }
  figure.centre = between(start.centre, figure.centre, share);
  figure.size = std::lerp(start.size, figure.size, share);
  figure.hull = std::lerp(start.hull, figure.hull, share);
  if (figure.look.facing) {
    *figure.look.facing -=
        (1 - share) * static_cast<float>(steps_between(from, to)) * full_turn / 24;
  }
}

/// Draws back a little, strikes, and recovers.
float lunge(float time) {
  if (time < 0.35F) return -0.08F * eased(time / 0.35F);
  if (time < 0.55F) return std::lerp(-0.08F, 0.3F, phase(time, 0.35F, 0.55F));
  return 0.3F * (1 - eased(phase(time, 0.55F, 1)));
}

/// Moves a piece, and with it anyone who shares its place.
void shift(Figures& figures, const Figure& mover, ImVec2 by) {
  for (Figure& figure : figures) {
    if (figure.piece.place == mover.piece.place) figure.centre = figure.centre + by;
  }
}

void draw_volley(const MapFrame& frame, ImVec2 from, ImVec2 to, float time) {
  const float scale = std::max(frame.camera.scale(), 32.F);
  const float height = length(to - from) * 0.22F;
  for (int missile = 0; missile < 3; ++missile) {
    const auto rank = static_cast<float>(missile);
    const float flown = phase(time, rank * 0.1F, 0.8F + (rank * 0.1F));
    if (flown <= 0 || flown >= 1) continue;
    const ImVec2 spread = ImVec2{rank - 1, missile == 1 ? -0.7F : 0.4F} * (scale * 0.15F);
    const ImVec2 ground = between(from, to, flown) + spread;
    const ImVec2 at = ground - ImVec2{0, height * arch(flown)};
    const ImVec2 way = to - from - ImVec2{0, height * half_turn * std::cos(flown * half_turn)};
    const float angle = std::atan2(way.y, way.x);
    draw_icon(frame.list, "missile", ground, scale * 0.5F, faded(theme::shadow, 0.2F),
              std::atan2(to.y - from.y, to.x - from.x));
    draw_icon(frame.list, "missile", at + ImVec2{0, -1.2F}, scale * 0.6F, theme::paper, angle);
    draw_icon(frame.list, "missile", at, scale * 0.6F, theme::ink, angle);
  }
}

void draw_number(const MapFrame& frame, ImVec2 centre, const Event& event, float rise,
                 float opacity) {
  const bool loss = event.kind == Kind::loss;
  const std::string text = fmt::format("{}{}", loss ? "−" : "+", event.amount);
  const float size = std::clamp(frame.camera.scale() * 0.32F, 19.F, 40.F);
  ImVec2 at = centre - ImVec2{0, frame.camera.scale() * (0.3F * rise)};
  at.y = std::max(at.y, frame.camera.area().min.y + size);
  frame.list.AddCircleFilled(at, (size * 0.8F) + 2, faded(theme::paper, opacity));
  frame.list.AddCircleFilled(at, size * 0.8F, faded(loss ? theme::danger : theme::good, opacity));
  draw_spaced_text(frame.list, {theme::Face::bold, size}, at, faded(theme::white, opacity), text);
}

void act(Figures& figures, const Event& event, float time, bool still, const Plane& plane) {
  Figure& figure = figures[index(event.piece)];
  Figure* other = index(event.other) < figures.size() ? &figures[index(event.other)] : nullptr;

  if (event.kind == Kind::order) {
    figure.halo = faded(theme::order_light, still ? 1 : 2 * time);
    figure.look.lift = still ? 0 : arch(time);
  } else if (event.kind == Kind::move) {
    travel(figure, event, still ? 1 : time, plane);
    if (other != nullptr) travel(*other, event, still ? 1 : time, plane);
    figure.look.lift = still ? 0 : std::min(1.F, 2 * arch(time));
  } else if (event.kind == Kind::attack && other != nullptr && !still) {
    figure.look.lift = 0.4F * arch(time);
    shift(figures, figure, (other->centre - figure.centre) * lunge(time));
  } else if (event.kind == Kind::loss || event.kind == Kind::gain) {
    const int change = event.kind == Kind::loss ? -event.amount : event.amount;
    figure.piece.strength = std::max(0, figure.piece.strength + change);
    if (still) return;
    const float force = 1 - phase(time, 0, 0.55F);
    figure.look.flash = 0.75F * force;
    if (change < 0) shift(figures, figure, {tremor(1 - force), 0});
  } else if (event.kind == Kind::disorder || event.kind == Kind::recover) {
    figure.piece.disordered = event.kind == Kind::disorder;
    figure.piece.strength = event.amount;
    if (still) return;
    figure.look.flash = 0.75F * (1 - phase(time, 0, 0.55F));
    if (figure.piece.disordered) shift(figures, figure, {tremor(phase(time, 0, 0.55F)), 0});
  } else if (event.kind == Kind::remove) {
    figure.look.opacity = 1 - eased(time);
    if (!still) figure.size *= 1 - (0.25F * time);
  }
}

void draw_word(const MapFrame& frame, ImVec2 centre, const Event& event, float rise,
               float opacity) {
  const bool worse = event.kind == Kind::disorder;
  const std::string_view word = worse ? "Disordered" : "Rallied";
  const Rect tag =
      Rect::around(centre - ImVec2{0, 14 + (frame.camera.scale() * 0.35F * rise)}, tag_size(word));
  draw_tag(frame.list, tag.pushed_into(frame.camera.area()).centre(), word,
           faded(worse ? theme::disorder : theme::good, opacity),
           faded(worse ? theme::ink : theme::white, opacity));
}

}  // namespace

std::vector<Place> scene_of(const Animator& animator) {
  std::vector<Place> places;
  for (const auto& [event, time] : animator.motions()) {
    places.insert(places.end(), event->path.begin(), event->path.end());
    for (const PieceId piece : {event->piece, event->other})
      places.push_back(animator.place_of(piece));
  }
  std::erase(places, nowhere);
  return places;
}

void act(Figures& figures, const Animator& animator, const Plane& plane) {
  for (const auto& [event, time] : animator.motions()) {
    if (time >= 0 && index(event->piece) < figures.size()) {
      act(figures, *event, time, animator.reduced_motion(), plane);
    }
  }
}

void draw_action(const MapFrame& frame, const Animator& animator, const Figures& figures) {
  const Event* event = animator.current();
  if (event == nullptr || animator.place_of(event->piece) == nowhere) return;
  const Figure& figure = figures[index(event->piece)];
  const ImVec2 at = frame.centre(figure.piece.place);
  const float time = animator.progress();
  const bool still = animator.reduced_motion();
  const float rise = still ? 0.6F : std::sqrt(time);
  const float opacity = still ? 1 : 1 - phase(time, 0.8F, 1);

  if (event->kind == Kind::loss || event->kind == Kind::gain) {
    draw_number(frame, at, *event, rise, opacity);
  } else if (event->kind == Kind::disorder || event->kind == Kind::recover) {
    draw_word(frame, at, *event, rise, opacity);
  }
  if (animator.place_of(event->other) == nowhere) return;
  const Figure& target = figures[index(event->other)];
  if (event->kind == Kind::fire && !still) {
    draw_volley(frame, at, frame.centre(target.piece.place), time);
  } else if (event->kind == Kind::roll ||
             (still && (event->kind == Kind::fire || event->kind == Kind::attack))) {
    draw_arrow(frame, figure, target, theme::target_light);
  }
}

}  // namespace acies::web
