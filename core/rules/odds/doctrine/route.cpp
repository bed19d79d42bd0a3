#include "core/rules/odds/doctrine/route.hpp"

#include <algorithm>

#include "core/rules/odds/doctrine/ruler.hpp"
#include "core/rules/odds/planning/trial.hpp"

namespace acies::odds {
namespace {

/// The first four are a square's neighbours, and the first six a hex's.
constexpr std::array<Place, 8> around{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};

Place shifted(Place cell, Place by) { return place(cell.x + by.x, cell.y + by.y); }

/// Whether a unit can enter each kind of ground.
class Footing {
 public:
  Footing(const Battle& battle, PieceId unit) : field_(battle.field()) {
    for (std::size_t ground = 0; ground < costs_.size(); ++ground) {
      const auto kind = static_cast<Ground>(ground);
      costs_[ground] = ground_bar(battle.gait(unit), kind) ? 0 : cost_of(kind);
    }
  }

  /// 0 where it cannot go.
  [[nodiscard]] int cost(Place at) const {
    return costs_[static_cast<std::size_t>(field_.ground(at))];
  }

 private:
  const Field& field_;
  std::array<int, static_cast<std::size_t>(Ground::obstacle) + 1> costs_{};
};

}  // namespace

bool cut_off(const Battle& battle, PieceId unit, PieceId other) {
  const Footing footing(battle, unit);
  const Place from = battle.at(unit);
  const Place to = battle.at(other);
  const bool table = battle.setup().on_table;
  const int parts = table ? 1 + (rough_length(from, to) / 300) : distance(from, to);
  const auto part_of = [&](int length, int part) {
    return ((2 * length * part) + (length < 0 ? -parts : parts)) / (2 * parts);
  };
  // A base needs room on both sides of the line.
  const int whole = rough_length(from, to);
  const Place aside =
      table ? place(190 * (from.y - to.y) / whole, 190 * (to.x - from.x) / whole) : Place{};
  for (int part = 1; part < parts; ++part) {
    const Place at =
        place(from.x + part_of(to.x - from.x, part), from.y + part_of(to.y - from.y, part));
    if (footing.cost(shifted(at, aside)) == 0) return true;
    if (table && footing.cost(place(at.x - aside.x, at.y - aside.y)) == 0) return true;
  }
  return false;
}

bool noses_bank(const Battle& battle, PieceId unit, Pose pose) {
  if (!battle.setup().on_table) return false;
  const Footing footing(battle, unit);
  const int front = battle.troop(unit).half_depth();
  for (const int right : {-190, 190}) {
    for (const int ahead : {front + 60, front + 200}) {
      if (footing.cost(point_at(pose, right, ahead)) == 0) return true;
    }
  }
  return false;
}

Route::Route(const Battle& battle, PieceId unit) : battle_(battle) {
  static_assert(TableMap::max_size / base_width < side - 1);
  const Setup& setup = battle.setup();
  const Footing footing(battle, unit);
  const auto entry = [&](Place cell) {
    if (!setup.on_table) return setup.map.grid.contains(cell) ? footing.cost(cell) : 0;
    const int cost = setup.table.contains(centre(cell)) ? footing.cost(centre(cell)) : 0;
    // There is no room to wheel beside a bank.
    const auto barred = [&](Place way) { return footing.cost(centre(shifted(cell, way))) == 0; };
    return cost > 0 && std::ranges::any_of(around, barred) ? cost + 1 : cost;
  };

  // Each cell waits in the queue for as many rounds as it costs to enter.
  struct Waiting {
    Place cell;
    int rounds;
  };
  std::array<Waiting, cells> queue;
  std::size_t head = 0;
  std::size_t tail = 0;
  steps_.fill(no_way);
  for (const PieceId enemy : battle.enemies(unit)) {
    const Place cell = cell_at(battle.at(enemy));
    if (entry(cell) == 0) continue;
    steps_[slot(cell)] = 0;
    queue[tail++] = {cell, 1};
  }
  while (head != tail) {
    const auto [cell, rounds] = queue[head++ % cells];
    if (rounds > 1) {
      queue[tail++ % cells] = {cell, rounds - 1};
      continue;
    }
    for (const Place way : ways()) {
      const Place next = shifted(cell, way);
      const int cost = steps_[slot(next)] == no_way ? entry(next) : 0;
      if (cost == 0) continue;
      steps_[slot(next)] = static_cast<std::int16_t>(steps_[slot(cell)] + cost);
      queue[tail++ % cells] = {next, cost};
    }
  }
  work_ = 10 + static_cast<Work>(setup.on_table ? tail : tail / 2);
}

Route::Leg Route::from(Place at) const {
  const Place here = on_plane(battle_, at);
  Leg best{here, no_way * base_width};
  for (const Place way : std::span(around).first(battle_.setup().on_table ? 8 : 6)) {
    const Place cell = shifted(cell_at(at), way);
    const int length = (steps_[slot(cell)] * base_width) + rough_length(here, centre(cell));
    if (length < best.length) best = {centre(cell), length};
  }
  best.length = std::min(best.length, 500 * base_width);
  return best;
}

std::size_t Route::slot(Place cell) {
  return ((static_cast<std::size_t>(cell.y) % side) * side) +
         (static_cast<std::size_t>(cell.x) % side);
}

Place Route::cell_at(Place at) const {
  return battle_.setup().on_table ? place(at.x / base_width, at.y / base_width) : at;
}

Place Route::centre(Place cell) const {
  if (!battle_.setup().on_table) return on_plane(battle_, cell);
  return place((cell.x * base_width) + (base_width / 2), (cell.y * base_width) + (base_width / 2));
}

std::span<const Place> Route::ways() const {
  return std::span(around).first(battle_.setup().on_table ? 4 : 6);
}

}  // namespace acies::odds
