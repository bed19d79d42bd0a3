// Computer players, made by name.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// What passes between a player and its caller while it thinks.
struct Thinking {
  /// Another thread may set this to cut the thinking short. The course is then legal but hasty.
  const std::atomic<bool>* cancelled = nullptr;
  Work work = 0;  ///< The player adds what it does.
  /// If set, a search adds each plan as it is dropped, and then the winner of the round.
  std::vector<Weighing>* weighed = nullptr;

  [[nodiscard]] bool is_cancelled() const {
    return cancelled != nullptr && cancelled->load(std::memory_order_relaxed);
  }
};

/// A player remembers nothing, so one serves any number of games and threads.
class Player {
 public:
  virtual ~Player() = default;

  /// One or more actions for the side to act, which must be a player. Apply them all before asking
  /// again. They depend only on what that side may see, the game's seed and the number of actions
  /// so far (`Session::move_count`). So the page and the command play the same game, and an undo
  /// changes nothing.
  [[nodiscard]] Course think(const Game& game, std::uint64_t seed, int move_count,
                             Thinking* thinking = nullptr) const;
  /// The first of those actions.
  [[nodiscard]] Action choose(const Game& game, std::uint64_t seed, int move_count) const {
    return think(game, seed, move_count)[0];
  }
  /// True if it may take long enough to need a thread of its own.
  [[nodiscard]] virtual bool searches() const { return false; }

 private:
  virtual void pick(const Game& game, Random& random, Thinking& thinking, Course& course) const = 0;
};

inline constexpr std::array<std::string_view, 5> player_names{"easy", "normal", "hard", "greedy",
                                                              "random"};

/// One of `player_names`, in any letter case. The error is a sentence for the player.
std::expected<std::unique_ptr<Player>, std::string> make_player(std::string_view name);

/// A player that takes whatever `doctrine` scores highest, with no search.
std::unique_ptr<Player> make_follower(const Doctrine& doctrine);

/// The player of `normal`, with any amount of work for a whole turn's search. A `learnt_course`
/// comes before that, and takes what it needs.
std::unique_ptr<Player> make_searcher(Work whole);
/// The same for `hard`.
std::unique_ptr<Player> make_seer(Work whole);

}  // namespace acies
