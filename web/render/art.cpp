#include "web/render/art.hpp"

#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"

namespace acies::web {

std::expected<void, std::string> load_art() {
  load_fonts();
  return load_icons();
}

}  // namespace acies::web
