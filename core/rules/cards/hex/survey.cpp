// The tables that a hex field works out once from its map and armies.
#include <algorithm>
#include <tuple>

#include "core/rules/cards/hex/hex_field.hpp"

namespace acies::cards {
namespace {

/// All that the ground asks about a piece.
auto ground_traits(const Muster& piece) {
  return std::tuple(piece.side, piece.leader, piece.troop.foot(), piece.troop.horse(),
                    piece.troop.machines(), piece.ship_machine, piece.ship_archer);
}

}  // namespace

void HexField::survey(Place hex) {
  hexes_.push_back(hex);
  Ground& ground = ground_[cell_of(hex)];
  ground.hex = hex;
  const Terrain kind = terrain(hex);
  ground.blinds = kind == Terrain::forest || kind == Terrain::camp || kind == Terrain::steep ||
                  (kind == Terrain::cliff && switches().cliffs);
  ground.sea = kind == Terrain::sea;
  ground.marsh = kind == Terrain::marsh;

  const int x = half_columns(hex);
  const bool west = x <= map_->dividers[0];
  const bool east = x >= map_->dividers[1];
  const bool centre = x >= map_->dividers[0] && x <= map_->dividers[1];
  for (std::size_t side = 0; side < ground.sections.size(); ++side) {
    const bool south = setup_->words.sides[side].edge == SideInfo::Edge::south;
    const bool left = south ? west : east;
    const bool right = south ? east : west;
    ground.sections[side] =
        static_cast<Sections>((left ? 1U : 0U) | (centre ? 2U : 0U) | (right ? 4U : 0U));
  }
}

void HexField::label_hill(Place start, std::uint16_t label) {
  std::vector<Place> open{start};
  while (!open.empty()) {
    const Place hex = open.back();
    open.pop_back();
    if (contains(hex) && terrain(hex) == Terrain::hill && ground_[cell_of(hex)].hill == 0) {
      ground_[cell_of(hex)].hill = label;
      for (const Direction direction : directions) {
        open.push_back(neighbour(hex, direction));
      }
    }
  }
}

bool HexField::marchable(Place from, Place to) const {
  return contains(to) && terrain(to) != Terrain::water && terrain(to) != Terrain::steep &&
         !cliff_between(from, to) && (!afloat(to) || afloat(from)) && !(surf(from) && surf(to));
}

void HexField::measure_marches(Place start) {
  const auto march_to = [&](Place hex) -> std::uint8_t& { return march_between(start, hex); };
  std::vector<Place> reached{start};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    const Place from = reached[at];
    for (const Direction direction : directions) {
      const Place to = neighbour(from, direction);
      if (to != start && marchable(from, to) && march_to(to) == 0) {
        march_to(to) = static_cast<std::uint8_t>(std::min(march_to(from) + 1, 200));
        reached.push_back(to);
      }
    }
  }
  // What cannot be reached counts as far off, so that troops still draw up opposite it.
  constexpr int detour = 4;
  for (const Place hex : hexes_) {
    if (hex != start && march_to(hex) == 0) {
      march_to(hex) = static_cast<std::uint8_t>(acies::distance(start, hex) + detour);
    }
  }
}

bool HexField::beachhead(Place hex) const {
  return afloat(hex) && std::ranges::any_of(directions, [&](Direction direction) {
           const Place next = neighbour(hex, direction);
           return contains(next) && terrain(next) == Terrain::coastline;
         });
}

Going HexField::going_of(const Muster& piece) const {
  Going going;
  for (const Place hex : hexes_) {
    Exits& exits = going.exits[cell_of(hex)];
    exits.aboard = !piece.leader && afloat(hex);
    for (const Direction direction : directions) {
      const Place to = neighbour(hex, direction);
      if (!step_bar(piece, hex, to, Gait::forced)) {
        exits.forced |= side_bit(direction);
      }
      if (!step_bar(piece, hex, to, Gait::chosen)) {
        exits.first |= side_bit(direction);
        if (!stop(piece, hex) && (!exits.aboard || afloat(to))) {  // BR-12
          exits.onward |= side_bit(direction);
        }
      }
    }
    if (beachhead(hex) && !ground_bar(piece, hex)) {  // BR-28
      going.entries.push_back(cell_of(hex));
    }
  }
  return going;
}

void HexField::sort_pieces() {
  const std::vector<Muster>& muster = setup_->muster;
  for (std::size_t at = 0; at < muster.size(); ++at) {
    const auto first = static_cast<std::size_t>(
        std::ranges::find(muster, ground_traits(muster[at]), ground_traits) - muster.begin());
    if (first == at) {
      kinds_[at] = static_cast<std::uint8_t>(goings_.size());
      goings_.push_back(going_of(muster[at]));
    }
    kinds_[at] = kinds_[first];
    range_ = std::max(range_, muster[at].troop.range);
  }
}

void HexField::draw_lines() {
  lines_.resize(line_to(range_, range_) + 1);
  const auto draw = [&](Place target) {
    // Every hex that the line meets lies within the two ends' span of both axes.
    for (int y = std::min<int>(0, target.y); y <= std::max<int>(0, target.y); ++y) {
      for (int x = std::min<int>(0, target.x); x <= std::max<int>(0, target.x); ++x) {
        const Place hex = place(x, y);
        const Crossing met = crossing({}, target, hex);
        if (hex != Place{} && hex != target && (met.inside || met.along)) {
          const Cell cell = cell_step(x, y);
          lines_[line_to(target.x, target.y)].push_back(
              {cell, met.along ? next_cell(cell, *met.along) : cell});
        }
      }
    }
  };
  for (int y = -range_; y <= range_; ++y) {
    for (int x = -range_; x <= range_; ++x) {
      if (distance({}, place(x, y)) <= range_) {
        draw(place(x, y));
      }
    }
  }
}

}  // namespace acies::cards
