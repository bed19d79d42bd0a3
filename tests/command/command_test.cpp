#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "core/record/record.hpp"
#include "core/report/json.hpp"
#include "tests/command/shell.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

void check_refused(const Shell& shell, const Words& arguments, int status, std::string_view cause) {
  const Output output = shell.run(arguments);
  INFO(json(arguments).dump(), " said ", output.err);
  CHECK(output.status == status);
  CHECK(output.out.empty());
  CHECK(output.err.contains(cause));
}

std::string attack_word(const Session& session) {
  return session.game().write(offered(session.game(), Offer::Sense::attack).value());
}

}  // namespace

TEST_SUITE_BEGIN("command");

TEST_CASE_FIXTURE(Shell, "help and the version go to standard output") {
  CHECK(answer({"--version"}).starts_with("acies "));
  CHECK(answer({"--help"}).contains("simulate"));
  CHECK(answer({"apply", "--help"}).contains("--dice"));
}

TEST_CASE_FIXTURE(Shell, "a wrong call has status 2") {
  check_refused(*this, {}, 2, "simulate");
  check_refused(*this, {"shwo"}, 2, "did you mean 'show'");
  check_refused(*this, {"show"}, 2, "GAME");
  check_refused(*this, {"show", "britannia", "--loud"}, 2, "--loud");
  check_refused(*this, {"show", "britannia", "--seed", "-1"}, 2, "whole number");
  check_refused(*this, {"odds", "britannia"}, 2, "ACTION");
  check_refused(*this, {"play", "-"}, 2, "standard input");
  check_refused(*this, {"simulate", "britannia", "--games", "0"}, 2, "--games");
  check_refused(*this, {"simulate", "britannia", "--players", "greedy"}, 2, "2 sides");
  check_refused(*this, {"simulate", "britannia", "--players", "caesar,greedy"}, 2, "'caesar'");
}

TEST_CASE_FIXTURE(Shell, "bad input has status 1, a reason and no output") {
  write("empty.toml", "");
  write("taken", "");
  check_refused(*this, {"show", "brittania"}, 1, "britannia");
  check_refused(*this, {"show", "lost.acies"}, 1, "lost.acies: cannot open");
  check_refused(*this, {"show", "."}, 1, "folder");
  check_refused(*this, {"show", "empty.toml"}, 1, "empty");
  check_refused(*this, {"show", "#record=AQAAAWR42g"}, 1, "cut off");
  check_refused(*this, {"show", "britannia", "--as", "Gauls"}, 1, "Gauls");
  check_refused(*this, {"apply", "britannia", "dance"}, 1, "'dance' (action 1)");
  check_refused(*this, {"simulate", "britannia", "--records", "taken/games"}, 1, "cannot make");
}

TEST_CASE_FIXTURE(Shell, "list names the shipped scenarios") {
  const json first = json::parse(answer({"list", "--json"})).at(0);
  CHECK(first.at("id") == "first-battle");
  CHECK(first.at("system") == "cards");
  CHECK(first.at("board") == "hex");
  CHECK(first.at("sides").size() == 2);
  CHECK(answer({"list"}).contains(first.at("title").get<std::string>()));
}

TEST_CASE_FIXTURE(Shell, "apply gives the same record in one call or many, by file, pipe or link") {
  const Session session = in_turn(3, 10);
  const std::string record = write_record(session);
  Words early{"apply", "britannia", "--seed", "010"};
  Words late{"apply", "-"};
  for (const Move& move : session.moves()) (early.size() < 9 ? early : late).push_back(move.word);
  CHECK(answer(late, answer(early)) == record);

  write("my game.acies", record);
  std::string link = answer({"apply", "my game.acies", "--link"});
  write("link.txt", link);
  link.pop_back();
  for (const std::string& game : Words{"my game.acies", link, "link.txt"}) {
    CHECK(answer({"show", game, "--json"}) == show_json(session) + "\n");
  }
  CHECK(answer({"replay", link, "--json"}) == replay_json(session) + "\n");
  CHECK(answer({"replay", link, "--json", "--as", "everyone"}) ==
        replay_json(session, Side::everyone) + "\n");

  const Output reseeded = run({"apply", link, "--seed", "4"});
  CHECK(reseeded.out == record);
  CHECK(reseeded.err.contains("keeps its own seed"));
}

TEST_CASE_FIXTURE(Shell, "apply takes dice first, and refuses a bad one") {
  Session session = before_an_attack();
  write("game.acies", write_record(session));
  Words call{"apply", "game.acies"};
  session.set_script({.dice = {"flag"}});
  REQUIRE(session.apply(attack_word(session)).has_value());
  call.push_back(session.moves().back().word);
  while (!session.script().dice.empty()) {
    step(session);
    call.push_back(session.moves().back().word);
  }
  call.insert(call.end(), {"--dice", "flag"});
  CHECK(answer(call) == write_record(session));
  call.back() = "9";
  check_refused(*this, call, 1, "'9' is not a face");
  CHECK(run({"apply", "britannia", "--dice", "3,6"}).err.contains("not kept: 3,6"));
}

TEST_CASE_FIXTURE(Shell, "odds lists outcomes that add up to one") {
  const Session session = before_an_attack();
  write("game.acies", write_record(session));
  const json odds = json::parse(answer({"odds", "game.acies", attack_word(session), "--json"}));
  const std::string plain = answer({"odds", "game.acies", attack_word(session)});
  double total = 0;
  for (const json& outcome : odds.at("outcomes")) {
    total += outcome.at("probability").get<double>();
    CHECK(plain.contains(outcome.at("text").get<std::string>()));
  }
  CHECK(total == doctest::Approx(1));
  const json card = json::parse(answer({"show", "britannia", "--json"})).at("legal").at(0);
  check_refused(*this, {"odds", "britannia", card}, 1, "no odds");
  check_refused(*this, {"odds", "britannia", attack_word(session)}, 1, "cannot play");
}

TEST_CASE_FIXTURE(Shell, "export in mid-turn gives the turn's start, and says so") {
  const Session session = in_turn(3);
  const Output output = run({"export", "-"}, write_record(session));
  CHECK(output.status == 0);
  CHECK(output.err.contains("start of turn 3"));
  CHECK(opened(output.out).game().hash() == session.turn_start()->hash());
  CHECK(answer({"export", "-"}, output.out) == output.out);
}

TEST_CASE_FIXTURE(Shell, "export refights a battle that has not begun as a link does") {
  for (const std::string option : {"system=cards", "board=table"}) {
    const Output output = run({"export", "callinicum", "--" + option});
    CHECK(output.status == 0);
    CHECK(output.out == opened("#scenario=callinicum&" + option).scenario()->info().source);
  }
  CHECK(run({"export", "callinicum", "--system", "cards"})
            .out.contains("leader = \"al-Mundhir\", at = \"M3\""));
}

TEST_CASE_FIXTURE(Shell, "export finishes a campaign's set-up, and says so") {
  const Output output = run({"export", "agricola"});
  CHECK(output.status == 0);
  CHECK(output.err.contains("set-up"));
  CHECK(answer({"show", "-"}, output.out).contains("3 actions left"));
}

TEST_CASE_FIXTURE(Shell, "show numbers a line's units as actions name them") {
  const std::string shown = answer({"show", "-"}, answer({"apply", "brigantes", "place:8/F2"}));
  CHECK(shown.contains("   8  F2   3-6  Picked men of the Ninth"));
  CHECK(shown.contains("  12  -    2-4  Auxiliaries of the Ninth"));
}

TEST_CASE_FIXTURE(Shell, "show and odds speak of a campaign's forces, cups and outcomes") {
  write("year.toml", "format = 1\nextends = 'agricola'\n[position]\ntribes = ['sil1', 'sil4']\n");
  const std::string shown = answer({"show", "year.toml"});
  CHECK(shown.contains("The Second: 3 cohorts of recruits (2-4)."));
  CHECK(shown.contains("2 units in arms, of Resistance 5, then 4."));
  CHECK(shown.contains("Suppress (1 action; Unfriendly -1, Hostile +1)"));
  const std::string odds = answer({"odds", "year.toml", "suppress:ii/silures"});
  CHECK(odds.contains("31.25%  The Silures: both units removed"));
  CHECK_FALSE(odds.contains("blocks"));
  check_refused(*this, {"odds", "year.toml", "battle:ii/silures"}, 1, "3 units against 5 to 11");
}

TEST_CASE_FIXTURE(Shell, "export under a battle's own rules is its plain export") {
  for (const std::string option : {"--system=odds", "--board=hex"}) {
    const Output output = run({"export", "callinicum", option});
    CHECK(output.out.contains("[army]"));
    CHECK(output.out == answer({"export", "callinicum"}));
  }
}

TEST_CASE_FIXTURE(Shell, "check reports on every file, and fails if any has a fault") {
  write("good.toml", answer({"export", "britannia"}));
  write("bad.toml", "format = 1\n\ntitle = \n");
  write("old.acies", replaced(write_record(in_turn(3)), "turn 1: ", "turn 1: parley "));
  CHECK(answer({"check", "good.toml"}).starts_with("good.toml: the scenario"));
  const Output output = run({"check", "bad.toml", "good.toml", "--json"});
  CHECK(output.status == 1);
  CHECK(output.err.starts_with("bad.toml:3: "));
  CHECK(json::parse(output.out).at(0).at("faults").at(0).at("line") == 3);
  CHECK(json::parse(output.out).at(1).at("ok") == true);
  CHECK(run({"check", "old.acies"}).status == 1);
  const Output shown = run({"show", "old.acies"});
  CHECK(shown.status == 0);
  CHECK(shown.err.contains("stored position"));
}

TEST_CASE_FIXTURE(Shell, "simulate gives the same totals however it is split") {
  const auto totals = [&](const Words& more) {
    Words call{"simulate", "first-battle", "--players", "greedy,greedy", "--json"};
    call.insert(call.end(), more.begin(), more.end());
    json report = json::parse(answer(call));
    CHECK(report.at("seconds") >= 0);
    report.erase("seconds");
    return report;
  };
  const json whole = totals({"--games", "3", "--seed", "5"});
  CHECK(whole.at("games") == 3);
  CHECK(whole.at("unfinished") == 0);
  CHECK(totals({"--games", "3", "--seed", "5", "--jobs", "2", "--records", "a/b"}) == whole);
  CHECK(totals({"--games", "1", "--seed", "5"}).at("actions").get<int>() +
            totals({"--games", "2", "--seed", "6"}).at("actions").get<int>() ==
        whole.at("actions").get<int>());
  CHECK(files("a/b") ==
        Words{"first-battle-5.acies", "first-battle-6.acies", "first-battle-7.acies"});
  CHECK(read("a/b/first-battle-6.acies") == write_record(finished(6)));
}

TEST_CASE_FIXTURE(Shell, "play takes a whole game from either side, and never overwrites a file") {
  const Session session = finished(2);
  write("first-battle.acies", "mine");
  for (const Side side : {Side::first, Side::second}) {
    std::string input = "help\nmap\nunits\nlog\nodds 1\nodds\n0\n999\ndance\n\n";
    for (const Move& move : session.moves()) input += move.side == side ? move.word + "\r\n" : "";
    const std::string name = session.scenario()->info().sides[index(side)].name;
    const Output output =
        run({"play", "first-battle", "--seed", "2", "--side", name, "--opponent", "greedy"}, input);
    CHECK(output.status == 0);
    CHECK(output.out.contains("(destroy "));
    CHECK(output.out.contains(session.game().result().value().text));
  }
  CHECK(read("first-battle.acies") == "mine");
  CHECK(read("first-battle-2.acies") == write_record(session));
  CHECK(read("first-battle-3.acies") == write_record(session));
}

TEST_CASE_FIXTURE(Shell, "play takes numbers and undo, and saves when the input ends") {
  const Words call{"play", "britannia", "--opponent", "human", "--save", "game.acies"};
  const Output output = run(call, "\nundo\n1\n1\nundo\n");
  CHECK(output.status == 0);
  CHECK(output.out.contains("nothing to undo"));
  CHECK(output.err.contains("acies play \"game.acies\" --opponent human"));
  CHECK(opened(read("game.acies")).move_count() == 1);
}

TEST_CASE_FIXTURE(Shell, "play seats two people at a game that was sent by link") {
  const Output output = run({"play", "#seen=0&opponent=link&scenario=britannia"}, "quit\n");
  CHECK(output.status == 0);
  CHECK(output.out.contains("Pass to the "));
}

TEST_CASE_FIXTURE(Shell, "play prints the record if it cannot save it") {
  const Output output = run({"play", "britannia", "--save", "no/folder.acies"}, "y\n1\nquit\n");
  CHECK(output.status == 1);
  CHECK(output.err.contains("cannot write no/folder.acies"));
  REQUIRE(output.out.contains("acies record"));
  CHECK(opened(output.out.substr(output.out.find("acies record"))).move_count() >= 1);
}

TEST_SUITE_END();

}  // namespace acies::tests
