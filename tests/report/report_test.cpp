#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "core/board/hex_map.hpp"
#include "core/report/json.hpp"
#include "core/report/map_text.hpp"
#include "core/report/plain.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {

using nlohmann::json;

TEST_SUITE_BEGIN("report");

TEST_CASE("show gives the position as the side to act sees it") {
  const Session session = opened("britannia", 18446744073709551615U);
  const Game& game = session.game();
  const std::size_t acting = index(game.to_act());
  const json shown = json::parse(show_json(session));
  CHECK(shown.at("system") == "cards");
  CHECK(shown.at("moves") == 0);
  CHECK(shown.at("to_act") == game.scenario().info().sides[acting].name);
  CHECK(shown.at("finished") == false);
  CHECK(shown.at("winner").is_null());
  CHECK(shown.at("seed") == "18446744073709551615");
  CHECK(std::stoull(shown.at("hash").get<std::string>(), nullptr, 16) == game.hash());
  REQUIRE_FALSE(shown.at("legal").empty());
  for (const json& word : shown.at("legal")) {
    CHECK_FALSE(game.refusal(game.read(word.get<std::string>()).value()).has_value());
  }
  const json& position = shown.at("position");
  CHECK_FALSE(position.at("sides").at(acting).at("hand").empty());
  CHECK(position.at("sides").at(1 - acting).at("hand").empty());
  for (const PieceView& piece : game.view(Side::nobody).pieces) {
    CHECK(position.at("pieces").at(index(piece.id)).at("at") ==
          (piece.place == nowhere ? json() : json(HexGrid().name(piece.place))));
  }
}

TEST_CASE("another viewer is shown no card of the side to act, even as an action") {
  const Session session = opened("britannia");
  const Side side = session.game().to_act();
  const std::string open = show_json(session, Side::nobody) + show_text(session, Side::nobody) +
                           replay_json(session) + log_text(session, Side::nobody);
  const View view = session.game().view(side);
  for (const CardView& card : view.sides[index(side)].hand) {
    CHECK_FALSE(open.contains(card.title));
    CHECK(show_text(session, Side::everyone).contains(card.title));
  }
  CHECK(json::parse(show_json(session, opponent(side))).at("legal").empty());
}

TEST_CASE("a finished game has a winner, and its log shows the dice and their sums") {
  const Session session = finished();
  const Result result = session.game().result().value();
  const json shown = json::parse(show_json(session));
  CHECK(shown.at("finished") == true);
  CHECK(shown.at("winner") == session.scenario()->info().sides.at(index(result.winner)).name);
  CHECK(shown.at("to_act").is_null());
  CHECK(shown.at("legal") == json::array());
  CHECK(show_text(session).contains(result.text));

  std::size_t rolled = 0;
  const std::string log = log_text(session, Side::nobody);
  for (const Event& event : session.events()) {
    rolled += event.dice.size();
    if (event.kind == Event::Kind::move && !event.text.empty() && event.path.front() != nowhere) {
      CHECK(log.contains(event.text + " (" + HexGrid().name(event.path.front()) + " to "));
    }
    for (const Reason& reason : event.reasons) CHECK(log.contains(reason.text));
  }
  std::size_t listed = 0;
  for (const json& entry : json::parse(replay_json(session))) {
    CHECK(log.contains(entry.at("text").get<std::string>()));
    CHECK_FALSE(entry.at("rules").empty());
    listed += entry.value("dice", json::array()).size();
  }
  CHECK(listed == rolled);
  CHECK(log.contains("Dice: "));
}

TEST_CASE("JSON stays valid whatever bytes a text holds") {
  Odds odds;
  odds.stances.push_back({.outcomes = {{.probability = 1, .text = "\"{}\"\n\xff"}}});
  CHECK(json::parse(odds_json(odds)).at("outcomes").at(0).at("text") == "\"{}\"\n\ufffd");
}

TEST_CASE("the map shows names, terrain, sides, strengths and leaders") {
  HexMap map;
  map.grid = HexGrid(3, 2, true);
  map[HexGrid().at(1, 0)].terrain = Terrain::hill;
  View view;
  view.pieces = {
      {.side = Side::first, .place = HexGrid().at(0, 0), .leader = true, .partner = PieceId{1}},
      {.side = Side::first,
       .place = HexGrid().at(0, 0),
       .partner = PieceId{0},
       .troop = "heavy foot",
       .strength = 4},
      {.side = Side::second, .place = HexGrid().at(1, 1), .troop = "archers", .strength = 2},
      {.side = Side::second, .place = HexGrid().at(2, 0), .leader = true}};
  CHECK(map_text(map, view) ==
        "  A1   B1:h   C1\n"
        "[HF4*]       (*)\n"
        "     A2    B2\n"
        "         (AR2)\n"
        "Key: h hill, * leader\n");
}

TEST_CASE("a fault is reported with as much of its place as is known") {
  const Faults faults{{3, "too {many}"}, {0, "empty"}};
  CHECK(faults_text(faults, "a.toml") == "a.toml:3: too {many}\na.toml: empty\n");
  CHECK(faults_text(faults) == "Line 3: too {many}\nempty\n");
}

TEST_SUITE_END();

}  // namespace acies::tests
