// A replay: which moment of the game is on the screen, and whether it is moving on.
#pragma once

#include <cstddef>
#include <functional>

#include "core/review/timeline.hpp"
#include "web/battle/story.hpp"

namespace acies::web {

class Reel {
 public:
  /// `show` is given the game that the screen is to come to rest on. The story must outlive it.
  Reel(const Session& session, Story& story, std::function<void(const Game&)> show);

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// The last moment that has been shown in full.
  [[nodiscard]] std::size_t at() const;
  /// The moment that the story is on its way to.
  [[nodiscard]] const Timeline::Moment& goal() const { return timeline_.moments()[goal_]; }
  [[nodiscard]] bool playing() const { return playing_; }

  /// Plays or pauses. From the end, it plays from the start.
  void toggle();
  /// Gives the story more to show, if it is playing and has run out.
  void feed();

  // Each of these pauses.

  void seek(std::size_t moment);
  void step_back();
  void step_forward();
  void turn_back();
  void turn_forward();

 private:
  [[nodiscard]] std::size_t next_turn() const;
  void run_to(std::size_t moment);

  Timeline timeline_;
  Story& story_;
  std::function<void(const Game&)> show_;
  std::size_t goal_ = 0;
  bool playing_ = false;
};

}  // namespace acies::web
