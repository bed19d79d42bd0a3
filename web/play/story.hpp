// Keeps the screen behind the game while moves that are already made are shown one at a time.
#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include "core/game/view.hpp"
#include "web/board/animator.hpp"
#include "web/play/match.hpp"

namespace acies::web {

class Story {
 public:
  /// Both must outlive the story.
  Story(const Match& match, Animator& animator);

  /// Queues the match's latest move.
  void add_last_move();
  /// Forgets what is queued, and counts everything so far as told.
  void restart();
  /// Drops the moves that the animator has finished.
  void update();

  /// How many of the session's events have been shown.
  [[nodiscard]] std::size_t told() const { return first_ + animator_.played(); }
  /// True while something is still to come that the player cannot know: dice, or the computer's
  /// play. A piece gliding where the player sent it is not that.
  [[nodiscard]] bool in_suspense() const;
  /// True while some of the computer's own turn is still to come.
  [[nodiscard]] bool holds_computers_turn() const;
  /// How much faster than usual to show an event, so that a long turn is not a long wait.
  [[nodiscard]] float haste(Event::Kind kind) const;

  // Only while the animator is busy.

  /// The game before the move being shown, but with the card that it plays.
  [[nodiscard]] const View& view() const { return scenes_.front().view; }
  /// The latest sentence of the story.
  [[nodiscard]] std::string caption() const;

 private:
  struct Scene {
    View view;
    std::size_t end = 0;  ///< Of its events, in the session's.
    bool suspense = false;
    bool computers_turn = false;
  };

  const Match& match_;
  Animator& animator_;
  std::size_t first_ = 0;  ///< The session's event that the animator counts from.
  std::deque<Scene> scenes_;
  int rolls_ = 0;  ///< Since the story was last at rest.
};

}  // namespace acies::web
