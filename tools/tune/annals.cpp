#include "tools/tune/annals.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include "core/game/portrait.hpp"
#include "core/game/turn_mark.hpp"
#include "core/players/foresight/habit.hpp"
#include "core/players/player.hpp"
#include "core/players/ranking.hpp"
#include "core/record/chance_source.hpp"

namespace acies::tune {
namespace {

/// How one turn's moves are made.
class Whim {
 public:
  Whim(const Game& game, bool rash, Random& random) : rash_(rash) {
    const School& school = game.school();
    const auto count = static_cast<std::uint32_t>(school.doctrines.size());
    astray_ = rash || random.below(100) < 55;
    habit_.doctrine = &school.doctrines[random.below(2) == 0 ? 0 : random.below(count)];
    if (random.below(25) == 0) habit_.doctrine = &school.novice;
    rarity_ = 3 + random.below(10);
  }

  [[nodiscard]] bool astray() const { return astray_; }

  Action next(const Game& game, Random& random) {
    Choices choices;
    if (rash_) {
      game.score_all(choices);
      return any_best(choices, random);
    }
    const bool departs = random.below(rarity_) == 0;
    habit_.advise(game, departs, choices);
    if (!departs) return any_best(choices, random);
    if (random.below(3) == 0 && !habit_.bans.full()) {
      habit_.bans.push_back(ranked(choices, 0));
      return ranked(choices, 1);
    }
    const auto count = static_cast<std::uint32_t>(choices.size());
    return ranked(choices, 1 + std::min(random.below(count), random.below(count)));
  }

 private:
  Habit habit_;
  bool rash_;
  bool astray_;
  std::uint32_t rarity_;  ///< One step in so many departs from the habit.
};

}  // namespace

Annal play_to_learn(const ScenarioPtr& scenario, std::uint64_t seed) {
  const auto game = scenario->start(nullptr);
  const Sitter* sitter = sitter_of(*game);
  if (sitter == nullptr) {
    throw std::invalid_argument(fmt::format("'{}' has no judgement to learn", scenario->info().id));
  }
  const auto follower = make_follower(game->school().doctrines.front());
  Annal annal{.scenario = scenario};
  ChanceSource source(seed);
  Random random(seed);
  if (random.below(3) == 0) annal.rash = static_cast<Side>(random.below(2));
  std::optional<Whim> whim;
  TurnMark turn;
  for (Side side = game->to_act(); side != Side::nobody; side = game->to_act()) {
    if (side == Side::chance) {
      const std::uint8_t value = source.draw(game->turn(), game->chance()).value;
      annal.deeds.push_back({{.value = value}});
      game->resolve(value, nullptr);
      continue;
    }
    if (turn.follow(*game)) whim.emplace(*game, side == annal.rash, random);
    const bool whimsical = whim && whim->astray() && sitter->manoeuvring() && side == turn.side;
    const Action action = whimsical
                              ? whim->next(*game, random)
                              : follower->choose(*game, seed, static_cast<int>(annal.deeds.size()));
    annal.deeds.push_back({action, whimsical && side != annal.rash});
    game->apply(action, nullptr);
  }
  return annal;
}

void append(const std::string& file, const Annal& annal) {
  std::string line =
      fmt::format("{} {} {}", annal.scenario->info().id, annal.deeds.size(), index(annal.rash));
  for (const auto& [action, astray] : annal.deeds) {
    line += fmt::format(" {} {} {} {} {} {:d}", action.verb, index(action.piece), action.value,
                        action.place.x, action.place.y, astray);
  }
  if (!(std::ofstream(file, std::ios::app) << line << '\n')) {
    throw std::runtime_error(fmt::format("'{}' cannot be written", file));
  }
}

std::vector<Annal> read_annals(const std::string& file) {
  std::ifstream in(file);
  if (!in) throw std::runtime_error(fmt::format("'{}' cannot be read", file));
  std::vector<Annal> annals;
  std::map<std::string, ScenarioPtr> scenarios;
  std::string id;
  int rash = 0;
  for (std::size_t count = 0; in >> id >> count >> rash;) {
    if (!scenarios.contains(id)) scenarios[id] = find_scenario(id).value_or(nullptr);
    Annal annal{.scenario = scenarios[id], .rash = static_cast<Side>(rash)};
    if (!annal.scenario) {
      throw std::runtime_error(fmt::format("{}: there is no scenario '{}'", file, id));
    }
    int verb = 0;
    int piece = 0;
    for (Deed deed; annal.deeds.size() < count && in >> verb >> piece >> deed.action.value >>
                                                      deed.action.place.x >> deed.action.place.y >>
                                                      deed.astray;) {
      deed.action.verb = static_cast<std::uint8_t>(verb);
      deed.action.piece = static_cast<PieceId>(piece);
      annal.deeds.push_back(deed);
    }
    // A run that was stopped may have left half a game.
    if (annal.deeds.size() == count) annals.push_back(std::move(annal));
  }
  return annals;
}

}  // namespace acies::tune
