#include "core/players/trial.hpp"

#include <array>
#include <utility>

#include "core/game/lottery.hpp"
#include "core/players/ranking.hpp"

namespace acies {
namespace {

constexpr std::uint32_t strata = 6;
constexpr Work work_of_a_trial = 20;
constexpr Work work_of_weighing_luck = 3;
/// The lead counts for one part in so many. It keeps a side that is sure to win, or to lose,
/// fighting well.
constexpr int lead_parts = 8;

class Luck {
 public:
  Luck(std::uint64_t seed, int trial)
      : seed_(mix(seed, static_cast<std::uint32_t>(trial) / strata)),
        member_(static_cast<std::uint32_t>(trial) % strata) {}

  void begin_turn() {
    seed_ = mix(seed_, 1);
    counts_ = {};
  }

  std::uint8_t draw(const Chance& chance) {
    const unsigned pair = (chance.purpose * 256U) + chance.subject;
    const std::uint64_t bits = mix(seed_, (pair * 256U) + counts_[pair % counts_.size()]++);
    const auto ticket = [&](std::uint32_t total) {
      return ((stratum(bits) * total) + scale(mix(bits, member_), total)) / strata;
    };
    return draw_lot(chance, ticket).value;
  }

 private:
  /// This trial's place in a shuffle of the six.
  [[nodiscard]] std::uint32_t stratum(std::uint64_t bits) const {
    std::array<std::uint8_t, strata> order{0, 1, 2, 3, 4, 5};
    auto code = static_cast<std::uint32_t>(bits);
    for (std::uint32_t at = 0; at <= member_; ++at) {
      std::swap(order[at], order[at + (code % (strata - at))]);
      code /= strata - at;
    }
    return order[member_];
  }

  std::uint64_t seed_;
  std::uint32_t member_;
  std::array<std::uint8_t, 251> counts_{};
};

}  // namespace

Trials::Trials(const Game& origin, int turns, std::uint64_t seed, const Judge* judge)
    : game_(origin.clone()),
      assessor_(assessor_of(*game_)),
      judge_(judge),
      origin_(TurnMark::of(origin)),
      from_turn_start_(origin.at_turn_start()),
      turns_(turns),
      seed_(seed) {
  if (assessor_ == nullptr) return;
  leverage_ = judge != nullptr ? judge->opinion(origin, origin_.side).leverage
                               : assessor_->leverage() + (100 / lead_parts);
  if (origin_.side != Side::first) leverage_ = -leverage_;
}

int Trials::run(const Game& position, int trial, Work& work) {
  Game& game = *game_;
  game.assign(position);
  Random random(mix(seed_, static_cast<std::uint64_t>(trial)));
  game.redeal(origin_.side, random);
  Luck luck(seed_, trial);
  const Doctrine& quick = game.school().quick;
  Choices choices;
  TurnMark turn = from_turn_start_ ? origin_ : TurnMark{};
  int begun = 0;
  int windfall = 0;
  work += work_of_a_trial;
  for (Side side = game.to_act(); side != Side::nobody; side = game.to_act()) {
    if (side == Side::chance) {
      const std::uint8_t value = luck.draw(game.chance());
      if (assessor_ != nullptr) {
        windfall += assessor_->luck(value);
        work += work_of_weighing_luck;
      }
      game.resolve(value, nullptr);
      continue;
    }
    if (turns_ == 0 && !game.settling()) break;
    if (turn.follow(game)) {
      if (++begun >= turns_) break;
      luck.begin_turn();
    }
    work += game.advise(quick, choices);
    game.apply(any_best(choices, random), nullptr);
  }
  return worth_of(game, work) - (windfall * leverage_ / 100);
}

int Trials::worth_of(const Game& game, Work& work) const {
  if (judge_ != nullptr) {
    const Judge::Opinion opinion = judge_->opinion(game, origin_.side);
    work += opinion.work;
    return opinion.worth;
  }
  const Assessor::Verdict verdict = assessor_ != nullptr
                                        ? assessor_->judge(origin_.side)
                                        : Assessor::Verdict{.worth = game.estimate(origin_.side)};
  work += verdict.work;
  return verdict.worth + (game.lead(origin_.side) / lead_parts);
}

}  // namespace acies
