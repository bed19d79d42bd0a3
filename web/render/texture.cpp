#include "web/render/texture.hpp"

namespace acies::web {

Texture::Texture(int width, int height, const void* rgba, GLenum type) {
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
  if (name_ != 0) glDeleteTextures(1, &name_);
}

}  // namespace acies::web
