#include "core/rules/cards/portrait/prospects.hpp"

#include <algorithm>
#include <functional>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards::doctrine {
namespace {

struct Errand {
  PieceId unit;
  Action attack;
  int worth;
};

}  // namespace

Prospects::Prospects(Appraisal& appraisal, bool moved) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  if (moved && battle.phase == Phase::battle) add_fights(appraisal);
  for (const PieceId unit : battle.units(Side::first) | battle.units(Side::second)) {
    add_menaces(survey, unit);
  }
}

void Prospects::add_fights(Appraisal& appraisal) {
  Battle battle = appraisal.survey().battle();
  ShortList<Errand, max_pieces> order;
  for (const PieceId unit : fighters(battle)) {
    ActionList attacks;
    list_targets(battle, unit, attacks);
    appraisal.survey().spend(battle.customs().free_moves ? 30 : 6);
    Errand best{unit, attacks[0], -banner_worth};
    for (const Action attack : attacks) {
      const int worth = appraisal.fight(unit, attack);
      if (worth > best.worth) best = {unit, attack, worth};
    }
    if (best.worth <= 0 && !battle.turn.chargers.has(unit)) continue;
    order.push_back(best);
  }
  // The best fights come first, and may use up the card's battles.
  std::ranges::sort(order, std::greater{},
                    [](const Errand& each) { return std::pair(each.worth, each.unit); });
  for (const auto& [unit, attack, worth] : order) {
    if (battles_open(battle, unit) <= 0) continue;
    battle.turn.fought.add(unit);
    fates[index(unit)].fights = true;
    fates[index(unit)].gain = worth;
    if (!battle.is_leader(attack.piece)) add_blow(appraisal.survey(), unit, attack);
  }
}

void Prospects::add_blow(Survey& survey, PieceId unit, Action attack) {
  const Battle& battle = survey.battle();
  Fate& own = fates[index(unit)];
  Fate& theirs = fates[index(attack.piece)];
  Post target = survey.post(attack.piece);
  const int lost = (theirs.harm + (target.block_worth / 3)) / std::max(1, target.block_worth);
  target.blocks = std::max(1, target.blocks - lost);
  Clash met;
  if (verb_of(attack) == Verb::attack) {
    met = clash(survey, survey.post(unit), target, exact_terms(battle, unit, target.unit));
    if (met.evades) met = {.harm = met.chase, .kills = met.kills / 3};
  } else {
    const int dice = dice_for(battle, purpose_of(verb_of(attack)), unit, target.unit, nullptr);
    met = {.harm = volley(survey, target, dice), .kills = losses(dice, face, target.blocks).all};
  }
  const int left = sure - theirs.kills;
  own.deals = met.harm * left / sure;
  own.wins = met.kills * left / sure;
  own.reply = met.reply * left / sure;
  ++theirs.blows;
  theirs.harm += own.deals;
  theirs.kills += own.wins;
  survey.spend(5);
}

void Prospects::add_menaces(Survey& survey, PieceId unit) {
  const Post& from = survey.post(unit);
  const Field& field = survey.battle().field();
  favourites[index(unit)] = PieceId::none;
  int most = 0;
  for (const PieceId enemy : from.prey) {
    const Post& to = survey.post(enemy);
    const std::optional<Onset> onset = survey.onset(from, to);
    if (!onset || menaces.full()) continue;
    const Clash met = clash(survey, from, to, likely_terms(from, to, *onset));
    const bool touches = field.distance(from.pose.at, to.pose.at) <= field.span(1);
    menaces.push_back({unit, enemy, onset->aspect, touches, met});
    if (met.value() <= most) continue;
    most = met.value();
    favourites[index(unit)] = enemy;
  }
  survey.spend(2 * from.prey.size());
}

}  // namespace acies::cards::doctrine
