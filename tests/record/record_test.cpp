#include "core/record/record.hpp"

#include <cctype>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/record/lines.hpp"
#include "core/record/open.hpp"
#include "core/record/transcript.hpp"
#include "core/report/plain.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

/// Each line outside a quoted scenario, changed by `change`.
template <typename Change>
std::string relined(std::string_view text, Change change) {
  std::string changed;
  for (const std::string_view line : lines_of(text)) {
    changed += (line.starts_with('|') ? std::string(line) : change(std::string(line))) + "\n";
  }
  return changed;
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

/// A record as it would read if a rule had since made its first action illegal.
std::string with_old_rule(const std::string& record) {
  return replaced(record, "turn 1: ", "turn 1: parley ");
}

/// The same, with `word` as its last action.
std::string ending_with(const std::string& record, std::string_view word) {
  const std::string text = record.substr(0, record.rfind("[end")) + std::string(word) + "\n";
  return text + "[end " + seal(read_transcript(text + "[end]").value().words) + "]\n";
}

void check_fault(const std::string& record, std::string_view place, std::string_view cause) {
  const std::string faults = faults_of(record);
  CAPTURE(faults);
  CHECK(faults.starts_with(fmt::format("Line {}: ", line_of(record, place))));
  CHECK(faults.contains(cause));
}

}  // namespace

TEST_SUITE_BEGIN("record");

TEST_CASE("a record names its format, a shipped scenario and a 64-bit seed") {
  const Session session = in_turn(3, 18446744073709551615U);
  const std::string record = write_record(session);
  CHECK(record.starts_with(
      fmt::format("acies record 1\nscenario britannia revision {}\nseed 18446744073709551615\n",
                  session.scenario()->info().revision)));
  CHECK(record.contains("\nturn 2: "));
  CHECK(opened(record, 4).seed() == session.seed());
}

TEST_CASE("a record replays with no generator") {
  const Session session = finished();
  const Session reseeded = opened(replaced(write_record(session), "seed 1\n", "seed 2\n"));
  CHECK_FALSE(reseeded.notice().has_value());
  CHECK(reseeded.game().hash() == session.game().hash());
  CHECK(log_text(reseeded, Side::everyone) == log_text(session, Side::everyone));
}

TEST_CASE("a record carries any other scenario in full") {
  const std::string scenario = "# [moves] | mine\n" + write_scenario(*in_turn(3).turn_start());
  Session session = opened(scenario);
  step(session);
  const Session reopened = opened(write_record(session));
  CHECK(reopened.scenario()->info().source == scenario);
  CHECK(reopened.game().hash() == session.game().hash());
}

TEST_CASE("a record reads the same however it was saved") {
  const std::string record = write_record(in_turn(4));
  const auto shout = [](std::string line) {
    for (char& letter : line) letter = static_cast<char>(std::toupper(letter));
    return line;
  };
  const auto spread = [](const std::string& line) {
    std::string wide;
    for (const char letter : line) wide += letter == ':' ? " : " : std::string(1, letter);
    return "\t " + wide + " \u00a0\r\n";
  };
  for (const std::string& saved :
       {"\xef\xbb\xbf" + record, as_utf16(record), relined(record, shout), relined(record, spread),
        "# My game\n\n" + record, "```text\n" + record + "```\n",
        relined(record, [](const auto& line) { return line + " # a note"; }),
        record.substr(0, record.size() - 1)}) {
    CAPTURE(saved);
    const Session session = opened(saved);
    CHECK_FALSE(session.notice().has_value());
    CHECK(write_record(session) == record);
  }
}

TEST_CASE("a record can be typed with no position and no checksum") {
  const Session session = in_turn(3);
  const std::string record = write_record(session);
  const std::string typed = record.substr(0, record.find("[position]")) + "[end]";
  CHECK(opened(typed).game().hash() == session.turn_start()->hash());
  check_fault(with_old_rule(typed), "parley", "cannot play 'parley'");
  check_fault(replaced(typed, "start: (", "start: (joker "), "joker", "not a card");
  check_fault(replaced(typed, "turn 1: ", "turn 1: (flag) "), "(flag) ", "nothing is rolled");
  check_fault(replaced(typed, "start: (", "start: end ("), "start:", "a drawn card is missing");
  check_fault(replaced(typed, "britannia", "brittania"), "brittania", "britannia");
}

TEST_CASE("a fault in a record names its line and its cause") {
  const std::string record = write_record(in_turn(3));
  check_fault(replaced(record, "record 1", "record 2"), "record 2", "newer Acies");
  check_fault(replaced(record, "acies record 1", "hello"), "hello", "starts with");
  check_fault(replaced(record, "seed 1", "seed -1"), "seed", "whole number");
  check_fault(replaced(record, "seed 1", "seed 18446744073709551616"), "seed", "whole number");
  check_fault(replaced(record, "seed 1", "sead 1"), "sead", "did you mean 'seed'");
  check_fault(replaced(record, "seed 1", "seed 1\nseed 2"), "seed 2", "twice");
  check_fault(replaced(record, "[position]", "[postion]"), "[postion]", "did you mean");
  check_fault(replaced(record, "turn 2:", "turn 2: )"), "turn 2:", "closes nothing");
  check_fault(replaced(record, "[end", "dance\n[end"), "dance", "cannot play 'dance'");
  check_fault(record + "dance\n", "dance", "after [end]");
}

TEST_CASE("a record that is cut off anywhere says so, and never opens as a shorter game") {
  const std::string record = write_record(in_turn(3));
  for (std::size_t size = record.find('\n'); size + 1 < record.size(); size += 7) {
    CAPTURE(size);
    CHECK(faults_of(record.substr(0, size)).contains("cut off"));
  }
}

TEST_CASE("a record that no longer replays opens from its position, and saves again whole") {
  Session original = in_turn(4);
  const std::string record = with_old_rule(write_record(original));
  Session session = opened(record);
  REQUIRE(session.notice().has_value());
  CHECK(session.notice()->line == line_of(record, "parley"));
  CHECK(session.game().hash() == original.game().hash());
  CHECK(session.move_count() == original.move_count() + 1);
  CHECK(log_text(session, Side::nobody).contains("turn 1: parley"));
  CHECK_FALSE(log_text(session, Side::nobody).contains("start:"));

  play_until(session, [](const Game& game) { return game.turn() == 6; });
  const Session again = opened(write_record(session));
  CHECK_FALSE(again.notice().has_value());
  CHECK(again.game().hash() == session.game().hash());
  CHECK(again.move_count() == session.move_count());
  CHECK(again.earlier().lines == session.earlier().lines);
  for (const auto line : lines_of(std::string_view(record).substr(0, record.find("[position]")))) {
    if (line.starts_with("turn") || line.starts_with(' '))
      CHECK(write_record(again).contains(line));
  }
}

TEST_CASE("a record that replays to another position opens from its own") {
  const Session session = in_turn(4);
  const std::string ours = write_record(session);
  const std::string other = write_record(in_turn(3));
  const Session spliced =
      opened(other.substr(0, other.find("[position]")) + ours.substr(ours.find("[position]")));
  CHECK(spliced.notice().value().text.contains("another position"));
  CHECK(spliced.game().hash() == session.game().hash());
}

TEST_CASE("a record whose last turn a corrected rule refuses keeps what still plays") {
  const Session original = in_turn(3);
  const Session session = opened(ending_with(write_record(original), "parley"));
  CHECK(session.notice().value().text.contains("'parley'"));
  CHECK(session.game().hash() == original.game().hash());
  CHECK(write_record(session).contains("not played: parley"));
}

TEST_CASE("an action whose dice a corrected rule has changed is set aside whole") {
  Session original = before_an_attack();
  std::uint64_t hash = 0;
  do {
    hash = original.game().hash();
    step(original);
  } while (original.moves().back().outcomes.empty() || original.game().at_turn_start());
  const std::string record = write_record(original);
  const Session session = opened(ending_with(record.substr(0, record.rfind('(')) + "[end]", ""));
  CHECK(session.notice().value().text.contains("is missing"));
  CHECK(session.game().hash() == hash);
  CHECK(session.earlier().lines.back() == "not played: " + original.moves().back().word);
}

TEST_CASE("a record with a spoilt position opens from its moves, unless they are spoilt too") {
  const Session original = in_turn(3);
  const std::string record = replaced(write_record(original), "[position]\n", "[position]\n| =\n");
  const Session session = opened(record);
  CHECK(session.notice().value().line == line_of(record, "| ="));
  CHECK(session.game().hash() == original.game().hash());
  check_fault(with_old_rule(record), "parley", "cannot play");
}

TEST_CASE("what is no game at all gets a plain fault") {
  CHECK(faults_of(" \n").contains("empty"));
  CHECK(faults_of(std::string_view("\x89PNG\r\n\x1a\n\0\0\0\r", 12)).contains("not text"));
  CHECK(faults_of("brittania").contains("britannia"));
  CHECK(faults_of("format = 1\ntitle = \n").starts_with("Line 2: "));
}

TEST_CASE("a side is found by its name or its adjective") {
  ScenarioInfo info;
  info.sides = {{"Romans", "Roman"}, {"Free Britons", "British"}};
  CHECK(find_side(info, "ROMAN") == Side::first);
  CHECK(find_side(info, "free-britons") == Side::second);
  CHECK(find_side(info, "Gauls").error().contains("Romans or Free Britons"));
}

TEST_SUITE_END();

}  // namespace acies::tests
