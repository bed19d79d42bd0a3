#include "core/report/facts.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/board/facing.hpp"
#include "core/board/hex_map.hpp"
#include "core/board/site_map.hpp"
#include "core/board/table_map.hpp"

namespace acies {

std::optional<std::string> side_name(const Game& game, Side side) {
  const auto& sides = game.scenario().info().sides;
  if (!is_player(side) || index(side) >= sides.size()) return std::nullopt;
  return sides[index(side)].name;
}

std::string hash_text(const Game& game) { return fmt::format("{:016x}", game.hash()); }

std::string place_name(const Game& game, Place place) {
  if (const HexMap* map = game.scenario().hex_map()) return map->grid.name(place);
  if (const TableMap* table = game.scenario().table_map()) return table->name(place);
  const SiteMap* map = game.scenario().site_map();
  if (map != nullptr && place.y == 0 && site_of(place) < map->sites.size()) return map->name(place);
  return fmt::format("{},{}", place.x, place.y);
}

std::optional<int> facing_of(const Game& game, Heading heading) {
  if (heading == Heading::none) return std::nullopt;
  return facing_number(
      heading, game.scenario().hex_map() == nullptr ? Facings::degrees : Facings::hex_sides);
}

std::string standing_text(const SideView& side) {
  if (!side.gauge.empty()) return side.gauge + (side.panicked ? ", panicked" : "");
  return fmt::format("score {} of {}, hand of {}", side.score, side.target, side.hand_size);
}

std::string_view status_name(PieceView::Status status) {
  constexpr std::array<std::string_view, 4> names{"present", "reserve", "lost", "departed"};
  return names.at(static_cast<std::size_t>(status));
}

std::string_view effect_name(Die::Effect effect) {
  constexpr std::array<std::string_view, 6> names{"miss",    "hit",   "flag",
                                                  "ignored", "again", "gain"};
  return names.at(static_cast<std::size_t>(effect));
}

std::string_view token_name(Token::Kind kind) {
  constexpr std::array<std::string_view, 9> names{"legion",  "general", "garrison", "works", "city",
                                                  "capital", "tribe",   "army",     "chief"};
  return names.at(static_cast<std::size_t>(kind));
}

std::optional<std::string> space_name(const LineView& line, Place place) {
  const auto space = std::ranges::find(line.spaces, place, &SpaceView::at);
  return space == line.spaces.end() ? std::nullopt : std::optional(space->name);
}

bool is_logged(const Event& event, Side viewer) {
  return event.visible_to(viewer) && !event.text.empty();
}

std::vector<std::string> earlier_moves(const Session& session, Side viewer) {
  if (viewer == Side::everyone) return session.earlier().lines;
  std::vector<std::string> lines;
  bool bracketed = false;
  for (const std::string& line : session.earlier().lines) {
    std::string open;
    for (const char letter : line) {
      if (!bracketed && letter != '(') open += letter;
      if (letter == '(' || letter == ')') bracketed = letter == '(';
    }
    open.erase(open.find_last_not_of(' ') + 1);
    if (!open.empty() && open != "start:") lines.push_back(std::move(open));
  }
  return lines;
}

std::vector<RuleId> rules_behind(const Event& event) {
  std::vector<RuleId> rules;
  const auto add = [&](RuleId rule) {
    if (!rule.empty() && std::ranges::find(rules, rule) == rules.end()) rules.push_back(rule);
  };
  for (const RuleId rule : event.rules) add(rule);
  for (const Reason& reason : event.reasons) add(reason.rule);
  return rules;
}

}  // namespace acies
