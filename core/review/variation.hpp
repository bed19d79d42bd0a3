// A new game that branches from the middle of another.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/record/session.hpp"

namespace acies {

/// The first `moves` of a session, marked as taken back, to go on with another seed. The cards that
/// `viewer` had not seen by then are dealt again, so playing it tells nothing of the original's.
/// `Side::everyone` keeps every hand.
Session variation(const Session& session, std::size_t moves, Side viewer, std::uint64_t seed);

}  // namespace acies
