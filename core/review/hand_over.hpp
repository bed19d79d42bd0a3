// Where one player left off, when two take whole turns apart.
#pragma once

#include <cstddef>

#include "core/record/session.hpp"

namespace acies {

/// How many of the session's moves had been made by the last one in a turn of `side`, whoever made
/// it. A player who is there only for their own turns has seen these, and none of the rest.
std::size_t moves_seen_by(const Session& session, Side side);

}  // namespace acies
