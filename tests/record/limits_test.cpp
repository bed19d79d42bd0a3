// The limits that the manual states: input up to each one is read, and input past it is refused.
#include <doctest/doctest.h>

#include "core/record/open.hpp"
#include "core/record/record.hpp"
#include "core/record/transcript.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

constexpr std::string_view extended = "format = 1\nextends = 'brigantes'\n";
constexpr std::string_view recorded = "acies record 1\nscenario britannia\n[moves]\n";

std::string many(std::string_view part, std::size_t count) {
  std::string text;
  while (count-- > 0) text += part;
  return text;
}

std::string faults_with(const std::string& line) { return faults_of(std::string(extended) + line); }

}  // namespace

TEST_SUITE_BEGIN("limits");

TEST_CASE("keys, tables and lists nest only so deep, wherever they stand") {
  const std::string key = many("a.", 100'000) + "a";
  for (const std::string& line :
       {key + " = 1", "[" + key + "]", "[[" + key + "]]", many("'=' . ", 32) + "a = 1",
        "a = " + many("[", 33), "a = " + many("{ a = ", 33), R"(a = { b = """c"""", )" + key,
        R"(a = { b = 'c\', )" + key, R"(a = { b = "\"#", )" + key}) {
    CAPTURE(line.substr(0, 40));
    CHECK(faults_with(line) == "Line 3: this is nested too deeply: the limit is 32 levels\n");
  }
  CHECK(faults_with(many("a.", 31) + "a = 1").contains("unknown key 'a'"));
  CHECK(faults_with("a = " + many("[", 32) + many("]", 32)).contains("unknown key 'a'"));
  const std::string prose = many("[a.{", 100);
  CHECK(opened(std::string(extended) + "# " + prose + "\nhook = \u201c" + prose + "\u201d")
            .scenario()
            ->info()
            .hook == prose);
}

TEST_CASE("a scenario has only so many values, each only so long") {
  CHECK(faults_with("a = [" + many("1,", 9'990) + "]").contains("unknown key 'a'"));
  CHECK(faults_with("a = [" + many("1,", 10'000) + "]").contains("limit is 10,000"));
  CHECK(open_game(std::string(extended) + "history = '" + many("a", 19'998) + "'").has_value());
  CHECK(faults_with("history = '" + many("a", 20'000) + "'").contains("limit is 20,000"));
}

TEST_CASE("a record has only so many actions, dice and bytes, and a link only so many bytes") {
  const std::string most = std::string(recorded) + many("end (flag)\n", 100'000);
  CHECK(read_transcript(most + "[end]").has_value());
  CHECK(faults_of(most + "end end\n[end]") ==
        "Line 100004: the record has too many actions: the limit is 100,000\n");
  CHECK(faults_of(std::string(recorded) + "(" + many("1 ", 400'001) + ")\n[end]") ==
        "Line 4: the record has too many dice and cards: the limit is 400,000\n");
  const std::string large = std::string(recorded) + std::string(max_record_bytes, ' ');
  CHECK(faults_of(large).contains("limit is 4 MB"));
  CHECK(read_record(large).error().at(0).text.contains("limit is 4 MB"));
  CHECK(faults_of("#record=" + std::string(1U << 20U, 'A')).contains("limit is 1 MB"));
}

TEST_CASE("faults are few and short, however much is wrong") {
  const std::string word = many("é", 5'000);
  for (const std::string& text :
       {std::string(extended) + "board = '" + word + "'", "#scenario=" + word, "#seed=" + word,
        "#scenario=britannia&system=" + word, std::string(recorded) + word + "\n[end]",
        "acies record 1\n" + word, std::string(recorded) + many(")", 5'000)}) {
    CHECK(faults_of(text).size() < 1000);
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
