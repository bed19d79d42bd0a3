#include "web/render/icons.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <vector>

#include <stb_image.h>

#include "web/render/bundled_file.hpp"
#include "web/render/geometry.hpp"
#include "web/render/texture.hpp"

namespace acies::web {
namespace {

struct Icon {
  std::string_view name;
  Rect uv;
};

/// Below this level an icon would bleed into its neighbours.
constexpr int last_mipmap = 4;

std::vector<Icon> icons;
GLuint atlas = 0;

/// Reads lines of "x y width height name".
void read_index(std::string_view text, ImVec2 atlas_size) {
  icons.clear();
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at != end) {
    std::array<float, 4> box{};
    for (std::size_t i = 0; i < box.size(); ++i) {
      int pixels = 0;
      at = std::from_chars(at, end, pixels).ptr + 1;
      box[i] = static_cast<float>(pixels) / (i % 2 == 0 ? atlas_size.x : atlas_size.y);
    }
    const char* const line_end = std::find(at, end, '\n');
    icons.push_back({{at, line_end}, {{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}}});
    at = line_end + 1;
  }
}

}  // namespace

std::expected<void, std::string> load_icons() {
  const std::string_view png = bundled_file("art/atlas.png");
  int width = 0;
  int height = 0;
  stbi_uc* grey = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                        static_cast<int>(png.size()), &width, &height, nullptr, 1);
  if (grey == nullptr) return std::unexpected("The pictures of the troops could not be read.");
  std::vector<ImU32> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = IM_COL32(255, 255, 255, grey[i]);
  stbi_image_free(grey);

  atlas = Texture(width, height, pixels.data()).release();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last_mipmap);
  glGenerateMipmap(GL_TEXTURE_2D);
  // Blending in the next smaller level would soften every edge.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  read_index(bundled_file("art/atlas.txt"),
             {static_cast<float>(width), static_cast<float>(height)});
  return {};
}

void draw_icon(ImDrawList& list, std::string_view name, ImVec2 centre, float size, ImU32 colour,
               float radians) {
  const auto icon = std::ranges::find(icons, name, &Icon::name);
  if (icon == icons.end()) return;
  const ImVec2 across = ImVec2{std::cos(radians), std::sin(radians)} * (size / 2);
  const ImVec2 down{-across.y, across.x};
  const Rect uv = icon->uv;
  list.AddImageQuad(static_cast<ImTextureID>(atlas), centre - across - down, centre + across - down,
                    centre + across + down, centre - across + down, uv.min, {uv.max.x, uv.min.y},
                    uv.max, {uv.min.x, uv.max.y}, colour);
}

}  // namespace acies::web
