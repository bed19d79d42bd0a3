#include "tools/acies/progress.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

namespace acies::command {
namespace {

constexpr const char* wipe_line = "\r\x1b[K";

}  // namespace

Progress::Progress(std::uint64_t games) : games_(games), terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::uint64_t done) {
  const auto now = Clock::now();
  if (now < due_ || done == games_) return;
  due_ = now + std::chrono::milliseconds(terminal_ ? 200 : 5000);
  const std::chrono::duration<double> taken = now - began_;
  const double left =
      taken.count() * static_cast<double>(games_ - done) / static_cast<double>(done);
  const std::string line = fmt::format("{} of {} games, about {:.0f} s to go", done, games_, left);
  std::fputs((terminal_ ? wipe_line + line : line + '\n').c_str(), stderr);
  shown_ = true;
}

void Progress::clear() const {
  if (terminal_ && shown_) std::fputs(wipe_line, stderr);
}

}  // namespace acies::command
