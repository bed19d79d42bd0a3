#include "core/review/hand_over.hpp"

#include <optional>

namespace acies {

std::size_t moves_seen_by(const Session& session, Side side) {
  const Events& events = session.events();
  std::optional<Side> active;
  std::size_t event = 0;
  std::size_t made = 0;
  std::size_t seen = 0;
  for (const Move& move : session.moves()) {
    for (; event < move.first_event; ++event) {
      if (events[event].kind == Event::Kind::turn) active = events[event].side;
    }
    ++made;
    if (active.value_or(move.side) == side) seen = made;
  }
  return seen;
}

}  // namespace acies
