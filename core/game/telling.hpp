// What every system needs in order to tell of its doings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/event.hpp"

namespace acies {

using Reasons = std::vector<Reason>;

/// "1 block", "2 blocks", "3 dice".
std::string counted(int number, std::string_view noun);

/// An event with words and no picture.
Event note(Side side, std::string text, RuleId rule);
/// Gives an event its reasons, and cites their rules too.
Event with_reasons(Event event, Reasons reasons);

/// Adds the event that `make_event` builds, which is never called when there is no sink.
template <typename MakeEvent>
void tell(Events* events, const MakeEvent& make_event) {
  if (events != nullptr) {
    events->push_back(make_event());
  }
}

}  // namespace acies
