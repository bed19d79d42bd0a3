#include "web/board/ground.hpp"

#include <algorithm>
#include <cmath>

#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

constexpr float rest_seconds = 0.15F;
/// One painting covers everywhere that a drag can reach, if that is neither many views nor many
/// pixels. A phone then pans without painting at all.
constexpr float close_views = 2.6F;
constexpr float close_pixels = 5e6F;
constexpr float wide_pixels = 0.4e6F;

bool covers(const Painting& painting, Rect world) {
  return !painting.texture.lost() && painting.world.grown(1 / painting.density).contains(world);
}

void show(ImDrawList& list, const Painting& painting, const Camera& camera) {
  const Rect rect = camera.to_screen(painting.world);
  // Whole pixels, or filtering would blur it.
  const ImVec2 corner = on_pixel(rect.min);
  list.AddImage(painting.texture.ref(), corner, corner + rect.size());
}

}  // namespace

bool Ground::sharp(const Camera& camera) const {
  return covers(close_, camera.seen()) && asked_ == camera.scale() * pixel_ratio();
}

const Painting& Ground::refresh(const Camera& camera, float still) {
  const Rect seen = camera.seen();
  if (!sharp(camera) && (still >= rest_seconds || close_.texture.lost())) {
    asked_ = camera.scale() * pixel_ratio();
    const Rect all = camera.reach(camera.scale()).with(seen);
    const float affordable = std::min(close_views * seen.area(), close_pixels / (asked_ * asked_));
    const Rect world = all.area() <= affordable ? all : seen;
    close_ = paint_(world.grown(2 / asked_), asked_);
  }
  if (covers(close_, seen)) return close_;
  if (!covers(wide_, seen)) {
    const Rect world = camera.reach(camera.least_scale()).with(seen).grown(2);
    wide_ = paint_(world, std::sqrt(wide_pixels / world.area()));
  }
  return wide_;
}

void Ground::draw(ImDrawList& list, const Camera& camera, float still) {
  if (&refresh(camera, still) == &wide_) show(list, wide_, camera);
  show(list, close_, camera);
}

}  // namespace acies::web
