// What a survey works out once. `appraisal.cpp` puts it to use.
#include "core/rules/odds/doctrine/survey.hpp"

#include <algorithm>
#include <functional>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

/// How far ahead of the main line such troops belong.
int vanguard(const Troop& troop, Creed creed) {
  const bool light = troop.kind == Kind::skirmishers || troop.kind == Kind::light_archers ||
                     troop.kind == Kind::light_cavalry;
  return light ? creed[Tenet::screen] : 0;
}

}  // namespace

Survey::Survey(const Battle& battle, const Prices& prices, PieceId unit)
    : battle_(battle),
      trial_(battle),
      prices_(prices),
      creed_(prices.creed()),
      unit_(unit),
      start_({on_plane(battle, battle.at(unit)), battle.pose(unit).heading}),
      strays_(battle.lone_leaders(opponent(battle.side(unit)))),
      price_(prices.hit(unit)),
      last_(last_turn(battle)),
      urgency_(prices.urgency()),
      southward_(battle.home(battle.side(unit)) == Heading::north ? 1 : -1) {
  list_troops();
  const PieceSet engaged = relate_troops();
  commit_attackers(engaged);
  if (!last_) weigh_threats();

  const Foe* nearest = std::ranges::min_element(
      foes_, {}, [&](const Foe& foe) { return rough_length(start_.at(), foe.view.at()); });
  if (nearest != foes_.end() && battle.phase == Phase::move && cut_off(battle, unit, nearest->id)) {
    work_ += route_.emplace(battle, unit).work();
    if (!route_->leads_from(battle.at(unit))) route_.reset();
  }
  const Troop& troop = battle.troop(unit);
  station_ = std::max(
      base_width, creed_.share(Tenet::station, troop.move * base_width) - vanguard(troop, creed_));
  const int eagerness =
      100 + creed_.share(Tenet::haste, urgency_) + (engaged.empty() ? 0 : creed_[Tenet::joining]);
  closing_ = creed_.share(Tenet::closing, eagerness);
  gap_ = way_to_enemy(battle.at(unit)).length;
  if (nearest != foes_.end() && !route_ && !battle.disordered.has(unit)) {
    keeps_file_ = start_.sees(nearest->view.at()).eighths() == 0;
    if (engaged.empty()) set_pace();
  }
  work_ += 8 + static_cast<Work>(foes_.size() * (friends_.size() + 12) / 12);
}

void Survey::list_troops() {
  const Side side = battle_.side(unit_);
  const bool routed = battle_.panicked[index(opponent(side))];
  const int arm = arm_of(battle_);
  for (const PieceId enemy : battle_.enemies(unit_)) {
    const Troop& troop = battle_.troop(enemy);
    const bool shaken = battle_.disordered.has(enemy);
    const bool shoots = !shaken && !battle_.winded.has(enemy);
    const bool harmless = troop.camp() || (routed && shaken) || battle_.afloat(enemy);
    foes_.push_back(
        {.id = enemy,
         .view = Viewpoint({on_plane(battle_, battle_.at(enemy)), battle_.pose(enemy).heading}),
         .range = shoots ? troop.range() * base_width : 0,
         .reach = harmless ? 0 : (troop.move * base_width) + arm});
  }
  const PieceSet still =
      battle_.phase == Phase::move ? battle_.acted | battle_.fled : battle_.present;
  for (const PieceId other : battle_.units(side)) {
    if (other == unit_) continue;
    friends_.push_back(
        {other, on_plane(battle_, battle_.at(other)),
         still.has(other) ? 0 : battle_.troop(other).move * base_width,
         vanguard(battle_.troop(other), creed_) - vanguard(battle_.troop(unit_), creed_)});
  }
}

/// Returns the friends who are in contact with an enemy.
PieceSet Survey::relate_troops() {
  PieceSet engaged;
  for (const Friend& ally : friends_) {
    const bool fresh = ally.move > 0 && !battle_.disordered.has(ally.id);
    for (Foe& foe : editable(foes_)) {
      const int length = rough_length(ally.at, foe.view.at());
      foe.crowd += ally.move == 0 && length <= foe.reach ? 1 : 0;
      if (length > touching) {
        foe.helpers += fresh && length <= ally.move ? 1 : 0;
        continue;
      }
      if (foe.range > 0 && foe.view.sees(ally.at).in_arc()) ++foe.marks;
      if (battle_.field().in_contact(battle_, ally.id, foe.id)) {
        engaged.add(ally.id);
        foe.pinned = battle_.switches().zoc;
      }
    }
  }
  return engaged;
}

/// Gives each of those friends to the target where it adds most.
void Survey::commit_attackers(PieceSet engaged) {
  std::array<int, max_pieces> led_gains;
  std::size_t attackers = 0;
  for (const Friend& ally : friends_) {
    if (!engaged.has(ally.id) || attacker_bar(battle_, ally.id)) continue;
    int shot = 0;
    for (const Foe& foe : foes_) {
      const int length = rough_length(ally.at, foe.view.at());
      if (length <= foe.range) {
        shot += shot_from(foe, ally.id, ally.at, length) / std::max(1, foe.marks);
      }
    }
    shot = std::min(shot, 5 * sixth);
    Foe* chosen = nullptr;
    Onset best;
    int most = 0;
    int led_gain = 0;
    for (Foe& foe : editable(foes_)) {
      if (rough_length(ally.at, foe.view.at()) > touching || attack_bar(battle_, ally.id, foe.id)) {
        continue;
      }
      const std::size_t order = order_of(battle_, foe.id);
      const Match match(battle_, prices_, ally.id, foe.id,
                        battle_.field().aspect(battle_, ally.id, foe.id));
      const Onset own = match.onset(battle_.paired(ally.id), shot);
      const Onset all = foe.onset.joined(own, order);
      const int added = all.worth(order, match.sequel()) - foe.onset.worth(order, match.sequel());
      work_ += 3;
      if (added <= most) continue;
      chosen = &foe;
      best = all;
      most = added;
      led_gain =
          match.onset(true, shot).worth(order, match.sequel()) - own.worth(order, match.sequel());
    }
    if (chosen == nullptr) continue;
    chosen->onset = best;
    led_gains[attackers++] = led_gain;
  }

  const auto leaders = static_cast<std::size_t>(living_leaders(battle_, battle_.side(unit_)));
  if (leaders == 0 || battle_.troop(unit_).elephants()) return;
  const std::span rivals(led_gains.data(), attackers);
  std::ranges::sort(rivals, std::greater{});
  led_bar_ = std::max(creed_[Tenet::led_floor], leaders <= attackers ? rivals[leaders - 1] : 0);
}

void Survey::weigh_threats() {
  const Troop& troop = battle_.troop(unit_);
  const bool leaders = living_leaders(battle_, opponent(battle_.side(unit_))) > 0;
  const int roam = battle_.phase == Phase::move ? battle_.left(unit_) : 0;
  const int range = battle_.setup().on_table ? roam : roam * base_width;
  for (Foe& foe : editable(foes_)) {
    if (foe.reach == 0 || rough_length(start_.at(), foe.view.at()) > foe.reach + range) continue;
    const int left = battle_.disordered.has(foe.id)
                         ? foe.onset.unharmed[1]
                         : foe.onset.unharmed[0] + (foe.onset.shaken / 2);
    const int weight =
        100 * 100 * left / (certain * std::max(50, 100 + (creed_[Tenet::crowd] * foe.crowd)));
    const auto threat = [&](Aspect aspect, int shot) {
      const Match match(battle_, prices_, foe.id, unit_, aspect);
      const Onset plain = match.onset(false);
      const Onset led = leaders ? match.onset(true) : plain;
      const int sound = (plain.worth(0, match.sequel()) + led.worth(0, match.sequel())) / 2;
      const int shaken = creed_.share(Tenet::shaken_threat, (plain.gain[1] + led.gain[1]) / 2);
      // A shot that hits takes about half the force from a charge.
      return ByOrder{(sound - (sound * shot / (2 * certain))) * weight / 100,
                     shaken * weight / 100};
    };
    const bool shoots = troop.missile != Missile::none;
    foe.front = threat(Aspect::front, shoots ? shot_number(battle_, unit_, foe.id, 1) * sixth : 0);
    foe.flank = threat(Aspect::flank, 0);
    work_ += 3;
  }
}

/// Finds how far forward the slower part of the army can get. One in six may be left behind.
void Survey::set_pace() {
  std::array<int, max_pieces> fronts;
  std::size_t count = 0;
  for (const Friend& ally : friends_) {
    if (battle_.troop(ally.id).move > 0 && !battle_.disordered.has(ally.id)) {
      fronts[count++] = (southward_ * ally.at.y) + ally.move;
    }
  }
  if (count == 0) return;
  std::ranges::sort(std::span(fronts.data(), count));
  const int slack = battle_.setup().on_table ? 0 : base_width / 2;
  pace_ = std::max(southward_ * start_.at().y, fronts[count / 6] + slack) +
          vanguard(battle_.troop(unit_), creed_);
}

}  // namespace acies::odds
