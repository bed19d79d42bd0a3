#include "core/rules/odds/tactics/position.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/exchange.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

/// No two units in contact have centres further apart.
constexpr int arms_length = 600;
/// An enemy within this many steps of straight ahead is in front.
constexpr int near_enough = 3;

bool nearer_than(Place one, Place other, int length) {
  return squared_distance(one, other) <= squared(length);
}

/// How far to the right of a pose a spot is, and how far ahead.
Place offset(Pose pose, Place spot) {
  const Bearing way = bearing(pose, spot);
  return place(rounded(way.right), rounded(way.ahead));
}

/// `bearing` is at least this wherever `offset` is more than `length`.
constexpr Wide beyond(int length) { return (Wide{length} * unity) + (unity / 2); }

/// How far from its centre a unit can attack after a move.
int striking_distance(const Battle& battle, PieceId unit) {
  return (battle.troop(unit).move + 1) * base_width;
}

int turn_from(Pose pose, Place spot) {
  return std::abs(turn_between(pose.heading, heading_towards(pose.at, spot)));
}

/// The nearest enemy that is not afloat, or failing that any.
template <typename SpotOf>
PieceId nearest_enemy(const Battle& battle, PieceSet enemies, Place from, const SpotOf& spot_of) {
  constexpr Wide ids = max_pieces;
  const PieceSet ashore = enemies - battle.setup().boats;
  if (ashore.empty()) return enemies.front();
  Wide least = std::numeric_limits<Wide>::max();
  for (const PieceId enemy : ashore) {
    least =
        std::min(least, (squared_distance(from, spot_of(enemy)) * ids) + static_cast<Wide>(enemy));
  }
  return static_cast<PieceId>(least % ids);
}

bool is_engaged(const Battle& battle, PieceId unit) {
  for (const PieceId enemy : battle.field().around(battle, unit, battle.enemies(unit), 1)) {
    if (can_attack(battle, unit, enemy)) return true;
  }
  return false;
}

int haste_of(const Battle& battle, Side side) {
  const Side enemy = opponent(side);
  if (battle.losses(enemy) >= battle.panic_level(enemy)) return 0;
  return weights::haste * battle.turn_number / battle.setup().turns;
}

}  // namespace

int enemy_distance(const Battle& battle, PieceId unit) {
  const auto spot = [&](PieceId piece) { return on_plane(battle, battle.at(piece)); };
  const PieceId enemy = nearest_enemy(battle, battle.enemies(unit), spot(unit), spot);
  return enemy == PieceId::none ? 0 : square_root(squared_distance(spot(unit), spot(enemy)));
}

Outlook::Outlook(const Battle& battle, PieceId unit)
    : battle_(battle),
      trial_(battle),
      unit_(unit),
      last_turn_(last_turn(battle)),
      may_attack_(!attacker_bar(battle, unit)),
      range_(!last_turn_ && shooters(battle).has(unit) ? battle.troop(unit).range() : 0),
      station_(base_width * std::max(std::clamp(battle.troop(unit).move - 1, 1, 4),
                                     battle.troop(unit).range() - 1)),
      haste_(haste_of(battle, battle.side(unit))),
      hit_costs_{hit_value(battle, battle.side(unit), unit, battle.disordered.has(unit), false),
                 battle.disordered.has(unit)
                     ? 0
                     : hit_value(battle, battle.side(unit), unit, true, false)},
      enemies_(battle.enemies(unit)),
      friends_(battle.units(battle.side(unit))) {
  friends_.remove(unit);
  for (const PieceId other : battle.units())
    spots_[index(other)] = on_plane(battle, battle.at(other));
  for (const PieceId other : friends_ - battle.disordered) {
    facing_[index(battle[other].heading)].add(other);
  }
}

inline PieceSet Outlook::within(PieceSet among, Place from, int length) const {
  return those_of(among, [&](PieceId other) { return nearer_than(from, spot(other), length); });
}

Outlook::Site Outlook::site(Place at) const {
  Site site{.at = at, .spot = on_plane(battle_, at)};
  site.near = within(enemies_, site.spot, 3 * base_width);
  site.close = within(site.near, site.spot, arms_length);
  site.beside = within(friends_, site.spot, arms_length);
  if (last_turn_ || enemies_.empty()) return site;

  const PieceSet likely = (site.near - battle_.setup().boats).empty() ? enemies_ : site.near;
  site.nearest =
      nearest_enemy(battle_, likely, site.spot, [&](PieceId enemy) { return spot(enemy); });
  const int further = square_root(squared_distance(site.spot, spot(site.nearest))) - station_;
  site.off_station =
      (further > 0 ? further * weights::closing : -further * weights::crowding) / base_width;
  for (const PieceId enemy : within(site.near, site.spot, range_ * base_width)) {
    const int range = site.close.has(enemy)                                 ? 1
                      : nearer_than(site.spot, spot(enemy), 2 * base_width) ? 2
                                                                            : 3;
    const int hit =
        hit_value(battle_, battle_.side(unit_), enemy, battle_.disordered.has(enemy), false);
    site.best_shot = std::max(site.best_shot, shot_number(battle_, unit_, enemy, range) * hit);
  }
  site.best_shot = site.best_shot / 6 * weights::own_fire / 100;
  return site;
}

int Outlook::Site::ceiling() const {
  const int sides = beside.empty() ? 0 : ++beside.begin() == PieceSet::end() ? 1 : 2;
  return best_shot + (sides * weights::neighbour) - off_station;
}

void Outlook::stand(const Site& site, Heading heading) {
  trial_[unit_].at = site.at;
  trial_[unit_].heading = heading;
}

/// Whether a leader can be spared for an attack on `target`, with one to every two other attacks.
bool Outlook::leader_to_spare(PieceId target) {
  const int leaders = living_leaders(battle_, battle_.side(unit_));
  if (leaders == 0) return false;
  if (!std::exchange(knows_engaged_, true)) {
    engaged_ = those_of(friends_ & battle_.acted,
                        [&](PieceId other) { return is_engaged(battle_, other); });
  }
  int elsewhere = 0;
  for (const PieceId other : engaged_) {
    if (!battle_.field().in_contact(battle_, other, target)) ++elsewhere;
  }
  return (elsewhere + 1) / 2 < leaders;
}

/// The strongest friend that has yet to move, and could come up to `target`.
PieceId Outlook::supporter(PieceId target) const {
  PieceId best = PieceId::none;
  for (const PieceId other : friends_ - battle_.acted - battle_.fled) {
    if (nearer_than(spot(other), spot(target),
                    striking_distance(battle_, other) - (base_width / 2)) &&
        (best == PieceId::none || battle_.strength(other) > battle_.strength(best))) {
      best = other;
    }
  }
  return best;
}

Outlook::Prospect Outlook::weigh_attack(PieceId target) {
  Prospect found{.from = trial_.ground(unit_), .legal = !attack_bar(trial_, unit_, target)};
  if (!found.legal) return found;
  Attackers others = fellow_attackers(trial_, unit_, target);
  Attacker self = as_attacker(trial_, unit_, target);
  if (leader_to_spare(target)) {
    Attacker& first = others.empty() ? self : others[0];
    first.led = !trial_.troop(first.unit).elephants();
  }
  const Assault assault(trial_, target);
  const Assault::Bout sound = assault.bout(self);
  const Assault::Bout hit = assault.bout({unit_, self.aspect, self.led, true});
  ShortList<Assault::Bout, max_pieces> fellows;
  const auto gain = [&] {
    return Gain{assault.added(sound, fellows), self.disordered ? 0 : assault.added(hit, fellows)};
  };
  for (const Attacker& other : others) fellows.push_back(assault.bout(other));
  found.alone = found.helped = gain();
  const PieceId helper = others.empty() ? supporter(target) : PieceId::none;
  if (helper != PieceId::none) {
    fellows.push_back(assault.bout({helper, Aspect::front, false, trial_.disordered.has(helper)}));
    found.helped = gain();
  }
  return found;
}

/// Null if the unit cannot attack that enemy.
const Outlook::Prospect* Outlook::prospect(PieceId target) {
  const Field& field = trial_.field();
  if (!field.in_contact(trial_, unit_, target)) return nullptr;
  const std::size_t round = field.aspect(trial_, unit_, target) == Aspect::front ? 0 : 1;
  Prospect& known = prospects_[round][index(target)];
  if (!weighed_[round].has(target) || known.from != trial_.ground(unit_)) {
    known = weigh_attack(target);
    weighed_[round].add(target);
  }
  return known.legal ? &known : nullptr;
}

bool Outlook::engages(const Site& site, Heading heading) {
  if (!may_attack_) return false;
  stand(site, heading);
  for (const PieceId enemy : site.close) {
    if (prospect(enemy) != nullptr) return true;
  }
  return false;
}

/// A shooter has one shot, however many come near.
int Outlook::marks_of(PieceId enemy) {
  std::uint8_t& marks = marks_[index(enemy)];
  if (marks > 0) return marks;
  marks = 1;
  for (const PieceId other : friends_) {
    if (nearer_than(spot(enemy), spot(other), base_width + 20) &&
        offset({spot(enemy), battle_[enemy].heading}, spot(other)).y > 0) {
      ++marks;
    }
  }
  return marks;
}

int Outlook::hits_at(Site& site) {
  if (site.hits >= 0) return site.hits;
  site.hits = 0;
  for (const PieceId enemy : site.near& shooters(battle_)) {
    if (!nearer_than(site.spot, spot(enemy), battle_.troop(enemy).range() * base_width)) continue;
    const int chance = clear_shot(trial_, enemy, unit_);
    if (chance > 0) site.hits += chance * weights::enemy_fire / (6 * marks_of(enemy));
  }
  return site.hits;
}

int Outlook::fire_cost(int hits) const {
  return (std::min(hits, 90) * hit_costs_[0] / 100) +
         (std::min(hits * hits / 300, 90) * hit_costs_[1] / 100);
}

int Outlook::shooting_value(const Site& site) const {
  int best = 0;
  for (const PieceId enemy : site.near) {
    if (!nearer_than(site.spot, spot(enemy), range_ * base_width)) continue;
    const int chance = clear_shot(trial_, unit_, enemy);
    if (chance == 0) continue;
    best = std::max(best, chance * hit_value(battle_, battle_.side(unit_), enemy,
                                             battle_.disordered.has(enemy), false));
  }
  return best / 6 * weights::own_fire / 100;
}

/// The friends that cover its left and right.
std::array<PieceId, 2> Outlook::neighbours(const Site& site, Heading heading) const {
  std::array<PieceId, 2> found{PieceId::none, PieceId::none};
  for (const PieceId other : site.beside) {
    const Bearing way = bearing({site.spot, heading}, spot(other));
    if (std::abs(way.right) >= beyond(300) && std::abs(way.ahead) < beyond(250)) {
      found[way.right < 0 ? 0 : 1] = other;
    }
  }
  return found;
}

int Outlook::line_value(std::array<PieceId, 2> beside) const {
  int value = 0;
  for (const PieceId other : beside) {
    if (other == PieceId::none) continue;
    const int whole = weights::neighbour * (trial_.field().abreast(trial_, unit_, other) ? 2 : 1);
    // One that has still to move may not stay.
    value += battle_.acted.has(other) ? whole / 2 : whole / 8;
  }
  return value;
}

/// How far a pose is from level with the nearest friend that has moved and faces the same way.
int Outlook::out_of_step(Pose pose) const {
  Wide least = squared(6 * base_width);
  PieceId nearest = PieceId::none;
  for (const PieceId other : facing_[index(pose.heading)] & battle_.acted) {
    const Wide square = squared_distance(pose.at, spot(other));
    nearest = square < least ? other : nearest;
    least = std::min(least, square);
  }
  if (nearest == PieceId::none) return 0;
  // A row of hexes is not straight.
  return std::max(0, std::abs(offset(pose, spot(nearest)).y) -
                         (battle_.setup().on_table ? 50 : base_width / 2));
}

namespace {

/// Ranks the enemies who could attack: by force, then by id. It is never 0.
std::uint32_t rank_of(int force, PieceId enemy, bool round) {
  return static_cast<std::uint32_t>(
             ((static_cast<std::size_t>(force) * max_pieces) + max_pieces - 1 - index(enemy)) * 2) +
         (round ? 1U : 0U);
}

Attacker ranked_attacker(const Battle& battle, std::uint32_t rank) {
  const auto enemy = static_cast<PieceId>(max_pieces - 1 - (rank / 2 % max_pieces));
  return {enemy, rank % 2 == 1 ? Aspect::flank : Aspect::front, false,
          battle.disordered.has(enemy)};
}

}  // namespace

int Outlook::threat(std::uint32_t first, std::uint32_t second) {
  constexpr std::uint32_t ranks = 2 * max_pieces;
  const std::uint32_t pair = ((first % ranks) * 2 * ranks) + (second == 0 ? ranks : second % ranks);
  const std::uint32_t key = (pair * 8) + static_cast<std::uint32_t>(trial_.ground(unit_)) + 1;
  Threat& known = threats_[(key * 0x9e3779b1U) >> 27U];
  if (known.key == key) return known.value;
  const Assault assault(trial_, unit_);
  Assault::Later later{};
  if (second != 0) later = assault.before(later, assault.bout(ranked_attacker(trial_, second)));
  later = assault.before(later, assault.bout(ranked_attacker(trial_, first)));
  known = {key, assault.value(later) * weights::enemy_attack / 100};
  return known.value;
}

int Outlook::exposure_at(Pose pose, std::array<PieceId, 2> beside) {
  if (last_turn_ || battle_.afloat(unit_)) return 0;
  // A side is as good as covered if a friend behind can come up.
  std::array<bool, 2> open{beside[0] == PieceId::none, beside[1] == PieceId::none};
  const PieceSet coming =
      battle_.phase == Phase::move ? facing_[index(pose.heading)] - battle_.acted : PieceSet{};
  for (const PieceId other : coming) {
    const Bearing way = bearing(pose, spot(other));
    if (std::abs(way.right) >= beyond(300) && std::abs(way.right) < beyond(arms_length) &&
        -way.ahead >= beyond(0) && -way.ahead < beyond(battle_.troop(other).move * base_width)) {
      open[way.right < 0 ? 0 : 1] = false;
    }
  }

  // The two enemies that could strike hardest.
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  for (const PieceId enemy : enemies_ - battle_.setup().camps - battle_.setup().boats) {
    const int reach = striking_distance(battle_, enemy);
    const Wide square = squared_distance(pose.at, spot(enemy));
    if (square > squared(reach)) continue;
    const Bearing way = bearing(pose, spot(enemy));
    const Wide aside = std::max(open[0] ? -way.right : 0, open[1] ? way.right : 0);
    const bool round = std::max(-way.ahead - beyond(base_width / 4),
                                std::min(aside - beyond(base_width / 2),
                                         squared(reach - (2 * base_width)) - square)) >= 0;
    const std::uint32_t rank = rank_of(battle_.strength(enemy) * (round ? 2 : 1), enemy, round);
    second = std::max(second, std::min(first, rank));
    first = std::max(first, rank);
  }
  return first == 0 ? 0 : threat(first, second);
}

// What can only add comes first, or else a ceiling for it. The rest can only take away, so the sum
// can be given up as soon as it falls to the floor.
int Outlook::value(Site& site, Heading heading, Coming coming, int floor) {
  stand(site, heading);
  int best = 0;
  int second = 0;
  bool engaged = false;
  for (const PieceId enemy : may_attack_ && !coming.withdrawn ? site.close : PieceSet{}) {
    const Prospect* attack = prospect(enemy);
    if (attack == nullptr) continue;
    engaged = true;
    // The chance in a hundred that fire disorders the unit first.
    const int shaken = std::min(hits_at(site), 90);
    const auto expected = [&](Gain gain) {
      return ((gain.sound * (100 - shaken)) + (gain.hit * shaken)) / 100;
    };
    const int alone = expected(attack->alone);
    const int whole =
        alone + (std::max(0, expected(attack->helped) - alone) * weights::support / 100);
    second = std::max(second, std::min(best, whole));
    best = std::max(best, whole);
  }
  // The best attack, and a little for having a second to choose.
  int sum = (best == 0 ? 0 : best + (second / 4) + haste_) - (engaged ? 0 : coming.toll);
  if (sum + site.ceiling() - fire_cost(std::max(0, site.hits)) <= floor) return floor;

  const bool shoots = site.best_shot > 0 && (battle_.switches().move_and_fire || !coming.moved);
  const int shot = shoots ? site.best_shot : 0;
  const Pose pose{site.spot, heading};
  const std::array<PieceId, 2> beside = neighbours(site, heading);
  sum += line_value(beside);
  if (site.nearest != PieceId::none) {
    // For being near enough to fight next turn, facing that way, and level with the line.
    if (site.towards == Heading::none)
      site.towards = heading_towards(site.spot, spot(site.nearest));
    sum -= site.off_station +
           (std::max(0, std::abs(turn_between(heading, site.towards)) - near_enough) *
            weights::facing);
    if (sum + shot <= floor) return floor;
    sum -= std::min(out_of_step(pose), 2 * base_width) * weights::dressing / base_width;
  }
  if (sum + shot <= floor) return floor;
  sum -= fire_cost(hits_at(site));
  if (sum + shot <= floor) return floor;
  sum -= exposure_at(pose, beside);
  if (sum + shot <= floor) return floor;
  return sum + (shoots ? shooting_value(site) : 0);
}

int Outlook::value() {
  Site here = site(battle_.at(unit_));
  return value(here, battle_[unit_].heading,
               {.moved = battle_.selected == unit_ && battle_.spent > 0});
}

int Outlook::exposure() {
  const Site here = site(battle_.at(unit_));
  const Heading heading = battle_[unit_].heading;
  stand(here, heading);
  return exposure_at({here.spot, heading}, neighbours(here, heading));
}

int Outlook::expected_hits() {
  Site here = site(battle_.at(unit_));
  stand(here, battle_[unit_].heading);
  return hits_at(here);
}

bool Outlook::faces_enemy() const {
  const PieceId enemy =
      nearest_enemy(battle_, enemies_, spot(unit_), [&](PieceId other) { return spot(other); });
  return enemy != PieceId::none &&
         turn_from({spot(unit_), battle_[unit_].heading}, spot(enemy)) <= near_enough;
}

}  // namespace acies::odds
