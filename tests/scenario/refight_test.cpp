#include "core/scenario/refight.hpp"

#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/record/record.hpp"
#include "core/report/facts.hpp"
#include "tests/record/games.hpp"
#include "tests/suite/skirmish.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

Refight refought(const ScenarioPtr& original, std::string_view system, std::string_view board) {
  const auto battle = refight(original, system, board);
  REQUIRE_MESSAGE(battle.has_value(), battle.error());
  return *battle;
}

ScenarioPtr shipped(std::string_view id) { return find_scenario(id).value(); }

std::string losses(const Refight& battle) { return fmt::to_string(fmt::join(battle.lost, " ")); }

/// "heavy foot D5 facing 1" for each unit of a side.
std::vector<std::string> units(const ScenarioPtr& scenario, Side side) {
  const Session session(scenario, 0);
  std::vector<std::string> lines;
  for (const PieceView& piece : session.game().view(Side::everyone).pieces) {
    if (piece.side != side || piece.leader) continue;
    const auto facing = facing_of(session.game(), piece.heading);
    lines.push_back(
        piece.status != PieceView::Status::present
            ? fmt::format("{} {}", piece.troop, status_name(piece.status))
            : fmt::format("{} {}{}{}{}", piece.troop, place_name(session.game(), piece.place),
                          facing ? fmt::format(" facing {}", *facing) : "",
                          piece.afloat ? " afloat" : "", piece.disordered ? " disordered" : ""));
  }
  return lines;
}

}  // namespace

TEST_CASE("a refight under odds keeps each unit's kind and hex, and says what it drops") {
  const Refight battle = refought(shipped("first-battle"), "Odds ", "");
  CHECK(battle.scenario->info().system == "odds");
  CHECK(battle.scenario->info().board == "hex");
  CHECK(units(battle.scenario, Side::first).at(2) == "heavy foot D5 facing 1");
  CHECK(units(battle.scenario, Side::second).at(0) == "medium horse A2 facing 4");
  CHECK(losses(battle).contains("no cards or banners"));
  CHECK(losses(battle).contains("Large and small units"));
  CHECK_FALSE(battle.scenario->info().sides[0].briefing.contains("card"));
}

TEST_CASE("under odds the landing starts in the surf, with the ships still shooting") {
  const Refight battle = refought(shipped("britannia"), "odds", "hex");
  const auto romans = units(battle.scenario, Side::first);
  CHECK(romans.at(0) == "heavy foot E6 facing 1");
  CHECK(romans.at(5) == "heavy foot reserve");
  CHECK(romans.at(9) == "war machines B8 facing 1 afloat");
  CHECK(losses(battle).contains("starts in the surf"));
  CHECK(losses(battle).contains(
      "for: the cards, leaders, rallying, ships and the shore, cliffs, broken ground, outflanking, "
      "chariots, reserves."));
}

TEST_CASE("under cards a map of any size has thirds for its sections") {
  const Refight battle = refought(shipped("callinicum"), "cards", "hex");
  const HexMap& map = *battle.scenario->hex_map();
  CHECK(map.grid.columns() == 16);
  CHECK(map.grid.rows() == 13);
  CHECK(map.dividers == std::vector{10, 21});
  const View view = Session(battle.scenario, 0).game().view(Side::everyone);
  CHECK(view.sides[0].target == 7);
  CHECK(view.sides[1].target == 6);
  CHECK(view.sides[0].hand_size == 5);
  CHECK(view.pieces[0].summary.contains("hoot"));
}

TEST_CASE("Callinicum put on the table is the shipped table battle") {
  const ScenarioPtr converted = refought(shipped("callinicum"), "", "table").scenario;
  const ScenarioPtr table = shipped("callinicum-table");
  CHECK(converted->table_map()->squares == table->table_map()->squares);
  for (const Side side : {Side::first, Side::second}) {
    CHECK(units(converted, side) == units(table, side));
  }
}

TEST_CASE("under cards a hex becomes eight inches of bare table, and the hand is kept") {
  const Refight battle = refought(shipped("first-battle"), "cards", "table");
  CHECK(battle.scenario->table_map()->width == 5600);
  CHECK(units(battle.scenario, Side::first).at(2) == "heavy foot 28x20 facing 0");
  CHECK(losses(battle).contains("The table is bare"));
  const View view = Session(battle.scenario, 0).game().view(Side::first);
  CHECK(std::ranges::count(view.sides[0].hand, "heavy-troops", &CardView::id) == 1);
}

TEST_CASE("a scenario's own troops are refought alike from its file and from an export") {
  const auto troops = [](const ScenarioPtr& original, const Pairing& pairing) {
    const Session session(refought(original, pairing.system, pairing.board).scenario, 0);
    const std::string text = write_scenario(session.game());
    return text.substr(text.find("[[troop]]"), text.find("[army]") - text.find("[[troop]]"));
  };
  const std::string callinicum = write_scenario(Session(shipped("callinicum"), 0).game());
  const std::string seine = write_scenario(Session(shipped("first-battle"), 0).game());
  const auto with = [](const std::string& text, const std::string& lines) {
    return read_scenario(replaced(text, "[army]", lines + "[army]")).value();
  };
  const auto own = [](std::string_view like, std::string_view more = "") {
    return fmt::format("[[troop]]\nname = 'own {0}'\nlike = '{0}'\n{1}\n", like, more);
  };
  const std::string kinds =
      own("light horse") + own("heavy chariots") + own("heavy horse") + own("war machines");
  for (const ScenarioPtr& original : {with(callinicum, kinds + own("archers", "missile = false")),
                                      with(seine, kinds + own("archers", "range = 0"))}) {
    const ScenarioPtr exported = read_scenario(write_scenario(Session(original, 0).game())).value();
    for (const Pairing& pairing : pairings) {
      const std::string text = troops(original, pairing);
      CHECK(text == troops(exported, pairing));
      const std::string archers = text.substr(text.find("own archers"));
      CHECK(archers.contains(pairing.system == "cards" ? "range = 0" : "missile = \"none\""));
      if (pairing.system == "cards") {
        const int move = pairing.board == "table" ? 3 : 2;
        CHECK(text.contains(
            fmt::format("own heavy horse\"\nlike = \"heavy horse\"\nblocks = 3\nmove = {}", move)));
      }
    }
  }
}

TEST_CASE("under cards a reinforcement makes way for the unit and the leader in its hex") {
  const std::string text =
      replaced(replaced(write_scenario(Session(shipped("callinicum"), 0).game()), "\"B3\"",
                        "\"G11\", arrives = 2"),
               "\"B11\"", "\"G11\", arrives = 2");
  const Session session(refought(read_scenario(text).value(), "cards", "hex").scenario, 0);
  const std::vector<PieceView> pieces = session.game().view(Side::everyone).pieces;
  const PieceView& belisarius = pieces.back();
  CHECK(place_name(session.game(), belisarius.place) == "G11");
  CHECK(pieces.at(index(belisarius.partner)).name == "Roman cavalry");
}

TEST_CASE("a refight that would be nonsense is refused with the reason") {
  CHECK(refight(shipped("britannia"), "cards", "table").error().contains("no sea"));
  CHECK(refight(shipped("trebbia"), "odds", "").error().contains("Only a battle on hexes"));
  CHECK(refight(shipped("trebbia"), "chess", "").error().contains("choose cards or odds"));
  CHECK(refight(shipped("trebbia"), "", "floor").error().contains("choose hex or table"));
  CHECK(refought(shipped("trebbia"), "cards", "table").lost.empty());
  CHECK(faults_of("#scenario=britannia&board=table").contains("no sea"));
}

TEST_CASE("a link refights, and the record of the refight stands alone") {
  Session session = opened("#scenario=first-battle&system=odds&board=table&seed=4");
  CHECK(session.scenario()->info().system == "odds");
  CHECK(session.scenario()->table_map() != nullptr);
  for (int actions = 0; actions < 30; ++actions) step(session);
  CHECK(opened(write_record(session)).game().hash() == session.game().hash());
}

TEST_CASE("any turn of any hex battle can be refought every other way, landings aside") {
  std::vector<ScenarioPtr> scenarios = suite_scenarios();
  for (std::uint64_t seed = 0; seed < 3; ++seed) scenarios.push_back(skirmish(pairings[2], seed));
  for (const ScenarioPtr& scenario : scenarios) {
    if (scenario->hex_map() == nullptr) continue;
    Session session(scenario, 1);
    for (int turns = 0; !session.game().result() && turns < 10; step(session)) {
      if (!session.game().at_turn_start() || turns++ % 3 != 0) continue;
      const std::string text = write_scenario(session.game());
      INFO(text);
      for (const Pairing& pairing : pairings) {
        INFO(std::string(pairing.title));
        const auto battle = refight(read_scenario(text).value(), pairing.system, pairing.board);
        if (!battle) {
          CHECK_MESSAGE(battle.error().contains("no sea"), battle.error());
          continue;
        }
        const Session again(battle->scenario, 0);
        CHECK(battle->scenario->info().system == pairing.system);
        CHECK(battle->scenario->info().board == pairing.board);
        CHECK_FALSE(again.game().flaw().has_value());
      }
    }
  }
}

}  // namespace acies::tests
