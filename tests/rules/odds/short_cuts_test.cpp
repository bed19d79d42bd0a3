// Each quick answer of the odds rules against the slow, plain one, in the positions of seeded
// games.
#include <algorithm>
#include <functional>

#include "core/players/player.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/game.hpp"
#include "core/rules/odds/hex/listing.hpp"
#include "core/rules/odds/hex/reach.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds {
namespace {

using odds_trial::Board;

/// Every kind of ground and gait, with the armies close.
ScenarioPtr broken_country(Board board) {
  const odds_trial::Layout layout{
      .south =
          "heavy-chariots F8, light-horse G8, phalanx H8, archers I8, elephants J9, "
          "horse-archers K8 move=8, camp-guards H10",
      .north =
          "cataphracts F5, heavy-archers G5, slingers H5, heavy-horse I5, heavy-chariots J4, "
          "archers D6, leader H7",
      .ground = "marsh F7 K6, forest I7 L5, hill G6 H5, water D6 D7 D8, steep L8, ford E7",
      .panic = 8};
  return read_scenario(odds_trial::scenario_text(board, layout)).value();
}

/// Looks at every decision of a few games between `greedy` and `random`.
void each_decision(Board board, const std::function<void(const Game&, const Battle&)>& look) {
  std::vector scenarios{odds_trial::callinicum(board), broken_country(board)};
  // One has ships beside shallows, and the other a little slow ground in a wide plain.
  if (board == Board::hexes) {
    for (const char* id : {"covering-fire", "gaugamela"})
      scenarios.push_back(find_scenario(id).value());
  }
  for (const ScenarioPtr& scenario : scenarios) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
      const auto game = scenario->start(nullptr);
      ChanceSource dice(seed);
      for (int count = 0; game->to_act() != Side::nobody; ++count) {
        if (game->to_act() == Side::chance) {
          game->resolve(dice.draw(game->turn(), game->chance()).value, nullptr);
          continue;
        }
        look(*game, OddsGame::battle_of(*game));
        const auto player =
            make_player(index(game->to_act()) == seed ? "greedy" : "random").value();
        game->apply(player->choose(*game, seed, count), nullptr);
      }
    }
  }
}

bool mover_in_hand(const Battle& battle) {
  return battle.phase == Phase::move && battle.selected != PieceId::none;
}

/// OT-6, from the words of OT-4.
bool has_room_at(const Battle& battle, PieceId unit, const Quad& core) {
  const TableMap& map = battle.setup().table;
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      const Pose centre{place((column * 400) + 200, (row * 400) + 200), Heading::north};
      if (squared_distance(centre.at, core.corners[0]) < squared(900) &&
          ground_bar(battle.gait(unit), ground_of(map.square(column, row))) &&
          meet(core, Quad::about(centre, 200, -200, 200))) {
        return false;
      }
    }
  }
  for (const PieceId other : battle.units()) {
    if (other != unit && meet(core, base_of(battle, other).core())) return false;
  }
  return map.contains(core);
}

/// Going straight ahead for as long as that is legal, with every stride tested.
March stride_by_stride(const Battle& battle, PieceId unit) {
  const Pose start = battle.pose(unit);
  const int half = battle.troop(unit).half_depth();
  const PieceSet holders = battle.withdrawn.has(unit) ? PieceSet{} : battle.zone_holders(unit);
  March march;
  PieceSet inside;
  for (int length = 0;; length += stride) {
    const Pose pose{point_at(start, 0, length), start.heading};
    const Quad core = Quad::about(pose, 195, 5 - half, half - 5);
    const int cost = length == 0 ? 0 : stride * cost_of(battle.field().ground(pose.at));
    if (march.cost + cost > battle.left(unit) || !has_room_at(battle, unit, core)) return march;
    march.length = length;
    march.cost += cost;
    const PieceSet met =
        those_of(holders, [&](PieceId enemy) { return meet(core, base_of(battle, enemy).zone()); });
    march.leaves_zone = march.leaves_zone || !(inside - met).empty();
    inside = met;
  }
}

TEST_CASE("Hexes are listed, and ways to them found, as the whole search gives them") {
  int ways = 0;
  each_decision(Board::hexes, [&](const Game& /*game*/, const Battle& battle) {
    if (!mover_in_hand(battle)) return;
    const Reach reach(battle, battle.selected);
    ActionList orders;
    list_hexes(battle, battle.selected, orders);
    REQUIRE(std::ranges::equal(orders, reach.hexes(), {}, &Action::place));
    list_faces(battle, battle.selected, orders);
    for (const Action order : orders) {
      const Place goal = verb_of(order) == Verb::move ? order.place : battle.at(battle.selected);
      const March whole = reach.march(reach.arrival(goal, heading_of(order)).value());
      const March quick = battle.field().march(battle, battle.selected, order);
      REQUIRE((!quick.stop && std::ranges::equal(quick.path, whole.path) &&
               quick.cost == whole.cost && quick.leaves_zone == whole.leaves_zone &&
               quick.captives == whole.captives));
      ++ways;
    }
  });
  CHECK(ways > 5000);
}

TEST_CASE("A forward move on a table ends as if every stride were tested") {
  int cut_short = 0;
  int withdrawals = 0;
  each_decision(Board::table, [&](const Game& /*game*/, const Battle& battle) {
    // A panicked army's bases may hang over the edge.
    if (!mover_in_hand(battle) || battle.panicked[index(battle.active)]) return;
    const PieceId unit = battle.selected;
    const March plain = stride_by_stride(battle, unit);
    const March quick = battle.field().march(battle, unit, make_march(0, battle.left(unit)));
    REQUIRE(quick.length == plain.length);
    REQUIRE(quick.cost == plain.cost);
    REQUIRE(quick.leaves_zone == plain.leaves_zone);
    cut_short += quick.stop ? 1 : 0;
    withdrawals += quick.leaves_zone ? 1 : 0;
  });
  CHECK(cut_short > 50);
  CHECK(withdrawals > 0);
}

TEST_CASE("An odds shot is clear just when nothing bars it") {
  int clear = 0;
  each_decision(odds_trial::each_board(), [&](const Game& /*game*/, const Battle& battle) {
    if (battle.phase != Phase::fire) return;
    for (const PieceId unit : shooters(battle)) {
      for (const PieceId enemy : battle.enemies(unit)) {
        const int needs =
            shot_bar(battle, unit, enemy) ? 0 : stakes(battle, Purpose::shot, unit, enemy).needs;
        REQUIRE(clear_shot(battle, unit, enemy) == needs);
        clear += needs > 0 ? 1 : 0;
      }
    }
  });
  CHECK(clear > 50);
}

TEST_CASE("Scoring an odds step as a whole finds the best actions that scoring each does") {
  each_decision(odds_trial::each_board(), [](const Game& game, const Battle& /*battle*/) {
    ActionList actions;
    game.legal(actions);
    Choices choices;
    game.score_all(choices);
    REQUIRE(std::ranges::equal(choices, actions, {}, &Choice::action));
    const int best = std::ranges::max(choices, {}, &Choice::score).score;
    for (const Choice& choice : choices) {
      const int score = game.score(choice.action);
      REQUIRE((choice.score == best ? score == best : score < best));
    }
  });
}

}  // namespace
}  // namespace acies::odds
