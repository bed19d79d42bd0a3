// The field, the turn and the end of a battle.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// For each draw since event `from`: S for the south, N for the north.
std::string draws(const Trial& game, std::size_t from = 0) {
  std::string sides;
  for (std::size_t at = from; at < game.events().size(); ++at) {
    const Event& event = game.events()[at];
    if (event.kind == Event::Kind::draw) sides += event.side == south ? "S" : "N";
  }
  return sides;
}

TEST_CASE("CH-2 each side falls back towards its own baseline, and nobody faces anywhere") {
  CHECK(duel("heavy-foot", "medium-foot").roll("flag ...").options("retreat") == "F4 G4");
  CHECK(duel("heavy-foot", "medium-foot").miss().roll("flag ...").options("retreat") == "G7 H7");

  const std::string ring = "archers F4, archers G4, archers F5, archers H5, archers F6, archers G6";
  CHECK(Trial({.south = "heavy-foot G5", .north = ring}).options("attack", "G5") ==
        "F4 F5 F6 G4 G6 H5");
}

TEST_CASE("CH-3 a hex on a line is in both sections, and left is each side's own") {
  const std::string line =
      "archers D5, archers D6, archers E5, archers E6, archers H6, archers I5, archers I6";
  const auto in = [&](Side side, const std::string& card) {
    const std::string other = "archers A1";
    return Trial({.south = side == south ? line : other,
                  .north = side == south ? other : line,
                  .card = card,
                  .active = side,
                  .bare = true})
        .orderable();
  };
  CHECK(in(south, "two-left") == "D5 D6 E5");
  CHECK(in(south, "two-centre") == "E5 E6 H6 I5");
  CHECK(in(south, "two-right") == "I5 I6");
  CHECK(in(north, "two-left") == "I5 I6");
  CHECK(in(north, "two-centre") == "E5 E6 H6 I5");
  CHECK(in(north, "two-right") == "D5 D6 E5");
}

TEST_CASE("CH-3 a map of another width is split into thirds") {
  const auto scenario = read_scenario(R"(format = 1
system = "cards"
side = [{ name = "A", command = 4, banners = 1 }, { name = "B", command = 4, banners = 1 }]
map.rows = ".......\n......\n......."
army.A = [{ troop = "archers", at = "B3" }, { troop = "archers", at = "C3" },
          { troop = "archers", at = "E3" }, { troop = "archers", at = "F3" }]
army.B = [{ troop = "archers", at = "A1" }]
position.hands.A = ["two-left", "two-centre", "two-right"])");
  const Trial game(scenario.value());
  CHECK(Trial(game).act("play:two-left").orderable() == "B3 C3");
  CHECK(Trial(game).act("play:two-centre").orderable() == "C3 E3");
  CHECK(Trial(game).act("play:two-right").orderable() == "E3 F3");
}

TEST_CASE("CH-10 the first player is dealt a whole hand first, from the one deck") {
  const Trial game(find_scenario("britannia").value());
  CHECK(draws(game) == "NNNNNSSSS");
  CHECK(game.view().deck_size == 52 - 9);
}

TEST_CASE("CH-10 a hand is secret, and a played card is not") {
  Trial game({.south = "archers G6"});
  CHECK(game.view(south).sides[0].hand.size() == 4);
  CHECK(game.view(south).sides[1].hand.empty());
  CHECK(game.view(south).sides[1].hand_size == 5);
  CHECK(game.view(Side::nobody).sides[0].hand.empty());
  CHECK(game.view(north).offers.empty());
  CHECK(game.play().view(north).in_play.at(0).id == "four-centre");
  CHECK(game.end_turn().view(north).discards.at(0).id == "four-centre");
  for (const Event& event : game.events()) {
    if (event.kind == Event::Kind::draw) CHECK_FALSE(event.visible_to(opponent(event.side)));
  }
}

TEST_CASE("CH-11 a turn is a card, orders, moves, battles and a draw, in that order") {
  Trial game({.south = "heavy-foot F6, heavy-foot G6, heavy-foot H7",
              .north = "medium-foot G5",
              .card = "two-centre"});
  const std::size_t dealt = game.events().size();
  CHECK_FALSE(game.can("order:G6"));
  game.play().act("order:G6");
  CHECK_FALSE(game.can("select:G6"));
  game.act("order:F6 select:G6");
  CHECK_FALSE(game.can("attack:G5"));
  CHECK_FALSE(game.can("order:H7"));
  game.act("move:H5").declare("H5", "G5");
  CHECK_FALSE(game.can("select:F6"));
  game.act("stand").miss().miss();
  CHECK(game.options("move", "F6").empty());
  CHECK(draws(game, dealt).empty());
  game.attack("F6", "G5").miss().miss();
  CHECK(draws(game, dealt) == "S");
  CHECK(game.view().active == north);
  CHECK(game.end_turn().view().active == south);
}

TEST_CASE("CH-11 an empty deck is made again from the discards") {
  Trial game({.card = "two-left seize"});
  for (int turn = 0; turn < 51; ++turn) game.end_turn();
  CHECK(game.view().deck_size == 0);
  CHECK(game.view().discards.size() == 51);
  game.end_turn();
  CHECK(game.view().discards.empty());
  CHECK(game.view().deck_size == 51);
}

TEST_CASE("CH-11 steps without a choice are taken for the player, but never an attack") {
  Trial game({.south = "heavy-foot G6, heavy-foot H7", .north = "medium-foot G5"});
  CHECK(game.play().ordered() == "G6 H7");
  game.act("done");
  CHECK(game.unit("G6").selected);
  CHECK(game.options("attack") == "G5");
  CHECK(game.can("done"));
}

TEST_CASE("CH-12 a piece takes one order, and spare orders are lost") {
  Trial game(
      {.south = "archers F6, archers G6, archers H6", .card = "two-centre three-left two-centre"});
  game.play().act("order:G6");
  CHECK(game.refusal("order:G6") == "CH-12");
  game.act("done");
  CHECK(game.options("move", "F6").empty());
  game.end_turn().end_turn().act("play:two-centre order:F6 order:H6");
  CHECK_FALSE(game.can("order:G6"));
  CHECK(game.blocks("G6") == 4);
}

TEST_CASE("CH-12 a unit battles once, and picks its target when its battle starts") {
  Trial game({.south = "archers G7, archers H7", .north = "medium-foot G5, medium-foot H5"});
  game.fire("G7", "G5").miss();
  CHECK(game.options("fire", "G7").empty());
  CHECK(game.options("fire", "H7") == "G5 H5");
}

TEST_CASE("CH-12 a card that orders nobody may be played") {
  Trial game({.south = "archers G6", .card = "four-left"});
  CHECK(game.play().view().active == north);
  CHECK(game.cited("CH-12"));
}

TEST_CASE("CH-13 a unit and a leader are a banner each") {
  Trial game = duel("heavy-foot", "archers left=1 led").roll("light ...");
  CHECK(game.banners(south) == 1);
  CHECK(game.roll("helmet").banners(south) == 2);
  CHECK(duel("archers left=1", "heavy-foot").miss().roll("light ...").banners(north) == 1);
}

TEST_CASE("CH-13 the last banner wins at once") {
  Trial game(
      {.south = "heavy-foot G6", .north = "archers G5 left=1 led", .more = "banners.Romans = 5"});
  CHECK(game.attack("G6", "G5").roll("light ...").outcome() == "south");
  CHECK(game.game().to_act() == Side::nobody);
  CHECK(game.cited("CH-13"));
}

TEST_CASE("CH-13 a rampage gives banners to both sides, and all its losses come together") {
  const auto rampage = [](const std::string& banners) {
    Trial game({.south = "heavy-foot G6 left=1",
                .north = "elephants G5, archers H5 left=1",
                .more = banners});
    return game.attack("G6", "G5").roll("flag ...").roll("light ...");
  };
  CHECK(rampage("").banners(south) == 1);
  CHECK(rampage("banners = { Romans = 5, Britons = 5 }").roll("heavy ...").outcome() == "draw");
  CHECK(rampage("banners = { Romans = 5, Britons = 5 }").miss().outcome() == "south");
  CHECK(rampage("banners = { Britons = 5 }").roll("heavy ...").outcome() == "north");
}

TEST_CASE("CH-13 all the losses of a trampling come together") {
  Trial game({.south = "heavy-foot G6, archers F4 left=1",
              .north = "elephants G5, archers G4 left=1",
              .more = "banners = { Romans = 5, Britons = 5 }"});
  CHECK(game.attack("G6", "G5").roll("flag ...").miss().miss().miss().outcome() == "draw");
}

TEST_CASE("CH-13 an army with no units loses, unless some are still to come") {
  Trial game({.south = "heavy-foot G6", .north = "archers G5 left=1, leader A1", .bare = true});
  CHECK(game.attack("G6", "G5").roll("light ...").outcome() == "south");

  Trial waiting({.south = "heavy-foot G6",
                 .north = "archers G5 left=1, archers reserve",
                 .ground = "sea A1, coastline B1",
                 .rules = "reserves = 'Britons'\nsea = 'Britons'",
                 .bare = true});
  CHECK(waiting.attack("G6", "G5").roll("light ...").outcome().empty());

  Trial abandoned({.south = "heavy-foot G6", .north = "war-machines G5", .bare = true});
  CHECK(abandoned.declare("G6", "G5").act("evade").miss().outcome() == "south");
}

TEST_CASE("HR-1 a battle is drawn when turn 200 ends") {
  Trial game({.round = 100});
  CHECK(game.end_turn().outcome().empty());
  CHECK(game.game().turn() == 200);
  CHECK(game.end_turn().outcome() == "draw");
  CHECK(game.cited("HR-1"));
}

}  // namespace
}  // namespace acies::trial
