// Picks the survey that suits a battle's board.
#pragma once

#include "core/rules/cards/doctrine/hex_survey.hpp"
#include "core/rules/cards/doctrine/table_survey.hpp"

namespace acies::cards::doctrine {

/// What `use` makes of a fresh survey.
template <typename Use>
auto with_survey(const Battle& battle, const Doctrine& doctrine, const Use& use) {
  if (battle.setup().table) {
    TableSurvey survey(battle, doctrine);
    return use(survey);
  }
  HexSurvey survey(battle, doctrine);
  return use(survey);
}

/// The same, with the board's best doctrine.
template <typename Use>
auto with_survey(const Battle& battle, const Use& use) {
  return with_survey(battle, school_for(battle.setup().table.has_value()).doctrines.front(), use);
}

}  // namespace acies::cards::doctrine
