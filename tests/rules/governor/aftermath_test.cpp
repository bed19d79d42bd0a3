// What a battle that has been won does to the campaign.
#include <set>

#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

// Both of these bring three warbands with an Attack of 4, and nobody to pick targets. So F1 and F2
// each face two, and must roll to live, while F3 faces one and is safe.

/// `words` follow legion II's order to attack the Iceni.
Campaign attack(const std::string& position, const std::string& words = "go") {
  return Campaign("tribes = ['ice1', 'ice2'];" + position)
      .play("battle:ii/iceni " + words + " 1 w1 w2 w3");
}

Campaign ambush(const std::string& position) {
  return Campaign::drawing("ice2", "tribes = ['ice1']; legions.II.at = 'Iceni';" + position)
      .play("8 w1 w2 w3");
}

const std::string pool = "friendly = ['cat1']; dead = ['cal1', 'sil1', 'dob1'];";

/// The legions that have units on the display or waiting beside it.
std::set<std::string> legions_fighting(const Campaign& campaign) {
  std::set<std::string> legions;
  const LineView battle = campaign.view().line.value();
  for (const Fighter& fighter : battle.fighters) {
    if (fighter.roman) legions.emplace(fighter.legion);
  }
  return legions;
}

TEST_CASE("LN-5 Seven pieces of each kind serve the legions, the garrisons and the Dead Pool") {
  CHECK(Campaign().free_pieces() == "3/2");
  CHECK(Campaign("legions.XX.cohorts = [3, 3, 3, 2]").free_pieces() == "3/1");
  CHECK(Campaign("dead_cohorts = [1, 3]").free_pieces() == "2/1");
  CHECK(Campaign().play("garrison:ii/dobunni").free_pieces() == "3/2");

  const auto can_recruit = [](const std::string& garrisons) {
    return Campaign("points = 9; friendly = ['cal1']; garrisons = [" + garrisons + "]")
        .run_to("levy")
        .can("recruit");
  };
  CHECK(can_recruit("'Iceni', 'Dobunni'"));
  CHECK_FALSE(can_recruit("'Iceni', 'Dobunni', 'Parisi'"));
}

TEST_CASE("LN-10 Only those who paid fight a battle, and one chosen legion fights an ambush") {
  using Names = std::set<std::string>;
  CHECK_FALSE(Campaign("tribes = ['ice1']").can("battle:ii/iceni"));
  const std::string camped = "legions.IX.at = 'Iceni'; legions.XX.at = 'Iceni';";
  CHECK(legions_fighting(attack(camped)) == Names{"II"});
  CHECK(legions_fighting(attack(camped, "join:xx go")) == Names{"II", "XX"});

  Campaign caught = Campaign::drawing("ice2", "tribes = ['ice1'];" + camped);
  CHECK(caught.due() == "ambush");
  CHECK_FALSE(caught.can("defend:ii"));
  CHECK(caught.play("defend:ix").due() == "die");
  CHECK(legions_fighting(caught) == Names{"IX"});
}

TEST_CASE("LN-30 After a battle: promote, reorganise, shift, resolve, clear and check once") {
  Campaign campaign = attack(pool, "join:ix go").line_up("ii/1 ii/1 ii/1").play("1 1 1 1 8").win();
  CHECK(campaign.due() == "promote");
  CHECK(campaign.play("promote:ii/1").due() == "reorganise");
  CHECK(campaign.play("done tae1").chits() == "cat1");
  CHECK(campaign.where("cal1 ice1") == "dead iceni");
  CHECK(campaign.play("cat1").where("cal1 sil1 dob1 ice1 ice2") ==
        "hostile unfriendly friendly dead dead");
  CHECK(campaign.play("1").due() == "action");
}

TEST_CASE("LN-30 After an ambush: no reorganising, no shifts and no reaction") {
  Campaign campaign = ambush(pool).line_up("ii/1 ii/1 ii/1").play("1 1 1 1 8").win();
  CHECK(campaign.play("promote:ii/1").due() == "action");
  CHECK(campaign.legion("ii") == "iceni 2 1");
  CHECK(campaign.where("cat1 cal1 sil1 dob1 ice1 ice2") ==
        "friendly hostile unfriendly friendly dead dead");
  CHECK(campaign.cups() == "2/41/1");

  Campaign shared = Campaign::drawing(
      "ice2", "tribes = ['ice1']; legions.II.at = 'Iceni'; legions.IX.at = 'Iceni'");
  CHECK(shared.play("defend:ii").win().play("done").due() == "action");
}

TEST_CASE("LN-31 Each legion may promote one survivor that rolled a die") {
  Campaign campaign = attack("legions.II.cohorts = [2, 1, 1]", "join:ix go");
  campaign.line_up("ii/1 ii/2 ix/2").play("1 1 1 8 8").win();
  CHECK_FALSE(campaign.can("promote:ix/1"));
  CHECK_FALSE(campaign.can("promote:xx/2"));
  CHECK(campaign.after("done").legion("ii") == "iceni 2 1 1");
  CHECK(campaign.after("promote:ii/2").legion("ii") == "iceni 3 1 1");
  CHECK(campaign.after("promote:ii/2").free_pieces() == "4/1");
  CHECK(campaign.play("promote:ii/1").legion("ii") == "iceni 2 2 1");
  CHECK(campaign.free_pieces() == "5/0");
  CHECK_FALSE(campaign.can("promote:ii/2"));
  CHECK(campaign.play("promote:ix/2").legion("ix") == "iceni 3 2 1");
}

TEST_CASE("LN-31 Not the dead, the idle, an auxiliary or a rank 3") {
  const std::string mixed = "legions.II = { cohorts = [3, 2, 1], auxiliaries = ['cal1'] }";
  CHECK(attack(mixed).line_up("ii/1 ii/3 ii/3-4").play("1 1 1 1 8").win().due() != "promote");
  // F1 and F2 leave one warband, which is cut off; the unit in F3 has had no target.
  Campaign idle = attack(mixed).line_up("ii/3 ii/3-4 ii/1").play("8 8");
  if (idle.view().line) idle.win();
  CHECK_FALSE(idle.can("promote:ii/1"));
}

TEST_CASE("LN-31 A defence die counts, but being safe does not") {
  // The Britons strike first. The rank 1 is safe in F3, and has no target when its turn comes.
  Campaign campaign(
      "tribes = ['dem2', 'dem1', 'dec1', 'dec2']; leaders.druid = 'Deceangli';"
      "legions.II = { at = 'Demetae', cohorts = [2, 1], auxiliaries = ['cal1'] }");
  campaign.play("battle:ii/demetae 1");
  CHECK(
      Campaign(campaign).line_up("ii/3-4 ii/2 ii/1").play("w1 w2 w3 8 8 8 8").can("promote:ii/2"));
  CHECK_FALSE(
      Campaign(campaign).line_up("ii/3-4 ii/2 ii/1").play("w1 w2 w3 8 8 8 8").can("promote:ii/1"));
}

TEST_CASE("LN-31 Rank 2 needs a free veteran piece, and the player says who gets the last") {
  const auto won = [](const std::string& position) {
    return attack(position, "join:ix go").line_up("ii/1 ix/1 ix/2").play("1 1 1 8 8").win();
  };
  const Campaign one = won("dead_cohorts = [2]");
  CHECK_FALSE(one.after("promote:ii/1").can("promote:ix/1"));
  CHECK_FALSE(one.after("promote:ix/1").can("promote:ii/1"));
  const Campaign none = won("dead_cohorts = [2, 2]");
  CHECK_FALSE(none.can("promote:ii/1"));
  CHECK(none.after("promote:ix/2").legion("ix") == "iceni 3 2 1");
}

TEST_CASE("LN-32 The legions that fought trade units, even those held back") {
  Campaign campaign = attack("legions.XX.at = 'Dobunni'", "join:ix go");
  campaign.line_up("ii/1 ii/1 ii/1").play("1 1 1 1 8").win().play("done");
  CHECK(campaign.legion("ii") == "iceni 1 1");
  CHECK(campaign.dead_cohorts() == 1);
  CHECK_FALSE(campaign.can("pick:xx/3"));
  CHECK_FALSE(campaign.after("pick:ix/2").can("send:xx"));
  campaign.play("pick:ix/2 send:ii done").run_to("action");
  CHECK(campaign.legion("ii") == "iceni 2 1 1");
  CHECK(campaign.legion("ix") == "iceni 2 1");
  CHECK(campaign.can("reorganise"));
}

TEST_CASE("LN-32 A legion with no cohort must be given one, or its eagle is lost") {
  const std::string weak = "legions.II = { cohorts = [1], auxiliaries = ['cal1', 'cal2'] };";
  const auto bled = [](Campaign campaign) {
    return campaign.line_up("ii/1 ii/3-4 ii/3-4").play("1 1 1 1 8").win();
  };
  Campaign saved = bled(attack(weak, "join:ix go"));
  CHECK(saved.due() == "eagle");
  CHECK_FALSE(saved.can("done"));
  CHECK(saved.play("pick:ix/2").run_to("action").legion("ii") == "iceni 2 cal1 cal2");

  CHECK(bled(attack(weak + "legions.IX.cohorts = [2]", "join:ix go")).ending() == "eagle lost");
  CHECK(bled(attack(weak + "legions.IX.at = 'Iceni'")).ending() == "eagle lost");
  CHECK(bled(ambush("legions.II.cohorts = [1]; legions.II.auxiliaries = ['cal1', 'cal2']"))
            .ending() == "eagle lost");
}

TEST_CASE("LN-33 A shift for each dead cohort, then for each legion, and none for auxiliaries") {
  const std::string cups =
      "friendly = ['cat1', 'cat2', 'dob1']; legions.II.auxiliaries = ['cal1'];";
  const auto after = [&](const std::string& joining, const std::string& line) {
    return attack(cups, joining).line_up(line).play("1 1 1 1 1").win().run_to("draw");
  };
  Campaign two = after("join:ix go", "ii/1 ix/1 ii/1");
  CHECK(two.play("tae1 tae2").cups() == "3/38/2");
  CHECK(two.play("cat1 cat2").cups() == "1/40/2");
  CHECK(two.due() == "die");

  Campaign one = after("go", "ii/3-4 ii/1 ii/1");
  CHECK(one.play("tae1 cat1").cups() == "2/40/1");
  CHECK(one.due() == "die");
  CHECK(one.where("cal1") == "dead");
}

TEST_CASE("LN-34 The box's units wait in the pool, and only a leader among them is defeated") {
  const std::string risen = "tribes = ['sil1', 'sil2', 'sil3', 'dem1', 'dem2'];";
  Campaign beaten(risen + "leaders.druid = 'Silures'");
  beaten.play("battle:xx/silures join:ix go").win().run_to("action");
  CHECK(beaten.where("sil1 sil2 sil3 druid dem1") == "dead dead dead defeated demetae");
  CHECK(beaten.legion("xx") == "silures 3 2 2");
  CHECK(beaten.legion("ix") == "silures 2 2 1");
  CHECK(beaten.play("attach:ix").where("sil3 sil1 sil2") == "hostile unfriendly friendly");

  Campaign spared(risen + "leaders.druid = 'Demetae'");
  CHECK(spared.play("battle:xx/silures go").win().run_to("action").where("druid") == "demetae");
  Campaign sprung = Campaign::drawing("sil4", risen +
                                                  "leaders.druid = 'Silures';"
                                                  "legions.XX.at = 'Silures'");
  CHECK(sprung.win().run_to("action").where("druid sil4") == "defeated dead");
}

TEST_CASE("LN-34 LN-35 An attack on Calgacus is Mons Graupius, and defeats him") {
  Campaign campaign(
      "tribes = ['cal1', 'cal2']; leaders.calgacus = 'Caledonii'; legions.XX.at = 'Damnonii'");
  CHECK(campaign.play("battle:xx/caledonii").due() == "deploy");
  CHECK(campaign.view().line.value().warbands == 13);
  CHECK(campaign.win().run_to("action").where("calgacus") == "defeated");
}

TEST_CASE("LN-46 The article's battle, fought in a campaign, and its aftermath") {
  Campaign campaign(
      "tribes = ['bri1', 'bri3']; agricola = 'II'; friendly = ['ice1', 'ice2', 'dob1'];"
      "legions.II = { at = 'Cornovii', cohorts = [3, 2, 2, 1], auxiliaries = ['ord3', 'ord1', "
      "'ord2'] }; legions.IX = { at = 'Parisi', cohorts = [3, 2, 1], auxiliaries = ['sil4', "
      "'sil1'] }; legions.XX.cohorts = [1]");
  CHECK(campaign.free_pieces() == "4/2");
  campaign.play("battle:ii/brigantes join:ix 4 w1 w10 w13 w6 w2 w3 w4 w11 w7 w5");
  campaign.line_up("ii/3-4 ii/2-4 ii/2-4 ii/1 ii/3 ix/2 ix/3 ii/2 ii/2 ix/1 ix/3-4 ix/2-4");
  campaign.play("attack:E2 4 5 1 attack:E4 8 attack:E6 2 attack:E7 6  2 fill:B1/F5");
  campaign.play("attack:E1 5 attack:E3 2 attack:E3 3 attack:E4 6 attack:E5 7 3  1 6 4");
  campaign.play("fill:B2/F1 fill:B4/F2  3 attack:E3 1 2  3 8 fill:B3/F2  1 attack:E3 5");

  CHECK(campaign.dead_cohorts() == 2);
  CHECK(campaign.legion("ii") == "brigantes 2 2 1 ord2");
  CHECK(campaign.legion("ix") == "brigantes 3 2 sil1 sil4");
  CHECK(campaign.can("promote:ii/2"));
  CHECK_FALSE(campaign.can("promote:ix/3"));
  campaign.play("promote:ii/1 promote:ix/2 done");
  CHECK(campaign.legion("ii") == "brigantes 2 2 2 ord2");
  CHECK(campaign.legion("ix") == "brigantes 3 3 sil1 sil4");
  CHECK(campaign.free_pieces() == "5/1");
  CHECK(campaign.cups() == "3/36/0");
  CHECK(campaign.play("* *").cups() == "3/34/2");
  CHECK(campaign.play("* *").cups() == "1/36/2");
  CHECK(campaign.play("1").where("ord1 ord3 bri1 bri3") == "dead dead dead dead");
  CHECK(campaign.due() == "action");
}

}  // namespace
}  // namespace acies::governor_trial
