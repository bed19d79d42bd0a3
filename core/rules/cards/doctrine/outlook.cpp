#include "core/rules/cards/doctrine/outlook.hpp"

#include <algorithm>

#include "core/board/table.hpp"
#include "core/rules/cards/doctrine/boards.hpp"
#include "core/rules/cards/doctrine/signs.hpp"
#include "core/rules/cards/doctrine/staff.hpp"

namespace acies::cards::doctrine {
namespace {

/// Twice the logistic function less one, nearly. Both sides of it are in thousandths.
int likelihood(int log_odds) {
  const Wide half = std::clamp(log_odds / 2, -3000, 3000);
  return static_cast<int>(half * (27'000'000 + (half * half)) / (27'000'000 + (9 * half * half)));
}

/// The less that luck can still swing, the more a lead counts.
int spread_of(const Battle& battle) {
  return std::max(1, square_root(Wide{1000} * part_left(battle)));
}

int banner_weight(const Battle& battle) {
  return sign_weights(battle)[static_cast<std::size_t>(Sign::banners)];
}

/// `extra` is counted as banners are.
int chances(Appraisal& appraisal, Side side, int extra) {
  const Battle& battle = appraisal.survey().battle();
  if (battle.phase == Phase::over) {
    if (battle.winner == Side::nobody) return 0;
    return battle.winner == side ? 1000 : -1000;
  }
  const Signs& weights = sign_weights(battle);
  const Signs found = balance(appraisal);
  Wide first = 0;
  for (std::size_t at = 0; at < sign_count; ++at) first += Wide{weights[at]} * found[at];
  const Wide log_odds =
      (side == Side::first ? first : -first) + (Wide{extra} * banner_weight(battle));
  return likelihood(static_cast<int>(log_odds / spread_of(battle))) * 99 / 100;
}

}  // namespace

int estimate_for(const Battle& battle, Side side) {
  return with_survey(battle, [side](Survey& survey) {
    Appraisal appraisal(survey);
    return chances(appraisal, side, 0);
  });
}

Assessor::Verdict verdict_for(const Battle& battle, Side side) {
  return with_survey(battle, [&](Survey& survey) {
    Appraisal appraisal(survey);
    // A card is worth keeping only while there is time to play it.
    const int hand = Staff(appraisal).hand_worth(side) * std::min(1000, 4 * part_left(battle));
    const int worth = chances(appraisal, side, hand / victory_worth(battle));
    return Assessor::Verdict{worth, survey.work()};
  });
}

int leverage_in(const Battle& battle) {
  const int even = 1000 - static_cast<int>(squared(estimate_for(battle, Side::first)) / 1000);
  // The chances cannot go on rising at the rate of a last, close fight.
  return banner_weight(battle) * even / (24 * std::max(spread_of(battle), 450));
}

int lead_of(const Battle& battle, Side side) {
  const auto progress = [&](Side scorer) {
    return ((1000 * battle.banners[index(scorer)]) + (wounds_dealt(battle, scorer) / 2)) /
           battle.setup().banners_to_win[index(scorer)];
  };
  return std::clamp(progress(side) - progress(opponent(side)), -1000, 1000);
}

}  // namespace acies::cards::doctrine
