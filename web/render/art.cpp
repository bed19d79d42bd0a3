#include "web/render/art.hpp"

#include <imgui_impl_opengl3.h>

#include "web/chart/land.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/landscape.hpp"
#include "web/render/texture.hpp"

namespace acies::web {
namespace {

std::expected<void, std::string> load_into_context() {
  if (auto icons = load_icons(); !icons) return icons;
  if (auto chart = load_chart_shader(); !chart) return chart;
  return load_landscape_shaders();
}

}  // namespace

std::expected<void, std::string> load_art() {
  load_fonts();
  return load_into_context();
}

std::expected<void, std::string> restore_art() {
  lose_textures();
  // Dear ImGui then makes its shader and its lettering again.
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  return load_into_context();
}

}  // namespace acies::web
