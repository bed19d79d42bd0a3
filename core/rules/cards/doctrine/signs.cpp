#include "core/rules/cards/doctrine/signs.hpp"

#include <algorithm>
#include <utility>

namespace acies::cards::doctrine {
namespace {

// In the order of `Sign`, from `acies-tune --fit`.
// clang-format off
constexpr Signs hex_weights{
    3380, 3140, 360, 180, 320, 1570, 390, 360, -90, -90, 30, 1350, 310, 470, 40, 70, -320, -830, 240, -340, -90, 30, 0, 0, 650};
constexpr Signs table_weights{
    4730, 4250, 1140, 210, 2360, 2870, 580, 620, -370, 0, 340, 800, 910, -180, 10, 180, -570, -3080, -180, -510, -250, -30, -490, 600, 4320};
// clang-format on

int needed(const Battle& battle, Side side) {
  return std::max(0, battle.setup().banners_to_win[index(side)] - battle.banners[index(side)]);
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

/// The best three of some attacks.
class Podium {
 public:
  void add(int value) {
    for (int& held : best_) {
      if (value > held) std::swap(value, held);
    }
  }
  [[nodiscard]] int worth() const { return best_[0] + (best_[1] * 2 / 3) + (best_[2] / 3); }

 private:
  std::array<int, 3> best_{};
};

int& entry(Signs& signs, Sign sign) { return signs[static_cast<std::size_t>(sign)]; }

/// The signs that are in the measure of `banner_worth`.
void read_threats(Appraisal& appraisal, Side side, Signs& found) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  Podium overall;
  std::array<Podium, 3> by_section;
  std::array<int, max_pieces> by_target{};
  int shots = 0;
  int posture = 0;
  for (const PieceId unit : battle.units(side)) {
    const Post& post = survey.post(unit);
    shots += appraisal.aim(post);
    posture += survey.posture(post);
    const Strike blow = appraisal.opening(post);
    if (blow.target == PieceId::none) continue;
    overall.add(blow.value);
    for (std::size_t section = 0; section < by_section.size(); ++section) {
      if (battle.chart().sections[section].has(unit)) by_section[section].add(blow.value);
    }
    by_target[index(blow.target)] = std::max(by_target[index(blow.target)], blow.value);
  }
  int sections = 0;
  for (const Podium& podium : by_section) sections += podium.worth();
  int victims = 0;
  for (const PieceId enemy : battle.units(opponent(side))) victims += by_target[index(enemy)];

  const bool playing = battle.phase != Phase::card || battle.depth > 0;
  const bool next = (battle.active == side) != playing;
  const auto enter = [&](Sign sign, int worth) {
    entry(found, sign) = 1000 * worth / victory_worth(battle);
  };
  enter(next ? Sign::blows_next : Sign::blows, overall.worth());
  enter(next ? Sign::sections_next : Sign::sections, sections);
  enter(next ? Sign::victims_next : Sign::victims, victims);
  enter(next ? Sign::shots_next : Sign::shots, shots);
  enter(Sign::array, posture);
  if (playing && battle.active == side) enter(Sign::in_hand, fights_in_hand(appraisal));
}

/// The signs that count units.
void read_units(Survey& survey, Side side, Signs& found) {
  using enum Sign;
  const Battle& battle = survey.battle();
  for (const PieceId unit : battle.units(side)) {
    const Post& post = survey.post(unit);
    const Troop& troop = post.troop();
    const int full = post.muster->full_blocks;
    const bool at_risk = !post.strikers.empty() && battle.head_of(unit) == unit;
    if (!at_risk || troop.evades == Evades::all) {
      entry(found, safe_wounds) += 1000 * (full - post.blocks) / full;
    }
    entry(found, brink) += at_risk && post.blocks == 1 ? 1000 : 0;
    entry(found, shoulders) += post.friends.size() >= 2 ? 1000 : 0;
    entry(found, guidance) += post.guided && !post.prey.empty() ? 250 * post.dice : 0;
    entry(found, exposed) += at_risk && post.led ? 1000 / post.blocks : 0;
    entry(found, cramped) += 250 * std::min(post.toll, 4);
    entry(found, missiles) +=
        (battle.can_shoot(unit) ? 1000 : 0) + (battle.loaded.has(unit) ? 500 : 0);
    entry(found, files) += post.in_column ? 1000 : 0;
    if (troop.swords && !post.screens()) {
      entry(found, troop.foot() ? laggards : outriders) +=
          (2 * std::min(post.to_go, 500)) + (post.afloat ? 200 : 0);
    }
  }
  entry(found, laggards) += 1000 * battle.reserves(side).size();
  entry(found, strays) = 1000 * (battle.stands(side) - battle.units(side)).size();
  for (int& count : found) count = count * banner_worth / victory_worth(battle);
}

Signs signs_for(Appraisal& appraisal, Side side) {
  const Battle& battle = appraisal.survey().battle();
  Signs found{};
  read_units(appraisal.survey(), side, found);
  read_threats(appraisal, side, found);
  const int target = battle.setup().banners_to_win[index(side)];
  entry(found, Sign::banners) = 1000 * battle.banners[index(side)] / target;
  entry(found, Sign::wounds) = wounds_dealt(battle, side) / target;
  entry(found, Sign::command) = battle.command(side) * part_left(battle) / 10;
  const int own = muscle_of(battle, side);
  entry(found, Sign::muscle) = 1000 * own / std::max(1, own + muscle_of(battle, opponent(side)));
  return found;
}

}  // namespace

Signs balance(Appraisal& appraisal) {
  Signs first = signs_for(appraisal, Side::first);
  const Signs second = signs_for(appraisal, Side::second);
  for (std::size_t at = 0; at < sign_count; ++at) first[at] -= second[at];
  return first;
}

const Signs& sign_weights(const Battle& battle) {
  return battle.setup().table ? table_weights : hex_weights;
}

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

int victory_worth(const Battle& battle) {
  const std::array<int, 2>& targets = battle.setup().banners_to_win;
  return banner_worth * (targets[0] + targets[1]) / 2;
}

}  // namespace acies::cards::doctrine
