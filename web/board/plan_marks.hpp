// The move that is being shaped: where it goes, where it ends, and what it would lead to.
#pragma once

#include "web/board/highlights.hpp"
#include "web/board/map_marks.hpp"

namespace acies::web {

// None of these draws anything without a plan.

/// The ground that it crosses. It goes under the pieces.
void draw_paths(const MapFrame& frame, const Highlights& highlights, const Figures& figures);
/// Its wheel, the pieces where it leaves them, any snap or stop, and its threats.
void draw_ghosts(const MapFrame& frame, const Highlights& highlights, const Figures& figures);
/// Its measure and the threats' labels, clear of the finger, the ghosts and their targets.
void draw_plan_words(const MapFrame& frame, const Highlights& highlights, const Figures& figures);

}  // namespace acies::web
