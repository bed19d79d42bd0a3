// Bases on the table, and how they stand to one another (TR-5 to TR-7, TR-21, TR-27).
#pragma once

#include "core/rules/cards/battle.hpp"
#include "core/rules/cards/table/footprint.hpp"

namespace acies::cards {

inline constexpr int contact_gap = inch / 4;
inline constexpr int adjacent_gap = 3 * inch;
/// Of a leader who evades (TR-35).
inline constexpr int longest_flight = 18 * inch;

/// The base that `unit` would have in `pose`.
inline Footprint footprint(const Battle& battle, PieceId unit, Pose pose) {
  return {pose, battle.base_size(unit).depth};
}
inline Footprint footprint(const Battle& battle, PieceId unit) {
  return footprint(battle, unit, battle.pose(unit));
}
inline Quad base_at(const Battle& battle, PieceId unit, Pose pose) {
  return footprint(battle, unit, pose).quad();
}
/// A unit's base, a lone leader's point, or the base of an attached leader's unit.
Quad shape_of(const Battle& battle, PieceId piece);

Quad front_edge(const Battle& battle, PieceId unit, Pose pose);

/// Leaves out most units whose centres are further than `distance` from `point`.
inline PieceSet roughly_near(const Battle& battle, Place point, int distance, PieceSet among) {
  const Chart& chart = battle.chart();
  return among & (battle.setup().leaders | (chart.eastings.near(point.x, distance) &
                                            chart.southings.near(point.y, distance)));
}
/// Those of `among` whose centres are within `distance` of `point`.
inline PieceSet centred_near(const Battle& battle, Place point, int distance, PieceSet among) {
  return those(roughly_near(battle, point, distance, among), [&](PieceId piece) {
    return squared_distance(point, battle.at(piece)) <= squared(distance);
  });
}
/// Those of `among` that might come within `distance` of `point`, were they to turn on the spot.
inline PieceSet bases_near(const Battle& battle, Place point, int distance, PieceSet among) {
  return those(roughly_near(battle, point, distance + base_radius, among), [&](PieceId piece) {
    return squared_distance(point, battle.at(piece)) <=
           squared(distance + battle.base_size(piece).radius);
  });
}
/// Units that marched in one column may be left on top of each other at a bend (TR-37, TR-42).
inline bool may_overlap(const Battle& battle, PieceId unit, PieceId other) {
  const int command = battle.muster(unit).command;
  return command >= 0 && command == battle.muster(other).command &&
         battle.setup().commands[static_cast<std::size_t>(command)].column >= 0;
}

/// Those of `among` whose centres are near enough to a line for their bases to come within
/// `distance` of it.
PieceSet centred_along(const Battle& battle, Place from, Place to, int distance, PieceSet among);
/// Those of `among` on the table whose gap from `shape` is `distance` or less. `shape` lies within
/// `base_radius` of `centre`.
PieceSet pieces_within(const Battle& battle, const Quad& shape, Place centre, int distance,
                       PieceSet among);
/// The units of `among` whose bases cover `point`, edges included.
PieceSet covering(const Battle& battle, Place point, PieceSet among);
/// The enemy units that `unit` would be in contact with in `pose`.
PieceSet contacts(const Battle& battle, PieceId unit, Pose pose);
/// The enemy units that it could reach from there.
PieceSet reached(const Battle& battle, PieceId unit, Pose pose);

/// By their gaps from `piece`; of two as near, the one further west, and then further south.
PieceList nearest_first(const Battle& battle, PieceId piece, PieceSet among);

/// Whether one unit may slide through another (TR-21).
inline bool passes_through(const Battle& battle, PieceId unit, PieceId other) {
  return battle.setup().passable[index(unit)].has(other) ||
         (battle.muster(unit).column >= 0 && battle.file_of(unit).has(other));
}
/// The zone of a base of that depth in which `point` lies (TR-27).
Aspect zone_of(Pose pose, int depth, Place point);
/// The way to a side's own edge.
Heading rearwards(const Battle& battle, Side side);

}  // namespace acies::cards
