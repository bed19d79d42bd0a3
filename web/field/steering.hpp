// Moving by hand: drags, taps and keys shape a move for the held pieces, and the rules plan it.
#pragma once

#include <optional>
#include <span>

#include "web/board/board.hpp"
#include "web/platform/input.hpp"
#include "web/play/grip.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

class Battle;
class Field;

/// What is held is part of the battle's `Attention`.
class Steering {
 public:
  Steering(Battle& battle, Field& field) : battle_(battle), field_(field) {}

  /// Takes hold of the piece that a new step is about, if it can move.
  void begin_step();
  void hold(PieceId piece, Scope scope);
  /// Holds a piece as a tap on it would.
  void hold(PieceId piece);
  /// What is held now, or else what a drag would take.
  [[nodiscard]] Scope scope() const;
  /// False if it would hold no more than a narrower scope does.
  [[nodiscard]] bool offers(Scope scope) const;
  void set_scope(Scope scope);

  /// The move that is being shaped or weighed, or null. It holds until the next call.
  [[nodiscard]] const Plan* plan() const;
  /// Makes that move. With `as_leg` the piece stays in hand to go on.
  void commit(bool as_leg = false);
  /// Drops the shaped move. False if there was none.
  bool cancel();
  void light(Highlights& lit) const;
  [[nodiscard]] std::optional<Handle> handle() const;

  /// Commits a shaped move if the tap is on its end, and says whether it did.
  bool confirm_at(ImVec2 point);
  void aim_at(ImVec2 point);
  void turn_to(Heading heading);

  /// True if a drag from there moves pieces and not the map.
  bool grab(ImVec2 point);
  void carry(ImVec2 point);
  void drop(bool kept);
  [[nodiscard]] bool dragging() const { return drag_.has_value(); }
  /// Moves the view while a drag is at the edge of `clear`, and says whether it did.
  bool scroll(Rect clear, float seconds);

  /// True if the key is one that shapes a move. `focused` is taken hold of first, if it can move.
  bool press(Keystroke stroke, PieceId focused);

 private:
  struct Drag {
    ImVec2 start;
    ImVec2 finger;
    ImVec2 anchor;  ///< In the camera's world: the handle's pivot, or where the piece was taken.
    Place from = nowhere;  ///< Where the held piece, or its ghost, was then.
    bool wheeling = false;
  };

  [[nodiscard]] Grip& grip() const;
  [[nodiscard]] const PieceView& held() const;
  [[nodiscard]] const Game& game() const;
  /// Where the plan leaves the held piece.
  [[nodiscard]] Place ghost_place() const;
  [[nodiscard]] bool on_ghost(ImVec2 point) const;
  void aim(Place place);
  void push(int distance);
  void nudge(ImVec2 direction, int distance);

  Battle& battle_;
  Field& field_;
  std::optional<Scope> chosen_;  ///< By its button, until the moving is over.
  std::optional<Drag> drag_;
  mutable Plan plan_;
  mutable Grip planned_;  ///< What `plan_` was made for.
};

}  // namespace acies::web
