// The parts of a bar of chances, told apart by pattern as well as by colour.
#pragma once

#include <cstddef>

#include "web/ui/ui.hpp"

namespace acies::web {

/// `rank` runs from 0, the gravest outcome, to 3: solid, hatched, dotted and hollow.
void fill_share(Ui& ui, Rect rect, ImU32 colour, std::size_t rank);

}  // namespace acies::web
