#include "web/board/board.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/board/hex_map.hpp"
#include "web/board/acting.hpp"
#include "web/board/dice_tray.hpp"
#include "web/board/easing.hpp"
#include "web/board/figures.hpp"
#include "web/board/ground.hpp"
#include "web/board/hex_survey.hpp"
#include "web/board/map_marks.hpp"
#include "web/board/plane.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

constexpr float shake_seconds = 0.4F;
/// Room left round the grid, and round whatever is brought into view, in hex widths.
constexpr float border = 0.14F;

/// Where the armies are closest, leaning to the middle of the field when several spots tie.
ImVec2 front_of(const Figures& figures, ImVec2 middle) {
  ImVec2 sum = middle * 1e-9F;
  float weights = 1e-9F;
  for (const Figure& one : figures) {
    for (const Figure& other : figures) {
      if (!one.shown || !other.shown || one.piece.side == other.piece.side) continue;
      const float apart = 1 + length(one.centre - other.centre);
      const float weight = 1 / (apart * apart * apart);
      sum = sum + one.centre * weight;
      weights += weight;
    }
  }
  return sum / weights;
}

/// Fades the idle friends of the pieces that are lit, so that those stand out on any ground.
void dim_the_rest(Figures& figures, const std::vector<PieceId>& lit) {
  if (lit.empty() || index(lit.front()) >= figures.size()) return;
  const Side side = figures[index(lit.front())].piece.side;
  for (Figure& figure : figures) {
    if (figure.piece.side == side && figure.halo == 0) {
      figure.look.dim = std::max(figure.look.dim, 0.7F);
    }
  }
}

}  // namespace

struct Board::Parts {
  explicit Parts(const Scenario& shown)
      : scenario(shown), map(*shown.hex_map()), layout(map.grid, false), plane(shown, false) {}

  /// The bounds of the waiting reserves, or nothing.
  [[nodiscard]] std::optional<Rect> reserves() const {
    std::optional<Rect> all;
    for (const Figure& figure : figures) {
      if (figure.piece.status != PieceView::Status::reserve) continue;
      all = all.value_or(counter_rect(figure)).with(counter_rect(figure));
    }
    return all;
  }

  void show(std::span<const Place> places, Rect within, float room, Pace pace) {
    std::optional<Rect> all;
    for (const Place place : places) {
      const auto rect = place == nowhere ? reserves() : layout.bounds(place);
      if (rect) all = all.value_or(*rect).with(*rect);
    }
    if (animator.reduced_motion()) pace = Pace::instant;
    if (all) camera.show(all->grown(room).within(world), within, pace);
  }

  void frame(Rect area) {
    // The world never shrinks, or the map would jump as the last reserve came on.
    const Rect needed = layout.bounds().with(reserves().value_or(layout.bounds())).grown(border);
    world = opened ? world.with(needed) : needed;
    camera.frame(area, world);
    if (opened || area.empty()) return;
    camera.open_on(front_of(figures, layout.bounds().centre()), Pace::instant);
    opened = true;
  }

  /// Plays on, but lets the camera reach each event before that event starts.
  void advance(float seconds) {
    if (!following) animator.update(seconds);
    if (animator.busy() && animator.serial() != begun) {
      begun = animator.serial();
      dice.begin(animator);
      show(scene_of(animator), camera.area(), 0.5F, Pace::smooth);
      following = true;
    }
    if (animator.reduced_motion()) camera.settle();
    camera.update(seconds);
    following = following && animator.busy() && !camera.nearly_there();
    dice.update(animator, seconds);
  }

  [[nodiscard]] Figures posed(const Highlights& highlights) const {
    Figures result = figures;
    for (const auto* lit : {&highlights.reach, &highlights.pickable}) {
      for (const PieceId id : *lit) {
        if (index(id) < result.size() && result[index(id)].halo == 0) {
          result[index(id)].halo = theme::pick_light;
        }
      }
    }
    dim_the_rest(result, highlights.reach.empty() ? highlights.pickable : highlights.reach);
    act(result, animator, map, layout);
    for (Figure& figure : result) {
      if (shaking > 0 && figure.piece.place == shaken && !animator.reduced_motion()) {
        figure.centre.x += tremor(1 - (shaking / shake_seconds));
      }
    }
    attach_leaders(result);
    return result;
  }

  const Scenario& scenario;
  const HexMap& map;
  HexLayout layout;
  Plane plane;
  Camera camera;
  Animator animator;
  DiceTray dice;
  std::optional<Ground> ground;  ///< Made when first drawn, once the facing is known.
  Figures figures;               ///< At rest, with every leader standing in his hex.
  Rect world;
  Rect last_seen;
  float still = 0;
  Place shaken = nowhere;
  float shaking = 0;
  std::optional<std::size_t> begun;
  bool following = false;
  bool opened = false;
};

Board::Board(const Scenario& scenario) : parts_(std::make_unique<Parts>(scenario)) {}
Board::~Board() = default;

Camera& Board::camera() { return parts_->camera; }
Animator& Board::animator() { return parts_->animator; }
const Animator& Board::animator() const { return parts_->animator; }

void Board::face(Side side) {
  Parts& parts = *parts_;
  const auto& sides = parts.scenario.info().sides;
  const bool flipped =
      index(side) < sides.size() && sides[index(side)].edge == SideInfo::Edge::north;
  if (flipped == parts.layout.flipped()) return;
  parts.layout = HexLayout(parts.map.grid, flipped);
  parts.plane = Plane(parts.scenario, flipped);
  parts.ground.reset();
  parts.dice.clear();
  parts.opened = false;
}

void Board::update(Rect area, std::span<const PieceView> pieces, float seconds) {
  Parts& parts = *parts_;
  const auto restand = [&] {
    parts.figures = stand(parts.scenario, parts.layout,
                          parts.animator.busy() ? parts.animator.pieces() : pieces);
  };
  if (!parts.opened) restand();
  parts.frame(area);
  parts.advance(seconds);
  restand();
  parts.shaking = std::max(0.F, parts.shaking - seconds);
  parts.still = parts.camera.seen() == parts.last_seen ? parts.still + seconds : 0;
  parts.last_seen = parts.camera.seen();
}

void Board::draw(ImDrawList& list, const Highlights& highlights) {
  Parts& parts = *parts_;
  if (!parts.opened) return;
  if (!parts.ground) parts.ground.emplace(survey(parts.map, parts.layout));
  const Highlights none;
  const Highlights& lit = parts.animator.busy() ? none : highlights;
  const Figures figures = parts.posed(lit);
  const MapFrame frame{list, parts.map, parts.layout, parts.camera};

  sharpen(list);
  list.PushClipRect(parts.camera.area().min, parts.camera.area().max, true);
  parts.ground->draw(list, parts.camera, parts.still);
  draw_grid(frame);
  draw_dividers(frame);
  draw_labels(frame);
  draw_lit_hexes(frame, lit, figures);
  if (parts.shaking > 0 && parts.map.grid.contains(parts.shaken)) {
    draw_ring(frame, parts.shaken, theme::faded(theme::ink, parts.shaking / shake_seconds));
  }
  draw_figures(list, parts.camera, figures);
  if (index(lit.actor) < figures.size() && std::ranges::count(lit.targets, lit.previewed) > 0) {
    draw_arrow(frame, figures[index(lit.actor)].piece.place, lit.previewed, theme::target_light);
  }
  draw_action(frame, parts.animator);
  parts.dice.draw(frame, figures);
  list.PopClipRect();
}

bool Board::restless() const {
  const Parts& parts = *parts_;
  return parts.animator.busy() || parts.camera.moving() || parts.dice.showing() ||
         parts.shaking > 0 || (parts.ground && !parts.ground->sharp(parts.camera));
}

Place Board::place_at(ImVec2 point) const {
  const Parts& parts = *parts_;
  if (!parts.camera.area().contains(point)) return nowhere;
  const Place hex = parts.layout.hex_at(parts.camera.to_world(point));
  return parts.map.grid.contains(hex) ? hex : nowhere;
}

PieceId Board::piece_at(ImVec2 point, float /*slack*/) const {
  const Parts& parts = *parts_;
  if (!parts.camera.area().contains(point)) return PieceId::none;
  Figures figures = parts.figures;
  attach_leaders(figures);
  const ImVec2 at = parts.camera.to_world(point);
  PieceId found = PieceId::none;
  // A medallion is smaller than the counter that it overlaps, and the smallest thing wins.
  float smallest = 2;
  for (const Figure& figure : figures) {
    if (!figure.shown && figure.piece.status != PieceView::Status::present) continue;
    const bool waiting = figure.piece.status == PieceView::Status::reserve;
    const Rect rect = counter_rect(figure).grown(waiting ? 0.12F : 0);
    if (rect.contains(at) && rect.width() < smallest) {
      smallest = rect.width();
      found = figure.piece.id;
    }
  }
  return found;
}

Rect Board::rect_of(Place place) const {
  return parts_->camera.to_screen(parts_->layout.bounds(place));
}

Rect Board::rect_of(PieceId piece) const {
  Figures figures = parts_->figures;
  if (index(piece) >= figures.size()) return {};
  attach_leaders(figures);
  return parts_->camera.to_screen(counter_rect(figures[index(piece)]));
}

void Board::show(std::span<const Place> places, Rect within, Pace pace) {
  parts_->show(places, within, border, pace);
}

Rect Handle::rect() const { return Rect::around(knob, {theme::touch_target, theme::touch_target}); }

Place Board::place_towards(ImVec2 point) const {
  return parts_->plane.place_at(parts_->camera.to_world(point));
}

Heading Board::heading_along(ImVec2 direction) const {
  return parts_->plane.heading_along(direction);
}

Heading Board::turn_at(const Highlights& highlights, ImVec2 point) const {
  for (const Heading turn : highlights.turns) {
    if (rect_of(highlights.actor, turn).contains(point)) return turn;
  }
  return Heading::none;
}

ImVec2 Board::point_of(Place place) const {
  return parts_->camera.to_screen(parts_->plane.point(place));
}

float Board::pixels_per_unit() const { return parts_->camera.scale() * parts_->plane.span(1); }

ImVec2 Board::direction_of(Heading heading) const { return towards(parts_->plane.angle(heading)); }

Rect Board::rect_of(PieceId piece, Heading turn) const {
  const float scale = parts_->camera.scale();
  return Rect::around(rect_of(piece).centre() + direction_of(turn) * (0.66F * scale),
                      ImVec2{0.5F, 0.5F} * scale);
}

std::optional<Handle> Board::handle(const Highlights& highlights) const {
  if (!highlights.handle || index(highlights.actor) >= parts_->figures.size()) return {};
  const PieceView& piece = parts_->figures[index(highlights.actor)].piece;
  if (piece.heading == Heading::none) return {};
  const ImVec2 pivot = point_of(piece.place);
  return Handle{pivot + direction_of(piece.heading) * parts_->camera.scale(), pivot};
}

bool Board::crowded() const { return parts_->camera.scale() < theme::touch_target; }

void Board::zoom_to(PieceSet pieces, Rect within, Pace pace) {
  std::optional<Rect> all;
  for (const Figure& figure : parts_->figures) {
    if (pieces.has(figure.piece.id))
      all = all.value_or(counter_rect(figure)).with(counter_rect(figure));
  }
  if (all) parts_->camera.close_in(all->grown(1), within, theme::close_hex, pace);
}

void Board::shake(Place place) {
  parts_->shaken = place;
  parts_->shaking = shake_seconds;
}

}  // namespace acies::web
