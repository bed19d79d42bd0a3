// Every format of every system, in the forms in which people save, type and send it.
#include <algorithm>
#include <cctype>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/players/player.hpp"
#include "core/record/open.hpp"
#include "core/record/record.hpp"
#include "tests/record/games.hpp"
#include "tests/released/files.hpp"

namespace acies::tests {
namespace {

std::string with_each(std::string_view text, char from, std::string_view to) {
  std::string changed;
  for (const char letter : text) changed += letter == from ? to : std::string_view(&letter, 1);
  return changed;
}

std::string shouted(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

std::string curled(std::string_view text, std::string_view opening, std::string_view closing) {
  std::string changed;
  bool inside = false;
  for (const char letter : text) {
    if (letter == '"') inside = !inside;
    changed += letter != '"' ? std::string_view(&letter, 1) : inside ? opening : closing;
  }
  return changed;
}

std::vector<std::string> saved_forms(const std::string& ascii) {
  const std::string windows = with_each(ascii, '\n', "\r\n");
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char letter : windows) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  return {"\xef\xbb\xbf" + ascii,
          windows,
          little,
          big,
          ascii.starts_with("https") ? "\x93" + ascii + "\x94" : curled(windows, "\x93", "\x94"),
          "\n \n  " + with_each(ascii, '\n', " \t\n\n  ")};
}

std::string wrapped_at(std::string_view link, std::size_t width, std::string_view line_break) {
  std::string text;
  for (std::size_t at = 0; at < link.size(); at += width) {
    text.append(at == 0 ? "" : line_break).append(link.substr(at, width));
  }
  return text;
}

std::string percent_encoded(std::string_view link) {
  std::string text;
  for (const char letter : link) {
    text += std::isalnum(letter) != 0 ? std::string(1, letter) : fmt::format("%{:02X}", letter);
  }
  return text;
}

std::vector<std::string> sent_forms(const std::string& link) {
  const std::size_t hash = link.find('#');
  const std::string page = link.substr(0, hash);
  const std::string fragment = link.substr(hash + 1);
  return {link + ".",
          "(" + link + ").",
          "\u201c" + link + "\u201d,",
          link + "%E2%80%9D",
          link + "\u2026",
          "`" + link + "`",
          "[" + link + "]",
          "Your move: [the battle](" + link + ")",
          "Your move: " + link,
          wrapped_at(link, 72, "\r\n"),
          wrapped_at(link, 9, "\n> > "),
          wrapped_at(link, 20, "\u200b"),
          page + "#" + wrapped_at(fragment, 4, "%20%3E%20"),
          page + "?utm_source=mail&seed=x#" + fragment,
          link + "?utm_source=mail&utm_medium=a%20b",
          link + "&fbclid=IwAR0-x_y",
          link + "#.Xk3sQ",
          link + ":~:text=Romans",
          page + "#xtor=RSS-1#" + fragment,
          page + "%23" + fragment,
          page + "#" + percent_encoded(fragment),
          "https://example.com/out?url=" + percent_encoded(link) + "&data=05%7C01"};
}

}  // namespace

TEST_SUITE_BEGIN("forms");

TEST_CASE("each system's scenario, record and link read the same however they were saved") {
  for (const Released& file : released()) {
    std::vector<std::string> forms = saved_forms(file.text);
    if (!file.name.ends_with(".link")) {
      forms.insert(forms.end(), {curled(file.text, "\u201c", "\u201d"),
                                 with_each(file.text, ' ', "\u00a0"), shouted(file.text)});
    }
    if (file.name.ends_with(".acies")) forms.push_back("> " + with_each(file.text, '\n', "\n> "));
    for (const std::string& form : forms) {
      INFO(file.name, ", form ", &form - forms.data());
      const Session session = opened(form);
      CHECK_FALSE(session.notice().has_value());
      CHECK(fmt::format("{:016x}", session.game().hash()) == file.hash);
    }
  }
}

TEST_CASE("each system's actions read the same however they were typed") {
  for (const Released& file : released(".acies")) {
    const Session played = opened(file.text);
    Session typed(played.scenario(), played.seed());
    std::size_t count = 0;
    for (const Move& move : played.moves()) {
      const std::string& word = move.word;
      const std::vector<std::string> forms{shouted(word),
                                           "\xef\xbb\xbf " + word + " \r\n",
                                           "\u201c" + word + "\u201d.",
                                           "\x91" + word + "\x92",
                                           with_each(word, ':', "\u00a0"),
                                           with_each(word, ':', " : "),
                                           with_each(word, '-', "\u2013")};
      const std::string& form = forms[count++ % forms.size()];
      CAPTURE(form);
      REQUIRE(typed.apply(form).has_value());
    }
    CHECK(typed.game().hash() == played.game().hash());
  }
}

TEST_CASE("a link reads the same however it was wrapped, punctuated or tracked") {
  const Session saved = in_turn(2, 1234567);
  const std::string record = write_link(write_record(saved), "https://example.org/a/");
  const std::string named = "https://example.org/a/#side=Romans&seed=1234567&scenario=first-battle";
  for (const std::string& link : {record, record + "&side=Romans", named}) {
    const Session clean = opened(link);
    for (const std::string& sent : sent_forms(link)) {
      CAPTURE(sent);
      const Session session = opened(sent);
      CHECK(session.game().hash() == clean.game().hash());
      CHECK(session.seed() == 1234567);
      if (link == record) continue;
      CHECK(find_side(clean.scenario()->info(), read_link(sent).value().side) ==
            find_side(clean.scenario()->info(), "Romans"));
    }
  }
}

TEST_CASE("a turn sent by link, or a replay, keeps its counts and answers however it was sent") {
  const std::string record = write_record(in_turn(2));
  const std::string game = write_link(record).substr(1);
  const std::string answers = "1.evade.Always_stand,2.veteran.Always_ignore_a_sword";
  std::vector<std::string> parts{"seen=12345", "replay=67890", "answers=" + answers,
                                 "opponent=link", game};
  // Each takes its turn at the end, where the punctuation and the tracking are.
  for (std::size_t turn = 0; turn < parts.size(); ++turn) {
    std::ranges::rotate(parts, parts.begin() + 1);
    const std::string address = fmt::format("https://example.org/a/#{}", fmt::join(parts, "&"));
    for (const std::string& sent : sent_forms(address)) {
      CAPTURE(sent);
      CHECK(is_link(sent));
      const Link link = read_link(sent).value();
      CHECK(link.record == record);
      CHECK(link.seen == 12345U);
      CHECK(link.replay == 67890U);
      CHECK(link.answers == answers);
      CHECK(link.opponent == "link");
    }
  }
  CHECK(read_link("#" + game + "&replay").value().replay == 0U);
  CHECK(faults_of("#" + game + "&seen=many").contains("'seen' must be a number of actions"));
}

TEST_CASE("a link that is cut off before or after its record says so") {
  const std::string turn = "#seen=12&side=Romans&opponent=link&answers=1.flags.Always_hold&record=";
  for (std::size_t size = 3; size <= turn.size(); ++size) {
    CAPTURE(size);
    CHECK(faults_of("https://example.org/" + turn.substr(0, size)).contains("is cut off"));
  }
  const Session session = in_turn(2);
  const std::string link = write_link(write_record(session)) + "&opponent=";
  std::vector<std::string_view> opponents{"human", "link"};
  opponents.insert(opponents.end(), player_names.begin(), player_names.end());
  for (const std::string_view name : opponents) {
    CHECK(read_link(link + std::string(name)).value().opponent == name);
    CHECK(faults_of(link + std::string(name.substr(0, name.size() - 1))).contains("is cut off"));
  }
  CHECK(find_side(session.scenario()->info(), "Rom").error().contains("cut off"));
  CHECK_FALSE(find_side(session.scenario()->info(), "Gauls").error().contains("cut off"));
}

TEST_CASE("a link that is cut off says so, whatever befell it afterwards") {
  const std::string link = write_link(write_record(in_turn(2)), "https://example.org/");
  for (const std::string& sent : sent_forms(link.substr(0, link.size() - 12))) {
    CAPTURE(sent);
    CHECK(faults_of(sent).contains("cut off"));
  }
  for (const std::string_view stump : {"#rec", "#record", "#scen", "#seed=3&scenario="}) {
    CHECK(read_link(stump).error().contains("cut off"));
  }
}

TEST_CASE("a scenario, a record or a link in a newer format says so") {
  CHECK(faults_of("format = 2\nsystem = 'ships'\nfleet = 3").contains("newer version"));
  CHECK(faults_of("acies record 2\n[fleet]\n").contains("newer Acies"));
  CHECK(faults_of("#record=CQAAAAF4").contains("newer Acies"));
}

TEST_CASE("a scenario with no double quotes is not taken for the link that it mentions") {
  for (const std::string_view hook : {"'https://example.org/#scenario=empire'",
                                      "\u201c[Rome](https://example.org/#scenario=empire)\u201d"}) {
    const std::string text = fmt::format("format = 1\nextends = 'brigantes'\nhook = {}\n", hook);
    CHECK(opened(text).scenario()->info().system == "line");
  }
}

TEST_CASE("a slip in TOML's own grammar gets its line and its likely cause") {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"title = The ford", "need quotes"},
      {"title = Cannae", "need quotes"},
      {"title = Issus", "need quotes"},
      {"title = \"The ford", "closing quote"},
      {"title = 'The ford", "closing quote"},
      {R"(title = "The "Eagle"")", "quote out of place"},
      {R"(title = "C:\games")", "backslash"},
      {"title: 'The ford'", "key = value"},
      {"short title = 'Ford'", "needs quotes"},
      {"Éduens = 1", "needs quotes"},
      {"army.Ἕλληνες = 1", "needs quotes"},
      {"Suèves = 1", "needs quotes"},
      {"format = 1", "once"},
      {"[map", "looks like [map]"},
      {"labels = ['a' 'b']", "comma"},
      {"label = { text = 'a' at = 'B2' }", "comma"}};
  for (const auto& slip : slips) {
    const std::string faults = faults_of("format = 1\n" + slip.first + "\n");
    CAPTURE(faults);
    CHECK(faults.starts_with("Line 2: "));
    CHECK(faults.contains(slip.second));
  }
  CHECK(faults_of(R"({\rtf1\ansi format = 1})").contains("plain text"));
}

TEST_CASE("letters of any alphabet are never taken for white space") {
  for (const std::string letter : {"é", "λ", "ж", "ⴰ", "\ufb01"}) {
    const std::string start = "format = 1\nextends = 'brigantes'\n";
    const Session session = opened(start + "hook = \"\"\"a\\\n  " + letter + "\"\"\"");
    CHECK(session.scenario()->info().hook == "a" + letter);
    CHECK(faults_of(start + "'" + letter + "' = 1").contains("unknown key '" + letter + "'"));
  }
}

TEST_CASE("a misspelt key is suggested, even one that decides which keys there are") {
  for (const Released& file : released(".toml")) {
    for (const std::string key : {"format", "system", "leader"}) {
      const std::string before = key == "leader" ? "{ " : "";
      if (!file.text.contains(before + key + " = ")) continue;
      const std::string slip = key.substr(0, 2) + key.substr(3);
      const std::string text = replaced(file.text, before + key + " =", before + slip + " =");
      CAPTURE(file.name);
      CHECK(faults_of(text).contains(fmt::format("Line {}: unknown key '{}'; did you mean '{}'?",
                                                 line_of(text, slip + " = "), slip, key)));
    }
  }
  CHECK(faults_of("format = 1\nextend = 'brigantes'") ==
        "Line 2: unknown key 'extend'; did you mean 'extends'?\n");
}

TEST_CASE("a fault in an inherited part is on the line that inherits it") {
  CHECK(faults_of("format = 1\nextends = 'britannia'\n"
                  "army.Romans = { troop = 'archers', at = 'E4' }\n"
                  "army.Britons = { troop = 'archers', at = 'E2' }")
            .starts_with("Line 2: in what is kept from 'britannia': unknown leader 'Caesar'"));
}

TEST_CASE("tables of one list may differ in case, and a mistyped troop of one's own is suggested") {
  const std::string text = released("cards-hex.toml").front().text;
  CHECK(opened(replaced(text, "[[side]]", "[[ Side ]]")).game().hash() ==
        opened(text).game().hash());
  const std::string mistyped = replaced(text, "troop = \"archers\"", "troop = \"hoplit\"") +
                               "[[troop]]\nname = 'hoplites'\nlike = 'heavy foot'\n";
  CHECK(faults_of(mistyped) ==
        fmt::format("Line {}: unknown troop 'hoplit'; did you mean 'hoplites'?\n",
                    line_of(mistyped, "hoplit")));
}

TEST_SUITE_END();

}  // namespace acies::tests
