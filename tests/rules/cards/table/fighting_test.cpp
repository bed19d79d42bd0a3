// Shooting, flanks, the pilum, and following up.
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

using Supply = PieceView::Supply;

TEST_CASE("TR-24 a unit shoots all round, with 2 dice or 1 after moving") {
  const Trial game = on_table({.south = "velites 72x30",
                               .north = "heavy-foot 72x44, heavy-foot 90x30, heavy-foot 72x16,"
                                        "heavy-foot 53.99x30"});
  CHECK(game.options("fire", "S1") == "N1 N2 N3");
  CHECK(Trial(game).fire("S1", "N3").dice() == 2);
  CHECK(Trial(game).move("S1", "0/0.1").fire("S1", "N1").dice() == 1);
}

TEST_CASE("TR-24 it needs a clear line to the target's centre or to one corner") {
  const auto sees = [](const std::string& romans, const std::string& britons = "") {
    return face_to_face("velites 72x26", "heavy-foot", {.south = romans, .north = britons})
        .can("S1", "fire:N1");
  };
  CHECK_FALSE(sees("velites 72x31"));
  CHECK_FALSE(sees("", "heavy-foot 72x31"));
  CHECK(sees("heavy-foot 74x31"));
  CHECK(sees("heavy-foot 69x31, heavy-foot 75x31"));  // Along the line where they touch.
  CHECK_FALSE(sees("heavy-foot 69.1x31, heavy-foot 75.1x31"));
  CHECK(sees("leader 72x31", "leader 72x33"));
}

TEST_CASE("TR-24 contact stops a unit shooting, but does not shelter a target") {
  const Trial game = face_to_face("velites", "heavy-foot", {.south = "velites 84x37"});
  CHECK(game.options("fire", "S1").empty());
  CHECK(game.options("fire", "S2") == "N1");
}

TEST_CASE("TR-25 Balearic slingers shoot with 3 dice, or 2 after moving") {
  CHECK(shot("balearic-slingers", "heavy-foot").dice() == 3);
  CHECK(shot("slingers", "heavy-foot").dice() == 2);
  Trial game = face_to_face("balearic-slingers ^72x30", "heavy-foot");
  CHECK(game.move("S1", "0/1").fire("S1", "N1").dice() == 2);
}

TEST_CASE("TR-26 a shot of nothing but helmets and swords is a unit's last") {
  for (const auto& [faces, spent] : {std::pair{"helmet helmet", true},
                                     {"sword sword", true},
                                     {"sword helmet", true},
                                     {"sword light", false},
                                     {"light light", false}}) {
    INFO(std::string(faces));
    Trial game = shot("velites", "heavy-foot", {.card = "four-centre two-centre"}).roll(faces);
    CHECK(game.unit("S1").missiles == (spent ? Supply::spent : Supply::ready));
    CHECK(game.again("two-centre").can("S1", "fire:N1") == !spent);
  }
  const Trial slingers = shot("balearic-slingers", "heavy-foot");
  CHECK(Trial(slingers).roll("sword sword light").unit("S1").missiles == Supply::ready);
  CHECK(Trial(slingers).roll("sword sword helmet").unit("S1").missiles == Supply::spent);
  Trial moved = face_to_face("numidians ^72x30", "heavy-foot").move("S1", "0/1");
  CHECK(moved.fire("S1", "N1").roll("sword").unit("S1").missiles == Supply::spent);
  CHECK(melee("velites", "heavy-foot").roll("sword sword sword").unit("S1").missiles ==
        Supply::ready);
}

TEST_CASE("TR-26 the last shot takes effect, and neither a second shot nor Rally follows it") {
  const Trial last = shot("velites", "leader 72x36").roll("helmet sword");
  CHECK(last.banners(south) == 1);
  CHECK(last.unit("S1").missiles == Supply::spent);
  CHECK_FALSE(shot("velites", "heavy-foot", {.card = "hail"}).roll("sword sword").can("fire:N1"));

  Trial game = shot("velites left=3", "heavy-foot",
                    {.south = "leader 72x29 left", .card = "four-centre rally"});
  game.roll("sword sword").again("rally").play().roll("light flag flag flag");
  CHECK(game.blocks("S1") == 4);
  CHECK_FALSE(game.can("S1", "fire:N1"));
}

/// Where an attack on heavy foot falls, as its dice show. They are about to be rolled.
std::string aspect(const Trial& game) {
  if (Trial(game).miss().dice() == 2) return "rear";
  return Trial(game).miss().roll("sword ...").blocks("S1") < game.blocks("S1") ? "front" : "flank";
}

/// An attack on northern foot that stand at 50x30 and face north.
std::string aspect_from(const std::string& start, const std::string& move = "") {
  Trial game = face_to_face("medium-foot " + start, "heavy-foot 50x30 facing=0");
  if (!move.empty()) game.move("S1", move);
  return aspect(game.attack("S1", "N1"));
}

TEST_CASE("TR-27 the attacker's centre is to the front, the flank or the rear") {
  CHECK(aspect_from("50x32 facing=180") == "front");
  CHECK(aspect_from("54x31 facing=270") == "front");
  CHECK(aspect_from("54x30.99 facing=270") == "flank");
  CHECK(aspect_from("46x30.99 facing=90") == "flank");
  CHECK(aspect_from("54.01x28") == "flank");
  CHECK(aspect_from("45.99x28") == "flank");
  CHECK(aspect_from("54x28") == "rear");
  CHECK(aspect_from("46x28") == "rear");
  CHECK(aspect_from("50x28") == "rear");
}

TEST_CASE("TR-27 of the zones before and after the move, the milder counts") {
  CHECK(aspect_from("59x32 facing=255", "0/5") == "front");      // Ends on the flank.
  CHECK(aspect_from("59x29.9 facing=285", "0/4.5") == "front");  // Starts on it.
  CHECK(aspect_from("58x27 facing=270", "0/4") == "flank");      // Ends to the rear.
  CHECK(aspect_from("56x25", "0/3.9") == "flank");               // Starts there.
  CHECK(aspect_from("50x22", "0/6") == "rear");
}

TEST_CASE("TR-27 a bonus attack is judged in the same way") {
  const auto bonus = [](const std::string& next) {
    Trial game = melee("medium-horse", "heavy-foot left=1", {.north = "heavy-foot " + next});
    return aspect(game.roll("heavy ...").act("advance").attack("S1", "N2"));
  };
  CHECK(bonus("72x45 facing=0") == "rear");
  CHECK(bonus("72x47 facing=90") == "flank");
  CHECK(bonus("78x43") == "front");  // It ends on their flank, but began in front of them.
}

TEST_CASE("TR-27 a defender that has been driven back is also judged where it stood") {
  // They face north, so the second attacker began in front of them and is now on their flank.
  Trial game =
      shot("velites", "heavy-foot 72x37 facing=0", {.south = "heavy-foot 76x45 facing=270"});
  game = fall_back(game.roll("flag ..."));
  REQUIRE(game.at("N1") == "72x45");
  CHECK(game.attack("S2", "N1").miss().roll("sword ...").blocks("S2") == 3);
}

TEST_CASE("TR-27 a defender battles back from any side, without turning") {
  Trial game = melee("heavy-foot", "heavy-foot 72x37 facing=0").miss();
  CHECK(game.target() == "S1");
  CHECK(game.miss().facing("N1") == 0);
  CHECK_FALSE(face_to_face("heavy-foot 72x35 facing=180", "heavy-foot").can("S1", "attack:N1"));
}

TEST_CASE("TR-28 on the flank, the defender has its dice but hits only with the symbol") {
  Trial game =
      melee("medium-foot", "heavy-foot 72x39 facing=90 veteran", {.north = "leader 72x39"});
  CHECK(game.dice() == 4);
  CHECK(game.miss().roll("medium sword helmet helmet light").blocks("S1") == 3);

  const Trial plain = melee("medium-foot", "heavy-foot 72x39 facing=90");
  const Trial driven = fall_back(Trial(plain).roll("flag ..."));
  CHECK(driven.blocks("N1") == 4);
  CHECK(driven.moved("N1") == "0x8");
  CHECK(fall_back(Trial(plain).miss().roll("flag ...")).moved("S1") == "0x-8");

  Trial elephants = melee("medium-foot", "elephants 72x39 facing=90").miss();
  CHECK(elephants.roll("sword sword sword medium").blocks("S1") == 3);
}

TEST_CASE("TR-28 from the rear, flags are hits and the defender has 2 dice") {
  Trial game = melee("heavy-foot", "heavy-foot 72x37 facing=0 blocks=6",
                     {.north = "heavy-foot 63x37, heavy-foot 81x37"});
  CHECK(game.roll("flag flag heavy sword light").blocks("N1") == 2);
  CHECK(game.moved("N1") == "0x0");
  CHECK(Trial(game).roll("sword heavy").blocks("S1") == 3);
  const Trial driven = fall_back(game.roll("flag helmet"));
  CHECK(driven.blocks("S1") == 4);
  CHECK(driven.moved("S1") == "0x-8");

  CHECK(melee("heavy-foot", "heavy-foot 72x37 facing=0 veteran").roll("flag ...").blocks("N1") ==
        3);
  Trial elephants = melee("heavy-horse", "elephants 72x37.5 facing=0").roll("flag ...");
  CHECK(elephants.blocks("N1") == 1);
  CHECK(elephants.target() == "S1");
  CHECK(elephants.roll("sword sword").blocks("S1") == 3);
}

TEST_CASE("TR-28 the rear gives no extra dice to the weak, and no hits on an evader") {
  const std::string turned = "javelinmen 72x37 facing=0";
  CHECK(melee("heavy-foot", turned, {.rules = "cold = 'Britons'"}).miss().dice() == 1);
  Trial game = face_to_face("heavy-foot", turned).declare("S1", "N1").act("evade");
  CHECK(game.roll("flag flag light ...").blocks("N1") == 3);
}

TEST_CASE("TR-29 a pilum has 3 dice against close-order foot, and 1 against others") {
  for (const std::string& troop : split("medium-foot heavy-foot triarii warband phalanx")) {
    CHECK(melee("medium-foot pilum", troop).act("throw").dice() == 3);
    CHECK(melee(troop, "medium-foot pilum").act("throw").dice() == 3);
  }
  for (const std::string& troop : split("velites auxiliaries war-machines heavy-horse elephants")) {
    CHECK(melee("medium-foot pilum", troop).act("throw").dice() == 1);
    CHECK(melee(troop, "medium-foot pilum").act("throw").dice() == 1);
  }
  CHECK_FALSE(melee("medium-foot", "medium-foot").can("throw"));
}

TEST_CASE("TR-29 its swords add to the attack or take from it, and remove no blocks") {
  const Trial attack =
      melee("medium-foot pilum", "heavy-foot").act("throw").roll("sword heavy flag");
  CHECK(attack.blocks("N1") == 4);
  CHECK(attack.dice() == 5);
  CHECK(Trial(attack).miss().dice() == 5);

  Trial defence = melee("heavy-foot", "medium-foot pilum").act("throw").roll("sword sword heavy");
  CHECK(defence.blocks("S1") == 4);
  CHECK(defence.dice() == 3);
  CHECK(defence.miss().dice() == 4);

  const Trial stopped =
      melee("warband left=3", "heavy-foot pilum").act("throw").roll("sword sword sword");
  CHECK(stopped.target() == "S1");
  CHECK(stopped.dice() == 5);

  CHECK(melee("medium-foot pilum", "elephants").act("throw").roll("sword").miss().dice() == 4);
}

TEST_CASE("TR-29 it is thrown once, in any fight that its owner picks") {
  const Trial game = melee("medium-foot pilum", "heavy-foot", {.card = "four-centre two-centre"});
  Trial kept = Trial(game).act("done");
  CHECK(kept.unit("S1").pilum == Supply::ready);
  CHECK(kept.again("two-centre").attack("S1", "N1").can("throw"));

  Trial thrown = Trial(game).act("throw").roll("light light light");
  CHECK(thrown.unit("S1").pilum == Supply::spent);
  CHECK(thrown.again("two-centre").attack("S1", "N1").dice() == 4);

  Trial bonus = melee("warband pilum", "heavy-foot left=1", {.north = "heavy-foot ^72x44"});
  CHECK(bonus.act("done").roll("heavy ...").act("advance").attack("S1", "N2").can("throw"));
}

TEST_CASE("TR-29 a defender throws only to its front, and nobody at an evader or a leader") {
  CHECK(melee("heavy-foot", "heavy-foot 72x39 facing=90 pilum").dice() == 5);
  CHECK(melee("heavy-foot", "heavy-foot 72x37 facing=0 pilum").dice() == 5);
  CHECK(melee("heavy-foot pilum", "heavy-foot 72x37 facing=0").can("throw"));
  CHECK(face_to_face("heavy-foot pilum", "velites").declare("S1", "N1").act("evade").dice() == 5);
  CHECK(melee("heavy-foot pilum", "leader 72x36.5").dice() == 5);
}

TEST_CASE("TR-30 the answer, the attacker's pilum, the defender's, the attack, the battle back") {
  Trial game = face_to_face("medium-foot pilum", "heavy-foot pilum", {.card = "press"});
  CHECK(game.declare("S1", "N1").view().to_act == north);
  CHECK_FALSE(game.can("throw"));
  CHECK(game.act("stand").view().to_act == south);
  CHECK(game.act("throw").roll("sword sword light").view().to_act == north);
  CHECK(game.act("throw").roll("sword light light").target() == "N1");
  CHECK(game.dice() == 4 + 2 + 2 - 1);
  CHECK(game.roll("heavy ...").blocks("N1") == 3);
  CHECK(game.target() == "S1");
}

TEST_CASE("TR-30 Strike first comes before any pilum, and costs the defender its own throw") {
  Trial game = face_to_face("warband pilum", "heavy-foot pilum", {.held = "strike-first"});
  CHECK(game.declare("S1", "N1").act("strike-first").target() == "S1");
  CHECK(game.roll("medium ...").act("throw").roll("sword light light").target() == "N1");
  CHECK(game.dice() == 3 + 1 + 1);  // It was fresh when it declared.
  CHECK(game.miss().view().active == north);
  CHECK(game.unit("N1").pilum == Supply::ready);
}

Trial winner(const std::string& troop, const Position& rest = {}) {
  return melee(troop, "heavy-foot ^69x36 left=1", rest).roll("heavy ...");
}

TEST_CASE("TR-31 a winner may advance 8 inches straight ahead, and cavalry no further") {
  for (const std::string troop : {"heavy-foot", "velites", "numidians", "elephants"}) {
    INFO(troop);
    CHECK(winner(troop).act("done").moved("S1") == "0x0");
    const Trial game = winner(troop).act("advance");
    CHECK(game.moved("S1") == "0x8");
    CHECK(game.facing("S1") == 0);
    CHECK(game.view().active == north);
  }
}

TEST_CASE("TR-31 the advance ends at the last step that is free") {
  CHECK(winner("heavy-foot", {.north = "heavy-foot ^72x41.05"}).act("advance").moved("S1") ==
        "0x5");
  CHECK(winner("heavy-foot", {.south = "heavy-foot 72x43 left"}).act("advance").moved("S1") ==
        "0x6");
  CHECK(winner("heavy-foot", {.south = "velites 72x43 left"}).act("advance").moved("S1") == "0x6");
  CHECK(winner("heavy-foot", {.south = "velites 72x41 left"}).act("advance").moved("S1") == "0x8");
}

TEST_CASE("TR-31 a bonus attack needs an inch of advance and an enemy in reach") {
  const auto bonus = [](const std::string& front) {
    return winner("medium-horse", {.north = "heavy-foot ^" + front + " left=1"}).act("advance");
  };
  CHECK_FALSE(bonus("75.5x36.9").can("attack:N2"));
  CHECK(bonus("75.5x37").can("attack:N2"));
  CHECK_FALSE(bonus("72x44.3").can("attack:N2"));
  CHECK(bonus("72x44").attack("S1", "N2").roll("heavy ...").act("advance").moved("S1") == "0x16");
}

}  // namespace
}  // namespace acies::trial
