#include "core/players/foresight/learnt_judge.hpp"

#include <algorithm>
#include <cassert>
#include <map>

#include "core/board/table.hpp"
#include "core/game/files.hpp"
#include "core/game/weight_text.hpp"

namespace acies {
namespace {

using Weights = Network<std::int16_t>;
using Sums = std::array<int, Weights::wide>;

template <std::size_t Size>
void add_times(std::array<int, Size>& sums, const std::array<std::int16_t, Size>& row,
               std::int16_t times) {
  for (std::size_t at = 0; at < Size; ++at) sums[at] += times * row[at];
}

std::int16_t fired(int sum) { return static_cast<std::int16_t>(std::clamp(sum, 0, INT16_MAX)); }

/// Both are times `LearntJudge::unit`, twice over.
struct Part {
  Wide worth = 0;
  Wide leverage = 0;
};

Part part_of(const Weights::Moment& moment, const Sums& sums) {
  Part part;
  std::array<int, Weights::narrow> second{};
  add_times(second, moment.second_bias, LearntJudge::unit);
  for (std::size_t at = 0; at < sums.size(); ++at) {
    if (sums[at] <= 0) continue;
    const std::int16_t level = fired(sums[at] / in_full);
    add_times(second, moment.second[at], level);
    part.worth += Wide{level} * moment.direct[at];
  }
  for (std::size_t at = 0; at < second.size(); ++at) {
    const Wide level = fired(second[at] / LearntJudge::unit);
    part.worth += level * moment.worth[at];
    part.leverage += level * moment.leverage[at];
  }
  return part;
}

/// By genre.
std::map<std::string_view, LearntJudge> read_shipped() {
  constexpr std::string_view folder = "judgements/";
  std::map<std::string_view, LearntJudge> all;
  for (const File& file : shipped_files()) {
    if (file.name.substr(0, file.name.rfind('/') + 1) != folder) continue;
    const auto judgement = LearntJudge::read(file.bytes);
    assert(judgement.has_value());
    all.emplace(file.name.substr(folder.size(), file.name.rfind('.') - folder.size()), *judgement);
  }
  return all;
}

}  // namespace

std::optional<LearntJudge> LearntJudge::read(std::string_view text) {
  LearntJudge judgement;
  return read_weights(text, heaviest, judgement.network_) ? std::optional(judgement) : std::nullopt;
}

const LearntJudge* LearntJudge::of(const Game& game) {
  const Sitter* sitter = sitter_of(game);
  if (sitter == nullptr) return nullptr;
  static const auto shipped = read_shipped();
  const auto found = shipped.find(sitter->genre());
  return found == shipped.end() ? nullptr : &found->second;
}

int LearntJudge::outcome(const Game& game, Side side) {
  return ((2 * game.estimate(side)) + game.lead(side)) * 3 / 10;
}

LearntJudge::Opinion LearntJudge::opinion(const Game& game, Side side) const {
  if (game.to_act() == Side::nobody) return {.worth = outcome(game, side)};
  Portrait portrait;
  Work work = sitter_of(game)->portray(side, portrait);
  const auto add_traits = [&](const Figure& figure, Sums& sums) {
    for (const Trait trait : portrait.traits(figure)) {
      add_times(sums, network_.first[trait.kind], trait.amount);
    }
    work += 2 + static_cast<Work>(figure.count / 8);
  };
  std::array<Sums, 2> shared{};
  for (const Figure& figure : portrait.circumstances()) {
    Sums& sums = shared[index(figure.side)];
    add_times(sums, network_.moments[portrait.moment(figure.side)].bias, in_full);
    add_traits(figure, sums);
  }
  Part total;
  for (const Figure& figure : portrait.figures()) {
    Sums sums = shared[index(figure.side)];
    add_traits(figure, sums);
    const Part part = part_of(network_.moments[portrait.moment(figure.side)], sums);
    total.worth += figure.side == side ? part.worth : -part.worth;
    total.leverage += part.leverage;
  }
  constexpr Wide one = Wide{unit} * unit;
  const Wide sum =
      std::clamp<Wide>(game.lead(side) + (total.worth * portrait.weight() / one), -20000, 20000);
  // In sixteenths, or the root's rounding would hide small differences.
  const Wide length = square_root(256 * (squared(softness) + squared(sum)));
  const Wide slope = Wide{100'000} * 4096 * squared(softness) / (length * length * length);
  const Wide leverage = slope * (one + (total.leverage / crowd)) / one;
  return {.worth = static_cast<int>(16'000 * sum / length),
          .leverage = static_cast<int>(std::clamp<Wide>(leverage, 0, 1000)),
          .work = work};
}

}  // namespace acies
