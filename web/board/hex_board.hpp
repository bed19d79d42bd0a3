// The map of a hex battle with its pieces; it holds no game state and knows no rule.
#pragma once

#include <memory>
#include <span>

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/board/animator.hpp"
#include "web/board/camera.hpp"
#include "web/board/highlights.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// Each frame: `update`, pass on input through `camera`, then `draw`. It reads no input itself.
class HexBoard {
 public:
  /// The scenario must have a hex map and outlive the board; so must the GL context.
  explicit HexBoard(const Scenario& scenario);
  HexBoard(const HexBoard&) = delete;
  HexBoard& operator=(const HexBoard&) = delete;
  ~HexBoard();

  [[nodiscard]] Camera& camera();
  [[nodiscard]] Animator& animator();
  [[nodiscard]] const Animator& animator() const;

  /// Turns the map so that this side's edge is at the bottom.
  void face(Side side);

  /// `area` is where the map goes. `pieces` are those of the game as it is now; while the animator
  /// is busy its own are shown instead. The first call also chooses the opening view.
  void update(Rect area, std::span<const PieceView> pieces, float seconds);
  /// Highlights are left out while the animator is busy.
  void draw(ImDrawList& list, const Highlights& highlights);
  /// True while another frame would look different, even with no input.
  [[nodiscard]] bool restless() const;

  /// The hex under a point of the screen, or `nowhere`.
  [[nodiscard]] Place place_at(ImVec2 point) const;
  /// The piece whose counter or medallion is under a point, waiting reserves included, or none.
  [[nodiscard]] PieceId piece_at(ImVec2 point) const;
  /// Where on the screen a hex is. A tap on its centre picks it.
  [[nodiscard]] Rect rect_of(Place place) const;
  /// Where on the screen a piece is, on the map or in reserve. A tap on its centre picks it.
  [[nodiscard]] Rect rect_of(PieceId piece) const;

  /// Brings places into `within`, a part of the area. `nowhere` stands for the waiting reserves.
  void show(std::span<const Place> places, Rect within, Pace pace);
  /// Shakes whatever is at a place, to refuse a tap on it.
  void shake(Place place);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace acies::web
