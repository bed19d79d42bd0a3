// The shipped battle of Callinicum, and the moments of it that the article records.
#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/text.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

Side side_named(const Scenario& scenario, std::string_view name) {
  return scenario.info().sides.at(0).name == name ? Side::first : Side::second;
}

TEST_CASE("CA-1 CA-4 six turns, Persians first, two leaders each and both levels 21") {
  const ScenarioPtr scenario = callinicum(each_board());
  Battle game(scenario);
  const View view = game.view();
  CHECK(view.active == side_named(*scenario, "Persians"));
  CHECK(view.clock == "Turn 1 of 6");
  for (const Side side : {Side::first, Side::second}) {
    int strength = 0;
    int leaders = 0;
    for (const PieceView& piece : view.pieces) {
      if (piece.side == side) (piece.leader ? ++leaders : strength += piece.full_strength);
    }
    CHECK(strength == (side == view.active ? 42 : 41));
    CHECK(leaders == 2);
    CHECK(game.panic_level(side) == 21);
  }
  const std::string text = write_scenario(game.game());
  CHECK_FALSE(text.contains("zoc = false"));
  CHECK_FALSE(text.contains("move_and_fire = false"));
  CHECK_FALSE(text.contains("elusive = true"));
  CHECK(game.end_turn(11).outcome() == "");
  CHECK(game.end_turn().outcome() == "draw");
}

TEST_CASE("CA-1 every horseman shoots as class B, and the Skutatoi as class A") {
  const Board on = each_board();
  const ScenarioPtr scenario = callinicum(on);
  const bool persians_first = side_named(*scenario, "Persians") == Side::first;
  const auto persian = [&](int number) {
    return (persians_first ? "s" : "n") + std::to_string(number);
  };
  const auto roman = [&](int number) {
    return (persians_first ? "n" : "s") + std::to_string(number);
  };
  Battle game(scenario);
  // The lines close to a range of 2, and then shoot at whoever is opposite.
  for (int unit = 1; unit <= 12; ++unit) game.move(persian(unit), "ahead:4");
  game.end_turn();
  for (int unit = 1; unit <= 13; ++unit) game.move(roman(unit), "ahead:2");
  const auto opposite = [](int unit) { return unit <= 9 ? unit : unit + 1; };
  for (int unit = 4; unit <= 12; ++unit)
    CHECK(game.needs(persian(unit), roman(opposite(unit))) == 1);
  game.end_turn();
  for (int unit = 1; unit <= 12; ++unit) {
    CHECK(game.needs(roman(opposite(unit)), persian(unit)) == (unit <= 3 ? 2 : 1));
  }
}

TEST_CASE("CA-2 the river is in the west, the hills in the east and the Persians in the north") {
  const Board on = each_board();
  const ScenarioPtr scenario = callinicum(on);
  const HexMap* const map = scenario->hex_map();
  if (on == hexes) {
    CHECK(map->grid.columns() == 16);
    CHECK(map->grid.rows() == 13);
  } else {
    CHECK(scenario->table_map()->width == 6400);
    CHECK(scenario->table_map()->depth == 5200);
  }
  for (int column = 0; column < 16; ++column) {
    const Terrain land = column < 14 ? Terrain::clear : Terrain::hill;
    for (int row = 0; row < 13; ++row) {
      const Terrain found =
          on == hexes
              ? (*map)[map->grid.at(column, row)].terrain
              : scenario->table_map()->terrain(place((400 * column) + 200, (400 * row) + 200));
      CHECK(found == (column == 0 ? Terrain::water : land));
    }
  }
  const auto edge = [&](const char* name) {
    return scenario->info().sides.at(index(side_named(*scenario, name))).edge;
  };
  CHECK(edge("Persians") == SideInfo::Edge::north);
  CHECK(edge("Byzantines") == SideInfo::Edge::south);
}

TEST_CASE("CA-3 OT-5 the armies stand in their lines, on the table in the middles of the squares") {
  struct Body {
    std::string name;
    std::string troop;
    std::string columns;
    int row;
  };
  const Board on = each_board();
  const ScenarioPtr scenario = callinicum(on);
  const View view = Battle(scenario).view();
  const auto spot = [&](char column, int row) {
    return on == hexes ? scenario->hex_map()->grid.at(column - 'A', row - 1)
                       : place((400 * (column - 'A')) + 200, (400 * row) - 200);
  };
  CHECK(view.pieces.size() == 29);
  for (const Body& body :
       {Body{"Persian cavalry", "heavy horse", "BCDEFGHIJ", 3},
        Body{"Lakhmids", "horse archers", "LMN", 3}, Body{"Skutatoi", "heavy archers", "BCD", 11},
        Body{"Roman cavalry", "heavy horse", "EFGHIJ", 11},
        Body{"Isaurians", "javelinmen", "K", 11}, Body{"Ghassanids", "horse archers", "LMN", 11}}) {
    for (const char column : body.columns) {
      INFO(body.name << " in " << column);
      const auto unit = std::ranges::find_if(view.pieces, [&](const PieceView& piece) {
        return !piece.leader && piece.place == spot(column, body.row);
      });
      REQUIRE(unit != view.pieces.end());
      CHECK(unit->name == body.name);
      CHECK(unit->troop == body.troop);
      CHECK(unit->side == side_named(*scenario, body.row == 3 ? "Persians" : "Byzantines"));
      CHECK(unit->heading == (body.row == 3 ? Heading::south : Heading::north));
    }
  }
  // The Persian leaders are seen to leave their places as the first turn opens.
  Events opening;
  std::ignore = scenario->start(&opening);
  std::map<std::string, Place> leaders;
  for (const PieceView& piece : view.pieces) {
    if (!piece.leader) continue;
    const auto lifted = std::ranges::find(opening, piece.id, &Event::piece);
    leaders[fold(piece.name)] = lifted == opening.end() ? piece.place : lifted->path.at(0);
  }
  CHECK(leaders["azarethes"] == spot('F', 3));
  CHECK(leaders[fold("al-Mundhir")] == spot('M', 3));
  CHECK(leaders["peter"] == spot('C', 11));
  CHECK(leaders["belisarius"] == spot('G', 11));
}

// In the article's moments below, the Persians are the northern side.

/// Two southern units of `troop`, with bows, are both in contact with the front of n1.
Battle two_on_one(Board on, const std::string& troop, const std::string& target, Side first) {
  return {on,
          {.south = fmt::format("{0} H7@2800x2550 missile=B, {0} I7@3200x2550 missile=B", troop),
           .north = target + " H6",
           .first = first}};
}

TEST_CASE("CA-4 vectors 2, 3 and 10: pairs of shots at close range") {
  const Board on = each_board();
  Battle game = two_on_one(on, "heavy-horse", "heavy-horse led", north);
  CHECK(game.needs("s1", "n1") == 3);
  CHECK(game.needs("s2", "n1") == 3);
  CHECK(Battle(game).fire("s1", "n1").roll("1 2").fire("s2", "n1").roll("3 6").state("n1 N1") ==
        "lost good");
  CHECK(game.fire("s1", "n1").roll("3 4").state("n1 N1") == "disordered good");
  CHECK(game.fire("s2", "n1").roll("2 1").log() == "n1 lost, N1 rolls, N1 lost");

  Battle light = two_on_one(on, "light-horse", "light-horse", north);
  CHECK(light.needs("s1", "n1") == 3);
  CHECK(light.needs("s2", "n1") == 3);
  CHECK(light.fire("s1", "n1").roll("4").fire("s2", "n1").roll("6").state("n1") == "good");
}

TEST_CASE("CA-4 vectors 4 and 7: heavy horse meet, and a second unit finishes the work") {
  const Board on = each_board();
  Battle single = duel(on, {"heavy-horse", "heavy-horse"});
  CHECK(single.odds("s1", "n1") == "1-1");
  CHECK(single.attack("s1", "n1").roll("3").piece("s1").strength == 2);
  CHECK(single.piece("n1").strength == 2);

  Battle game = two_on_one(on, "heavy-horse", "heavy-horse", south);
  CHECK(game.attack("s1", "n1").roll("4").state("s1 n1") == "disordered disordered");
  CHECK(game.odds("s2", "n1") == "2-1");
  CHECK(game.attack("s2", "n1").roll("3").state("n1") == "lost");
}

TEST_CASE("CA-4 vector 5: two units of light horse destroy a third, and the led one rallies") {
  const Board on = each_board();
  Battle game = two_on_one(on, "light-horse", "light-horse", south);
  CHECK(game.lead("s1").odds("s1", "n1") == "2-1");
  CHECK(game.attack("s1", "n1").roll("2 5").state("s1 n1 S1") == "disordered disordered good");
  CHECK(game.odds("s2", "n1") == "1-1");
  CHECK(game.attack("s2", "n1").roll("6").log() == "n1 lost, s2 moves, s1 rallied");
  CHECK(game.at("s2") == (on == hexes ? "H6/1" : "3200x2250/0"));
}

TEST_CASE("CA-4 vector 6: six even shots all miss") {
  Layout layout;
  for (const char column : std::string("CDEFGH")) {
    layout.south += fmt::format(",heavy-horse {}7", column);
    layout.north += fmt::format(",heavy-horse {}6 missile=B", column);
  }
  Battle game(each_board(), layout);
  for (int shot = 0; shot < 6; ++shot) {
    const std::string number = std::to_string(shot + 1);
    CHECK(game.needs("n" + number, "s" + number) == 3);
    CHECK(game.fire("n" + number, "s" + number).roll(std::to_string(4 + (shot % 3))).log() == "");
  }
}

TEST_CASE("CA-4 vectors 8, 9, 11 and 12: a flank, long and short shots, a rear, and 4 against 6") {
  const Board on = each_board();
  CHECK(odds_of(on, {"heavy-horse", "heavy-horse", From::flank}) == "2-1");
  CHECK(Battle(on, {.south = "heavy-horse H9", .north = "heavy-archers H6"}).needs("n1", "s1") ==
        1);
  CHECK(duel(on, {"heavy-horse", "heavy-archers"}).needs("n1", "s1") == 4);
  Battle game = duel(on, {"light-horse", "light-horse disordered", From::rear});
  CHECK(game.odds("s1", "n1") == "2-1");
  CHECK(game.attack("s1", "n1").roll("6").state("n1") == "lost");
  CHECK(odds_of(on, {"heavy-foot", "phalanx"}) == "1-2");
}

/// `count` units along a row from a column on, of which the last `lost` are destroyed.
std::string line(const char* troop, char column, int row, int count, int lost) {
  std::string units;
  for (int unit = 0; unit < count; ++unit) {
    const std::string hex = fmt::format("{}{}", static_cast<char>(column + unit), row);
    units += fmt::format("{} {},", troop, unit < count - lost ? hex : "lost");
  }
  return units;
}

/// The two armies, less so many heavy and light horse, at the start of a Persian turn.
Layout armies(int persian_heavy, int persian_light, int roman_heavy, int roman_light) {
  return {.south = line("heavy-archers", 'B', 11, 3, 0) +
                   line("heavy-horse", 'E', 11, 6, roman_heavy) + "javelinmen K11," +
                   line("light-horse", 'L', 11, 3, roman_light) + "leader C5",
          .north = line("heavy-horse", 'B', 7, 9, persian_heavy) +
                   line("light-horse", 'L', 4, 3, persian_light) + "leader lost, leader reserve",
          .first = north,
          .turns = 1,
          .panic = 0,
          .bare = true};
}

TEST_CASE("CA-4 vectors 13 and 14: losses of 18 and 6 cause no panic") {
  Battle game(each_board(), armies(4, 1, 1, 1));
  CHECK(game.losses(north) == 18);
  CHECK(game.losses(south) == 6);
  CHECK_FALSE(game.panicked(north));
  CHECK_FALSE(game.end_turn().panicked(south));
}

TEST_CASE("CA-4 vectors 15 and 16: losses of 28 put the Persians to flight, and they lose 2 to 0") {
  Battle game(each_board(), armies(6, 2, 2, 1));
  CHECK(game.losses(north) == 28);
  CHECK(game.panicked(north));
  CHECK(game.state("n1 n2 n3 n10 S1") == "disordered disordered disordered departed good");
  for (const char* unit : {"n1", "n2", "n3"}) CHECK(game.piece(unit).heading == Heading::north);
  CHECK(game.play_out().outcome() == "south");
  std::array<int, 2> strengths{};
  for (const PieceView& piece : game.view().pieces) {
    if (piece.leader || piece.status != PieceView::Status::present) continue;
    strengths.at(index(piece.side)) += piece.full_strength;
  }
  CHECK(strengths == std::array{31, 12});
  CHECK(game.game().result()->text.contains("2 victory points to 0"));
}

TEST_CASE("CA-5 the rulings on the article") {
  const Board on = each_board();
  // 16 against 6 is 2-1, where 64 would be 3-1.
  CHECK(odds_of(on, {"heavy-foot led", "phalanx", From::flank}) == "2-1");
  CHECK(Battle(on, {.south = "heavy-archers H9"}).march("s1") == 80);
  CHECK(duel(on, {"heavy-horse", "light-horse missile=B disordered"}).needs("n1", "s1") == 0);
  CHECK(Battle(on, armies(0, 0, 0, 0)).panic_level(south) == 21);
  CHECK(Battle(on, armies(6, 2, 0, 0)).losses(north) == 28);
  // The south and west edges are nearer, but home is north.
  Battle game(on, {.north = "heavy-foot A12, phalanx lost", .panic = 6});
  CHECK(game.end_turn().at("n1") == (on == hexes ? "A10/1" : "200x3900/0"));
}

}  // namespace
}  // namespace acies::odds_trial
