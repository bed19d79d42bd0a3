#include "core/scenario/switches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/empire/setup.hpp"
#include "core/scenario/heading.hpp"

namespace acies {
namespace {

std::string file_for(const ScenarioInfo& info, std::span<const Switch> switches) {
  std::string text = write_extends(info) + "\n[options]\n";
  for (const Switch& each : switches) {
    if (each.on) text += fmt::format("{} = true\n", each.key);
  }
  return text;
}

}  // namespace

std::vector<Switch> switches_of(const Scenario& scenario) {
  const ScenarioInfo& info = scenario.info();
  if (info.system != "empire") return {};
  const empire::Options& options = static_cast<const empire::Setup&>(scenario).options;
  std::vector<Switch> switches;
  switches.reserve(empire::option_names.size());
  for (const empire::OptionName& option : empire::option_names)
    switches.push_back({option.key, option.title, option.summary, options.*option.on});
  if (!info.source.empty() && info.source != file_for(info, switches)) return {};
  return switches;
}

ScenarioPtr switched(const Scenario& scenario, std::span<const Switch> switches) {
  const ScenarioInfo& info = scenario.info();
  return *(std::ranges::any_of(switches, &Switch::on) ? read_scenario(file_for(info, switches))
                                                      : find_scenario(info.id, info.revision));
}

}  // namespace acies
