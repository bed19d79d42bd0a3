// What one pose is worth to the unit of a survey.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/game/top_two.hpp"
#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/survey.hpp"
#include "core/rules/odds/planning/trial.hpp"

namespace acies::odds {
namespace {

/// About the most that the chance of a shot adds to a pose.
constexpr int fair_volley = 10;

/// In widths. `rough_length` may be a little over.
int range_at(int length) { return 1 + (std::max(0, length - 30) / base_width); }

}  // namespace

/// The chance that a foe hits a friend at `at`. Sight is not traced.
int Survey::shot_from(const Foe& foe, PieceId target, Place at, int length) const {
  const Offset way = foe.view.sees(at);
  if (!way.in_arc() && !battle_.troop(foe.id).camp()) return 0;
  // On a table, contact is point-blank wherever the centres are (OT-10).
  const bool close =
      battle_.setup().on_table && way.ahead < base_width && std::abs(way.right) < base_width;
  const int range = close ? 1 : range_at(length);
  const int chance = std::max(0, shot_number(trial_, foe.id, target, range)) * sixth;
  return range == 1 ? chance : creed_.share(Tenet::far_fire, chance);
}

Route::Leg Survey::way_to_enemy(Place at) {
  if (std::exchange(measured_, at) == at) return way_;
  const Place here = on_plane(battle_, at);
  if (route_ || foes_.empty()) return way_ = route_ ? route_->from(at) : Route::Leg{here, 0};
  // Each foe's place in the list rides in the low bits, so that nothing branches.
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (std::size_t each = 0; each < foes_.size(); ++each) {
    const auto square = static_cast<std::uint64_t>(squared_distance(here, foes_[each].view.at()));
    least = std::min(least, (square * max_pieces) + each);
  }
  const Place nearest = foes_[least % max_pieces].view.at();
  return way_ = {nearest, rough_length(here, nearest)};
}

Heading Survey::watch(Pose pose) {
  const Place here = on_plane(battle_, pose.at);
  const Place focus = way_to_enemy(pose.at).via;
  const bool near_enough = Viewpoint({here, pose.heading}).sees(focus).eighths() == 0;
  return near_enough ? pose.heading : heading_towards(here, focus);
}

/// For a unit that will not attack: being where it can fight next turn, and facing that way.
int Survey::bearing_value(const Viewpoint& view, const Route::Leg& way) const {
  if (last_) return 0;
  int lengths = 0;
  if (battle_.disordered.has(unit_)) {
    constexpr int safe = 7 * base_width;
    const int forward = southward_ * (view.at().y - start_.at().y);
    lengths = ((std::min(way.length, safe) - safe) * creed_[Tenet::retire]) -
              ((gap_ < safe ? forward : std::max(0, forward)) * creed_[Tenet::homeward]);
  } else {
    const int further = way.length - (route_ ? 0 : station_);
    lengths = (further * (further > 0 ? -closing_ : creed_[Tenet::crowding])) -
              (std::max(0, way.length - gap_) * creed_[Tenet::yielding]);
  }
  if (keeps_file_) lengths -= std::abs(start_.sees(view.at()).right) * creed_[Tenet::drifting];
  if (pace_ && urgency_ < 100) {
    const int lead = std::max(0, (southward_ * view.at().y) - *pace_);
    lengths -= lead * (closing_ + creed_[Tenet::straying]) * (100 - urgency_) / 100;
  }
  return (lengths / base_width) - (view.sees(way.via).eighths() * creed_[Tenet::facing]);
}

/// What the unit adds to its friends' attacks. `shaken` becomes its chance of ending in disorder.
int Survey::attack_value(const Viewpoint& view, int shot, Appraisal& appraisal, int& shaken) {
  TopTwo values;
  int pins = 0;
  int risk = 0;
  for (const Foe& foe : foes_) {
    if (rough_length(view.at(), foe.view.at()) > touching || view.sees(foe.view.at()).ahead <= 0 ||
        attack_bar(trial_, unit_, foe.id)) {
      continue;
    }
    work_ += 3;
    const Aspect aspect = trial_.field().aspect(trial_, unit_, foe.id);
    const Match match(trial_, prices_, unit_, foe.id, aspect);
    const std::size_t order = order_of(battle_, foe.id);
    const int sequel =
        creed_.share(Tenet::support, prices_.hit(foe.id)[1]) * std::min(foe.helpers, 2) / 2;
    const auto added = [&](bool led) {
      return foe.onset.joined(match.onset(led, shot), order).worth(order, sequel) -
             foe.onset.worth(order, sequel);
    };
    int value = added(false);
    if (led_bar_) {
      const int led_gain = added(true) - value;
      appraisal.led_gain = std::max(appraisal.led_gain, led_gain);
      value += creed_.share(Tenet::led_share, std::max(0, led_gain - *led_bar_));
    }
    if (!foe.pinned && battle_.switches().zoc) pins += battle_.strength(foe.id);
    if (value > values.first) {
      appraisal.target = foe.id;
      appraisal.aspect = aspect;
      risk = match.risk(2 * foe.onset.unharmed[0] < certain ? 1 : order);
    }
    values.add(value);
  }
  if (values.first == 0) return 0;
  shaken += (certain - shaken) * risk / certain;
  return values.first + creed_.share(Tenet::choice, values.second) + (pins * creed_[Tenet::pin]) +
         (creed_[Tenet::ardour] * urgency_ / 100);
}

/// For standing beside friends and level with them. Notes the cover that they give.
int Survey::line_value(const Viewpoint& view, Heading heading, Cover& cover) const {
  std::array<int, 2> beside{};
  int nearest = 6 * base_width;
  int step = 0;
  for (const Friend& ally : friends_) {
    const Offset way = view.sees(ally.at);
    const int aside = std::abs(way.right);
    const int depth = std::abs(way.ahead);
    const bool settled = ally.move == 0;
    if (settled && aside + depth < nearest && battle_[ally.id].heading == heading) {
      nearest = aside + depth;
      step = std::abs(way.ahead - ally.ahead);
    }
    if (aside > touching) continue;
    if (aside <= 300) {
      if (settled && way.ahead > 0 && way.ahead <= 2 * base_width)
        cover.front = creed_[Tenet::shield];
      continue;
    }
    const std::size_t hand = way.right < 0 ? 0 : 1;
    if (settled && depth <= 250) {
      cover.sides[hand] = 100;
      beside[hand] = battle_[ally.id].heading == heading ? 2 : 1;
    } else if (!settled && way.ahead <= 250 && depth <= ally.move) {
      cover.sides[hand] = std::max(cover.sides[hand], creed_[Tenet::cover_hope]);
    }
  }
  if (route_) return 0;
  // A row of hexes is not straight.
  step = std::clamp(step - (battle_.setup().on_table ? 0 : 210), 0, 2 * base_width);
  return ((beside[0] + beside[1]) * creed_[Tenet::neighbour] / 2) -
         (pace_ ? step * creed_[Tenet::dressing] / base_width : 0);
}

/// The attacks that the unit invites in the enemy's turn, and the openings that it has afterwards.
int Survey::outlook_value(const Viewpoint& view, const Cover& cover, int shaken,
                          Appraisal& appraisal) const {
  const Troop& troop = battle_.troop(unit_);
  const bool sound = !battle_.disordered.has(unit_);
  const int own_reach = sound ? troop.move * base_width : 0;
  const auto blend = [&](const ByOrder& by) {
    return by[0] + ((by[1] - by[0]) * shaken / certain);
  };
  TopTwo threats;
  bool prey = false;
  bool envelops = false;
  for (const Foe& foe : foes_) {
    const int length = rough_length(view.at(), foe.view.at());
    if (length > std::max(own_reach, foe.reach)) continue;
    const int turning = foe.view.sees(view.at()).eighths();
    if (length <= own_reach) {
      prey = prey || battle_.disordered.has(foe.id);
      envelops = envelops || turning > 1;
    }
    const int spare = foe.reach - length - (std::min(turning, 2) * base_width / 2);
    if (spare < 0) continue;
    const Offset way = view.sees(foe.view.at());
    const int eighths = way.eighths();
    const bool held = battle_.switches().zoc && length <= touching && way.in_arc();
    const int front = blend(foe.front);
    int threat = length <= touching ? front : front * (100 - cover.front) / 100;
    if (eighths > 1) {
      threat = blend(foe.flank);
    } else if (!held && spare >= creed_[Tenet::way_round] / (1 + eighths)) {
      const int covered = std::abs(way.right) < base_width / 2
                              ? std::min(cover.sides[0], cover.sides[1])
                              : cover.sides[way.right < 0 ? 0 : 1];
      threat += (blend(foe.flank) - threat) * (100 - covered) / 100;
    }
    if (foe.pinned && length > touching) threat = creed_.share(Tenet::pinned, threat);
    threats.add(foe.id == appraisal.target ? threat / 2 : threat);
  }
  int danger = creed_.share(Tenet::threat, threats.first) +
               creed_.share(Tenet::second_threat, threats.second);
  if (appraisal.target != PieceId::none) danger = creed_.share(Tenet::daring, danger);
  const Ground ground = trial_.ground(unit_);
  if (ground == Ground::hill) danger -= creed_.share(Tenet::high_ground, danger);
  if (ground == Ground::shallows) danger += creed_.share(Tenet::high_ground, danger);
  appraisal.danger = std::max(0, danger);
  return (prey ? creed_[Tenet::prey] : 0) + (envelops ? creed_[Tenet::envelop] : 0) -
         appraisal.danger;
}

Appraisal Survey::appraise(Pose pose, bool barred, int floor) {
  const Viewpoint view({on_plane(battle_, pose.at), pose.heading});
  const Route::Leg way = way_to_enemy(pose.at);
  const bool disordered = battle_.disordered.has(unit_);
  const bool moves =
      pose != battle_.pose(unit_) || (battle_.selected == unit_ && battle_.spent > 0);
  const bool shoots = !disordered && !last_ && (battle_.switches().move_and_fire || !moves);
  const int own_range = shoots ? battle_.troop(unit_).range() * base_width : 0;
  const bool stranded = route_ && noses_bank(battle_, unit_, pose);
  const int bearing = bearing_value(view, way) - (stranded ? 5 * closing_ : 0);
  const int most = (2 * creed_[Tenet::neighbour]) + creed_[Tenet::prey] + creed_[Tenet::envelop];
  const bool attacks = !barred && (route_ || way.length <= touching);
  work_ += 1;
  if (!attacks && strays_.empty() && bearing + most + (shoots ? fair_volley : 0) <= floor)
    return {};
  trial_.place(unit_, pose);

  Appraisal appraisal{.distance = way.length};
  Fire fire;
  int volley = 0;
  if (route_ || way.length <= 3 * base_width + 30) {
    for (const Foe& foe : foes_) {
      const int length = rough_length(view.at(), foe.view.at());
      if (length <= foe.range + 30) {
        const int chance = shot_from(foe, unit_, view.at(), length);
        fire.share += foe.marks == 0 ? chance : chance / (1 + foe.marks);
        fire.added += foe.marks == 0 ? chance : creed_.share(Tenet::drawn_fire, chance);
      }
      if (length <= own_range + 30 && view.sees(foe.view.at()).in_arc()) {
        volley = std::max(volley, shot_number(trial_, unit_, foe.id, range_at(length)) *
                                      prices_.hit(foe.id)[order_of(battle_, foe.id)] / 6);
      }
    }
    work_ += 1;
  }
  appraisal.hits = fire.share;
  const int shot = std::min(fire.share, 5 * sixth);
  const int added = std::min(fire.added, 2 * certain);
  const int once = added - (added * added / (4 * certain));
  const int twice = added * added / (4 * certain);
  const int harm = disordered ? once * price_[1] : (once * price_[0]) + (twice * price_[1]);
  int score = creed_.share(Tenet::volley, volley) - creed_.share(Tenet::fire, harm / certain);

  int shaken = disordered ? certain : shot;
  if (attacks && !attacker_bar(battle_, unit_)) {
    score += attack_value(view, shot, appraisal, shaken);
  }
  if (appraisal.target == PieceId::none) score += bearing;
  for (const PieceId leader : strays_) {
    if (battle_.field().covers(battle_.troop(unit_), pose, battle_.at(leader))) {
      score += prices_.leader();
    }
  }
  if (!last_) {
    if (score + most <= floor) return {};
    Cover cover;
    score += line_value(view, pose.heading, cover);
    score += outlook_value(view, cover, shaken, appraisal);
    work_ += 1 + static_cast<Work>((foes_.size() + friends_.size()) / 12);
  }
  appraisal.score = score;
  return appraisal;
}

}  // namespace acies::odds
