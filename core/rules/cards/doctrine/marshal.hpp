// Which ordered piece moves next, and where.
#pragma once

#include "core/rules/cards/doctrine/appraisal.hpp"

namespace acies::cards::doctrine {

/// Adds the choices of the step for moves. A piece is picked up only if it has somewhere to go.
void add_marches(Appraisal& appraisal, Choices& choices);

}  // namespace acies::cards::doctrine
