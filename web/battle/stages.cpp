// Which stage shows which board.

#include "web/battle/battle.hpp"
#include "web/campaign/campaign_stage.hpp"
#include "web/field/field.hpp"

namespace acies::web {

Stages make_stages(Battle& battle) {
  if (battle.match().campaign()) return {std::make_unique<CampaignStage>(battle), nullptr};
  return {std::make_unique<Field>(battle), nullptr};
}

}  // namespace acies::web
