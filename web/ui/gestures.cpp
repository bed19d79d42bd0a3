#include "web/ui/gestures.hpp"

#include <algorithm>
#include <utility>

namespace acies::web {
namespace {

/// How far a press may wander and still be a tap.
constexpr float finger_slop = 12;
constexpr float mouse_slop = 6;

std::string id_of(const Control* control) { return control != nullptr ? control->id : ""; }

}  // namespace

bool Gestures::feed(const PointerEvent& event, const Ui& ui) {
  using enum PointerEvent::Kind;
  mouse_ = event.touch || event.kind == cancel ? std::nullopt : std::optional(event.at);
  const auto finger = std::ranges::find(fingers_, event.id, &Finger::id);
  if (event.kind == down) {
    if (finger != fingers_.end()) fingers_.erase(finger);
    const bool dropped = let_go(false, ui);
    press(event, ui);
    return dropped;
  }
  if (finger == fingers_.end()) return false;
  if (event.kind == move) return slide(*finger, event, ui);

  const ImVec2 start = finger->start;
  fingers_.erase(finger);
  if (let_go(event.kind == up, ui)) return true;
  return event.kind == up && !dragging_ && tap(start, event.at, ui);
}

bool Gestures::let_go(bool kept, const Ui& ui) {
  const Control* backdrop = ui.find(grabbed_);
  if (!std::exchange(carrying_, false) || backdrop == nullptr) return false;
  backdrop->drop(kept);
  return true;
}

void Gestures::press(const PointerEvent& event, const Ui& ui) {
  dragging_ = !fingers_.empty();
  if (fingers_.empty()) {
    pressed_ = id_of(ui.control_at(event.at));
    grabbed_ = id_of(ui.backdrop_at(event.at));
  }
  fingers_.push_back({event.id, event.at, event.at});
}

bool Gestures::slide(Finger& finger, const PointerEvent& event, const Ui& ui) {
  const Control* backdrop = ui.find(grabbed_);
  if (backdrop == nullptr || !backdrop->drag) return false;
  if (!dragging_) {
    dragging_ = length(event.at - finger.start) > (event.touch ? finger_slop : mouse_slop);
    if (!dragging_) return false;
    carrying_ = pressed_ == grabbed_ && backdrop->grab && backdrop->grab(finger.start);
  }

  const ImVec2 before = std::exchange(finger.last, event.at);
  if (carrying_) {
    backdrop->carry(event.at);
    return true;
  }
  backdrop->drag((event.at - before) / static_cast<float>(fingers_.size()));
  if (fingers_.size() == 2 && backdrop->zoom) {
    const ImVec2 other = fingers_[fingers_[0].id == finger.id ? 1 : 0].last;
    const float factor =
        std::max(length(event.at - other), 1.F) / std::max(length(before - other), 1.F);
    backdrop->zoom(factor, between(event.at, other, 0.5F));
  }
  return true;
}

bool Gestures::tap(ImVec2 start, ImVec2 end, const Ui& ui) const {
  const Control* control = ui.find(pressed_);
  if (control == nullptr || !control->tap || !control->rect.grown(finger_slop).contains(end)) {
    return false;
  }
  control->tap(start);
  return true;
}

Pointing Gestures::pointing(const Ui& ui) const {
  Pointing result{.mouse = mouse_, .held = !fingers_.empty()};
  if (result.held && dragging_) return result;
  const Control* control = nullptr;
  if (result.held) {
    control = ui.find(pressed_);
  } else if (mouse_) {
    control = ui.control_at(*mouse_);
  }
  if (control == nullptr) return result;
  result.hovered = control->id;
  if (control->part && mouse_) {
    result.part = control->part(*mouse_);
  } else if (!control->label.empty()) {
    result.part = 0;
  }
  return result;
}

}  // namespace acies::web
