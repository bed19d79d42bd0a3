// Commands, bodies, and what each card orders on the table.
#include <fmt/format.h>

#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

/// The south's `units` stand an inch apart, from x = 5 in steps of 7, and "-" leaves a place empty.
/// Each has northern heavy foot `gap` inches in front. The pieces of `rest` come after them.
Trial in_line(const std::string& card, const std::string& units, int gap = 0, Position rest = {}) {
  std::string romans;
  int x = -2;
  for (const std::string& unit : split(units, ',')) {
    x += 7;
    const std::string troop = split(unit).at(0);
    if (troop == "-") continue;
    romans += fmt::format("{} ^{}x36{},", troop, x, unit.substr(unit.find(troop) + troop.size()));
    rest.north += fmt::format(",heavy-foot ^{}x{}", x, 36 + gap);
  }
  rest.south = romans + rest.south;
  rest.card = card;
  rest.bare = true;
  return on_table(rest);
}

/// So many commands of two units each.
std::string pairs(int count, const std::string& troop, const std::string& section = "centre") {
  std::string units;
  for (int pair = 0; pair < count; ++pair) {
    units += fmt::format("{0} {1} in={0}{1}{2},{0} in={0}{1}{2},", troop, section, pair);
  }
  return units;
}

/// Gives every order that it can, and counts the units that are ordered and those that fight.
std::string tally(const Trial& played) {
  const Trial game = order_all(played);
  return fmt::format("{} ordered, {} fight", split(game.ordered()).size(),
                     split(fighters(game)).size());
}

TEST_CASE("Orders on the table may be left to the computer, and moves may not") {
  Trial game = in_line("two-centre", pairs(3, "heavy-foot"), 20).play();
  CHECK(game.view().prompt == "Choose 2 groups to order.");
  CHECK(game.view().routine == "Order for me");
  game.act("order:S1").act("order:S3");
  CHECK(game.view().routine.empty());
  CHECK(game.view().allowance == "2 units may fight");
}

TEST_CASE("TR-14 a command keeps its section wherever it is, and so does a leader") {
  const auto orders = [](const std::string& card) {
    return on_table({.south = "heavy-foot 130x20 left, heavy-foot 10x20 right, leader 10x20 left,"
                              "heavy-foot 20x20, leader 72x20 right",
                     .card = card})
        .orderable();
  };
  CHECK(orders("two-left") == "S1 S3 S6");
  CHECK(orders("two-centre") == "S4");
  CHECK(orders("two-right") == "S2 S5");
}

TEST_CASE("TR-15 a body is a chain of links in one command, and takes one order") {
  Trial game = on_table({.south = "heavy-foot 50x30 in=A, heavy-foot 59x30 in=A,"
                                  "heavy-foot 68x30 in=A, heavy-foot 77.01x30 in=A,"
                                  "heavy-foot 44x30",
                         .card = "general-advance"});
  CHECK(bodies(game) == "S1 S2 S3, S4, S5, S6");
  game.play();
  CHECK(Trial(game).order("S3").ordered().starts_with("S1 S2 S3"));
  CHECK_FALSE(Trial(game).act("order:S3").can("order:S4"));
  CHECK_FALSE(Trial(game).act("order:S4").unit("S3").ordered);
  CHECK_FALSE(Trial(game).act("order:S5").unit("S1").ordered);
}

TEST_CASE("TR-15 bodies hold for the turn, and then split or merge") {
  Trial game = on_table({.south = "heavy-foot 50x30 in=A, heavy-foot 57x30 in=A, heavy-foot 99x30",
                         .card = "two-centre three-centre general-advance"});
  game.play().order("S1").move("S1", "0/8");
  CHECK(game.can("S2", "move:0/3"));
  CHECK(bodies(game.again("three-centre")) == "S1, S2, S3, S4");
  CHECK(bodies(game.move("S2", "0/4").again("general-advance")) == "S1 S2, S3, S4");
  CHECK(game.play().act("order:S2").unit("S1").ordered);
}

TEST_CASE("TR-16 every ordered unit may move, but only the card's number may battle") {
  const Trial game = in_line("two-centre", pairs(3, "heavy-foot")).order("S1 S3");
  for (const std::string piece : {"S1", "S2", "S3", "S4"}) CHECK(game.can(piece, "back:1"));
  CHECK(fighters(game) == "S1 S2");
  CHECK(fighters(Trial(game).attack("S4", "N4").miss().miss()) == "S1");
  CHECK(fighters(in_line("two-centre", pairs(2, "velites"), 6).play()) == "S1 S2");
}

TEST_CASE("TR-16 one body may have all the battles, and a bonus attack uses none") {
  const std::string body = "medium-horse in=A, heavy-foot in=A, heavy-foot in=A, heavy-foot in=A";
  CHECK(fighters(in_line("three-centre", body).play()) == "S1 S2 S3");

  Trial bonus = melee("medium-horse in=A", "heavy-foot left=1",
                      {.south = "heavy-foot ^80x36 in=A, heavy-foot ^88x36 in=A",
                       .north = "heavy-foot ^72x44, heavy-foot ^80x36, heavy-foot ^88x36",
                       .card = "two-centre"});
  CHECK(fighters(bonus.roll("heavy ...").act("advance").attack("S1", "N2").miss().miss()) == "S2");
}

TEST_CASE("TR-17 a section card orders its number of bodies, and allows as many battles") {
  int number = 2;
  for (const std::string count : {"two", "three", "four"}) {
    for (const std::string section : {"left", "centre", "right"}) {
      INFO(count << " " << section);
      const std::string other = section == "left" ? "right" : "left";
      const Trial game = in_line(count + "-" + section,
                                 pairs(5, "heavy-foot", section) + pairs(1, "heavy-foot", other));
      CHECK(game.orderable() == "S1 S2 S3 S4 S5 S6 S7 S8 S9 S10");
      CHECK(tally(Trial(game).play()) == fmt::format("{} ordered, {} fight", 2 * number, number));
    }
    ++number;
  }
}

TEST_CASE("TR-17 Outflank and General advance keep each section's battles for it") {
  const std::string army =
      pairs(3, "heavy-foot", "left") + pairs(2, "heavy-foot") + pairs(3, "heavy-foot", "right");
  const Trial wings = order_all(in_line("outflank", army).play());
  CHECK(wings.ordered() == "S1 S2 S3 S4 S11 S12 S13 S14");
  CHECK(fighters(wings) == "S1 S2 S11 S12");
  const Trial all = order_all(in_line("general-advance", army).play());
  CHECK(all.ordered() == "S1 S2 S7 S8 S11 S12");
  CHECK(fighters(all) == "S1 S7 S11");
}

TEST_CASE("TR-17 a card for one kind orders only that kind, in as many bodies as the Command") {
  const std::string mixed = "velites in=A, warband in=A, heavy-horse in=A, numidians in=A";
  for (const auto& [card, ordered, troop] : {std::tuple{"light-troops", "S1 S4", "velites"},
                                             {"medium-troops", "S2", "medium-foot"},
                                             {"heavy-troops", "S3", "triarii"},
                                             {"mounted-troops", "S3 S4", "medium-horse"},
                                             {"charge", "S3 S4", "medium-horse"},
                                             {"shoot-and-run", "S1 S4", "velites"}}) {
    INFO(std::string(card));
    CHECK(order_all(in_line(card, mixed).play()).ordered() == ordered);
    const int gap = std::string(card) == "shoot-and-run" ? 6 : 0;
    CHECK(tally(in_line(card, pairs(4, troop), gap, {.command = 2}).play()) ==
          "4 ordered, 2 fight");
    CHECK(tally(in_line(card, pairs(4, troop), gap, {.command = 3}).play()) ==
          "6 ordered, 3 fight");
  }
}

TEST_CASE("TR-17 a column has the class of its head, and is ordered whole") {
  const auto orders = [](const std::string& card) {
    return on_table({.south = "medium-foot 72x35 in=I column, heavy-foot 72x31 in=I,"
                              "triarii 72x27 in=I, heavy-foot 20x30",
                     .card = card})
        .orderable();
  };
  CHECK(orders("medium-troops") == "S1 S2 S3 S5");
  CHECK(orders("heavy-troops") == "S4");

  const std::string column = "medium-foot 72x35 in=I column, heavy-foot 72x31 in=I";
  CHECK(on_table({.south = column, .card = "heavy-troops"}).orderable() == "S1 S2 S3");
  CHECK(
      on_table({.south = column, .north = "heavy-foot ^78x32", .card = "press"}).play().ordered() ==
      "S1 S2");
}

TEST_CASE("TR-17 Light troops gives no further right to pass through friends") {
  const std::string army = "light-horse ^72x30, heavy-foot 72x33";
  CHECK(on_table({.south = army, .card = "light-troops"}).furthest("S1") == 2);
}

TEST_CASE("TR-17 a leader card orders his body and a chain of others, of any section") {
  const std::string army = pairs(6, "heavy-foot", "right");
  const auto led = [&](const std::string& card, const std::string& section) {
    return in_line(card, army, 0, {.south = "leader 5x35 " + section}).play().act("order:S1");
  };
  for (const std::string section : {"left", "centre", "right"}) {
    CHECK(tally(led("lead-" + section, section)) == "10 ordered, 5 fight");
  }
  CHECK(tally(led("lead-any", "left")) == "8 ordered, 4 fight");
  CHECK_FALSE(led("lead-any", "left").can("order:S11"));
  CHECK_FALSE(order_all(led("lead-any", "left")).can("S13", "move:5x20"));
  CHECK(tally(led("lead-centre", "left")) == "2 ordered, 1 fight");
}

TEST_CASE("TR-17 a lone leader can start or carry a chain") {
  const auto chain = [](const std::string& second) {
    Trial game = on_table({.south = "heavy-foot 50x30, leader 56x30, heavy-foot " + second +
                                    ", leader 68x30 left, heavy-foot 74x30",
                           .card = "lead-centre"});
    return order_all(game.play().act("order:S2")).ordered();
  };
  CHECK(chain("62x30") == "S1 S2 S3 S4 S5");
  CHECK(chain("62.01x30") == "S1 S2");
}

TEST_CASE("TR-17 Advance the line orders one chain of foot, with no limit on battles") {
  const std::string foot = pairs(2, "heavy-foot", "left") + pairs(2, "medium-foot", "right");
  const Trial game = in_line("advance-line", foot + "medium-horse in=A, heavy-foot in=A").play();
  CHECK(tally(Trial(game).act("order:S1")) == "8 ordered, 8 fight");
  CHECK(order_all(Trial(game).act("order:S10")).ordered() == "S10");

  const Trial open = in_line("advance-line", "velites, warband, -, heavy-foot", 10).order("S1 S2");
  CHECK(open.ordered() == "S1 S2");
  CHECK(open.furthest("S1") == 8);
  CHECK(open.furthest("S2") == 8);
  CHECK(open.can("S1", "fire:N1"));
}

TEST_CASE("TR-17 At the run orders a chain of 4 bodies of foot") {
  CHECK(tally(in_line("at-the-run", pairs(5, "heavy-foot")).play()) == "8 ordered, 4 fight");
  Trial broken = in_line("at-the-run", "heavy-foot, heavy-foot, medium-horse, heavy-foot").play();
  CHECK(order_all(broken.act("order:S1")).ordered() == "S1 S2");
}

TEST_CASE("TR-17 At the run hurries close-order foot and a warband's charge, and bars shooting") {
  for (const std::string troop : {"medium-foot", "heavy-foot", "triarii", "velites"}) {
    INFO(troop);
    CHECK(in_line("at-the-run", troop, 20).furthest("S1") == 12);
    CHECK(in_line("at-the-run", troop, 12).move("S1", "0/12").can("S1", "attack:N1"));
  }
  CHECK(in_line("at-the-run", "warband", 18).furthest("S1") == 18);
  CHECK(in_line("at-the-run", "warband", 19).furthest("S1") == 8);
  CHECK_FALSE(in_line("at-the-run", "velites", 6).can("S1", "fire:N1"));
}

TEST_CASE("TR-17 Sound the charge adds a die, hurries elephants and bars shooting") {
  Trial game = in_line("charge", "medium-horse").attack("S1", "N1");
  CHECK(game.dice() == 4);
  CHECK(in_line("charge", "elephants", 30).furthest("S1") == 18);
  CHECK(in_line("charge", "heavy-horse", 30).furthest("S1") == 18);
  CHECK(in_line("charge", "numidians", 30).furthest("S1") == 24);
  CHECK_FALSE(in_line("charge", "numidians", 6).can("S1", "fire:N1"));
}

TEST_CASE("TR-17 Shoot and run gives two whole moves with a shot between, and no attack") {
  Trial game = in_line("shoot-and-run", "-, velites", 20).move("S1", "0/12").fire("S1", "N1");
  CHECK(game.dice() == 1);
  CHECK(game.miss().move("S1", "90/12").moved("S1") == "12x12");
  CHECK(game.view().active == north);
  CHECK_FALSE(in_line("shoot-and-run", "velites").can("S1", "attack:N1"));
}

TEST_CASE("TR-16 TR-17 Hail of missiles has every missile unit shoot twice where it stands") {
  const Trial game =
      in_line("hail", pairs(3, "slingers") + "numidians in=A, heavy-foot in=A", 6).play();
  CHECK(fighters(game) == "S1 S2 S3 S4 S5 S6 S7");
  CHECK_FALSE(game.unit("S8").ordered);
  CHECK_FALSE(game.can("S1", "move:0/1"));
  CHECK_FALSE(game.can("S1", "move:15/0"));
  Trial twice = Trial(game).fire("S1", "N1").miss().fire("S1", "N2");
  CHECK(twice.dice() == 2);
  CHECK_FALSE(twice.miss().can("S1", "fire:N1"));
  CHECK_FALSE(in_line("hail", "slingers").can("S1", "attack:N1"));
}

TEST_CASE("TR-17 Press the fight orders all who reach an enemy, with 2 more dice at first") {
  const Trial game = in_line("press", pairs(2, "medium-horse") + "warband in=A, warband in=A", 0,
                             {.south = "heavy-foot 47x35 in=A, heavy-foot 5x39"})
                         .play();
  CHECK(game.ordered() == "S1 S2 S3 S4 S5 S6");
  CHECK(fighters(game) == "S1 S2 S3 S4 S5 S6");
  CHECK_FALSE(game.can("S2", "back:1"));

  Trial won =
      melee("medium-horse", "heavy-foot left=1", {.north = "heavy-foot ^72x44", .card = "press"});
  CHECK(won.dice() == 5);
  CHECK(won.roll("heavy ...").act("advance").attack("S1", "N2").dice() == 3);
}

TEST_CASE(
    "TR-17 Seize the moment orders a class in a body for each face, and a body for a helmet") {
  const Trial game = in_line("seize",
                             "velites in=A, velites in=A, heavy-foot in=A,"
                             "velites in=B, heavy-foot in=B")
                         .play();
  CHECK(game.dice() == 4);
  CHECK(Trial(game).roll("light flag sword flag").order("S1").ordered() == "S1 S2");
  CHECK(Trial(game).roll("helmet flag sword flag").order("S1").ordered() == "S1 S2 S3");

  const Trial classes = Trial(game).roll("light heavy flag flag").order("S1 S3");
  CHECK(classes.ordered() == "S1 S2 S3");
  CHECK(fighters(classes) == "S1 S3");

  Trial both = Trial(game).roll("light helmet flag flag").order("S1 S5");
  CHECK(both.ordered() == "S1 S2 S4 S5");
  CHECK(fighters(both) == "S1 S4");
  CHECK(both.attack("S5", "N5").dice() == 6);
  CHECK(both.end_turn().view().discards.empty());
}

TEST_CASE("TR-7 TR-17 Rally orders the bodies of restored units, and only those units fight") {
  const auto rally = [](const std::string& leader) {
    return in_line("rally", "heavy-foot in=A, heavy-foot in=A left=2, -, heavy-foot left=2", 0,
                   {.south = "leader " + leader})
        .play()
        .roll("heavy flag flag flag");
  };
  for (const std::string leader : {"12x35", "12x31", "5x35"}) {
    INFO(leader);
    const Trial game = rally(leader);
    CHECK(game.blocks("S2") == 3);
    CHECK(game.ordered() == "S1 S2");
    CHECK(game.can("S1", "back:1"));
    CHECK(fighters(game) == "S2");
  }
  CHECK(rally("12x30.99").blocks("S2") == 2);
}

TEST_CASE("TR-17 Answer in kind copies orders and battles, with left and right swapped") {
  const std::string army = pairs(1, "heavy-foot", "left") + pairs(4, "heavy-foot", "right");
  const Trial game = in_line("answer", army, 0, {.round = 2, .more = "last_card = 'three-left'"});
  CHECK(game.orderable() == "S3 S4 S5 S6 S7 S8 S9 S10");
  CHECK(tally(Trial(game).play()) == "6 ordered, 3 fight");
}

TEST_CASE("TR-17 Strike first is weakened on the flank and the rear") {
  const auto struck = [](const std::string& defender) {
    return face_to_face("heavy-foot", defender, {.held = "strike-first"})
        .declare("S1", "N1")
        .act("strike-first");
  };
  CHECK(struck("heavy-foot").roll("sword heavy light light light").blocks("S1") == 2);
  CHECK(struck("heavy-foot 72x39 facing=90").roll("sword heavy light light light").blocks("S1") ==
        3);
  CHECK(struck("heavy-foot 72x37 facing=0").roll("sword heavy").blocks("S1") == 3);
}

TEST_CASE("TR-17 some cards may give an order to a leader instead") {
  const std::string army = "numidians, heavy-foot, medium-foot";
  const Position leaders{.south = "leader 5x34.5, leader 60x20 left"};
  const auto orders = [&](const std::string& card) { return in_line(card, army, 6, leaders); };
  CHECK(orders("two-centre").orderable() == "S1 S2 S3 S4");
  CHECK(orders("outflank").orderable() == "S5");
  CHECK(orders("mounted-troops").orderable() == "S1 S4 S5");
  CHECK(orders("seize").play().roll("helmet flag flag flag").orderable() == "S1 S2 S3 S4 S5");
  for (const std::string card : {"light-troops", "charge", "shoot-and-run", "hail"}) {
    CHECK(orders(card).orderable() == "S1");
  }
  CHECK(tally(orders("two-centre").play().act("order:leader-S4")).starts_with("2 ordered"));
}

TEST_CASE("TR-17 where hexes order any one unit, the table orders any one body with one battle") {
  for (const std::string card : {"light-troops", "medium-troops", "mounted-troops", "charge",
                                 "shoot-and-run", "hail", "lead-any", "rally"}) {
    INFO(card);
    CHECK(tally(in_line(card, pairs(2, "heavy-foot")).play()) == "2 ordered, 1 fight");
  }
  for (const std::string card : {"heavy-troops", "advance-line", "at-the-run"}) {
    INFO(card);
    CHECK(tally(in_line(card, pairs(2, "medium-horse")).play()) == "2 ordered, 1 fight");
  }
}

TEST_CASE("TR-17 a unit that is out of ammunition is no missile unit for Hail of missiles") {
  Trial game =
      shot("velites", "heavy-foot", {.south = "heavy-foot 20x20", .card = "two-centre hail"});
  CHECK(Trial(game).miss().again("hail").orderable() == "S1");
  CHECK(game.roll("helmet sword").again("hail").orderable() == "S1 S2 S3");
}

}  // namespace
}  // namespace acies::trial
