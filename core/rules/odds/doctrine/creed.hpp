// The knobs of the odds system's doctrines.
#pragma once

#include <cstdint>

#include "core/game/school.hpp"

namespace acies::odds {

/// A point of a unit's strength is worth 100, and a width is a hex or a base's width. Those marked
/// % are shares in hundredths.
enum class Tenet : std::uint8_t {
  // What a hit is worth.
  body,         ///< Any unit, on top of its strength.
  aggression,   ///< % An enemy, against a friend of the same strength.
  late,         ///< % By which a friend is held cheaper, once time is short.
  impatience,   ///< % More of that, for each hundredth by which the fighting is overdue.
  own_shake,    ///< % Of a friend's worth, lost with its order.
  enemy_shake,  ///< % The same for an enemy.
  endgame,      ///< % By which disorder matters less in an army at the point of panic.
  leader,
  rallied,  ///< % Of disorder's cost, if a leader will mend it this turn.
  follow,   ///< % Of a kill, that makes disordering a unit worth a try.

  // Moving up to attack.
  support,    ///< % Of a kill, for disordering a unit that friends can still reach.
  led_share,  ///< % Of what a leader would add.
  led_floor,  ///< What a leader is worth elsewhere.
  choice,     ///< % Of a second target.
  pin,        ///< For each point of strength newly held in a zone of control.
  ardour,     ///< For any attack, once time is short.

  // Shots.
  fire,        ///< % Of the harm that shooters would do.
  far_fire,    ///< % Of that beyond one width, where the shot may be blocked.
  drawn_fire,  ///< % Of that from a shooter who has another mark.
  volley,      ///< % Of the unit's own best shot.

  // The enemy's next turn.
  threat,         ///< % Of the worst attack that the unit invites.
  second_threat,  ///< % Of the next worst.
  shaken_threat,  ///< % Of both, on a unit in disorder.
  daring,         ///< % Of both, on a unit that attacks.
  pinned,         ///< % Of an attack by an enemy who is held elsewhere.
  crowd,          ///< % By which each friend in an enemy's reach thins its threat.
  way_round,      ///< The length that an enemy needs to get from the front to an open flank.
  cover_hope,     ///< % Of a flank's cover, from a friend who has still to move.
  shield,         ///< % Of a frontal attack, stopped by a friend in the way.
  high_ground,    ///< % Of any attack, stopped by a hill.

  // Standing well.
  neighbour,  ///< For each side on which a friend stands.
  dressing,   ///< For each width out of level with the nearest friend who has moved.
  drifting,   ///< For each width to one side, with the enemy in front.
  straying,   ///< For each width ahead of the slower troops, until battle is joined.
  facing,     ///< For each eighth of a circle that it looks away.
  station,    ///< % Of its move: how far from the enemy it should wait.
  screen,     ///< The length by which light troops go ahead of the rest.
  closing,    ///< For each width further off than its station.
  crowding,   ///< For each width nearer.
  haste,      ///< % More for closing, once time is short.
  joining,    ///< % More for closing, once friends are fighting.
  yielding,   ///< For each width of ground that a unit in good order gives up.
  retire,     ///< For each width that a unit in disorder keeps off.
  homeward,   ///< For each width that it goes towards its own edge.
  prey,       ///< For having an enemy in disorder within reach.
  envelop,    ///< For being within reach of an enemy and behind its front.
  fidget,     ///< A move must gain more than this.

  // Who moves first. The nearest do, and these are lengths that count as nearer.
  first_strong,  ///< For each point of strength.
  first_shaken,
  first_engaged,
  first_east,  ///< For each width to the east.

  // Leaders, shots and attacks.
  rally,        ///< % Of the order that a leader would restore.
  guard,        ///< % Of the threats to his unit.
  peril,        ///< % Of his own risk.
  spoil,        ///< % Of the attack that a shot would spoil.
  second_shot,  ///< % Of a kill, for each sixth of a chance that other shooters have.
  elsewhere,    ///< % Of what an attacker could do to another target.
  nerve,        ///< The loss that is accepted for the sake of attacking.

  // How much is weighed.
  units,   ///< How many units are offered. With 0 they are picked up in turn, unexamined.
  margin,  ///< How much worse than the best a move may be, and still be offered.
  halts,   ///< With 1, ending the moves is always offered.
  count,
};

/// A doctrine, read by the names of its knobs.
class Creed {
 public:
  explicit Creed(const Doctrine& doctrine) : doctrine_(&doctrine) {}

  [[nodiscard]] int operator[](Tenet tenet) const {
    return doctrine_->weights[static_cast<std::size_t>(tenet)];
  }
  /// The share of `amount` that a knob gives.
  [[nodiscard]] int share(Tenet tenet, int amount) const { return amount * (*this)[tenet] / 100; }

 private:
  const Doctrine* doctrine_;
};

}  // namespace acies::odds
