// The paper on which a campaign's offers are set out: what each costs, and what it will do.
#pragma once

#include "web/campaign/campaign_stage.hpp"

namespace acies::web {

/// True if the player has asked for larger text.
bool is_enlarged(Ui& ui);

/// True if the list of offers has the step's advice at its head, where a slip would hide it.
bool lists_advice(Ui& ui, CampaignStage& stage);

/// The weighed offer in full, beside its rivals, with the button that takes it. It lies near
/// its site where there is room, and else at the foot of the screen. Returns what it leaves of
/// `clear`. It says what `instead` sets, if that is given.
Rect draw_weighed_card(Ui& ui, CampaignStage& stage, Scroll& scroll, Rect clear,
                       const Content& instead = {});

/// Every button offer of the step, as a list that one tap chooses from, scrolled to `sought` unless
/// that is null. Returns the same.
Rect draw_offer_list(Ui& ui, CampaignStage& stage, Scroll& scroll, Rect clear,
                     const Choice* sought);

}  // namespace acies::web
