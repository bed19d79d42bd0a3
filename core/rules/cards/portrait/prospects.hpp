// What this turn's fights are likely to do, and who could attack whom in the turns that follow.
#pragma once

#include "core/rules/cards/doctrine/appraisal.hpp"

namespace acies::cards::doctrine {

/// A unit's part in the fights that have been ordered. Chances are out of `sure`.
struct Fate {
  bool fights = false;
  int gain = 0;   ///< What its fight is worth, all told.
  int deals = 0;  ///< What it does to the enemy.
  int wins = 0;   ///< The chance that it destroys him.
  int reply = 0;
  int blows = 0;  ///< The attacks and shots that it faces.
  int harm = 0;
  int kills = 0;  ///< The chance that they destroy it.
};

/// An attack that a unit could make after one move.
struct Menace {
  PieceId from;
  PieceId to;
  Aspect aspect;
  bool touches;  ///< It need not move at all.
  Clash clash;
};

struct Prospects {
  /// `moved`: the fights are those of the ordered units, where they stand. Otherwise there are
  /// none.
  Prospects(Appraisal& appraisal, bool moved);

  std::array<Fate, max_pieces> fates{};
  ShortList<Menace, 512> menaces;
  std::array<PieceId, max_pieces> favourites;  ///< Whom each would best attack, or none.

 private:
  void add_fights(Appraisal& appraisal);
  void add_blow(Survey& survey, PieceId unit, Action attack);
  void add_menaces(Survey& survey, PieceId unit);
};

}  // namespace acies::cards::doctrine
