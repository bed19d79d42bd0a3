// Counting allocations. Linking this replaces the whole program's `operator new`.
#pragma once

#include <cstddef>

namespace acies::bench {

/// How many this thread has made.
std::size_t allocations();

}  // namespace acies::bench
