// A line battle as far as its story has been told, with every counter on its way to its place.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/game/line_view.hpp"
#include "web/board/animator.hpp"
#include "web/line/layout.hpp"

namespace acies::web {

class Playback {
 public:
  [[nodiscard]] Animator& animator() { return animator_; }
  void play(const LineView& before, std::span<const Event> events);

  /// The lines during the event being played, or null if none is.
  [[nodiscard]] const LineView* line() const;
  /// The roll being played, or the one that the current event comes of, or null.
  [[nodiscard]] const Event* roll() const;
  /// True once that roll's die is at rest.
  [[nodiscard]] bool landed() const;

  /// Lets the counters glide towards where `line` has them.
  void glide(const LineView& line, const LineLayout& layout, float seconds);
  [[nodiscard]] bool gliding() const { return gliding_; }
  /// Where a counter is drawn, if it is.
  [[nodiscard]] std::optional<Rect> rect_of(PieceId piece) const;
  /// Holds a counter at a point until the next glide.
  void put(PieceId piece, ImVec2 centre);

  /// Draws the blow, the loss or the die that is being played, over the counters.
  void draw_event(ImDrawList& list, const LineView& line, const LineLayout& layout) const;
  /// Draws a counter as the current event has it.
  void draw_counter(ImDrawList& list, const Fighter& fighter, ImU32 halo) const;

 private:
  struct Beat {
    LineView line;
    std::optional<Event> roll;
  };

  [[nodiscard]] const Beat* beat() const;
  void draw_roll(ImDrawList& list, const LineView& line, const LineLayout& layout) const;

  Animator animator_;
  std::vector<Beat> beats_;
  std::size_t first_beat_ = 0;  ///< How many events the animator had played before it.
  std::map<PieceId, Rect> rects_;
  Rect laid_out_for_;
  bool gliding_ = false;
};

/// Those not yet deployed, the strongest first. None once the lines have met.
std::vector<PieceId> benched(const LineView& line);

/// Where a unit belongs: in its space, on the bench, or nowhere.
std::optional<Rect> home_of(const LineView& line, const LineLayout& layout, const Fighter& fighter);

}  // namespace acies::web
