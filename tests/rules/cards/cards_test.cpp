// What each card orders, and what it changes.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// Gives orders for as long as there are any, and counts the pieces ordered.
std::size_t most_orders(Trial game) {
  while (!game.options("order").empty()) game.act("order:" + split(game.options("order"))[0]);
  return split(game.ordered()).size();
}

std::string units(const std::string& troop, const std::string& hexes) {
  std::string list;
  for (const std::string& hex : split(hexes)) list += troop + " " + hex + ",";
  return list;
}

/// The south holds `card` and nothing but these pieces.
Trial holding(const std::string& card, const std::string& romans,
              const std::string& britons = "archers A1", const std::string& ground = "") {
  return Trial({.south = romans, .north = britons, .ground = ground, .card = card, .bare = true});
}

const std::string left = "A8 A9 B8 B9 C8";
const std::string centre = "F8 F9 G8 G9 H8";
const std::string right = "J8 K8 K9 L8 L9";
const std::string host = units("archers", left + " " + centre + " " + right);

TEST_CASE("CH-14 the deck has its 60 cards") {
  const auto scenario = read_scenario(scenario_text({.card = ""})).value();
  const Chance deal = scenario->start(nullptr)->chance();
  std::string deck;
  for (const Outcome& card : deal.outcomes) {
    deck += std::string(card.name) + "=" + std::to_string(card.weight) + " ";
  }
  CHECK(deck ==
        "two-left=3 two-centre=4 two-right=3 three-left=3 three-centre=4 three-right=3 "
        "four-left=1 four-centre=1 four-right=1 outflank=2 general-advance=2 light-troops=4 "
        "medium-troops=3 heavy-troops=2 mounted-troops=1 lead-left=1 lead-centre=1 lead-right=1 "
        "lead-any=3 advance-line=4 at-the-run=2 charge=2 shoot-and-run=2 hail=1 press=1 seize=1 "
        "rally=1 answer=2 strike-first=1 ");
}

TEST_CASE("CH-14 a section card gives its number of orders in its section") {
  std::size_t number = 2;
  for (const std::string count : {"two", "three", "four"}) {
    for (const auto& [name, hexes] :
         {std::pair{"-left", left}, {"-centre", centre}, {"-right", right}}) {
      INFO(count << name);
      CHECK(holding(count + name, host).orderable() == hexes);
      CHECK(most_orders(holding(count + name, host).play()) == number);
    }
    ++number;
  }
}

TEST_CASE("CH-14 Outflank and General advance share their orders between sections") {
  CHECK(holding("outflank", host).play().act("order:A8 order:A9").options("order") == right);
  CHECK(most_orders(holding("outflank", host).play()) == 4);
  CHECK(holding("general-advance", host).play().act("order:A8 order:L9").options("order") ==
        centre);
  CHECK(most_orders(holding("general-advance", host).play()) == 3);

  const Trial on_line = holding("general-advance", units("archers", "A9 B9 E9 G9")).play();
  CHECK(Trial(on_line).act("order:E9").options("order") == "A9 B9 G9");
  CHECK(Trial(on_line).order("E9 A9").ordered() == "A9 E9");
  CHECK_FALSE(Trial(on_line).act("order:E9 order:A9").can("order:G9"));
}

TEST_CASE("CH-14 only some cards order a leader by himself") {
  const std::string army = "light-horse D8 led, leader C8, medium-foot B8, heavy-foot A8";
  for (const std::string card : {"two-left", "outflank", "general-advance", "mounted-troops"}) {
    INFO(card);
    CHECK(holding(card, army).orderable().ends_with("C8 D8 leader-D8"));
  }
  for (const std::string card : {"light-troops", "charge", "shoot-and-run", "hail"}) {
    CHECK(holding(card, army, "archers D6").orderable() == "D8");
  }
  CHECK(holding("advance-line", army).orderable() == "A8 B8");
}

TEST_CASE("CH-14 troop cards order their own kind, up to the Command") {
  const std::string army =
      "auxiliaries A9, light-horse B9, warband G9, camels H9, war-machines L9, elephants M9";
  CHECK(holding("light-troops", army).orderable() == "A9 B9");
  CHECK(holding("medium-troops", army).orderable() == "G9 H9");
  CHECK(holding("heavy-troops", army).orderable() == "L9 M9");
  CHECK(holding("mounted-troops", army).orderable() == "B9 H9 M9");
  CHECK(holding("charge", army).orderable() == "B9 H9 M9");
  CHECK(holding("shoot-and-run", army).orderable() == "A9 B9");
  for (const auto& [card, troop] : {std::pair{"light-troops", "archers"},
                                    {"medium-troops", "camels"},
                                    {"heavy-troops", "elephants"},
                                    {"mounted-troops", "camels"},
                                    {"charge", "camels"},
                                    {"shoot-and-run", "archers"}}) {
    for (const int command : {2, 4}) {
      Trial game({.south = units(troop, centre), .card = card, .command = command});
      CHECK(most_orders(game.play()) == command);
    }
  }
}

TEST_CASE("CH-14 without troops of the kind, a card gives one plain order to any unit") {
  for (const std::string card :
       {"light-troops", "medium-troops", "mounted-troops", "charge", "shoot-and-run", "hail"}) {
    INFO(card);
    Trial game = holding(card, "heavy-foot G6, heavy-foot A9, leader B9", "archers G5");
    CHECK(game.orderable() == "A9 G6");
    CHECK(most_orders(Trial(game).play()) == 1);
    CHECK(game.reach("G6") == 1);
    CHECK(game.attack("G6", "G5").dice() == 5);
  }
  for (const std::string card : {"heavy-troops", "advance-line", "at-the-run"}) {
    INFO(card);
    const Trial game = holding(card, "light-horse G7, light-horse H7", "archers G5");
    CHECK(most_orders(Trial(game).play()) == 1);
    CHECK(game.reach("G7") == 4);
    CHECK(game.options("fire", "G7") == "G5");
  }
}

TEST_CASE("CH-14 light foot slip through friends on two cards, and light horse never") {
  const std::string wall = ", heavy-foot A8, heavy-foot B9";
  for (const std::string card : {"light-troops", "shoot-and-run"}) {
    CHECK(holding(card, "archers A9" + wall).options("move", "A9") == "A7 B7 B8 C9");
    CHECK(holding(card, "auxiliaries A9" + wall).can_move("A9", "C9"));
    CHECK(holding(card, "light-horse A9" + wall).reach("A9") == 0);
  }
  CHECK(holding("four-left", "archers A9" + wall).reach("A9") == 0);
  CHECK(holding("light-troops", "archers A9", "archers A8, archers B9").reach("A9") == 0);
}

TEST_CASE("CH-14 Advance the line orders one group of foot, a hex each") {
  Trial game = holding("advance-line", units("archers", "C7 D7 E7 F7 G7 H7 J7") + "light-horse I7",
                       "archers G4");
  CHECK(most_orders(Trial(game).play()) == 6);
  CHECK_FALSE(Trial(game).play().act("order:H7").can("order:J7"));
  CHECK(game.reach("G7") == 1);
  CHECK(game.move("G7", "G6").fire("G6", "G4").dice() == 1);
  CHECK(holding("advance-line", "warband G7", "archers G4").reach("G7") == 1);
  CHECK(holding("advance-line", "heavy-foot G7", "archers G5")
            .move("G7", "G6")
            .options("attack", "G6") == "G5");
}

TEST_CASE("CH-14 At the run hurries a group of four foot, who do not shoot") {
  CHECK(most_orders(holding("at-the-run", units("heavy-foot", centre)).play()) == 4);
  CHECK(most_orders(holding("at-the-run", units("heavy-foot", "A9 B9 D9")).play()) == 2);
  for (const std::string troop : {"auxiliaries", "medium-foot", "heavy-foot", "archers"}) {
    Trial game = holding("at-the-run", troop + " G7", "archers G4");
    CHECK(game.reach("G7") == 2);
    CHECK(game.move("G7", "G5").options("attack", "G5") == "G4");
  }
  CHECK(holding("at-the-run", "war-machines G7").reach("G7") == 1);
  CHECK(holding("at-the-run", "archers G7", "archers G5").options("fire", "G7").empty());
  CHECK(holding("at-the-run", "warband G7").reach("G7") == 1);
  CHECK(holding("at-the-run", "warband G7", "archers G4").can_move("G7", "G5"));
  CHECK(holding("at-the-run", "warband G7", "archers G3").move("G7", "G4").refusal("done") ==
        "CH-8");
}

TEST_CASE("CH-14 Sound the charge adds a die to every attack, and speeds heavy mounts") {
  for (const std::string troop : {"heavy-horse", "heavy-chariots", "elephants", "medium-horse"}) {
    CHECK(holding("charge", troop + " G7").reach("G7") == 3);
  }
  CHECK(holding("charge", "light-horse G7").reach("G7") == 4);
  CHECK(holding("charge", "light-horse G7", "archers G5").options("fire", "G7").empty());

  Trial game = holding("charge", "heavy-horse G6", "archers G5 left=1, medium-horse F4");
  CHECK(game.attack("G6", "G5").dice() == 5);
  CHECK(game.roll("light ...").act("advance").attack("G5", "F4").dice() == 5);
  CHECK(game.miss().dice() == 3);
}

TEST_CASE("CH-14 Shoot and run is all moves, all shots, then whole moves again") {
  Trial game = holding("shoot-and-run", "archers G8, archers H8", "medium-foot G4");
  game.move("G8", "G6").move("H8", "H6").fire("G6", "G4");
  CHECK(game.dice() == 1);
  CHECK(game.miss().options("fire") == "G4");
  CHECK(game.fire("H6", "G4").miss().reach("G6") == 2);
  CHECK(game.move("G6", "G5").options("attack", "G5").empty());
  CHECK(game.options("fire", "H6").empty());

  CHECK(holding("shoot-and-run", "archers G6", "archers G5").options("attack", "G6").empty());
  CHECK(holding("shoot-and-run", "archers G7", "archers G5").fire("G7", "G5").dice() == 2);
  Trial hurried = holding("shoot-and-run", "auxiliaries G8", "archers G4").move("G8", "G6");
  CHECK(hurried.options("fire", "G6").empty());
  CHECK(hurried.reach("G6") == 2);
}

TEST_CASE("CH-14 Hail of missiles has every missile unit shoot twice in a row") {
  Trial game = holding("hail", host + "archers G7, archers H7, heavy-foot A5",
                       "medium-foot G5 left=1, medium-foot H5");
  CHECK(split(game.play().ordered()).size() == 17);
  CHECK(game.options("move", "G7").empty());
  game.fire("G7", "G5").roll("medium ...");
  CHECK_FALSE(game.can("select:H7"));
  CHECK(game.options("fire") == "H5");
  CHECK(game.act("fire:H5").dice() == 2);
  CHECK(game.miss().options("fire", "G7").empty());
  CHECK(holding("hail", "archers G6", "archers G5").options("attack", "G6").empty());
}

TEST_CASE("CH-14 Press the fight gives two dice to the first attack of each engaged unit") {
  Trial game = holding("press", "medium-horse G6, archers F6, archers H7, archers B9",
                       "archers G5 left=1, heavy-foot G3, leader A9");
  CHECK(game.play().ordered() == "F6 G6");
  CHECK(game.options("move", "G6").empty());
  CHECK(game.attack("G6", "G5").dice() == 5);
  game.roll("light ...").act("advance move:G4").attack("G4", "G3");
  CHECK(game.dice() == 3);
  CHECK(game.miss().dice() == 5);

  Trial freed = holding("press", "heavy-foot G6, archers F6", "archers G5 left=1, archers F4");
  CHECK(freed.attack("G6", "G5").roll("light ...").options("fire", "F6").empty());
  CHECK(holding("press", "archers G6").play().view().active == north);
}

TEST_CASE("CH-14 no card lifts a stop or a bar that terrain sets") {
  const std::string wood = "forest F6 G6";
  CHECK_FALSE(holding("at-the-run", "heavy-foot G7", "archers G4", wood).can_move("G7", "G5"));
  for (const auto& [card, troop] :
       {std::pair{"at-the-run", "heavy-foot G7"}, {"charge", "heavy-horse G7"}}) {
    CHECK(
        holding(card, troop, "archers G5", wood).move("G7", "G6").options("attack", "G6").empty());
  }
}

TEST_CASE("CH-15 a leader card orders his hex and a group linked to it") {
  for (const auto& [card, hex] : {std::pair{"lead-left", "C7"},
                                  {"lead-centre", "G7"},
                                  {"lead-right", "J7"},
                                  {"lead-any", "C7"},
                                  {"lead-any", "J7"}}) {
    INFO(std::string(card) << " " << std::string(hex));
    const std::string line = units("archers", "B7 C7 D7 E7 F7 G7 H7 I7 J7 K7");
    Trial game = holding(card, line + "leader " + hex).play().act(std::string("order:") + hex);
    CHECK(split(game.options("order")).size() == 2);
    CHECK(most_orders(game) == (std::string(card) == "lead-any" ? 4 : 5));
  }
}

TEST_CASE("CH-15 lone leaders are ordered with the group, and nobody detaches") {
  Trial game = holding("lead-centre", "archers G7 led, leader H7, archers I7, archers K7");
  CHECK(game.order("G7 H7 I7").ordered() == "G7 H7 I7");
  CHECK(game.reach("H7") == 3);
  CHECK(game.reach("leader-G7") == 0);

  CHECK(holding("lead-any", "leader G7, archers H7, archers A9").order("G7 H7").reach("G7") == 3);
}

TEST_CASE("CH-15 the card may order any one unit instead") {
  const std::string army = "archers G7 led, archers H7, archers L7, archers M7";
  CHECK(holding("lead-centre", army).play().act("order:L7").orderable() == "L7");
  CHECK(holding("lead-left", army).play().act("order:G7").orderable() == "G7");
  CHECK(holding("lead-any", host).play().act("order:G8").orderable() == "G8");
}

TEST_CASE("CH-16 each class face orders its class, and a helmet anyone") {
  const std::string army = "archers A9, archers B9, warband G9, heavy-foot L9 led, leader C7";
  const Trial game = holding("seize", army).play();
  CHECK(game.dice() == 4);
  CHECK(Trial(game).roll("light heavy flag sword").orderable() == "A9 B9 L9");
  CHECK(most_orders(Trial(game).roll("light heavy flag sword")) == 2);
  CHECK(Trial(game).roll("helmet ...").orderable() == "A9 B9 C7 G9 L9 leader-L9");
  CHECK(Trial(game).roll("helmet light ...").act("order:A9").can("order:G9"));
  CHECK(Trial(game).roll("flag flag sword sword").view().active == north);
}

TEST_CASE("CH-16 ordered units roll one more die, and then all the cards are shuffled") {
  Trial game({.south = "archers E7, medium-horse G6",
              .north = "heavy-foot E5, archers G5 left=1, heavy-foot G4",
              .card = "seize",
              .more = "discards = ['rally', 'hail']"});
  game.play().roll("light medium ...").order("E7 G6");
  CHECK(game.fire("E7", "E5").dice() == 3);
  CHECK(game.miss().attack("G6", "G5").dice() == 4);
  CHECK(game.roll("light ...").act("advance").attack("G5", "G4").dice() == 4);
  CHECK(game.miss().dice() == 5);
  CHECK(game.miss().view().discards.empty());
  CHECK(game.view().deck_size == 51);
}

TEST_CASE("CH-17 blocks return near a leader, by class, and those units are ordered") {
  const Trial game = holding("rally",
                             "heavy-foot G7 left=1 led, archers F7 left=2, warband H7 left=3,"
                             "heavy-foot G5 left=1, heavy-foot G8")
                         .play();
  CHECK(game.dice() == 4);
  CHECK(Trial(game).roll("helmet ...").options("rally") == "F7 G7 H7");
  CHECK(Trial(game).roll("helmet light ...").act("rally:F7").options("rally") == "F7 G7 H7");

  const Trial heavy = Trial(game).roll("heavy heavy sword flag");
  CHECK(heavy.blocks("G7") == 3);
  CHECK(heavy.ordered() == "G7");
  CHECK(heavy.reach("G7") == 1);
  CHECK(Trial(game).roll("medium medium medium light").blocks("H7") == 4);
}

TEST_CASE("CH-17 elephants and chariots never rally, and no leader means one order") {
  Trial game = holding(
      "rally", "elephants G7 left=1 led, heavy-chariots F7 left=1, barbarian-chariots H7 left=1");
  game.play().roll("heavy light helmet helmet");
  CHECK(game.blocks("G7") + game.blocks("F7") + game.blocks("H7") == 3);
  CHECK(game.view().active == north);

  CHECK(holding("rally", host).play().dice() == 0);
  CHECK(most_orders(holding("rally", host).play()) == 1);
}

Trial answering(const std::string& card, const std::string& romans) {
  Trial game({.south = romans,
              .north = units("light-horse", "A1 G1 M1"),
              .card = card,
              .held = "answer",
              .active = north,
              .bare = true});
  return game.end_turn().act("play:answer");
}

TEST_CASE("CH-18 the enemy's last card is copied, with left and right swapped") {
  CHECK(answering("three-left", host).orderable() == right);
  CHECK(most_orders(answering("three-left", host)) == 3);
  CHECK(answering("two-right", host).orderable() == left);
  CHECK(answering("two-centre", host).orderable() == centre);
  CHECK(most_orders(answering("lead-left", host + "leader K8").act("order:K8")) == 5);
  CHECK(most_orders(answering("lead-right", host + "leader K8").act("order:K8")) == 1);
}

TEST_CASE("CH-18 the copy uses its player's Command and troops, and counts as the card") {
  CHECK(most_orders(answering("light-troops", host)) == 4);
  CHECK(most_orders(answering("charge", host)) == 1);
  CHECK(most_orders(answering("heavy-troops", units("heavy-foot", centre))) == 4);
  CHECK(answering("seize", host).miss().view().discards.empty());
}

TEST_CASE("CH-18 answering an answer swaps again") {
  Trial game({.south = host,
              .north = units("archers", "A1 M1"),
              .card = "two-left answer",
              .held = "answer",
              .bare = true});
  CHECK(game.end_turn().act("play:answer").orderable() == "A1");
  CHECK(game.end_turn().act("play:answer").orderable() == left);
}

TEST_CASE("CH-18 there is nothing to copy at first, or after Strike first or a redraw") {
  CHECK(holding("answer", host).play().view().active == north);
  CHECK(answering("strike-first", host).view().active == north);

  Trial game({.north = "archers G1",
              .card = "hail rally press seize",
              .held = "answer",
              .round = 2,
              .rules = "redraw = 'Romans'",
              .more = "last_card = 'two-centre'"});
  game.act("redraw discard:hail discard:rally discard:press play:answer");
  CHECK(game.view().active == south);
}

TEST_CASE("CH-18 Strike first played in defence does not hide the card of the turn") {
  Trial game({.south = "heavy-foot G6", .north = "heavy-foot G5", .held = "strike-first answer"});
  game.declare("G6", "G5").act("strike-first").miss().miss();
  CHECK(game.act("play:answer").orderable() == "G5");
}

Trial striking_first(const std::string& attacker, const std::string& defender,
                     const std::string& card = "four-centre") {
  Trial game(
      {.south = attacker + " G6", .north = defender + " G5", .card = card, .held = "strike-first"});
  return game.declare("G6", "G5").act("strike-first");
}

TEST_CASE("CH-19 the defender rolls first, in place of evading and of battling back") {
  Trial game = striking_first("heavy-foot", "heavy-chariots", "press");
  CHECK(game.due() == "CH-19 G6");
  CHECK(game.dice() == 3);
  CHECK(game.view().discards.at(0).id == "strike-first");
  CHECK(game.roll("sword ...").blocks("G6") == 3);
  CHECK(game.due() == "CH-28 G5");
  CHECK(game.miss().view().active == north);
}

TEST_CASE("CH-19 an attacker that is destroyed or leaves its hex does not attack") {
  CHECK(striking_first("heavy-foot left=1", "archers").roll("heavy ...").view().active == north);
  CHECK(striking_first("heavy-foot", "archers").roll("flag ...").act("retreat:G7").dice() == 0);

  Trial cornered = striking_first("archers G7, archers H7, heavy-foot", "archers");
  cornered.roll("flag ...").act("ignore:0");
  CHECK(cornered.blocks("G6") == 3);
  CHECK(cornered.dice() == 5);
}

TEST_CASE("CH-19 it answers a bonus combat, but not fire or an attack on a leader") {
  const auto holding_it = [](const std::string& romans, const std::string& britons) {
    return Trial({.south = romans, .north = britons, .held = "strike-first"});
  };
  Trial game = holding_it("warband G6", "archers G5 left=1, archers G4").attack("G6", "G5");
  CHECK(game.roll("light ...").act("advance").declare("G5", "G4").can("strike-first"));
  CHECK(holding_it("archers G7", "archers G5").fire("G7", "G5").due() == "CH-26 G5");
  CHECK_FALSE(holding_it("archers G6", "leader G5").declare("G6", "G5").can("strike-first"));
  CHECK(holding("strike-first", host).play().view().active == north);
}

TEST_CASE("CH-19 the defender draws first at the end of the turn, after any shuffle") {
  Trial game(
      {.south = "heavy-foot G6", .north = "archers G5", .card = "seize", .held = "strike-first"});
  game.play().roll("heavy ...").declare("G6", "G5").act("strike-first").miss();
  CHECK(game.view().sides[1].hand_size == 4);
  const std::size_t before = game.events().size();
  game.miss();
  std::string order;
  for (std::size_t at = before; at < game.events().size(); ++at) {
    const Event& event = game.events()[at];
    if (event.rules.at(0) == "CH-16") order += "shuffle ";
    if (event.kind == Event::Kind::draw) order += event.side == north ? "north " : "south ";
  }
  CHECK(order == "shuffle north south ");
  CHECK(game.view().discards.empty());
}

TEST_CASE("CH-19 the defender is asked for as long as he might hold the card") {
  Position position{.south = "heavy-foot G6", .north = "heavy-foot G5"};
  const Trial asked = Trial(position).declare("G6", "G5");
  CHECK(asked.view(south).guarded);
  CHECK(asked.refusal("strike-first") == "CH-19");
  position.more = "discards = ['strike-first']";
  CHECK(Trial(position).declare("G6", "G5").dice() == 5);
}

}  // namespace
}  // namespace acies::trial
