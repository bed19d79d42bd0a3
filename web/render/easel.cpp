#include "web/render/easel.hpp"

#include <algorithm>
#include <cmath>

#include "web/render/program.hpp"
#include "web/theme.hpp"

namespace acies::web {

std::expected<void, std::string> load_painter(GLuint& program, std::string_view name,
                                              std::string_view vert) {
  const auto built = build_program(name, vert);
  if (!built) return std::unexpected(built.error());
  program = *built;
  glUseProgram(program);
  for (const auto& [uniform, colour] : theme::pigments) {
    const ImVec4 value = ImGui::ColorConvertU32ToFloat4(colour);
    glUniform3f(glGetUniformLocation(program, uniform), value.x, value.y, value.z);
  }
  return {};
}

void set_pair(GLuint program, const char* uniform, ImVec2 first, ImVec2 second) {
  glUniform4f(glGetUniformLocation(program, uniform), first.x, first.y, second.x, second.y);
}

void use_painter(GLuint program, const Painting& painting) {
  glUseProgram(program);
  set_pair(program, "u_window", painting.world.min, painting.world.size());
  glUniform1f(glGetUniformLocation(program, "u_pixel"), 1 / painting.density);
}

Easel::Easel(Painting& painting, Rect world, float density) {
  GLint limit = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
  density =
      std::min(density, static_cast<float>(limit - 1) / std::max(world.width(), world.height()));
  const ImVec2 pixels{std::ceil(world.width() * density), std::ceil(world.height() * density)};
  const int width = static_cast<int>(pixels.x);
  const int height = static_cast<int>(pixels.y);
  painting = {Texture(width, height, nullptr), {world.min, world.min + pixels / density}, density};

  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &old_framebuffer_);
  glGetIntegerv(GL_VIEWPORT, old_viewport_.data());
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                         painting.texture.name(), 0);
  glViewport(0, 0, width, height);
  glDisable(GL_SCISSOR_TEST);
  glGenVertexArrays(1, &vertices_);
  glBindVertexArray(vertices_);
}

Easel::~Easel() {
  glBindVertexArray(0);
  glDeleteVertexArrays(1, &vertices_);
  glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(old_framebuffer_));
  glDeleteFramebuffers(1, &framebuffer_);
  glViewport(old_viewport_[0], old_viewport_[1], old_viewport_[2], old_viewport_[3]);
}

}  // namespace acies::web
