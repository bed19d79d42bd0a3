#include "core/game/telling.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace acies {

std::string counted(int number, std::string_view noun) {
  if (number == 1) {
    return fmt::format("1 {}", noun);
  }
  if (noun == "die") {
    return fmt::format("{} dice", number);
  }
  return fmt::format("{} {}{}", number, noun, noun.ends_with('x') ? "es" : "s");
}

Event note(Side side, std::string text, RuleId rule) {
  return {.kind = Event::Kind::note, .side = side, .text = std::move(text), .rules = {rule}};
}

Event with_reasons(Event event, Reasons reasons) {
  for (const Reason& reason : reasons) {
    if (std::ranges::find(event.rules, reason.rule) == event.rules.end()) {
      event.rules.push_back(reason.rule);
    }
  }
  event.reasons = std::move(reasons);
  return event;
}

}  // namespace acies
