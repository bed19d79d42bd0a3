#include "web/board/acting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"

namespace acies::web {
namespace {

using Kind = Event::Kind;
using theme::faded;

constexpr float half_turn = std::numbers::pi_v<float>;

/// Rises from 0 to 1 and falls back.
float arch(float time) { return std::sin(time * half_turn); }

void travel(Figure& figure, const Event& event, float time, const HexMap& map,
            const HexLayout& layout) {
  if (event.path.empty()) return;
  const auto legs = static_cast<float>(event.path.size() - 1);
  const float along = eased(time) * legs;
  const auto leg = std::min(static_cast<std::size_t>(along), event.path.size() - 1);
  const Place from = event.path[leg];
  const Place to = event.path[std::min(leg + 1, event.path.size() - 1)];
  const float share = along - static_cast<float>(leg);
  if (to == nowhere) return;
  if (from == nowhere && !figure.shown) figure.centre = layout.centre(to);
  figure.shown = true;
  figure.piece.status = PieceView::Status::present;
  figure.centre =
      between(from == nowhere ? figure.centre : layout.centre(from), layout.centre(to), share);
  figure.size = std::lerp(figure.size, theme::counter_share, eased(time));
  figure.hull = std::lerp(at_sea(map, from) ? 1.F : 0.F, at_sea(map, to) ? 1.F : 0.F, share);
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
  const float scale = frame.camera.scale();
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

}  // namespace

std::vector<Place> scene_of(const Animator& animator) {
  const Event& event = *animator.current();
  std::vector<Place> places = event.path;
  for (const PieceId piece : {event.piece, event.other}) places.push_back(animator.place_of(piece));
  std::erase(places, nowhere);
  return places;
}

void act(Figures& figures, const Animator& animator, const HexMap& map, const HexLayout& layout) {
  const Event* event = animator.current();
  if (event == nullptr || index(event->piece) >= figures.size()) return;
  const float time = animator.progress();
  const bool still = animator.reduced_motion();
  Figure& figure = figures[index(event->piece)];
  Figure* other = index(event->other) < figures.size() ? &figures[index(event->other)] : nullptr;

  if (event->kind == Kind::order) {
    figure.halo = faded(theme::order_light, still ? 1 : 2 * time);
    figure.look.lift = still ? 0 : arch(time);
  } else if (event->kind == Kind::move) {
    travel(figure, *event, still ? 1 : time, map, layout);
    if (other != nullptr) travel(*other, *event, still ? 1 : time, map, layout);
    figure.look.lift = still ? 0 : std::min(1.F, 2 * arch(time));
  } else if (event->kind == Kind::attack && other != nullptr && !still) {
    figure.look.lift = 0.4F * arch(time);
    shift(figures, figure, (other->centre - figure.centre) * lunge(time));
  } else if (event->kind == Kind::loss || event->kind == Kind::gain) {
    const int change = event->kind == Kind::loss ? -event->amount : event->amount;
    figure.piece.strength = std::max(0, figure.piece.strength + change);
    if (still) return;
    const float force = 1 - phase(time, 0, 0.55F);
    figure.look.flash = 0.75F * force;
    if (change < 0) shift(figures, figure, {tremor(1 - force), 0});
  } else if (event->kind == Kind::remove) {
    figure.look.opacity = 1 - eased(time);
    if (!still) figure.size *= 1 - (0.25F * time);
  }
}

void draw_action(const MapFrame& frame, const Animator& animator) {
  const Event* event = animator.current();
  if (event == nullptr) return;
  const Place place = animator.place_of(event->piece);
  const Place target = animator.place_of(event->other);
  if (place == nowhere) return;
  const float time = animator.progress();
  const bool still = animator.reduced_motion();

  if (event->kind == Kind::loss || event->kind == Kind::gain) {
    draw_number(frame, frame.centre(place), *event, still ? 0.6F : std::sqrt(time),
                still ? 1 : 1 - phase(time, 0.8F, 1));
  }
  if (target == nowhere) return;
  if (event->kind == Kind::fire && !still) {
    draw_volley(frame, frame.centre(place), frame.centre(target), time);
  } else if (event->kind == Kind::roll ||
             (still && (event->kind == Kind::fire || event->kind == Kind::attack))) {
    draw_arrow(frame, place, target, theme::target_light);
  }
}

}  // namespace acies::web
