#include "core/players/search.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/players/ranking.hpp"
#include "core/players/trial.hpp"

namespace acies {
namespace {

/// No more plans are drawn up than can have this many trials each, on average.
constexpr Work trials_for_a_plan = 10;
constexpr std::size_t most_plans = 32;
/// More trials than this of one plan seldom change the choice.
constexpr int most_trials = 360;
/// Each round of amendments needs work for this many trials.
constexpr Work trials_for_a_round = 150;
constexpr Work most_rounds = 4;
/// Scouting has one part in so many of the work.
constexpr Work scouting_parts = 4;
/// Trials that stop before the reply have little luck left in them.
constexpr int scouting_doubt = 40;

/// At one step of a plan, the choice taken in place of the doctrine's best.
struct Departure {
  std::size_t step;
  std::size_t rank;
};

struct Candidate {
  const Doctrine* doctrine = nullptr;
  std::vector<Departure> departures{};
  Course course{};
  std::vector<std::size_t> forks{};  ///< The steps that had more than one choice.
  std::unique_ptr<Game> end{};
  int trials = 0;
  Work total = 0;  ///< Of its trials, less the doubt that it began with.
};

class Search {
 public:
  Search(const Game& game, const Brief& brief, Random& random, Thinking& thinking)
      : origin_(game.clone()),
        whole_(brief.whole),
        effort_(brief.effort),
        judge_(brief.judge),
        random_(random),
        thinking_(thinking),
        seed_(random.below(UINT32_MAX)) {
    origin_->redeal(game.to_act(), random);
  }

  Course best() {
    Candidate favourite{.doctrine = origin_->school().doctrines.data()};
    // An assessor foresees much of the reply, so many plans can be sifted without playing it out.
    if (effort_.turns == 2 && assessor_of(*origin_) != nullptr) {
      const Work before = thinking_.work;
      contest(std::move(favourite), effort_.work / scouting_parts, 1, scouting_doubt);
      effort_.work -= thinking_.work - before;
      favourite = {.doctrine = field_.front().doctrine, .departures = field_.front().departures};
    }
    contest(std::move(favourite), effort_.work, effort_.turns, effort_.doubt);
    return field_.front().course;
  }

  /// Kept out of line, so that the site can send it with the rest of what only `hard` needs.
  [[gnu::noinline]] Course best_of(std::span<const Proposal> proposals, Work faith) {
    const Work limit = thinking_.work + effort_.work;
    trials_ = std::make_unique<Trials>(*origin_, effort_.turns, seed_, judge_);
    for (const Proposal& proposal : proposals) {
      field_.push_back({.doctrine = proposal.doctrine,
                        .course = proposal.course,
                        .end = origin_->clone(),
                        .total = faith * (proposal.worth - proposals.front().worth)});
      for (const Action action : proposal.course) field_.back().end->apply(action, nullptr);
    }
    const Work before = thinking_.work;
    try_until(field_.front(), 1);
    cost_of_trial_ = thinking_.work - before;
    sift(limit);
    return field_.front().course;
  }

 private:
  /// Leaves one plan in the field: the favourite, or one that has beaten it by more than `doubt`.
  void contest(Candidate favourite, Work work, int turns, int doubt) {
    trials_ = std::make_unique<Trials>(*origin_, turns, seed_, judge_);
    doubt_ = doubt;
    field_.clear();
    seen_.clear();
    const Work before = thinking_.work;
    const Work limit = before + work;
    propose(std::move(favourite));
    cost_of_plan_ = thinking_.work - before;
    try_until(field_.front(), 1);
    cost_of_trial_ = thinking_.work - before - cost_of_plan_;

    const Work spare = work / ((cost_of_trial_ * trials_for_a_round) + (8 * cost_of_plan_));
    const bool amendable = field_.front().forks.size() > 1;
    const Work rounds = amendable ? std::clamp<Work>(spare - 1, 0, most_rounds) : 0;

    // The openings have two shares of the work, and each round of amendments has one.
    const Work share = work / (rounds + 2);
    propose_openings(limit - (rounds * share));
    sift(limit - (rounds * share));
    for (Work left = rounds - 1; left >= 0; --left) {
      propose_amendments(limit - (left * share));
      sift(limit - (left * share));
    }
  }

  [[nodiscard]] bool room_for_another(Work limit) const {
    const auto plans = static_cast<Work>(field_.size());
    // A rival or two is worth having on far fewer trials.
    const Work trials = plans < 3 ? 2 * (plans + 1) : trials_for_a_plan * (plans + 1);
    return field_.size() < most_plans && !thinking_.is_cancelled() &&
           thinking_.work + cost_of_plan_ + (trials * cost_of_trial_) <= limit;
  }

  /// Plays a candidate out to the next die or the enemy's step, and enters it unless another plan
  /// has led to the same position.
  void propose(Candidate candidate) {
    candidate.end = origin_->clone();
    Game& game = *candidate.end;
    Choices choices;
    do {
      const std::size_t step = candidate.course.size();
      thinking_.work += game.advise(*candidate.doctrine, choices);
      if (choices.size() > 1) candidate.forks.push_back(step);
      const auto departure = std::ranges::find(candidate.departures, step, &Departure::step);
      // Plans break their ties alike, so that they differ only where they mean to.
      Random ties(mix(seed_, step));
      const Action action = departure == candidate.departures.end()
                                ? any_best(choices, ties)
                                : ranked(choices, departure->rank);
      candidate.course.push_back(action);
      game.apply(action, nullptr);
    } while (game.to_act() == origin_->to_act() && game.turn() == origin_->turn() &&
             !candidate.course.full() && !game.effort(whole_).apart);

    const std::uint64_t hash = game.hash();
    if (std::ranges::find(seen_, hash) != seen_.end()) return;
    seen_.push_back(hash);
    candidate.total = field_.empty() ? 0 : -doubt_;
    field_.push_back(std::move(candidate));
  }

  /// Pairs doctrines with first steps, the likeliest pairs first.
  void propose_openings(Work limit) {
    const std::span<const Doctrine> doctrines = origin_->school().doctrines;
    Choices choices;
    thinking_.work += origin_->advise(doctrines.front(), choices);
    const std::size_t breadth = std::min(choices.size(), static_cast<std::size_t>(effort_.breadth));
    // The first pair is the favourite, unless scouting has found a better.
    const Candidate& favourite = field_.front();
    const bool usual = favourite.doctrine == doctrines.data() && favourite.departures.empty();
    for (std::size_t sum = usual ? 1 : 0; sum + 1 < doctrines.size() + breadth; ++sum) {
      for (std::size_t which = 0; which <= sum && which < doctrines.size(); ++which) {
        const std::size_t rank = sum - which;
        if (rank >= breadth || !room_for_another(limit)) continue;
        Candidate candidate{.doctrine = &doctrines[which]};
        if (rank > 0) candidate.departures.push_back({0, rank});
        propose(std::move(candidate));
      }
    }
  }

  /// Varies the best plan so far at one step each, and starts the trials afresh.
  void propose_amendments(Work limit) {
    first_trial_ += most_trials;
    field_.front().trials = 0;
    field_.front().total = 0;
    const auto forks = static_cast<std::uint32_t>(field_.front().forks.size());
    for (std::uint32_t tries = 0; tries < 3 * forks && room_for_another(limit); ++tries) {
      const Candidate& best = field_.front();
      Candidate candidate{.doctrine = best.doctrine, .departures = best.departures};
      const std::size_t step = best.forks[random_.below(forks)];
      const std::size_t rank = 1 + std::min(random_.below(4), random_.below(4));
      std::erase_if(candidate.departures, [&](Departure old) { return old.step == step; });
      candidate.departures.push_back({step, rank});
      propose(std::move(candidate));
    }
  }

  void try_until(Candidate& candidate, int trials) {
    for (; candidate.trials < trials; ++candidate.trials) {
      candidate.total +=
          trials_->run(*candidate.end, first_trial_ + candidate.trials, thinking_.work);
    }
  }

  /// Successive halving: the worse half is dropped after each equal share of the work, until one
  /// plan is left.
  void sift(Work limit) {
    ++round_;
    int trials = 0;
    while (field_.size() > 1) {
      const auto halvings = static_cast<Work>(std::bit_width(field_.size() - 1));
      const Work until = thinking_.work + ((limit - thinking_.work) / halvings);
      const int most = most_trials >> (halvings - 1);
      const Work half_a_pass = static_cast<Work>(field_.size()) * cost_of_trial_ / 2;
      while (trials < most && !thinking_.is_cancelled() &&
             (trials == 0 || thinking_.work + half_a_pass < until)) {
        ++trials;
        for (Candidate& candidate : field_) try_until(candidate, trials);
      }
      rank_field();
      const std::size_t kept = (field_.size() + 1) / 2;
      for (; field_.size() > kept; field_.pop_back()) report(field_.back());
    }
    report(field_.front());
  }

  /// The best first, and equals as they were. `stable_sort` would add 2 kB to the first download.
  void rank_field() {
    for (std::size_t next = 1; next < field_.size(); ++next) {
      for (std::size_t at = next; at > 0 && field_[at - 1].total < field_[at].total; --at) {
        std::swap(field_[at - 1], field_[at]);
      }
    }
  }

  void report(const Candidate& plan) const {
    if (thinking_.weighed == nullptr) return;
    thinking_.weighed->push_back({plan.course, plan.doctrine->name, round_, plan.trials,
                                  static_cast<int>(plan.total / std::max(plan.trials, 1))});
  }

  std::unique_ptr<Game> origin_;  ///< With whatever is hidden dealt afresh.
  Work whole_;
  Effort effort_;
  const Judge* judge_;
  Random& random_;
  Thinking& thinking_;
  std::uint64_t seed_;
  std::unique_ptr<Trials> trials_;
  int doubt_ = 0;
  int round_ = 0;
  int first_trial_ = 0;
  Work cost_of_plan_ = 0;
  Work cost_of_trial_ = 0;
  std::vector<Candidate> field_;
  std::vector<std::uint64_t> seen_;
};

}  // namespace

Course search(const Game& game, Work whole, Random& random, Thinking& thinking) {
  return search(game, {.whole = whole, .effort = game.effort(whole)}, random, thinking);
}

Course search(const Game& game, const Brief& brief, Random& random, Thinking& thinking) {
  if (!brief.proposals.empty())
    return Search(game, brief, random, thinking).best_of(brief.proposals, brief.faith);
  if (brief.effort.work > 0) return Search(game, brief, random, thinking).best();
  Choices choices;
  thinking.work += game.advise(game.school().doctrines.front(), choices);
  Course course;
  course.push_back(any_best(choices, random));
  return course;
}

}  // namespace acies
