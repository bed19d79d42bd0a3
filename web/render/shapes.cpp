#include "web/render/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "web/render/fonts.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

constexpr theme::Type tag_type{theme::Face::bold, theme::small.size};

ImU32 keyline_of(ImU32 colour) {
  return theme::faded(theme::with_opacity_of(theme::shadow, colour), 0.35F);
}

}  // namespace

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

void carry(ImDrawList& list, int first, ImVec2 from, ImVec2 to, float angle) {
  const ImVec2 across{std::cos(angle), std::sin(angle)};
  for (int i = first; i < list.VtxBuffer.Size; ++i) {
    const ImVec2 offset = list.VtxBuffer[i].pos - from;
    list.VtxBuffer[i].pos = to + across * offset.x + right_of(across) * offset.y;
  }
}

void draw_line(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float width,
               ImDrawFlags flags) {
  const auto count = static_cast<int>(points.size());
  list.AddPolyline(points.data(), count, keyline_of(colour), flags, width + 2);
  list.AddPolyline(points.data(), count, colour, flags, width);
}

void draw_dashes(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float width) {
  const int dashes = std::clamp(static_cast<int>(length(to - from) / (5 + (3 * width))), 1, 200);
  for (int dash = 0; dash < dashes; ++dash) {
    const auto at = [&](float share) {
      return between(from, to, (static_cast<float>(dash) + share) / static_cast<float>(dashes));
    };
    const std::array ends{at(0.2F), at(0.8F)};
    list.AddPolyline(ends.data(), ends.size(), theme::faded(keyline_of(colour), 0.5F),
                     ImDrawFlags_None, width + 2);
    list.AddPolyline(ends.data(), ends.size(), colour, ImDrawFlags_None, width);
  }
}

void draw_arrowhead(ImDrawList& list, ImVec2 tip, ImVec2 along, ImU32 colour) {
  const ImVec2 across = right_of(along) * 0.6F;
  const std::array points{tip, tip - along + across, tip - along - across};
  list.AddPolyline(points.data(), points.size(), keyline_of(colour), ImDrawFlags_Closed, 2);
  list.AddConvexPolyFilled(points.data(), points.size(), colour);
}

ImVec2 tag_size(std::string_view words) { return measure_text(tag_type, words) + ImVec2{18, 6}; }

void draw_tag(ImDrawList& list, ImVec2 centre, std::string_view words, ImU32 plate, ImU32 colour) {
  const Rect rect = Rect::around(centre, tag_size(words));
  draw_shadow(list, rect, theme::corner, 3, static_cast<float>(plate >> IM_COL32_A_SHIFT) / 255);
  list.AddRectFilled(rect.min, rect.max, plate, theme::corner);
  draw_spaced_text(list, tag_type, centre, colour, words);
}

}  // namespace acies::web
