#include "tools/tune/study.hpp"

#include <cmath>
#include <cstdio>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "core/game/assessor.hpp"
#include "core/game/lottery.hpp"
#include "core/game/turn_mark.hpp"
#include "core/players/ranking.hpp"

namespace acies::tune {
namespace {

constexpr std::size_t games_at_once = 4;
/// It falls evenly to nothing.
constexpr float first_rate = 0.0015F;
/// How much of one position's error is laid to the one before.
constexpr float blame_passed = 0.7F;
/// Dice are most of any surprise, so each turn's fights are fought again so many times.
constexpr int refights_each = 2;
constexpr float heed_of_blunders = 0.1F;

/// A turn's start, or the end of its moves.
struct Landmark {
  Glance glance;
  float luck = 0;  ///< The viewer's, from here to the next.
  Side mover = Side::nobody;
  bool astray = false;
  bool rolled = false;
  /// The surprises of the same fights, fought again with other dice.
  float surprises = 0;
  int refights = 0;
};

float luck_for(const Game& game, Side viewer, std::uint8_t value) {
  return static_cast<float>(assessor_of(game)->luck(value) * (viewer == Side::first ? 1 : -1));
}

float outcome_for(const Game& game, Side viewer) {
  return static_cast<float>(LearntJudge::outcome(game, viewer)) / 1000;
}

class Student {
 public:
  explicit Student(Pupil& pupil) : pupil_(pupil) {}

  void go_through(const Annal& annal, Side viewer) {
    float later = replay(annal, viewer);
    float error = 0;
    for (std::size_t at = count_; at-- > 0;) {
      const Landmark& mark = marks_[at];
      const Glance& glance = mark.glance;
      const float surprise = later - glance.worth - (glance.leverage * mark.luck);
      const float mean = (surprise + mark.surprises) / static_cast<float>(1 + mark.refights);
      // A stray turn counts in full only if it did better than was foreseen. So the judgement comes
      // to expect better moves than the doctrine's. One with dice in it may only have been lucky.
      const bool blunder = mark.astray && (surprise > 0) != (mark.mover == viewer);
      const float heed = mark.astray && mark.rolled ? 0 : blunder ? heed_of_blunders : 1;
      pupil_.correct(glance, heed * (mean + (blame_passed * error)), surprise * mark.luck);
      error = (heed * mean) + (blame_passed * error);
      later = glance.worth;
      squares_ += error * error;
      ++errors_;
    }
  }

  /// Since it was last asked, as a standard deviation.
  double error() {
    return 1000 * std::sqrt(std::exchange(squares_, 0) / std::exchange(errors_, 0));
  }

 private:
  /// Returns the outcome.
  float replay(const Annal& annal, Side viewer) {
    const auto game = annal.scenario->start(nullptr);
    count_ = 0;
    TurnMark turn;
    bool moving = false;
    for (const auto& [action, astray] : annal.deeds) {
      const Side side = game->to_act();
      const bool starts = turn.follow(*game);
      if (starts || (moving && !sitter_of(*game)->manoeuvring())) {
        moving = starts;
        if (count_ == marks_.size()) marks_.emplace_back();
        Landmark& mark = marks_[count_++];
        mark.luck = 0;
        mark.rolled = false;
        mark.astray = starts && astray;
        mark.mover = turn.side;
        pupil_.look(*game, viewer, mark.glance);
        mark.surprises = 0;
        mark.refights = starts ? 0 : refights_each;
        for (int each = 0; each < mark.refights; ++each) {
          mark.surprises += refight(*game, viewer, mark.glance);
        }
      }
      if (side != Side::chance) {
        game->apply(action, nullptr);
        continue;
      }
      const auto value = static_cast<std::uint8_t>(action.value);
      if (count_ > 0) {
        marks_[count_ - 1].luck += luck_for(*game, viewer, value);
        marks_[count_ - 1].rolled = true;
      }
      game->resolve(value, nullptr);
    }
    return outcome_for(*game, viewer);
  }

  /// Plays the rest of the turn, and returns the surprise.
  float refight(const Game& from, Side viewer, const Glance& before) {
    const auto game = from.clone();
    float luck = 0;
    Choices choices;
    while (game->to_act() != Side::nobody && !game->at_turn_start()) {
      if (game->to_act() == Side::chance) {
        const auto ticket = [&](std::uint32_t lots) { return random_.below(lots); };
        const std::uint8_t value = draw_lot(game->chance(), ticket).value;
        luck += luck_for(*game, viewer, value);
        game->resolve(value, nullptr);
      } else {
        game->advise(game->school().doctrines.front(), choices);
        game->apply(any_best(choices, random_), nullptr);
      }
    }
    const bool over = game->to_act() == Side::nobody;
    if (!over) pupil_.look(*game, viewer, spare_);
    return (over ? outcome_for(*game, viewer) : spare_.worth) - before.worth -
           (before.leverage * luck);
  }

  Pupil& pupil_;
  std::vector<Landmark> marks_;  ///< Kept from game to game, for their memory.
  std::size_t count_ = 0;
  Glance spare_;
  Random random_{2};
  double squares_ = 0;
  double errors_ = 0;
};

}  // namespace

void study(Pupil& pupil, std::span<const Annal> annals, int passes) {
  Student student(pupil);
  Random random(annals.size());
  std::vector<std::size_t> order(annals.size());
  std::iota(order.begin(), order.end(), 0);
  const std::size_t total = order.size() * static_cast<std::size_t>(passes);
  for (std::size_t done = 0; done < total; ++done) {
    const std::size_t at = done % order.size();
    std::swap(order[at], order[at + random.below(static_cast<std::uint32_t>(order.size() - at))]);
    const Annal& annal = annals[order[at]];
    const auto any = static_cast<Side>(random.below(2));
    student.go_through(annal, annal.rash == Side::nobody ? any : opponent(annal.rash));
    if ((done + 1) % games_at_once == 0) {
      pupil.learn(first_rate * (1 - (static_cast<float>(done) / static_cast<float>(total))));
    }
    if ((done + 1) % 10'000 == 0) {
      fmt::print(stderr, "{} of {} games: error {:.1f}\n", done + 1, total, student.error());
    }
  }
}

}  // namespace acies::tune
