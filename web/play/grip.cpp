#include "web/play/grip.hpp"

#include <cstdlib>

#include "core/board/hex_grid.hpp"
#include "core/board/table.hpp"

namespace acies::web {

PieceSet Grip::pieces() const {
  PieceSet all = with;
  if (!empty()) all.add(piece);
  return all;
}

Pose wheeled(const Grip& grip, const Game& game, const View& view) {
  const PieceView& held = view.pieces[index(grip.piece)];
  const Pose start{held.place, held.heading};
  const int wheel = grip.wheel.value_or(0);
  if (wheel == 0) return start;
  const Heading heading = turned(start.heading, wheel);
  if (game.scenario().table_map() == nullptr || std::abs(wheel) == 12) return {start.at, heading};
  if (grip.with.empty()) {
    const Plan alone = game.plan({.piece = grip.piece, .heading = heading});
    return {alone.ghosts.empty() ? start.at : alone.ghosts.front().path.back().at, heading};
  }
  Place pivot = start.at;
  for (const PieceId other : grip.with) {
    const Place at = view.pieces[index(other)].place;
    if (wheel * (bearing(start, at).right - bearing(start, pivot).right) > 0) pivot = at;
  }
  const Bearing station = bearing({pivot, start.heading}, start.at);
  return {point_at({pivot, heading}, rounded(station.right), rounded(station.ahead)), heading};
}

Wish wish_of(const Grip& grip, const Game& game, const View& view) {
  const PieceView& held = view.pieces[index(grip.piece)];
  Wish wish{.piece = grip.piece, .to = grip.aim, .snap = grip.snap, .with = grip.with};
  if (held.heading == Heading::none) return wish;
  if (grip.wheel) wish.heading = turned(held.heading, *grip.wheel);
  if (grip.aim != nowhere || (grip.ahead == 0 && grip.with.empty())) return wish;

  const Pose from = wheeled(grip, game, view);
  wish.heading = from.heading;
  if (game.scenario().table_map() != nullptr) {
    wish.to = point_at(from, 0, grip.ahead);
  } else {
    const Place step = neighbour({}, ahead(from.heading));
    wish.to = place(from.at.x + (step.x * grip.ahead), from.at.y + (step.y * grip.ahead));
  }
  if (wish.to == held.place) wish.to = nowhere;
  return wish;
}

}  // namespace acies::web
