// How pages are parsed, put in order and looked up.
#include "core/manual/markdown.hpp"

#include <array>
#include <string>

#include <doctest/doctest.h>

namespace acies::manual {
namespace {

/// Each span as "<style:text>", with a link's target after "@".
std::string styles(std::string_view line) {
  constexpr std::array names{"", "bold:", "code:", "link:", "mark:"};
  const Page page = parse_page("page", line);
  std::string shown;
  for (const Span& span : page.blocks.at(0).text) {
    shown += "<" + (names.at(static_cast<std::size_t>(span.style)) + span.text);
    shown += span.target.empty() ? ">" : "@" + span.target + ">";
  }
  return shown;
}

TEST_CASE("A line of the manual is split into styled spans") {
  CHECK(styles("a **b** `c`") == "<a ><bold:b>< ><code:c>");
  CHECK(styles("see [the cards](cards.md).") == "<see ><link:the cards@cards><.>");
  CHECK(styles("[dice](CH-4) (BR-12)") == "<link:dice@CH-4>< (><link:BR-12@BR-12><)>");
  CHECK(styles("[House rule] Yes") == "<mark:House rule>< Yes>");
  CHECK(styles("`**CH-1** [Article]`") == "<code:**CH-1** [Article]>");
}

TEST_CASE("What only looks like Markdown stays as it was typed") {
  for (const std::string line : {"2 ** 3", "a `b", "[position]", "[open", "UTF-8", "CH-", "#1",
                                 "1.5 hexes", "-1 die", "100% ##", "###", "Cæsar"}) {
    CHECK(styles(line) == "<" + line + ">");
  }
}

TEST_CASE("A page is split into blocks, with either kind of line end") {
  std::string markdown =
      "# Title\n\nOne\ntwo.\n## Part\n- a\n  b\n12. c\n\n| x | y |\n|-|:-:|\n| 1 | 2 |\n| 3 |\n"
      "```toml\n# kept\n\n  so\n```\nEnd";
  SUBCASE("Unix") {}
  SUBCASE("Windows") {
    for (auto at = markdown.find('\n'); at != std::string::npos; at = markdown.find('\n', at + 2)) {
      markdown.insert(at, "\r");
    }
  }
  const Page page = parse_page("id", markdown);
  CHECK(page.title == "Title");
  REQUIRE(page.blocks.size() == 7);
  CHECK(plain(page.blocks[0].text) == "One two.");
  CHECK(page.blocks[1].level == 2);
  CHECK(page.blocks[2].kind == Block::Kind::bullet);
  CHECK(plain(page.blocks[2].text) == "a b");
  CHECK(page.blocks[3].number == 12);
  REQUIRE(page.blocks[4].rows.size() == 3);
  CHECK(plain(page.blocks[4].rows[1].at(1)) == "2");
  CHECK(page.blocks[4].rows[2].size() == 2);
  CHECK(page.blocks[5].code == "# kept\n\n  so");
  CHECK(page.blocks[6].kind == Block::Kind::paragraph);
}

TEST_CASE("The contents page orders the manual, and a rule is found by its id") {
  constexpr std::array<File, 5> files{{
      {"manual/README.md", "# Contents\n1. [Z](z.md)\n2. [B](b.md)"},
      {"manual/a.md", "# A"},
      {"manual/b.md",
       "# B\nFirst\n### XY-12 A title\n[Article] One.\n\n[House rule] Two.\n## Next\nMore\n"
       "### XY-13 Unmarked\nThree."},
      {"manual/z.md", "# Z"},
      {"scenarios/c.toml", "# C"},
  }};
  const Manual manual(files);
  std::string order;
  for (const Page& page : manual.pages()) order += page.id;
  CHECK(order == "zba");

  const Rule* rule = manual.rule("XY-12");
  REQUIRE(rule != nullptr);
  CHECK(rule->title == "A title");
  CHECK(rule->source == Source::article);
  CHECK(manual.blocks(*rule).size() == 2);
  CHECK(manual.rule("XY-13")->source == Source::house);
  CHECK(manual.locate("XY-12").value().page == 1);
  CHECK(manual.locate("XY-12").value().block == 1);
  CHECK(manual.locate("a").value().page == 2);
  CHECK(manual.rule("XY-1") == nullptr);
  CHECK_FALSE(manual.locate("README"));
}

}  // namespace
}  // namespace acies::manual
