// Columns, and the relief of their lines.
#include <fmt/format.h>

#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

/// S1 to S3 are a column whose front is at 72x36. The pieces of `rest` come after them.
Trial legion(Position rest = {}, const std::string& hastati = "",
             const std::string& principes = "") {
  rest.south = fmt::format(
      "medium-foot 72x35 in=I column {}, heavy-foot 72x31 in=I {}, triarii 72x27 in=I,{}", hastati,
      principes, rest.south);
  return on_table(rest);
}

/// Northern heavy foot, N1, are about to roll against the front of the hastati.
Trial attacked(Position rest = {}, const std::string& hastati = "",
               const std::string& principes = "") {
  rest.north = "heavy-foot ^72x36," + rest.north;
  rest.active = north;
  return legion(rest, hastati, principes).attack("N1", "S1");
}

std::string places(const Trial& game) {
  return game.at("S1") + " " + game.at("S2") + " " + game.at("S3");
}

std::string facings(const Trial& game) {
  return fmt::format("{} {} {}", game.facing("S1"), game.facing("S2"), game.facing("S3"));
}

const Position two_turns{.card = "four-centre two-centre"};
const Position held{.held = "two-centre"};

/// The units that go with `head` when it steps back in the south's next turn.
std::string followers(Trial game, const std::string& head) {
  const View before = game.again("two-centre").view();
  const View after = game.make(head, "back:0.1").view();
  PieceSet moved;
  for (const PieceView& piece : after.pieces) {
    if (!piece.leader && piece.place != before.pieces[index(piece.id)].place) moved.add(piece.id);
  }
  moved.remove(game.unit(head).id);
  return game.names(moved);
}

TEST_CASE("TR-36 a column is one body, whose units keep 4 inches apart behind the head") {
  const Trial game = legion();
  CHECK(bodies(game) == "S1 S2 S3, S4");
  CHECK(places(Trial(game).move("S1", "0/8")) == "72x43 72x39 72x35");
  CHECK(places(Trial(game).make("S1", "back:4")) == "72x31 72x27 72x23");
  CHECK_FALSE(game.can("S3", "back:1"));
  CHECK_FALSE(loads_on_table({.south = "medium-foot 72x35 in=I column, heavy-foot 80x35 in=I,"
                                       "triarii 88x35 in=I"}));
}

TEST_CASE("TR-36 only a scenario makes a column, and one that has ended does not form again") {
  Trial loose =
      on_table({.south = "medium-foot 72x35 in=I, heavy-foot 72x31 in=I, triarii 72x27 in=I"});
  CHECK(places(loose.move("S1", "0/8")) == "72x43 72x31 72x27");
  CHECK(followers(legion(two_turns).make("S1", "disband"), "S1").empty());
}

TEST_CASE("TR-36 the trail keeps eight stretches, and the oldest runs straight back") {
  const std::string cards =
      "two-centre two-centre two-centre two-centre three-centre three-centre three-centre "
      "three-centre";
  Trial game = legion({.card = cards, .command = 8});
  int wheel = 15;
  for (const std::string& card : split(cards)) {
    CHECK(game.facing("S3") == 0);
    if (game.game().turn() > 1) game.again(card);
    game.move("S1", fmt::format("{}/0.5", wheel));
    wheel = -wheel;
  }
  CHECK(game.facing("S3") == 15);
}

TEST_CASE("TR-37 each unit follows the head's trail, and turns only after the turning point") {
  const Trial round = legion().move("S1", "90/6");
  CHECK(places(round) == "78x35 74x35 72x33");
  CHECK(facings(round) == "90 90 0");
  const Trial at_turn = legion().move("S1", "90/4");
  CHECK(places(at_turn) == "76x35 72x35 72x31");
  CHECK(facings(at_turn) == "90 0 0");
  CHECK(places(legion().move("S1", "30/8")) == "76x41.93 74x38.46 72x35");
}

TEST_CASE("TR-37 stepping back runs the column back along the trail, which is then cut short") {
  Trial game = legion({.card = "four-centre two-centre three-centre"}).move("S1", "90/2");
  CHECK(places(game.again("two-centre").make("S1", "back:4")) == "72x33 72x29 72x25");
  CHECK(facings(game) == "0 0 0");
  CHECK(places(game.again("three-centre").move("S1", "0/8")) == "72x41 72x37 72x33");
}

TEST_CASE("TR-37 a block on any member stops them all, and none may end on another unit") {
  CHECK(legion({.north = "heavy-foot 72x23"}).furthest("S1", "back:") == 2);
  const Trial screen = legion({.south = "velites 72x38 left"});
  CHECK(screen.can("S1", "move:0/5"));
  CHECK(screen.furthest("S1") == 5);
}

TEST_CASE("TR-23 TR-37 a leader who joins any member keeps the whole column from moving") {
  const Trial game = legion({.south = "leader 60x27"});
  CHECK(Trial(game).move("S4", "62x27").can("S1", "move:0/1"));
  CHECK_FALSE(Trial(game).move("S4", "72x27").can("S1", "move:0/1"));
}

TEST_CASE("TR-37 a column can be ended so that its units move singly") {
  Trial game = legion().make("S1", "disband");
  game.move("S1", "0/8").make("S3", "back:4").move("S2", "90/8");
  CHECK(places(game) == "72x43 80x31 72x23");
  CHECK_FALSE(legion({.south = "heavy-foot 20x20"}).move("S1", "0/1").can("S1", "disband"));
}

TEST_CASE("TR-37 the column follows its head's advance, but a follower that wins stays put") {
  Trial head = legion({.north = "heavy-foot ^72x36 left=1"}).attack("S1", "N1").roll("heavy ...");
  CHECK(places(head.act("advance")) == "72x43 72x39 72x35");

  Trial follower = legion({.north = "heavy-foot ^78x32 left=1"}).attack("S2", "N1");
  CHECK(follower.roll("heavy ...").banners(south) == 1);
  CHECK_FALSE(follower.can("advance"));
}

/// How far the hastati go when they retreat. For one flag that is 10 inches, to clear the triarii.
std::string retreat(Trial game) { return fall_back(game.act("done")).moved("S1"); }

TEST_CASE("TR-38 the head counts all the flags from its front as one") {
  CHECK(retreat(attacked().roll("flag flag flag ...")) == "0x-10");
  Trial back = legion({.north = "heavy-foot ^72x36"}).attack("S1", "N1").miss();
  CHECK(retreat(back.roll("flag flag ...")) == "0x-10");

  const auto shot_from = [](const std::string& at) {
    return legion({.north = "slingers " + at, .active = north}).fire("N1", "S1").roll("flag flag");
  };
  CHECK(retreat(shot_from("86x36")) == "0x-10");
  CHECK(fall_back(shot_from("86x35.99")).moved("S1") == "0x-16");
}

TEST_CASE("TR-38 flags are ignored for other reasons first") {
  const Position supported{.south = "heavy-foot 63x35"};
  CHECK(attacked(supported).roll("flag ...").act("ignore:1").due() == "CH-31 N1");
  CHECK(attacked(supported).roll("flag flag ...").act("ignore:1").options("relieve") == "1 2");
  Trial veterans = attacked(supported, "veteran").roll("flag flag ...");
  CHECK(veterans.act("ignore:2").due() == "CH-31 N1");
  CHECK(places(veterans) == "72x35 72x31 72x27");
}

TEST_CASE("TR-38 only the head has this benefit") {
  Trial game = legion({.north = "heavy-foot ^78x32", .active = north}).attack("N1", "S2");
  game.roll("flag flag flag ...").act("ignore:1");
  CHECK(game.options("relieve").empty());
  CHECK(fall_back(game).moved("S2") == "0x-16");
}

TEST_CASE("TR-39 the head goes behind the next unit or to the rear, and the next battles back") {
  const Trial game = attacked({}, "", "pilum").roll("medium flag flag ...");
  CHECK(game.view().to_act == south);
  CHECK(places(Trial(game).act("relieve:1")) == "72x31 72x35 72x27");
  CHECK(places(Trial(game).act("relieve:2")) == "72x27 72x35 72x31");

  Trial relieved = Trial(game).act("relieve:2");
  CHECK(relieved.blocks("S1") == 3);
  CHECK(relieved.due() == "CH-31 N1");
  CHECK(relieved.dice() == 5);
  CHECK(relieved.miss().view().active == south);
  CHECK(relieved.moved("N1") == "0x0");
  CHECK(relieved.unit("S2").pilum == PieceView::Supply::ready);
}

TEST_CASE("TR-37 TR-39 units exchange poses and keep their leaders, and the trail is unchanged") {
  Trial game = legion({.south = "leader 72x31 left",
                       .north = "heavy-foot ^79x35 facing=270",
                       .card = "four-centre two-centre"});
  game.move("S1", "90/6").attack("S1", "N1").miss().roll("flag ...").act("ignore:0 relieve:2");
  CHECK(places(game) == "72x33 78x35 74x35");
  CHECK(facings(game) == "0 90 90");
  CHECK(game.at("S4") == "78x35");
  CHECK(places(game.again("two-centre").make("S2", "back:4")) == "72x29 74x35 72x33");
}

TEST_CASE("TR-39 a relief under fire brings no battle back") {
  Trial game = legion({.north = "slingers 72x45", .active = north}).fire("N1", "S1");
  CHECK(game.roll("flag ...").act("relieve:1").view().active == south);
}

TEST_CASE("TR-39 a head that is relieved on its own turn leaves the next free to attack") {
  const auto relieved = [](const std::string& card) {
    Trial game = legion({.north = "heavy-foot ^72x36", .card = card}).attack("S1", "N1");
    return game.miss().roll("flag ...").act("relieve:1");
  };
  CHECK(relieved("two-centre").dice() == 0);
  CHECK(relieved("two-centre").attack("S2", "N1").dice() == 5);
  CHECK_FALSE(relieved("general-advance").can("S2", "attack:N1"));

  Trial struck = legion({.north = "heavy-foot ^72x36", .held = "strike-first"}).declare("S1", "N1");
  CHECK(struck.act("strike-first").roll("flag ...").act("relieve:1").dice() == 0);
  CHECK(struck.can("S2", "attack:N1"));
}

/// The hastati have gone to the rear, and a second enemy, N2, is about to roll against the
/// principes.
Trial second_line() {
  Trial game = legion(
      {.north = "heavy-foot ^69x36, heavy-foot ^75x36", .held = "two-centre", .active = north});
  return game.attack("N1", "S1").roll("flag ...").act("relieve:2").miss().attack("N2", "S2");
}

TEST_CASE("TR-40 triarii that relieve the head battle back, and the column is over") {
  Trial game = second_line().roll("flag ...").act("relieve:1");
  CHECK(game.at("S3") == "72x35");
  CHECK(game.due() == "CH-31 N2");
  CHECK(game.roll("heavy ...").blocks("N2") == 3);
  CHECK(followers(game, "S3").empty());
}

TEST_CASE("TR-40 the column also ends when the units before the triarii are lost") {
  Trial game = second_line().roll("heavy heavy heavy heavy light");
  CHECK(game.at("S3") == "72x31");
  CHECK(followers(game.act("done"), "S3").empty());
}

TEST_CASE("TR-41 an enemy touching any member's flank or rear takes the benefits away") {
  for (const std::string at :
       {"76x35 facing=270", "76x31 facing=270", "68x27 facing=270", "72x24.75"}) {
    INFO(at);
    const Trial game = attacked({.north = "heavy-foot " + at + " left"}).roll("flag flag ...");
    CHECK(game.options("relieve").empty());
  }
  const Position beside{.north = "heavy-foot 76x31 facing=270 left"};
  CHECK(fall_back(attacked(beside).roll("flag flag ...")).moved("S1") == "0x-16");
  for (const std::string at : {"76.26x31 facing=270", "78x37"}) {
    INFO(at);
    CHECK(attacked({.north = "heavy-foot " + at + " left"}).roll("flag flag ...").can("relieve:1"));
  }
}

TEST_CASE("TR-41 they return when the contact ends") {
  Trial game = legion({.north = "heavy-foot ^72x36, heavy-foot 76x31 facing=270", .active = north});
  CHECK(game.make("N2", "back:1").attack("N1", "S1").roll("flag flag ...").can("relieve:1"));
}

TEST_CASE("TR-42 a head that retreats passes through the others and leaves the column for good") {
  Trial game = fall_back(attacked(held).roll("flag ...").act("done"));
  CHECK(places(game) == "72x25 72x31 72x27");
  CHECK(game.act("advance").moved("N1") == "0x-4");
  CHECK(bodies(game) == "S1 S2 S3, S4");
  CHECK(places(game.again("two-centre").make("S1", "back:2").make("S2", "back:1")) ==
        "72x23 72x30 72x26");
}

TEST_CASE("TR-33 TR-42 a member that cannot retreat at all stays in the column") {
  Trial game =
      on_table({.south = "medium-foot 72x9 in=I column, heavy-foot 72x5 in=I, triarii 72x1 in=I",
                .north = "slingers 86x1",
                .held = "two-centre",
                .active = north});
  game = fall_back(game.fire("N1", "S3").roll("flag ..."));
  CHECK(game.blocks("S3") == 2);
  CHECK(places(game.again("two-centre").move("S1", "0/8")) == "72x17 72x13 72x9");
}

TEST_CASE("TR-42 when the head is destroyed, the next unit leads from where it stands") {
  const Trial game = attacked(held, "left=1").roll("medium ...").act("done");
  CHECK(places(game) == "nowhere 72x31 72x27");
  CHECK(followers(game, "S2") == "S3");
}

TEST_CASE("TR-42 the last unit takes the place of a middle one that is destroyed or retreats") {
  const auto middle = [](const std::string& principes) {
    return legion({.north = "slingers 86x31", .held = "two-centre", .active = north}, "", principes)
        .fire("N1", "S2");
  };
  const Trial destroyed = middle("left=1").roll("heavy ...");
  CHECK(places(destroyed) == "72x35 nowhere 72x31");
  CHECK(followers(destroyed, "S1") == "S3");
  const Trial driven = fall_back(middle("").roll("flag ...").act("ignore:0"));
  CHECK(places(driven) == "72x35 72x23 72x31");
  CHECK(followers(driven, "S1") == "S3");
}

TEST_CASE("TR-42 a column of two still relieves, and a column of one has ended") {
  Trial game =
      legion({.north = "heavy-foot ^72x36, slingers 86x31, slingers 58x31", .active = north}, "",
             "left=1");
  game.fire("N2", "S2").roll("heavy ...");
  CHECK(Trial(game).attack("N1", "S1").roll("flag ...").can("relieve:1"));
  game = fall_back(game.fire("N3", "S3").roll("flag flag"));
  game.attack("N1", "S1").roll("flag ...");
  CHECK(game.options("relieve").empty());
  CHECK(fall_back(game).moved("S1") == "0x-8");
}

}  // namespace
}  // namespace acies::trial
