#include "tools/tune/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/players/ranking.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/cards/doctrine/boards.hpp"
#include "core/rules/cards/doctrine/signs.hpp"
#include "core/rules/cards/game.hpp"

namespace acies::tune {
namespace {

using cards::doctrine::sign_count;
using Vector = std::array<double, sign_count>;
using Matrix = std::array<Vector, sign_count>;

/// The turns, counting each side's, after which the present weights judge a position. Each counts
/// for less than the one before.
constexpr int horizon = 6;
constexpr double fading = 0.75;
/// How firmly a weight is held to its present value, as a sum of the squares of its sign.
constexpr double ridge = 20000;

const cards::Battle& battle_in(const Game& game) { return cards::CardsGame::battle_of(game); }

Vector signs_in(const Game& game) {
  const auto signs = cards::doctrine::with_survey(battle_in(game), [](auto& survey) {
    cards::doctrine::Appraisal appraisal(survey);
    return cards::doctrine::balance(appraisal);
  });
  Vector found{};
  std::ranges::copy(signs, found.begin());
  return found;
}

/// Plays one side's turn, opening with the choice at `rank`. Returns the first side's luck.
double play_turn(Game& game, const Doctrine& doctrine, std::size_t rank, ChanceSource& source) {
  const int turn = game.turn();
  const Doctrine& usual = game.school().doctrines.front();
  const Side active = game.to_act();
  double luck = 0;
  Choices choices;
  for (Side side = active; side != Side::nobody; side = game.to_act()) {
    if (side == Side::chance) {
      const std::uint8_t value = source.draw(game.turn(), game.chance()).value;
      luck += assessor_of(game)->luck(value);
      game.resolve(value, nullptr);
    } else if (game.at_turn_start() && game.turn() != turn) {
      break;
    } else {
      game.advise(side == active ? doctrine : usual, choices);
      game.apply(ranked(choices, std::exchange(rank, 0)), nullptr);
    }
  }
  return luck;
}

/// A turn played in some way.
struct Branch {
  Vector signs{};
  double sequel = 0;  ///< The weighted signs of the later turns, less their luck.
  bool ends = false;
};

Branch explore(const Game& origin, const Vector& weights, Random& random, ChanceSource source) {
  const auto game = origin.clone();
  const School& school = game->school();
  const auto count = static_cast<std::uint32_t>(school.doctrines.size());
  const std::uint32_t temper = random.below(count + 1);
  play_turn(*game, temper < count ? school.doctrines[temper] : school.novice,
            std::min(random.below(3), random.below(3)), source);
  Branch branch{.signs = signs_in(*game), .ends = game->to_act() == Side::nobody};
  double luck = 0;
  double left = 1;
  for (int turn = 1; turn <= horizon; ++turn) {
    luck += play_turn(*game, school.doctrines.front(), 0, source);
    if (turn < 3) continue;
    const Vector signs = signs_in(*game);
    const double share = turn == horizon ? left : left * (1 - fading);
    left -= share;
    branch.sequel += share * (std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0) -
                              (luck * weights[0]));
  }
  return branch;
}

/// Gauss-Jordan elimination, which needs no pivots since the matrix is positive definite.
Vector solve(Matrix matrix, Vector sums) {
  for (std::size_t pivot = 0; pivot < sign_count; ++pivot) {
    for (std::size_t row = 0; row < sign_count; ++row) {
      if (row == pivot) continue;
      const double times = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t at = 0; at < sign_count; ++at) matrix[row][at] -= times * matrix[pivot][at];
      sums[row] -= times * sums[pivot];
    }
  }
  for (std::size_t at = 0; at < sign_count; ++at) sums[at] /= matrix[at][at];
  return sums;
}

}  // namespace

std::vector<int> fit_signs(const Scenario& scenario, std::uint64_t games, std::uint64_t seed) {
  if (scenario.info().system != "cards") {
    throw std::invalid_argument("only the estimate of the cards system can be fitted");
  }
  Vector weights{};
  std::ranges::copy(cards::doctrine::sign_weights(battle_in(*scenario.start(nullptr))),
                    weights.begin());
  Matrix products{};
  Vector sums{};
  for (std::size_t at = 0; at < sign_count; ++at) {
    products[at][at] = ridge;
    sums[at] = ridge * weights[at];
  }
  Random random(seed);
  for (std::uint64_t played = 0; played < games; ++played) {
    const auto game = scenario.start(nullptr);
    ChanceSource source(seed + played);
    while (game->to_act() == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
    }
    for (; game->to_act() != Side::nobody;
         play_turn(*game, game->school().doctrines.front(), 0, source)) {
      // Four ways make six pairs.
      std::array<Branch, 4> branches;
      for (Branch& branch : branches) branch = explore(*game, weights, random, source);
      if (std::ranges::any_of(branches, &Branch::ends)) continue;
      Vector mean{};
      for (const Branch& branch : branches) {
        for (std::size_t at = 0; at < sign_count; ++at)
          mean[at] += branch.signs[at] / branches.size();
      }
      for (const Branch& branch : branches) {
        for (std::size_t row = 0; row < sign_count; ++row) {
          const double excess = branch.signs[row] - mean[row];
          sums[row] += excess * branch.sequel;
          for (std::size_t at = 0; at < sign_count; ++at) {
            products[row][at] += excess * (branch.signs[at] - mean[at]);
          }
        }
      }
    }
  }
  // The scale is that of the banners, which is fitted to results.
  const Vector fitted = solve(products, sums);
  std::vector<int> rounded;
  for (const double weight : fitted) {
    rounded.push_back(10 * static_cast<int>(std::lround(weight * weights[0] / fitted[0] / 10)));
  }
  return rounded;
}

}  // namespace acies::tune
