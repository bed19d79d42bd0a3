#include "web/render/art.hpp"

#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/landscape.hpp"

namespace acies::web {

std::expected<void, std::string> load_art() {
  load_fonts();
  if (auto icons = load_icons(); !icons) return icons;
  return load_landscape_shaders();
}

}  // namespace acies::web
