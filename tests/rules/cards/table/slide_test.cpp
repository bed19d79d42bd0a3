// The quick sweep of a slide, held to the rule's own words: every step is tried in turn.
#include "core/rules/cards/table/slide.hpp"

#include <doctest/doctest.h>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/game.hpp"
#include "core/rules/cards/invariants.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::cards {
namespace {

enum class Footstep : std::uint8_t { clear, fouled, blocked };

Footstep try_step(const Battle& battle, PieceId mover, Stride stride) {
  const PieceSet party = stride.gait == Verb::fall_back ? only(mover) : battle.file_of(mover);
  Footstep found = Footstep::clear;
  for (const auto& [unit, pose] : stations_after(battle, mover, stride)) {
    const Quad base = base_at(battle, unit, pose);
    if (!battle.setup().table->contains(base)) return Footstep::blocked;
    for (const PieceId other : battle.present - battle.setup().leaders - party) {
      if (squared_distance(pose.at, battle.at(other)) > squared(10 * inch)) continue;
      const Quad theirs = shape_of(battle, other);
      if (!overlap(base, theirs)) continue;
      if (!passes_through(battle, unit, other) && !overlap(shape_of(battle, unit), theirs)) {
        return Footstep::blocked;
      }
      found = Footstep::fouled;
    }
  }
  return found;
}

TEST_CASE(
    "TR-8 a slide is blocked and fouled at exactly the steps that overlap, columns included") {
  const ScenarioPtr scenario = find_scenario("trebbia").value();
  const Battle opening = CardsGame::battle_of(*scenario->start(nullptr));
  Battle battle = opening;
  Random random(0);
  const auto pick = [&](int low, int high) {
    return low + static_cast<int>(random.below(static_cast<std::uint32_t>(high - low + 1)));
  };
  int blocked = 0;
  int fouled = 0;
  int longest_trail = 0;
  for (int tries = 0; tries < 6000; ++tries) {
    if (tries % 1000 == 0) battle = opening;
    const auto chosen = static_cast<PieceId>(pick(0, battle.present.size() - 1));
    if (battle.is_leader(chosen)) continue;
    const PieceId unit = battle.head_of(chosen);
    Stride stride{Verb::forward, pick(-1, 1) * pick(0, most_wheel), pick(0, 9) * pick(0, 14) * 10};
    if (pick(0, 3) == 0) stride = {Verb::back, 0, stride.distance + slide_step};
    if (pick(0, 99) == 0) stride = {Verb::fall_back, pick(-1, 1), 3 * stride.distance};
    INFO("try ", tries);

    const Slide way = slide(battle, unit, stride);
    Stride step = stride;
    for (step.distance = stride.gait == Verb::back ? slide_step : 0;
         step.distance <= stride.distance; step.distance += slide_step) {
      const Footstep found = try_step(battle, unit, step);
      if (found == Footstep::blocked) break;
      if (way.clear(step.distance) != (found == Footstep::clear)) FAIL("at ", step.distance);
      fouled += found == Footstep::fouled ? 1 : 0;
    }
    REQUIRE(way.reach == step.distance - slide_step);
    blocked += way.stop ? 1 : 0;

    const Slide shared(battle, unit, stride, full_surroundings(battle, unit, 3 * stride.distance));
    REQUIRE(shared.reach == way.reach);
    REQUIRE(shared.blocker == way.blocker);
    for (int distance = 0; distance <= way.reach; distance += slide_step) {
      if (shared.clear(distance) != way.clear(distance)) FAIL("shared, at ", distance);
    }

    stride.distance = way.last_clear(stride.distance);
    if (stride.distance < (stride.wheel == 0 ? slide_step : 0)) continue;
    travel(battle, unit, route_of(battle, unit, stride), nullptr);
    const auto flaw = find_flaw(battle);
    REQUIRE_MESSAGE(!flaw.has_value(), *flaw);
    if (const Column* column = battle.column_of(unit)) {
      longest_trail = std::max<int>(longest_trail, column->stretches);
    }
  }
  CHECK(blocked > 500);
  CHECK(fouled > 500);
  CHECK(longest_trail == 8);
}

}  // namespace
}  // namespace acies::cards
