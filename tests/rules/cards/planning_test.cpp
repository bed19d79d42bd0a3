// Moving by hand on the table, and the moves that are listed there.
#include <algorithm>

#include "core/board/table_map.hpp"
#include "tests/record/games.hpp"
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

constexpr int finger = 200;

/// The pieces have their orders, and nothing has moved.
Trial ordered(const Position& position, const std::string& pieces = "S1") {
  return on_table(position).order(pieces);
}

Place point(const Trial& game, const std::string& name) {
  return game.game().scenario().table_map()->find(name).value();
}

Wish drag(const Trial& game, const std::string& piece, const std::string& to, int snap = 0) {
  return {.piece = game.unit(piece).id, .to = point(game, to), .snap = snap};
}

/// The words of some actions, which must be legal, without the selections.
std::string words(const Trial& game, const std::vector<Action>& actions) {
  const std::unique_ptr<Game> copy = game.game().clone();
  std::string text;
  for (const Action action : actions) {
    REQUIRE_FALSE(copy->refusal(action).has_value());
    if (const std::string word = copy->write(action); !word.starts_with("select")) {
      text += (text.empty() ? "" : " ") + word;
    }
    copy->apply(action, nullptr);
  }
  return text;
}

std::string dragged(const Trial& game, const std::string& piece, const std::string& to,
                    int snap = 0) {
  return words(game, game.game().plan(drag(game, piece, to, snap)).actions);
}

std::string end_of(const Trial& game, const Ghost& ghost) {
  return game.game().scenario().table_map()->name(ghost.path.back().at);
}

RuleId rule_of(const Bar& bar) { return bar.value_or(Refusal{}).rule; }

TEST_CASE("a drag wheels and slides, and a drag behind steps back") {
  const Trial game = ordered({.south = "heavy-foot 72x30"});
  const Plan plan = game.game().plan(drag(game, "S1", "68.75x35.63"));
  CHECK(words(game, plan.actions) == "move:-30/6.5");
  CHECK(plan.measure == "Wheel 30° left · 6.5 in · 1.5 in to spare");
  CHECK(plan.wheel == -2);
  CHECK(plan.used == 650);
  CHECK(plan.left == 150);
  CHECK_FALSE(plan.stop);
  CHECK_FALSE(plan.caution);
  CHECK(plan.ghosts.at(0).path.size() == 3);
  CHECK(dragged(game, "S1", "73x35") == "move:15/5.1");
  CHECK(dragged(game, "S1", "73x35", finger) == "move:0/5");

  const Plan back = game.game().plan(drag(game, "S1", "73x27"));
  CHECK(words(game, back.actions) == "back:3");
  CHECK(back.measure == "Back 3 in · 1 in to spare");
  CHECK(rule_of(back.caution) == "TR-19");

  const Plan turn = game.game().plan({.piece = game.unit("S1").id, .heading = Heading::south});
  CHECK(words(game, turn.actions) == "move:90/0");
  CHECK(rule_of(turn.stop) == "TR-18");
}

TEST_CASE("an impossible wish stops at the last legal point and says why") {
  const Trial game =
      ordered({.south = "heavy-foot 72x30, heavy-foot 72x37 left, heavy-foot 6x30, warband 100x30"},
              "S1 S3 S4");
  struct Case {
    std::string piece, to, move, why;
  };
  for (const auto& [piece, to, move, why] : {Case{"S1", "72x45", "move:0/5", "pass through"},
                                             {"S1", "90x30", "move:90/8", "further than"},
                                             {"S1", "72x10", "back:4", "half its move"},
                                             {"S3", "0x30", "move:-90/5", "edge of the table"},
                                             {"S4", "100x41", "move:0/8", "only to charge"},
                                             {"S2", "72x45", "", "no order"}}) {
    INFO(piece, " to ", to);
    const Plan plan = game.game().plan(drag(game, piece, to));
    CHECK(words(game, plan.actions) == move);
    CHECK(plan.stop.value_or(Refusal{}).text.contains(why));
  }
}

TEST_CASE("a drag snaps into contact, and names the side that it would strike") {
  for (const auto& [from, move, label] : {std::tuple{"74x30", "move:0/7.5", ""},
                                          {"60x41 facing=90", "move:0/7.5", "Flank"},
                                          {"72x50 facing=180", "move:0/7.5", "Rear"}}) {
    const Trial game =
        ordered({.south = std::string("medium-horse ") + from, .north = "heavy-foot 72x40"});
    const Plan plan = game.game().plan(drag(game, "S1", "72.5x40.5", finger));
    CHECK(words(game, plan.actions) == move);
    CHECK(plan.snap == Plan::Snap::contact);
    CHECK_FALSE(plan.stop);
    REQUIRE(plan.threats.size() == 1);
    CHECK(plan.threats[0].target == game.unit("N1").id);
    CHECK(plan.threats[0].label == label);
  }
  const Trial game = ordered({.south = "warband 72x27", .north = "heavy-foot 72x40"});
  const Plan charge = game.game().plan(drag(game, "S1", "72x36.5", finger));
  CHECK(words(game, charge.actions) == "move:0/11");
  CHECK(rule_of(charge.caution) == "TR-22");
}

TEST_CASE("a drag snaps into line, but not back into the line that it leaves") {
  const Trial game = ordered({.south = "heavy-foot 72x30, warband 80x35 size=150"});
  const Plan plan = game.game().plan(drag(game, "S1", "72.6x35", finger));
  CHECK(words(game, plan.actions) == "move:0/6");
  CHECK(plan.snap == Plan::Snap::line);
  CHECK(dragged(ordered({.south = "heavy-foot 72x30, heavy-foot 80x30"}), "S1", "72x31.5",
                finger) == "move:0/1.5");
}

TEST_CASE("a plan shows shots, and warns of what the move would cost") {
  const Trial slingers = ordered({.south = "slingers 72x22", .north = "heavy-foot 72x40"});
  const Plan shot = slingers.game().plan(drag(slingers, "S1", "72x24"));
  CHECK(shot.threats.at(0).shot);
  CHECK(rule_of(shot.caution) == "TR-24");

  const Trial foot = ordered({.south = "heavy-foot 72x30", .north = "medium-horse 72x45"});
  CHECK(rule_of(foot.game().plan(drag(foot, "S1", "76x30")).caution) == "TR-27");

  const Trial pair = ordered({.south = "heavy-foot 72x30 in=A, heavy-foot 80x30 in=A"});
  CHECK_FALSE(pair.game().plan(drag(pair, "S1", "72x38")).caution);
  const Trial parted = Trial(pair).move("S2", "0/1");
  CHECK(rule_of(parted.game().plan(drag(parted, "S1", "72x38")).caution) == "TR-15");
}

TEST_CASE("Numidians weave round what is in their way, and turn about") {
  const Trial game = ordered({.south = "numidians 72x25", .north = "heavy-foot 74x34"});
  for (const std::string to : {"72x43", "72x8"}) {
    INFO(to);
    const Plan plan = game.game().plan(drag(game, "S1", to));
    CHECK(words(game, plan.actions).starts_with("weave:"));
    CHECK(squared_distance(plan.ghosts.at(0).path.back().at, point(game, to)) <= squared(150));
    CHECK(plan.used + plan.left == 2400);
  }
  const Plan plain = game.game().plan(drag(game, "S1", "82x25"));
  CHECK(words(game, plain.actions) == "move:90/10");
  CHECK(words(game, plain.as_leg) == "weave:90/10");
  const Trial woven = Trial(game).make("S1", "weave:90/10");
  CHECK(dragged(woven, "S1", "82x60") == "move:-90/14");
  CHECK(game.game().plan(drag(game, "S1", "74x34", finger)).as_leg.empty());
}

TEST_CASE("a leader rides to a point or joins a unit") {
  const Trial game =
      ordered({.south = "leader 72x20, heavy-foot 60x24 left", .north = "heavy-foot 72x31"}, "S1");
  CHECK(dragged(game, "S1", "80x21.25") == "move:80x21.25");
  CHECK(dragged(game, "S1", "120x20") == "move:90x20");
  CHECK(dragged(game, "S1", "72x36") == "move:72x30");
  CHECK(dragged(game, "S1", "64x24", finger) == "move:60x24");
  CHECK(game.game().plan(drag(game, "S1", "80x21")).caution);
  CHECK_FALSE(game.game().plan(drag(game, "S1", "61x24")).caution);

  const Trial chased = melee("heavy-foot", "leader 72x37").miss();
  CHECK(dragged(chased, "N1", "75x47") == "retreat:75x47");
  CHECK(dragged(chased, "N1", "72x39") == "retreat:72x43");
}

TEST_CASE("a column follows its head, whichever of its units is dragged") {
  const Trial game = ordered(
      {.south = "medium-foot 72x30 in=A column, heavy-foot 72x26 in=A, triarii 72x22 in=A"});
  const Plan plan = game.game().plan(drag(game, "S3", "78x22"));
  CHECK(words(game, plan.actions) == "move:90/6");
  REQUIRE(plan.ghosts.size() == 3);
  CHECK(plan.ghosts[0].piece == game.unit("S3").id);
  CHECK(end_of(game, plan.ghosts[0]) == "72x28");
  CHECK(end_of(game, plan.ghosts[1]) == "78x30");
  CHECK(end_of(game, plan.ghosts[2]) == "74x30");
}

TEST_CASE("a body moves as one, at the pace of its slowest unit") {
  const Trial game =
      ordered({.south = "velites 64x30 in=A, heavy-foot 72x30 in=A, heavy-foot 80x30 in=A"});
  Wish wish = drag(game, "S1", "64x46", finger);
  wish.with = game.view(south).movers;
  const Plan plan = game.game().plan(wish);
  CHECK(words(game, plan.actions) == "move:0/8 move:0/8 move:0/8");
  CHECK(plan.stop.value().text == "The slowest of them can go no further.");
  CHECK(plan.left == 0);
  CHECK_FALSE(plan.caution);
}

TEST_CASE("regions give the march, the range, the flanks and the rear") {
  const Trial game = ordered({.south = "velites 72x30", .north = "heavy-foot 72x60"});
  const auto northmost = [&](const std::string& piece, Region::Kind kind) {
    const std::vector<Region> regions = game.game().regions(game.unit(piece).id);
    const auto found = std::ranges::find(regions, kind, &Region::kind);
    return found == regions.end() ? -1 : 7200 - std::ranges::min(found->places, {}, &Place::y).y;
  };
  CHECK(northmost("S1", Region::Kind::march) == 4200);
  CHECK(northmost("S1", Region::Kind::range) == 4300);
  CHECK(northmost("S1", Region::Kind::flank) == 3100);
  CHECK(northmost("S1", Region::Kind::rear) == 2900);
  CHECK(northmost("N1", Region::Kind::march) == -1);
  CHECK(northmost("N1", Region::Kind::range) == -1);
}

TEST_CASE("the listed moves go into reach, into range, into line, and back") {
  const Trial game = ordered({.south = "velites 72x30, heavy-foot 80x35.3, slingers 20x30",
                              .north = "heavy-foot 72x41.7, heavy-foot 20x54.4"},
                             "S1 S3");
  const std::vector<std::string> moves = split(game.options("move", "S1"));
  CHECK(std::ranges::count(moves, "0/9.7") == 1);
  CHECK(std::ranges::count(moves, "0/5.3") == 1);
  CHECK(game.options("back", "S1") == "3 6");
  CHECK(game.options("move", "S3").contains("0/4.5"));
}

TEST_CASE("a wish for the pose of a listed move ends exactly there, and any wish is safe") {
  int tried = 0;
  Session session = tests::opened("trebbia", 3);
  while (!session.game().result() && session.game().turn() <= 24) {
    const Game& game = session.game();
    const View view = game.view(game.to_act());
    const auto held = std::ranges::find_if(view.pieces, [&](const PieceView& piece) {
      return piece.selected && view.movers.has(piece.id);
    });
    for (const Offer& offer : view.offers) {
      if (held == view.pieces.end() || offer.sense != Offer::Sense::move) continue;
      INFO(game.write(offer.action), " for piece ", index(held->id) + 1);
      REQUIRE_FALSE(game.refusal(offer.action).has_value());
      const Pose end{offer.via == Offer::Via::place ? offer.place : held->place, offer.heading};
      const Plan plan = game.plan({.piece = held->id, .to = end.at, .heading = end.heading});
      REQUIRE(!plan.ghosts.empty());
      REQUIRE((plan.ghosts[0].path.back() == end));
      ++tried;
    }
    const auto any = static_cast<PieceId>(session.move_count() % 70);
    const Plan wild = game.plan({any, place(32767, -32768), static_cast<Heading>(77), 1 << 30});
    REQUIRE((wild.actions.empty() || !game.refusal(wild.actions[0])));
    tests::step(session, session.move_count() % 4 == 0 ? "random" : "greedy");
  }
  CHECK(tried > 500);
}

}  // namespace
}  // namespace acies::trial
