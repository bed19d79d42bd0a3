// That Byzantium's network still fits the rules and its features, and that another can be learnt.
#include <algorithm>
#include <cmath>
#include <memory>

#include <doctest/doctest.h>

#include "core/game/weight_text.hpp"
#include "core/record/session.hpp"
#include "core/rules/empire/game.hpp"
#include "core/rules/empire/learnt/counsel.hpp"
#include "tools/tune/drill.hpp"

namespace acies::empire_trial {
namespace {

struct Record {
  int wins = 0;
  /// Over all turns, the chance of a win after the invasions, less what was foretold.
  double surprise = 0;
  int turns = 0;  ///< That the network played itself.
};

/// The first doctrine finishes the games that the network calls decided.
Record record_of(const empire::learnt::WholeNetwork& network, std::uint64_t games) {
  const ScenarioPtr scenario = find_scenario("byzantium").value();
  const auto& setup = dynamic_cast<const empire::Setup&>(*scenario);
  empire::learnt::Reader reader(setup, network);
  Record record;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    Session session(scenario, seed);
    const auto state = [&] { return empire::EmpireGame::of(session.game()).state(); };
    while (!session.game().result()) {
      Course course;
      empire::learnt::counsel(setup, network, state(), course, nullptr);
      if (course.empty()) {
        Choices choices;
        session.game().advise(session.game().school().doctrines.front(), choices);
        REQUIRE(session.apply(std::ranges::max(choices, {}, &Choice::score).action));
        continue;
      }
      const int foretold = reader.prospects(state()).resting;
      for (const Action action : course) REQUIRE(session.apply(action));
      if (session.game().write(course[course.size() - 1]) != "end") continue;
      record.surprise +=
          (reader.prospects(state()).best - foretold) / double{empire::learnt::certain};
      ++record.turns;
    }
    record.wins += session.game().result().value().winner == Side::first ? 1 : 0;
  }
  return record;
}

TEST_CASE("The shipped network wins most of its games, and foretells each invasion's cost") {
  const auto* network = empire::learnt::network_for(
      dynamic_cast<const empire::Setup&>(*find_scenario("byzantium").value()));
  REQUIRE(network != nullptr);
  const Record record = record_of(*network, 800);
  CHECK(record.wins > 400);
  CHECK(record.turns > 3200);
  CHECK(std::abs(record.surprise / record.turns) < 0.015);
}

TEST_CASE(
    "A short drill learns to win a quarter of the games, and only for a campaign that suits") {
  const std::string text = tune::drill(*find_scenario("byzantium").value(), 12'000, 0);
  const auto network = std::make_unique<empire::learnt::WholeNetwork>();
  REQUIRE(read_weights(text.substr(text.find('\n')), empire::learnt::heaviest, *network));
  const Record record = record_of(*network, 100);
  CHECK(record.wins >= 25);
  CHECK(record.turns > 300);
  for (const char* id : {"empire", "britannia"}) {
    CHECK_THROWS_WITH(tune::drill(*find_scenario(id).value(), 1, 0),
                      doctest::Contains("cannot be drilled"));
  }
}

}  // namespace
}  // namespace acies::empire_trial
