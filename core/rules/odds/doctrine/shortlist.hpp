// The best moves that have been found for one unit, no two of them to the same purpose.
#pragma once

#include "core/rules/odds/doctrine/survey.hpp"

namespace acies::odds {

class Shortlist {
 public:
  enum class Need : std::uint8_t {
    any,   ///< Only whether some move is better than none.
    best,  ///< The best, and those within the doctrine's margin of it.
  };

  Shortlist(Survey& survey, Creed creed, Need need);

  /// Judges a move that begins with the legal order `first`, and goes so many widths to `end`.
  void offer(Action first, Pose end, bool barred, int widths);

  /// Whether some move is better than none.
  [[nodiscard]] bool moves() const { return best_ > staying_; }
  /// Whether there is no need to look further.
  [[nodiscard]] bool enough() const { return need_ == Need::any && moves(); }
  /// Whether an attack has been found that no quiet move is likely to rival.
  [[nodiscard]] bool decided() const;
  void copy_to(Choices& choices) const;

 private:
  struct Entry {
    int purpose;
    Choice choice;
  };

  Survey& survey_;
  Need need_;
  int margin_;
  int staying_;
  int best_;
  ShortList<Entry, 32> entries_;
};

/// These offer the moves worth judging for the unit of a survey.
void offer_hex_moves(Survey& survey, Shortlist& list);
void offer_table_moves(Survey& survey, Shortlist& list);

}  // namespace acies::odds
