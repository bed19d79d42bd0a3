// The table's short cuts, held to the exact tests for any four corners.
#include "core/rules/cards/table/footprint.hpp"

#include <doctest/doctest.h>

#include "core/rules/cards/game.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::cards {
namespace {

class Scatter {
 public:
  int number(int most) {
    return static_cast<int>(random_.below(static_cast<std::uint32_t>(most + 1)));
  }
  /// Often on a coarse grid and square to the table, so that edges touch.
  Pose pose(Place near, int spread) {
    const int grid = number(1) == 0 ? inch / 2 : 1;
    const auto offset = [&] { return (number(2 * spread) - spread) / grid * grid; };
    return {place(near.x + offset(), near.y + offset()),
            static_cast<Heading>(grid > 1 ? 6 * number(3) : number(23))};
  }
  int depth() { return std::array{2, 3, 4, 6}[static_cast<std::size_t>(number(3))] * inch; }

 private:
  Random random_{0};
};

TEST_CASE("TR-5 a footprint covers, overlaps and is crossed exactly as its corners are") {
  Scatter scatter;
  constexpr Place middle{3000, 3000};
  int touching = 0;
  for (int tries = 0; tries < 40000; ++tries) {
    const Pose pose = scatter.pose(middle, 4 * inch);
    const int depth = scatter.depth();
    const Footprint base(pose, depth);
    const Quad quad = Quad::about(pose, base_width / 2, -depth / 2, depth / 2);
    const Footprint other(scatter.pose(middle, 4 * inch), scatter.depth());
    const Place from = scatter.pose(middle, 5 * inch).at;
    const Place to = tries % 4 == 0 ? from : scatter.pose(middle, 5 * inch).at;
    if (base.quad().corners != quad.corners) FAIL("corners, try ", tries);
    if (base.overlaps(other) != overlap(quad, other.quad())) FAIL("overlap, try ", tries);
    if (base.covers(from) != meet(Quad::point(from), quad)) FAIL("cover, try ", tries);
    if (base.crossed_by(from, to) != overlap(Quad::line(from, to), quad)) FAIL("line, try ", tries);
    touching += meet(quad, other.quad()) && !base.overlaps(other) ? 1 : 0;
  }
  CHECK(touching > 100);
}

TEST_CASE("TR-6 the pieces near a base are found to the last hundredth of an inch") {
  const ScenarioPtr scenario = find_scenario("trebbia").value();
  Battle battle = CardsGame::battle_of(*scenario->start(nullptr));
  Scatter scatter;
  const PieceSet everyone = battle.present;
  for (const PieceId unit : everyone - battle.setup().leaders) {
    battle.place(unit, scatter.pose(place(72 * inch, 36 * inch), 30 * inch));
  }
  REQUIRE(battle.charted());
  for (int tries = 0; tries < 1500; ++tries) {
    const auto piece = static_cast<PieceId>(scatter.number(everyone.size() - 1));
    const Pose pose = scatter.pose(battle.at(piece), tries % 2 == 0 ? 8 * inch : 30 * inch);
    const Quad shape = Footprint(pose, scatter.depth()).quad();
    const int apart = gap(shape, shape_of(battle, piece)).length();
    for (const int distance : {apart, apart + 1}) {
      const PieceSet exact = those(everyone, [&](PieceId other) {
        return within(shape, shape_of(battle, other), distance);
      });
      if (pieces_within(battle, shape, pose.at, distance, everyone) != exact) FAIL("try ", tries);
    }
  }
}

}  // namespace
}  // namespace acies::cards
