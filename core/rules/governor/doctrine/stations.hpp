// What it is worth to a doctrine that the legions stand in one place and not another.
#pragma once

#include <optional>

#include "core/rules/governor/doctrine/expedition.hpp"
#include "core/rules/governor/doctrine/province.hpp"

namespace acies::governor {

class Stations {
 public:
  Stations(const Appraisal& appraisal, const Province& province);

  /// If `party` moves to `space`, and so many actions are then left to hand.
  [[nodiscard]] int gain(Legions party, Space space, int actions);
  /// Whether it is the last year, and every legion can still be brought against Calgacus.
  [[nodiscard]] bool gathering() const { return gathering_; }

 private:
  struct Station {
    Spaces near;  ///< In reach.
    Spaces far;   ///< In reach after a march.
    int worth = 0;
  };

  const Station& station(Space space);
  /// Apart from Calgacus.
  int worth(const Posts& posts);

  const Appraisal& appraisal_;
  Posts posts_;
  Spaces restless_;
  Spaces lairs_;                          ///< Of the leaders other than Calgacus.
  Table<Space, int, box_count> lures_{};  ///< For having each restless box in reach.
  Table<Legion, int, 3> guards_{};        ///< What each legion's box would lose without a legion.
  Spaces known_;
  Table<Space, Station, space_count> stations_{};
  int worth_ = 0;
  std::optional<Expedition> expedition_;
  int marches_ = 0;
  bool gathering_ = false;
};

}  // namespace acies::governor
