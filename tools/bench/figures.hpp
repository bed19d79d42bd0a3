// The measurements of `acies bench`, made by the same code natively and as WebAssembly.
#pragma once

#include <string>

namespace acies::bench {

/// A JSON array of `{figure, scenario, value, unit, games_a_second, fingerprint, method}`. The
/// games are fixed by their seeds, so every build must give the same fingerprints. `brief` plays
/// about a hundredth as many, which is too few to time.
std::string measure(bool brief);

}  // namespace acies::bench
