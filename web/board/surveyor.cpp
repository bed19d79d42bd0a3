#include "web/board/surveyor.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <vector>

#include "web/board/country.hpp"
#include "web/board/easing.hpp"
#include "web/board/scenery.hpp"

namespace acies::web {
namespace {

constexpr float texels_per_cell = 16;

using Mask = std::vector<float>;

/// Makes masks, which all cover the same ground texel for texel.
class Surveyor {
 public:
  explicit Surveyor(const Country& country) : cells_(country.cells(country.rings() + 3)) {
    std::ranges::sort(cells_, before);
    const Rect wanted = country.plane().bounds().grown(static_cast<float>(country.rings()));
    width_ = static_cast<int>(wanted.width() * texels_per_cell);
    height_ = static_cast<int>(wanted.height() * texels_per_cell);
    bounds_ = {wanted.min,
               wanted.min + ImVec2(static_cast<float>(width_), static_cast<float>(height_)) /
                                texels_per_cell};
    cell_of_.reserve(at(0, height_));
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const auto found = std::ranges::lower_bound(cells_, country.cell_at(point(x, y)), before);
        cell_of_.push_back(static_cast<std::size_t>(found - cells_.begin()));
      }
    }
  }

  [[nodiscard]] Survey blank() const {
    return {.bounds = bounds_, .width = width_, .height = height_};
  }
  [[nodiscard]] const std::vector<Place>& cells() const { return cells_; }
  [[nodiscard]] Mask zeros() const { return Mask(cell_of_.size()); }

  /// Each cell's value, blurred over about `radius` texels.
  [[nodiscard]] Mask mask(int radius, const std::function<float(Place)>& value) const {
    Mask values(cells_.size());
    std::ranges::transform(cells_, values.begin(), value);
    Mask result = zeros();
    if (std::ranges::max(values) == 0) return result;
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = values[cell_of_[i]];
    // Three box blurs come close to a Gaussian.
    for (int pass = 0; pass < 3; ++pass) {
      result = blur_and_turn(blur_and_turn(result, width_, radius), height_, radius);
    }
    return result;
  }

  /// Visits the texels within `reach` of a point, with how near each is, from 0 to 1.
  void stamp(Mask& mask, ImVec2 centre, float reach, float (*add)(float old, float near)) const {
    const ImVec2 low = (centre - bounds_.min - ImVec2{reach, reach}) * texels_per_cell;
    const int span = static_cast<int>(2 * reach * texels_per_cell) + 2;
    const int left = static_cast<int>(low.x);
    const int top = static_cast<int>(low.y);
    for (int y = std::max(top, 0); y < std::min(top + span, height_); ++y) {
      for (int x = std::max(left, 0); x < std::min(left + span, width_); ++x) {
        const float near = 1 - (length(point(x, y) - centre) / reach);
        if (near > 0) mask[at(x, y)] = add(mask[at(x, y)], near);
      }
    }
  }

  /// A half on level ground, and more on slopes that face the top left.
  [[nodiscard]] Mask sunlight(const Mask& heights) const {
    Mask light(heights.size(), 0.5F);
    for (int y = 1; y + 1 < height_; ++y) {
      for (int x = 1; x + 1 < width_; ++x) {
        light[at(x, y)] += (0.8F * (heights[at(x + 1, y)] - heights[at(x - 1, y)])) +
                           (1.1F * (heights[at(x, y + 1)] - heights[at(x, y - 1)]));
      }
    }
    return light;
  }

 private:
  static bool before(Place a, Place b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

  /// Blurs along rows of `run` texels, and writes them as columns.
  static Mask blur_and_turn(const Mask& source, int run, int radius) {
    Mask result(source.size());
    const int rows = static_cast<int>(source.size()) / run;
    const float share = 1 / static_cast<float>((2 * radius) + 1);
    for (int row = 0; row < rows; ++row) {
      const float* const line = source.data() + (static_cast<std::ptrdiff_t>(row) * run);
      float* out = result.data() + row;
      float sum = 0;
      for (int i = -radius - 1; i < radius; ++i) sum += line[std::max(i, 0)];
      for (int i = 0; i < run; ++i) {
        sum += line[std::min(i + radius, run - 1)] - line[std::max(i - radius - 1, 0)];
        out[static_cast<std::ptrdiff_t>(i) * rows] = sum * share;
      }
    }
    return result;
  }

  [[nodiscard]] std::size_t at(int x, int y) const {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width_)) +
           static_cast<std::size_t>(x);
  }
  [[nodiscard]] ImVec2 point(int x, int y) const {
    return bounds_.min +
           ImVec2(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F) / texels_per_cell;
  }

  std::vector<Place> cells_;
  std::vector<std::size_t> cell_of_;
  Rect bounds_;
  int width_ = 0;
  int height_ = 0;
};

std::vector<ImVec4> pack(const Mask& red, const Mask& green, const Mask& blue, const Mask& alpha) {
  std::vector<ImVec4> texels(red.size());
  for (std::size_t i = 0; i < texels.size(); ++i) {
    texels[i] = {red[i], green[i], blue[i], alpha[i]};
  }
  return texels;
}

std::function<float(Place)> where(const Country& country, Terrain one, Terrain other) {
  return [&country, one, other](Place cell) {
    const Terrain terrain = country.terrain(cell);
    return terrain == one || terrain == other ? 1.F : 0.F;
  };
}

std::function<float(Place)> where(const Country& country, Terrain terrain) {
  return where(country, terrain, terrain);
}

std::vector<ImVec4> survey_waters(const Surveyor& surveyor, const Country& country) {
  const auto fresh = where(country, Terrain::water, Terrain::ford);
  const auto seaward = [&country](Place cell) {
    const Terrain terrain = country.terrain(cell);
    return terrain == Terrain::sea ? 1 : (terrain == Terrain::coastline ? 0.5F : 0);
  };
  // A river runs on across the beach at its mouth.
  const auto river = [&](Place cell) {
    if (!is_salt(country.terrain(cell))) return fresh(cell);
    const auto feeds = [&](Direction side) { return fresh(neighbour(cell, side)) > 0; };
    return std::ranges::any_of(directions, feeds) ? 1.F : 0.F;
  };
  return pack(surveyor.mask(5, seaward), surveyor.mask(20, where(country, Terrain::sea)),
              surveyor.mask(3, river), surveyor.mask(3, where(country, Terrain::ford)));
}

std::vector<ImVec4> survey_relief(const Surveyor& surveyor, const Country& country) {
  const auto high = where(country, Terrain::hill, Terrain::steep);
  const bool table = country.plane().table() != nullptr;
  Mask hills = surveyor.mask(table ? 4 : 3, high);
  for (float& height : hills) height *= table ? 0.54F : 0.62F;
  const Mask plateau = hills;
  // Each hex has a crown of its own, so that a ridge can be counted in hexes. A table's crowns are
  // fewer and stray further, or they would betray its squares.
  for (const Place cell : surveyor.cells()) {
    if (high(cell) == 0) continue;
    Scatter scatter(cell);
    const int knolls = table ? 3 * static_cast<int>(scatter.next(0.5F, 1.5F)) : 2;
    ImVec2 crown = country.centre(cell);
    if (table) crown = crown + ImVec2{scatter.next(-0.3F, 0.3F), scatter.next(-0.3F, 0.3F)};
    for (int knoll = 0; knoll < knolls; ++knoll) {
      const ImVec2 offset{scatter.next(-0.17F, 0.17F), scatter.next(-0.14F, 0.14F)};
      surveyor.stamp(hills, crown + offset, table ? 0.9F : 0.6F,
                     [](float old, float near) { return old + (0.2F * eased(near)); });
    }
  }
  // No crown may carry a table's hill out over ground that counts as open.
  for (std::size_t i = 0; table && i < hills.size(); ++i)
    hills[i] = std::min(hills[i], 2.2F * plateau[i]);
  Mask heights = surveyor.mask(4, where(country, Terrain::cliff));
  for (std::size_t i = 0; i < heights.size(); ++i) heights[i] = (0.55F * heights[i]) + hills[i];
  if (table) {
    // Swells too low to count as hills give an empty table some light and shade.
    const Mask swells = surveyor.mask(9, [](Place cell) { return Scatter(cell).next(); });
    for (std::size_t i = 0; i < heights.size(); ++i) heights[i] += 1.1F * swells[i];
  }
  return pack(hills, surveyor.sunlight(heights), surveyor.mask(2, where(country, Terrain::marsh)),
              surveyor.mask(2, where(country, Terrain::broken, Terrain::steep)));
}

std::vector<ImVec4> survey_cover(const Surveyor& surveyor, const Country& country) {
  Mask brink = surveyor.zeros();
  for (const Place cell : surveyor.cells()) {
    const Sides sides = country.brinks(cell);
    for (const Direction direction : directions) {
      if ((sides & side_bit(direction)) == 0) continue;
      const auto [from, to] = country.plane().lattice().side(cell, direction);
      for (const float share : {0.1F, 0.3F, 0.5F, 0.7F, 0.9F}) {
        surveyor.stamp(brink, between(from, to, share), 0.55F,
                       [](float old, float near) { return std::max(old, 2 * near); });
      }
    }
  }
  const auto top = [&country](Place cell) {
    return country.terrain(cell) == Terrain::cliff || country.brinks(cell) != 0 ? 1.F : 0.F;
  };
  // A cliff dwindles where ground that is neither its top nor its foot comes near.
  const Mask steps = surveyor.mask(3, [&](Place cell) {
    const auto overhangs = [&](Direction side) {
      return (country.brinks(neighbour(cell, side)) & side_bit(opposite(side))) != 0;
    };
    return std::ranges::any_of(directions, overhangs) ? 1 : top(cell);
  });
  for (std::size_t i = 0; i < brink.size(); ++i) {
    brink[i] = std::min(brink[i], (steps[i] - 0.5F) * 2);
  }
  const auto trodden = [&country](Place cell) {
    const Terrain terrain = country.terrain(cell);
    return terrain == Terrain::camp ? 1 : (terrain == Terrain::rampart ? 0.48F : 0);
  };
  return pack(surveyor.mask(3, top), brink, surveyor.mask(2, where(country, Terrain::forest)),
              surveyor.mask(1, trodden));
}

}  // namespace

Survey survey(const Plane& plane) {
  const Country country(plane);
  const Surveyor surveyor(country);
  Survey result = surveyor.blank();
  result.field = plane.bounds();
  result.layers = {survey_waters(surveyor, country), survey_relief(surveyor, country),
                   survey_cover(surveyor, country)};
  result.props = scenery(country);
  return result;
}

}  // namespace acies::web
