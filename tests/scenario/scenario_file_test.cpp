// Scenario files: their faults, the ways in which people type and save them, and their export.
#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/board/hex_map.hpp"
#include "core/record/session.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies {
namespace {

const std::string sound = R"(format = 1
system = "cards"
title = "Le gué"
first = "Gauls"
[[side]]
name = "Romans"
command = 4
banners = 2
[[side]]
name = "Gauls"
command = 3
banners = 3
[map]
rows = """
. . F .
 w o R
. . . h
"""
rampart_sides = ["C2/C1"]
[[troop]]
name = "nobles"
like = "heavy horse"
[army]
Romans = [
  { troop = "heavy foot", at = "B3" },
  { leader = "Labienus", at = "B3" },
]
Gauls = [{ troop = "nobles", at = "A1", left = 2 }]
[rules]
outflanking = true
[position]
turn = 2
hands.Romans = ["rally"]
)";

std::string changed(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.contains(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

ScenarioPtr loaded(const std::string& text) {
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL("line " << scenario.error()[0].line << ": " << scenario.error()[0].text);
  return *scenario;
}

std::string exported(const std::string& text, Detail detail = Detail::whole) {
  return write_scenario(Session(loaded(text), 0).game(), detail);
}

Faults faults_in(const std::string& text) {
  const auto scenario = read_scenario(text);
  REQUIRE_FALSE(scenario);
  REQUIRE_FALSE(scenario.error().empty());
  return scenario.error();
}

struct Mistake {
  std::string from, to;
  int line;
  std::string cause;
};

const std::vector<Mistake> mistakes{
    {"format = 1", "format = 2", 1, "newer version"},
    {"format = 1", "", 0, "format = 1"},
    {"\"cards\"", "\"crads\"", 2, "did you mean 'cards'"},
    {"title =", "titel =", 3, "did you mean 'title'"},
    {"\"Le gué\"", "Le gué", 3, "not valid TOML"},
    {"\"Le gué\"", "3", 3, "text in quotes"},
    {"title = \"Le gué\"", "extends = \"britania\"", 3, "did you mean 'britannia'"},
    {"first = \"Gauls\"", "first = \"Gaul\"", 4, "did you mean 'Gauls'"},
    {"command = 4", "", 5, "'command' is missing"},
    {"command = 4", "command = 0", 7, "from 1 to 9"},
    {"command = 4", "command = 4.5", 7, "whole number"},
    {"command = 3", "command = 3\nedge = \"south\"", 12, "same edge"},
    {"command = 3", "command = 3\nCommand = 4", 12, "given twice"},
    {" w o R", " w ? R", 16, "unknown terrain '?'"},
    {". . . h", ". . h", 17, "row 3 has 3 hexes but needs 4"},
    {"\n. . . h", "", 14, "it must be from 3 by 3"},
    {"C2/C1", "C2/A1", 19, "do not touch"},
    {"C2/C1", "C1/C2", 19, "not a rampart"},
    {"C2/C1", "C2", 19, "two hexes"},
    {"\"heavy horse\"", "\"elephants\"\ndice = 8", 20, "theirs cannot be changed"},
    {"\"heavy horse\"", "\"heavy hrose\"", 22, "did you mean 'heavy horse'"},
    {"\"heavy foot\"", "\"hoplites\"", 25, "unknown troop 'hoplites'"},
    {"foot\", at = \"B3\"", "foot\", at = \"D2\"", 25, "no hex 'D2'"},
    {"foot\", at = \"B3\"", "foot\", at = \"A2\"", 25, "cannot start in A2"},
    {"foot\", at = \"B3\"", "foot\", at = \"reserve\"", 25, "'reserves'"},
    {"foot\", at = \"B3\"", "foot\"", 25, "'at' is missing"},
    {"Labienus", std::string(81, 'x'), 26, "too long"},
    {"\"A1\"", "\"B3\"", 28, "B3 already holds"},
    {"\"A1\"", "\"lost\"", 23, "Gauls have no units"},
    {"left = 2", "left = 4", 28, "from 1 to 3"},
    {"outflanking = true", "outflanking = 1", 30, "true or false"},
    {"outflanking = true", "outflank = true", 30, "unknown key 'outflank'"},
    {"outflanking = true", "sea = true", 30, "must name a side"},
    {"outflanking = true", "great_leader = \"Caesar\"", 30, "unknown leader 'Caesar'"},
    {"turn = 2", "turn = 201", 32, "from 1 to 200"},
    {"turn = 2", "banners.Romans = 2", 32, "from 0 to 1"},
    {"turn = 2", "last_card = \"answer\"", 32, "counted as"},
    {"[\"rally\"]", "[\"rally\", \"rally\"]", 33, "no more copies of 'rally'"},
    {"[\"rally\"]", "['hail', 'press', 'seize', 'rally', 'charge']", 33, "command of 4"},
};

TEST_CASE("A fault in a scenario names its line and its cause") {
  for (const Mistake& mistake : mistakes) {
    const Fault fault = faults_in(changed(sound, mistake.from, mistake.to)).front();
    INFO(mistake.to << " gave: " << fault.text);
    CHECK(fault.line == mistake.line);
    CHECK(fault.text.contains(mistake.cause));
  }
}

TEST_CASE("Several faults in a scenario are reported together, in the file's order") {
  const Faults faults = faults_in(changed(changed(sound, "turn =", "trun ="), "= 4", "= 40"));
  REQUIRE(faults.size() == 2);
  CHECK(faults[0].line == 7);
  CHECK(faults[1].line == 32);
}

TEST_CASE("A scenario that is cut short, too large or too crowded is refused with a reason") {
  for (std::size_t length = 0; length < sound.find("}]"); ++length) {
    CHECK_FALSE(faults_in(sound.substr(0, length)).front().text.empty());
  }
  CHECK(faults_in(sound + std::string(1U << 20U, '\n')).front().text.contains("1 MB"));
  std::string crowd = "Romans = [";
  for (int piece = 0; piece < 61; ++piece) crowd += "{ troop = 'archers', at = 'lost' },";
  CHECK(read_scenario(changed(sound, "Romans = [\n", crowd)));
  crowd += "{ troop = 'archers', at = 'lost' },";
  CHECK(faults_in(changed(sound, "Romans = [\n", crowd)).front().text.contains("limit is 64"));
}

std::string utf16(const std::string& latin1, bool little_endian) {
  std::string bytes = little_endian ? "\xff\xfe" : "\xfe\xff";
  for (const char letter : latin1) {
    bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
  }
  return bytes;
}

TEST_CASE("A scenario reads the same however it was saved") {
  const std::string windows = changed(changed(sound, "é", "\xe9"), "\n", "\r\n");
  for (const std::string& saved :
       {"\xef\xbb\xbf" + sound, changed(sound, "\n", "\r\n"), changed(sound, "\n", "\r"), windows,
        utf16(windows, true), utf16(windows, false), sound.substr(0, sound.size() - 1)}) {
    CHECK(exported(saved) == exported(sound));
  }
  CHECK(faults_in(utf16(changed(windows, ". . . h", ". ."), true)).front().line == 17);
}

TEST_CASE("A scenario reads the same however it was typed") {
  const std::vector<std::pair<std::string, std::string>> habits{
      {"heavy foot", " Heavy_Foot "},
      {"\"B3\"", "\"b3\""},
      {"command", "Command"},
      {"= 4", "= \"4\""},
      {". . F .", "..f."},
      {" w o R", "\tw\to\tR  "},
      {"\"Le gué\"", "“Le gué”"},
      {"turn = 2", "turn\u00a0=\u00a02  # mid-battle"},
      {"[\"rally\"]", "\"Rally\""},
      {"C2/C1", "c2 / c1"},
      {"= true", "= \"True\""},
      {"hands.Romans", "hands.romans"}};
  for (const auto& habit : habits) {
    INFO(habit.second);
    CHECK(exported(changed(sound, habit.first, habit.second)) == exported(sound));
  }
}

TEST_CASE("An export keeps its author's words, and exports the same again") {
  const std::string words = R"(Cæsar’s "Xth" \ 100% {0} ## “Ἀλέξανδρος” = [x] # y)";
  const std::string literal = "'" + words + "'";
  std::string text = changed(sound, "hands.Romans", "hands.\"Romans\"");
  text = changed(text, "\nRomans =", "\n\"Romans\" =");
  for (const std::string name : {"Le gué", "Romans", "Labienus", "nobles"}) {
    text = changed(text, '"' + name + '"', literal);
  }
  text = changed(text, "outflanking = true", "great_leader = " + literal + "\nredraw = " + literal);
  text = changed(text, "rampart_sides",
                 "labels = [{ at = 'A1', text = " + literal + " }]\nrampart_sides");

  const std::string once = exported(text);
  CHECK(exported(once) == once);
  const Session session(loaded(once), 0);
  CHECK(session.scenario()->info().title == words);
  CHECK(session.scenario()->info().sides[0].name == words);
  CHECK(session.scenario()->hex_map()->labels.at(0).text == words);
  CHECK(session.game().view(Side::everyone).pieces.at(1).name == words);
  CHECK(session.game().hash() == Session(loaded(text), 0).game().hash());
}

TEST_CASE("A scenario that extends another replaces only the parts that it gives") {
  const std::string text = exported(
      "format = 1\nextends = 'britannia'\nfirst = 'Romans'\n[rules]\n"
      "sea = 'Romans'\nreserves = 'Romans'");
  CHECK(text.contains("first = \"Romans\""));
  CHECK(text.contains("Caesar"));
  CHECK_FALSE(text.contains("outflanking"));
  CHECK(faults_in("format = 1\nextends = 'britannia'\nrevision = 99")
            .front()
            .text.contains("no revision 99"));
}

TEST_CASE("a table's name that starts with a stray mark is a fault on its line") {
  for (const std::string heading : {"[=map]", "[[,side]]", "[.map]", "[{army]", "[[[side]]]"}) {
    const auto scenario = read_scenario("format = 1\n" + heading + "\n");
    REQUIRE_FALSE(scenario.has_value());
    CHECK(scenario.error().at(0).line == 2);
  }
}

TEST_CASE("A brief export names a shipped scenario, and gives any other in full") {
  const Session shipped(find_scenario("britannia").value(), 1);
  const std::string brief = write_scenario(shipped.game(), Detail::brief);
  CHECK_FALSE(brief.contains("[map]"));
  CHECK(Session(loaded(brief), 2).game().hash() == shipped.game().hash());
  CHECK(exported(sound, Detail::brief) == exported(sound));
}

}  // namespace
}  // namespace acies
