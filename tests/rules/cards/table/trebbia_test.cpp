// The Trebbia: its rules, its armies, the game in the article, and the worked examples.
#include <algorithm>

#include <fmt/format.h>

#include "core/board/table_map.hpp"
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

/// The Romans are dealt the first 4 of `draws`, and the Carthaginians the next 6.
Trial trebbia(const std::string& draws = "") {
  return Trial(find_scenario("trebbia").value(), draws);
}

const Position cold{.rules = "cold = 'Romans'\ndoubles_spend = 'velites'"};

TEST_CASE("TR-47 Rome starts, the hands are 4 and 6 from 60 cards, and 10 banners win") {
  const Trial game = trebbia();
  const View view = game.view();
  CHECK(view.active == south);
  CHECK(game.game().scenario().info().sides[0].edge == SideInfo::Edge::south);
  CHECK(view.sides[0].hand_size == 4);
  CHECK(view.sides[1].hand_size == 6);
  CHECK(view.deck_size == 50);
  CHECK(view.sides[0].target == 10);
  CHECK(view.sides[1].target == 10);
  CHECK_FALSE(write_scenario(game.game()).contains("worth"));
}

TEST_CASE("TR-48 every cold unit has one die fewer to attack, battle back or strike first") {
  for (const auto& [troop, dice] : {std::pair{"heavy-foot", 4},
                                    {"triarii", 4},
                                    {"medium-foot", 3},
                                    {"velites", 2},
                                    {"medium-horse", 2},
                                    {"warband", 3},
                                    {"warband left=3", 2}}) {
    INFO(std::string(troop));
    Trial attack = melee(troop, "heavy-foot", cold);
    CHECK(attack.dice() == dice);
    CHECK(attack.miss().dice() == 5);
    const Trial attacked =
        face_to_face(troop, "heavy-foot",
                     {.held = "strike-first", .active = north, .rules = cold.rules})
            .declare("N1", "S1");
    CHECK(Trial(attacked).act("stand").miss().dice() == dice);
    CHECK(Trial(attacked).act("strike-first").dice() == dice);
  }
  Trial escape =
      melee("heavy-foot", "leader 72x37", {.south = "triarii 72x42 left", .rules = cold.rules});
  CHECK(escape.miss().act("retreat:72x50").dice() == 4);
}

TEST_CASE("TR-48 shots, pila, the 2 dice to the rear and the elephants' dice are untouched") {
  CHECK(shot("velites", "heavy-foot", cold).dice() == 2);
  CHECK(melee("medium-foot pilum", "warband", cold).act("throw").dice() == 3);
  CHECK(melee("heavy-foot", "elephants", cold).miss().dice() == 5);
  for (const std::string troop : {"heavy-foot", "velites"}) {
    Trial game = face_to_face(troop + " 72x35 facing=180", "heavy-foot",
                              {.active = north, .rules = cold.rules});
    CHECK(game.attack("N1", "S1").miss().dice() == 2);
  }
}

TEST_CASE("TR-48 the cold never takes a unit's last die") {
  const Position feeble{
      .rules = "cold = 'Romans'\n[[troop]]\nname = 'boys'\nlike = 'slingers'\ndice = 1"};
  CHECK(melee("boys", "heavy-foot", feeble).dice() == 1);
}

TEST_CASE("TR-49 velites also run out on any double") {
  const auto spent = [](const std::string& troop, const std::string& faces, const Position& rules) {
    return shot(troop, "heavy-foot", rules).roll(faces).unit("S1").missiles ==
           PieceView::Supply::spent;
  };
  for (const std::string& face : split("light medium heavy helmet flag sword")) {
    CHECK(spent("velites", face + " " + face, cold));
  }
  CHECK(spent("velites", "helmet sword", cold));
  CHECK_FALSE(spent("velites", "light medium", cold));
  CHECK_FALSE(spent("javelinmen", "light light", cold));
  CHECK_FALSE(spent("caetrati", "light light", cold));
  CHECK_FALSE(spent("velites", "light light", {}));

  Trial three =
      face_to_face("velites ^72x30", "heavy-foot", {.card = "seize", .rules = cold.rules});
  three.play().roll("light flag flag flag").fire("S1", "N1").roll("light medium light");
  CHECK(three.unit("S1").missiles == PieceView::Supply::spent);
}

TEST_CASE("TR-48 TR-49 both hold in the shipped battle") {
  Trial game = trebbia("two-centre three-centre four-centre - two-right two-right");
  game.act("play:two-centre").order("S11").move("S11", "0/3").move("S12", "0/12").end_turn();
  game.act("play:two-right")
      .end_turn()
      .act("play:three-centre")
      .order("S11 S12")
      .move("S12", "0/2");
  CHECK(game.fire("S11", "N6").roll("heavy heavy").unit("S11").missiles ==
        PieceView::Supply::spent);
  CHECK(game.attack("S12", "N7").dice() == 2);
}

/// A piece as a line of the order of battle.
std::string described(const Trial& game, const std::string& name) {
  const PieceView piece = game.unit(name);
  std::string text = fmt::format("{} {}", piece.troop, game.at(name));
  if (piece.leader) return text;
  text += fmt::format(" {}", piece.strength);
  if (game.facing(name) != (piece.side == south ? 0 : 180))
    text += fmt::format(" facing {}", game.facing(name));
  if (piece.ranks == 2) text += " strong";
  if (piece.pilum == PieceView::Supply::ready) text += " pilum";
  if (piece.veteran) text += " veteran";
  return piece.partner == PieceId::none ? text : text + " led";
}

TEST_CASE("TR-50 every piece is in its place, with its blocks and traits") {
  const std::string romans =
      "medium horse 26x20 4 strong,medium horse 34x20 4 strong,warband 44x21 6 strong,medium foot "
      "52x21 6 strong pilum,"
      "medium foot 60x22 6 pilum,heavy foot 60x18 6 pilum,heavy foot 60x14 3,"
      "medium foot 68x22 6 pilum,heavy foot 68x18 6 pilum led,heavy foot 68x14 3 veteran,"
      "javelinmen 60x28 4,javelinmen 68x28 4,javelinmen 76x28 4,javelinmen 84x28 4,"
      "medium foot 76x22 6 pilum,heavy foot 76x18 6 pilum,heavy foot 76x14 3 veteran,"
      "medium foot 84x22 6 pilum,heavy foot 84x18 6 pilum,heavy foot 84x14 3,"
      "medium foot 92x21 6 strong pilum led,medium horse 110x20 4 strong,leader 68x18,leader 92x21";
  const std::string carthaginians =
      "elephants 104x46 2,heavy foot 96x51 4 veteran,heavy horse 112x53 4 strong led,"
      "medium horse 120x53 4 strong,light horse 128x52 3,javelinmen 56x44 4,slingers 64x44 4,"
      "javelinmen 72x44 4,slingers 80x44 4,javelinmen 88x44 4,warband 64x51 4,"
      "warband 72x51 4 led,warband 80x51 4,medium foot 88x51 4 pilum,"
      "medium foot 56x51 4 pilum,heavy foot 48x51 4 veteran,elephants 40x46 2,"
      "medium horse 32x53 4 strong,light horse 24x52 3,light horse 16x52 3,"
      "light horse 6x30 3 facing 90 veteran led,javelinmen 6x38 4 facing 90 veteran,"
      "leader 112x53,leader 72x51,leader 6x30";
  const Trial game = trebbia();
  CHECK(game.view().pieces.size() == 24 + 25);
  for (const auto& [letter, army] : {std::pair{'S', romans}, {'N', carthaginians}}) {
    int number = 0;
    for (const std::string& line : split(army, ',')) {
      CHECK(described(game, fmt::format("{}{}", letter, ++number)) == line);
    }
  }
}

TEST_CASE("TR-50 the table's own troops are where the order of battle has them") {
  const std::string text = write_scenario(trebbia().game());
  for (const auto& [troop, places] : {std::pair{"triarii", "60x14 68x14 76x14 84x14"},
                                      {"velites", "60x28 68x28 76x28 84x28"},
                                      {"caetrati", "56x44 88x44 6x38"},
                                      {"Balearic slingers", "64x44 80x44"},
                                      {"javelinmen", "72x44"},
                                      {"Numidians", "128x52 24x52 16x52 6x30"}}) {
    for (const std::string& at : split(places)) {
      INFO(at);
      CHECK(text.contains(fmt::format(R"(troop = "{}", at = "{}")", troop, at)));
    }
  }
}

TEST_CASE("TR-50 the commands have their members, sections and columns") {
  const Trial game = trebbia("two-left two-centre two-right - two-left two-centre two-right");
  CHECK(bodies(game, south) ==
        "S1 S2, S3 S4, S5 S6 S7, S8 S9 S10, S11 S12 S13 S14, S15 S16 S17, S18 S19 S20, S21, S22");
  CHECK(bodies(game, north) ==
        "N1, N2, N3 N4 N5, N6 N7 N8 N9 N10, N11 N12 N13, N14, N15 N16, N17, N18 N19 N20, N21 N22");
  const auto played = [](Trial turn, const std::string& section) {
    return turn.act("play:two-" + section);
  };
  CHECK(played(game, "left").orderable() == "S1 S2 S3 S4 S5 S6 S7");
  CHECK(played(game, "centre").orderable() == "S8 S9 S10 S11 S12 S13 S14 S15 S16 S17 S23");
  CHECK(played(game, "right").orderable() == "S18 S19 S20 S21 S22 S24");
  const Trial reply = Trial(game).end_turn();
  CHECK(played(reply, "left").orderable() == "N1 N2 N3 N4 N5 N23");
  CHECK(played(reply, "centre").orderable() == "N6 N7 N8 N9 N10 N11 N12 N13 N14 N24");
  CHECK(played(reply, "right").orderable() == "N15 N16 N17 N18 N19 N20 N21 N22 N25");
  for (const auto& [head, section] :
       {std::pair{"S5", "left"}, {"S8", "centre"}, {"S15", "centre"}, {"S18", "right"}}) {
    CHECK(played(game, section).order(head).can(head, "disband"));
  }
}

struct Play {
  std::string card;
  std::string reach;    ///< The pieces that could be given its first order.
  std::string chosen;   ///< A piece of each body that is given one.
  std::string ordered;  ///< These are then all that it can order.
  int battles;          ///< 0 for no limit.
};

// "S1-3" stands for S1, S2 and S3. The article gives no moves, so nobody leaves the opening places.
const std::vector<Play> recorded_game{
    {"three-centre", "S8-17 S23", "S8 S11 S15", "S8-17", 3},
    {"medium-troops", "N4 N11-15 N18", "N4 N11 N14 N15 N18", "N4 N11-15 N18", 6},
    {"at-the-run", "S3-21", "S8 S5 S15 S18", "S5-10 S15-20", 4},
    {"three-right", "N15-22 N25", "N15 N17 N18", "N15-20", 3},
    {"two-left", "S1-7", "S1 S5", "S1-2 S5-7", 2},
    {"general-advance", "N1-25", "N3 N6 N21", "N3-10 N21-22", 3},
    {"answer", "S1-24", "S3 S11 S22", "S3-4 S11-14 S22", 3},
    {"light-troops", "N5-10 N19-22", "N5 N6 N19 N21", "N5-10 N19-22", 6},
    {"advance-line", "S3-21", "S8", "S3-10 S15-21", 0},
    {"lead-right", "N1-22", "N21", "N21-22", 5},
    {"three-right", "S18-22 S24", "S18 S21 S22", "S18-22", 3},
    {"heavy-troops", "N1-3 N16-17", "N1 N2 N3 N16 N17", "N1-3 N16-17", 6},
    {"four-centre", "S8-17 S23", "S8 S11 S15 S23", "S8-17 S23", 4},
    {"advance-line", "N2 N6-16 N22", "N11", "N2 N11-16", 0},
    {"heavy-troops", "S1-22", "S8", "S8-10", 1},
    {"at-the-run", "N2 N6-16 N22", "N11 N14 N15 N2", "N2 N11-16", 4},
    {"press", "", "", "", 0},
    {"two-centre", "N6-14 N24", "N6 N11", "N6-13", 2},
    {"three-centre", "S8-17 S23", "S8 S15 S23", "S8-10 S15-17 S23", 3},
    {"outflank", "N1-5 N15-23 N25", "N1 N3 N17 N21", "N1 N3-5 N17 N21-22", 4},
    {"advance-line", "S3-21", "S11", "S11-14", 0},
};

std::string spelt_out(const std::string& ranges) {
  std::string names;
  for (const std::string& range : split(ranges)) {
    const std::vector<std::string> ends = split(range.substr(1), '-');
    for (int number = std::stoi(ends.front()); number <= std::stoi(ends.back()); ++number) {
      names += fmt::format("{}{}{}", names.empty() ? "" : " ", range[0], number);
    }
  }
  return names;
}

/// The deal and the draws that bring each side its cards in the order in which it plays them.
std::string recorded_draws() {
  std::string draws;
  const auto draw = [&](std::size_t play) {
    draws += (play < recorded_game.size() ? recorded_game[play].card : "-") + " ";
  };
  for (std::size_t card = 0; card < 4; ++card) draw(2 * card);
  for (std::size_t card = 0; card < 6; ++card) draw((2 * card) + 1);
  for (std::size_t play = 0; play < recorded_game.size(); ++play)
    draw(play + (play % 2 == 0 ? 8 : 12));
  return draws;
}

TEST_CASE("TR-51 the 21 recorded cards come from one deck, and each orders what it should") {
  Trial game = trebbia(recorded_draws());
  for (const Play& play : recorded_game) {
    const int turn = game.game().turn();
    INFO("turn " << turn << ": " << play.card);
    CHECK(game.view().active == (turn % 2 == 1 ? south : north));
    game.act("play:" + play.card);
    if (play.reach.empty()) {
      CHECK(game.game().turn() == turn + 1);
      continue;
    }
    CHECK(game.orderable() == spelt_out(play.reach));
    for (const std::string& piece : split(play.chosen)) {
      if (!game.unit(piece).ordered) game.act("order:" + piece);
    }
    CHECK(game.options("order") == "");
    CHECK(game.ordered() == spelt_out(play.ordered));
    const std::string allowance = game.view().allowance;
    CHECK((allowance.empty() ? 0 : std::stoi(allowance)) == play.battles);
    game.end_turn();
  }
  CHECK(game.game().turn() == 22);
  CHECK(game.view().discards.size() == 21);
  CHECK(game.view().deck_size == 60 - 10 - 21);
}

TEST_CASE("TR-16 example 1: four units move, and two fight") {
  Trial game = trebbia("two-centre two-centre two-centre two-centre two-left")
                   .end_turn()
                   .act("play:two-left")
                   .order("N1 N3");
  CHECK(game.ordered() == "N1 N3 N4 N5");
  for (const std::string& piece : split(game.ordered())) CHECK(game.can(piece, "move:0/6"));

  Trial wing = on_table(
      {.south = "heavy-foot ^104x36, heavy-foot ^112x36, heavy-foot ^120x36, heavy-foot ^128x36",
       .north = "elephants ^104x36 left, heavy-horse ^112x36 in=C left size=150,"
                "medium-horse ^120x36 in=C size=150, numidians ^128x36 in=C",
       .card = "two-left",
       .active = north,
       .bare = true});
  CHECK(fighters(wing.order("N1 N2")) == "N1 N2");
}

TEST_CASE("TR-4 example 2: marching at an angle") {
  Trial game = on_table({.south = "heavy-foot 50x30 facing=30"});
  const PieceView unit = game.unit("S1");
  const Place corner = point_at({unit.place, unit.heading}, unit.width / 2, unit.depth / 2);
  CHECK(game.game().scenario().table_map()->name(corner) == "53.1x29.37");
  CHECK(game.move("S1", "0/8").at("S1") == "54x36.93");
}

TEST_CASE("TR-27 example 3: the front, the flank and the rear") {
  const auto from = [](const std::string& start, const std::string& move) {
    return face_to_face("medium-foot " + start, "heavy-foot 50x30 facing=0")
        .move("S1", move)
        .attack("S1", "N1");
  };
  const std::string five = "sword light light light light";
  CHECK(from("58x31 facing=270", "0/4").miss().roll(five).blocks("S1") == 3);
  CHECK(from("58x27 facing=270", "0/4").miss().roll(five).blocks("S1") == 4);
  CHECK(from("54x26", "0/2").miss().dice() == 2);
}

TEST_CASE("TR-29 example 4: a volley of pila") {
  Trial game = melee("medium-foot pilum", "warband size=150", cold).act("throw");
  CHECK(game.roll("sword sword light").roll("medium sword flag light heavy").blocks("N1") == 3);
  CHECK(game.act("ignore:1").dice() == 4);
}

TEST_CASE("TR-33 example 5: no room to retreat") {
  const auto driven = [](const std::string& front) {
    Trial game =
        face_to_face("medium-foot ^72x" + front, "heavy-foot ^72x" + front, {.active = north});
    return fall_back(game.attack("N1", "S1").roll("flag ..."), "left");
  };
  CHECK(driven("4.6").moved("S1") == "-1.5x-2.6");  // 3 inches, on the slant.
  CHECK(driven("4.6").blocks("S1") == 3);
  CHECK(driven("6.33").moved("S1") == "-2.5x-4.33");
  CHECK(driven("6.33").blocks("S1") == 4);
}

TEST_CASE("TR-49 example 6: the last javelins") {
  Trial game = shot("velites", "warband", {.card = "four-centre two-centre", .rules = cold.rules});
  CHECK(game.roll("medium medium").blocks("N1") == 2);
  CHECK_FALSE(game.again("two-centre").can("S1", "fire:N1"));
}

TEST_CASE("TR-44 example 7: nervous elephants") {
  const Trial game = shot("velites", "elephants").roll("flag flag");
  const Trial calm = Trial(game).roll("sword light");
  CHECK(calm.blocks("N1") == 2);
  CHECK(calm.view().active == north);
  const Trial wild = Trial(game).roll("flag light").roll("light heavy");
  CHECK(wild.blocks("S1") == 3);
  CHECK(wild.blocks("N1") == 0);
}

}  // namespace
}  // namespace acies::trial
