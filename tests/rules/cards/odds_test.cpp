// The exact odds of small fights in which their short cuts could go wrong, against a full count.
#include "core/analysis/odds.hpp"

#include <algorithm>

#include "core/rules/cards/game.hpp"
#include "core/rules/cards/table/rides.hpp"
#include "tests/rules/cards/trial.hpp"
#include "tests/suite/enumeration.hpp"

namespace acies::trial {
namespace {

/// What a forecast says that it assumes, without asking `Game::assumed`: every way back is weighed.
Action weighed_answer(const Game& game, const Stance& stance) {
  using enum cards::Verb;
  ActionList actions;
  game.legal(actions);
  if (actions.contains(stance.answer)) return stance.answer;
  const cards::Verb verb = cards::verb_of(actions[0]);
  if (verb == retreat || verb == fall_back) {
    return *std::ranges::max_element(actions, {}, [&](Action way) { return game.score(way); });
  }
  return verb == ignore ? *std::ranges::max_element(actions, {}, &Action::value) : actions[0];
}

/// Declines every step until `piece` is in hand and may attack.
Trial about_to_attack(Trial game, const std::string& piece) {
  for (game.order(piece);; game.act("done")) {
    Trial next = game;
    if (next.can("select:" + piece)) next.act("select:" + piece);
    if (!next.options("attack").empty()) return next;
  }
}

/// Of the attack by S1 on a table, or from G6, that is listed last.
void require_exact(const Position& position) {
  INFO(position.south, " against ", position.north);
  const Trial trial = about_to_attack(Trial(position), position.table ? "S1" : "G6");
  const Game& game = trial.game();
  ActionList actions;
  game.legal(actions);
  actions.keep_if([](Action action) { return cards::verb_of(action) == cards::Verb::attack; });
  const Action attack = actions[actions.size() - 1];
  const Odds odds = exact_odds(game, attack).value_or(Odds{});
  REQUIRE(!odds.stances.empty());
  for (const StanceOdds& stance : odds.stances) {
    const auto choose = [&](const Game& now) { return weighed_answer(now, stance.stance); };
    const tests::Enumeration all = tests::enumerate(game, attack, choose, 30'000);
    REQUIRE(all.unfinished < 1e-8);
    REQUIRE(stance.dropped < 1e-6);
    tests::require_odds(stance, all);
  }
}

void require_exact_on_table(const std::string& romans, const std::string& britons) {
  require_exact({.south = romans, .north = britons, .table = true});
}

TEST_CASE("TR-45 odds count a rampage into a led unit, and into the enemy in its leader's way") {
  const std::string frail = "warband ^72x36 left=1, leader 72x37";
  require_exact_on_table("elephants ^72x36, leader 72x35", frail);
  require_exact_on_table("elephants ^72x36, leader 72x35, heavy-foot 72x42 left=1", frail);
}

TEST_CASE("TR-46 odds count a rampage into the enemy behind the elephants' own leader") {
  require_exact_on_table(
      "elephants ^72x36, leader 72x35",
      "warband ^72x36 left=2 veteran, leader 72x37, warband 70x32, leader 70x32");
}

TEST_CASE("TR-45 odds count a rampage into the friends to whom a leader might flee") {
  require_exact_on_table(
      "archers ^72x36 left=1 veteran, leader 72x35, medium-foot 78x32, leader 78x32",
      "elephants ^72x36, heavy-foot 72x31");
  require_exact_on_table(
      "archers ^72x36 left=1, leader 72x35, medium-foot 63x31",
      "elephants ^72x36, heavy-foot 73x27 left=2, medium-foot 69x32, leader 69x32");
}

TEST_CASE("TR-42 odds count a column that closes up under a rampage") {
  const std::string front = "medium-foot 72x29 in=A column, medium-foot 72x33 in=A left=1, ";
  require_exact_on_table("elephants ^72x38 facing=180", front + "medium-foot 72x37 in=A");
  require_exact_on_table("elephants ^75x35 facing=270, heavy-foot 71x40",
                         front + "medium-foot 72x37 in=A left=1, leader 72x37");
}

TEST_CASE("TR-35 odds count the flight of either side's leader, and of a lone one") {
  require_exact_on_table("heavy-foot ^72x36 left=1, leader 72x35, heavy-foot 72x41",
                         "heavy-foot ^72x36 left=1, leader 72x37, medium-foot 70x32");
  require_exact_on_table("archers ^72x36", "leader 72x36.5");
  require_exact_on_table("archers ^72x36, heavy-foot 72x40", "leader 72x36.5");
  require_exact_on_table("heavy-foot ^72x36, archers 76x37 facing=270 left=1",
                         "archers ^72x36 left=1, leader 72x37, heavy-foot 81x39");
}

TEST_CASE("TR-35 a flight that is called safe passes no enemy, whoever is lost first") {
  const Trial trial({.south = "heavy-horse 20x20, archers 80x51",
                     .north = "leader 72x37, heavy-foot 84x38, heavy-foot 60x42",
                     .table = true});
  const cards::Battle& start = cards::CardsGame::battle_of(trial.game());
  const PieceId leader = start.leaders(north).front();
  const PieceId horse = start.units(south).front();
  int safe = 0;
  for (int spot = 0; spot < 21 * 21 * 4; ++spot) {
    cards::Battle battle = start;
    battle.place(horse, {place(start.at(leader).x + (((spot % 21) - 10) * cards::inch),
                               start.at(leader).y + (((spot / 21 % 21) - 10) * cards::inch)),
                         static_cast<Heading>(spot / (21 * 21) * 3)});
    if (!cards::flees_safely(battle, leader, {})) continue;
    ++safe;
    for (const PieceId lost : start.present) {
      cards::Battle after = battle;
      if (lost != leader) after.lift(lost, cards::Status::lost);
      cards::Routes routes;
      after.field().flights(after, leader, routes);
      INFO("spot ", spot);
      REQUIRE(!routes.empty());
      REQUIRE(std::ranges::max(routes, {}, &cards::Route::risk).risk == 0);
    }
  }
  CHECK(safe > 500);
}

TEST_CASE("TR-33 odds weigh the ways back of a led unit that will not survive them") {
  require_exact_on_table("elephants ^72x36, medium-foot 74x42",
                         "warband ^72x36 left=1, leader 72x37");
  require_exact_on_table("elephants ^72x36, heavy-foot 71x42",
                         "warband ^72x36 left=2, leader 72x37");
}

TEST_CASE("TR-12 odds let a veteran ignore a sword or a flag, not both") {
  require_exact_on_table("heavy-foot ^72x36", "heavy-foot ^72x36 veteran, leader 72x37");
}

TEST_CASE("CH-47 odds count a rampage, a marsh and a flight on hexes") {
  require_exact({.south = "elephants G6 led", .north = "warband G5 left=2 led"});
  require_exact({.south = "archers G6 left=1", .north = "elephants G5 led", .ground = "marsh F4"});
  require_exact({.south = "elephants G6 led, archers F4 left=1, heavy-foot G4",
                 .north = "warband G5 left=2 led"});
}

TEST_CASE("CH-48 odds count elephants that retreat between water and their own side") {
  require_exact({.south = "heavy-foot G6",
                 .north = "elephants G5, archers H3, archers H4",
                 .ground = "water F3 G3"});
  require_exact({.south = "heavy-foot G6",
                 .north = "elephants G5, archers F3, archers E4",
                 .ground = "water G3 H3"});
}

}  // namespace
}  // namespace acies::trial
