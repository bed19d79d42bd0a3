// Builds GL programs from the bundled shaders.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "web/render/gl.hpp"

namespace acies::web {

/// Links shaders/NAME.frag with NAME.vert, or with VERT.vert if that is named, or gives the
/// driver's complaint.
std::expected<GLuint, std::string> build_program(std::string_view name, std::string_view vert = {});

}  // namespace acies::web
