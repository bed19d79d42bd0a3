// Scenario files for cards on the table: what they set up, their faults, and their export.
#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/board/table_map.hpp"
#include "core/game/files.hpp"
#include "core/record/session.hpp"
#include "core/scenario/catalogue.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

const std::string sound = R"(format = 1
system = "cards"
board = "table"
side = [{ name = "Romans", adjective = "Roman", command = 4, banners = 3 },
        { name = "Gauls", command = 4, banners = 3 }]
[map]
width = 72
depth = 48
[[troop]]
name = "riders"
like = "Numidians"
move = 3
[[command]]
name = "Legion I"
side = "Romans"
prefix = "centre"
column = true
[army]
Romans = [
  { troop = "medium foot", at = "36x16", command = "Legion I", pilum = "spent" },
  { troop = "heavy foot", at = "36x12", command = "Legion I", pilum = true },
  { troop = "triarii", at = "36x8", command = "Legion I", veteran = true },
  { troop = "velites", at = "20x20.5", ammunition = "spent" },
  { leader = "Atilius", at = "38x12.5" },
]
Gauls = [
  { troop = "warband", at = "12x36", size = 150 },
  { troop = "warband", at = "18x36", prefix = "right" },
  { troop = "riders", at = "60x34", facing = 225 },
  { leader = "Boiorix", at = "12x36", alone = true },
]
[rules]
cold = "Romans"
doubles_spend = "velites"
)";

/// The legion has gone 2 inches forward since it stood at 36x14.
const std::string later = sound + R"([position]
turn = 3
columns = [{ units = [1, 2, 3], trail = [{ from = "36x14", facing = 0, length = "2" }] }]
)";

ScenarioPtr loaded(const std::string& text) {
  const auto scenario = read_scenario(text);
  if (!scenario) FAIL("line " << scenario.error()[0].line << ": " << scenario.error()[0].text);
  return *scenario;
}

std::string written_whole(const std::string& text) {
  return write_scenario(Session(loaded(text), 0).game(), Detail::whole);
}

std::string group_of(const View& view, std::size_t piece) {
  const auto found = std::ranges::find_if(
      view.groups, [&](const Group& group) { return group.members.has(view.pieces[piece].id); });
  return found == view.groups.end() ? "" : found->name;
}

}  // namespace

TEST_CASE("a table file sets up bases, traits, leaders and commands") {
  const Session session(loaded(sound), 0);
  const View view = session.game().view(Side::everyone);
  const TableMap& table = *session.scenario()->table_map();
  CHECK(table.width == 7200);
  CHECK(view.pieces[3].place == place(2000, 2750));
  CHECK(view.pieces[0].heading == Heading::north);
  CHECK(view.pieces[5].heading == Heading::south);
  CHECK(view.pieces[7].heading == turned(Heading::south, 3));
  CHECK(view.pieces[0].pilum == PieceView::Supply::spent);
  CHECK(view.pieces[1].pilum == PieceView::Supply::ready);
  CHECK(view.pieces[3].missiles == PieceView::Supply::spent);
  CHECK(view.pieces[2].veteran);
  CHECK(view.pieces[5].full_strength == 5);
  CHECK(view.pieces[5].depth == 400);
  CHECK(view.pieces[4].partner == view.pieces[1].id);
  CHECK(table.name(view.pieces[4].place) == "36x12");
  CHECK(view.pieces[8].partner == PieceId::none);
  CHECK(group_of(view, 2) == "Legion I");
  CHECK(group_of(view, 3) == "Roman left");
  CHECK(group_of(view, 5) == "Right");
  CHECK(group_of(view, 7) == "Left");
}

TEST_CASE("each mistake in a table file is reported on its line") {
  struct Mistake {
    std::string from, to, line_with, cause;
  };
  const std::vector<Mistake> mistakes{
      {"\"table\"", "\"tabel\"", "board", "did you mean 'table'"},
      {"width = 72", "width = 7200", "width", "from 18 to 240"},
      {"20x20.5", "80x20", "80x20", "runs from 0x0 to 72x48"},
      {"20x20.5", "C4", "C4", "no point 'C4'"},
      {"20x20.5", "reserve", "reserve", "no reserves on the table"},
      {"20x20.5", "2.99x20", "2.99", "partly off the table"},
      {"18x36", "17.99x36", "17.99", "overlap the warband at 12x36"},
      {"facing = 225", "facing = 100", "facing = 100", "multiple of 15"},
      {"size = 150", "size = 120", "size", "100, 150 or 200"},
      {"size = 150", "ammunition = false", "12x36", "do not shoot"},
      {"pilum = true", "pilum = \"yes\"", "yes", "true, false or \"spent\""},
      {"\"centre\"", "\"middle\"", "middle", "choose from 'left'"},
      {"\"Legion I\", veteran", "\"Legio I\", veteran", "Legio I", "did you mean 'Legion I'"},
      {"prefix = \"right\"", "command = \"Legion I\"", "18x36", "belongs to the Romans"},
      {"veteran = true", "prefix = \"left\"", "36x8", "not both"},
      {"36x8", "36x7", "[[command]]", "must be at 36x8, facing 0"},
      {"\"medium foot\"", "\"triarii\"", "[[command]]", "triarii at its head"},
      {"\"heavy foot\"", "\"heavy horse\"", "[[command]]", "only foot"},
      {"ammunition = \"spent\"", "command = \"Legion I\"", "[[command]]", "has 4"},
      {"\"12x36\", alone = true", "\"20x20\"", "Boiorix", "among the enemy's"},
      {"]\nGauls", "{ leader = \"Cato\", at = \"36x12\" }]\nGauls", "Cato", "already have Atilius"},
      {"cold =", "sea =", "sea =", "only on hexes"},
      {"[1, 2, 3]", "[1, 2, 4]", "columns", "of one command"},
      {"[1, 2, 3]", "[1, 1, 2]", "columns", "of one command"},
      {"[1, 2, 3]", "[1, 2, 30]", "columns", "from 1 to 9"},
      {"[1, 2, 3]", "[1]", "columns", "two or three"},
      {"length = \"2\"", "length = \"2.05\"", "columns", "one decimal place"},
      {"length = \"2\"", "length = \"3\"", "columns", "must be at 36x17"},
  };
  for (const auto& [from, to, line_with, cause] : mistakes) {
    const std::string text = replaced(line_with == "columns" ? later : sound, from, to);
    INFO(from, " as ", to);
    const auto scenario = read_scenario(text);
    REQUIRE_FALSE(scenario);
    CHECK(scenario.error()[0].line == line_of(text, line_with));
    CHECK_MESSAGE(scenario.error()[0].text.contains(cause), scenario.error()[0].text);
  }
}

TEST_CASE("the table's keys are refused on hexes") {
  const std::string landing = "format = 1\nextends = \"first-battle\"\n";
  CHECK(faults_of(landing + "rules.cold = \"Romans\"").contains("only on the table"));
  CHECK(faults_of(landing + "[[command]]\nname = \"Left\"").contains("board = \"table\""));
}

TEST_CASE("a table file reads the same as people type it") {
  const std::string clean = written_whole(sound);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"20x20.5", "20, 20.5"},
           {"20x20.5", "20 X 20,5"},
           {"\"centre\"", "\"Center\""},
           {"\"Legion I\", veteran", "\"legion  i\", veteran"},
           {"size = 150", "Size = \"150%\""},
           {"facing = 225", "facing = \"South West\""},
           {"facing = 225", "facing = -135"},
           {"ammunition = \"spent\"", "ammunition = false"},
           {"\"velites\", at", "\"Velites\", command = \"Roman left\", at"}}) {
    INFO(to);
    CHECK(written_whole(replaced(sound, from, to)) == clean);
  }
}

TEST_CASE("every turn of a table game can be written and read again with the same hash") {
  int bent = 0;
  for (const std::string& text : {sound, later, std::string("trebbia")}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Session session = opened(text, seed);
      while (!session.game().result() && session.game().turn() < 30) {
        if (session.game().at_turn_start()) {
          const std::string file =
              write_scenario(session.game(), seed == 0 ? Detail::whole : Detail::brief);
          INFO(file);
          REQUIRE(Session(loaded(file), 0).game().hash() == session.game().hash());
          bent += file.contains("\" }, { from") ? 1 : 0;
        }
        step(session, session.move_count() % 3 == 0 ? "random" : "greedy");
      }
    }
  }
  CHECK(bent > 10);
}

TEST_CASE("the manual's table scenario opens") {
  const std::span<const File> files = shipped_files();
  const auto page = std::ranges::find(files, "manual/scenarios-table.md", &File::name);
  REQUIRE(page != files.end());
  const std::string_view rest = page->bytes.substr(page->bytes.find("format = 1"));
  CHECK(loaded(std::string(rest.substr(0, rest.find("```"))))->info().title == "A legion alone");
}

}  // namespace acies::tests
