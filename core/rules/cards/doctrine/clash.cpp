#include "core/rules/cards/doctrine/clash.hpp"

#include <algorithm>

#include "core/rules/cards/dice.hpp"

namespace acies::cards::doctrine {
namespace {

constexpr int most_dice = 8;
constexpr int most_blocks = 8;

using LossTable =
    std::array<std::array<std::array<Losses, most_blocks + 1>, die_parts + 1>, most_dice + 1>;

constexpr LossTable loss_table = [] {
  LossTable table{};
  for (std::size_t rate = 0; rate <= die_parts; ++rate) {
    std::array<int, most_blocks + 1> at_least{sure};  // By number of hits.
    for (std::size_t dice = 1; dice <= most_dice; ++dice) {
      for (std::size_t hits = most_blocks; hits > 0; --hits) {
        at_least[hits] +=
            (at_least[hits - 1] - at_least[hits]) * static_cast<int>(rate) / die_parts;
      }
      int blocks = 0;
      for (std::size_t hits = 1; hits <= most_blocks; ++hits) {
        blocks += at_least[hits];
        table[dice][rate][hits] = {static_cast<std::int16_t>(blocks),
                                   static_cast<std::int16_t>(at_least[hits])};
      }
    }
  }
  return table;
}();

struct Blow {
  int harm = 0;
  int kills = 0;
  int drives = 0;  ///< The chance that the unit lives and falls back.
};

/// `rate` is the chance of a hit. Flags that the target cannot ignore drive it back or hit too.
Blow blow(const Post& to, int dice, int rate, bool flags) {
  int drives = 0;
  if (flags && dice > 0 && !to.troop().elephants()) {
    drives = losses(dice, face, to.steady + 1).all;
    if (to.toll > 0) rate += drives * std::min(to.toll, 3) * die_parts * 5 / (4 * sure * dice);
  }
  const Losses lost = losses(dice, rate, to.blocks);
  return {
      .harm = ((lost.blocks * to.block_worth) + (lost.all * to.kill_worth)) / sure,
      .kills = lost.all,
      .drives = to.hemmed && to.toll >= to.troop().retreat ? 0 : drives * (sure - lost.all) / sure};
}

int symbol_rate(const Post& from, const Post& to) {
  const Arm arm = to.troop().arm;
  return from.troop().horse() && (arm == Arm::elephants || arm == Arm::camels) ? face / 5 : face;
}

int melee_rate(const Battle& battle, const Post& from, const Post& to) {
  int rate = symbol_rate(from, to);
  if (from.troop().swords && !to.troop().elephants()) {
    const bool shrugs = to.troop().arm == Arm::chariots || to.muster->veteran ||
                        (to.led && battle[to.unit].partner == battle.switches().great_leader);
    rate += shrugs ? face / 3 : face;
  }
  if (from.guided || from.muster->veteran) rate += face - 1;
  return from.troop().elephants() ? rate * 6 / 5 : rate;
}

int dice_against(const Post& from, int own, const Post& to) {
  if (!from.troop().elephants()) return own;
  const Troop& troop = to.troop();
  if (troop.elephant_dice > 0) return troop.elephant_dice;
  return troop.elephants() ? 3 : troop.dice;
}

}  // namespace

Losses losses(int dice, int rate, int blocks) {
  return loss_table[static_cast<std::size_t>(std::clamp(dice, 0, most_dice))]
                   [static_cast<std::size_t>(std::min(rate, die_parts))]
                   [static_cast<std::size_t>(std::min(blocks, most_blocks))];
}

Terms likely_terms(const Post& from, const Post& to, Onset onset, int extra) {
  const int dice =
      std::min({dice_against(from, from.dice, to), onset.cover.outward, to.cover.inward});
  const int back =
      std::min({dice_against(to, to.back_dice, from), to.cover.outward, onset.cover.inward});
  return {dice + extra, onset.aspect == Aspect::rear ? std::min(back, 2) : back, onset.aspect};
}

Terms exact_terms(const Battle& battle, PieceId attacker, PieceId defender) {
  return {dice_for(battle, Purpose::attack, attacker, defender, nullptr),
          dice_for(battle, Purpose::battle_back, defender, attacker, nullptr),
          aspect_of(battle, attacker, defender)};
}

Clash clash(const Survey& survey, const Post& from, const Post& to, Terms terms) {
  const Battle& battle = survey.battle();
  const bool frontal = terms.aspect == Aspect::front;
  const bool rear = terms.aspect == Aspect::rear;
  int rate = melee_rate(battle, from, to) + (rear ? face : 0);
  // A throw of pila is worth about an eighth of an attack.
  if (battle.loaded.has(from.unit)) rate += rate / 8;
  if (battle.loaded.has(to.unit) && frontal) rate -= rate / 8;
  const Blow attack = blow(to, terms.dice, rate, !rear && !(frontal && to.in_column));
  const Blow back =
      blow(from, terms.back_dice, frontal ? melee_rate(battle, to, from) : symbol_rate(to, from),
           !from.in_column);
  const int wins = attack.kills + attack.drives;
  const int respite = survey.share(Weight::respite, back.harm);
  const int pursuit = from.troop().presses_on() || from.led ? survey.weight(Weight::pursuit) : 0;
  Clash result{
      .harm =
          attack.harm +
          (((attack.drives * survey.weight(Weight::drive)) + (wins * (pursuit + respite))) / sure),
      .reply = survey.minded(survey.share(Weight::reply, back.harm * (sure - wins) / sure)),
      .kills = attack.kills};
  if (to.troop().evades != Evades::none) {
    result.chase =
        blow(to, terms.dice, symbol_rate(from, to), false).harm + survey.weight(Weight::chase);
    result.evades =
        !to.hemmed && result.chase < result.standing() && to.troop().can_evade(from.troop());
  }
  return result;
}

int volley(const Survey& survey, const Post& to, int dice) {
  const Blow shot = blow(to, dice, face, !to.in_column);
  return survey.share(Weight::shot,
                      shot.harm + (shot.drives * survey.weight(Weight::drive) / sure));
}

int hunt(const Survey& survey, PieceId leader, int dice) {
  return losses(dice, face, 1).all * survey.leader_worth(leader) / sure;
}

}  // namespace acies::cards::doctrine
