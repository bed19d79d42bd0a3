#include "web/render/fonts.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <vector>

#include <fmt/format.h>

#include "web/render/bundled_file.hpp"
#include "web/render/geometry.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

std::array<ImFont*, 3> faces{};
bool has_rare_letters = false;

/// Later files supply the letters that earlier ones lack.
ImFont* load_face(std::initializer_list<std::string_view> files) {
  ImFont* face = nullptr;
  for (const std::string_view file : files) {
    const std::string_view bytes = bundled_file(fmt::format("fonts/{}.ttf", file));
    ImFontConfig config;
    config.MergeMode = face != nullptr;
    // ImGui 1.92.2 copies what it does not own, and no version writes to it.
    config.FontDataOwnedByAtlas = false;
    face = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), 0, &config);
  }
  return face;
}

/// ImGui rounds the size of widgets' text, so measuring and drawing do the same.
float font_size(theme::Type type) { return std::max(1.F, std::round(line_height(type))); }

/// Each letter's bytes in UTF-8.
std::vector<std::string_view> letters_of(std::string_view text) {
  std::vector<std::string_view> letters;
  while (!text.empty()) {
    std::size_t size = 1;
    while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) ++size;
    letters.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return letters;
}

/// tools/site/parts.mjs names this function, to download it late with the files that it reads.
[[gnu::noinline]] void load_rare_letters() {
  faces = {load_face({"text", "text-ext", "text-greek", "text-polytonic"}),
           load_face({"bold", "bold-ext", "bold-greek", "bold-polytonic"}),
           load_face({"title", "title-ext", "bold-ext", "bold-greek", "bold-polytonic"})};
  has_rare_letters = true;
}

/// The font to write `text` in. No shipped text goes beyond Latin-1 and punctuation.
ImFont* font_for(theme::Face face, std::string_view text) {
  // In UTF-8, these bytes begin the extended Latin and the Greek letters.
  const auto rare = [](unsigned char byte) {
    return (byte >= 0xc4 && byte <= 0xcf) || byte == 0xe1;
  };
  if (!has_rare_letters &&
      (std::ranges::any_of(text, rare) || text.contains("†") || text.contains("‡"))) {
    load_rare_letters();
  }
  return font(face);
}

}  // namespace

void load_fonts() {
  faces = {load_face({"text"}), load_face({"bold"}), load_face({"title"})};
  has_rare_letters = false;
  ImGui::GetStyle().FontSizeBase = font_size(theme::body);
}

ImFont* font(theme::Face face) {
  ImFont* const chosen = faces[static_cast<std::size_t>(face)];
  // ImGui tells a font the pixel ratio only when it is pushed, and most of our text never is.
  chosen->CurrentRasterizerDensity = pixel_ratio();
  return chosen;
}

ImVec2 measure_text(theme::Type type, std::string_view text, float wrap) {
  if (text.empty()) return {0, font_size(type)};
  return font_for(type.face, text)
      ->CalcTextSizeA(font_size(type), FLT_MAX, wrap, text.data(), text.data() + text.size());
}

void draw_text(ImDrawList& list, theme::Type type, ImVec2 top_left, ImU32 colour,
               std::string_view text, float wrap) {
  if (text.empty()) return;
  // ImGui starts text on a whole CSS pixel, which is two or three of a phone's own.
  const ImVec2 whole{std::floor(top_left.x), std::floor(top_left.y)};
  const ImVec2 rest = on_pixel(top_left) - whole;
  const int first = list.VtxBuffer.Size;
  list.AddText(font_for(type.face, text), font_size(type), whole, colour, text.data(),
               text.data() + text.size(), wrap);
  for (int i = first; i < list.VtxBuffer.Size; ++i) {
    list.VtxBuffer[i].pos = list.VtxBuffer[i].pos + rest;
  }
}

float spaced_width(theme::Type type, std::string_view text, float spacing) {
  return measure_text(type, text).x + (spacing * (static_cast<float>(letters_of(text).size()) - 1));
}

void draw_spaced_text(ImDrawList& list, theme::Type type, ImVec2 centre, ImU32 colour,
                      std::string_view text, float spacing) {
  ImVec2 pen = centre - ImVec2{spaced_width(type, text, spacing), font_size(type)} / 2;
  if (spacing == 0) {
    draw_text(list, type, pen, colour, text);
    return;
  }
  for (const std::string_view letter : letters_of(text)) {
    draw_text(list, type, pen, colour, letter);
    pen.x += measure_text(type, letter).x + spacing;
  }
}

}  // namespace acies::web
