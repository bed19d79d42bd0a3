// A player thinking away from the screen: in a Worker in the browser, and on a thread natively.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/players/player.hpp"
#include "core/record/session.hpp"

namespace acies::web {

/// It is about the position as it stood when the thought began. Destroying it stops the thinking,
/// and a new one may stop any other. The platform calls `App::collect` when it is over.
class Thought {
 public:
  /// `player` is a name that `make_player` knows.
  Thought(const Session& session, std::string_view player);
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  ~Thought();

  /// Nothing until it is over.
  [[nodiscard]] std::optional<Course> course() const;

 private:
  struct Job;
  std::unique_ptr<Job> job_;
};

}  // namespace acies::web
