// Where the keyboard is on the screen, among the stops of the last pass.
#pragma once

#include <string>

#include "web/ui/ui.hpp"

namespace acies::web {

/// It shows from the first key until the next tap, and rests on the pass's home until it is moved.
class Focus {
 public:
  [[nodiscard]] bool awake() const { return awake_; }
  void wake() { awake_ = true; }
  void sleep();
  void go_home();
  /// Tab has brought the keyboard here from outside, so the opposite key takes it straight out.
  void enter(const Ui& ui, bool backwards);
  /// Starts a new round from where it is.
  void settle();

  /// Null while asleep, or if there is nowhere to be.
  [[nodiscard]] const Stop* stop(const Ui& ui) const;
  /// Goes to the next stop, or with `backwards` to the one before. False, and it stays, once it
  /// has been to them all: the keyboard may then leave.
  bool step(const Ui& ui, bool backwards);
  /// From a stop of the field, goes to the nearest other in a direction. False from anywhere else.
  bool shift(const Ui& ui, ImVec2 direction);
  void draw(Ui& ui) const;

 private:
  void go_to(const Stop& stop);

  std::string id_;
  bool awake_ = false;
  int walked_ = 0;   ///< Steps forward in this round, less those back.
  int entered_ = 0;  ///< The way of the step that came from outside.
};

}  // namespace acies::web
