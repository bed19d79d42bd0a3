// Plays events in turn over a copy of the pieces; it keeps time and draws nothing.
#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "core/game/event.hpp"
#include "core/game/view.hpp"

namespace acies::web {

/// An event, and how far through it is: from 0 to 1, or negative until it begins.
struct Motion {
  const Event* event = nullptr;
  float progress = 0;
};

/// Like events in a row overlap where an army would otherwise take too long: the moves of units
/// that have a facing, orders on a table, and a panic's disorder.
class Animator {
 public:
  /// Queues events, which must hold whole rolls. `before` is the pieces as they stood before the
  /// first of them; it is not read while earlier events are still playing.
  void play(std::span<const PieceView> before, std::span<const Event> events);
  /// Counts everything queued as played.
  void skip();
  /// Drops everything and counts from zero again, as after an undo.
  void reset();
  void update(float seconds);

  /// 1 is the usual pace, and 2 twice as fast.
  void set_speed(float speed) { speed_ = speed; }
  /// With reduced motion nothing travels, but each result still stays long enough to be read.
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }
  [[nodiscard]] bool reduced_motion() const { return reduced_motion_; }

  [[nodiscard]] bool busy() const { return !queue_.empty(); }
  /// How many events have been played to their end since the last reset.
  [[nodiscard]] std::size_t played() const { return played_; }
  /// Changes whenever the current event does, resets included.
  [[nodiscard]] std::size_t serial() const { return serial_; }
  /// The event being played, or the first of several, or null.
  [[nodiscard]] const Event* current() const { return busy() ? &queue_.front() : nullptr; }
  /// From 0 to 1, through the current event.
  [[nodiscard]] float progress() const;
  /// The current event and those that are played with it, in order.
  [[nodiscard]] std::vector<Motion> motions() const;
  /// The pieces as they stood when the current event began. Meaningful only while busy.
  [[nodiscard]] std::span<const PieceView> pieces() const { return pieces_; }
  /// Where one of those pieces is, or `nowhere`.
  [[nodiscard]] Place place_of(PieceId piece) const;

 private:
  /// In seconds from the start of the current event.
  struct Slot {
    float start = 0;
    float length = 0;
  };

  [[nodiscard]] float duration(const Event& event) const;
  [[nodiscard]] float move_duration(const Event& event) const;
  [[nodiscard]] bool sociable(const Event& event) const;
  void schedule();
  void finish_current();

  std::deque<Event> queue_;
  std::vector<Slot> slots_;  ///< For the first events of the queue, which are played together.
  std::vector<PieceView> pieces_;
  std::size_t played_ = 0;
  std::size_t serial_ = 0;
  float elapsed_ = 0;
  float speed_ = 1;
  bool reduced_motion_ = false;
};

}  // namespace acies::web
