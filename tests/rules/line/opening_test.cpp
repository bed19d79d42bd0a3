// The pieces, the display, and all that comes before the first blow.
#include <algorithm>

#include <fmt/format.h>

#include "tests/rules/line/fight.hpp"

namespace acies::line_trial {
namespace {

using namespace line;

const std::string graupius = "leader = \"box\"\ncalgacus = true\nagricola = true";
const std::string all_draws = "w1 w2 w3 w4 w5 w6 w7 w8 w9 w10 w11 w12 w13";

/// With three warbands to face.
Fight deploying(const std::string& units) {
  return Fight({.enemy = "44 44 45", .held = units, .position = ""});
}

int strength(const std::string& battle, int die) {
  return Fight(unfought(battle)).play(std::to_string(die)).view().line->warbands;
}

TEST_CASE("LN-1 a roll is one even die of eight, a tie fails, and no face is automatic") {
  Fight tie({.enemy = "45", .front = "2"});
  const Chance die = tie.game().chance();
  REQUIRE(die.outcomes.size() == 8);
  for (std::size_t face = 0; face < 8; ++face) {
    CHECK(die.outcomes[face].name == std::to_string(face + 1));
    CHECK(die.outcomes[face].weight == 1);
  }
  CHECK(tie.play("2").told("LN-24") == 1);
  CHECK(Fight({.enemy = "45", .front = "2"}).play("3").told("LN-24") == 0);
  CHECK(Fight({.enemy = "44 44", .front = "41", .battle = ""}).play("1").enemy() == "- 44");
  CHECK(Fight({.enemy = "66 56", .front = "13"}).play("attack:E1 1 8").due() == "disaster");
  CHECK(deploying("3").bar("place:1/E1") == "LN-18");
  CHECK(deploying("3").game().refusal(make(Verb::withdraw, warband_piece(0)))->rule == "LN-1");
}

TEST_CASE("LN-2 LN-4 each unit has its Attack, its Defence and its rank") {
  const Fight fight({.enemy = "56 44", .front = "1 2 3 34 13"});
  const auto values = [&](const char* space) {
    const Fighter fighter = fight.at(space);
    return fmt::format("{}-{} {}", fighter.attack, fighter.defence, fighter.rank);
  };
  CHECK(values("F1") == "2-4 1");
  CHECK(values("F2") == "3-5 2");
  CHECK(values("F3") == "3-6 3");
  CHECK(values("F4") == "3-4 0");
  CHECK(values("F5") == "1-3 0");
  CHECK(values("E1") == "5-6 0");
}

TEST_CASE("LN-3 a battle begun from its terms alone is the one that a file gives") {
  Terms terms{.cause = Cause::ambush,
              .tribe = Tribe::silures,
              .resistance = 4,
              .leader = Leader::in_region,
              .bonus = 1};
  terms.add(cohort(Legion::second, 3));
  terms.add(auxiliary(Legion::second, 2, 4));
  Events events;
  Battle battle = begin(terms, &events);
  Fight fight(unfought(
      "tribe = \"Silures\"\ncause = \"ambush\"\nresistance = 4\nleader = \"region\"\nbonus = 1",
      "3 24"));
  fight.play("1 arrange confirm w1 w2 w3");
  resolve(battle, 1, &events);
  apply(battle, make(Verb::arrange), &events);
  apply(battle, make(Verb::confirm), &events);
  for (std::uint8_t warband = 1; warband <= 3; ++warband) resolve(battle, warband, &events);
  // The turns and the end of a campaign are not a battle's to announce.
  CHECK(std::ranges::count(events, Event::Kind::turn, &Event::kind) == 0);
  CHECK(std::ranges::count(fight.events(), Event::Kind::turn, &Event::kind) == 1);
  battle.terms.alone = true;
  CHECK(hash_of(battle, 0) == hash_of(fight.battle(), 0));
}

TEST_CASE("LN-6 LN-17 warbands are drawn evenly from a full cup, and placed grey from E1") {
  Fight fight(unfought("resistance = 6"));
  fight.play("5");
  for (std::size_t left = 13; left > 0; --left) {
    const Chance draw = fight.game().chance();
    REQUIRE(draw.outcomes.size() == left);
    CHECK(std::ranges::count(draw.outcomes, 1, &Outcome::weight) == static_cast<int>(left));
    fight.play(fmt::format("w{}", left));
  }
  CHECK(fight.enemy() == "66 56 56 56 55 55 55 55 45 45 45 44 44");
  CHECK(Fight(unfought(graupius)).play("arrange confirm " + all_draws).enemy() ==
        "44r 44r 45r 45r 45r 55r 55r 55r 55r 56r 56r 56r 66r");
}

TEST_CASE("LN-7 LN-8 the rows are staggered, and only the two fronts touch") {
  const std::vector<SpaceView> spaces = deploying("3").view().line->spaces;
  std::string places;
  std::string touches;
  for (const SpaceView& space : spaces) {
    places += fmt::format("{}:{},{} ", space.name, space.at.x, space.at.y);
    for (const Place other : space.touches) touches += space.name + name_of(space_at(other)) + ' ';
  }
  CHECK(places ==
        "E1:2,1 E2:4,1 E3:6,1 E4:8,1 E5:10,1 E6:12,1 E7:14,1 E8:3,0 E9:13,0 E10:5,0 E11:11,0 "
        "E12:7,0 E13:9,0 F1:3,2 F2:5,2 F3:7,2 F4:9,2 F5:11,2 F6:13,2 B1:2,3 B2:4,3 B3:6,3 B4:8,3 "
        "B5:10,3 B6:12,3 B7:14,3 ");
  CHECK(touches ==
        "E1F1 E2F1 E2F2 E3F2 E3F3 E4F3 E4F4 E5F4 E5F5 E6F5 E6F6 E7F6 "
        "F1E1 F1E2 F2E2 F2E3 F3E3 F3E4 F4E4 F4E5 F5E5 F5E6 F6E6 F6E7 ");
}

TEST_CASE("LN-9 a unit is engaged, and a space is a hole, only where it touches the enemy") {
  const Fight fight({.enemy = "44 44 - - - - - 45", .front = "3 - - 2", .back = "1"});
  CHECK(fight.at("F1").kill.has_value());
  CHECK_FALSE(fight.at("F4").kill.has_value());
  CHECK_FALSE(fight.at("B1").kill.has_value());
  const View view = fight.view();
  std::string holes;
  for (const SpaceView& space : view.line->spaces) holes += space.hole ? space.name + ' ' : "";
  CHECK(holes == "E4 E5 F2 ");
}

TEST_CASE("LN-11 LN-16 strength comes first, then the side without the initiative deploys") {
  const std::string weak = "tribe = \"Iceni\"\nresistance = 1\n";
  Fight ours(unfought(weak));
  CHECK(ours.due() == "formation");
  CHECK(ours.play("1").due() == "draw");
  CHECK(ours.play("w1 w2 w3").due() == "deploy");
  CHECK(ours.play("arrange confirm").due() == "attack F1");

  Fight theirs(unfought(weak + "leader = \"box\""));
  CHECK(theirs.play("1").due() == "deploy");
  CHECK(theirs.view().line->warbands == 3);
  CHECK(theirs.play("arrange").enemy() == "");
  CHECK(theirs.play("confirm").due() == "draw");
  CHECK(theirs.play("w1 w2 w3").due() == "defence F1");
}

TEST_CASE("LN-12 LN-13 leaders decide the initiative, and Agricola the choice of targets") {
  for (const char* cause : {"battle", "ambush"}) {
    std::string seen;
    for (const char* leader : {"none", "region", "box"}) {
      for (const bool agricola : {true, false}) {
        const std::string battle =
            fmt::format("cause = \"{}\"\nleader = \"{}\"\nagricola = {}", cause, leader, agricola);
        seen += Fight(unfought(battle)).play("1").due() == "draw" ? 'R' : 'B';
        const Fight later(
            {.enemy = "44 44", .front = "3", .battle = battle, .position = "round = 2"});
        CHECK(later.due() == (agricola ? "target" : "attack F1"));
      }
    }
    CHECK(seen == "RRRBBB");
  }
}

TEST_CASE("LN-14 LN-38 the formation table, with Resistance and a leader anywhere in the region") {
  const std::pair<std::string_view, std::string_view> rows[]{
      {"Iceni Corieltauvi Dobunni Catuvellauni", "3 3 3 4 4 5 5 6 7 8 8 "},
      {"Demetae Deceangli Parisi Cornovii", "3 3 4 4 5 6 6 7 8 9 9 "},
      {"Ordovices Silures Votadini Damnonii Taexali Venicones", "4 4 5 5 6 7 8 9 10 11 11 "},
      {"Brigantes Caledonii", "6 6 6 7 8 9 10 13 13 13 13 "}};
  for (std::size_t tribe = 0; tribe < british_tribes; ++tribe) {
    std::string row;
    for (std::uint8_t resistance = 3; resistance <= 13; ++resistance) {
      row += fmt::format(
          "{} ", warbands_for({.tribe = static_cast<Tribe>(tribe), .resistance = resistance}, 1));
    }
    const auto* const listed = std::ranges::find_if(
        rows, [&](const auto& one) { return one.first.contains(tribe_names[tribe]); });
    CHECK(row == listed->second);
  }
  CHECK(strength("resistance = 6", 4) == 10);
  CHECK(strength("resistance = 4", 3) == 7);
  CHECK(strength("resistance = 4\nleader = \"region\"\nbonus = 1", 3) == 8);
  CHECK(strength("resistance = 4\nleader = \"box\"\nbonus = 2", 3) == 9);
}

TEST_CASE("LN-15 an ambush brings half as many, rounded up") {
  CHECK(strength("cause = \"ambush\"\nresistance = 6", 2) == 4);
  CHECK(strength("cause = \"ambush\"\nresistance = 6", 3) == 5);
  CHECK(strength("cause = \"ambush\"\nresistance = 6", 8) == 7);
}

TEST_CASE("LN-18 the contact spaces come first, judged on the confirmed layout") {
  Fight fight = deploying("3 2 1 24 34");
  CHECK(fight.bar("confirm") == "LN-18");
  CHECK(fight.play("place:1/F1 place:2/F3").bar("confirm") == "");
  CHECK(fight.play("place:3/B1").bar("confirm") == "LN-18");
  CHECK(fight.play("place:3/F4").bar("confirm") == "LN-18");
  CHECK(fight.play("place:4/F2").bar("confirm") == "");
  fight.play("confirm");
  CHECK(fight.front() == "3 24 2 1");
  CHECK(fight.bar("place:5/B1") == "LN-21");

  const auto contacts = [](const Fight& any) {
    return std::ranges::count(any.view().line->spaces, true, &SpaceView::contact);
  };
  CHECK(contacts(deploying("3")) == 3);
  CHECK(contacts(Fight(unfought(graupius))) == 6);
}

TEST_CASE("LN-18 units are placed, swapped and withdrawn freely, and only additions are listed") {
  Fight fight = deploying("3 2 1");
  CHECK(fight.play("place:1/F1 place:2/F2 place:1/F2").front() == "2 3");
  CHECK(fight.play("place:3/F1").front() == "1 3");
  CHECK(fight.choices() == "place:2/F3 confirm");
  CHECK(fight.bar("place:3/F1") == "LN-18");
  CHECK(fight.bar("withdraw:2") == "LN-18");
  CHECK(fight.play("withdraw:3").front() == "- 3");
  CHECK(fight.play("place:1/B1 place:2/B2 place:3/B3").choices() == "arrange");
  CHECK(fight.play("arrange").back() == "");
  CHECK(fight.bar("arrange") == "LN-18");
  CHECK(fight.play("withdraw:1").bar("confirm") == "");

  const View view = fight.view();
  CHECK(std::ranges::count(view.offers, true, &Offer::listed) == 2);
  CHECK(view.offers.size() == 13 + (2 * 13) + 2);
  for (const Offer& offer : view.offers) CHECK_FALSE(fight.game().refusal(offer.action));
}

TEST_CASE("LN-18 thirteen units at most deploy, and one held back takes no part") {
  Fight full(find_scenario("mons-graupius").value());
  CHECK(full.play("arrange").battle().standing(roman_spaces) == 13);
  CHECK(full.choices() == "confirm");
  Fight fight = deploying("3 2");
  fight.play("place:1/F1 confirm attack:E1 1 8");
  CHECK(fight.front() == "3");
  CHECK(fight.view().line->round == 2);
  CHECK_FALSE(fight.battle().may_be_promoted(unit_piece(1)));
}

TEST_CASE("LN-35 only an attack on the box of Calgacus is Mons Graupius") {
  CHECK(Fight(unfought(graupius)).view().line->title == "Mons Graupius");
  CHECK(Fight(unfought("leader = \"region\"\ncalgacus = true")).due() == "formation");
  CHECK(Fight(unfought("leader = \"box\"")).due() == "formation");
  const auto ambush = read_scenario(
      "format = 1\nsystem = \"line\"\narmy.II = [{ rank = 1 }]\n[battle]\ntribe = \"Taexali\"\n"
      "cause = \"ambush\"\n" +
      graupius);
  REQUIRE_FALSE(ambush);
  CHECK(ambush.error().at(0).line == 6);
}

TEST_CASE("LN-36 all thirteen come, red, with no roll, and they strike first") {
  Fight fight(unfought(graupius));
  CHECK(fight.due() == "deploy");
  CHECK(fight.view().line->warbands == 13);
  CHECK(fight.play("arrange confirm " + all_draws).due() == "defence F1");
  const Fight moved({.enemy = "- 44 - - - - - 66r",
                     .front = "3",
                     .position = "round = 1\nstep = \"enemy-holes\""});
  CHECK(moved.enemy() == "66r 44");
}

TEST_CASE("LN-37 auxiliaries, and no others, attack at +1 at Mons Graupius") {
  const auto after = [](const char* unit, const std::string& battle) {
    Fight fight({.enemy = "45r 66", .front = unit, .battle = battle, .position = "round = 2"});
    CHECK(fight.at("F1").defence == 4);
    return fight.play("attack:E1 3").enemy();
  };
  CHECK(after("24", graupius) == "45 66");
  CHECK(after("1", graupius) == "45r 66");
  CHECK(after("24", "leader = \"box\"\nagricola = true") == "45r 66");
}

}  // namespace
}  // namespace acies::line_trial
