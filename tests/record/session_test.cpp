#include "core/record/session.hpp"

#include <doctest/doctest.h>

#include "core/record/record.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

/// Attacks, and plays on until dice have been rolled. Gives their faces.
std::vector<std::string_view> attack(Session& session) {
  REQUIRE(session.apply(offered(session.game(), Offer::Sense::attack).value()).has_value());
  while (session.moves().back().outcomes.empty()) step(session);
  std::vector<std::string_view> faces;
  for (const Outcome& outcome : session.moves().back().outcomes) faces.push_back(outcome.name);
  return faces;
}

/// The landing, at an attack whose dice are rolled with no question to the defender.
Session before_a_roll() {
  Session session = opened("britannia", 1);
  play_until(session, [](const Game& game) {
    const auto action = offered(game, Offer::Sense::attack);
    if (!action) return false;
    const auto after = game.clone();
    after->apply(*action, nullptr);
    return after->to_act() == Side::chance;
  });
  return session;
}

}  // namespace

TEST_SUITE_BEGIN("session");

TEST_CASE("a new session has dealt, and has nothing to undo") {
  Session session = opened("britannia", 5);
  CHECK(is_player(session.game().to_act()));
  CHECK_FALSE(session.opening().empty());
  CHECK(session.move_count() == 0);
  CHECK(session.before().hash() == session.game().hash());
  CHECK(session.undo(session.game().to_act()) == Undo::impossible);
  CHECK(session.game().hash() == opened("britannia", 5).game().hash());
  CHECK(session.game().hash() != opened("britannia", 6).game().hash());
}

TEST_CASE("an action keeps the game before it and marks where its events start") {
  Session session = opened("britannia");
  const auto hash = session.game().hash();
  const std::size_t events = session.events().size();
  step(session);
  CHECK(session.move_count() == 1);
  CHECK(session.before().hash() == hash);
  REQUIRE(session.moves().back().first_event == events);
  CHECK(session.events().at(events).kind == Event::Kind::card);
}

TEST_CASE("a word that is no action is rejected, and so is any after the end") {
  Session session = in_turn(2);
  const std::string record = write_record(session);
  CHECK_FALSE(session.apply("dance").error().text.empty());
  CHECK(write_record(session) == record);
  CHECK(finished().apply("end").error().text == "The game is over.");
}

TEST_CASE("undo is free while nothing has been revealed") {
  Session session = opened("britannia");
  const Game& game = session.game();
  const std::string record = write_record(session);
  const std::size_t events = session.events().size();
  const Side side = game.to_act();
  const auto hash = game.hash();
  step(session);
  REQUIRE(session.moves().back().outcomes.empty());
  CHECK(session.undo_cost(side) == Undo::free);
  CHECK(session.undo(side) == Undo::free);
  CHECK(game.hash() == hash);
  CHECK(session.events().size() == events);
  CHECK(write_record(session) == record);
}

TEST_CASE("putting a selected piece down is free") {
  Session session = opened("britannia");
  play_until(session,
             [](const Game& game) { return offered(game, Offer::Sense::select).has_value(); });
  const Side side = session.game().to_act();
  CHECK_FALSE(session.just_selected());
  REQUIRE(session.apply(offered(session.game(), Offer::Sense::select).value()).has_value());
  CHECK(session.just_selected());
  CHECK(session.undo(side) == Undo::free);
  CHECK_FALSE(session.taken_back());
}

TEST_CASE("a take-back re-rolls nothing, and the record keeps the mark") {
  Session session = before_a_roll();
  const Side side = session.game().to_act();
  const auto hash = session.game().hash();
  const auto faces = attack(session);
  const auto after = session.game().hash();

  CHECK(session.undo_cost(side) == Undo::take_back);
  CHECK_FALSE(session.taken_back());
  CHECK(session.undo(side) == Undo::take_back);
  CHECK(session.game().hash() == hash);

  Session reopened = opened(write_record(session));
  CHECK(reopened.taken_back());
  for (Session* again : {&session, &reopened}) {
    CHECK(attack(*again) == faces);
    CHECK(again->game().hash() == after);
  }
}

TEST_CASE("undo goes back over the other side's whole turn") {
  Session session = opened("britannia");
  const Side side = session.game().to_act();
  play_until(session, [](const Game& game) { return game.turn() == 3; });
  CHECK(session.undo(side) == Undo::take_back);
  CHECK(session.game().to_act() == side);
  CHECK(session.game().turn() < 3);
  CHECK(session.turn_start()->turn() == session.game().turn());
}

TEST_CASE("scripted dice come first and in order, and an undo puts them back") {
  Session session = before_a_roll();
  const Side side = session.game().to_act();
  session.set_script({.dice = {"FLAG"}});
  CHECK(attack(session).front() == "flag");
  CHECK(session.script().dice.empty());

  session.undo(side);
  CHECK(session.script().dice.size() == 1);
  session.set_script({.dice = {"2", "flag"}});
  attack(session);
  CHECK(session.moves().back().outcomes.front().value == 2);
}

TEST_CASE("a bad scripted die rejects the action and changes nothing") {
  Session session = before_a_roll();
  const std::string record = write_record(session);
  const auto before = session.before().hash();
  session.set_script({.dice = {"7"}});
  const auto applied = session.apply(offered(session.game(), Offer::Sense::attack).value());
  REQUIRE_FALSE(applied.has_value());
  CHECK(applied.error().text.contains("'7' is not a face"));
  CHECK(write_record(session) == record);
  CHECK(session.before().hash() == before);
  CHECK_FALSE(session.taken_back());
}

TEST_CASE("a script can name the deal") {
  const Session wanted = opened("britannia", 9);
  Script script;
  for (const Outcome& card : wanted.opening()) script.cards.emplace_back(card.name);
  const auto session = Session::scripted(wanted.scenario(), 10, script);
  CHECK(session.value().game().hash() == wanted.game().hash());
  CHECK(Session::scripted(wanted.scenario(), 0, {.cards = {"joker"}}).error().contains("'joker'"));
}

TEST_CASE("a fork has the same past and another future") {
  Session session = in_turn(3);
  Session fork = session.fork(99);
  CHECK(fork.game().hash() == session.game().hash());
  CHECK(fork.move_count() == session.move_count());
  for (Session* each : {&session, &fork}) {
    play_until(*each, [](const Game& game) { return game.turn() == 6; });
  }
  CHECK(fork.game().hash() != session.game().hash());
}

TEST_SUITE_END();

}  // namespace acies::tests
