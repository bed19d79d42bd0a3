// `acies-tune`: measures a doctrine or a search, tunes a doctrine's weights by play, and learns
// judgements.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/tune/bout.hpp"
#include "tools/tune/drill.hpp"
#include "tools/tune/fit.hpp"
#include "tools/tune/study.hpp"

namespace acies::tune {
namespace {

struct Wish {
  std::vector<std::string> scenarios;
  std::string player;
  std::vector<std::string> against{"greedy"};
  std::vector<std::string> settings;
  std::vector<std::string> only;
  std::uint64_t games = 100;
  std::uint64_t seed = 0;
  Work work = 0;
  std::size_t side = 0;  ///< Counted from 1. With 0, the sides are swapped.
  double rate = 0.05;
  std::string annals;
  std::string judgement;
  int passes = 0;
};

ScenarioPtr scenario_named(const std::string& id) {
  auto scenario = find_scenario(id);
  if (!scenario) throw std::invalid_argument(fmt::format("there is no scenario '{}'", id));
  return *scenario;
}

std::size_t knob_named(const School& school, std::string_view name) {
  const auto knob = std::ranges::find(school.knobs, name, &Knob::name);
  if (knob == school.knobs.end())
    throw std::invalid_argument(fmt::format("there is no knob '{}'", name));
  return static_cast<std::size_t>(knob - school.knobs.begin());
}

std::optional<Doctrine> doctrine_named(const School& school, const std::string& name) {
  if (name.empty()) return school.doctrines.front();
  if (name == "quick") return school.quick;
  if (name == "novice") return school.novice;
  const auto found = std::ranges::find(school.doctrines, name, &Doctrine::name);
  return found == school.doctrines.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<Player> player_named(const School& school, const std::string& name) {
  if (const auto doctrine = doctrine_named(school, name)) return make_follower(*doctrine);
  auto player = make_player(name);
  if (!player) throw std::invalid_argument(player.error());
  return std::move(*player);
}

Doctrine doctrine_under_test(const School& school, const Wish& wish) {
  auto doctrine = doctrine_named(school, wish.player);
  if (!doctrine) throw std::invalid_argument(fmt::format("there is no doctrine '{}'", wish.player));
  for (const std::string& setting : wish.settings) {
    const std::size_t equals = setting.find('=');
    int& weight = doctrine->weights[knob_named(school, setting.substr(0, equals))];
    if (!CLI::detail::lexical_cast(setting.substr(equals + 1), weight))
      throw std::invalid_argument(fmt::format("'{}' is not KNOB=NUMBER", setting));
  }
  return *doctrine;
}

Side side_in(const Wish& wish, const Scenario& scenario, std::uint64_t game) {
  const std::size_t sides = scenario.info().sides.size();
  if (wish.side > sides) {
    throw std::invalid_argument(fmt::format("'{}' has no side {}", scenario.info().id, wish.side));
  }
  return static_cast<Side>(wish.side > 0 ? wish.side - 1 : game % sides);
}

/// The mean lead and its 95% margin, without as much of the luck as best explains each side's
/// leads.
std::pair<double, double> lead_less_luck(const std::array<std::vector<Bout>, 2>& sides) {
  double games = 0;
  double lead = 0;
  double luck = 0;
  double leads = 0;  // These three are sums of products, about each side's mean.
  double lucks = 0;
  double both = 0;
  for (const std::vector<Bout>& bouts : sides) {
    if (bouts.empty()) continue;
    const auto count = static_cast<double>(bouts.size());
    double own_lead = 0;
    double own_luck = 0;
    for (const Bout& bout : bouts) {
      own_lead += bout.lead;
      own_luck += bout.luck;
      leads += static_cast<double>(bout.lead) * bout.lead;
      lucks += bout.luck * bout.luck;
      both += bout.lead * bout.luck;
    }
    leads -= own_lead * own_lead / count;
    lucks -= own_luck * own_luck / count;
    both -= own_lead * own_luck / count;
    games += count;
    lead += own_lead;
    luck += own_luck;
  }
  const double slope = lucks > 0 ? both / lucks : 0;
  return {(lead - (slope * luck)) / games,
          1.96 * std::sqrt(std::max(0.0, leads - (slope * both))) / games};
}

void measure(const Wish& wish, const Scenario& scenario, const std::string& against) {
  const School& school = scenario.start(nullptr)->school();
  const auto make = wish.player == "hard" ? make_seer : make_searcher;
  auto tested = wish.work > 0 ? make(wish.work) : player_named(school, wish.player);
  if (!wish.settings.empty()) tested = make_follower(doctrine_under_test(school, wish));
  const auto other = player_named(school, against);
  Bout sum;
  std::array<int, 2> wins{};
  int draws = 0;
  double squares = 0;
  int turns = 0;
  std::array<std::vector<Bout>, 2> bouts;
  for (std::uint64_t game = 0; game < wish.games; ++game) {
    const Side side = side_in(wish, scenario, game);
    const std::uint64_t seed =
        wish.seed + (wish.side > 0 ? game : game / scenario.info().sides.size());
    const Bout bout = fight(scenario, *tested, side, *other, seed, tested->searches() || game < 8);
    wins[index(side)] += bout.result > 0 ? 1 : 0;
    draws += bout.result == 0 ? 1 : 0;
    bouts[index(side)].push_back(bout);
    turns += bout.turns;
    sum.lead += bout.lead;
    squares += static_cast<double>(bout.lead) * bout.lead;
    if (bout.seconds == 0) continue;
    sum.turns += bout.turns;
    sum.work += bout.work;
    sum.seconds += bout.seconds;
    sum.longest_turn = std::max(sum.longest_turn, bout.longest_turn);
  }
  const auto games = static_cast<double>(wish.games);
  const double share = (wins[0] + wins[1]) / games;
  const double lead = sum.lead / games;
  fmt::print("{} against {}: wins {:.1f}% ± {:.1f} ({} + {}, {} drawn), lead {:.0f} ± {:.0f}, ",
             scenario.info().id, against, 100 * share, 196 * std::sqrt(share * (1 - share) / games),
             wins[0], wins[1], draws, lead,
             1.96 * std::sqrt(((squares / games) - (lead * lead)) / games));
  const auto [fair, margin] = lead_less_luck(bouts);
  fmt::print("or {:.0f} ± {:.0f} without luck; {:.1f} turns; ", fair, margin, turns / games);
  fmt::print("a turn takes {:.2f} ms (at most {:.1f}) and {} work; {:.1f} work a microsecond\n",
             1000 * sum.seconds / std::max(1, sum.turns), 1000 * sum.longest_turn,
             sum.work / std::max(1, sum.turns), static_cast<double>(sum.work) / sum.seconds / 1e6);
}

/// Simultaneous perturbation: all the knobs are turned one way at random and then the other, on the
/// same seed, and move a little towards whichever did better for its luck. The result is their mean
/// over the second half of the run.
void improve(const Wish& wish, const std::vector<ScenarioPtr>& scenarios) {
  const School& school = scenarios.front()->start(nullptr)->school();
  const Doctrine start = doctrine_under_test(school, wish);
  std::vector<double> steps;
  for (const Knob& knob : school.knobs) steps.push_back(wish.only.empty() ? knob.step : 0);
  for (const std::string& name : wish.only) {
    steps[knob_named(school, name)] = school.knobs[knob_named(school, name)].step;
  }
  std::vector<double> weights(start.weights.begin(), start.weights.end());
  std::vector<double> sums(steps.size());
  const auto follower = [&](const std::vector<double>& turns, double way) {
    Doctrine doctrine = start;
    for (std::size_t at = 0; at < turns.size(); ++at) {
      doctrine.weights[at] = static_cast<int>(std::lround(weights[at] + (way * turns[at])));
    }
    return make_follower(doctrine);
  };
  Random random(wish.seed);
  const std::uint64_t pairs = std::max<std::uint64_t>(1, wish.games / 2);
  for (std::uint64_t pair = 0; pair < pairs; ++pair) {
    const Scenario& scenario =
        *scenarios[random.below(static_cast<std::uint32_t>(scenarios.size()))];
    const std::string& against =
        wish.against[random.below(static_cast<std::uint32_t>(wish.against.size()))];
    std::vector<double> turns = steps;
    for (double& turn : turns) turn *= random.below(2) == 0 ? 1 : -1;
    const auto one = follower(turns, 1);
    const auto two = follower(turns, -1);
    const auto worth = [&](const Player& player, const Player& other) {
      const Bout bout =
          fight(scenario, player, side_in(wish, scenario, pair), other, wish.seed + pair, false);
      return (bout.lead - bout.luck) / 1000;
    };
    const auto other = against == "self" ? nullptr : player_named(school, against);
    const double gain =
        other ? worth(*one, *other) - worth(*two, *other) : worth(*one, *two) - worth(*two, *one);
    for (std::size_t at = 0; at < turns.size(); ++at) {
      weights[at] += wish.rate * gain * turns[at];
      if (pair >= pairs / 2) sums[at] += weights[at];
    }
  }
  const std::uint64_t counted = pairs - (pairs / 2);
  for (std::size_t at = 0; at < sums.size(); ++at) {
    fmt::print("{}={}{}", school.knobs[at].name,
               std::lround(sums[at] / static_cast<double>(counted)),
               at + 1 < sums.size() ? "," : "\n");
  }
}

/// Adds games to the file of annals, and then learns from all that it holds.
void learn(const Wish& wish, const std::vector<ScenarioPtr>& scenarios) {
  std::ifstream file(wish.judgement);
  if (!wish.judgement.empty() && !file) {
    throw std::invalid_argument(fmt::format("'{}' cannot be read", wish.judgement));
  }
  const auto pupil = std::make_unique<Pupil>(std::string(std::istreambuf_iterator(file), {}));
  for (std::uint64_t game = 0; game < wish.games; ++game) {
    append(wish.annals, play_to_learn(scenarios[game % scenarios.size()], wish.seed + game));
  }
  if (wish.passes == 0) return;
  study(*pupil, read_annals(wish.annals), wish.passes);
  fmt::print("{}", pupil->text());
}

int run(int count, char** arguments) {
  CLI::App app("Measures and tunes the computer's doctrines.", "acies-tune");
  Wish wish;
  bool tuning = false;
  bool fitting = false;
  bool drilling = false;
  app.add_option("ID", wish.scenarios, "Shipped scenarios; to tune, of one system and board")
      ->required();
  app.add_flag("--tune", tuning, "Print better weights, in the form of --set");
  app.add_flag("--fit", fitting, "Print better weights for the estimate of a battle of cards");
  app.add_flag("--drill", drilling, "Learn an empire campaign by play, and print its network");
  app.add_option("--player", wish.player, "A doctrine or a player; by default, the first doctrine");
  app.add_option("--work", wish.work, "Measure a search with this much work for a turn");
  app.add_option("--against", wish.against, "Doctrines or players, and to tune, self")
      ->delimiter(',');
  app.add_option("--set", wish.settings, "KNOB=NUMBER,... to change in the doctrine")
      ->delimiter(',');
  app.add_option("--only", wish.only, "The knobs to tune")->delimiter(',');
  app.add_option("--games", wish.games, "How many games, sides swapped")
      ->check(CLI::PositiveNumber);
  app.add_option("--side", wish.side, "Play only side 1 or side 2");
  app.add_option("--seed", wish.seed, "The first seed");
  app.add_option("--rate", wish.rate, "The steps that a knob moves for a gain of 1000 in lead");
  auto* annals =
      app.add_option("--annals", wish.annals, "Add the games to this file, to learn from");
  app.add_option("--passes", wish.passes,
                 "Then study that file so many times, and print a judgement")
      ->check(CLI::PositiveNumber)
      ->needs(annals);
  app.add_option("--from", wish.judgement, "The judgement to begin the study with")->needs(annals);
  CLI11_PARSE(app, count, arguments);

  std::vector<ScenarioPtr> scenarios;
  scenarios.reserve(wish.scenarios.size());
  for (const std::string& id : wish.scenarios) scenarios.push_back(scenario_named(id));
  if (!wish.annals.empty()) {
    learn(wish, scenarios);
    return 0;
  }
  if (tuning) {
    improve(wish, scenarios);
    return 0;
  }
  for (const ScenarioPtr& scenario : scenarios) {
    if (drilling) {
      fmt::print("{}", drill(*scenario, wish.games, wish.seed));
      continue;
    }
    if (fitting) {
      fmt::print("{}\n", fmt::join(fit_signs(*scenario, wish.games, wish.seed), ", "));
      continue;
    }
    for (const std::string& against : wish.against) measure(wish, *scenario, against);
  }
  return 0;
}

}  // namespace
}  // namespace acies::tune

int main(int count, char** arguments) {
  try {
    return acies::tune::run(count, arguments);
  } catch (const std::exception& error) {
    std::fputs("acies-tune: ", stderr);
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
  }
}
