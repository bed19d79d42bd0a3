// What has arrived so far, where the application is downloaded in parts.
#pragma once

#include <string>

namespace acies::web {

/// False if using `system` now would wait for the network. It is then sent for, and a frame is
/// drawn when it comes.
bool has_downloaded(const std::string& system);

}  // namespace acies::web
