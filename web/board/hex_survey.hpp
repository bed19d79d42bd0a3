// Turns a hex map into the masks and props that the landscape is painted from.
#pragma once

#include "core/board/hex_map.hpp"
#include "web/board/hex_layout.hpp"
#include "web/render/survey.hpp"

namespace acies::web {

Survey survey(const HexMap& map, const HexLayout& layout);

}  // namespace acies::web
