// A doctrine's advice in the Action Phase.
#pragma once

#include "core/rules/governor/doctrine/appraisal.hpp"

namespace acies::governor {

/// At the steps `action` and `join`. A score is the gain over passing.
void advise_summer(const Appraisal& appraisal, Choices& choices);

}  // namespace acies::governor
