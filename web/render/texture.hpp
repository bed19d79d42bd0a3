// A GL texture that is freed with its owner.
#pragma once

#include <utility>

#include <imgui.h>

#include "web/render/gl.hpp"

namespace acies::web {

class Texture {
 public:
  Texture() = default;
  /// `rgba` is four numbers to a pixel, of `type` GL_UNSIGNED_BYTE or GL_FLOAT, or null to leave
  /// it blank. It is left bound.
  Texture(int width, int height, const void* rgba, GLenum type = GL_UNSIGNED_BYTE);
  Texture(Texture&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Texture& operator=(Texture&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Texture();

  [[nodiscard]] GLuint name() const { return name_; }
  [[nodiscard]] ImTextureRef ref() const { return {static_cast<ImTextureID>(name_)}; }
  /// Gives up a texture that is to last as long as the GL context.
  [[nodiscard]] GLuint release() { return std::exchange(name_, 0); }

 private:
  GLuint name_ = 0;
};

}  // namespace acies::web
