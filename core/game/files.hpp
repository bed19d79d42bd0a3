// The scenarios, lessons, judgements and manual pages that are compiled into the core.
#pragma once

#include <span>
#include <string_view>

namespace acies {

struct File {
  std::string_view name;  ///< Relative to `assets/`: "scenarios/britannia.toml".
  std::string_view bytes;
};

/// Sorted by name.
std::span<const File> shipped_files();

}  // namespace acies
