// A game on the screen, on any board: its moves, its story, and what the player has open.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/analysis/odds.hpp"
#include "web/battle/attention.hpp"
#include "web/battle/reel.hpp"
#include "web/battle/stage.hpp"
#include "web/battle/story.hpp"
#include "web/platform/thought.hpp"
#include "web/play/hints.hpp"
#include "web/play/match.hpp"
#include "web/play/step.hpp"
#include "web/shell.hpp"

namespace acies::web {

class Companion;

class Battle {
 public:
  Battle(Match match, Shell& shell);
  Battle(const Battle&) = delete;
  Battle& operator=(const Battle&) = delete;
  ~Battle() = default;

  [[nodiscard]] Shell& shell() const { return shell_; }
  [[nodiscard]] Match& match() { return match_; }
  [[nodiscard]] const Match& match() const { return match_; }
  /// Goes over to another match of the same `Scenario` object, seen from the same side. The view
  /// stays where it is, and no opening card is shown.
  void replace(Match match);
  /// Null unless one runs beside the game.
  [[nodiscard]] Companion* companion() const { return companion_; }
  void set_companion(Companion* companion) { companion_ = companion; }
  /// True if the game belongs to a lesson or a recording, which another game would replace.
  [[nodiscard]] bool has_subject() const;
  /// False for a recording, since the game's link would leave out its steps.
  [[nodiscard]] bool shareable() const;
  /// True if its button throws so much away that the first tap only warns.
  [[nodiscard]] bool asks_twice(const Offer& offer) const;
  /// How much faster than the player's own setting the story is shown.
  void set_haste(float haste) { haste_ = haste; }
  /// The one that is in sight.
  [[nodiscard]] Stage& stage() const;
  /// The scenario's own, which in a campaign is the map.
  [[nodiscard]] Stage& own_stage() const { return *stages_.own; }
  [[nodiscard]] const Story& story() const { return story_; }
  [[nodiscard]] const Step& step() const { return step_; }
  [[nodiscard]] Attention& attention() { return attention_; }
  [[nodiscard]] const Attention& attention() const { return attention_; }
  void restore(Attention attention);

  /// The game as the screen has it, which is behind the real one during a story.
  [[nodiscard]] const View& shown() const;
  /// The game that `step` is of: the match's, except in a replay.
  [[nodiscard]] const Game& game() const { return reel_ ? reel_->game() : match_.game(); }
  /// The session's events that lead to `step`: all of them, except in a replay.
  [[nodiscard]] std::span<const Event> events() const;
  /// True once the screen has caught up with the end of the game.
  [[nodiscard]] bool shows_end() const;
  /// True if that side's moves are news to whoever is at the screen.
  [[nodiscard]] bool spectates(Side side) const { return reel_ || !match_.seats().person(side); }
  /// The side whose hand is on the screen, face up or face down.
  [[nodiscard]] Side seated() const;
  /// The most cards that are on show at once: the largest hand so far, and a card in play. None
  /// in a game without cards.
  [[nodiscard]] std::size_t card_slots() const { return card_slots_; }
  /// Counts undos, after which the same place in the log may hold another event.
  [[nodiscard]] int rewrites() const { return rewrites_; }
  /// The side at the bottom of the map.
  [[nodiscard]] Side near_side() const { return near_side_; }
  /// True while the player to act must lift the curtain to go on.
  [[nodiscard]] bool curtained() const;
  /// True while a person may choose from `step`.
  [[nodiscard]] bool choosing() const;
  /// True while the computer's moves or any dice are yet to be made or shown, and in a replay.
  [[nodiscard]] bool watching() const {
    return reel_ || story_.in_suspense() || match_.computer_to_act() || match_.held();
  }
  /// True while the computer's move or a hint is being thought out.
  [[nodiscard]] bool thinking() const { return thought_.has_value(); }
  /// True once that has kept a still screen waiting long enough to notice.
  [[nodiscard]] bool kept_waiting() const { return kept_waiting_; }
  [[nodiscard]] const Choice* weighed() const;
  /// Why the weighed choice is a good one, if it is a hint. Otherwise empty.
  [[nodiscard]] std::string_view weighed_reason() const;
  /// Null for an action that rolls no dice. It holds until the next call.
  [[nodiscard]] const Odds* odds(Action action);

  /// Lets time pass for the story and the camera.
  void advance(Ui& ui, Rect map);
  /// True while another frame would look different.
  [[nodiscard]] bool restless() const;

  /// Acts on the thought if it is over. True if the screen has changed.
  bool collect();

  /// Makes the move, and then every move that needs neither a person nor a thought.
  std::expected<void, Rejection> play(Action action);
  /// The same for the actions of a plan, which one Undo takes back. None of `put_down` is left
  /// in hand.
  void play_gesture(std::span<const Action> actions, PieceSet put_down);
  /// Leaves the rest of a routine step to the computer.
  void play_routine();
  /// A choice's button. One that gives up an attack has to be pressed twice. One that gives
  /// up the moves of a battle's turn ignores a run of taps that began on "Skip", whose place it
  /// takes.
  void press(const Choice& choice);
  /// Makes a choice at once.
  void choose(const Choice& choice);
  void tap_card(std::size_t position);
  void lift_curtain();
  void toggle_hand();
  /// Shows what the computer would do, and each time after that its next best choice.
  void hint();
  /// Sees that `hint` needs no thought at this step, by settling for the greedy choice if it must.
  void hurry_hint();
  /// Asks first if it would be a take-back.
  void ask_undo();
  void undo();
  /// Goes back to before one of the session's moves, with new dice.
  void retry(std::size_t move);
  /// Ends the story at once.
  void skip();
  /// The same, and for the moves that the computer has yet to think of.
  void skip_turn();

  // For the presenter.

  /// Changes who plays, and keeps the game. The map stays the same way up.
  void reseat(Seats seats);
  /// Makes every move that needs neither a person nor a thought, unless a replay is on.
  void play_on();
  /// Shows how far the held move has got with its dice so far, in a game of one side.
  void preview(View view);
  /// Makes the held move with these dice. The story leaves out the `seen` events of a preview.
  void release(std::span<const std::string> dice, std::size_t seen = 0);
  void drop_held();

  // A replay changes only the screen: `match` is the game as it stands throughout.

  /// Null unless a replay is on the screen.
  [[nodiscard]] Reel* reel() { return reel_ ? &*reel_ : nullptr; }
  [[nodiscard]] const Reel* reel() const { return reel_ ? &*reel_ : nullptr; }
  /// True in a replay that the companion conducts, and the player does not.
  [[nodiscard]] bool narrated() const;
  /// It starts paused, after so many of the session's moves.
  void start_replay(std::size_t moves);
  /// Does nothing if there is none.
  void end_replay();
  /// The companion's link, or else the match's, which in a replay opens at the moment on show.
  [[nodiscard]] std::string link() const;

 private:
  using Clock = std::chrono::steady_clock;

  /// The step that a person has left to the computer.
  struct Routine {
    Side side;
    int turn;
    std::string_view question;
  };

  [[nodiscard]] bool watched() const;
  std::expected<void, Rejection> make(Action action, bool continues);
  [[nodiscard]] bool in_routine() const;
  void catch_up();
  void tell_from(const Timeline& timeline, std::size_t moment);
  void play_unasked();
  void show_hint();
  void advise();
  void read_step();
  void begin_step();
  void enter_step();
  [[nodiscard]] bool needs_own_hand(Side side) const;

  Shell& shell_;
  Match match_;
  Side near_side_;
  Stages stages_;
  Story story_;
  std::optional<Reel> reel_;
  Step step_;
  Attention attention_;
  std::vector<std::pair<Action, std::optional<Odds>>> odds_;
  Hints hints_;
  std::optional<Routine> routine_;
  std::optional<Thought> thought_;  ///< For the side to act. It never outlasts its step.
  Companion* companion_ = nullptr;
  float haste_ = 1;
  Clock::time_point still_since_;
  Clock::time_point skipped_at_{};  ///< Or the latest tap of a run that began on "Skip".
  bool kept_waiting_ = false;
  bool skipping_ = false;
  std::size_t card_slots_ = 0;
  int rewrites_ = 0;
  bool ending_shown_ = false;
};

}  // namespace acies::web
