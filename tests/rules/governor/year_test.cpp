// The end of a year, and of the campaign. "pass 1" is the pass and its reaction die.
#include <fmt/format.h>

#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

const std::string two_leaders =
    "tribes = ['dem1', 'dem2', 'vot1', 'vot2']; leaders = { druid = 'Demetae', heir = 'Votadini' "
    "};";
const std::string south_in_arms =
    "tribes = ['ice1', 'ice2', 'crl1', 'crl2', 'dob1', 'dob2', 'cat1', 'cat2'];";

Campaign passed(const std::string& position) { return Campaign(position).play("pass 1"); }

TEST_CASE("GV-33 The steps come in order, with no reaction and no resolving of the pool") {
  Campaign campaign = passed(
      "garrisons = ['Ordovices']; tribes = ['ord1']; settlements = ['Iceni']; begun = ['Parisi'];"
      "dead = ['dam1', 'dam2', 'dam3']; points = 5; coins = 0");
  CHECK(campaign.play("8 cal1").buildings("ordovices") == "");
  CHECK(campaign.play("5").where("ord1") == "unfriendly");
  CHECK(campaign.play("cal2 cal3").chits() == "cal1 cal2 cal3");
  CHECK(campaign.play("cal3").coins() == 0);
  CHECK(campaign.play("ord1").coins() == 5);
  CHECK(campaign.play("ord1").due() == "levy");
  CHECK(campaign.play("hire:ord1 send:ii done").points() == 8);
  CHECK(campaign.play("buy").game().turn() == 2);
  CHECK(campaign.where("dam1 dam2 dam3") == "dead dead dead");

  Campaign builder = passed("begun = ['Iceni']; coins = 2; points = 5").run_to("levy");
  CHECK(builder.play("done").due() == "works");
  CHECK(builder.play("build:iceni").due() == "tribute");
  CHECK(builder.points() == 8);
}

TEST_CASE("GV-34 A raid needs 9 from the die, the pressure and the region's leader") {
  const auto needs = [](const std::string& box, const std::string& position) {
    return passed("garrisons = ['" + box + "'];" + position).needs([&](const Campaign& then) {
      return then.buildings(box).empty();
    });
  };
  CHECK(needs("ordovices", "tribes = ['ord1']") == 7);
  CHECK(needs("ordovices", "tribes = ['ord1', 'ord2', 'dec1']") == 5);
  CHECK(needs("ordovices", "tribes = ['sil1', 'sil2', 'sil3']") == 8);
  CHECK(needs("ordovices", "tribes = ['ord1', 'sil1', 'sil2', 'dec1', 'dec2']") == 5);
  CHECK(needs("ordovices", "tribes = ['ord1', 'dem1', 'dem2']; leaders.druid = 'Demetae'") == 6);
  CHECK(needs("votadini", "tribes = ['bri1', 'bri2']; leaders.heir = 'Brigantes'") == 6);
  CHECK(needs("votadini", "tribes = ['dam1', 'dam2']; leaders.calgacus = 'Damnonii'") == 8);

  // With no die due, unrest comes next.
  const std::string fort = "garrisons = ['Ordovices'];";
  CHECK(passed(fort + "tribes = ['dem1', 'dem2']; leaders.druid = 'Demetae'").due() == "draw");
  CHECK(passed(fort + "tribes = ['ord1', 'ord2']; legions.II.at = 'Ordovices'").due() == "draw");
  CHECK(passed("tribes = ['ord1', 'ord2']").due() == "draw");
}

TEST_CASE(
    "GV-34 In box order, a raid takes the garrison or a step of the town, and shifts a chit") {
  Campaign campaign = passed(
      "tribes = ['ice1', 'ice2', 'dem1', 'dem2', 'par1', 'par2', 'tae1', 'tae2'];"
      "garrisons = ['Parisi']; settlements = ['Parisi', 'Iceni', 'Taexali']; begun = ['Demetae']");
  CHECK(campaign.play("8 *").buildings("iceni") == "begun");
  CHECK(campaign.play("8 *").buildings("demetae") == "");
  CHECK(campaign.free_pieces() == "2/2");
  CHECK(campaign.play("8 *").buildings("parisi") == "complete");
  CHECK(campaign.free_pieces() == "3/2");
  CHECK(campaign.dead_cohorts() == 0);
  CHECK(campaign.play("4").buildings("taexali") == "complete");
  CHECK(campaign.cups() == "0/35/3");
}

TEST_CASE("GV-35 A lone unit goes home on a die above its Resistance") {
  const auto needs = [](const std::string& position) {
    return passed("tribes = ['sil3'];" + position).needs("sil3", "unfriendly");
  };
  const std::string legion = "legions.II.at = 'Silures';";
  CHECK(needs("") == 6);
  CHECK(needs(legion) == 4);
  CHECK(needs(legion + "legions.IX.at = 'Silures'; garrisons = ['Silures']") == 4);
  CHECK(needs("dead_cohorts = [1]; dead = ['ice1']") == 7);
  CHECK(needs(legion + "dead_cohorts = [1, 2, 3]") == 7);
  CHECK(
      passed("tribes = ['sil3']; garrisons = ['Silures']").play("1").needs("sil3", "unfriendly") ==
      4);
  CHECK(passed("tribes = ['sil3', 'dem1', 'dem2']; leaders.druid = 'Demetae'").due() == "draw");
}

TEST_CASE("GV-35 The boxes go in order, and only then are dead cohorts freed") {
  Campaign campaign = passed("tribes = ['par1', 'ice1']; dead_cohorts = [1, 2]");
  CHECK(campaign.play("6").where("ice1 par1") == "unfriendly parisi");
  CHECK(campaign.free_pieces() == "2/1");
  CHECK(campaign.needs("par1", "unfriendly") == 7);
  CHECK(campaign.play("1").free_pieces() == "3/2");
  CHECK(passed("dead_cohorts = [1, 2]").free_pieces() == "3/2");
}

TEST_CASE("GV-36 Unrest shifts the turn's number, and one for each active leader") {
  CHECK(passed("leaders.druid = 'defeated'").run_to("levy").cups() == "0/43/2");
  CHECK(passed(two_leaders).end_year().cups() == "0/36/4");
  CHECK(passed(two_leaders + "turn = 5").end_year().cups() == "0/35/5");
  CHECK(passed("").play("calgacus druid").where("calgacus druid") == "hostile hostile");
}

TEST_CASE("GV-37 Each complete settlement shifts a chit to Unfriendly, then one to Friendly") {
  Campaign campaign = passed("settlements = ['Iceni', 'Parisi']; begun = ['Silures']");
  campaign.play("cal1 cal2");
  CHECK(campaign.play("cal1").cups() == "0/45/1");
  CHECK(campaign.play("cal1").cups() == "1/44/1");
  CHECK(campaign.play("cal2 ice1").cups() == "2/44/0");
  CHECK(campaign.chits() == "ice1 cal1");
}

TEST_CASE("GV-38 Taxes are 3, and 2 a settlement, less the South's risings and the leaders") {
  const auto taxes = [](const std::string& position) {
    return passed(position).end_year().coins() - 4;
  };
  CHECK(taxes("") == 3);
  CHECK(taxes("settlements = ['Iceni', 'Parisi']; begun = ['Silures']") == 7);
  CHECK(taxes("tribes = ['ice1', 'ice2', 'dob1', 'sil1']") == 1);
  CHECK(taxes(two_leaders) == 1);
  CHECK(taxes("leaders.heir = 'defeated'") == 3);
  CHECK(taxes(south_in_arms) == -1);
}

TEST_CASE("GV-39 Three Friendly units are shown, hired at a coin each, or put back") {
  Campaign campaign = passed(
      "friendly = ['ice1', 'dob1', 'par1', 'cal1']; legions.II.at = 'Taexali'; points = 9;"
      "legions.IX.auxiliaries = ['sil1', 'sil2']");
  CHECK(campaign.play("* *").chits() == "ice1 dob1 par1 cal1");
  CHECK(campaign.play("cal1 ice1 par1").due() == "levy");
  CHECK(campaign.log().contains("Parisi"));
  CHECK_FALSE(campaign.can("hire:dob1"));

  campaign.play("dismiss pick:ix/sil1");
  CHECK(campaign.where("sil2") == "ix");
  CHECK(campaign.where("sil1") == "friendly");
  CHECK(campaign.coins() == 7);
  CHECK_FALSE(campaign.can("hire:sil1"));
  campaign.play("hire:cal1 send:ii hire:par1 send:ix done");
  CHECK(campaign.coins() == 5);
  CHECK(campaign.where("cal1 par1 ice1") == "ii ix friendly");

  CHECK(passed("friendly = ['cal1']").play("* * cal1").can("hire:cal1"));
  CHECK_FALSE(passed(south_in_arms + "friendly = ['cal1']; coins = 1; points = 9")
                  .run_to("levy")
                  .can("hire:cal1"));
}

TEST_CASE("GV-39 Up to two cohorts are recruited, for a point and a free piece each") {
  Campaign campaign = passed("points = 9; friendly = ['cal1']").run_to("levy");
  campaign.play("recruit send:xx recruit send:ii");
  CHECK(campaign.legion("xx") == "deva 3 2 2 1");
  CHECK(campaign.legion("ii") == "isca 1 1 1 1");
  CHECK(campaign.points() == 7);
  CHECK_FALSE(campaign.can("recruit"));

  const auto can_recruit = [](const std::string& position) {
    return passed(position).run_to("levy").can("recruit");
  };
  CHECK(can_recruit("points = 1"));
  CHECK_FALSE(can_recruit("points = 0"));
  CHECK_FALSE(can_recruit("points = 9; garrisons = ['Iceni', 'Dobunni', 'Parisi']"));
  CHECK(can_recruit("points = 9; dead_cohorts = [1, 1, 1]"));
}

TEST_CASE("GV-40 A settlement needs a quiet box, and a garrison outside the South") {
  const auto sites = [](const std::string& position) {
    return passed(position).run_to("works").targets("build:");
  };
  CHECK(sites("tribes = ['ice1', 'ice2', 'sil1', 'sil2']; legions.II.at = 'Demetae';"
              "garrisons = ['Silures', 'Taexali']") == "corieltauvi dobunni catuvellauni taexali");
  CHECK(sites("begun = ['Iceni', 'Parisi']; garrisons = ['Cornovii']") == "iceni");
  CHECK(sites("begun = ['Iceni', 'Parisi']; garrisons = ['Parisi']; tribes = ['ice1', 'ice2']") ==
        "parisi");
  CHECK(sites("settlements = ['Iceni', 'Parisi']; garrisons = ['Parisi', 'Cornovii']") == "");
  CHECK(sites(two_leaders + "coins = 0") == "");
}

TEST_CASE("GV-40 Each step costs 2 coins, and a region takes one a turn") {
  Campaign campaign = passed("garrisons = ['Parisi']; points = 9").run_to("works");
  CHECK(campaign.play("build:iceni").buildings("iceni") == "begun");
  CHECK(campaign.coins() == 5);
  CHECK(campaign.targets("build:") == "parisi");
  campaign.play("build:parisi").end_year().run_to("action").play("pass 1");
  // The year's own draws may have stirred the South, so only the fort's town is sure.
  CHECK(campaign.run_to("works").play("build:parisi").buildings("parisi") == "garrison complete");
  CHECK(passed("settlements = ['Parisi']").end_year().buildings("parisi") == "complete");
}

TEST_CASE("GV-41 Each item scores every turn") {
  const auto scored = [](const std::string& position) {
    return passed("points = 50;" + position).end_year().points() - 50;
  };
  const std::string plain = "legions.XX.cohorts = [2];";
  CHECK(scored(plain) == 1);
  CHECK(scored(plain + "garrisons = ['Iceni']") == 1);
  CHECK(scored(plain + "tribes = ['cat1', 'cat2']") == 0);
  CHECK(scored(plain + "settlements = ['Iceni', 'Parisi']; begun = ['Silures']") == 3);
  CHECK(scored(plain + "garrisons = ['Silures', 'Demetae']") == 3);
  CHECK(scored(plain + "garrisons = ['Silures', 'Parisi', 'Taexali']") == 7);
  CHECK(scored(plain + "garrisons = ['Silures']; tribes = ['dec1', 'dec2']") == 1);
  CHECK(scored(plain + "leaders = { druid = 'defeated', heir = 'defeated' }") == 3);
  CHECK(scored(plain + "leaders.calgacus = 'defeated'") == 4);
  CHECK(scored("legions.II.cohorts = [3, 3]") == 4);
  CHECK(scored(plain + "dead_cohorts = [3]") == 1);

  Campaign campaign("leaders.druid = 'defeated'; points = 50; hostile = ['cal1']");
  campaign.end_year().play("cal1").end_year();
  CHECK(campaign.points() == 56);
}

TEST_CASE("GV-41 Then points are bought at 3 coins each") {
  Campaign campaign = passed("coins = 8").run_to("tribute");
  CHECK(campaign.points() == 2);
  CHECK(campaign.after("buy done").coins() == 8);
  CHECK(campaign.play("buy buy buy").points() == 5);
  CHECK(campaign.coins() == 2);
  CHECK_FALSE(campaign.can("buy"));
}

TEST_CASE("GV-42 Meeting the demand spends nothing, and opens the next turn") {
  Campaign met = passed("turn = 3; points = 9").end_year();
  CHECK(met.game().turn() == 4);
  CHECK(met.points() == 11);
  CHECK(passed("turn = 3; points = 8").end_year().ending() == "recalled");
  CHECK(passed("turn = 3; points = 8").run_to("tribute").play("buy done").game().turn() == 4);
}

TEST_CASE("GV-43 Each of the five defeats ends the game at once") {
  const Campaign war(
      "tribes = ['ice1', 'ice2']; actions = 1; coins = 0;"
      "legions.II = { cohorts = [1], auxiliaries = ['cal1'] }");
  const Campaign battle = war.after("battle:ii/iceni 1 w1 w2 w3");
  CHECK(Campaign(battle).line_up("ii/1").play("1 1").ending() == "disaster");
  CHECK(Campaign(battle).line_up("ii/1 ii/3-4").play("1 1 1 8").win().ending() == "eagle lost");

  CHECK(passed(south_in_arms + "coins = 0; points = 9").play("* *").ending() == "bankrupt");
  CHECK(passed(south_in_arms + "coins = 1; points = 9").end_year().ending() == "");
  CHECK(passed("points = 0").end_year().ending() == "recalled");
  CHECK(passed("turn = 8; points = 200").end_year().ending() == "unconquered");
  CHECK(passed("turn = 8; points = 0").end_year().ending() == "recalled");
}

TEST_CASE("GV-44 Only the end of turn 8 wins, and the points give the honours") {
  const std::string defeated = "leaders.calgacus = 'defeated';";
  CHECK(passed(defeated + "turn = 7; points = 200").end_year().ending() == "");
  for (const auto& [points, honour] : {std::pair{75, "earn an honourable recall"},
                                       {84, "earn an honourable recall"},
                                       {85, "earn the ornaments"},
                                       {99, "earn the ornaments"},
                                       {100, "are Master of Britain"}}) {
    const Campaign campaign =
        passed(fmt::format("{} turn = 8; points = {}", defeated, points - 5)).end_year();
    REQUIRE(campaign.ending() == "victory");
    const std::string text = campaign.game().result()->text;
    INFO(text);
    CHECK(text.contains(honour));
    CHECK(text.contains(fmt::format("with {} points", points)));
  }
}

}  // namespace
}  // namespace acies::governor_trial
