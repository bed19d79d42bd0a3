#include "core/players/foresight/planner.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <set>

#include "core/game/lottery.hpp"
#include "core/game/portrait.hpp"
#include "core/game/turn_mark.hpp"
#include "core/players/foresight/habit.hpp"
#include "core/players/ranking.hpp"

namespace acies {
namespace {

/// A plan that meets dice before its moves are made is played out so many times.
constexpr int samples = 4;
constexpr std::size_t most_alternatives = 10;
constexpr std::size_t beam_width = 2;
/// What each departure from the doctrine must gain. It keeps the judge's small errors from moving
/// units about to no purpose.
constexpr int price_of_departing = 3;
constexpr Work work_of_applying = 5;

struct Scheme {
  Habit habit;
  Course course{};
  int departures = 0;
  int worth = 0;  ///< Less the price of its departures.
};

class Planner {
 public:
  Planner(const Game& origin, const Judge& judge, std::uint64_t seed, Thinking& thinking)
      : origin_(origin),
        judge_(judge),
        seed_(seed),
        thinking_(thinking),
        side_(origin.to_act()),
        fork_(origin.clone()),
        game_(origin.clone()),
        sample_(origin.clone()) {}

  std::vector<Proposal> plan(Work work) {
    limit_ = thinking_.work + work;
    std::vector<Scheme> schemes = openings();
    std::vector<Proposal> proposals;
    for (const Scheme& opening : schemes) {
      if (!proposals.empty() && spent()) break;
      const Scheme best = improved(opening);
      proposals.push_back({best.course, best.habit.doctrine, best.worth});
    }
    std::ranges::stable_sort(proposals, std::greater{}, &Proposal::worth);
    return proposals;
  }

 private:
  [[nodiscard]] bool spent() const { return thinking_.work >= limit_ || thinking_.is_cancelled(); }

  /// Each doctrine with each first step, the best first.
  std::vector<Scheme> openings() {
    std::vector<Scheme> schemes;
    Choices choices;
    fork_->assign(origin_);
    const std::span<const Doctrine> doctrines = origin_.school().doctrines;
    for (const Doctrine& doctrine : doctrines) {
      const Scheme blank{.habit = {&doctrine}};
      if (!schemes.empty() && spent()) break;
      thinking_.work += blank.habit.advise(origin_, false, choices);
      for (std::size_t rank = 0; rank < std::min(choices.size(), most_alternatives); ++rank) {
        if (!schemes.empty() && spent()) break;
        Scheme scheme = blank;
        scheme.departures = (rank > 0 ? 1 : 0) + (&doctrine == doctrines.data() ? 0 : 1);
        complete(scheme, ranked(choices, rank), schemes);
      }
    }
    std::ranges::stable_sort(schemes, std::greater{}, &Scheme::worth);
    return schemes;
  }

  /// A beam search: the few best schemes are varied at each step in turn.
  Scheme improved(const Scheme& opening) {
    std::vector<Scheme> beam{opening};
    const auto longer = [&](std::size_t step) {
      return std::ranges::any_of(beam, [&](const Scheme& one) { return one.course.size() > step; });
    };
    for (std::size_t step = 0; longer(step) && !spent(); ++step) {
      for (std::size_t at = 0, count = beam.size(); at < count; ++at) vary(beam[at], step, beam);
      std::ranges::stable_sort(beam, std::greater{}, &Scheme::worth);
      beam.resize(std::min(beam.size(), beam_width));
    }
    return beam.front();
  }

  /// `scheme` is a copy, since it comes from the list that grows.
  void vary(Scheme scheme, std::size_t step, std::vector<Scheme>& schemes) {
    if (step >= scheme.course.size()) return;
    const Course course = scheme.course;
    fork_->assign(origin_);
    scheme.course.clear();
    for (std::size_t at = 0; at < step; ++at) {
      fork_->apply(course[at], nullptr);
      scheme.course.push_back(course[at]);
    }
    thinking_.work += static_cast<Work>(step) * work_of_applying;
    ++scheme.departures;
    Choices choices;
    thinking_.work += scheme.habit.advise(*fork_, true, choices);
    const Action taken = course[step];
    choices.keep_if([&](const Choice& choice) { return choice.action != taken; });
    if (choices.empty()) return;
    // The other first steps are among the openings.
    const std::size_t count = step == 0 ? 0 : std::min(choices.size(), most_alternatives);
    for (std::size_t rank = 0; rank < count && !spent(); ++rank) {
      complete(scheme, ranked(choices, rank), schemes);
    }
    if (taken.piece == PieceId::none || scheme.habit.bans.full()) return;
    scheme.habit.bans.push_back(taken);
    complete(scheme, ranked(choices, 0), schemes);
  }

  [[nodiscard]] bool moving(const Game& game) const {
    return game.to_act() != Side::nobody && sitter_of(game)->manoeuvring() &&
           !TurnMark::of(origin_).left_by(game);
  }

  /// Takes `action` at the fork, leaves the rest to the habit, and adds the result if it is new.
  void complete(Scheme scheme, Action action, std::vector<Scheme>& schemes) {
    Game& game = *game_;
    game.assign(*fork_);
    Choices choices;
    for (;;) {
      scheme.course.push_back(action);
      game.apply(action, nullptr);
      if (game.to_act() != side_ || !moving(game) || scheme.course.full()) break;
      thinking_.work += scheme.habit.advise(game, false, choices);
      Random ties(seed_);
      action = any_best(choices, ties);
    }
    if (!seen_.insert(game.hash()).second) return;
    scheme.worth = (moving(game) ? sampled(scheme.habit) : judged(game)) -
                   (price_of_departing * scheme.departures);
    schemes.push_back(scheme);
  }

  int judged(const Game& game) {
    const Judge::Opinion opinion = judge_.opinion(game, side_);
    thinking_.work += opinion.work;
    return opinion.worth;
  }

  /// The mean worth of the scheme in hand, which has stopped at a die.
  int sampled(const Habit& habit) {
    Game& game = *sample_;
    Choices choices;
    int total = 0;
    for (int sample = 0; sample < samples; ++sample) {
      Random random(mix(seed_, static_cast<std::uint64_t>(sample)));
      for (game.assign(*game_); moving(game);) {
        if (game.to_act() == Side::chance) {
          const auto ticket = [&](std::uint32_t lots) { return random.below(lots); };
          game.resolve(draw_lot(game.chance(), ticket).value, nullptr);
          continue;
        }
        thinking_.work += habit.advise(game, false, choices);
        game.apply(any_best(choices, random), nullptr);
      }
      total += judged(game);
    }
    return total / samples;
  }

  const Game& origin_;
  const Judge& judge_;
  std::uint64_t seed_;
  Thinking& thinking_;
  Side side_;
  Work limit_ = 0;
  std::unique_ptr<Game> fork_;  ///< Where the scheme in hand departs from the last.
  std::unique_ptr<Game> game_;
  std::unique_ptr<Game> sample_;
  std::set<std::uint64_t> seen_;
};

}  // namespace

std::vector<Proposal> plan_moves(const Game& game, const Judge& judge, Work work,
                                 std::uint64_t seed, Thinking& thinking) {
  return Planner(game, judge, seed, thinking).plan(work);
}

}  // namespace acies
