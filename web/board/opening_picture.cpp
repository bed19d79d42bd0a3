#include "web/board/opening_picture.hpp"

#include <algorithm>

#include "core/game/game.hpp"
#include "web/board/figures.hpp"
#include "web/board/map_marks.hpp"
#include "web/board/surveyor.hpp"
#include "web/render/landscape.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {

struct OpeningPicture::Parts {
  explicit Parts(const Scenario& scenario)
      : plane(scenario, false),
        landscape(survey(plane)),
        figures(stand(scenario, plane, scenario.start(nullptr)->view(Side::nobody).pieces)) {
    std::erase_if(figures, [](const Figure& figure) {
      return figure.piece.status != PieceView::Status::present;
    });
    armies = figures.empty() ? plane.bounds() : counter_rect(figures.front());
    for (const Figure& figure : figures) armies = armies.with(counter_rect(figure).grown(0.4F));
  }

  Plane plane;
  Landscape landscape;
  Figures figures;
  Rect armies;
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
  camera.frame(rect, parts.armies);
  // Scrolling moves the rectangle, and rounding then changes its size by a hair.
  const ImVec2 pixels = rect.size() * pixel_ratio();
  if (length(pixels - parts.painted_for) > 0.5F) {
    parts.painting = parts.landscape.paint(camera.seen(), camera.scale() * pixel_ratio());
    parts.painted_for = pixels;
  }
  sharpen(list);
  list.AddImageRounded(parts.painting.texture.ref(), rect.min, rect.max, {0, 0}, {1, 1},
                       theme::white, rounding, corners);
  const Rect inside = rect.grown(-rounding * 0.3F);
  list.PushClipRect(inside.min, inside.max, true);
  if (parts.plane.hexes() != nullptr) draw_grid({list, parts.plane, camera});
  Figures figures = parts.figures;
  arrange(figures, parts.plane, camera);
  draw_figures(list, camera, figures);
  list.PopClipRect();
}

}  // namespace acies::web
