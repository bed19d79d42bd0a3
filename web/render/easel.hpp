// Runs a shader over a part of the world, into a texture.
#pragma once

#include <array>
#include <expected>
#include <string>
#include <string_view>

#include "web/render/geometry.hpp"
#include "web/render/texture.hpp"

namespace acies::web {

struct Painting {
  Texture texture;
  Rect world;         ///< What it shows.
  float density = 0;  ///< Its pixels to a unit of the world.
};

/// Builds a program as `build_program` does, and gives it the theme's pigments.
std::expected<void, std::string> load_painter(GLuint& program, std::string_view name,
                                              std::string_view vert = {});
void use_painter(GLuint program, const Painting& painting);
void set_pair(GLuint program, const char* uniform, ImVec2 first, ImVec2 second);

/// Sends drawing to a painting for as long as it lives.
class Easel {
 public:
  /// Makes `painting` a blank that covers at least `world`, less densely if GL allows no texture so
  /// large.
  Easel(Painting& painting, Rect world, float density);
  Easel(const Easel&) = delete;
  Easel& operator=(const Easel&) = delete;
  ~Easel();

 private:
  GLint old_framebuffer_ = 0;
  std::array<GLint, 4> old_viewport_{};
  GLuint framebuffer_ = 0;
  GLuint vertices_ = 0;
};

}  // namespace acies::web
