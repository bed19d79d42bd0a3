// Reading, checking and writing the file of a governor's campaign.
#include <fmt/format.h>

#include "core/manual/manual.hpp"
#include "tests/record/games.hpp"
#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

/// Two lines.
const std::string head = "format = 1\nextends = 'agricola'\n";

ScenarioPtr loaded(const std::string& text) {
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << text);
  return *scenario;
}

std::uint64_t hash_of(const std::string& text) { return loaded(text)->start(nullptr)->hash(); }

/// "4: ..." for each.
std::string faults(const std::string& text) {
  const auto scenario = read_scenario(text);
  std::string list;
  for (const Fault& fault : scenario ? Faults{} : scenario.error()) {
    list += fmt::format("{}{}: {}", list.empty() ? "" : "\n", fault.line, fault.text);
  }
  return list;
}

TEST_CASE("Every turn's start of a campaign is written, whole or brief, with the same hash") {
  int turns = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    for (Session session = tests::opened("agricola", seed); !session.game().result();
         tests::step(session)) {
      if (!session.game().at_turn_start()) continue;
      ++turns;
      const std::string whole = write_scenario(session.game());
      const std::string brief = write_scenario(session.game(), Detail::brief);
      CHECK(hash_of(whole) == session.game().hash());
      CHECK(hash_of(brief) == session.game().hash());
      CHECK(brief.contains("extends = \"agricola\""));
      CHECK_FALSE(brief.contains("[[year]]"));
      CHECK(write_scenario(*loaded(whole)->start(nullptr)) == whole);
    }
  }
  CHECK(turns > 8);
}

TEST_CASE("Every key of a campaign's position is read, and survives being written") {
  const Campaign campaign(
      "turn = 4; actions = 1; coins = 11; points = 20; agricola = 'IX';"
      "legions.IX = { at = 'Parisi', cohorts = [1, 3], auxiliaries = ['cal4', 'ice1'] };"
      "tribes = ['sil4', 'dob1', 'sil1']; leaders = { druid = 'Silures', heir = 'defeated' };"
      "garrisons = ['Parisi']; settlements = ['Parisi']; begun = ['Iceni']; dead = ['ven1'];"
      "dead_cohorts = [1, 3]; friendly = ['cal1']; unfriendly = ['ice2']; others = 'hostile'");
  for (const Campaign& one : {campaign, Campaign(loaded(write_scenario(campaign.game())))}) {
    CHECK(one.game().hash() == campaign.game().hash());
    CHECK(fmt::format("{} {} {} {}", one.game().turn(), one.actions(), one.coins(), one.points()) ==
          "4 1 11 20");
    CHECK(one.agricola() == "parisi");
    CHECK(one.legion("ix") == "parisi 3 1 ice1 cal4");
    CHECK(one.legion("xx") == "deva 3 2 2");
    CHECK(one.stack("silures") == "sil4 sil1");
    CHECK(one.buildings("parisi") == "garrison complete");
    CHECK(one.buildings("iceni") == "begun");
    CHECK(one.where("druid heir calgacus ven1 cal1 ice2") ==
          "silures defeated hostile dead friendly unfriendly");
    CHECK(one.free_pieces() == "1/2");
  }
}

TEST_CASE("Chits that a position does not name go to their usual cups") {
  const Campaign campaign(loaded(head + "[position]\ntribes = ['sil1']\nhostile = ['ice1']"));
  CHECK(campaign.cups() == "7/14/24");
  CHECK(campaign.where("ice2 cal1 calgacus sil2 heir") ==
        "friendly unfriendly unfriendly hostile hostile");
  CHECK(campaign.game().at_turn_start());
  CHECK(Campaign("others = 'friendly'").cups() == "43/3/0");
}

TEST_CASE("A campaign's house numbers and years are its file's") {
  const std::string text =
      head +
      "[rules]\ncoins = 10\nactions = 1\nmost_actions = 2\nextra_actions = 0\ncalgacus_turn = 2\n"
      "one_draw = 4\ntwo_draws = 99\nincome = 7\nsettlement_price = 5\npoint_price = 4\n"
      "[[year]]\ndemand = 1\n[[year]]\ndemand = 90\n"
      "[position]\ngarrisons = ['Iceni', 'Dobunni']\nhostile = ['cal4']\nothers = 'unfriendly'\n";
  const Campaign first(loaded(text));
  for (Campaign campaign : {first, Campaign(loaded(write_scenario(first.game(), Detail::brief)))}) {
    CHECK(campaign.play("march:ii/iceni 2 march:ii/isca 3 cal4").actions() == 0);
    CHECK_FALSE(campaign.can("march:ii/iceni"));
    CHECK(campaign.run_to("works").play("build:iceni buy").coins() == 8);
    CHECK(campaign.end_year().run_to("action").where("calgacus") == "caledonii");
    CHECK(campaign.end_year().ending() == "recalled");
  }
}

TEST_CASE("A campaign reads the same however it is typed") {
  CHECK(hash_of(head + "[Position]\r\nAgricola = \u201cii\u201d\r\nTribes = ' SIL1 '\r\n"
                       "Dead-Cohorts = '2'\r\n[Position.Legions.ix]\r\nAt = 'PARISI'\r\n") ==
        hash_of(head + "[position]\nagricola = 'II'\ntribes = ['sil1']\ndead_cohorts = [2]\n"
                       "legions.IX.at = 'Parisi'\n"));
}

TEST_CASE("Each mistake in a campaign's position is one fault, on its line") {
  for (const auto& [text, expected] : std::initializer_list<std::array<std::string, 2>>{
           {"turn = 9", "4: 'turn' must be a whole number from 1 to 8"},
           {"spring = true\nactions = 2", "5: spring sets 'actions'"},
           {"coin = 1", "4: unknown key 'coin'; did you mean 'coins'?"},
           {"agricola = 'XIV'", "4: unknown legion 'XIV'"},
           {"tribes = [\n'sil1',\n'sil9']", "6: unknown chit 'sil9'"},
           {"tribes = ['sil1', 'sil1']", "4: there is only one 'sil1'"},
           {"tribes = ['sil1']\nhostile = ['sil1']", "5: there is only one 'sil1', and line 4"},
           {"legions.II.auxiliaries = ['ice1']\ndead = ['ice1']", "5: there is only one 'ice1'"},
           {"leaders.heir = 'defeated'\nhostile = ['heir']", "5: there is only one 'heir'"},
           {"friendly = ['druid']", "4: 'druid' is a leader"},
           {"tribes = ['calgacus']", "4: 'calgacus' is a leader"},
           {"leaders.druid = 'Deva'", "4: the Druid of Mona can stand only"},
           {"tribes = ['cal1']\nleaders.calgacus = 'Caledonii'", "5: Calgacus needs at least 2"},
           {"legions.II.at = 'Siluers'", "4: unknown place 'Siluers'; did you mean 'Silures'?"},
           {"legions.II = 'Deva'", "4: 'II' must be a table"},
           {"legions.II.cohorts = []", "4: a legion has 1 to 4 cohorts, not 0"},
           {"legions.II.cohorts = [1, 1, 1, 1, 1]", "4: a legion has 1 to 4 cohorts, not 5"},
           {"legions.II.cohorts = [4]", "4: 'cohorts' must be a whole number from 1 to 3"},
           {"legions.II.cohorts = [2, 2, 3]", "4: there are only 7 pieces of rank 2 or 3"},
           {"legions.II.auxiliaries = ['ice1', 'ice2', 'dob1', 'dob2']", "4: a legion has at most"},
           {"dead_cohorts = [1, 1, 1, 1]", "4: there are only 7 rank 1 pieces"},
           {"garrisons = ['Iceni', 'Parisi', 'Silures', 'Taexali']", "4: there are only 7 rank 1"},
           {"garrisons = ['Iceni', 'Iceni']", "4: the Iceni already have a garrison"},
           {"garrisons = ['Deva']", "4: Deva is a camp, and cannot hold a garrison"},
           {"settlements = ['Iceni']\nbegun = ['Dobunni']", "5: a region has one settlement"},
           {"others = 'dead'", "4: unknown cup 'dead'"}}) {
    const std::string found = faults(head + "[position]\n" + text);
    INFO(found);
    CHECK(found.starts_with(expected));
    CHECK_FALSE(found.contains('\n'));
  }
}

TEST_CASE("Mistakes in a campaign's numbers, years and sides are all reported") {
  CHECK(faults(head + "[rules]\npoint_price = 0\none_draw = 99\n[[year]]\nunrest = 1\n"
                      "[[side]]\nname = 'Romans'\n[[side]]\nname = 'Britons'\n") ==
        "4: 'point_price' must be a whole number from 1 to 999\n"
        "5: 'two_draws' (23) must not be less than 'one_draw' (99)\n"
        "6: 'demand' is missing\n"
        "10: a campaign has one [[side]]: the Romans");
  CHECK(faults("format = 1\nsystem = 'governor'\n").contains("needs a [[year]] table"));
}

TEST_CASE("The manual's campaigns load and can be played to the end") {
  const manual::Manual manual;
  int examples = 0;
  for (const manual::Block& block : manual.page("scenarios-governor")->blocks) {
    if (block.kind != manual::Block::Kind::code) continue;
    ++examples;
    Session session(loaded(std::string(block.code)), 1);
    while (!session.game().result()) tests::step(session);
    CHECK(session.game().flaw().value_or("") == "");
  }
  CHECK(examples == 2);
}

}  // namespace
}  // namespace acies::governor_trial
