#include "web/platform/settings.hpp"

#include <map>

namespace acies::web {
namespace {

std::map<std::string, std::string>& settings() {
  static std::map<std::string, std::string> kept;
  return kept;
}

}  // namespace

std::string host::setting(const std::string& name) { return settings()[name]; }

void host::keep_setting(const std::string& name, const std::string& value) {
  settings()[name] = value;
}

}  // namespace acies::web
