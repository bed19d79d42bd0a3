// A game's moments in order, any of which can be had at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/record/session.hpp"

namespace acies {

/// A moment follows each move that tells of something. In a game of one side, where one move may
/// hold a whole battle, one follows each such die or draw too.
class Timeline {
 public:
  struct Moment {
    std::size_t moves = 0;   ///< How many of the session's are complete.
    std::size_t events = 0;  ///< How many of the session's have happened.
    std::size_t steps = 0;   ///< The actions and outcomes since the opening.
  };

  struct Turn {
    std::size_t moment = 0;  ///< The first at which it has begun.
    int number = 0;
    Side side = Side::nobody;
  };

  /// It keeps no reference to the session.
  explicit Timeline(const Session& session);

  /// The first is the opening, and the last is the game as it stands.
  [[nodiscard]] std::span<const Moment> moments() const { return moments_; }
  [[nodiscard]] std::size_t last() const { return moments_.size() - 1; }
  [[nodiscard]] std::span<const Turn> turns() const { return turns_; }
  /// The first moment with so many moves complete, or else the last.
  [[nodiscard]] std::size_t after_moves(std::size_t moves) const;
  /// The last moment that needs no more than so many events.
  [[nodiscard]] std::size_t within_events(std::size_t events) const;
  /// The work does not grow with the length of the game.
  [[nodiscard]] std::unique_ptr<Game> game_at(std::size_t moment) const;

 private:
  struct Step {
    std::optional<Action> action{};
    std::uint8_t outcome = 0;  ///< If there is no action.
  };

  void add_moment(const Game& game, std::size_t moves, std::size_t events);

  ScenarioPtr scenario_;
  std::vector<Step> steps_;
  std::vector<Moment> moments_;
  std::vector<Turn> turns_;
  std::vector<std::unique_ptr<Game>> snapshots_;
};

}  // namespace acies
