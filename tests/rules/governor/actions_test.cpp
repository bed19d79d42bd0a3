// What the player can do in a turn. The last 1 of an action's script is its reaction die.
#include <algorithm>

#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

const std::string druid = "tribes = ['dem1', 'dem2']; leaders.druid = 'Demetae';";

TEST_CASE("GV-14 A legion acts as often as is paid for, and up to 3 actions can be bought") {
  Campaign campaign("coins = 9; points = 9");
  CHECK(campaign.play("peace:ii/isca 1 peace:ii/isca 1 peace:ii/isca 1").actions() == 0);
  CHECK(campaign.coins() == 9);
  CHECK(campaign.play("peace:ii/isca 1").coins() == 8);
  CHECK(campaign.play("peace:ii/isca 1 peace:ii/isca 1").coins() == 6);
  CHECK(campaign.actions() == 0);
  CHECK_FALSE(campaign.can("peace:ii/isca"));

  campaign.end_year().run_to("action");
  for (int action = 0; action < 6; ++action) campaign.play("peace:ii/isca").run_to("action");
  CHECK(campaign.coins() == 6);
}

TEST_CASE("GV-14 Only the shortfall is bought, and the whole price must be there") {
  const std::string war = "tribes = ['sil1', 'sil2']; actions = 1;";
  CHECK(Campaign(war + "coins = 4").play("battle:ii/silures join:ix join:xx").coins() == 2);
  CHECK(Campaign(war + "coins = 1").play("battle:ii/silures join:ix").due() == "die");
  CHECK(Campaign(war + "coins = 0").play("battle:ii/silures").due() == "die");

  const Campaign poor("tribes = ['sil1']; legions.XX.at = 'Silures'; actions = 0; coins = 3");
  CHECK_FALSE(poor.can("negotiate:silures/3"));
  CHECK(poor.after("negotiate:silures/2").coins() == 0);
}

TEST_CASE("GV-15 Pay, move, take effect, shift, resolve the pool, and check once") {
  Campaign campaign("tribes = ['sil3']; dead = ['ice1', 'dob1'];" + hostile(9));
  CHECK(campaign.play("suppress:ii/silures").actions() == 2);
  CHECK(campaign.legion("ii") == "silures 1 1 1");
  CHECK(campaign.play("8").where("sil3") == "dead");
  CHECK_FALSE(campaign.chits().contains("ice1"));
  CHECK(campaign.play("cat1").where("sil3 ice1 dob1") == "hostile unfriendly friendly");
  CHECK(campaign.after("1").due() == "action");
  CHECK(campaign.play("2").due() == "draw");
  CHECK(campaign.play("cat1").due() == "action");
}

TEST_CASE("GV-15 Each action's cost and shifts, and every one but a pass resolves the pool") {
  const Campaign campaign(
      "legions.XX = { at = 'Iceni', cohorts = [3, 1] }; tribes = ['crl1']; friendly = ['cat1'];"
      "hostile = ['cat2']; dead = ['cal1', 'cal2', 'cal3']");
  struct Case {
    const char* words;
    int actions;
    const char* cups;
  };
  for (const Case& one : {Case{"march:ii/deva", 2, "2/41/2"},
                          {"suppress:ii/corieltauvi 1 *", 2, "2/40/3"},
                          {"garrison:ii/dobunni *", 2, "1/42/2"},
                          {"garrison:xx/dobunni", 2, "2/41/2"},
                          {"peace:ii/isca *", 2, "2/42/1"},
                          {"peace:xx/isca * *", 2, "3/41/1"},
                          {"negotiate:corieltauvi/1 1", 2, "2/41/2"},
                          {"attach:ii", 3, "2/41/2"},
                          {"reorganise pick:ii/1 send:ix done", 3, "2/41/2"}}) {
    const std::string words = one.words;
    INFO(words);
    const Campaign then = campaign.after(words + " 1");
    CHECK(then.due() == "action");
    CHECK(then.actions() == one.actions);
    CHECK(then.cups() == one.cups);
  }
}

TEST_CASE("GV-16 Legions in one space march together to another, whoever is there") {
  const Campaign campaign(
      "legions.IX.at = 'Isca'; tribes = ['sil1', 'sil2']; leaders.druid = 'Silures'");
  CHECK_FALSE(campaign.can("march:ii/isca"));
  CHECK_FALSE(campaign.can("march:xx/deva"));
  CHECK_FALSE(campaign.after("march:ii/silures").can("join:xx"));
  CHECK(campaign.after("march:ii/silures go 1").legion("ix") == "isca 2 2 1");
  const Campaign both = campaign.after("march:ii/silures join:ix 1");
  CHECK(both.due() == "action");
  CHECK(both.actions() == 2);
  CHECK(both.legion("ii") == "silures 1 1 1");
  CHECK(both.legion("ix") == "silures 2 2 1");

  Campaign all("legions.II.at = 'Deva'; legions.IX.at = 'Deva'");
  CHECK(all.play("march:xx/brigantes join:ii join:ix 1").actions() == 2);
  CHECK(all.legion("ii") == "brigantes 1 1 1");
  CHECK(all.legion("ix") == "brigantes 2 2 1");
}

TEST_CASE("GV-16 Agricola marches twice, by way of a camp or a quiet box") {
  CHECK(Campaign().can("march:xx/deceangli"));
  CHECK_FALSE(Campaign().can("march:ii/deceangli"));
  CHECK_FALSE(Campaign().can("march:xx/votadini"));
  CHECK_FALSE(Campaign("tribes = ['ord1']").can("march:xx/deceangli"));
  CHECK(Campaign("tribes = ['dec1']").can("march:xx/deceangli"));
  CHECK(Campaign("legions.XX.at = 'Ordovices'; tribes = ['sil1']").can("march:xx/iceni"));
}

TEST_CASE("GV-17 Suppression needs one or two units, in reach and without a leader") {
  const Campaign campaign(
      "tribes = ['ice1', 'sil1', 'sil2', 'ord1', 'ord2', 'ord3', 'par1', 'par2', 'crn1', 'dem1'];"
      "leaders.heir = 'Parisi'; legions.II.at = 'Demetae'");
  CHECK(campaign.targets("suppress:xx/") == "iceni silures cornovii");
  CHECK(campaign.targets("suppress:ii/") == "demetae silures");
  CHECK_FALSE(Campaign("tribes = ['dec1']").can("suppress:xx/deceangli"));
}

TEST_CASE("GV-17 The die, the best rank and Agricola must beat the Resistance, and a 1 fails") {
  const Campaign campaign("tribes = ['ord3', 'dob1']");
  CHECK(campaign.after("suppress:ii/ordovices").needs("ord3", "dead") == 6);
  CHECK(campaign.after("suppress:ix/ordovices").needs("ord3", "dead") == 5);
  CHECK(campaign.after("attach:ii 1 suppress:xx/ordovices").needs("ord3", "dead") == 4);
  CHECK(campaign.after("suppress:xx/ordovices").needs("ord3", "dead") == 3);
  CHECK(campaign.after("suppress:xx/dobunni").needs("dob1", "dead") == 2);
  // Agricola lends nothing to a legion that only stands beside his.
  CHECK(Campaign("tribes = ['ord3']; legions.XX.at = 'Ordovices'")
            .play("suppress:ii/ordovices")
            .needs("ord3", "dead") == 6);
}

TEST_CASE("GV-17 A success rolls on, a failure stops, and one chit shifts either way") {
  const Campaign campaign = Campaign("tribes = ['ord3', 'ord1']").play("suppress:xx/ordovices");
  CHECK(campaign.after("2").needs("ord3", "dead") == 3);
  for (const auto& [dice, left] : {std::pair{"1", "ord3 ord1"}, {"2 2", "ord3"}, {"2 3", ""}}) {
    const Campaign then = campaign.after(dice).play("* 1");
    CHECK(then.due() == "action");
    CHECK(then.stack("ordovices") == left);
    CHECK(then.cups() == "0/43/1");
    CHECK(then.legion("xx") == "ordovices 3 2 2");
  }
}

TEST_CASE("GV-18 A garrison takes a spare rank 1 cohort, and a quiet box in a leaderless region") {
  Campaign campaign(
      "tribes = ['dem1', 'dem2', 'ice1']; leaders.druid = 'Demetae'; garrisons = ['Dobunni']");
  CHECK(campaign.targets("garrison:ii/") == "corieltauvi catuvellauni parisi cornovii");
  CHECK(campaign.targets("garrison:xx/") == "");
  CHECK(campaign.play("garrison:ix/parisi 1").buildings("parisi") == "garrison");
  CHECK(campaign.legion("ix") == "parisi 2 2");
  CHECK(campaign.free_pieces() == "2/2");

  CHECK(Campaign("legions.II.at = 'Taexali'").can("garrison:ii/taexali"));
  CHECK(Campaign("legions.II.cohorts = [1]").targets("garrison:ii/") == "");
  CHECK(
      Campaign("legions.II = { cohorts = [1], auxiliaries = ['ice1'] }").targets("garrison:ii/") ==
      "");
  CHECK_FALSE(Campaign("agricola = 'II'").can("garrison:ii/brigantes"));
}

TEST_CASE("GV-19 The peace is kept in a camp, or a quiet box of a leaderless region") {
  CHECK(Campaign("tribes = ['dem1', 'dem2', 'ice1']; leaders.druid = 'Demetae'")
            .targets("peace:ii/") ==
        "corieltauvi dobunni catuvellauni parisi cornovii isca eboracum deva");
  Campaign campaign("hostile = ['cal1']");
  CHECK(campaign.after("peace:ii/parisi cal1 1").legion("ii") == "parisi 1 1 1");
  CHECK(campaign.after("peace:ii/isca cal1 1").where("cal1") == "unfriendly");
  CHECK(campaign.after("peace:xx/deva cal1 cal1 1").where("cal1") == "friendly");
}

TEST_CASE("GV-19 Agricola may first move to any camp or quiet box") {
  CHECK(Campaign().can("peace:xx/brigantes"));
  CHECK_FALSE(Campaign().can("peace:ii/brigantes"));
  CHECK_FALSE(Campaign("tribes = ['par1', 'crn1']").can("peace:xx/brigantes"));
  CHECK(Campaign(druid + "legions.XX.at = 'Deceangli'").targets("peace:xx/") == "deva");
}

TEST_CASE("GV-20 Legions that reach a box of two units or more each pay, and fight as one") {
  Campaign campaign(
      "tribes = ['sil1', 'sil2', 'ice1', 'dec1', 'dec2', 'par1', 'par2'];"
      "legions.II.at = 'Silures'; legions.IX.auxiliaries = ['cal1']");
  CHECK(campaign.targets("battle:xx/") == "silures parisi");
  CHECK(campaign.targets("battle:ii/") == "silures");
  CHECK_FALSE(campaign.after("battle:xx/parisi").can("join:ii"));

  campaign.play("battle:ii/silures join:ix go");
  CHECK(campaign.actions() == 1);
  CHECK(campaign.legion("ix") == "silures 2 2 1 cal1");
  CHECK(campaign.legion("xx") == "deva 3 2 2");
  const LineView line = campaign.play("1 * * * *").view().line.value();
  CHECK(line.warbands == 4);
  CHECK(std::ranges::count(line.fighters, "II", &Fighter::legion) == 3);
  CHECK(std::ranges::count(line.fighters, "IX", &Fighter::legion) == 4);
  CHECK(std::ranges::count(line.fighters, true, &Fighter::roman) == 7);
}

TEST_CASE("GV-20 The map decides who strikes first and who picks targets") {
  const auto opening = [](const std::string& position) {
    // Five warbands either way: the Druid adds 1 to a total of 6.
    Campaign campaign("actions = 1; coins = 0;" + position);
    if (campaign.play("battle:ii/silures 2").due() == "deploy") return std::string("Britons first");
    return campaign.play("* * * * *").line_up("ii/1").due();
  };
  const std::string calm = "tribes = ['sil1', 'sil2'];";
  const std::string led = "tribes = ['sil1', 'sil2', 'dem1', 'dem2'];";
  const std::string present = "legions.XX.at = 'Silures';";
  CHECK(opening(calm) == "die");
  CHECK(opening(calm + present) == "target");
  CHECK(opening(led + "leaders.druid = 'Demetae'") == "Britons first");
  CHECK(opening(led + present + "leaders.druid = 'Demetae'") == "target");
  CHECK(opening(led + present + "leaders.druid = 'Silures'") == "Britons first");
}

TEST_CASE("GV-20 A battle handed to the computer asks nothing more until it is over") {
  Campaign campaign("tribes = ['ice1', 'ice2', 'dob1', 'dob2']; coins = 0");
  campaign.play("battle:xx/iceni go 1 * * * delegate");
  while (campaign.view().line) campaign.play("8");
  CHECK(campaign.run_to("action").stack("iceni") == "");
  CHECK(campaign.play("battle:xx/dobunni go 1 * * *").due() == "deploy");
}

TEST_CASE("GV-21 Agricola treats with his own box, or the next in a leaderless region") {
  const std::string risen = "tribes = ['vot1', 'bri1', 'par1', 'par2', 'dam1', 'crn1'];";
  const std::string north = risen + "legions.XX.at = 'Votadini';";
  CHECK(Campaign(north).targets("negotiate:", "/1") == "votadini brigantes");
  CHECK(Campaign(north + "leaders.heir = 'Parisi'").targets("negotiate:", "/1") == "");
  CHECK(Campaign(risen + "legions.II.at = 'Votadini'").targets("negotiate:", "/1") == "");
  CHECK(Campaign("legions.XX.at = 'Votadini'").targets("negotiate:", "/1") == "");
  CHECK_FALSE(Campaign(north).can("negotiate:votadini/0"));
  CHECK_FALSE(Campaign(north).can("negotiate:votadini/4"));
}

TEST_CASE("GV-21 The die and twice the bribe must beat the Resistance and the number of units") {
  const Campaign campaign("tribes = ['bri1', 'bri3', 'vot1']; legions.XX.at = 'Votadini'");
  CHECK(campaign.after("negotiate:brigantes/1").needs("bri3", "friendly") == 7);
  CHECK(campaign.after("negotiate:brigantes/2").needs("bri3", "friendly") == 5);
  CHECK(campaign.after("negotiate:brigantes/3").needs("bri3", "friendly") == 3);
  CHECK(campaign.after("negotiate:votadini/3").needs("vot1", "friendly") == 1);
  for (const auto& [die, left] : {std::pair{"1", "bri1 bri3"}, {"8", "bri1"}}) {
    const Campaign then = campaign.after("negotiate:brigantes/3").play(die).play("1");
    CHECK(then.stack("brigantes") == left);
    CHECK(then.coins() == 1);
    CHECK(then.agricola() == "votadini");
  }
}

TEST_CASE("GV-22 Once a turn, Agricola joins another legion in his own legion's reach") {
  CHECK_FALSE(Campaign("legions.XX.at = 'Silures'").can("attach:ix"));
  Campaign campaign("legions.II.at = 'Silures'; legions.IX.at = 'Demetae'; points = 9");
  CHECK_FALSE(campaign.can("attach:xx"));
  CHECK_FALSE(campaign.can("attach:ix"));
  CHECK(campaign.play("attach:ii 1").agricola() == "silures");
  CHECK(campaign.legion("xx") == "deva 3 2 2");
  CHECK_FALSE(campaign.can("attach:ix"));
  CHECK(campaign.end_year().run_to("action").can("attach:ix"));
}

TEST_CASE("GV-23 Once a turn, the legions in Agricola's reach trade units") {
  CHECK_FALSE(Campaign("legions.XX.at = 'Demetae'").can("reorganise"));
  Campaign campaign("legions.IX.at = 'Demetae'; legions.II.auxiliaries = ['ice1']; points = 9");
  CHECK_FALSE(campaign.play("reorganise").can("pick:ix/2"));
  CHECK_FALSE(campaign.after("pick:xx/3").can("send:ix"));
  campaign.play("pick:xx/3 send:ii pick:ii/ice1");
  if (campaign.can("send:xx")) campaign.play("send:xx");
  campaign.play("done 1");
  CHECK(campaign.legion("ii") == "isca 3 1 1 1");
  CHECK(campaign.legion("xx") == "deva 2 2 ice1");
  CHECK(campaign.agricola() == "deva");
  CHECK_FALSE(campaign.can("reorganise"));
  CHECK(campaign.end_year().run_to("action").can("reorganise"));
}

TEST_CASE("GV-23 No legion ends empty or overfull, but full ones can still exchange") {
  Campaign campaign("legions.II.cohorts = [1, 1, 1, 1]; legions.IX.cohorts = [2]");
  campaign.play("reorganise");
  CHECK_FALSE(campaign.after("pick:xx/3").can("send:ii"));
  CHECK_FALSE(campaign.after("pick:ix/2").can("send:xx"));
  campaign.play("pick:ix/2 swap:ii/1 done 1");
  CHECK(campaign.legion("ii") == "isca 2 1 1 1");
  CHECK(campaign.legion("ix") == "eboracum 1");
}

TEST_CASE("GV-23 A reorganisation ends after 30 moves, and counts even with none") {
  Campaign campaign;
  CHECK_FALSE(campaign.after("reorganise done 1").can("reorganise"));
  campaign.play("reorganise");
  for (int pair = 0; pair < 15; ++pair) campaign.play("pick:ii/1 send:xx pick:xx/1 send:ii");
  CHECK(campaign.due() == "die");
}

TEST_CASE("GV-24 Only a pass ends the actions: it checks once, and leaves the pool alone") {
  const Campaign spent =
      Campaign("actions = 1; coins = 0; legions.XX.at = 'Taexali'").play("peace:ii/isca 1");
  CHECK(spent.due() == "action");
  CHECK(spent.can("pass"));

  Campaign campaign("dead = ['ice1', 'ice2', 'dob1']; points = 9;" + hostile(12));
  CHECK(campaign.play("pass 1 cal1").stack("caledonii") == "cal1");
  CHECK(campaign.end_year().where("ice1 ice2 dob1") == "dead dead dead");
  CHECK(campaign.actions() == 3);
}

}  // namespace
}  // namespace acies::governor_trial
