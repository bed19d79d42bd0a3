#include "web/chart/ways.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "web/chart/projection.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

constexpr int curve_steps = 20;
/// How far a link would like to keep from a site that it does not join.
constexpr float berth = 0.75F;

/// `bends` are how far it is drawn aside near each end, as shares of its length.
Trail curve(ImVec2 from, ImVec2 to, ImVec2 bends) {
  const ImVec2 aside = right_of(to - from);
  const ImVec2 lead = between(from, to, 0.3F) + aside * bends.x;
  const ImVec2 trail = between(from, to, 0.7F) + aside * bends.y;
  Trail made;
  for (int step = 0; step <= curve_steps; ++step) {
    made.points.push_back(on_curve(from, lead, trail, to, static_cast<float>(step) / curve_steps));
  }
  return made;
}

Trail best_curve(const Way& way, std::span<const ImVec2> sites, const Land& land) {
  const ImVec2 from = sites[way.from];
  const ImVec2 to = sites[way.to];
  const float span = length(to - from);
  std::vector<ImVec2> others;
  for (std::size_t site = 0; site < sites.size(); ++site) {
    const bool near = length(sites[site] - between(from, to, 0.5F)) < (span * 0.6F) + berth;
    if (near && site != way.from && site != way.to) others.push_back(sites[site]);
  }
  constexpr std::array bends{0.F, 0.12F, -0.12F, 0.26F, -0.26F, 0.42F, -0.42F, 0.6F, -0.6F};
  Trail best;
  float least = std::numeric_limits<float>::max();
  for (const float first : bends) {
    for (const float second : bends) {
      float cost =
          (first * first) + (second * second) + (0.6F * (first - second) * (first - second));
      if (cost >= least) continue;
      Trail tried = curve(from, to, {first, second});
      for (const ImVec2 point : tried.points) {
        const float astray =
            way.kind == Way::Kind::sea ? 0.5F * land.dry(point) : 1 - land.dry(point);
        cost += astray * 2.4F / curve_steps;
        for (const ImVec2 other : others) {
          cost += std::max(0.F, berth - length(other - point)) * span * 5 / curve_steps;
        }
      }
      if (cost < least) {
        least = cost;
        best = std::move(tried);
      }
    }
  }
  return best;
}

bool joins(const Way& way, Place from, Place to) {
  return way.from == site_of(from) && way.to == site_of(to);
}

void draw_solid(ImDrawList& list, const Trail& trail, ImU32 colour, float width) {
  list.AddPolyline(trail.points.data(), static_cast<int>(trail.points.size()), colour,
                   ImDrawFlags_None, width);
}

}  // namespace

float Trail::length() const {
  float sum = 0;
  for (std::size_t at = 1; at < points.size(); ++at)
    sum += web::length(points[at] - points[at - 1]);
  return sum;
}

ImVec2 Trail::at(float distance) const {
  for (std::size_t next = 1; next < points.size(); ++next) {
    const float leg = web::length(points[next] - points[next - 1]);
    if (distance < leg) return between(points[next - 1], points[next], distance / leg);
    distance -= leg;
  }
  return points.back();
}

Trail Trail::trimmed(float start, float end) const {
  const float stop = length() - end;
  if (stop <= start) return {};
  Trail rest{{at(start)}};
  float gone = 0;
  for (std::size_t next = 1; next < points.size(); ++next) {
    gone += web::length(points[next] - points[next - 1]);
    if (gone > start + 1 && gone < stop - 1) rest.points.push_back(points[next]);
  }
  rest.points.push_back(at(stop));
  return rest;
}

Trail Trail::on_screen(const Camera& camera) const {
  Trail seen = *this;
  for (ImVec2& point : seen.points) point = camera.to_screen(point);
  return seen;
}

void draw_dashed(ImDrawList& list, const Trail& trail, ImU32 colour, float width, float dash,
                 float period) {
  float next = 0;
  for (std::size_t at = 1; at < trail.points.size(); ++at) {
    const ImVec2 from = trail.points[at - 1];
    const float leg = length(trail.points[at] - from);
    for (; next < leg; next += period) {
      const ImVec2 along = (trail.points[at] - from) / leg;
      list.PathLineTo(from + along * (next - (dash / 2)));
      list.PathLineTo(from + along * (next + (dash / 2)));
      list.PathStroke(colour, ImDrawFlags_None, width);
    }
    next -= leg;
  }
}

Ways::Ways(const SiteMap& map, const Land& land) : map_(&map), points_(site_points(map)) {
  for (const Way& way : map.ways) curves_.push_back(best_curve(way, points_, land));
}

Trail Ways::trail(std::span<const Place> route) const {
  Trail whole;
  Place last = nowhere;
  for (const Place site : route) {
    if (site_of(site) >= points_.size() || site == last) continue;
    for (std::size_t at = 0; at < curves_.size(); ++at) {
      const std::vector<ImVec2>& bend = curves_[at].points;
      if (joins(map_->ways[at], last, site))
        whole.points.insert(whole.points.end(), bend.begin() + 1, bend.end() - 1);
      if (joins(map_->ways[at], site, last))
        whole.points.insert(whole.points.end(), bend.rbegin() + 1, bend.rend() - 1);
    }
    whole.points.push_back(points_[site_of(site)]);
    last = site;
  }
  return whole;
}

void Ways::draw(ImDrawList& list, const Camera& camera,
                std::span<const std::array<Place, 2>> roads) const {
  const float weight = std::clamp(std::sqrt(camera.scale() / 56), 0.6F, 1.5F);
  std::vector<Trail> paved;
  for (std::size_t at = 0; at < curves_.size(); ++at) {
    const Way& way = map_->ways[at];
    const Trail trail = curves_[at].on_screen(camera);
    const auto same = [&](const auto& ends) {
      return joins(way, ends[0], ends[1]) || joins(way, ends[1], ends[0]);
    };
    if (way.kind == Way::Kind::road || std::ranges::any_of(roads, same)) {
      paved.push_back(trail);
    } else if (way.kind == Way::Kind::sea) {
      draw_dashed(list, trail, theme::faded(theme::blue.body, 0.75F), 3.8F * weight, 4.2F * weight,
                  7 * weight);
      draw_dashed(list, trail, theme::sea_lane, 2.2F * weight, 2.6F * weight, 7 * weight);
    } else {
      draw_dashed(list, trail, theme::track, 1.9F * weight, 6 * weight, 10 * weight);
    }
  }
  for (const Trail& road : paved) draw_solid(list, road, theme::track, 5 * weight);
  for (const Trail& road : paved) draw_solid(list, road, theme::paper, 2.6F * weight);
}

}  // namespace acies::web
