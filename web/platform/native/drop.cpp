#include "web/platform/native/drop.hpp"

#include <fstream>
#include <string>
#include <system_error>

#include <fmt/format.h>

#include "web/platform/host.hpp"

namespace acies::web {
namespace {

Answer<> load_dropped(App& app, const std::filesystem::path& path) {
  std::error_code error;
  const auto size = std::filesystem::file_size(path, error);
  if (error) return std::unexpected(fmt::format("It cannot be read: {}.", error.message()));
  if (size > largest_file) {
    return std::unexpected(
        fmt::format("It is over {} MB, which no scenario or record is.", largest_file >> 20U));
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
    return std::unexpected("It cannot be read.");
  return app.load(bytes, host::fresh_seed());
}

}  // namespace

void open_dropped(App& app, const std::filesystem::path& path) {
  if (const auto loaded = load_dropped(app, path); !loaded)
    app.complain("That file did not open", loaded.error());
}

}  // namespace acies::web
