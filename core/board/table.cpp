#include "core/board/table.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace acies {
namespace {

struct Span {
  Wide low;
  Wide high;
};

inline Span shadow(const Quad& quad, Wide east, Wide south) {
  const auto along = [&](Place corner) { return (corner.x * east) + (corner.y * south); };
  const auto& [a, b, c, d] = quad.corners;
  return {std::min(std::min(along(a), along(b)), std::min(along(c), along(d))),
          std::max(std::max(along(a), along(b)), std::max(along(c), along(d)))};
}

/// How far apart the two shapes' shadows on an axis are; negative if they overlap.
inline Wide clearance(const Quad& one, const Quad& other, Wide east, Wide south) {
  const Span first = shadow(one, east, south);
  const Span second = shadow(other, east, south);
  return std::max(first.low - second.high, second.low - first.high);
}

/// Whether some axis has a clearance of `least` or more. Two convex shapes that are apart always
/// have one across an edge, or along the table's sides if they are lines or points.
bool parted(const Quad& one, const Quad& other, Wide least) {
  if (clearance(one, other, 1, 0) >= least || clearance(one, other, 0, 1) >= least) return true;
  for (const Quad* quad : {&one, &other}) {
    const auto& [a, b, c, d] = quad->corners;
    // The opposite edges of a parallelogram have one axis.
    const std::size_t edges = a.x + c.x == b.x + d.x && a.y + c.y == b.y + d.y ? 2 : 4;
    for (std::size_t corner = 0; corner < edges; ++corner) {
      const Place from = quad->corners[corner];
      const Place to = quad->corners[(corner + 1) % 4];
      if (from != to && clearance(one, other, from.y - to.y, to.x - from.x) >= least) return true;
    }
  }
  return false;
}

/// Sixteen times the root of one more than the index, rounded up.
constexpr auto first_guesses = [] {
  std::array<std::uint16_t, 256> guesses{};
  std::size_t root = 0;
  for (std::size_t at = 0; at < guesses.size(); ++at) {
    while (root * root < 256 * (at + 1)) ++root;
    guesses[at] = static_cast<std::uint16_t>(root);
  }
  return guesses;
}();

Gap gap_to_edge(Place point, Place from, Place to) {
  const Wide east = to.x - from.x;
  const Wide south = to.y - from.y;
  const Wide along = ((point.x - from.x) * east) + ((point.y - from.y) * south);
  const Wide length = squared_distance(from, to);
  if (along <= 0) return {squared_distance(point, from)};
  if (along >= length) return {squared_distance(point, to)};
  return {squared(((point.x - from.x) * south) - ((point.y - from.y) * east)), length};
}

/// Whether `test` passes the gap between any corner of one shape and any edge of the other.
template <typename Test>
bool any_gap(const Quad& one, const Quad& other, const Test& test) {
  for (std::size_t edge = 0; edge < 4; ++edge) {
    const std::size_t next = (edge + 1) % 4;
    for (std::size_t corner = 0; corner < 4; ++corner) {
      if (test(gap_to_edge(one.corners[corner], other.corners[edge], other.corners[next])) ||
          test(gap_to_edge(other.corners[corner], one.corners[edge], one.corners[next]))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

int square_root(Wide square) {
  if (square <= 0) return 0;
  // Newton's method, from above. One round is nearly always enough.
  const auto whole = static_cast<std::uint64_t>(square);
  const auto shift = static_cast<unsigned>(std::bit_width(whole >> 7U)) / 2;
  std::uint64_t root = (std::uint64_t{first_guesses[whole >> (2 * shift)]} << shift) / 16;
  const bool narrow = std::in_range<std::uint32_t>(whole);  // Which divides much faster.
  while (root * root > whole) {
    root += narrow ? static_cast<std::uint32_t>(whole) / static_cast<std::uint32_t>(root)
                   : whole / root;
    root /= 2;
  }
  return static_cast<int>(root);
}

Heading heading_towards(Place from, Place to) {
  const int east = std::abs(to.x - from.x);
  const int north = std::abs(to.y - from.y);
  // Each step from north to east that gains more eastwards than it loses northwards.
  int steps = 0;
  for (std::size_t at = 0; at < 6; ++at) {
    steps += east * (sines[at + 1] - sines[at]) > north * (sines[at + 6] - sines[at + 7]) ? 1 : 0;
  }
  if (to.y > from.y) steps = 12 - steps;
  return turned(Heading::north, to.x < from.x ? -steps : steps);
}

bool meet(const Quad& one, const Quad& other) { return !parted(one, other, 1); }

bool overlap(const Quad& one, const Quad& other) { return !parted(one, other, 0); }

bool within(const Quad& one, const Quad& other, int distance) {
  if (clearance(one, other, 1, 0) > distance || clearance(one, other, 0, 1) > distance)
    return false;
  return any_gap(one, other,
                 [&](Gap each) { return each.over <= squared(distance) * each.under; }) ||
         meet(one, other);
}

// Multiplying out could overflow, so the whole parts are compared first.
bool operator<(Gap one, Gap other) {
  return std::pair(one.over / one.under, (one.over % one.under) * other.under) <
         std::pair(other.over / other.under, (other.over % other.under) * one.under);
}

Gap gap(const Quad& one, const Quad& other) {
  if (meet(one, other)) return {};
  Wide corners = squared_distance(one.corners[0], other.corners[0]);
  for (const Place from : one.corners) {
    for (const Place to : other.corners) corners = std::min(corners, squared_distance(from, to));
  }
  Gap least{corners};
  any_gap(one, other, [&](Gap each) {
    if (each.over < corners * each.under) least = std::min(least, each);  // Which has to divide.
    return false;
  });
  return least;
}

}  // namespace acies
