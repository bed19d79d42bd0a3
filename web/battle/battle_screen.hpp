// Puts the parts of a battle on the screen, and finds the taps that make a given move.
#pragma once

#include <expected>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "web/battle/battle.hpp"
#include "web/battle/log.hpp"
#include "web/ui/scroll.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class BattleScreen {
 public:
  BattleScreen(Match match, Shell& shell) : battle_(std::move(match), shell) {}

  [[nodiscard]] Battle& battle() { return battle_; }
  void draw(Ui& ui);
  /// Closes the sheet on top, or else drops a preview.
  void go_back();

  /// The points to tap, in order, for a legal action. It ends the story, closes every sheet but the
  /// opening card and brings the place into view; the taps themselves are only rehearsed.
  /// `lay_out` must run a pass of `ui`.
  std::expected<std::vector<ImVec2>, std::string> route(Action action, const Ui& ui,
                                                        const Deed& lay_out);

 private:
  struct Tap {
    std::string control;
    bool commits = false;
  };

  void draw_overlay(Ui& ui);
  [[nodiscard]] Tap next_tap(Action action, const Ui& ui) const;

  Battle battle_;
  Log log_;
  Rect clear_;  ///< The part of the map that the dock left in the last pass.
  Scroll sheet_scroll_;
  Scroll why_scroll_;
  Overlay last_overlay_ = Overlay::none;
};

}  // namespace acies::web
