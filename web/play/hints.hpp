// The advice that Hint gives: a course that a player has thought out, and the choices after it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/players/player.hpp"

namespace acies::web {

struct Hint {
  Action action;
  std::string reason;
  bool best = false;
};

class Hints {
 public:
  static constexpr std::string_view player = "normal";

  /// `course` starts from `game`. It serves for every position along it.
  void keep(const Game& game, const Course& course);
  [[nodiscard]] bool cover(const Game& game) const;
  /// The course's action, or with `last` the next best of the listed offers, round and round.
  /// They must `cover` the game.
  [[nodiscard]] Hint next(const Game& game, const View& view, std::optional<Action> last);

 private:
  std::vector<Action> course_;
  std::vector<std::uint64_t> positions_;  ///< The hash before each of those actions.
  std::vector<Action> others_;            ///< The best first.
};

}  // namespace acies::web
