// What the event being played looks like: pieces in motion, missiles and floating numbers.
#pragma once

#include <vector>

#include "web/board/animator.hpp"
#include "web/board/figures.hpp"
#include "web/board/map_marks.hpp"

namespace acies::web {

/// The places that must be in view for the current event.
std::vector<Place> scene_of(const Animator& animator);

/// Moves, flashes or fades the figures that the current event is about.
void act(Figures& figures, const Animator& animator, const Plane& plane);

/// Whatever the current event puts in the air over the pieces.
void draw_action(const MapFrame& frame, const Animator& animator, const Figures& figures);

}  // namespace acies::web
