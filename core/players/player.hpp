// Computer players, made by name.
#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace acies {

/// A player remembers nothing, so one serves any number of games and threads.
class Player {
 public:
  virtual ~Player() = default;

  /// A legal action for the side to act, which must be a player. It depends only on what that side
  /// may see, the game's seed and the number of actions so far (`Session::move_count`). So the page
  /// and the command play the same game, and an undo changes nothing.
  [[nodiscard]] Action choose(const Game& game, std::uint64_t seed, int move_count) const;

 private:
  [[nodiscard]] virtual Action pick(const Game& game, Random& random) const = 0;
};

/// "random" or "greedy", in any letter case. The error is a sentence for the player.
std::expected<std::unique_ptr<Player>, std::string> make_player(std::string_view name);

}  // namespace acies
