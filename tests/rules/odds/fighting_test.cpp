// Shooting and hand-to-hand fighting in the odds game, and their previews.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/analysis/odds.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

/// What archers in H7, facing north, need to hit heavy horse in `hex`.
int shot_at(const std::string& hex, const std::string& friends = "",
            const std::string& ground = "") {
  return Battle(hexes, {.south = "heavy-archers H7," + friends,
                        .north = "heavy-horse " + hex,
                        .ground = ground,
                        .first = north})
      .needs("s1", "n1");
}

/// Two units of southern heavy horse can both attack n1 from its front.
Battle two_on_one(Board on, const std::string& defender) {
  return {
      on,
      {.south = "heavy-horse H7@2800x2550, heavy-horse I7@3200x2550", .north = defender + " H6"}};
}

TEST_CASE("OD-13 each unit of the inactive side has one shot, and several can share a target") {
  Battle game(each_board(), {.south = "heavy-horse H7, heavy-horse I7",
                             .north = "heavy-archers H6, archers I5@3400x1900, archers J6"});
  CHECK(game.fire("n1", "s1").roll("4").state("s1") == "disordered");
  CHECK(game.needs("n1", "s1") == 0);
  CHECK(game.needs("n1", "s2") == 0);
  CHECK(game.needs("n2", "n1") == 0);
  CHECK(game.fire("n2", "s2").roll("1").fire("n3", "s2").roll("1").state("s2") == "lost");
  game.end_turn();
  CHECK(game.odds("n1", "s1") == "1-1");
  CHECK(game.can_move("n2", "ahead:1"));
  CHECK(game.end_turn().needs("n1", "s1") == 4);
}

TEST_CASE("OD-14 the arc is 3, 5 and 7 hexes wide") {
  const std::vector<std::string> arc = split("G7 H6 I7 F6 G6 H5 I6 J6 E6 F5 G5 H4 I5 J5 K6");
  for (char column = 'D'; column <= 'L'; ++column) {
    for (int row = 3; row <= 10; ++row) {
      const std::string hex = column + std::to_string(row);
      INFO(hex);
      if (hex != "H7") CHECK((shot_at(hex) > 0) == (std::ranges::count(arc, hex) == 1));
    }
  }
  const auto facing_south_east = [](const std::string& hex) {
    return Battle(hexes, {.south = "heavy-horse " + hex, .north = "archers H7/3"})
        .needs("n1", "s1");
  };
  for (const char* hex : {"K6", "K9", "H10"}) CHECK(facing_south_east(hex) == 1);
  for (const char* hex : {"J5", "G10", "H6"}) CHECK(facing_south_east(hex) == 0);
}

TEST_CASE("OD-15 each line of sight is blocked by just the hexes that it crosses") {
  struct Line {
    std::string target;
    std::string crossed;
  };
  for (const Line& line :
       {Line{"H6", ""}, Line{"H5", "H6"}, Line{"J6", "I7"}, Line{"I6", ""}, Line{"H4", "H6 H5"},
        Line{"I5", "H6 I6"}, Line{"J5", "I7 I6"}, Line{"G5", "H6 G6"}, Line{"F5", "G7 G6"}}) {
    for (const std::string& hex : split("G7 H6 I7 F6 G6 H5 I6 J6")) {
      if (hex == line.target) continue;
      INFO(hex << " before " << line.target);
      CHECK((shot_at(line.target, "auxiliaries " + hex) == 0) == line.crossed.contains(hex));
    }
  }
  CHECK(shot_at("H5/4, auxiliaries H6") == 0);
  CHECK(shot_at("I6", "auxiliaries H6", "forest I7") == 0);
  const Battle edge(hexes, {.south = "heavy-horse C1", .north = "archers A1/3, auxiliaries B1"});
  CHECK(edge.needs("n1", "s1") == 2);
}

TEST_CASE("OD-15 OD-16 the worked example of a shot between two hexes") {
  CHECK(shot_at("I6", "auxiliaries H6") == 2);
  CHECK(shot_at("I6", "auxiliaries H6, auxiliaries I7") == 0);
}

TEST_CASE("OD-16 every cell of the missile table, in the open and in woods") {
  struct Row {
    std::string shooter;
    std::string target;
    std::array<int, 4> needs;
  };
  const Board on = each_board();
  for (const Row& row :
       {Row{"archers", "heavy-horse", {4, 2, 1, 0}}, Row{"archers", "elephants", {4, 2, 1, 0}},
        Row{"archers", "heavy-foot", {2, 1, 0, 0}}, Row{"javelinmen", "heavy-horse", {3, 1, 0, 0}},
        Row{"javelinmen", "heavy-foot", {1, 0, 0, 0}}}) {
    for (std::size_t range = 1; range <= 4; ++range) {
      const std::string hex = fmt::format(" H{}", 6 + range);
      INFO(row.shooter << " at " << row.target << hex);
      Layout layout{.south = row.target + hex, .north = row.shooter + " H6"};
      CHECK(Battle(on, layout).needs("n1", "s1") == row.needs[range - 1]);
      layout.ground = "forest" + hex;
      CHECK(Battle(on, layout).needs("n1", "s1") == std::max(row.needs[range - 1] - 1, 0));
    }
  }
}

TEST_CASE("OD-16 leaders, facing and other ground change nothing, and a shot moves nobody") {
  const Board on = each_board();
  CHECK(duel(on, {"heavy-horse led", "archers led"}).needs("n1", "s1") == 4);
  CHECK(Battle(on, {.south = "heavy-horse H7/4@3000x2550/12", .north = "archers H6"})
            .needs("n1", "s1") == 4);
  for (const char* ground : {"forest H6", "hill H7", "marsh H7", "ford H7"}) {
    CHECK(duel(on, {"heavy-horse", "archers", From::front, ground}).needs("n1", "s1") == 4);
  }
  CHECK(duel(on, {"heavy-horse disordered", "archers"}).fire("n1", "s1").roll("1").log() ==
        "s1 lost");
}

TEST_CASE("OD-17 OD-18 each unit attacks once, and meets the defender as the last one left it") {
  Battle game = two_on_one(each_board(), "heavy-horse");
  CHECK(Battle(game).end_turn().state("s1 s2 n1") == "good good good");
  CHECK(game.odds("s1", "s2") == "none");
  CHECK(game.odds("s2", "n1") == "1-1");
  game.attack("s1", "n1").roll("3");
  CHECK(game.odds("s1", "n1") == "none");
  CHECK(game.odds("s2", "n1") == "2-1");
  CHECK(game.end_turn(2).odds("s1", "n1") == "1-1");
}

TEST_CASE("OD-17 no attack reaches past the next hex, or onto ground that is closed") {
  const Board on = each_board();
  CHECK(Battle(on, {.south = "heavy-foot H8", .north = "archers H6"}).odds("s1", "n1") == "none");
  for (const char* ground : {"marsh H6", "forest H6", "water H6"}) {
    CHECK(odds_of(on, {"heavy-chariots", "auxiliaries", From::front, ground}) == "none");
  }
  CHECK(odds_of(on, {"heavy-foot", "auxiliaries", From::front, "water H6"}) == "none");
}

TEST_CASE("OD-18 an attacker that is disordered by a shot attacks at its lower strength") {
  Battle game = duel(each_board(), {"heavy-horse", "heavy-archers"});
  CHECK(game.odds("s1", "n1") == "1-1");
  CHECK(game.fire("n1", "s1").roll("4").odds("s1", "n1") == "1-2");
}

TEST_CASE("OD-19 doublings and halvings multiply, and nothing is rounded") {
  const Board on = each_board();
  CHECK(odds_of(on, {"heavy-foot led", "elephants", From::rear}) == "2-1");
  CHECK(odds_of(on, {"heavy-foot led", "elephants strength=9", From::rear}) == "1-1");
  CHECK(odds_of(on, {"heavy-foot led", "heavy-foot", From::front, "ford H7"}) == "1-1");
  CHECK(odds_of(on, {"heavy-archers", "heavy-archers", From::front, "ford H7"}) == "1-2");
  CHECK(odds_of(on, {"heavy-archers", "auxiliaries", From::front, "ford H7"}) == "1-2");
  CHECK(odds_of(on, {"heavy-foot", "heavy-archers", From::front, "ford H6"}) == "2-1");
  CHECK(odds_of(on, {"heavy-horse strength=8", "auxiliaries", From::front, "ford H7, marsh H6"}) ==
        "1-1");
}

TEST_CASE("OD-20 a leader doubles either side, and so does a flank or rear the attacker") {
  const Board on = each_board();
  CHECK(odds_of(on, {"heavy-foot led", "heavy-foot"}) == "2-1");
  CHECK(odds_of(on, {"heavy-foot", "heavy-foot led"}) == "1-2");
  CHECK(odds_of(on, {"heavy-foot led", "heavy-foot led"}) == "1-1");
  CHECK(odds_of(on, {"heavy-foot", "heavy-foot", From::flank}) == "2-1");
  CHECK(odds_of(on, {"heavy-foot", "heavy-foot", From::rear}) == "2-1");
}

TEST_CASE("OD-20 a phalanx is doubled against cavalry, unless it is outflanked") {
  const Board on = each_board();
  CHECK(odds_of(on, {"phalanx", "cataphracts"}) == "2-1");
  CHECK(odds_of(on, {"cataphracts", "phalanx"}) == "1-2");
  CHECK(odds_of(on, {"phalanx disordered", "heavy-chariots"}) == "1-1");
  CHECK(odds_of(on, {"heavy-horse", "phalanx disordered"}) == "1-1");
  CHECK(odds_of(on, {"cataphracts", "phalanx", From::flank}) == "2-1");
  CHECK(odds_of(on, {"cataphracts", "phalanx", From::rear}) == "2-1");
  CHECK(odds_of(on, {"phalanx", "cataphracts", From::flank}) == "3-1");
  CHECK(odds_of(on, {"elephants", "phalanx"}) == "1-1");
  CHECK(odds_of(on, {"phalanx", "heavy-foot"}) == "1-1");
}

TEST_CASE("OD-20 hills, rough ground, woods and shallows") {
  const Board on = each_board();
  const auto odds = [&](const std::string& attacker, const std::string& defender,
                        const std::string& ground) {
    return odds_of(on, {attacker + " strength=4", defender + " strength=4", From::front, ground});
  };
  CHECK(odds("warband", "warband", "hill H6") == "1-2");
  CHECK(odds("warband", "warband", "hill H7") == "1-1");
  CHECK(odds("warband", "warband", "hill H6 H7") == "1-1");
  CHECK(odds("warband", "warband", "camp H6") == "1-1");
  CHECK(odds("warband", "warband", "rampart H6") == "1-1");
  for (const char* ground :
       {"marsh H6", "broken H7", "forest H6", "forest H7", "marsh H6 H7", "marsh H6, forest H7"}) {
    INFO(std::string(ground));
    CHECK(odds("warband", "warband", ground) == "1-1");
    for (const char* troop : {"phalanx", "heavy-horse", "elephants"}) {
      CHECK(odds(troop, "warband", ground) == "1-2");
      CHECK(odds("warband", troop, ground) == "2-1");
    }
  }
  for (const std::string kind : {"ford", "coastline"}) {
    CHECK(odds("warband", "warband", kind + " H7") == "1-2");
    CHECK(odds("warband", "warband", kind + " H6") == "2-1");
    CHECK(odds("warband", "warband", kind + " H6 H7") == "1-1");
  }
}

TEST_CASE("OD-20 cavalry are halved against elephants, in attack and defence") {
  const Board on = each_board();
  CHECK(odds_of(on, {"heavy-horse", "elephants strength=4"}) == "1-2");
  CHECK(odds_of(on, {"elephants strength=4", "heavy-horse"}) == "2-1");
  CHECK(odds_of(on, {"elephants", "heavy-foot"}) == "2-1");
}

TEST_CASE("OD-21 the odds are the best that the attacker reaches, and worse than 1-2 is refused") {
  const Board on = each_board();
  constexpr std::array against_four{"none", "1-2", "1-2", "1-1", "1-1", "1-1", "1-1",
                                    "2-1",  "2-1", "2-1", "2-1", "3-1", "3-1"};
  for (std::size_t strength = 1; strength <= against_four.size(); ++strength) {
    CHECK(odds_of(on, {fmt::format("warband strength={}", strength), "warband"}) ==
          against_four[strength - 1]);
  }
  CHECK(odds_of(on, {"elephants", "archers"}) == "3-1");
  CHECK(odds_of(on, {"auxiliaries", "warband strength=5"}) == "none");
  CHECK(odds_of(on, {"auxiliaries", "phalanx"}) == "none");
}

TEST_CASE("OD-22 every cell of the combat table") {
  const Board on = each_board();
  const auto column = [&](const char* attacker) {
    const Battle declared = duel(on, {attacker, "auxiliaries"}).attack("s1", "n1");
    std::string results;
    for (const std::string& die : split("1 2 3 4 5 6")) {
      const std::string states = Battle(declared).roll(die).state("s1 n1");
      if (states == "disordered good") results += 'A';
      if (states == "disordered disordered") results += 'M';
      if (states == "good disordered") results += 'D';
    }
    return results;
  };
  CHECK(column("archers") == "AAAAMM");
  CHECK(column("auxiliaries") == "AMMMMD");
  CHECK(column("heavy-foot") == "MMDDDD");
  CHECK(column("phalanx") == "MDDDDD");
}

TEST_CASE("OD-23 a hit destroys a disordered unit, and a melee never does") {
  const Board on = each_board();
  const auto after = [&](const char* attacker, const char* defender, const char* die) {
    return duel(on, {attacker, defender}).attack("s1", "n1").roll(die).state("s1 n1");
  };
  const char* const shaken = "auxiliaries disordered";
  CHECK(after(shaken, shaken, "1") == "lost disordered");
  CHECK(after(shaken, shaken, "6") == "disordered lost");
  CHECK(after(shaken, shaken, "3") == "disordered disordered");
  CHECK(after(shaken, "auxiliaries", "3") == "disordered disordered");
  CHECK(after("auxiliaries", shaken, "3") == "disordered disordered");
}

TEST_CASE("OD-23 leaders roll, the attacker's first, before a stampede or an advance") {
  const Board on = each_board();
  const Battle melee = duel(on, {"heavy-foot led", "heavy-foot led"}).attack("s1", "n1");
  CHECK(Battle(melee).roll("3 1 2").log() ==
        "s1 disordered, n1 disordered, S1 rolls, S1 lost, N1 rolls");
  CHECK(Battle(melee).roll("3 2 1").log().contains("S1 rolls, N1 rolls, N1 lost"));
  CHECK(Battle(on, {.south = "elephants H7, light-horse I7", .north = "heavy-foot H6 led"})
            .attack("s1", "n1")
            .roll("3 1")
            .log()
            .ends_with("N1 rolls, N1 lost, s2 disordered"));
  CHECK(duel(on, {"phalanx", "auxiliaries disordered led"}).attack("s1", "n1").roll("6 1").log() ==
        "n1 lost, N1 rolls, N1 lost, s1 moves");
}

TEST_CASE("OD-24 the winner advances with its leader and facing, and has finished") {
  Battle game(hexes, {.south = "heavy-foot H7 led, heavy-foot C7",
                      .north = "auxiliaries I7 disordered, auxiliaries I6, auxiliaries H6,"
                               "auxiliaries C6"});
  game.move("s1", "about about").attack("s1", "n1").roll("6");
  CHECK(game.at("s1") == "I7/1");
  CHECK(game.at("S1") == "I7");
  CHECK(game.odds("s1", "n2") == "none");
}

TEST_CASE("OD-24 nobody advances on a mere disorder, and a defender never does") {
  const Board on = each_board();
  CHECK(duel(on, {"heavy-foot", "heavy-foot"}).attack("s1", "n1").roll("6").log() ==
        "n1 disordered");
  CHECK(duel(on, {"heavy-foot disordered", "heavy-foot"}).attack("s1", "n1").roll("1").log() ==
        "s1 lost");
}

TEST_CASE("OD-20 OD-24 the worked example of a phalanx taken in front and rear") {
  const Board on = each_board();
  Battle game(on, {.south = "phalanx H7",
                   .north = "heavy-horse H6 led, heavy-horse H8/1@3000x2750/0",
                   .first = north});
  CHECK(game.odds("n1", "s1") == "1-2");
  CHECK(game.attack("n1", "s1").roll("5 3").state("n1 s1 N1") == "disordered disordered good");
  CHECK(game.odds("n2", "s1") == "3-1");
  CHECK(game.attack("n2", "s1").roll("2").state("s1") == "lost");
  CHECK(game.at("n2") == (on == hexes ? "H7/1" : "3000x2550/0"));
}

StanceOdds preview(Battle game, const char* verb, const char* unit, const char* target) {
  const Action action = game.aim(verb, unit, target);
  return exact_odds(game.game(), action).value().stances.at(0);
}

doctest::Approx sixths(double count) { return doctest::Approx(count / 6); }

TEST_CASE("OD-22 the preview of an attack gives the table's chances") {
  const Board on = each_board();
  const auto attack = [&](const char* attacker, const char* defender) {
    return preview(duel(on, {attacker, defender}), "attack", "s1", "n1");
  };
  const StanceOdds even = attack("heavy-foot", "heavy-foot");
  CHECK(even.outcomes.size() == 3);
  CHECK(even.target.hurt == sixths(5));
  CHECK(even.own.hurt == sixths(5));
  CHECK(even.target.destroyed == 0);

  const StanceOdds kill = attack("heavy-foot", "auxiliaries disordered");
  CHECK(kill.target.destroyed == sixths(4));
  CHECK(kill.target.unharmed == sixths(2));
  CHECK(kill.own.hurt == sixths(2));
  CHECK(kill.own.unharmed == sixths(4));

  const StanceOdds rash = attack("auxiliaries disordered", "heavy-foot");
  CHECK(rash.own.destroyed == sixths(4));
  CHECK(rash.target.hurt == sixths(2));

  // The rally that may follow the turn's last attack is no part of the fight.
  const StanceOdds led = attack("heavy-foot led", "heavy-foot led");
  CHECK(led.own.hurt == sixths(5));
  CHECK(led.own.leader_lost == sixths(5.0 / 6));
  CHECK(led.target.leader_lost == sixths(5.0 / 6));
  // A leader who outlives his unit is captured by the advance.
  CHECK(attack("elephants", "auxiliaries disordered led").target.leader_lost == sixths(4));
}

TEST_CASE("OD-22 a preview leaves out the panic and flight that follow the turn's last attack") {
  const Battle game(each_board(),
                    {.south = "heavy-foot H2", .north = "heavy-foot H1, phalanx lost", .panic = 6});
  const StanceOdds even = preview(game, "attack", "s1", "n1");
  CHECK(even.target.destroyed == 0);
  CHECK(even.target.unharmed == sixths(1));
}

TEST_CASE("OD-21 a preview names the odds, the faces that harm and the rules behind them") {
  Battle game = duel(each_board(), {"heavy-foot", "heavy-foot disordered", From::flank});
  const Forecast forecast = game.game().forecast(game.aim("attack", "s1", "n1")).value();
  CHECK(forecast.title.contains("2 to 1"));
  CHECK(forecast.hits == std::vector<std::string_view>{"3", "4", "5", "6"});
  CHECK(std::ranges::count(forecast.reasons, "OD-20", &Reason::rule) == 1);
}

TEST_CASE("OD-16 the preview of a shot gives the table's chances") {
  const Board on = each_board();
  const StanceOdds shot = preview(duel(on, {"heavy-horse led", "archers"}), "fire", "n1", "s1");
  CHECK(shot.target.hurt == sixths(4));
  CHECK(shot.target.leader_lost == sixths(4.0 / 6));
  CHECK(shot.own.unharmed == sixths(6));
  CHECK(preview(duel(on, {"heavy-foot disordered", "slingers"}), "fire", "n1", "s1")
            .target.destroyed == sixths(1));
}

}  // namespace
}  // namespace acies::odds_trial
