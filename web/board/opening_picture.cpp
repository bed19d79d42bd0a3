#include "web/board/opening_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/game/game.hpp"
#include "web/board/figures.hpp"
#include "web/board/map_marks.hpp"
#include "web/board/surveyor.hpp"
#include "web/render/landscape.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {

namespace {

/// Pixels to a unit of the world, where pieces have a facing or a base to make out.
constexpr float least_scale = 42;

/// Armies that face each other from afar are drawn closer, or both would not fit at that scale.
void close_the_gap(Figures& figures, bool by_whole_hexes) {
  float gap = 0;
  Side upper = Side::nobody;
  for (const Figure& one : figures) {
    for (const Figure& other : figures) {
      const ImVec2 apart = other.centre - one.centre;
      if (one.piece.side == other.piece.side || std::abs(apart.x) > 0.8F || apart.y <= 0) continue;
      if (upper == Side::nobody || apart.y < gap) {
        gap = apart.y;
        upper = one.piece.side;
      }
    }
  }
  const float march = std::max(
      0.F, by_whole_hexes ? std::round((gap / 2) - 1) : (gap / 2) - (gap > 4 ? 1.1F : 0.55F));
  for (Figure& figure : figures) figure.centre.y += figure.piece.side == upper ? march : -march;
}

}  // namespace

struct OpeningPicture::Parts {
  explicit Parts(const Scenario& scenario)
      : plane(scenario, false),
        landscape(survey(plane)),
        figures(stand(scenario, plane, scenario.start(nullptr)->view(Side::nobody).pieces)) {
    std::erase_if(figures, [](const Figure& figure) {
      return figure.piece.status != PieceView::Status::present;
    });
    facing = std::ranges::any_of(
        figures, [](const Figure& figure) { return figure.look.facing.has_value(); });
    if (facing) close_the_gap(figures, plane.hexes() != nullptr);
    armies = figures.empty() ? plane.bounds() : counter_rect(figures.front());
    for (const Figure& figure : figures) armies = armies.with(counter_rect(figure).grown(0.4F));
  }

  /// The part of the world to show in a picture of that size.
  [[nodiscard]] Rect subject(ImVec2 size) const {
    if (!facing || size.x / armies.width() >= least_scale) return armies;
    // A wing that rests on a river or a hill makes a better picture than the centre does.
    const ImVec2 view = size / std::min(least_scale, size.y / (armies.height() - 0.1F));
    const ImVec2 wing{armies.min.x - 0.1F, armies.centre().y};
    const bool rests = plane.terrain(plane.place_at(wing)) != Terrain::clear;
    return Rect::around(rests ? wing + ImVec2{(view.x / 2) - 1.2F, 0} : armies.centre(), view);
  }

  Plane plane;
  Landscape landscape;
  Figures figures;
  Rect armies;
  bool facing = false;
  Painting painting;
  ImVec2 painted_for;
};

OpeningPicture::OpeningPicture(const Scenario& scenario)
    : parts_(std::make_unique<Parts>(scenario)) {}
OpeningPicture::OpeningPicture(OpeningPicture&&) noexcept = default;
OpeningPicture& OpeningPicture::operator=(OpeningPicture&&) noexcept = default;
OpeningPicture::~OpeningPicture() = default;

void OpeningPicture::draw(ImDrawList& list, Rect rect, float rounding, ImDrawFlags corners) {
  if (rect.empty()) return;
  Parts& parts = *parts_;
  Camera camera;
  camera.frame(rect, parts.subject(rect.size()));
  // Scrolling moves the rectangle, and rounding then changes its size by a hair.
  const ImVec2 pixels = rect.size() * pixel_ratio();
  if (parts.painting.texture.lost() || length(pixels - parts.painted_for) > 0.5F) {
    parts.painting = parts.landscape.paint(camera.seen(), camera.scale() * pixel_ratio());
    parts.painted_for = pixels;
  }
  sharpen(list);
  list.AddImageRounded(parts.painting.texture.ref(), rect.min, rect.max, {0, 0}, {1, 1},
                       theme::white, rounding, corners);
  const Rect inside{rect.min + ImVec2{0, rounding * 0.3F}, rect.max};
  list.PushClipRect(inside.min, inside.max, true);
  if (parts.plane.hexes() != nullptr) draw_grid({list, parts.plane, camera});
  Figures figures = parts.figures;
  arrange(figures, parts.plane, camera);
  draw_figures(list, camera, figures);
  list.PopClipRect();
}

}  // namespace acies::web
