// The Dead Pool, the reaction check, and all that a hostile draw can bring.
#include <algorithm>

#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

TEST_CASE("GV-25 Three dead units or more go back to the cups by Resistance, then by id") {
  const auto sorted = [](const std::string& dead, const std::string& ids) {
    return Campaign("dead_cohorts = [1, 2]; dead = " + dead).play("attach:ii").where(ids);
  };
  CHECK(sorted("['cal1', 'dob1']", "cal1 dob1") == "dead dead");
  CHECK(sorted("['ice1', 'cal1', 'dob1', 'sil1']", "cal1 sil1 ice1 dob1") ==
        "hostile unfriendly unfriendly friendly");
  CHECK(sorted("['ven1', 'ord3', 'tae2']", "ord3 tae2 ven1") == "hostile unfriendly friendly");
  CHECK(sorted("['dam1', 'sil3', 'crl2', 'cat1']", "sil3 dam1 crl2 cat1") ==
        "hostile unfriendly unfriendly friendly");
  CHECK(Campaign("dead_cohorts = [1, 2]; dead = ['ice1', 'ice2', 'dob1']")
            .play("attach:ii 1")
            .dead_cohorts() == 2);
}

TEST_CASE("GV-26 The die and the Hostile cup bring one draw from 13, and two from 23") {
  const auto draws = [](int chits, const std::string& die) {
    Campaign campaign(hostile(chits));
    campaign.play("attach:ii " + die).run_to("action");
    return chits - campaign.view().campaign.value().cups.at(2).count;
  };
  CHECK(draws(4, "8") == 0);
  CHECK(draws(5, "8") == 1);
  CHECK(draws(11, "1") == 0);
  CHECK(draws(11, "2") == 1);
  CHECK(draws(15, "7") == 1);
  CHECK(draws(15, "8") == 2);
  CHECK(draws(30, "8") == 2);
}

TEST_CASE("GV-26 An ambush is fought out before the second draw") {
  Campaign campaign(
      "legions.II.at = 'Taexali'; tribes = ['ord1']; legions.IX.at = 'Ordovices';"
      "others = 'hostile'");
  CHECK(campaign.play("attach:ix 1 ord2").view().line.has_value());
  CHECK(campaign.win().play("done").due() == "draw");
  CHECK(campaign.play("ice1").due() == "action");
  CHECK(campaign.where("ord2 ice1") == "dead iceni");
}

TEST_CASE("GV-27 A draw takes any Hostile chit and shows it, and an empty cup gives nothing") {
  CHECK(Campaign("turn = 2; spring = true").due() == "action");
  const Campaign campaign("turn = 2; spring = true; hostile = ['ice1', 'cal2', 'heir']");
  CHECK(campaign.chits() == "ice1 cal2 heir");
  CHECK(campaign.after("cal2").log().contains("Caledonii"));
  CHECK(campaign.after("cal2").where("cal2") == "caledonii");
  CHECK(campaign.after("heir").log().contains("Heir of Venutius"));
  CHECK(campaign.after("heir").due() == "die");
}

TEST_CASE("GV-28 A leader goes to his tribe, or else the largest rising, or else back") {
  const auto drawn = [](const std::string& tribes) {
    return Campaign::drawing("druid", "tribes = " + tribes).play("1").run_to("action");
  };
  CHECK(drawn("['dem1', 'sil1', 'sil2']").where("druid") == "demetae");
  CHECK(drawn("['ord1', 'sil1', 'sil2', 'bri1', 'bri2', 'bri3']").where("druid") == "silures");
  CHECK(drawn("['dec1', 'sil1']").where("druid") == "silures");
  CHECK(drawn("['bri1']").where("druid") == "hostile");
  CHECK(drawn("['bri1']").cups() == "0/44/1");

  CHECK(drawn("['sil3']").stack("silures") == "sil3 sil1");
  CHECK(drawn("['sil3', 'sil4']").stack("silures") == "sil3 sil4");
}

TEST_CASE("GV-28 A rally takes from the cups, then the pool, then the legions, in id order") {
  const auto rallied = [](const std::string& position) {
    return Campaign("turn = 6; spring = true;" + position).run_to("action").stack("caledonii");
  };
  CHECK(rallied("hostile = ['cal4', 'cal3']") == "cal3 cal4");
  CHECK(rallied("hostile = ['cal4']; friendly = ['cal1']") == "cal4 cal2");
  CHECK(rallied("friendly = ['cal3', 'cal2']; dead = ['cal1']") == "cal4 cal2");
  CHECK(
      rallied("friendly = ['cal4']; dead = ['cal3', 'cal2']; legions.II.auxiliaries = ['cal1']") ==
      "cal4 cal2");
  CHECK(rallied("dead = ['cal4']; legions.II.auxiliaries = ['cal3', 'cal2'];"
                "legions.IX.auxiliaries = ['cal1']") == "cal4 cal2");
  CHECK(rallied("legions.II.auxiliaries = ['cal4']; legions.IX.auxiliaries = ['cal3', 'cal2'];"
                "legions.XX.auxiliaries = ['cal1']") == "cal4 cal2");
  CHECK(rallied("legions.IX.auxiliaries = ['cal4'];"
                "legions.XX.auxiliaries = ['cal3', 'cal2', 'cal1']") == "cal4 cal1");
}

TEST_CASE("GV-28 A rising brings no deterrence, ambush or feud") {
  Campaign watched = Campaign::drawing("druid", "tribes = ['sil3']; legions.II.at = 'Silures'");
  CHECK(watched.play("3 sil1").due() == "action");
  CHECK(watched.can("battle:ii/silures"));
  CHECK(Campaign::drawing("druid", "tribes = ['dem1', 'sil3']").play("1 dem2").due() == "action");
  CHECK(Campaign("turn = 6; spring = true; garrisons = ['Caledonii']")
            .play("calgacus cal1 cal2")
            .due() == "action");
}

TEST_CASE("GV-29 A unit that is not deterred is placed, and may then ambush or feud") {
  const Campaign plain = Campaign::drawing("dem1");
  CHECK(plain.due() == "action");
  CHECK(plain.stack("demetae") == "dem1");
  const Campaign fort = Campaign::drawing("dem2", "garrisons = ['Demetae']; tribes = ['sil1']");
  CHECK(fort.stack("demetae") == "");
  CHECK(fort.after("1").stack("demetae") == "dem2");
  CHECK(fort.after("1").due() == "action");
  const Campaign feud = Campaign::drawing("dem2", "tribes = ['sil1', 'dem1']");
  CHECK(feud.stack("demetae") == "dem1 dem2");
  CHECK(feud.due() == "die");
}

TEST_CASE("GV-30 A garrison in a quiet box deters on a die and 2 above the Resistance") {
  const std::string fort = "garrisons = ['Ordovices'];";
  CHECK(Campaign::drawing("ord1", fort).needs("ord1", "unfriendly") == 3);
  CHECK(Campaign::drawing("ord3", fort).needs("ord3", "unfriendly") == 5);
  CHECK(Campaign::drawing("ord3", fort).play("8").due() == "action");
  CHECK(Campaign::drawing("dob1", "garrisons = ['Dobunni']").needs("dob1", "unfriendly") == 1);
  CHECK(Campaign::drawing("ord1", fort + "tribes = ['ord2']").due() == "action");
  CHECK(Campaign::drawing("sil1", fort).due() == "action");
  CHECK(Campaign::drawing("ord1", "legions.II.at = 'Ordovices'").due() == "action");
}

TEST_CASE("GV-31 A second unit beside a legion is an ambush, except in Calgacus's box") {
  const auto ambushed = [](const std::string& chit, const std::string& position) {
    return Campaign::drawing(chit, position).view().line.has_value();
  };
  const std::string there = "legions.II.at = 'Taexali';";
  CHECK(ambushed("tae1", there + "tribes = ['tae2']"));
  CHECK(ambushed("tae1", there + "tribes = ['tae2', 'tae3']; garrisons = ['Taexali']"));
  CHECK_FALSE(ambushed("tae1", there));
  CHECK_FALSE(ambushed("tae1", "tribes = ['tae2']; garrisons = ['Taexali']"));
  CHECK_FALSE(ambushed("ven1", there + "tribes = ['tae2', 'tae3', 'ven2']"));
  CHECK_FALSE(ambushed("tae1", there + "tribes = ['tae2', 'tae3']; leaders.calgacus = 'Taexali'"));
  CHECK(ambushed("tae1",
                 there + "tribes = ['tae2', 'cal1', 'cal2']; leaders.calgacus = 'Caledonii'"));
  CHECK(ambushed(
      "sil1", "legions.II.at = 'Silures'; tribes = ['sil2', 'sil3']; leaders.druid = 'Silures'"));
}

TEST_CASE("GV-31 One legion, chosen before any die, fights half the warbands at no cost") {
  Campaign campaign = Campaign::drawing(
      "ord3", "tribes = ['ord1']; legions.II.at = 'Ordovices'; legions.IX.at = 'Ordovices'");
  CHECK(campaign.due() == "ambush");
  CHECK_FALSE(campaign.can("defend:xx"));
  // The new unit's 6 and a 5 would bring 9 to a battle.
  const LineView line = campaign.play("defend:ix 5 * * * * *").view().line.value();
  CHECK(line.warbands == 5);
  CHECK(std::ranges::count(line.fighters, "IX", &Fighter::legion) == 3);
  CHECK(std::ranges::count(line.fighters, true, &Fighter::roman) == 3);
  CHECK(campaign.win().run_to("action").actions() == 3);
  CHECK(campaign.game().at_turn_start());
}

TEST_CASE("GV-32 A feud needs a rival, and no Roman or leader near") {
  const auto feuds = [](const std::string& position) {
    return Campaign::drawing("vot1", position).due() == "die";
  };
  const std::string rival = "tribes = ['bri1'];";
  CHECK(feuds(rival));
  CHECK(feuds(rival + "legions.II.at = 'Parisi'; garrisons = ['Cornovii']; begun = ['Votadini']"));
  CHECK_FALSE(feuds("tribes = ['dam1', 'par1', 'vot2']"));
  CHECK_FALSE(feuds(rival + "legions.II.at = 'Votadini'"));
  CHECK_FALSE(feuds(rival + "legions.II.at = 'Damnonii'"));
  CHECK_FALSE(feuds(rival + "garrisons = ['Brigantes']"));
  CHECK_FALSE(feuds("tribes = ['bri1', 'vot2']; garrisons = ['Votadini']"));
  CHECK_FALSE(feuds("tribes = ['bri1', 'par1', 'par2']; leaders.heir = 'Parisi'"));
  CHECK(feuds("tribes = ['bri1', 'dam1', 'dam2']; leaders.calgacus = 'Damnonii'"));
  // A camp next door counts only while a legion is in it.
  CHECK(Campaign::drawing("sil1", "tribes = ['dem1']").due() == "action");
  CHECK(Campaign::drawing("sil1", "tribes = ['dem1']; legions.II.at = 'Iceni'").due() == "die");
}

TEST_CASE("GV-32 The die kills the newcomer, the top of the largest rival, or nobody") {
  const Campaign feud = Campaign::drawing("bri1", "tribes = ['bri2', 'par1', 'vot3', 'vot1']");
  for (int die = 1; die <= 8; ++die) {
    const Campaign then = feud.after(std::to_string(die));
    CHECK(then.stack("brigantes") == (die <= 2 ? "bri2" : "bri2 bri1"));
    CHECK(then.where("vot1") == (die == 3 || die == 4 ? "dead" : "votadini"));
    CHECK(then.where("par1 vot3") == "parisi votadini");
    CHECK(then.due() == "action");
  }
  CHECK(feud.after("1").where("bri1") == "dead");
  CHECK(Campaign::drawing("bri1", "tribes = ['vot1', 'crn1']").play("3").where("crn1") == "dead");
}

}  // namespace
}  // namespace acies::governor_trial
