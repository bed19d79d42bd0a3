#include "web/render/landscape.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "web/render/program.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

GLuint terrain_program = 0;
GLuint scenery_program = 0;

std::expected<void, std::string> load(GLuint& program, std::string_view name) {
  const auto built = build_program(name);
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

void use(GLuint program, const Painting& painting) {
  glUseProgram(program);
  set_pair(program, "u_window", painting.world.min, painting.world.size());
  glUniform1f(glGetUniformLocation(program, "u_pixel"), 1 / painting.density);
}

/// Sends drawing to a texture for as long as it lives.
class Easel {
 public:
  Easel(const Texture& texture, int width, int height) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &old_framebuffer_);
    glGetIntegerv(GL_VIEWPORT, old_viewport_.data());
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
    glViewport(0, 0, width, height);
    glDisable(GL_SCISSOR_TEST);
    glGenVertexArrays(1, &vertices_);
    glBindVertexArray(vertices_);
  }
  Easel(const Easel&) = delete;
  Easel& operator=(const Easel&) = delete;
  ~Easel() {
    glBindVertexArray(0);
    glDeleteVertexArrays(1, &vertices_);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(old_framebuffer_));
    glDeleteFramebuffers(1, &framebuffer_);
    glViewport(old_viewport_[0], old_viewport_[1], old_viewport_[2], old_viewport_[3]);
  }

 private:
  GLint old_framebuffer_ = 0;
  std::array<GLint, 4> old_viewport_{};
  GLuint framebuffer_ = 0;
  GLuint vertices_ = 0;
};

}  // namespace

std::expected<void, std::string> load_landscape_shaders() {
  if (auto loaded = load(terrain_program, "terrain"); !loaded) return loaded;
  return load(scenery_program, "scenery");
}

Landscape::Landscape(Survey survey)
    : field_(survey.field), bounds_(survey.bounds), props_(std::move(survey.props)) {
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    layers_[i] = Texture(survey.width, survey.height, survey.layers[i].data(), GL_FLOAT);
  }
}

Painting Landscape::paint(Rect world, float density) const {
  GLint limit = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
  density =
      std::min(density, static_cast<float>(limit - 1) / std::max(world.width(), world.height()));
  const ImVec2 pixels{std::ceil(world.width() * density), std::ceil(world.height() * density)};
  const int width = static_cast<int>(pixels.x);
  const int height = static_cast<int>(pixels.y);
  Painting painting{
      Texture(width, height, nullptr), {world.min, world.min + pixels / density}, density};
  const Easel easel(painting.texture, width, height);
  paint_ground(painting);
  paint_props(painting);
  return painting;
}

void Landscape::paint_ground(const Painting& painting) const {
  constexpr std::array samplers{"u_waters", "u_relief", "u_cover"};
  use(terrain_program, painting);
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(i));
    glBindTexture(GL_TEXTURE_2D, layers_[i].name());
    glUniform1i(glGetUniformLocation(terrain_program, samplers[i]), static_cast<GLint>(i));
  }
  glActiveTexture(GL_TEXTURE0);
  set_pair(terrain_program, "u_survey", bounds_.min, bounds_.size());
  set_pair(terrain_program, "u_field", field_.centre(), field_.size() / 2);
  glDisable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Landscape::paint_props(const Painting& painting) const {
  using Instance = std::array<float, 5>;
  std::vector<Instance> instances;
  for (const Prop& prop : props_) {
    if (!painting.world.grown(2 * prop.radius).contains(prop.centre)) continue;
    instances.push_back(
        {prop.centre.x, prop.centre.y, prop.radius, static_cast<float>(prop.kind), prop.variety});
  }
  if (instances.empty()) return;

  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)),
               instances.data(), GL_STREAM_DRAW);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Instance), nullptr);
  glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Instance),
                        reinterpret_cast<const void*>(3 * sizeof(float)));
  for (const GLuint attribute : {0U, 1U}) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, 1);
  }
  use(scenery_program, painting);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
  glDeleteBuffers(1, &buffer);
}

}  // namespace acies::web
