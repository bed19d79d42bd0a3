// How far a long run has got, on standard error.
#pragma once

#include <chrono>
#include <cstdint>

namespace acies::command {

/// A terminal gets one line that changes. A file or a pipe gets a line every five seconds. A run
/// of under a second shows nothing.
class Progress {
 public:
  explicit Progress(std::uint64_t games);

  void show(std::uint64_t done);
  /// Leaves a terminal's line empty.
  void clear() const;

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t games_;
  bool terminal_;
  bool shown_ = false;
  Clock::time_point began_ = Clock::now();
  Clock::time_point due_ = began_ + std::chrono::seconds(1);
};

}  // namespace acies::command
