// Reading, checking and writing the file of an empire's campaign.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/scenario/catalogue.hpp"
#include "tests/record/games.hpp"

namespace acies {
namespace {

/// Two lines.
const std::string head = "format = 1\nextends = 'empire'\n";
/// Four lines.
const std::string rome = head + "[position]\nfriendly = ['Rome']\n";

std::uint64_t hash_of(const std::string& text) { return tests::opened(text).game().hash(); }

/// "4: ..." for each.
std::string faults(const std::string& text) {
  const auto scenario = read_scenario(text);
  std::string list;
  for (const Fault& fault : scenario ? Faults{} : scenario.error()) {
    list += fmt::format("{}{}: {}", list.empty() ? "" : "\n", fault.line, fault.text);
  }
  return list;
}

TEST_CASE(
    "Every turn's start of an empire is written with the same hash, and written again alike") {
  const std::string options = "[options]\nemperor = true\nskilled_general = true\n";
  int turns = 0;
  for (const std::string& game :
       {std::string("empire"), std::string("justinian"), head + options}) {
    for (Session session = tests::opened(game, 1); !session.game().result(); tests::step(session)) {
      if (!session.game().at_turn_start()) continue;
      ++turns;
      const std::string whole = write_scenario(session.game());
      CHECK(hash_of(whole) == session.game().hash());
      CHECK(hash_of(write_scenario(session.game(), Detail::brief)) == session.game().hash());
      CHECK(write_scenario(tests::opened(whole).game()) == whole);
    }
  }
  CHECK(turns > 20);
}

TEST_CASE("An empire at the limits of points and legions is still read back a turn later") {
  const std::string start = rome + "cities = ['Rome']\nlegions = { Rome = 147 }\npoints = ";
  CHECK(faults(start + "999460") == "7: 'points' must be a whole number from 0 to 999459");
  Session session = tests::opened(start + "999459");
  while (session.apply("raise:rome")) {
  }
  REQUIRE(session.apply("end").has_value());
  REQUIRE(session.game().turn() == 2);
  CHECK(hash_of(write_scenario(session.game())) == session.game().hash());
}

TEST_CASE("An empire's terms and options are part of its hash") {
  for (const auto* change : {"last_turn = 17", "scoring = 'provinces'", "options.bribery = true",
                             "grades = { catastrophe = 1, decline = 2, history = 3, triumph = 4 }",
                             "wave = { from = 'Nord', armies = 1 }"}) {
    INFO(std::string(change));
    CHECK(hash_of(head + change) != hash_of(head));
  }
}

TEST_CASE("An empire's names and keys are read in any case, and a lone name as a list") {
  CHECK(hash_of(head + "[Options]\n'Skilled General' = 'TRUE'\n[POSITION]\nFriendly = ' ROME '\n"
                       "legions.rome = '2'\ncapital = 'None'") ==
        hash_of(rome + "legions = { Rome = 2 }\n[options]\nskilled_general = true"));
}

TEST_CASE("A mistake in an empire's terms is named with its line") {
  CHECK(faults(head + "first_turn = 5\nlast_turn = 4") ==
        "4: 'last_turn' (4) must not be before 'first_turn' (5)");
  CHECK(faults("format = 1\nextends = 'empire-west'\nfirst_turn = 9") ==
        "3: 'last_turn' (8) must not be before 'first_turn' (9)");
  CHECK(faults(head + "last_turn = 19") == "3: 'last_turn' must be a whole number from 1 to 18");
  CHECK(faults(head + "grades = { catastrophe = 1, decline = 5, history = 5, triumph = 9 }") ==
        "3: 'history' (5) must be more than 'decline' (5)");
  CHECK(faults(head + "grades = { catastrophe = 1, decline = 5, triumph = 9 }") ==
        "3: 'history' is missing");
  CHECK(faults(head + "[options]\ndonative = true") ==
        "4: unknown key 'donative'; did you mean 'donatives'?");
  CHECK(faults(head + "[[wave]]\nfrom = 'Hispania'\narmies = 13") ==
        "4: unknown homeland 'Hispania'; choose from 'Arabia', 'Berber', 'Nord', 'Parthia', "
        "'Steppe'\n5: 'armies' must be a whole number from 1 to 12");
  std::string waves;
  for (int wave = 0; wave < 7; ++wave) waves += "[[wave]]\nfrom = 'Nord'\narmies = 1\n";
  CHECK(faults(head + waves) == "21: a turn has at most 6 [[wave]] tables");
  CHECK(faults(head + "[[side]]\nname = 'Romans'\n[[side]]\nname = 'Goths'") ==
        "5: a campaign has one [[side]]: the Romans");
}

TEST_CASE("A position that the rules could not reach is named with its line") {
  const std::pair<std::string, std::string> cases[]{
      {"turn = 19", "'turn' must be a whole number from 1 to 18"},
      {"cities = ['Cilica']", "unknown province 'Cilica'; did you mean 'Cilicia'?"},
      {"cities = ['Gaul', 'gaul']", "Gaul is in 'cities' twice"},
      {"cities = ['Theiss']", "Theiss is a wilderness, and cannot hold a city"},
      {"civilised = ['Nord']", "Nord is a barbarian homeland, where nothing may stand"},
      {"uncivilised = ['Rome']", "Rome is friendly, and cannot hold a barbarian army"},
      {"uncivilised = ['Gaul']\ncivilised = ['Gaul']",
       "Gaul cannot hold both a civilised and an uncivilised army"},
      {"legions = { Gaul = 1 }", "Gaul has legions, so it must be in 'friendly'"},
      {"legions = { Rome = 1, rome = 2 }", "Rome is in 'legions' twice"},
      {"legions = { Rome = 148 }",
       "the legions, the talents and all income to come add up to 251: the limit is 250"},
      {"capital = 'Rome'",
       "'capital' must be Rome or Thrace, friendly and with a city, or \"none\""},
      {"emperor = 'Gaul'", "'emperor' must be a friendly province, or \"none\""},
      {"emperor = 'Rome'", "an Emperor needs 'emperor = true' under [options]"},
      {"general = true", "a general needs 'skilled_general = true' under [options]"},
      {"general = true\n[options]\nskilled_general = true",
       "a general needs 'talents': without it, the turn opens with his die"},
  };
  for (const auto& [keys, fault] : cases) CHECK(faults(rome + keys) == "5: " + fault);
  CHECK(faults(rome + "legions = { Rome = 147 }").empty());
  CHECK(faults(head + "[position]\nturn = 2") == "3: 'friendly' is missing");
  CHECK(faults(head + "[position]\nfriendly = []") ==
        "4: 'friendly' needs a province: without one the empire has fallen");
}

}  // namespace
}  // namespace acies
