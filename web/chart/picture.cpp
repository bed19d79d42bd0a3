#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "web/chart/chart.hpp"
#include "web/chart/projection.hpp"
#include "web/chart/realm.hpp"
#include "web/chart/scene.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

float roman_share(const CampaignView& view, std::size_t site) {
  return site < view.sites.size() && view.sites[site].hold == SiteView::Hold::rome ? 1 : 0;
}

}  // namespace

struct ChartPicture::Parts {
  explicit Parts(const SiteMap& sites)
      : map(sites),
        points(site_points(sites)),
        land(Land::of(sites.chart)),
        ways(sites, *land),
        realm(points, *land) {}

  void draw(ImDrawList& list, Rect rect, Rect subject, const CampaignView& from,
            const CampaignView& to, float share, float rounding, ImDrawFlags corners) {
    if (rect.empty()) return;
    Camera camera;
    camera.frame(rect, subject);
    // Scrolling moves the rectangle, and rounding then changes its size by a hair.
    const ImVec2 pixels = rect.size() * pixel_ratio();
    if (painting.texture.lost() || length(pixels - painted_for) > 0.5F ||
        length(subject.centre() - seen.centre()) > 0.01F) {
      seen = camera.seen();
      scale = camera.scale();
      painting = land->paint(seen, scale * pixel_ratio());
      stencil = land->stencil(seen, scale * pixel_ratio());
      painted_for = pixels;
    }
    std::vector<float> shares;
    for (std::size_t site = 0; site < points.size(); ++site) {
      shares.push_back(std::lerp(roman_share(from, site), roman_share(to, site), share));
    }
    realm.spread(shares);
    const CampaignView& view = share < 0.5F ? from : to;
    tableau.set(map, view.sites, {}, scale, seen.grown(-rounding / scale),
                scale >= theme::least_chart_scale && rect.height() > 300);

    sharpen(list);
    list.AddImageRounded(painting.texture.ref(), rect.min, rect.max, {0, 0}, {1, 1}, theme::white,
                         rounding, corners);
    list.PushClipRect(rect.min, rect.max, true);
    realm.draw(list, camera, stencil);
    // The rest keeps out of the rounded corners, which cannot be clipped.
    const Rect inside = rect.grown(-rounding * 0.3F);
    list.PushClipRect(inside.min, inside.max, true);
    land->draw_rivers(list, camera);
    ways.draw(list, camera, view.roads);
    Scene{list, camera, map, ways}.draw(tableau);
    list.PopClipRect();
    list.PopClipRect();
  }

  const SiteMap& map;
  std::vector<ImVec2> points;
  std::shared_ptr<const Land> land;
  Ways ways;
  Realm realm;
  Tableau tableau;
  Painting painting;
  Painting stencil;
  ImVec2 painted_for;
  Rect seen;
  float scale = 1;
};

ChartPicture::ChartPicture(const SiteMap& map) : parts_(std::make_unique<Parts>(map)) {}
ChartPicture::ChartPicture(ChartPicture&&) noexcept = default;
ChartPicture& ChartPicture::operator=(ChartPicture&&) noexcept = default;
ChartPicture::~ChartPicture() = default;

void ChartPicture::draw(ImDrawList& list, Rect rect, const CampaignView& from,
                        const CampaignView& to, float share, float rounding) {
  parts_->draw(list, rect, world_of(parts_->map), from, to, share, rounding,
               ImDrawFlags_RoundCornersAll);
}

void ChartPicture::draw_close(ImDrawList& list, Rect rect, const CampaignView& view, float rounding,
                              ImDrawFlags corners) {
  std::vector<ImVec2> held;
  for (std::size_t site = 0; site < parts_->points.size(); ++site) {
    if (roman_share(view, site) > 0) held.push_back(parts_->points[site]);
  }
  const Rect romans = world_of(held.empty() ? parts_->points : held);
  const float scale = std::clamp(rect.width() / romans.width(), 34.F, 48.F);
  parts_->draw(list, rect, Rect::around(romans.centre(), rect.size() / scale), view, view, 0,
               rounding, corners);
}

}  // namespace acies::web
