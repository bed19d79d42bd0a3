// Turns a board's ground into the masks and props that the landscape is painted from.
#pragma once

#include "web/board/plane.hpp"
#include "web/render/survey.hpp"

namespace acies::web {

Survey survey(const Plane& plane);

}  // namespace acies::web
