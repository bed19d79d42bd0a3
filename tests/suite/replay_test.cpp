// A game can be shown at any moment, branched from there, and handed over a turn at a time.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/record/record.hpp"
#include "core/review/hand_over.hpp"
#include "core/review/timeline.hpp"
#include "core/review/variation.hpp"
#include "core/scenario/reactions.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

constexpr int only_the_ends = 1'000'000;

/// The game's hash after each number of its moves.
std::vector<std::uint64_t> hashes_of(const Session& session) {
  Session again(session.scenario(), session.seed());
  std::vector<std::uint64_t> hashes{again.game().hash()};
  for (const Move& move : session.moves()) {
    REQUIRE(again.apply(move.action).has_value());
    hashes.push_back(again.game().hash());
  }
  return hashes;
}

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("a timeline gives the game as it stood, from the opening to the end") {
  walk({.games = 1, .every = only_the_ends}, [](Session& session) {
    const Timeline timeline(session);
    const auto hashes = hashes_of(session);
    REQUIRE(timeline.after_moves(session.moves().size()) == timeline.last());
    REQUIRE(timeline.moments().back().events == session.events().size());
    REQUIRE(timeline.game_at(timeline.last())->hash() == hashes.back());
    for (std::size_t at = 0; at <= timeline.last(); ++at) {
      const Timeline::Moment& moment = timeline.moments()[at];
      const auto game = timeline.game_at(at);
      if (game->to_act() != Side::chance) REQUIRE(game->hash() == hashes[moment.moves]);
      REQUIRE(timeline.moments()[timeline.within_events(moment.events)].events == moment.events);
    }
    for (const Timeline::Turn& turn : timeline.turns()) REQUIRE(turn.moment <= timeline.last());
  });
}

TEST_CASE("a variation looks as the game did to its player, and is a game like any other") {
  walk({.games = 1, .every = only_the_ends}, [](Session& session) {
    if (session.moves().empty()) return;
    const std::size_t moves = session.moves().size() / 2;
    Session then = session.fork(session.seed());
    then.undo_from(moves);
    REQUIRE(variation(session, moves, Side::everyone, 9).game().hash() == then.game().hash());

    const Session branch = variation(session, moves, Side::first, 9);
    REQUIRE(branch.moves().size() == moves);
    REQUIRE(branch.taken_back());
    REQUIRE(branch.seed() == 9);
    REQUIRE(spelt_out(branch.game().view(Side::first)) == spelt_out(then.game().view(Side::first)));
    REQUIRE(spelt_out(branch.events(), Side::first) == spelt_out(then.events(), Side::first));
    const auto read = read_record(write_record(branch));
    REQUIRE(read.has_value());
    REQUIRE(!read->notice().has_value());
    REQUIRE(read->game().hash() == branch.game().hash());
  });
}

TEST_CASE("each side has seen the game up to the end of its own turn") {
  Side active = Side::nobody;
  std::array<std::size_t, 2> seen{};
  walk({.games = 1}, [&](Session& session) {
    if (session.scenario()->info().sides.size() == 1) return;
    const std::size_t moves = session.moves().size();
    if (moves == 0) {
      seen = {};
    } else {
      seen[index(active)] = moves;
    }
    active = session.game().view(Side::nobody).active;
    REQUIRE(moves_seen_by(session, Side::first) == seen[0]);
    REQUIRE(moves_seen_by(session, Side::second) == seen[1]);
  });
}

TEST_CASE("every standing answer of the enemy's turn can be given beforehand") {
  std::set<std::string> met;
  walk({.games = 4}, [&](Session& session) {
    const Game& game = session.game();
    if (game.result() || session.scenario()->info().sides.size() == 1) return;
    const View view = game.view(Side::nobody);
    if (view.to_act == view.active || view.question.empty()) return;
    const std::vector<Reaction> reactions = reactions_of(game, view.to_act);
    const auto reaction = std::ranges::find(reactions, view.question, &Reaction::question);
    for (const Offer& offer : view.offers) {
      if (offer.standing.empty()) continue;
      INFO(std::string(view.question), ": ", std::string(offer.standing));
      REQUIRE((reaction != reactions.end()));
      REQUIRE(std::ranges::count(reaction->answers, offer.standing) == 1);
      met.emplace(view.question);
    }
  });
  CHECK(!met.empty());
}

TEST_SUITE_END();

}  // namespace acies::tests
