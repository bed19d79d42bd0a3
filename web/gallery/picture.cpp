#include "web/gallery/picture.hpp"

#include <memory>

#include "core/record/session.hpp"
#include "web/board/opening_picture.hpp"
#include "web/chart/chart.hpp"
#include "web/line/line_picture.hpp"

namespace acies::web {

Picture picture_of(const ScenarioPtr& scenario) {
  if (const SiteMap* map = scenario->site_map()) {
    return [scenario, picture = std::make_shared<ChartPicture>(*map),
            view = Session(scenario, 0).game().view(Side::first).campaign.value_or(CampaignView{})](
               ImDrawList& list, Rect rect, float rounding) {
      picture->draw_close(list, rect, view, rounding, ImDrawFlags_RoundCornersTop);
    };
  }
  if (scenario->hex_map() == nullptr && scenario->table_map() == nullptr) {
    return
        [scenario, picture = std::make_shared<LinePicture>(*scenario)](
            ImDrawList& list, Rect rect, float rounding) { picture->draw(list, rect, rounding); };
  }
  return [scenario, picture = std::make_shared<OpeningPicture>(*scenario)](
             ImDrawList& list, Rect rect, float rounding) {
    picture->draw(list, rect, rounding, ImDrawFlags_RoundCornersTop);
  };
}

}  // namespace acies::web
