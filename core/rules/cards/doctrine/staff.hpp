// Which card to play, and who gets its orders.
#pragma once

#include "core/rules/cards/doctrine/appraisal.hpp"

namespace acies::cards::doctrine {

class Staff {
 public:
  explicit Staff(Appraisal& appraisal)
      : appraisal_(&appraisal), survey_(&appraisal.survey()), battle_(&survey_->battle()) {}

  /// What a card would do now, and what it is worth to keep.
  struct Worth {
    int now = 0;
    int kept = 0;
  };

  Worth card(Card card);
  /// What the cards in a side's hand are worth to keep.
  int hand_worth(Side side);
  /// Adds each different order that is of any use at the step for orders.
  void add_orders(Choices& choices);
  /// What it is worth to restore a block.
  int rally(PieceId unit);

 private:
  /// Orders whose worth is known.
  struct Ledger {
    PieceSet known;
    std::array<Prospect, max_pieces> orders;
  };

  Prospect order(const Battle& ordered, PieceId piece);
  int keeping(Side side, Card card);
  PieceSet body(PieceId piece);
  PieceSet around(PieceSet pieces);
  int worth(const Battle& ordered, PieceSet pieces, int battles);
  PieceSet best_body(const Battle& ordered, PieceSet open, PieceSet touching);
  int best_orders(const Battle& ordered, PieceSet open, int count);
  int group_from(const Battle& ordered, PieceSet open, PieceId first);
  int orders_worth(const Battle& ordered, PieceSet open);
  int rally_worth(Battle& ordered);

  Appraisal* appraisal_;
  Survey* survey_;
  const Battle* battle_;
  Ledger plain_;    ///< Under any card that leaves moves and dice as they are.
  Ledger special_;  ///< Under the card that is being weighed.
  std::array<PieceSet, max_pieces> bodies_;
};

}  // namespace acies::cards::doctrine
