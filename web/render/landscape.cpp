#include "web/render/landscape.hpp"

#include <cstddef>
#include <utility>

namespace acies::web {
namespace {

GLuint terrain_program = 0;
GLuint scenery_program = 0;

}  // namespace

std::expected<void, std::string> load_landscape_shaders() {
  if (auto loaded = load_painter(terrain_program, "terrain"); !loaded) return loaded;
  return load_painter(scenery_program, "scenery");
}

Landscape::Landscape(Survey survey)
    : field_(survey.field), bounds_(survey.bounds), props_(std::move(survey.props)) {
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    layers_[i] = Samples(survey.width, survey.height, survey.layers[i].data(), GL_FLOAT);
  }
}

Painting Landscape::paint(Rect world, float density) const {
  Painting painting;
  const Easel easel(painting, world, density);
  paint_ground(painting);
  paint_props(painting);
  return painting;
}

void Landscape::paint_ground(const Painting& painting) const {
  constexpr std::array samplers{"u_waters", "u_relief", "u_cover"};
  use_painter(terrain_program, painting);
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(i));
    layers_[i].bind();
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
  use_painter(scenery_program, painting);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
  glDeleteBuffers(1, &buffer);
}

}  // namespace acies::web
