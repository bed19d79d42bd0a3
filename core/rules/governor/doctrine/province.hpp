// What the tribes in arms cost a doctrine, and what it would gain by a change in one box.
#pragma once

#include "core/rules/governor/doctrine/appraisal.hpp"

namespace acies::governor {

class Province {
 public:
  /// `point` is the worth of a point of this year.
  Province(const Appraisal& appraisal, int point);

  /// If `box` were left with so many units, and with or without a legion.
  [[nodiscard]] int gain(Space box, int units, bool guarded) const;
  /// This year's gain from the first fort in a region.
  [[nodiscard]] int holding(Region region) const;

 private:
  static constexpr int certain = 256;

  struct Prospect {
    int burden = 0;
    int quiet = certain;  ///< The chance that the box is empty when the year is scored.
  };

  [[nodiscard]] Prospect prospect(Space box, int units, bool guarded) const;
  /// The chance that all of a region's boxes but one are empty by then.
  [[nodiscard]] int quiet(Region region, Space but = Space::none) const;

  const Appraisal& appraisal_;
  int point_;
  int spare_;        ///< The actions that could follow this one, up to 3.
  Spaces building_;  ///< Where a town could be worked on this winter.
  Table<Region, int, 4> prizes_{};
  Table<Space, Prospect, box_count> prospects_{};
};

}  // namespace acies::governor
