// The chance of winning a battle, from a sum that was fitted to the computer's own (README.md).
#include <algorithm>
#include <functional>
#include <numeric>

#include "core/rules/line/clash.hpp"
#include "core/rules/line/doctrine/doctrine.hpp"

namespace acies::line {
namespace {

/// What the chance depends on.
struct Balance {
  int one = 1;
  int units = 0;
  int attack = 0;
  int defence = 0;
  int warbands = 0;
  int hits = 0;         ///< That they can still take.
  int chosen_hits = 0;  ///< The same, if the Romans pick their targets.
  int blows = 0;        ///< Roman attacks to come in this round.
  int threats = 0;      ///< The faces that would kill Romans in this round, if none of those hit,
  int certain = 0;      ///< and the same once the attacks are over.
};

/// Thousandths of log-odds, before they are divided by the size of the battle.
constexpr Balance balance_weights{.one = 11291,
                                  .units = -14162,
                                  .attack = 6621,
                                  .defence = 5380,
                                  .warbands = 6476,
                                  .hits = -14978,
                                  .chosen_hits = 875,
                                  .blows = 13833,
                                  .threats = -2414,
                                  .certain = -3296};

void count_unit(Balance& balance, Values values) {
  ++balance.units;
  balance.attack += values.attack;
  balance.defence += values.defence;
}

/// Before the lines meet, with the strongest units deployed.
Balance opening_balance(const Battle& battle) {
  const Terms& terms = battle.terms;
  std::array<Values, max_units> army{};
  for (std::size_t at = 0; at < terms.unit_count; ++at) army[at] = battle.values(unit_piece(at));
  std::ranges::sort(army, std::greater{}, [](Values values) {
    return std::pair(values.attack + values.defence, values.defence);
  });
  Balance balance;
  for (std::size_t at = 0; at < std::min<std::size_t>(terms.unit_count, roman_spaces.size());
       ++at) {
    count_unit(balance, army[at]);
  }
  balance.warbands = battle.strength > 0 ? battle.strength : warbands_for(terms, 5);
  balance.hits = balance.warbands * (terms.mons_graupius() ? 2 : 1);
  const int width = std::min({files, balance.units, balance.warbands});
  balance.blows = terms.romans_have_initiative() ? width : 0;
  (terms.romans_have_initiative() ? balance.threats : balance.certain) = 9 * width / 2;
  return balance;
}

Balance fighting_balance(const Battle& battle) {
  Balance balance;
  for (const PieceId unit : pieces_in(battle, roman_side)) count_unit(balance, battle.values(unit));
  for (const PieceId warband : pieces_in(battle, enemy_side)) {
    ++balance.warbands;
    balance.hits += battle.red[index(warband)] ? 2 : 1;
  }
  // During the realignment, the next round is the one to come.
  if (battle.step != Step::attack && battle.step != Step::defence) {
    balance.blows = std::min({files, balance.units, balance.warbands});
    balance.threats = 9 * balance.blows / 2;
    return balance;
  }
  for (const Space space : contact_of(battle).engaged& roman_side) {
    const bool waiting = space >= front(battle.file);
    if (battle.step == Step::attack) {
      balance.blows += waiting ? 1 : 0;
      balance.threats += fatal_faces(battle, space);
    } else if (waiting) {
      balance.certain += fatal_faces(battle, space);
    }
  }
  return balance;
}

Balance balance_of(const Battle& battle) {
  Balance balance = battle.round == 0 ? opening_balance(battle) : fighting_balance(battle);
  balance.chosen_hits = battle.terms.advantage() ? balance.hits : 0;
  return balance;
}

}  // namespace

int winning_chance(const Battle& battle) {
  if (battle.over()) return battle.step == Step::victory ? 1000 : 0;
  using Row = std::array<int, sizeof(Balance) / sizeof(int)>;
  const Balance balance = balance_of(battle);
  const auto terms = std::bit_cast<Row>(balance);
  const auto weights = std::bit_cast<Row>(balance_weights);
  const int sum = std::inner_product(terms.begin(), terms.end(), weights.begin(), 0);
  return chance_of_odds(sum / (balance.units + balance.hits + 12));
}

int chance_of_odds(int log_odds) {
  // The logistic curve, at every half from 0 to 7.
  constexpr std::array curve{500, 622, 731, 818, 881, 924, 953, 971,
                             982, 989, 993, 996, 998, 999, 999};
  const int distance = std::min(std::abs(log_odds), 6999);
  const auto at = static_cast<std::size_t>(distance / 500);
  const int chance = curve[at] + ((curve[at + 1] - curve[at]) * (distance % 500) / 500);
  return log_odds < 0 ? 1000 - chance : chance;
}

}  // namespace acies::line
