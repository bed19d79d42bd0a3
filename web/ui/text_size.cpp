#include "web/ui/text_size.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "web/platform/settings.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr std::array percentages{100, 125, 150, 200};
constexpr const char* size_setting = "text-size";

int& percentage() {
  static int chosen = [] {
    const std::string kept = host::setting(size_setting);
    for (const int each : percentages) {
      if (kept == std::to_string(each)) return each;
    }
    return percentages.front();
  }();
  return chosen;
}

}  // namespace

float text_size() { return static_cast<float>(percentage()) / 100; }

float magnification(float wanted, ImVec2 screen) {
  const auto fit = [screen](ImVec2 least) {
    return std::min(screen.x / least.x, screen.y / least.y);
  };
  // A small frame is only cramped. Less than this is a phone that the browser has zoomed.
  const float floor = std::min(fit({theme::least_upright.x, theme::least_sideways.y}), 1.F);
  return std::min(wanted, std::max({fit(theme::least_upright), fit(theme::least_sideways), floor}));
}

void set_text_sizes(Column& column) {
  std::vector<Button> buttons;
  for (const int each : percentages) {
    const Deed choose = [each] {
      percentage() = each;
      host::keep_setting(size_setting, std::to_string(each));
    };
    buttons.push_back({std::to_string(each) + "%", choose,
                       each == percentage() ? Button::Look::lit : Button::Look::plain});
  }
  set_buttons(column, buttons);
}

}  // namespace acies::web
