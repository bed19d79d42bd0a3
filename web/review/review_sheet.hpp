// The sheet that shows how a finished game turned, and the tile in the ending that opens it.
#pragma once

#include <optional>

#include "core/review/reviewer.hpp"
#include "web/battle/battle.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {

class ReviewSheet {
 public:
  explicit ReviewSheet(Battle& battle) : battle_(battle) {}

  /// Does one frame's share of the work. Call it before either of the others, in each pass.
  void advance(Ui& ui);
  void set_tile(Column& column) const;
  [[nodiscard]] Sheet sheet(const Ui& ui) const;

 private:
  [[nodiscard]] const Review* review() const { return reviewer_ ? reviewer_->review() : nullptr; }

  Battle& battle_;
  std::optional<Reviewer> reviewer_;
  int rewrites_ = 0;  ///< The battle's count when the reviewer began.
};

}  // namespace acies::web
