// What differs between the boards and is not geometry: a few rules, and the words for them.
#pragma once

#include <span>
#include <string_view>

#include "core/game/types.hpp"

namespace acies::cards {

struct Customs {
  /// Pieces are named by number, and may make moves that are not listed.
  bool free_moves = false;
  bool ammunition = false;        ///< TR-26.
  bool elephants_retreat = true;  ///< CH-47; or else TR-44.
  bool extra_hex = true;          ///< CH-36.
  bool charges_leaders = true;    ///< A lone leader is enough of a target for a charge (CH-8).
  int least_advance = 1;          ///< For a bonus combat (CH-37, TR-31).
  int fright = 1;                 ///< What elephants add to the retreat of horse (CH-9, TR-33).
};

/// A rule of the hex game, and the one that restates it for another board.
struct Counterpart {
  RuleId hex;
  RuleId own;
};

struct Phrases {
  std::string_view place;   ///< "hex".
  std::string_view body;    ///< What takes one order.
  std::string_view bodies;  ///< Its plural.
  std::string_view order_hint;
  std::string_view battle_hint;
  std::string_view pick_mover;
  std::string_view pick_mover_hint;
  std::string_view move_hint;
  std::string_view advance;       ///< "{}" stands for the unit.
  std::string_view out_of_reach;  ///< Why Press the fight does not order a unit.
  std::string_view how_to_evade;
  std::string_view how_to_flee;
  std::string_view how_to_advance;
  std::string_view short_line;  ///< The text of Advance the line under BR-8.
  /// Indexed by `Card`, in place of `CardFacts::text`; or empty.
  std::span<const std::string_view> cards{};
  std::span<const Counterpart> rules{};

  /// The rule to cite on this board.
  [[nodiscard]] RuleId cite(RuleId rule) const {
    for (const Counterpart& each : rules) {
      if (each.hex == rule) {
        return each.own;
      }
    }
    return rule;
  }
};

}  // namespace acies::cards
