#include "web/platform/download.hpp"

namespace acies::web {

bool has_downloaded(const std::string& /*system*/) { return true; }

}  // namespace acies::web
