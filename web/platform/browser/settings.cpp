#include "web/platform/settings.hpp"

#include <cstdlib>
#include <memory>

#include <emscripten.h>

// The bodies of these are JavaScript. Where storage is denied, even to name it throws.
// clang-format off
EM_JS(char*, read_setting, (const char* name), {
  const key = UTF8ToString(name);
  let value = Module['settings']?.[key];
  try {
    value = value ?? localStorage.getItem('acies.setting.1.' + key);
  } catch {}
  return stringToNewUTF8(value ?? String());
})
EM_JS(void, write_setting, (const char* name, const char* text), {
  const key = UTF8ToString(name);
  const value = UTF8ToString(text);
  Module['settings'] = { ...Module['settings'], [key]: value };
  try {
    localStorage.setItem('acies.setting.1.' + key, value);
  } catch {}
})
// clang-format on

namespace acies::web {

std::string host::setting(const std::string& name) {
  const std::unique_ptr<char, decltype(&std::free)> value(read_setting(name.c_str()), &std::free);
  return value.get();
}

void host::keep_setting(const std::string& name, const std::string& value) {
  write_setting(name.c_str(), value.c_str());
}

}  // namespace acies::web
