#include "web/render/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "web/theme.hpp"

namespace acies::web {

float pixel_ratio() { return ImGui::GetIO().DisplayFramebufferScale.x; }

ImVec2 on_pixel(ImVec2 point) {
  const float ratio = pixel_ratio();
  return ImVec2{std::round(point.x * ratio), std::round(point.y * ratio)} / ratio;
}

void sharpen(ImDrawList& list) { list._FringeScale = 1 / pixel_ratio(); }

void draw_blur(ImDrawList& list, Rect rect, float rounding, float blur, ImU32 colour) {
  // Rings of vertices, whose opacities follow an S-curve from the inside out.
  constexpr std::array<float, 4> offsets{-1, -0.4F, 0.4F, 1};
  constexpr std::array<float, 4> opacities{1, 0.84F, 0.16F, 0};
  constexpr int rings = 4;
  constexpr int per_corner = 7;
  constexpr int per_ring = 4 * per_corner;

  const float radius = std::min({std::max(rounding, blur), rect.width() / 2, rect.height() / 2});
  const Rect core = rect.grown(-radius);
  const std::array<ImVec2, 4> corners{
      core.max, {core.min.x, core.max.y}, core.min, {core.max.x, core.min.y}};
  const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();

  list.PrimReserve(((rings - 1) * per_ring * 6) + ((per_ring - 2) * 3), rings * per_ring);
  const auto link = [&list, first = list._VtxCurrentIdx](int ring, int point) {
    const auto vertex = static_cast<unsigned>((point % per_ring * rings) + ring);
    list.PrimWriteIdx(static_cast<ImDrawIdx>(first + vertex));
  };
  for (int point = 0; point < per_ring; ++point) {
    const int corner = point / per_corner;
    const float quarters =
        static_cast<float>(corner) + (static_cast<float>(point % per_corner) / (per_corner - 1));
    const float angle = quarters * std::numbers::pi_v<float> / 2;
    const ImVec2 outward{std::cos(angle), std::sin(angle)};
    for (int ring = 0; ring < rings; ++ring) {
      const float reach = std::max(0.F, radius + (offsets[ring] * blur));
      list.PrimWriteVtx(corners[corner] + outward * reach, uv,
                        theme::faded(colour, opacities[ring]));
      if (ring == 0) continue;
      for (const int step : {0, 1, 3, 0, 3, 2}) link(ring - (step / 2), point + (step % 2));
    }
    if (point >= 2) {
      for (const int fan : {0, point - 1, point}) link(0, fan);
    }
  }
}

void draw_shadow(ImDrawList& list, Rect rect, float rounding, float height, float opacity) {
  draw_blur(list, rect.moved({height * 0.35F, height * 0.8F}), rounding, 1 + height,
            theme::faded(theme::shadow, 0.5F * opacity));
}

}  // namespace acies::web
