#include "tools/bench/figures.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <functional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/analysis/odds.hpp"
#include "core/record/record.hpp"
#include "core/simulation/simulation.hpp"
#include "tools/bench/allocations.hpp"
#include "tools/bench/armies.hpp"

namespace acies::bench {
namespace {

/// By the wall clock, which is the only one that WebAssembly has.
template <typename Job>
double seconds_of(const Job& job) {
  const auto began = std::chrono::steady_clock::now();
  job();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  return std::max(taken.count(), 1e-9);
}

struct Timed {
  Totals totals{};
  double seconds = 0;

  [[nodiscard]] double decisions_a_second() const {
    return static_cast<double>(totals.actions) / seconds;
  }
};

/// Plays whole games from seed 0, until there have been both so many games and so many decisions.
Timed timed_games(const ScenarioPtr& scenario, std::string_view name, std::uint64_t games,
                  std::uint64_t decisions) {
  const auto player = *make_player(name);
  const std::array<const Player*, 2> players{player.get(), player.get()};
  const Session start(scenario, 0);
  Timed timed;
  Totals& totals = timed.totals;
  timed.seconds = seconds_of([&] {
    while (totals.games < games || totals.actions < decisions) {
      totals += simulate(start, players, totals.games);
    }
  });
  return timed;
}

/// Plays `games` games, random's and greedy's in turn, and calls `look` before each decision. The
/// game's own allocations are added to `allocated`.
Timed watched_games(const Scenario& scenario, std::uint64_t games, std::size_t& allocated,
                    const std::function<void(const Game&)>& look) {
  Timed timed;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const auto player = *make_player(seed % 2 == 0 ? "random" : "greedy");
    const auto game = scenario.start(nullptr);
    ChanceSource source(seed);
    int actions = 0;
    while (game->to_act() != Side::nobody) {
      if (is_player(game->to_act())) look(*game);
      const std::size_t before = allocations();
      if (is_player(game->to_act())) {
        game->apply(player->choose(*game, seed, actions++), nullptr);
      } else {
        game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
      }
      allocated += allocations() - before;
    }
    timed.totals += totals_of(*game, actions);
  }
  return timed;
}

/// A game of so many actions, between random players who seldom attack.
Session dawdled(const ScenarioPtr& scenario, int actions) {
  const auto player = *make_player("random");
  Session session(scenario, 0);
  const Game& game = session.game();
  for (int draws = 0; session.move_count() < actions; ++draws) {
    assert(!game.result());
    const Action action = player->choose(game, 0, draws);
    if (!game.forecast(action) || draws % 100 == 0) session.apply(action).value();
  }
  return session;
}

class Bench {
 public:
  explicit Bench(bool brief) : brief_(brief) {}

  std::string report() && {
    for (const ScenarioPtr& scenario : shipped_) random_play(scenario);
    for (const std::string_view id : {"britannia", "callinicum"}) greedy_games(id);
    allocated();
    for (const ScenarioPtr& scenario : shipped_) largest_attack(*scenario);
    for (const std::string_view system : {"cards", "odds"}) {
      for (const std::string_view board : {"hex", "table"}) growth(system, board);
    }
    // Night ends a `cards` battle after about 1,000 actions, so its usual record is half a game.
    long_record("britannia", "", 80);
    long_record("callinicum", "turns = 99", 350);
    long_record("callinicum-table", "turns = 99", 300);
    return rows_.dump();
  }

 private:
  [[nodiscard]] std::uint64_t some(std::uint64_t count) const {
    return brief_ ? count / 100 : count;
  }

  void add(std::string_view figure, std::string_view scenario, double value, std::string_view unit,
           const Timed& timed, std::string_view method) {
    const auto games = static_cast<double>(timed.totals.games);
    rows_.push_back({{"figure", figure},
                     {"scenario", scenario},
                     {"value", value},
                     {"unit", unit},
                     {"games_a_second", games / timed.seconds},
                     {"fingerprint", fmt::format("{:016x}", timed.totals.fingerprint)},
                     {"method", method}});
  }

  void random_play(const ScenarioPtr& scenario) {
    const bool table = scenario->table_map() != nullptr;
    const std::uint64_t decisions = some(table ? 200'000 : 1'000'000);
    // Node.js optimises WebAssembly only after it has run for a while.
    timed_games(scenario, "random", 1, decisions / 4);
    const Timed timed = timed_games(scenario, "random", 1, decisions);
    add("random play", scenario->info().id, timed.decisions_a_second(), "decisions a second", timed,
        "Whole games, with their set-up and dice, until a million decisions or, on a table, "
        "200,000, after a quarter as many that are not timed");
  }

  void greedy_games(std::string_view id) {
    const Timed timed = timed_games(*find_scenario(id), "greedy", some(1000), 0);
    add("1,000 greedy games", id, 1000 * timed.seconds / static_cast<double>(timed.totals.games),
        "s", timed, "Greedy plays both sides");
  }

  void allocated() {
    std::size_t count = 0;
    Timed timed;
    timed.seconds = seconds_of([&] {
      for (const ScenarioPtr& scenario : shipped_) {
        timed.totals += watched_games(*scenario, brief_ ? 1 : 4, count, [](const Game&) {}).totals;
      }
    });
    add("allocations", "all", static_cast<double>(count), "allocations", timed,
        "Calls of operator new while choosing, applying and rolling, in four games of each "
        "scenario");
  }

  void largest_attack(const Scenario& scenario) {
    double longest = 0;
    const auto look = [&](const Game& game) {
      ActionList actions;
      game.legal(actions);
      for (const Action action : actions) {
        if (!game.forecast(action)) continue;
        const auto once = [&] { return seconds_of([&] { exact_odds(game, action); }); };
        double seconds = once();
        for (int again = 0; again < 2 && seconds > longest; ++again)
          seconds = std::min(seconds, once());
        longest = std::max(longest, seconds);
      }
    };
    std::size_t unused = 0;
    Timed timed;
    const double seconds =
        seconds_of([&] { timed = watched_games(scenario, brief_ ? 1 : 6, unused, look); });
    timed.seconds = seconds;
    add("exact odds", scenario.info().id, 1000 * longest, "ms", timed,
        "The slowest of every attack on offer in six games, at the best of three timings");
  }

  void growth(std::string_view system, std::string_view board) {
    const auto play = [&](int size) {
      const auto scenario = read_scenario(drawn_up(system, board, size));
      return timed_games(scenario.value(), "random", 1, some(board == "table" ? 100'000 : 400'000));
    };
    const Timed few = play(1);
    Timed many = play(2);
    many.totals.fingerprint += few.totals.fingerprint;
    add("four times the units", fmt::format("{} {}", system, board),
        few.decisions_a_second() / many.decisions_a_second(), "times the cost", many,
        "A random decision among 24 units a side against one among 6, on four times the ground");
  }

  /// `usual` is about the length of greedy's games, and `terms` let a game last ten times as long.
  void long_record(std::string_view id, std::string_view terms, int usual) {
    const auto scenario = read_scenario(fmt::format("format = 1\nextends = '{}'\n{}", id, terms));
    const auto load = [&](int actions) {
      const Session session = dawdled(scenario.value(), actions);
      const std::string record = write_record(session);
      const auto once = [&] { return seconds_of([&] { read_record(record).value(); }); };
      Timed timed{totals_of(session.game(), actions), once()};
      for (std::uint64_t again = some(20); again > 0; --again) {
        timed.seconds = std::min(timed.seconds, once());
      }
      return timed;
    };
    const Timed longer = load(10 * usual);
    add("ten times the record", id, longer.seconds / load(usual).seconds, "times the cost", longer,
        "Opening a record of ten times the usual number of actions against opening its first "
        "tenth, at the best of 21 timings");
  }

  bool brief_;
  std::vector<ScenarioPtr> shipped_ = shipped_scenarios();
  nlohmann::ordered_json rows_ = nlohmann::ordered_json::array();
};

}  // namespace

std::string measure(bool brief) { return Bench(brief).report(); }

}  // namespace acies::bench
