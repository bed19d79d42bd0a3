#include "web/play/grip.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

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
  for (const PieceId each : grip.pieces()) {
    const PieceView& piece = view.pieces[index(each)];
    const Place corner =
        point_at({piece.place, piece.heading}, piece.width / (wheel > 0 ? 2 : -2), piece.depth / 2);
    if (wheel * (bearing(start, corner).right - bearing(start, pivot).right) > 0) pivot = corner;
  }
  const Bearing station = bearing({pivot, start.heading}, start.at);
  return {point_at({pivot, heading}, rounded(station.right), rounded(station.ahead)), heading};
}

namespace {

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

/// A line wheels first, as far as its outer end can go, and marches with whatever is left. Cutting
/// both short by one share would leave it ragged.
Plan wheel_in_line(Grip grip, const Game& game, const View& view) {
  const auto plan = [&] { return game.plan(wish_of(grip, game, view)); };
  const int wanted = grip.aim == nowhere
                         ? grip.ahead
                         : std::max(0, rounded(bearing(wheeled(grip, game, view), grip.aim).ahead));
  grip.aim = nowhere;
  grip.ahead = wanted;
  Plan whole = plan();
  const auto dressed = [&](const Plan& each) {
    return std::ranges::count_if(each.ghosts, [&](const Ghost& ghost) {
      return grip.pieces().has(ghost.piece) &&
             turn_between(ghost.path.front().heading, ghost.path.back().heading) == grip.wheel;
    });
  };
  if (dressed(whole) == grip.pieces().size()) return whole;

  grip.ahead = 0;
  Plan best = plan();
  if (best.wheel != grip.wheel && best.wheel != 0) {
    grip.wheel = best.wheel;
    best = plan();
  }
  for (int made = 0, step = wanted, tries = 0; made < wanted && tries < 5; step /= 2, ++tries) {
    grip.ahead = made + step;
    if (Plan further = plan(); dressed(further) >= dressed(best)) {
      made += step;
      best = std::move(further);
    }
  }
  best.stop = whole.stop;
  return best;
}

}  // namespace

Plan plan_of(const Grip& grip, const Game& game, const View& view) {
  const bool swings = !grip.with.empty() && grip.wheel.value_or(0) % 12 != 0 &&
                      game.scenario().table_map() != nullptr;
  return swings ? wheel_in_line(grip, game, view) : game.plan(wish_of(grip, game, view));
}

}  // namespace acies::web
