// Spaces out the files of a distant table, whose units are drawn deeper than they are.
#pragma once

#include "web/board/camera.hpp"
#include "web/board/figures.hpp"

namespace acies::web {

/// Moves units along their headings until none hides the friend behind it. A unit with an enemy
/// near is never moved forward, and from close up nothing is moved at all.
void open_ranks(Figures& figures, const Camera& camera);

}  // namespace acies::web
