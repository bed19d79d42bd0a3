#include "web/board/camera.hpp"

#include <algorithm>
#include <cmath>

#include "web/theme.hpp"

namespace acies::web {
namespace {

/// The least shift that puts one span inside another, or centres it there if it is too long.
float shift_into(float low, float high, float least, float most) {
  if (high - low > most - least) return (least + most - low - high) / 2;
  return std::max(least - low, 0.F) + std::min(most - high, 0.F);
}

ImVec2 shift_into(Rect rect, Rect room) {
  return {shift_into(rect.min.x, rect.max.x, room.min.x, room.max.x),
          shift_into(rect.min.y, rect.max.y, room.min.y, room.max.y)};
}

float scale_to_fit(Rect world, Rect room) {
  return std::min(room.width() / world.width(), room.height() / world.height());
}

}  // namespace

void Camera::frame(Rect area, Rect world) {
  if (area.empty() || (area == area_ && world == world_)) return;
  // What stays on the screen stays where it is, when a panel takes or gives up some room.
  const ImVec2 shift = area.centre() - area_.centre();
  const bool same_world = world == world_;
  area_ = area;
  world_ = world;
  if (fitted_ && (!same_world || goal_.scale != least_scale())) {
    fit(Pace::instant);
    return;
  }
  for (Pose* pose : {&now_, &goal_}) pose->centre = pose->centre + shift / pose->scale;
  go(clamped(goal_, area_), Pace::smooth);
}

ImVec2 Camera::to_screen(ImVec2 world) const {
  return area_.centre() + (world - now_.centre) * now_.scale;
}

Rect Camera::to_screen(Rect world) const { return {to_screen(world.min), to_screen(world.max)}; }

ImVec2 Camera::to_world(ImVec2 screen) const { return to_world(screen, now_); }

Rect Camera::seen() const { return {to_world(area_.min), to_world(area_.max)}; }

Rect Camera::reach(float scale) const {
  // A little play in the room to spare lets the board keep still when a prompt gains a line.
  const ImVec2 view = area_.size() / scale;
  const ImVec2 spare = view - world_.size();
  const ImVec2 play{std::clamp(spare.x, 0.F, 0.6F), std::clamp(spare.y, 0.F, 0.6F)};
  return world_.with(Rect::around(world_.centre(), view + play));
}

float Camera::least_scale() const {
  return std::min(scale_to_fit(world_, area_), theme::largest_hex);
}

void Camera::pan(ImVec2 pixels) {
  go(clamped({now_.centre - pixels / now_.scale, now_.scale}, area_), Pace::instant);
}

void Camera::zoom(float factor, ImVec2 about, Pace pace) {
  const Pose from = pace == Pace::smooth ? goal_ : now_;
  const float scale = std::clamp(from.scale * factor, least_scale(), theme::largest_hex);
  const ImVec2 centre = to_world(about, from) - (about - area_.centre()) / scale;
  go(clamped({centre, scale}, area_), pace);
}

void Camera::fit(Pace pace) {
  if (!area_.empty()) go({world_.centre(), least_scale()}, pace);
}

void Camera::open_on(ImVec2 focus, Pace pace) {
  if (area_.empty() || least_scale() >= theme::touch_target) {
    fit(pace);
  } else {
    const Rect view = Rect::around(focus, area_.size() / theme::close_hex);
    go({focus + shift_into(view, world_), theme::close_hex}, pace);
  }
}

void Camera::show(Rect world, Rect within, Pace pace) { close_in(world, within, 0, pace); }

void Camera::close_in(Rect world, Rect within, float scale, Pace pace) {
  within = within.within(area_);
  if (within.empty()) within = area_;
  if (within.empty()) return;
  Pose pose = goal_;
  pose.scale =
      std::max(std::min(std::max(pose.scale, scale), scale_to_fit(world, within)), least_scale());
  if (pose.scale > goal_.scale) {
    pose.centre = world.centre() - (within.centre() - area_.centre()) / pose.scale;
  }
  pose = clamped(pose, within);
  pose.centre =
      pose.centre - shift_into(world, {to_world(within.min, pose), to_world(within.max, pose)});
  go(pose, pace);
}

void Camera::update(float seconds) {
  if (!moving_) return;
  const float share = 1 - std::exp(-seconds * 12);
  now_ = {between(now_.centre, goal_.centre, share), std::lerp(now_.scale, goal_.scale, share)};
  if (near_goal(1)) settle();
}

void Camera::settle() {
  now_ = goal_;
  moving_ = false;
}

ImVec2 Camera::to_world(ImVec2 screen, Pose pose) const {
  return pose.centre + (screen - area_.centre()) / pose.scale;
}

bool Camera::near_goal(float pixels) const {
  return length(goal_.centre - now_.centre) * now_.scale < pixels &&
         std::abs(goal_.scale - now_.scale) < pixels / 5;
}

Camera::Pose Camera::clamped(Pose pose, Rect within) const {
  pose.scale = std::max(pose.scale, least_scale());
  // A part of the area that is covered lets the board slide out from under it.
  const Rect allowed = reach(pose.scale);
  const Rect open{to_world(within.min, pose), to_world(within.max, pose)};
  pose.centre = pose.centre + shift_into(open, allowed);
  return pose;
}

void Camera::go(Pose pose, Pace pace) {
  goal_ = pose;
  fitted_ = pose.scale <= least_scale() * 1.001F;
  moving_ = true;
  if (pace == Pace::instant || near_goal(1)) settle();
}

}  // namespace acies::web
