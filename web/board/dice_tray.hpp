// The dice of the latest roll, which land beside the fight and stay while it is settled.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <imgui.h>

#include "web/board/animator.hpp"
#include "web/board/figures.hpp"
#include "web/board/map_marks.hpp"

namespace acies::web {

class DiceTray {
 public:
  void use_eight_sided_dice() { eight_sided_ = true; }
  /// Call as each event begins.
  void begin(const Animator& animator);
  void update(const Animator& animator, float seconds);
  void clear() { dice_.clear(); }
  [[nodiscard]] bool showing() const { return !dice_.empty(); }

  /// `figures` are what it tries not to cover.
  void draw(const MapFrame& frame, const Figures& figures);
  /// The same for any board. It lands beside the first of `fighters`, and covers none of them.
  void draw(ImDrawList& list, const Camera& camera, std::span<const Rect> fighters,
            std::span<const Rect> others);

 private:
  void draw_dice(ImDrawList& list, Rect tray, float die_size, int columns, float opacity) const;

  std::vector<Die> dice_;
  std::string caption_;
  std::vector<Place> fighters_;  ///< The target comes first.
  std::optional<ImVec2> spot_;   ///< In the world; chosen when first drawn.
  float thrown_ = 0;             ///< From 0 to 1, through the roll's event.
  float lingering_ = 0;          ///< Seconds left, once the fight is settled.
  bool settled_ = false;
  bool eight_sided_ = false;
  bool shooting_ = false;  ///< The next roll is for a shot.
};

}  // namespace acies::web
