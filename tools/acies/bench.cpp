// `acies bench`: the core's speed, natively and as WebAssembly, side by side.
#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/acies/call.hpp"
#include "tools/acies/streams.hpp"
#include "tools/bench/figures.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it.

namespace acies::command {
namespace {

using Figures = nlohmann::ordered_json;

/// Where a build or an installation puts it, from the folder of this program.
std::string webassembly_twin() {
  std::error_code error;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
  for (const char* place : {"../web", "../share/acies"}) {
    const auto file = folder / place / "acies-bench.cjs";
    if (std::filesystem::exists(file, error)) return file.string();
  }
  return "";
}

/// What Node.js prints, or nothing if it cannot be started or fails.
std::optional<std::string> node_output(const std::string& file, bool brief) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return std::nullopt;
  posix_spawn_file_actions_t plumbing;
  posix_spawn_file_actions_init(&plumbing);
  posix_spawn_file_actions_adddup2(&plumbing, ends[1], STDOUT_FILENO);
  std::array<std::string, 3> words{"node", std::filesystem::absolute(file).string(), "--brief"};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(),
                                       brief ? words[2].data() : nullptr, nullptr};
  pid_t child = 0;
  const int failure = posix_spawnp(&child, "node", &plumbing, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&plumbing);
  close(ends[1]);
  std::string output;
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(ends[0], buffer.data(), buffer.size())) > 0;) {
    output.append(buffer.data(), static_cast<std::size_t>(size));
  }
  close(ends[0]);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) != child || status != 0) return std::nullopt;
  return output;
}

std::string rounded(double value) {
  if (value < 100) return fmt::format("{:.3g}", value);
  std::string digits = fmt::format("{:.0f}", value);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string figures_text(const Figures& figures) {
  std::string text;
  std::string heading;
  const auto pair = [](const Figures& row) {
    return fmt::format("{:>12} {:>9}", rounded(row["value"]), rounded(row["games_a_second"]));
  };
  for (const Figures& row : figures) {
    const bool both = row.contains("webassembly");
    if (row["figure"] != heading) {
      heading = row["figure"];
      text += fmt::format("{}{} ({})\n{}.\n{:20}{:>12} {:>9}", text.empty() ? "" : "\n", heading,
                          row["unit"].get<std::string>(), row["method"].get<std::string>(), "",
                          "native", "games/s");
      if (both) text += fmt::format("  {:>12} {:>9} {:>6}", "WebAssembly", "games/s", "speed");
      text += "  fingerprint\n";
    }
    text += fmt::format("  {:<18}{}", row["scenario"].get<std::string>(), pair(row));
    if (both) {
      const Figures& twin = row["webassembly"];
      text += fmt::format("  {} {:>5.0f}%", pair(twin), 100 * twin["against_native"].get<double>());
    }
    text += fmt::format("  {}\n", row["fingerprint"].get<std::string>());
  }
  return text;
}

/// Puts each of the twin's figures beside its native one.
std::expected<void, std::string> add_twin(Figures& figures, const std::string& file, bool brief) {
  const Figures twins = Figures::parse(node_output(file, brief).value_or(""), nullptr, false);
  if (!twins.is_array() || twins.size() != figures.size()) {
    return std::unexpected(fmt::format("Node.js gave no figures of this version for {}", file));
  }
  for (std::size_t at = 0; at < figures.size(); ++at) {
    Figures& row = figures[at];
    const Figures& twin = twins[at];
    if (!twin.contains("fingerprint") || twin["fingerprint"] != row["fingerprint"]) {
      return std::unexpected(fmt::format("{} played other games for {}, {}: is it up to date?",
                                         file, row["figure"].get<std::string>(),
                                         row["scenario"].get<std::string>()));
    }
    const double speed = twin["games_a_second"].get<double>() / row["games_a_second"].get<double>();
    row["webassembly"] = {{"value", twin["value"]},
                          {"games_a_second", twin["games_a_second"]},
                          {"fingerprint", twin["fingerprint"]},
                          {"against_native", speed}};
  }
  return {};
}

}  // namespace

Status bench(const Call& call) {
  std::error_code error;
  if (!call.wasm.empty() && !std::filesystem::is_regular_file(call.wasm, error)) {
    return fail(fmt::format("there is no file {}", call.wasm));
  }
  print_error("Measuring natively, on one core. Keep the machine idle...\n");
  Figures figures = Figures::parse(acies::bench::measure(call.brief));
  const std::string twin = call.wasm.empty() ? webassembly_twin() : call.wasm;
  std::expected<void, std::string> twinned;
  if (!call.native && twin.empty()) {
    warn("there are no WebAssembly figures: build acies-bench.cjs with tools/play --build");
  } else if (!call.native) {
    print_error("Measuring as WebAssembly...\n");
    twinned = add_twin(figures, twin, call.brief);
  }
  print(call.json ? figures.dump(2) + "\n" : figures_text(figures));
  return twinned ? Status::done : fail(twinned.error());
}

}  // namespace acies::command
