// The drags and the keys of `Steering`.

#include <algorithm>
#include <cstdlib>

#include "core/board/hex_grid.hpp"
#include "core/board/table_map.hpp"
#include "web/field/field.hpp"
#include "web/field/steering.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

/// A drag that comes back this near to where it began asks for nothing.
constexpr float dead_pixels = 8;
constexpr float edge_band = 40;
constexpr float scroll_speed = 420;  ///< Pixels a second, at the very edge.
/// No piece goes further than this many hexes or base widths.
constexpr int longest_move = 7;

/// From -1 to 1: how far a drag has gone into the band at either end of an axis. It must have come
/// there, or a piece that stands at the edge could not be taken without the view running off.
float press_on_edge(float start, float finger, float least, float most) {
  if (finger < start - dead_pixels)
    return -std::clamp(1 - ((finger - least) / edge_band), 0.F, 1.F);
  if (finger > start + dead_pixels) return std::clamp(1 - ((most - finger) / edge_band), 0.F, 1.F);
  return 0;
}

}  // namespace

bool Steering::grab(ImVec2 point) {
  if (!battle_.story().holds_computers_turn()) battle_.skip();
  if (!battle_.choosing()) return false;
  Board& board = field_.board();
  Drag drag{.start = point, .finger = point, .anchor = board.camera().to_world(point)};

  // A drag on a group that awaits its order gives it, and goes on as a move if the moving begins.
  const Choice* order = field_.table() != nullptr ? field_.choice_at(point) : nullptr;
  const bool ordering = order != nullptr && order->offer.sense == Offer::Sense::order &&
                        board.piece_at(point, 0) != PieceId::none;
  if (ordering) {
    battle_.choose(*order);
    if (!battle_.choosing()) return true;
  }

  const auto handle = this->handle();
  const PieceId piece = battle_.step().mover_for(field_.piece_under(point));
  const bool on_piece = piece != PieceId::none && board.piece_at(point, 0) != PieceId::none;
  if (handle && handle->rect().contains(point) &&
      (!on_piece || length(handle->knob - point) < theme::touch_target / 3)) {
    drag.wheeling = true;
    drag.anchor = board.camera().to_world(handle->pivot);
  } else if (grip().shaped() && on_ghost(point)) {
    drag.from = ghost_place();
  } else if (piece != PieceId::none) {
    if (!grip().pieces().has(piece)) hold(piece, chosen_.value_or(Scope::group));
    const PieceSet all = grip().pieces();
    if (piece != grip().piece) grip() = {.piece = piece, .with = all};
    grip().with.remove(piece);
    drag.from = held().place;
  } else {
    return ordering;
  }
  battle_.attention().weighed.reset();
  battle_.attention().remark.reset();
  // This ends a glide where it is, so that the map holds still under the finger.
  if (board.camera().moving()) board.camera().pan({});
  drag_ = drag;
  return true;
}

void Steering::carry(ImVec2 point) {
  if (!drag_) return;
  drag_->finger = point;
  Board& board = field_.board();
  const ImVec2 way = point - board.camera().to_screen(drag_->anchor);
  if (drag_->wheeling) {
    if (length(way) > dead_pixels) turn_to(board.heading_along(way));
  } else {
    aim(length(way) < dead_pixels ? drag_->from
                                  : board.place_towards(board.point_of(drag_->from) + way));
  }
}

/// A wheel is left as a preview, for a march usually follows it.
void Steering::drop(bool kept) {
  if (!drag_) return;
  const bool wheeling = drag_->wheeling;
  drag_.reset();
  if (!kept) {
    cancel();
  } else if (!wheeling) {
    commit();
    // The ghosts have shown the way, and the pieces are where the finger left them.
    if (!battle_.story().in_suspense()) battle_.skip();
  }
}

bool Steering::scroll(Rect clear, float seconds) {
  if (!drag_ || drag_->wheeling) return false;
  const Drag& drag = *drag_;
  Camera& camera = field_.board().camera();
  const ImVec2 push{press_on_edge(drag.start.x, drag.finger.x, clear.min.x, clear.max.x),
                    press_on_edge(drag.start.y, drag.finger.y, clear.min.y, clear.max.y)};
  if (length(push) == 0) return false;
  // There is nothing to see beyond where the move ends.
  const ImVec2 lead = field_.board().point_of(ghost_place()) - clear.centre();
  if ((lead.x * push.x) + (lead.y * push.y) <= 0) return false;
  const Rect before = camera.seen();
  camera.pan(push * (-scroll_speed * seconds));
  carry(drag.finger);
  return seconds == 0 || camera.seen() != before;
}

/// The move asks for no more than one push beyond what the rules give, so that the opposite key
/// answers at once.
void Steering::push(int distance) {
  Grip& move = grip();
  move.aim = nowhere;
  move.snap = 0;
  move.ahead += distance;
  if (!move.shaped() || !plan()->stop) return;
  const Pose from = wheeled(move, game(), battle_.step().view());
  const TableMap* table = field_.table();
  const int most = table != nullptr ? std::abs(rounded(bearing(from, ghost_place()).ahead)) +
                                          (table->base_width / 4)
                                    : acies::distance(from.at, ghost_place()) + 1;
  move.ahead = std::clamp(move.ahead, -most, most);
}

/// For a piece that has no front.
void Steering::nudge(ImVec2 direction, int distance) {
  const Board& board = field_.board();
  const float pixels = static_cast<float>(distance) * board.pixels_per_unit();
  const Place from = grip().aim == nowhere ? held().place : grip().aim;
  grip().aim = board.place_towards(board.point_of(from) + direction * pixels);
  grip().snap = 0;
}

bool Steering::press(Keystroke stroke, PieceId focused) {
  const Step& step = battle_.step();
  const Key key = stroke.key;
  const ImVec2 arrow = direction_of(key);
  const bool shaping = length(arrow) > 0 || key == Key::full_move || key == Key::about_face;
  if (!battle_.choosing() || step.movers().empty() || dragging()) return false;
  if (!shaping && key != Key::scope && key != Key::leg) return false;
  battle_.skip();
  if (step.movers().has(focused) && focused != grip().piece) hold(focused);
  if (key == Key::scope) {
    Scope next = scope();
    do {
      next = narrower(next) == next ? Scope::all : narrower(next);
    } while (!offers(next));
    set_scope(next);
    return true;
  }
  if (grip().empty()) return false;
  if (key == Key::leg) {
    if (grip().shaped() && !plan()->as_leg.empty()) commit(true);
    return true;
  }

  battle_.attention().weighed.reset();
  battle_.attention().remark.reset();
  const TableMap* table = field_.table();
  const int width = table != nullptr ? table->base_width : 1;
  const int stride = std::max(width / (stroke.shifted ? 20 : 4), 1);
  const int wheel = grip().wheel.value_or(0);
  if (held().heading == Heading::none) {
    nudge(arrow, stride);
  } else if (key == Key::about_face) {
    grip().wheel = wheel == 12 ? 0 : 12;
  } else if (arrow.x != 0) {
    turn_to(
        turned(held().heading, wheel + (static_cast<int>(arrow.x) * (table != nullptr ? 1 : 4))));
  } else {
    push(key == Key::full_move ? longest_move * width : -static_cast<int>(arrow.y) * stride);
  }
  field_.framing().show(std::array{held().place, ghost_place()});
  return true;
}

}  // namespace acies::web
