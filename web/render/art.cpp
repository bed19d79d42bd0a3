#include "web/render/art.hpp"

#include "web/chart/land.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/landscape.hpp"

namespace acies::web {

std::expected<void, std::string> load_art() {
  load_fonts();
  if (auto icons = load_icons(); !icons) return icons;
  if (auto chart = load_chart_shader(); !chart) return chart;
  return load_landscape_shaders();
}

}  // namespace acies::web
