#include "core/review/expectation.hpp"

#include <utility>

namespace acies {

int Expectation::of(const Game& position, const Stance& stance) {
  ++steps_;
  if (position.to_act() != Side::chance && !position.settling())
    return position.estimate(Side::first);

  slices_.clear();
  int sum = 0;
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    game_->assign(position);
    for (std::size_t depth = 0;;) {
      ++steps_;
      if (game_->to_act() == Side::chance) {
        game_->resolve(draw(game_->chance(), sample, depth++), nullptr);
      } else if (!answer(stance)) {
        break;
      }
    }
    sum += game_->estimate(Side::first);
  }
  constexpr int count = samples;
  return (sum + (sum < 0 ? -count / 2 : count / 2)) / count;
}

/// False if no fight waits for an answer, or if the stance has none to give.
bool Expectation::answer(const Stance& stance) {
  if (!is_player(game_->to_act()) || !game_->settling()) return false;
  const Action action = game_->assumed(stance);
  if (game_->refusal(action)) return false;
  game_->apply(action, nullptr);
  return true;
}

std::uint8_t Expectation::draw(const Chance& chance, std::uint32_t sample, std::size_t depth) {
  if (depth == slices_.size()) {
    auto& order = slices_.emplace_back();
    for (std::uint32_t at = 0; at < samples; ++at) {
      order[at] = static_cast<std::uint8_t>(at);
      std::swap(order[at], order[random_.below(at + 1)]);
    }
  }
  std::uint32_t total = 0;
  for (const Outcome& outcome : chance.outcomes) total += outcome.weight;
  std::uint32_t ticket = ((slices_[depth][sample] * total) + random_.below(total)) / samples;
  const Outcome* outcome = chance.outcomes.begin();
  for (; ticket >= outcome->weight; ++outcome) ticket -= outcome->weight;
  return outcome->value;
}

}  // namespace acies
