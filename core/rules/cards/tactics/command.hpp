// What a card and its orders are worth.
#pragma once

#include <array>
#include <optional>

#include "core/rules/cards/tactics/position.hpp"

namespace acies::cards {

/// Ending a step scores this, so that anything with no gain at all is left undone.
inline constexpr int rest_value = 1;

using Uses = std::array<Use, max_pieces>;

/// Whether this turn's card changes how a piece moves or fights.
bool alters_an_order(const Battle& battle, PieceId piece);

/// The uses of pieces in one position, under cards that do not alter their orders.
class KnownUses {
 public:
  /// As `use_of`.
  Use of(const Battle& battle, PieceId piece);

 private:
  Uses uses_{};
  std::array<PieceSet, max_pieces> ordered_{};  ///< Who had orders when each was found.
};

/// Weighs the cards of a hand. A piece's use is found once for all those that order it alike.
class CardValues {
 public:
  explicit CardValues(const Battle& battle) : battle_(&battle) {}

  int of(Card card);

 private:
  const Battle* battle_;
  KnownUses known_;
};

/// Weighs the orders of one step.
class OrderScores {
 public:
  explicit OrderScores(const Battle& battle);

  /// For the order that covers `piece`.
  int of(PieceId piece);

 private:
  const Battle* battle_;
  PieceSet open_;
  KnownUses known_;
  std::optional<Uses> all_;  ///< Found only for the first order of a group.
};

int rally_value(const Battle& battle, PieceId unit);

}  // namespace acies::cards
