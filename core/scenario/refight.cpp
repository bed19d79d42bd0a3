#include "core/scenario/refight.hpp"

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/scenario/refight/conversions.hpp"

namespace acies {
namespace {

using Conversion = refights::Converted (*)(refights::Outline& outline);

/// Carries `battle` one step further.
std::expected<Refight, std::string> convert(Refight battle, Conversion conversion) {
  refights::Outline outline(*battle.scenario);
  const refights::Converted text = conversion(outline);
  if (!text) return std::unexpected(text.error());
  const auto scenario = read_scenario(*text);
  if (!scenario) {
    return std::unexpected(
        fmt::format("These rules cannot take this battle: {}", scenario.error().front().text));
  }
  battle.scenario = *scenario;
  battle.lost.insert(battle.lost.end(), outline.lost.begin(), outline.lost.end());
  return battle;
}

}  // namespace

std::expected<Refight, std::string> refight(const ScenarioPtr& original, std::string_view system,
                                            std::string_view board) {
  const ScenarioInfo& info = original->info();
  if (info.sides.size() == 1) {
    if ((fold(system).empty() || fold(system) == info.system) &&
        (fold(board).empty() || fold(board) == info.board)) {
      return Refight{original};
    }
    return std::unexpected(
        "Only a battle of two players on hexes can be refought under other rules.");
  }
  const std::string rules = fold(system).empty() ? info.system : fold(system);
  std::string ground = fold(board).empty() ? info.board : fold(board);
  if (ground == "hexes") ground = "hex";
  if (rules != "cards" && rules != "odds") {
    return std::unexpected(fmt::format("There is no system '{}': choose cards or odds.", system));
  }
  if (ground != "hex" && ground != "table") {
    return std::unexpected(fmt::format("There is no board '{}': choose hex or table.", board));
  }

  std::expected<Refight, std::string> battle = Refight{original};
  if (rules == info.system && ground == info.board) return battle;
  if (original->hex_map() == nullptr) {
    return std::unexpected(
        "This battle is measured out on a table, for its own rules. Only a battle on hexes can be "
        "refought another way.");
  }
  const bool cards = rules == "cards";
  if (rules != info.system) {
    battle = convert(*battle, cards ? refights::odds_as_cards : refights::cards_as_odds);
  }
  if (battle && ground == "table") {
    battle = convert(*battle, cards ? refights::cards_onto_table : refights::odds_onto_table);
  }
  return battle;
}

}  // namespace acies
