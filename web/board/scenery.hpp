// Plants each cell with what makes its terrain recognisable.
#pragma once

#include <vector>

#include "web/board/country.hpp"
#include "web/render/survey.hpp"

namespace acies::web {

/// From back to front.
std::vector<Prop> scenery(const Country& country);

}  // namespace acies::web
