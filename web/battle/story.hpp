// Keeps the screen behind the game while moves that are already made are shown one at a time.
#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include "core/game/view.hpp"
#include "core/review/timeline.hpp"
#include "web/battle/stage.hpp"
#include "web/play/match.hpp"

namespace acies::web {

class Story {
 public:
  /// Both must outlive the story.
  Story(const Match& match, const Stages& stages);

  /// Queues the match's latest move.
  void add_last_move();
  /// Queues what lies between two moments of the match.
  void add_moments(const Timeline& timeline, std::size_t from, std::size_t to);
  /// Forgets what is queued, and counts everything so far as told.
  void restart() { restart(match_.session().events().size()); }
  /// The same, with only so many of the session's events told.
  void restart(std::size_t told);
  /// Drops the moves that have been shown, and gives the next to their stage.
  void update();
  void skip();

  [[nodiscard]] bool busy() const { return !scenes_.empty(); }

  /// How many of the session's events have been shown.
  [[nodiscard]] std::size_t told() const;
  /// True while something is still to come that the player cannot know: dice, or the computer's
  /// play. A piece gliding where the player sent it is not that.
  [[nodiscard]] bool in_suspense() const;
  /// True while some of the computer's own turn is still to come.
  [[nodiscard]] bool holds_computers_turn() const;
  /// How much faster than usual to show an event, so that a long turn is not a long wait.
  [[nodiscard]] float haste(Event::Kind kind) const;

  /// The latest sentence of the story.
  [[nodiscard]] std::string caption() const;

  // Only while it is busy.

  [[nodiscard]] Stage& stage() const { return *scenes_.front().stage; }
  /// The game before the move being shown, but with the card that it plays.
  [[nodiscard]] const View& view() const { return scenes_.front().view; }

 private:
  /// A move, or in solitaire as much of one as lies between two dice or draws and on one stage.
  struct Scene {
    Stage* stage = nullptr;
    View view;
    View after{};
    std::size_t first = 0;  ///< Of its events, in the session's.
    std::size_t end = 0;
    bool suspense = false;
    bool computers_turn = false;
    bool given = false;  ///< To its stage.
  };

  void count_rolls(std::size_t first, std::size_t end);
  void add_whole_move(const Game& before, const Game& after, std::size_t first, std::size_t end);
  void add_move_in_parts();
  void add_part(const View& before, const View& after, std::size_t first, std::size_t end,
                bool by_chance);
  void give_out();

  const Match& match_;
  const Stages& stages_;
  std::size_t first_ = 0;  ///< The session's event that the animators count from.
  std::deque<Scene> scenes_;
  int rolls_ = 0;  ///< Since the story was last at rest.
};

}  // namespace acies::web
