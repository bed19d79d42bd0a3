#include "web/render/texture.hpp"

namespace acies::web {
namespace {

int contexts_lost = 0;

}  // namespace

void lose_textures() { ++contexts_lost; }

Texture::Texture(int width, int height, const void* rgba, GLenum type) : context_(contexts_lost) {
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexImage2D(GL_TEXTURE_2D, 0, type == GL_FLOAT ? GL_RGBA16F : GL_RGBA8, width, height, 0,
               GL_RGBA, type, rgba);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::~Texture() {
  if (!lost()) glDeleteTextures(1, &name_);
}

bool Texture::lost() const { return name_ == 0 || context_ != contexts_lost; }

Samples::Samples(int width, int height, const void* rgba, GLenum type)
    : width_(width), height_(height), type_(type) {
  const auto* const first = static_cast<const std::byte*>(rgba);
  const std::ptrdiff_t pixel = type == GL_FLOAT ? 16 : 4;
  bytes_.assign(first, first + (pixel * width * height));
}

void Samples::bind() const {
  if (texture_.lost()) texture_ = Texture(width_, height_, bytes_.data(), type_);
  glBindTexture(GL_TEXTURE_2D, texture_.name());
}

}  // namespace acies::web
