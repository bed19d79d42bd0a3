// What a person does with a mouse, a finger or a keyboard, in the same terms on every platform.
#pragma once

#include <cstdint>

#include <imgui.h>

namespace acies::web {

struct PointerEvent {
  /// The page's script sends these by number.
  enum class Kind : std::uint8_t { down, move, up, cancel };

  Kind kind = Kind::move;
  int id = 0;  ///< Tells one finger from another.
  bool touch = false;
  ImVec2 at;  ///< In CSS pixels.
};

/// The page's script sends these by number.
enum class Key : std::uint8_t {
  confirm,
  back,
  undo,
  zoom_in,
  zoom_out,
  left,
  right,
  up,
  down,
  page_up,
  page_down,
};

}  // namespace acies::web
