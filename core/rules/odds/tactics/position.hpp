// How well a unit of the active side would be placed, on either board.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// The distance to the nearest enemy, with a hex as wide as a base.
int enemy_distance(const Battle& battle, PieceId unit);

/// One unit's prospects in any pose, with every other piece where it is. What several poses have in
/// common is worked out once, when it is first needed.
class Outlook {
 public:
  static constexpr int no_floor = std::numeric_limits<int>::min() / 2;

  /// How a unit has come to a pose.
  struct Coming {
    bool moved = true;
    bool withdrawn = false;  ///< It has left a zone of control.
    int toll = 0;            ///< Comes off its value, unless it has an enemy to attack.
  };

  /// What does not depend on the way that a unit faces. On a table, a site serves for one heading.
  struct Site {
    Place at;
    Place spot;         ///< The same, `on_plane`.
    PieceSet close{};   ///< The enemies that it could be touching.
    PieceSet near{};    ///< Those within the longest shot.
    PieceSet beside{};  ///< The friends that it could be touching.
    PieceId nearest = PieceId::none;
    Heading towards = Heading::none;  ///< That enemy, once it is known.
    int off_station = 0;              ///< What its distance from that enemy costs.
    int best_shot = 0;                ///< No heading's shooting is worth more.
    int hits = -1;                    ///< `expected_hits`, once that is known.

    /// No heading is worth more, attacks apart.
    [[nodiscard]] int ceiling() const;
  };

  Outlook(const Battle& battle, PieceId unit);

  [[nodiscard]] Site site(Place at) const;
  /// What the unit could do there, less what could be done to it. If that is no more than `floor`,
  /// the answer is only some number that is no more than `floor` either.
  int value(Site& site, Heading heading, Coming coming, int floor = no_floor);
  /// Whether it would have an enemy to attack, if it had left no zone.
  bool engages(const Site& site, Heading heading);

  // Where it stands.

  int value();
  /// What it stands to lose to attacks in the enemy's next turn.
  int exposure();
  /// The hits that it can expect from the coming fire, in hundredths.
  int expected_hits();
  /// Whether the nearest enemy is in front of it.
  [[nodiscard]] bool faces_enemy() const;

 private:
  /// What an attack adds to its friends', made in its present order and after a hit.
  struct Gain {
    int sound;
    int hit;
  };

  /// An attack on one enemy, from the front or not, and from one kind of ground.
  struct Prospect {
    Ground from;
    bool legal;
    Gain alone;
    Gain helped;  ///< If a friend comes up as well.
  };

  /// The worth of the attacks of one or two enemies.
  struct Threat {
    std::uint32_t key = 0;
    int value = 0;
  };

  void stand(const Site& site, Heading heading);
  [[nodiscard]] Place spot(PieceId other) const { return spots_[index(other)]; }
  [[nodiscard]] PieceSet within(PieceSet among, Place from, int length) const;

  // These are of the pose in which the unit was last stood.
  const Prospect* prospect(PieceId target);
  Prospect weigh_attack(PieceId target);
  bool leader_to_spare(PieceId target);
  [[nodiscard]] PieceId supporter(PieceId target) const;
  int hits_at(Site& site);
  int marks_of(PieceId enemy);
  [[nodiscard]] int fire_cost(int hits) const;
  [[nodiscard]] int shooting_value(const Site& site) const;
  [[nodiscard]] std::array<PieceId, 2> neighbours(const Site& site, Heading heading) const;
  [[nodiscard]] int line_value(std::array<PieceId, 2> beside) const;
  [[nodiscard]] int out_of_step(Pose pose) const;
  int exposure_at(Pose pose, std::array<PieceId, 2> beside);
  int threat(std::uint32_t first, std::uint32_t second);

  const Battle& battle_;
  Battle trial_;
  PieceId unit_;
  bool last_turn_;
  bool may_attack_;
  int range_;    ///< Of the shot that it will have; 0 for none.
  int station_;  ///< The distance from the enemy at which it waits.
  int haste_;
  std::array<int, 2> hit_costs_;  ///< Of the first hit on it, and of the second.
  PieceSet enemies_;
  PieceSet friends_;
  std::array<PieceSet, 24> facing_{};  ///< Friends in good order, by heading.
  std::array<Place, max_pieces> spots_;

  // What has been worked out so far.
  bool knows_engaged_ = false;
  PieceSet engaged_;  ///< Friends that have moved and can attack.
  std::array<PieceSet, 2> weighed_{};
  std::array<std::array<Prospect, max_pieces>, 2> prospects_;
  std::array<std::uint8_t, max_pieces> marks_{};
  std::array<Threat, 32> threats_{};
};

}  // namespace acies::odds
