#include "core/rules/cards/doctrine/outlook.hpp"

#include <algorithm>
#include <functional>

#include "core/board/table.hpp"
#include "core/rules/cards/doctrine/appraisal.hpp"
#include "core/rules/cards/doctrine/boards.hpp"

namespace acies::cards::doctrine {
namespace {

/// What speaks for a side. Each is counted so that 1000 is about what it needs to win.
enum Sign : std::uint8_t {
  banners,
  wounds,       ///< Of the enemy's units.
  muscle,       ///< Its dice for each block that it must take, as a share of both sides'.
  in_hand,      ///< The fights that it has still to make this turn.
  first_blows,  ///< Its best few attacks, if it moves next.
  later_blows,  ///< The same, if it does not.
  shoulders,    ///< Its units that two friends support.
  guidance,     ///< Its dice near the enemy that have a leader near.
  laggards,     ///< How far its heavier foot have to go.
  strays,       ///< Its lone leaders.
  shots,        ///< Those that it could make at the halt.
  array,        ///< Its facing and its links.
  command,      ///< The cards that it holds, for as much of the battle as is left.
  signs
};

using Signs = std::array<int, signs>;

/// The log odds of winning for 1000 of each sign, in thousandths. The README says how they are
/// found.
// clang-format off
constexpr Signs hex_weights{
    3380, 2410, 1190, 1560, 1550, 610, 50, 60, -100, -1060, 790, 0, 1190};
constexpr Signs table_weights{
    4730, 3510, 1980, 2660, 2740, 1160, 100, 100, -180, -1700, 1500, 1640, 7240};
// clang-format on

int needed(const Battle& battle, Side side) {
  return std::max(0, battle.setup().banners_to_win[index(side)] - battle.banners[index(side)]);
}

/// How much of the battle is still to be fought, in thousandths.
int part_left(const Battle& battle) {
  const std::array<int, 2>& targets = battle.setup().banners_to_win;
  return (500 * needed(battle, Side::first) / targets[0]) +
         (500 * needed(battle, Side::second) / targets[1]);
}

int wounds_dealt(const Battle& battle, Side side) {
  int total = 0;
  for (const PieceId unit : battle.units(opponent(side))) {
    const int full = battle.muster(unit).full_blocks;
    total += 1000 * (full - battle[unit].blocks) / full;
  }
  return total;
}

/// A side's dice, over the blocks that it must take to win.
int muscle_of(const Battle& battle, Side side) {
  const Setup& setup = battle.setup();
  const int chill = battle.switches().cold == side ? 1 : 0;
  int dice = 0;
  for (const PieceId unit : (battle.units(side) | battle.reserves(side)) - setup.leaders) {
    const Troop& troop = battle.troop(unit);
    dice += ((troop.elephants() ? 4 : troop.dice) - chill) * (troop.swords ? 2 : 1) *
            (2 + std::min<int>(battle[unit].blocks, 4));
  }
  const PieceSet enemies = setup.army[index(opponent(side))] - setup.leaders;
  int blocks = 0;
  for (const PieceId enemy : enemies) blocks += battle.muster(enemy).full_blocks;
  return 100 * dice * enemies.size() / std::max(1, blocks * setup.banners_to_win[index(side)]);
}

/// The worth of the fights that the active side has still to make.
int fights_in_hand(Appraisal& appraisal) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  int total = 0;
  for (const PieceId unit :
       (battle.turn.ordered & battle.units(battle.active)) - battle.turn.fought) {
    const Post& post = survey.post(unit);
    const int here = appraisal.strike(battle, post, appraisal.halt(unit)).value;
    const bool moves = battle.phase <= Phase::move && free_to_move(battle, unit);
    total += moves ? std::max(here, appraisal.opening(post).value) : here;
  }
  const Fight& fight = battle.fight;
  const bool unrolled = battle.step() == Step::answer || battle.step() == Step::pilum ||
                        battle.roll.purpose == Purpose::attack;
  if (unrolled && battle.present.has(fight.attacker) &&
      battle.units(opponent(battle.active)).has(fight.defender)) {
    total += appraisal.fight(fight.attacker, make(Verb::attack, fight.defender));
  }
  return total;
}

Signs signs_for(Appraisal& appraisal, Side side) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  const std::array<int, 2>& targets = battle.setup().banners_to_win;
  const int target = targets[index(side)];
  const int victory = banner_worth * (targets[0] + targets[1]) / 2;
  const bool playing = battle.phase != Phase::card || battle.depth > 0;
  const bool next = (battle.active == side) != playing;

  Signs found{};
  std::array<int, 4> blows{};  // The best three, and room for another.
  for (const PieceId unit : battle.units(side)) {
    const Post& post = survey.post(unit);
    blows.back() = appraisal.opening(post).value;
    std::ranges::sort(blows, std::greater{});
    found[shots] += appraisal.aim(post);
    found[array] += survey.posture(post);
    found[shoulders] += post.friends.size() >= 2 ? 1000 : 0;
    found[guidance] += post.guided && !post.prey.empty() ? 250 * post.dice : 0;
    if (post.troop().foot() && post.troop().swords && !post.screens()) {
      found[laggards] += (2 * std::min(post.to_go, 500)) + (post.afloat ? 200 : 0);
    }
  }
  found[laggards] += 1000 * battle.reserves(side).size();
  found[strays] = 1000 * (battle.stands(side) - battle.units(side)).size();
  found[command] = battle.command(side) * part_left(battle) / 10;
  found[banners] = 1000 * battle.banners[index(side)];
  found[wounds] = wounds_dealt(battle, side);
  for (const Sign sign : {banners, wounds}) found[sign] /= target;
  for (const Sign sign : {shoulders, guidance, laggards, strays}) {
    found[sign] = found[sign] * 2 / (targets[0] + targets[1]);
  }
  for (const Sign sign : {shots, array}) found[sign] = 1000 * found[sign] / victory;
  const int own = muscle_of(battle, side);
  found[muscle] = 1000 * own / std::max(1, own + muscle_of(battle, opponent(side)));
  found[next ? first_blows : later_blows] =
      1000 * (blows[0] + (blows[1] * 2 / 3) + (blows[2] / 3)) / victory;
  if (playing && battle.active == side) found[in_hand] = 1000 * fights_in_hand(appraisal) / victory;
  return found;
}

/// The first side's signs less the second's.
Signs balance(const Battle& battle) {
  return with_survey(battle, [](Survey& survey) {
    Appraisal appraisal(survey);
    Signs first = signs_for(appraisal, Side::first);
    const Signs second = signs_for(appraisal, Side::second);
    for (std::size_t at = 0; at < signs; ++at) first[at] -= second[at];
    return first;
  });
}

/// Twice the logistic function less one, nearly. Both sides of it are in thousandths.
int likelihood(int log_odds) {
  const Wide half = std::clamp(log_odds / 2, -3000, 3000);
  return static_cast<int>(half * (27'000'000 + (half * half)) / (27'000'000 + (9 * half * half)));
}

}  // namespace

int estimate_for(const Battle& battle, Side side) {
  if (battle.phase == Phase::over) {
    if (battle.winner == Side::nobody) return 0;
    return battle.winner == side ? 1000 : -1000;
  }
  const Signs& weights = battle.setup().table ? table_weights : hex_weights;
  const Signs found = balance(battle);
  Wide log_odds = 0;
  for (std::size_t at = 0; at < signs; ++at) log_odds += Wide{weights[at]} * found[at];
  // The less that luck can still swing, the more a lead counts.
  const int spread = std::max(1, square_root(Wide{1000} * part_left(battle)));
  const int first = likelihood(static_cast<int>(log_odds / spread)) * 99 / 100;
  return side == Side::first ? first : -first;
}

int lead_of(const Battle& battle, Side side) {
  const auto progress = [&](Side scorer) {
    return ((1000 * battle.banners[index(scorer)]) + (wounds_dealt(battle, scorer) / 2)) /
           battle.setup().banners_to_win[index(scorer)];
  };
  return std::clamp(progress(side) - progress(opponent(side)), -1000, 1000);
}

}  // namespace acies::cards::doctrine
