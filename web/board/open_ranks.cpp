#include "web/board/open_ranks.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "web/board/easing.hpp"

namespace acies::web {
namespace {

struct Stance {
  Figure* figure;
  ImVec2 ahead;
  Footprint footprint;
  float back = 0;  ///< In pixels.

  [[nodiscard]] ImVec2 plaque() const { return footprint.plaque.centre - ahead * back; }
};

/// From 0 to 1: how squarely `rear` stands in the file behind its friend `front`.
float follows(const Stance& rear, const Stance& front) {
  const ImVec2 apart = front.figure->centre - rear.figure->centre;
  if (front.figure->piece.side != rear.figure->piece.side || dot(apart, rear.ahead) < 0.15F ||
      dot(front.ahead, rear.ahead) < 0.4F) {
    return 0;
  }
  const float side = (front.footprint.plaque.size.x + rear.footprint.plaque.size.x) / 2;
  return phase(std::abs(dot(front.plaque() - rear.plaque(), right_of(rear.ahead))), side,
               side * 0.7F);
}

void push_back(std::vector<Stance>& stances) {
  constexpr int deepest_file = 4;
  for (int pass = 0; pass < deepest_file; ++pass) {
    for (Stance& rear : stances) {
      for (const Stance& front : stances) {
        const float needed = rear.footprint.strip +
                             ((front.footprint.plaque.size.y + rear.footprint.plaque.size.y) / 2);
        rear.back += follows(rear, front) *
                     std::max(0.F, needed - dot(front.plaque() - rear.plaque(), rear.ahead));
      }
    }
  }
}

/// How far a unit may step forward, to take a share of what the file behind it has given up.
float share_of(const Stance& front, const std::vector<Stance>& stances) {
  float given = 0;
  float freedom = 1;
  for (const Stance& other : stances) {
    const float apart = length(other.figure->centre - front.figure->centre);
    if (other.figure->piece.side != front.figure->piece.side) {
      freedom = std::min(freedom, phase(apart, 1.3F, 2.6F));
    } else if (apart < 2.5F) {
      given = std::max(given, follows(other, front) * other.back);
    }
  }
  return 0.35F * given * freedom;
}

}  // namespace

void open_ranks(Figures& figures, const Camera& camera) {
  const float force = phase(camera.scale(), 38, 32);
  std::vector<Stance> stances;
  for (Figure& figure : figures) {
    if (force == 0 || !figure.shown || !figure.based()) continue;
    const Footprint footprint = footprint_of(figure, camera);
    stances.push_back({&figure, towards(footprint.base.angle), footprint});
  }
  push_back(stances);
  const std::vector<Stance> pushed = stances;
  for (Stance& stance : stances) stance.back = -share_of(stance, pushed);
  push_back(stances);
  for (const Stance& stance : stances) {
    stance.figure->centre =
        stance.figure->centre - stance.ahead * (force * stance.back / camera.scale());
  }
}

}  // namespace acies::web
