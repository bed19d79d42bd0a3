#include "web/chart/land.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "web/board/easing.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

/// Squares to a unit of the world.
constexpr float coast_density = 36;
constexpr float lie_density = 9;
/// How far from the coast its distance is known.
constexpr float coast_reach = 6 / coast_density;

GLuint program = 0;

/// Lowers each square within `reach` of a segment to its distance from it, as a share of `reach`.
void stamp(Grid& grid, ImVec2 from, ImVec2 to, float reach) {
  const Rect box = Rect{from, from}.with({to, to}).grown(reach);
  const ImVec2 along = to - from;
  const float span = std::max(dot(along, along), 1e-9F);
  const int left = grid.column(box.min.x);
  const int right = grid.column(box.max.x);
  for (int y = grid.row(box.min.y); y <= grid.row(box.max.y); ++y) {
    ImVec2 offset = grid.centre(left, y) - from;
    float* value = &grid.values[grid.index(left, y)];
    for (int x = left; x <= right; ++x, ++value, offset.x += grid.cell.x) {
      const float share = std::clamp(dot(offset, along) / span, 0.F, 1.F);
      *value = std::min(*value, length(offset - along * share) / reach);
    }
  }
}

/// From -1 at sea to 1 inland.
Grid survey_coast(const Outlines& outlines) {
  Grid grid(outlines.bounds, coast_density, 1);
  std::vector<std::vector<float>> crossings(static_cast<std::size_t>(grid.height));
  const Rect inside = outlines.bounds.grown(-0.02F);
  for (const auto& [kind, width, ring] : outlines.lines) {
    if (kind != Outlines::Line::Kind::coast) continue;
    ImVec2 from = ring.back();
    for (const ImVec2 to : ring) {
      // The cut along the chart's edge is no coast.
      if (inside.contains(from) || inside.contains(to)) stamp(grid, from, to, coast_reach);
      for (int row = grid.row(std::min(from.y, to.y)); row <= grid.row(std::max(from.y, to.y));
           ++row) {
        const float y = grid.centre(0, row).y;
        if ((from.y < y) == (to.y < y)) continue;
        crossings[static_cast<std::size_t>(row)].push_back(
            between(from, to, (y - from.y) / (to.y - from.y)).x);
      }
      from = to;
    }
  }
  float* value = grid.values.data();
  for (std::vector<float>& row : crossings) {
    std::ranges::sort(row);
    std::size_t crossed = 0;
    for (int x = 0; x < grid.width; ++x, ++value) {
      while (crossed < row.size() && row[crossed] < grid.centre(x, 0).x) ++crossed;
      if (crossed % 2 == 0) *value = -*value;
    }
  }
  return grid;
}

/// From 1 along the lines of a kind to 0 at their edges.
Grid survey_strokes(const Outlines& outlines, Outlines::Line::Kind kind) {
  Grid grid(outlines.bounds, lie_density, 1);
  for (const Outlines::Line& line : outlines.lines) {
    for (std::size_t at = 1; line.kind == kind && at < line.points.size(); ++at) {
      stamp(grid, line.points[at - 1], line.points[at], line.width * 1.4F);
    }
  }
  for (float& value : grid.values) value = eased(1 - value);
  return grid;
}

/// Two passes of a box in each direction.
Grid blurred(Grid grid, int radius) {
  for (int pass = 0; pass < 4; ++pass) {
    const bool across = pass % 2 == 0;
    const std::vector<float> old = grid.values;
    for (int line = 0; line < (across ? grid.height : grid.width); ++line) {
      const auto index = [&](int at) {
        return across ? grid.index(at, line) : grid.index(line, at);
      };
      float sum = 0;
      for (int at = -radius; at <= radius; ++at) sum += old[index(at)];
      for (int at = 0; at < (across ? grid.width : grid.height); ++at) {
        grid.values[index(at)] = sum / static_cast<float>((2 * radius) + 1);
        sum += old[index(at + radius + 1)] - old[index(at - radius)];
      }
    }
  }
  return grid;
}

/// A smooth, meandering line through a river's few points, as far as the sea.
std::vector<ImVec2> course_of(const std::vector<ImVec2>& points, const Grid& coast) {
  std::vector<ImVec2> course;
  const std::size_t last = points.size() - 1;
  for (std::size_t at = 0; at < last; ++at) {
    const ImVec2 from = points[at];
    const ImVec2 to = points[at + 1];
    const ImVec2 lead = from + (to - points[at == 0 ? 0 : at - 1]) / 6;
    const ImVec2 trail = to - (points[std::min(at + 2, last)] - from) / 6;
    const int steps = 1 + static_cast<int>(length(to - from) * 28);
    for (int step = 0; step < steps; ++step) {
      const ImVec2 point =
          on_curve(from, lead, trail, to, static_cast<float>(step) / static_cast<float>(steps));
      course.push_back(point + ImVec2{std::sin(point.y * 23) + std::sin(point.y * 41),
                                      std::sin(point.x * 19) + std::sin(point.x * 37)} *
                                   0.009F);
      if (coast.at(point) < 0) return course;
    }
  }
  return course;
}

}  // namespace

std::expected<void, std::string> load_chart_shader() {
  return load_painter(program, "chart", "terrain");
}

std::shared_ptr<const Land> Land::of(SiteMap::Chart chart) {
  static std::array<std::weak_ptr<const Land>, 2> surveyed;
  std::weak_ptr<const Land>& known = surveyed[static_cast<std::size_t>(chart)];
  std::shared_ptr<const Land> land = known.lock();
  if (!land) known = land = std::make_shared<const Land>(read_outlines(chart));
  return land;
}

Land::Land(const Outlines& outlines) : dry_(outlines.bounds, lie_density), waste_(dry_) {
  const Grid coast = survey_coast(outlines);
  std::vector<ImU32> distances(coast.values.size());
  std::ranges::transform(coast.values, distances.begin(), [](float inland) {
    return IM_COL32(static_cast<ImU32>(128 + (127.4F * inland)), 0, 0, 255);
  });
  coast_ = Samples(coast.width, coast.height, distances.data());

  for (int y = 0; y < dry_.height; ++y) {
    for (int x = 0; x < dry_.width; ++x) {
      dry_.values[dry_.index(x, y)] = phase(coast.at(dry_.centre(x, y)), -0.3F, 0.3F);
    }
  }
  const Grid shallows = blurred(dry_, 2);
  const Grid shelf = blurred(dry_, 7);
  const Grid hills = survey_strokes(outlines, Outlines::Line::Kind::hills);
  const Grid deserts = blurred(survey_strokes(outlines, Outlines::Line::Kind::desert), 2);
  const Grid greens = survey_strokes(outlines, Outlines::Line::Kind::green);
  std::vector<ImVec4> lie;
  for (std::size_t at = 0; at < dry_.values.size(); ++at) {
    const float arid = (0.12F + deserts.values[at]) * (1 - greens.values[at]);
    lie.emplace_back(shallows.values[at], shelf.values[at], hills.values[at], arid);
    waste_.values[at] = std::max(phase(arid, 0.3F, 0.9F), 0.3F * hills.values[at]);
  }
  lie_ = Samples(dry_.width, dry_.height, lie.data(), GL_FLOAT);

  for (const Outlines::Line& line : outlines.lines) {
    if (line.kind == Outlines::Line::Kind::river) rivers_.push_back(course_of(line.points, coast));
  }
}

Painting Land::paint(Rect world, float density, bool stencil) const {
  Painting painting;
  const Easel easel(painting, world, density);
  use_painter(program, painting);
  glActiveTexture(GL_TEXTURE1);
  lie_.bind();
  glActiveTexture(GL_TEXTURE0);
  coast_.bind();
  glUniform1i(glGetUniformLocation(program, "u_lie"), 1);
  glUniform1i(glGetUniformLocation(program, "u_stencil"), stencil ? 1 : 0);
  glUniform1f(glGetUniformLocation(program, "u_reach"), 2 * coast_reach);
  set_pair(program, "u_survey", dry_.bounds.min, dry_.bounds.size());
  glDisable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return painting;
}

void Land::draw_rivers(ImDrawList& list, const Camera& camera) const {
  constexpr std::size_t reaches = 4;
  const float mouth = std::clamp(camera.scale() / 32, 1.F, 3.5F);
  for (const std::vector<ImVec2>& river : rivers_) {
    for (std::size_t reach = 0; reach < reaches; ++reach) {
      const std::size_t last = river.size() - 1;
      for (std::size_t at = last * reach / reaches; at <= last * (reach + 1) / reaches; ++at) {
        list.PathLineTo(camera.to_screen(river[at]));
      }
      const float grown = static_cast<float>(reach + 3) / (reaches + 2);
      list.PathStroke(theme::faded(theme::river, grown), ImDrawFlags_None, mouth * grown);
    }
  }
}

}  // namespace acies::web
