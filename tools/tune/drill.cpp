#include "tools/tune/drill.hpp"

#include <memory>
#include <optional>
#include <ranges>
#include <stdexcept>

#include "core/rules/empire/learnt/counsel.hpp"
#include "core/rules/empire/learnt/gambits.hpp"
#include "core/rules/empire/learnt/posting.hpp"
#include "core/rules/empire/play.hpp"
#include "tools/tune/cadet.hpp"
#include "tools/tune/omens.hpp"

namespace acies::tune {
namespace {

namespace learnt = empire::learnt;
using empire::Legions;
using learnt::Matter;

/// The share of the next position's error that a position is taught as well.
constexpr float hindsight = 0.7F;
/// At even chances, a choice that is worse by this is taken e times less often.
constexpr float temperature = 0.002F;
/// At even chances, what follows a choice that is worse by this says nothing about the best.
constexpr float tolerance = 0.01F;
/// One choice in so many is made at random.
constexpr std::uint32_t whims = 50;
/// Other garrisons that are tried in each turn.
constexpr std::size_t rivals = 3;
/// Most games are broken off this near to either result.
constexpr float foregone = 0.004F;
constexpr std::uint64_t games_in_a_batch = 8;

float share_of_win(int chance) { return static_cast<float>(chance) / learnt::certain; }

/// How much a small change matters to the chance of a win. It is about 1 at even chances.
float suspense(float chance) { return (4 * chance * (1 - chance)) + 0.02F; }

/// One game, and the notes that it gives the cadet.
class Exercise {
 public:
  Exercise(const empire::Setup& setup, Cadet& cadet, std::uint64_t seed)
      : setup_(setup), cadet_(cadet), reader_(setup, cadet.network()), random_(seed) {}

  /// Returns whether it was won, or all but won.
  bool play() {
    // A start some points ahead or behind shows it more of what may come.
    const int spread = random_.below(3) == 0 ? 20 : 4;
    state_.points += static_cast<int>(random_.below((2 * spread) + 1)) - spread;
    roll_on(setup_, state_, draw_omens(random_)[0]);
    float chance = 0;
    do {
      step();
      chance = share_of_win(reader_.prospects(state_).best);
    } while (chance > 0 && chance < 1 && !breaks_off(chance));
    look_back();
    return chance > 0.5F;
  }

 private:
  /// A position, and what it is to be taught.
  struct Example {
    learnt::Features features;
    int turn;
    float best;
    std::optional<float> resting;
    bool followed;  ///< The game went on with one of the best choices.
  };

  float fraction() { return (static_cast<float>(random_.below(1U << 20U)) + 0.5F) / (1U << 20U); }

  bool breaks_off(float chance) {
    return state_.turn > setup_.first_turn && std::min(chance, 1 - chance) < foregone &&
           random_.below(4) > 0;
  }

  Choice explore(const Choices& choices, float stakes) {
    if (random_.below(whims) == 0) {
      return choices[random_.below(static_cast<std::uint32_t>(choices.size()))];
    }
    std::pair<float, Choice> best{-1, choices[0]};
    for (const Choice& choice : choices) {
      const float noise = -temperature * stakes * std::log(-std::log(fraction()));
      const float appeal = share_of_win(choice.score) + noise;
      if (appeal > best.first) best = {appeal, choice};
    }
    return best.second;
  }

  void step() {
    const learnt::Prospects prospects = reader_.prospects(state_);
    const float stakes = suspense(share_of_win(prospects.best));
    const float resting = share_of_win(prospects.resting);
    Choices choices;
    weigh_gambits(reader_, state_, choices);
    choices.push_back({make(empire::Verb::end), prospects.resting});
    const float best = share_of_win(std::ranges::max(choices, {}, &Choice::score).score);
    const Choice chosen = explore(choices, stakes);
    Example example{learnt::features_of(setup_, state_), state_.turn, best, std::nullopt,
                    best - share_of_win(chosen.score) < tolerance * stakes};
    if (empire::verb_of(chosen.action) == empire::Verb::end) {
      example.resting = rest(stakes);
      if (example.followed) example.best += hindsight * (*example.resting - resting);
    } else {
      // It must also learn what resting is worth where it did not, above all if that was close.
      if (fraction() < (best - resting < tolerance * stakes ? 0.25F : 0.04F)) {
        example.resting = withstand(learnt::Posting(reader_, state_).best(), draw_omens(random_));
      }
      take(chosen.action);
    }
    examples_.push_back(example);
  }

  void take(Action gambit) {
    int way = static_cast<int>(random_.below(learnt::all_ways));
    for (const learnt::Sequel& sequel : learnt::sequels_of(setup_, state_, gambit)) {
      if (way >= 0) state_ = sequel.state;
      way -= sequel.ways;
    }
  }

  [[nodiscard]] empire::State invaded(const Legions& plan, const Omen& omen) const {
    empire::State state = state_;
    state.legions = plan;
    state.talents = 0;
    empire::act({setup_, state, nullptr}, make(empire::Verb::end));
    roll_on(setup_, state, omen);
    return state;
  }

  /// The mean chance of a win at the start of the next turn.
  float withstand(const Legions& plan, const Omens& omens) {
    int sum = 0;
    for (const Omen& omen : omens) sum += reader_.prospects(invaded(plan, omen)).best;
    return share_of_win(sum) / static_cast<float>(omens.size());
  }

  /// Ends the turn, and returns the mean chance that it leaves.
  float rest(float stakes) {
    const learnt::Posting posting(reader_, state_);
    const Legions plan = posting.best();
    const float first = compare(posting, plan, stakes);
    const float chance = (first + withstand(plan, draw_omens(random_))) / 2;
    state_ = invaded(plan, draw_omens(random_)[0]);
    return chance;
  }

  /// Moves one legion or more at random, and mostly into danger.
  Legions varied(const learnt::Posting& posting, Legions plan) {
    const auto draw = [&](empire::Provinces provinces, const auto& lots_of) {
      empire::Province drawn = empire::Province::none;
      std::uint32_t all = 0;
      for (const empire::Province at : provinces) {
        const auto lots = static_cast<std::uint32_t>(lots_of(at));
        all += lots;
        if (lots > 0 && random_.below(all) < lots) drawn = at;
      }
      return drawn;
    };
    do {
      const auto from = draw(state_.friendly, [&](empire::Province at) { return plan[at]; });
      if (from == empire::Province::none) break;
      const auto to = draw(posting.other_posts(plan, from), [&](empire::Province at) {
        return 1 + (2 * std::min(posting.danger(at), 4));
      });
      if (to == empire::Province::none) break;
      --plan[from];
      ++plan[to];
    } while (random_.below(3) == 0);
    return plan;
  }

  /// Teaches by how much a plan and its rivals differ, on the same dice. Returns the plan's chance.
  float compare(const learnt::Posting& posting, const Legions& plan, float stakes) {
    struct Trial {
      Legions plan;
      learnt::Levels levels;
      float error;
    };
    const Omens omens = draw_omens(random_);
    const float chance = withstand(plan, omens);
    ShortList<Trial, 1 + rivals> trials;
    float mean_error = 0;
    while (!trials.full()) {
      const Legions tried = trials.empty() ? plan : varied(posting, plan);
      const learnt::Levels levels = posting.levels_of(tried);
      const float opinion = static_cast<float>(levels.results[0]) * stakes /
                            (learnt::unit * learnt::unit * learnt::Posting::posts_per_win);
      const float error = (tried == plan ? chance : withstand(tried, omens)) - opinion;
      trials.push_back({tried, levels, error});
      mean_error += error / (1 + rivals);
    }
    Cadet::Floats::Wide shared{};
    for (const Trial& trial : trials) {
      const auto blame = cadet_.correct_head(Cadet::Floats::head_for(state_.turn, Matter::posts),
                                             trial.levels, {trial.error - mean_error, 0});
      add_share(shared, blame, 1);
      for (const empire::Province at : state_.friendly) {
        for (int rank = 0; rank < trial.plan[at]; ++rank) {
          for (const std::size_t row : posting.rows_of(at, rank)) cadet_.correct_row(row, blame);
        }
      }
    }
    correct_features(learnt::features_of(setup_, state_), shared);
    return chance;
  }

  void correct_features(const learnt::Features& features, const Cadet::Floats::Wide& blame) {
    learnt::each_feature(features, [&](std::size_t row) { cadet_.correct_row(row, blame); });
  }

  /// Temporal-difference learning, from means over the dice rather than from how they fell.
  void look_back() {
    float error = 0;
    for (const Example& each : std::views::reverse(examples_)) {
      const learnt::Levels levels =
          reader_.levels_of(reader_.sums_of(each.features), each.turn, Matter::prospects);
      const learnt::Prospects opinion = prospects_of(levels);
      error = each.best + (each.followed ? hindsight * error : 0) - share_of_win(opinion.best);
      const float at_rest = each.resting ? *each.resting - share_of_win(opinion.resting) : 0;
      const std::size_t head = Cadet::Floats::head_for(each.turn, Matter::prospects);
      correct_features(each.features, cadet_.correct_head(head, levels, {error, at_rest}));
    }
  }

  const empire::Setup& setup_;
  Cadet& cadet_;
  learnt::Reader reader_;
  Random random_;
  empire::State state_ = setup_.opening;
  std::vector<Example> examples_;
};

/// It rises over the first batches, lest they push the network to a certainty that it never leaves,
/// and then falls to nearly nothing.
float rate_after(std::uint64_t played, std::uint64_t games) {
  const auto done = static_cast<float>(played);
  const float left = 1 - (done / static_cast<float>(games));
  return std::min(1.0F, done / (200 * games_in_a_batch)) * (0.00001F + (0.001F * left));
}

}  // namespace

std::string drill(const Scenario& scenario, std::uint64_t games, std::uint64_t seed) {
  const auto* setup = dynamic_cast<const empire::Setup*>(&scenario);
  if (setup == nullptr || !learnt::describable(*setup)) {
    throw std::invalid_argument(fmt::format(
        "'{}' cannot be drilled: it is not an empire campaign within turns {} to {} that ends with "
        "the last, scores cities, and has the usual waves and no options",
        scenario.info().id, learnt::earliest_turn, empire::turn_count));
  }
  const auto cadet = std::make_unique<Cadet>();
  const std::uint64_t stage = std::max<std::uint64_t>(1, games / 10);
  std::uint64_t wins = 0;
  for (std::uint64_t played = 1; played <= games; ++played) {
    wins += Exercise(*setup, *cadet, mix(seed, played)).play() ? 1 : 0;
    if (played % games_in_a_batch == 0) cadet->learn(rate_after(played, games));
    if (played % stage != 0) continue;
    fmt::print(stderr, "{} games: won {:.1f}% of the latest\n", played,
               100 * static_cast<double>(std::exchange(wins, 0)) / static_cast<double>(stage));
  }
  return fmt::format("{}\n{}", learnt::seal_of(*setup), cadet->text());
}

}  // namespace acies::tune
