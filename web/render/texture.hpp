// A GL texture that is freed with its owner.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <imgui.h>

#include "web/render/gl.hpp"

namespace acies::web {

/// Call it when a GL context has taken the place of a lost one. Every texture so far is then lost.
void lose_textures();

class Texture {
 public:
  Texture() = default;
  /// `rgba` is four numbers to a pixel, of `type` GL_UNSIGNED_BYTE or GL_FLOAT, or null to leave
  /// it blank. It is left bound.
  Texture(int width, int height, const void* rgba, GLenum type = GL_UNSIGNED_BYTE);
  Texture(Texture&& other) noexcept
      : name_(std::exchange(other.name_, 0)), context_(other.context_) {}
  Texture& operator=(Texture&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(context_, other.context_);
    return *this;
  }
  ~Texture();

  /// True if it was never made, or its GL context has gone.
  [[nodiscard]] bool lost() const;
  [[nodiscard]] GLuint name() const { return name_; }
  [[nodiscard]] ImTextureRef ref() const { return {static_cast<ImTextureID>(name_)}; }
  /// Gives up a texture that is to last as long as the GL context.
  [[nodiscard]] GLuint release() { return std::exchange(name_, 0); }

 private:
  GLuint name_ = 0;
  int context_ = 0;
};

/// Pixels for a shader to read. They are kept, so that they outlast a lost GL context.
class Samples {
 public:
  Samples() = default;
  /// Takes what a `Texture` does.
  Samples(int width, int height, const void* rgba, GLenum type = GL_UNSIGNED_BYTE);

  /// To the active texture unit.
  void bind() const;

 private:
  int width_ = 0;
  int height_ = 0;
  GLenum type_ = GL_UNSIGNED_BYTE;
  std::vector<std::byte> bytes_;
  mutable Texture texture_;
};

}  // namespace acies::web
