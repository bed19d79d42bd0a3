// Any scenario as a picture, drawn by the renderer of its own board.
#pragma once

#include <functional>

#include "core/scenario/catalogue.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// Fills a rectangle, and rounds its top corners.
using Picture = std::function<void(ImDrawList& list, Rect rect, float rounding)>;

/// This is slow, so keep it. It holds on to the scenario. The GL context must outlive it.
Picture picture_of(const ScenarioPtr& scenario);

}  // namespace acies::web
