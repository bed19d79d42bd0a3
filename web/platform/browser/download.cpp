#include "web/platform/download.hpp"

#include <emscripten.h>

// clang-format off
EM_JS(bool, page_holds, (const char* system), { return Module['holds'](UTF8ToString(system)); })
// clang-format on

namespace acies::web {

bool has_downloaded(const std::string& system) { return page_holds(system.c_str()); }

}  // namespace acies::web
