// The table's whole-number geometry, against plain trigonometry and a search of points.
#include "core/board/table.hpp"

#include <cmath>
#include <numbers>

#include <doctest/doctest.h>

#include "core/board/table_map.hpp"
#include "core/game/random.hpp"
#include "tests/board/shapes.hpp"

namespace acies::tests {
namespace {

Quad any_base(Random& random) {
  const auto some = [&](std::uint32_t limit) { return static_cast<int>(random.below(limit)); };
  // Coarse places and square headings make many bases touch exactly.
  const bool square = some(2) == 0;
  const int grain = square ? 50 : 1;
  const Pose pose{place(some(1000) / grain * grain, some(1000) / grain * grain),
                  turned(Heading::north, square ? 6 * some(4) : some(24))};
  return Quad::about(pose, 300, -100, 100);
}

}  // namespace

TEST_CASE("sines are those of steps of 15 degrees") {
  for (int step = 0; step < 24; ++step) {
    const double angle = step * std::numbers::pi / 12;
    const Heading heading = turned(Heading::north, step);
    CHECK(sine(heading) == std::lround(unity * std::sin(angle)));
    CHECK(cosine(heading) == std::lround(unity * std::cos(angle)));
    CHECK(heading_towards(place(0, 0), point_at({place(0, 0), heading}, 60, 1000)) == heading);
  }
}

TEST_CASE("halves are rounded away from zero, and roots down") {
  CHECK(rounded(5000) == 1);
  CHECK(rounded(4999) == 0);
  CHECK(rounded(-5000) == -1);
  CHECK(rounded(-4999) == 0);
  for (Wide root = 1; root < 2'000'000; root += 1 + (root / 200)) {
    CHECK(square_root(root * root) == root);
    CHECK(square_root((root * root) - 1) == root - 1);
  }
}

TEST_CASE("meeting, overlap and gaps agree with floating-point geometry") {
  Random random(1);
  int touching = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const Quad one = any_base(random);
    const Quad other = any_base(random);
    const double apart = separation(one, other);
    CAPTURE(trial);
    REQUIRE(meet(one, other) == (apart < hair));
    REQUIRE(overlap(one, other) == (apart < -hair));
    REQUIRE(within(one, other, 50) == (apart < 50 + hair));
    REQUIRE(gap(one, other).length() == static_cast<int>(std::max(apart, 0.0) + hair));
    touching += std::abs(apart) < hair ? 1 : 0;
  }
  CHECK(touching > 10);
}

TEST_CASE("a line or a point overlaps a base only by entering it") {
  const Quad base = Quad::about({place(0, 0), Heading::north}, 300, -100, 100);
  CHECK(overlap(Quad::point(place(299, 99)), base));
  CHECK_FALSE(overlap(Quad::point(place(300, 99)), base));
  CHECK(meet(Quad::point(place(300, 99)), base));
  CHECK_FALSE(overlap(Quad::line(place(-500, 100), place(500, 100)), base));
  CHECK(overlap(Quad::line(place(-500, 100), place(500, 99)), base));
  CHECK_FALSE(meet(Quad::line(place(250, 200), place(400, 50)), base));
  CHECK_FALSE(meet(Quad::point(place(1, 1)), Quad::point(place(2, 2))));
}

TEST_CASE("points are written in the system's measure, from its own corner") {
  const TableMap inches{.width = 14400, .depth = 7200, .measure = {"in", 100, true}};
  CHECK(inches.name(place(2605, 4950)) == "26.05x22.5");
  CHECK((inches.find("26.05X22.50") == place(2605, 4950)));
  for (const char* wrong :
       {"", "x", "26", "26x", "144.01x0", "-1x0", "1.001x1", "1x1x1", "9e9x1"}) {
    CHECK_FALSE(inches.find(wrong).has_value());
  }
}

}  // namespace acies::tests
