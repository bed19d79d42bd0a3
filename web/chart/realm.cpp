#include "web/chart/realm.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <queue>
#include <utility>

#include "web/board/easing.hpp"
#include "web/chart/projection.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

constexpr float density = 10;
/// How far a site's country runs where it has no neighbour, and the width of its soft edge.
constexpr float reach = 2.25F;
constexpr float realm_edge = 0.3F;

/// Gives the squares within reach of a point, each with the cost of the way there.
std::vector<std::pair<std::size_t, float>> walk_out(const Grid& going, ImVec2 from) {
  using Step = std::pair<float, std::array<int, 2>>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
  std::vector<float> best(going.values.size(), reach + realm_edge);
  std::vector<std::pair<std::size_t, float>> found;
  open.push({0, {going.column(from.x), going.row(from.y)}});
  while (!open.empty()) {
    const auto [cost, at] = open.top();
    open.pop();
    const std::size_t square = going.index(at[0], at[1]);
    if (cost > best[square]) continue;
    best[square] = -1;
    found.emplace_back(square, cost);
    // With a knight's moves as well as a king's, a circle comes out round.
    constexpr std::array<std::array<int, 2>, 8> moves{
        {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}};
    for (const auto [right, down] : moves) {
      const float stride = std::sqrt(static_cast<float>((right * right) + (down * down))) / density;
      for (const int sense : {1, -1}) {
        const std::array next{at[0] + (right * sense), at[1] + (down * sense)};
        const std::size_t there = going.index(next[0], next[1]);
        const float total = cost + (stride * (going.values[square] + going.values[there]) / 2);
        if (total >= best[there]) continue;
        best[there] = total;
        open.emplace(total, next);
      }
    }
  }
  return found;
}

/// Deeper along the frontier, as in an atlas.
ImU32 colour_of(float tint) {
  return theme::faded(theme::blend(theme::frontier, theme::realm, eased(phase(tint, 0.55F, 1))),
                      eased(phase(tint, 0.2F, 0.62F)));
}

}  // namespace

Realm::Realm(std::span<const ImVec2> sites, const Land& land)
    : tint_(world_of(sites).grown(reach), density) {
  Grid going = tint_;
  for (int y = 0; y < going.height; ++y) {
    for (int x = 0; x < going.width; ++x) {
      const ImVec2 at = going.centre(x, y);
      const float rough = 0.45F * std::sin((at.x * 4.6F) + (2 * std::sin(at.y * 2.3F))) *
                          std::sin((at.y * 5.3F) + at.x);
      going.values[going.index(x, y)] =
          1 + rough + (1.1F * (1 - land.dry(at))) + (1.3F * land.waste(at));
    }
  }
  std::vector<float> totals(going.values.size());
  for (const ImVec2 site : sites) {
    std::vector<Claim>& claims = claims_.emplace_back();
    for (const auto& [square, distance] : walk_out(going, site)) {
      claims.push_back({square, distance, std::exp(-distance * 7)});
      totals[square] += claims.back().weight;
    }
  }
  for (std::vector<Claim>& claims : claims_) {
    for (Claim& claim : claims) claim.weight /= totals[claim.square];
  }
}

void Realm::spread(std::span<const float> shares) {
  if (std::ranges::equal(shares, shares_)) return;
  shares_.assign(shares.begin(), shares.end());
  std::ranges::fill(tint_.values, 0.F);
  for (std::size_t site = 0; site < claims_.size(); ++site) {
    if (shares[site] <= 0) continue;
    const float front = shares[site] * (reach + realm_edge);
    for (const Claim& claim : claims_[site]) {
      tint_.values[claim.square] += claim.weight * phase(front - claim.distance, 0, 2 * realm_edge);
    }
  }
}

void Realm::draw(ImDrawList& list, const Camera& camera, const Painting& stencil) const {
  const Rect seen = camera.seen();
  const Rect painted = stencil.world;
  list.PushTexture(stencil.texture.ref());
  for (int y = tint_.row(seen.min.y) - 1; y <= tint_.row(seen.max.y); ++y) {
    for (int x = tint_.column(seen.min.x) - 1; x <= tint_.column(seen.max.x); ++x) {
      const std::array<std::array<int, 2>, 4> corners{
          {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
      const auto tint = [this](std::array<int, 2> corner) {
        return tint_.values[tint_.index(corner[0], corner[1])];
      };
      if (std::ranges::none_of(corners, [&](auto corner) { return tint(corner) > 0.2F; })) continue;
      // The quad is cut along the diagonal that follows the frontier, or that would look stepped.
      const unsigned turn = std::abs(tint(corners[0]) - tint(corners[2])) >
                                    std::abs(tint(corners[1]) - tint(corners[3]))
                                ? 1
                                : 0;
      list.PrimReserve(6, 4);
      for (const unsigned corner : {0U, 1U, 2U, 0U, 2U, 3U})
        list.PrimWriteIdx(list._VtxCurrentIdx + ((corner + turn) % 4));
      for (const auto corner : corners) {
        const ImVec2 at = tint_.centre(corner[0], corner[1]);
        const ImVec2 uv{(at.x - painted.min.x) / painted.width(),
                        (at.y - painted.min.y) / painted.height()};
        list.PrimWriteVtx(camera.to_screen(at), uv, colour_of(tint(corner)));
      }
    }
  }
  list.PopTexture();
}

}  // namespace acies::web
