// A battle on the screen, without its drawing: what each tap means, and what the player has open.
#pragma once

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
#include "web/board/board.hpp"
#include "web/play/match.hpp"
#include "web/play/step.hpp"
#include "web/play/story.hpp"
#include "web/shell.hpp"

namespace acies::web {

/// The sheet that lies over the battle.
enum class Overlay : std::uint8_t { none, opening, menu, log, discards, take_back, ending };

/// The answer to a tap that made no move.
struct Remark {
  std::string title{};
  std::string text{};
  std::string refusal{};
  RuleId rule{};
  Place about = nowhere;  ///< The slip keeps clear of it.
};

/// All that taps can change short of a move. It is a value so that taps can be rehearsed.
struct Attention {
  Overlay overlay = Overlay::none;
  std::optional<std::size_t> why{};  ///< The event being explained, over any other sheet.
  std::optional<Remark> remark{};
  std::optional<Action> weighed{};  ///< A card or an attack that a second tap would commit.
  std::size_t weighed_card = 0;     ///< Which of the hand, for it may hold two alike.
  std::optional<Action> hinted{};
  bool remember = false;       ///< The next answer is to become a standing one.
  bool hand_open = false;      ///< Asked for at a step that needs no card.
  Side holder = Side::nobody;  ///< With two people, who has lifted the curtain.
};

class Battle {
 public:
  Battle(Match match, Shell& shell);

  [[nodiscard]] Shell& shell() const { return shell_; }
  [[nodiscard]] Match& match() { return match_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] Board& board() { return board_; }
  [[nodiscard]] const Story& story() const { return story_; }
  [[nodiscard]] const Step& step() const { return step_; }
  [[nodiscard]] Attention& attention() { return attention_; }
  [[nodiscard]] const Attention& attention() const { return attention_; }
  void restore(Attention attention);

  /// The game as the screen has it, which is behind the real one during a story.
  [[nodiscard]] const View& shown() const;
  /// The side whose hand is on the screen, face up or face down.
  [[nodiscard]] Side seated() const;
  /// The most cards that are on show at once: the largest hand so far, and a card in play.
  [[nodiscard]] std::size_t card_slots() const { return card_slots_; }
  /// Counts undos, after which the same place in the log may hold another event.
  [[nodiscard]] int rewrites() const { return rewrites_; }
  /// The side at the bottom of the map.
  [[nodiscard]] Side near_side() const;
  /// True while the player to act must lift the curtain to go on.
  [[nodiscard]] bool curtained() const;
  /// True while a person may choose from `step`.
  [[nodiscard]] bool choosing() const;
  [[nodiscard]] const Choice* weighed() const;
  /// Null for an action that rolls no dice. It holds until the next call.
  [[nodiscard]] const Odds* odds(Action action);

  /// Lets time pass for the story and the camera.
  void advance(Rect map, float seconds);
  /// Brings a new step's places into `clear`, the part of the map that nothing covers. True if
  /// the step was new.
  bool frame_step(Rect clear);
  /// True while another frame would look different.
  [[nodiscard]] bool restless() const;

  /// Makes the move, and then every move that nobody needs to be asked for.
  std::expected<void, Rejection> play(Action action);
  /// A choice's button. One that gives up an attack has to be pressed twice.
  void press(const Choice& choice);
  void tap_map(ImVec2 point);
  void tap_card(std::size_t position);
  void lift_curtain();
  void toggle_hand();
  void hint();
  /// Asks first if it would be a take-back.
  void ask_undo();
  void undo();
  /// Ends the story at once.
  void skip();

 private:
  void choose(const Choice& choice);
  [[nodiscard]] bool watched() const;
  [[nodiscard]] bool in_easy_reach(std::span<const Place> places, Rect clear);
  void close_in(std::vector<Place>& places);
  void play_unasked();
  void read_step();
  void begin_step();
  void explain(Place place, PieceId piece);
  [[nodiscard]] bool needs_own_hand(Side side) const;

  Shell& shell_;
  Match match_;
  Board board_;
  Story story_;
  Step step_;
  Attention attention_;
  std::vector<std::pair<Action, std::optional<Odds>>> odds_;
  std::size_t card_slots_ = 1;
  int rewrites_ = 0;
  bool framed_ = false;
  bool ending_shown_ = false;
};

}  // namespace acies::web
