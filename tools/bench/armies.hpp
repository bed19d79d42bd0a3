// Battles that differ only in size.
#pragma once

#include <string>
#include <string_view>

namespace acies::bench {

/// A scenario file in which each side has `size` ranks of six times `size` units, on open ground
/// that is `size` times as wide and as deep as the smallest.
std::string drawn_up(std::string_view system, std::string_view board, int size);

}  // namespace acies::bench
