// A number that can say how it was reached.
#pragma once

#include <string_view>

#include "core/game/telling.hpp"

namespace acies::cards {

/// Costs no more than an `int` when nobody asks for the reasons.
class Tally {
 public:
  explicit Tally(Reasons* why) : why_(why) {}

  [[nodiscard]] int value() const { return value_; }

  /// "5 for heavy foot".
  void start(int value, RuleId rule, std::string_view source) {
    value_ = value;
    say("{0} for {1}", value, source, rule);
  }
  /// "+1 while fresh".
  void add(int change, RuleId rule, std::string_view cause) {
    value_ += change;
    say("{0:+} {1}", change, cause, rule);
  }
  /// "cut to 3 in the surf".
  void cap(int most, RuleId rule, std::string_view cause) {
    if (value_ > most) {
      value_ = most;
      say("cut to {0} {1}", most, cause, rule);
    }
  }

 private:
  void say(std::string_view pattern, int number, std::string_view words, RuleId rule) const {
    if (why_ != nullptr) {
      record(pattern, number, words, rule);
    }
  }
  void record(std::string_view pattern, int number, std::string_view words, RuleId rule) const;

  int value_ = 0;
  Reasons* why_;
};

}  // namespace acies::cards
