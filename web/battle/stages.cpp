// Which stage shows which board.

#include "web/battle/battle.hpp"
#include "web/campaign/campaign_stage.hpp"
#include "web/field/field.hpp"
#include "web/line/line_stage.hpp"

namespace acies::web {

Stages make_stages(Battle& battle) {
  if (battle.match().campaign())
    return {std::make_unique<CampaignStage>(battle), std::make_unique<LineStage>(battle)};
  if (battle.match().info().board == "display")
    return {std::make_unique<LineStage>(battle), nullptr};
  return {std::make_unique<Field>(battle), nullptr};
}

}  // namespace acies::web
