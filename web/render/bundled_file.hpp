// Finds one of the files that are compiled into the application.
#pragma once

#include <algorithm>
#include <cassert>
#include <string_view>

#include "web/render/bundle.hpp"

namespace acies::web {

/// The bytes of a file that the build is known to bundle.
inline std::string_view bundled_file(std::string_view name) {
  const auto files = bundled_files();
  const auto found = std::ranges::find(files, name, &File::name);
  assert(found != files.end());
  return found->bytes;
}

}  // namespace acies::web
