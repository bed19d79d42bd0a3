#include "core/analysis/odds.hpp"

#include <cmath>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

/// Red's only unit stands at C7 and holds its ground. Both sides have room for any retreat.
Odds odds_of(std::string_view red, std::string_view blue, std::string_view word) {
  std::string rows;
  for (int row = 0; row < 12; ++row) rows += row % 2 == 0 ? ". . . . .\n" : " . . . .\n";
  Session session = opened(fmt::format(R"(
    format = 1
    id = "duel"
    system = "cards"
    board = "hex"
    title = "Duel"
    first = "Reds"
    side = [{{ name = "Reds", edge = "south", command = 1, banners = 5 }},
            {{ name = "Blues", edge = "north", command = 1, banners = 5 }}]
    map.rows = """{}"""
    army.Reds = [{{ troop = "{}", at = "C7" }}]
    army.Blues = [{}]
    position.hands.Reds = ["two-centre"])",
                                       rows, red, blue));
  REQUIRE(session.apply("play:two-centre").has_value());
  REQUIRE(session.apply("done").has_value());
  const Action action = session.game().read(word).value();
  REQUIRE_FALSE(session.game().refusal(action).has_value());
  return exact_odds(session.game(), action).value();
}

doctest::Approx exactly(double numerator, double denominator) {
  return doctest::Approx(numerator / denominator).epsilon(1e-12);
}

}  // namespace

TEST_SUITE_BEGIN("odds");

TEST_CASE("two dice of fire, each with one face that hits and one flag") {
  const Odds odds = odds_of("archers", R"({ troop = "medium foot", at = "C5" })", "fire:C5");
  REQUIRE(odds.stances.size() == 1);
  const StanceOdds& fire = odds.stances[0];
  CHECK(fire.target.unharmed == exactly(16, 36));
  CHECK(fire.target.driven_back == exactly(9, 36));
  CHECK(fire.target.hurt == exactly(11, 36));
  REQUIRE(fire.target.losses.size() == 3);
  CHECK(fire.target.losses[1] == exactly(10, 36));
  CHECK(fire.target.losses[2] == exactly(1, 36));
  CHECK(fire.target.retreats == exactly(11, 36));
  CHECK(fire.target.mean_losses == exactly(1, 3));
  CHECK(fire.target.destroyed == 0);
  CHECK(fire.own.unharmed == exactly(1, 1));
  REQUIRE(fire.outcomes.size() == 5);
  CHECK(fire.outcomes[0].text == "The medium foot: unharmed");
  CHECK(fire.outcomes[3].text == "The medium foot: 1 block lost, driven back");
  CHECK(fire.outcomes[3].probability == exactly(2, 36));
}

TEST_CASE("a leader falls to a hit and then two helmets") {
  const Odds odds =
      odds_of("archers", R"({ troop = "medium foot", at = "C5" }, { leader = "Ajax", at = "C5" })",
              "fire:C5");
  CHECK(odds.stances[0].target.leader_lost == exactly(11, 36 * 36));
}

TEST_CASE("the defender's answer is counted") {
  // Five dice hit on two faces. With no hit and no flag, 1 time in 32, four such dice come back.
  const Odds odds =
      odds_of("heavy foot", R"({ troop = "medium foot", at = "C6", blocks = 1 })", "attack:C6");
  const StanceOdds& fight = odds.stances[0];
  CHECK(fight.target.destroyed == exactly(243 - 32, 243));
  CHECK(fight.target.unharmed == exactly(1, 32));
  CHECK(fight.own.destroyed == exactly(1, 32 * 81));
  CHECK(fight.own.losses.at(1) == exactly(32, 32 * 81));
  CHECK(fight.own.unharmed == exactly((32 * 16) - 15, 32 * 16));
  CHECK(fight.outcomes[0].text == "The medium foot: destroyed; the heavy foot: unharmed");
}

TEST_CASE("evading has odds of its own") {
  // Standing, four blocks face five dice that hit on two faces; evading, on one.
  const Odds odds = odds_of("heavy foot", R"({ troop = "javelinmen", at = "C6" })", "attack:C6");
  REQUIRE(odds.stances.size() == 2);
  CHECK(odds.stances[0].target.destroyed >= 11.0 / 243);
  CHECK(odds.stances[1].target.destroyed == exactly((5 * 5) + 1, 7776));
  CHECK(odds.stances[1].target.losses.at(1) == exactly(5 * 625, 7776));
  CHECK(odds.stances[1].own.unharmed == exactly(1, 1));
}

TEST_CASE("endless re-rolls converge, with the rampage that follows") {
  // Each of two dice scores nothing 2/3 of the time and one hit 5/18, which leaves 5/27 for two
  // hits or more. The archers stay with both blocks 1/4 of the time and with one 1/4; they then
  // roll a flag 11/36, and the rampage takes two blocks 1/36 and at least one 11/36.
  const Odds odds =
      odds_of("elephants", R"({ troop = "archers", at = "C6", blocks = 2 })", "attack:C6");
  const double expected = (5.0 / 27) + (11.0 / 36 * (1.0 / 4) * (1.0 / 36 + 11.0 / 36));
  CHECK(std::abs(odds.stances[0].target.destroyed - expected) < 1e-7);
}

TEST_CASE("an action that rolls nothing has no odds") {
  const Session session = opened("britannia");
  ActionList actions;
  session.game().legal(actions);
  CHECK_FALSE(exact_odds(session.game(), actions[0]).has_value());
}

TEST_CASE("a percentage never hides a possibility") {
  CHECK(percent(0) == "0%");
  CHECK(percent(0.001) == "<1%");
  CHECK(percent(0.416) == "42%");
  CHECK(percent(0.999) == ">99%");
  CHECK(percent(1 - 1e-8) == "100%");
}

TEST_CASE("a war machine that evades leaves the field") {
  const Odds odds = odds_of("heavy foot", R"({ troop = "war machines", at = "C6" })", "attack:C6");
  REQUIRE(odds.stances.size() == 2);
  // Two or more of five dice must show its one face to destroy it first.
  CHECK(odds.stances[1].outcomes[0].text.contains("gone from the field"));
  CHECK(odds.stances[1].outcomes[0].probability == exactly(6250, 7776));
}

TEST_CASE("a rampage through a crowd is cut down to the two fighters, and says so") {
  std::string crowd = R"({ troop = "elephants", at = "C6" })";
  for (const auto* hex : {"B6", "D6", "C5", "D5", "D7"}) {
    crowd += fmt::format(
        R"(, {{ troop = "heavy foot", at = "{0}" }}, {{ leader = "{0}", at = "{0}" }})", hex);
  }
  const StanceOdds crowded = odds_of("heavy foot", crowd, "attack:C6").stances[0];
  CHECK(crowded.stance.assumption.contains("no bystander is hit"));
  CHECK(crowded.dropped < 1e-6);
  const Odds alone = odds_of("heavy foot", R"({ troop = "elephants", at = "C6" })", "attack:C6");
  CHECK_FALSE(alone.stances[0].stance.assumption.contains("bystander"));
}

TEST_SUITE_END();

}  // namespace acies::tests
