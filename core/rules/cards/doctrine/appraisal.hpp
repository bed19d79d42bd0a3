// What a place is worth to a piece, and what it could gain by moving and fighting.
#pragma once

#include "core/rules/cards/doctrine/clash.hpp"

namespace acies::cards::doctrine {

/// A unit's best attack or shot from some place.
struct Strike {
  int value = 0;
  PieceId target = PieceId::none;  ///< None if it has nothing worth making.
  Verb verb = Verb::attack;
  Aspect aspect = Aspect::front;
};

/// What a piece has to look forward to, or what an order adds to that.
struct Prospect {
  int place = 0;
  int fight = 0;

  [[nodiscard]] int total() const { return place + fight; }
};

class Appraisal {
 public:
  explicit Appraisal(Survey& survey);

  [[nodiscard]] Survey& survey() const { return *survey_; }

  /// What the enemy's next turn may cost a unit.
  int danger(const Post& post);
  /// The best attack that a unit could make on its own next turn.
  Strike opening(const Post& post);
  /// The same for a shot at the halt.
  int aim(const Post& post);
  /// Near the enemy, beside friends and out of danger.
  int place(const Post& post);
  /// The same for a leader, with `host` or else alone at `at`.
  int leader_place(PieceId leader, Place at, PieceId host);

  /// What the unit could do this turn, under the card of `ordered`, after `option`.
  Strike strike(const Battle& ordered, const Post& post, const Option& option);
  /// The option of not moving.
  [[nodiscard]] Option halt(PieceId piece) const;
  Prospect prospect(const Battle& ordered, PieceId piece, const Option& option);
  /// What an order is worth to a piece: by moving alone, and what a battle adds.
  Prospect order(const Battle& ordered, PieceId piece);
  /// What a legal attack, shot or skirmish is worth.
  int fight(PieceId unit, Action action);

 private:
  /// An enemy's two best attacks on our units where they stand.
  struct Temptation {
    PieceId target = PieceId::none;
    int best = 0;
    int second = 0;
  };

  int elsewhere(PieceId enemy, PieceId unit);
  int tail_danger(const Post& head, Pose pose);
  int wariness(const Post& post);
  int step_worth(const Post& post);
  int edge(PieceId unit);
  int backing(const Post& post);
  int teamwork(const Post& post);
  [[nodiscard]] int ganged(const Post& from, const Post& to, int value) const;
  [[nodiscard]] int ammunition_spent(PieceId unit, int dice) const;
  int inspiration(PieceId unit);
  int lone_place(PieceId leader, Place at);
  Strike best_shot(const Battle& ordered, const Post& post, int extra);
  [[nodiscard]] PieceSet company(const Battle& ordered, PieceId unit) const;

  Survey* survey_;
  const Battle* battle_;
  int urgency_;   ///< Per cent by which steps towards the enemy count.
  int wariness_;  ///< The same for danger.
  std::array<std::optional<int>, 2> pressures_;
  PieceSet matched_;
  std::array<int, max_pieces> edges_;  ///< Known for `matched_`.
  /// The pieces that one card in a side's hand could order, and two and three.
  std::array<std::optional<std::array<PieceSet, 3>>, 2> backed_;
  PieceSet tempted_;
  std::array<Temptation, max_pieces> temptations_;
};

/// Roughly, the pieces of either side that `card` could order.
PieceSet within_scope(const Battle& battle, Card card);

/// The dice of those enemies of `side` who are within a move of attacking a place.
int dice_in_reach(const Battle& battle, Side side, Place at);

/// Whether an ordered piece may still move in this step, room allowing.
bool free_to_move(const Battle& ordered, PieceId piece);

}  // namespace acies::cards::doctrine
