#include "tools/tune/cadet.hpp"

#include "core/game/random.hpp"

namespace acies::tune {

namespace learnt = empire::learnt;

Cadet::Cadet() {
  Random random(1);
  const auto scatter = [&](std::span<float> row, float least, float most) {
    for (float& weight : row) {
      weight = least + ((most - least) * static_cast<float>(random.below(1001)) / 1000);
    }
  };
  // The other rows start at 0, so that a feature which was never met has no effect.
  scatter(adam_.weights.first[0], 0, 0.3F);
  std::array<Floats::Head, 2> heads{};
  for (Floats::Head& head : heads) {
    for (Floats::Wide& row : head.second) scatter(row, -0.2F, 0.2F);
    head.bias.fill(0.1F);
    scatter(head.results[0], -0.25F, 0.25F);
    head.results[1] = head.results[0];
  }
  for (std::size_t at = 0; at < adam_.weights.heads.size(); ++at) {
    adam_.weights.heads[at] = heads[at % heads.size()];
  }
  round_weights();
}

Cadet::Floats::Wide Cadet::correct_head(std::size_t head, const learnt::Levels& levels,
                                        std::array<float, 2> errors) {
  const Floats::Head& weights = adam_.weights.heads[head];
  Floats::Head& notes = adam_.notes.heads[head];
  Floats::Narrow second_blame{};
  for (std::size_t at = 0; at < errors.size(); ++at) {
    add_share(notes.results[at], levels.second, errors[at] / learnt::unit);
    add_share(second_blame, weights.results[at], errors[at]);
  }
  Floats::Wide blame{};
  for (std::size_t at = 0; at < second_blame.size(); ++at) {
    if (levels.second[at] == 0) continue;
    notes.bias[at] += second_blame[at];
    add_share(notes.second[at], levels.first, second_blame[at] / learnt::unit);
    add_share(blame, weights.second[at], second_blame[at]);
  }
  for (std::size_t at = 0; at < blame.size(); ++at) blame[at] *= levels.first[at] > 0 ? 1.0F : 0.0F;
  return blame;
}

void Cadet::correct_row(std::size_t row, const Floats::Wide& blame) {
  add_share(adam_.notes.first[row], blame, 1);
}

void Cadet::learn(float rate) {
  adam_.learn(rate, 0.01F, float{learnt::heaviest} / learnt::unit);
  round_weights();
}

void Cadet::round_weights() {
  const auto fine = rows_of(adam_.weights);
  const auto whole = rows_of(network_);
  for (std::size_t row = 0; row < fine.size(); ++row) {
    std::ranges::transform(fine[row], whole[row].begin(), [](float weight) {
      return static_cast<std::int16_t>(std::rint(weight * learnt::unit));
    });
  }
}

}  // namespace acies::tune
