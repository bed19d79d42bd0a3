// Paints any part of a surveyed landscape into a texture, at any scale.
#pragma once

#include <array>
#include <expected>
#include <string>
#include <vector>

#include "web/render/easel.hpp"
#include "web/render/geometry.hpp"
#include "web/render/survey.hpp"
#include "web/render/texture.hpp"

namespace acies::web {

std::expected<void, std::string> load_landscape_shaders();

class Landscape {
 public:
  explicit Landscape(Survey survey);

  /// Covers at least `world`, less densely if GL allows no texture so large. This is slow. It
  /// leaves the framebuffer and the viewport as they were.
  [[nodiscard]] Painting paint(Rect world, float density) const;

 private:
  void paint_ground(const Painting& painting) const;
  void paint_props(const Painting& painting) const;

  Rect field_;
  Rect bounds_;
  std::array<Samples, 3> layers_;
  std::vector<Prop> props_;
};

}  // namespace acies::web
