// Which part of a board is on the screen; it knows nothing of hexes.
#pragma once

#include <cstdint>

#include "web/render/geometry.hpp"

namespace acies::web {

enum class Pace : std::uint8_t { instant, smooth };

/// Maps a board's own plane, the "world", to CSS pixels. One unit is about the room of one piece.
class Camera {
 public:
  /// Where the board is drawn, and the part of the world that is worth seeing.
  void frame(Rect area, Rect world);

  [[nodiscard]] Rect area() const { return area_; }
  /// Pixels to a unit of the world.
  [[nodiscard]] float scale() const { return now_.scale; }
  [[nodiscard]] ImVec2 to_screen(ImVec2 world) const;
  [[nodiscard]] Rect to_screen(Rect world) const;
  [[nodiscard]] ImVec2 to_world(ImVec2 screen) const;
  /// The part of the world that fills the area.
  [[nodiscard]] Rect seen() const;
  /// The part of the world that panning can bring into view at a scale.
  [[nodiscard]] Rect reach(float scale) const;
  /// The scale that shows the whole board.
  [[nodiscard]] float least_scale() const;

  void pan(ImVec2 pixels);
  void zoom(float factor, ImVec2 about, Pace pace = Pace::instant);
  /// Shows the whole board, and goes on doing so as the area changes.
  void fit(Pace pace);
  /// Shows the whole board if pieces are then large enough to tap; else closes in on `focus`.
  void open_on(ImVec2 focus, Pace pace);
  /// Moves as little as will put `world` inside `within`, zooming out only if it must.
  void show(Rect world, Rect within, Pace pace);
  /// The same, but zooms in as far as `scale` if there is room.
  void close_in(Rect world, Rect within, float scale, Pace pace);

  void update(float seconds);
  [[nodiscard]] bool moving() const { return moving_; }
  /// True once a glide has no more than its last few pixels to go.
  [[nodiscard]] bool nearly_there() const { return near_goal(12); }
  /// Ends any glide at its goal.
  void settle();

 private:
  struct Pose {
    ImVec2 centre;
    float scale = 1;
  };

  [[nodiscard]] ImVec2 to_world(ImVec2 screen, Pose pose) const;
  [[nodiscard]] bool near_goal(float pixels) const;
  [[nodiscard]] Pose clamped(Pose pose, Rect within) const;
  void go(Pose pose, Pace pace);

  Rect area_;
  Rect world_;
  Pose now_;
  Pose goal_;
  bool moving_ = false;
  bool fitted_ = true;
};

}  // namespace acies::web
