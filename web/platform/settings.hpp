// Small choices that outlast a game. The page keeps them in the browser's storage, and the window
// until it closes; so does a page that is denied storage.
#pragma once

#include <string>

namespace acies::web::host {

/// Empty if it was never kept.
std::string setting(const std::string& name);

void keep_setting(const std::string& name, const std::string& value);

}  // namespace acies::web::host
