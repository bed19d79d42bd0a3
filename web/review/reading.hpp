// A review as the people at the screen read it: whose side is up, and in what words and colours.
#pragma once

#include <string>

#include "core/review/review.hpp"
#include "web/battle/battle.hpp"

namespace acies::web {

struct Reading {
  Reading(const Battle& battle, const Review& made);

  [[nodiscard]] const theme::Livery& livery(Side side) const;
  /// "Britons ahead", or in a game of one side "Losing".
  [[nodiscard]] std::string ahead(Side side) const;
  /// "Turn 7", "Round 2", "Year 4".
  [[nodiscard]] std::string name(const Review::Turn& turn) const;
  /// "Your chances rose from 38% to 71%".
  [[nodiscard]] std::string chances(const Review::Turning& turning, bool in_two_lines) const;
  /// One of the review's totals, in points of the chance of winning: "Britons +12%".
  [[nodiscard]] std::string amount(int total) const;

  const Match& match;
  const Review& review;
  Side reader;  ///< Who is called "you": nobody, with two people.
  Side upper;   ///< The line rises when this side gains.
  std::string turn_word;
};

}  // namespace acies::web
