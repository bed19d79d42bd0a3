#include "web/mirror/whereabouts.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/site_map.hpp"
#include "core/board/table_map.hpp"
#include "core/report/facts.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {
namespace {

std::string_view compass_point(float turns) {
  constexpr std::array<std::string_view, 8> points{"north", "north-east", "east", "south-east",
                                                   "south", "south-west", "west", "north-west"};
  return points[static_cast<std::size_t>(std::lround((turns + 1) * 8)) % points.size()];
}

/// The way from one place to another, as the map is drawn with north at the top.
ImVec2 way_between(const HexMap* hexes, Place from, Place to) {
  const ImVec2 way{static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y)};
  if (hexes == nullptr) return way;
  const ImVec2 pointy{way.x + (way.y / 2), way.y * 0.866F};
  return hexes->grid.top() == HexGrid::Top::flat ? rotated(pointy, full_turn / 12) : pointy;
}

}  // namespace

void join_on(std::string& words, std::string_view more, std::string_view joint) {
  if (!words.empty() && !more.empty()) words += joint;
  words += more;
}

std::string place_words(const Game& game, const View& view, Place place) {
  const Scenario& scenario = game.scenario();
  if (view.line) return space_name(*view.line, place).value_or("");
  if (const SiteMap* map = scenario.site_map())
    return site_of(place) < map->sites.size() ? map->sites[site_of(place)].name : "";
  const HexMap* hexes = scenario.hex_map();
  const TableMap* table = scenario.table_map();
  if (hexes != nullptr ? !hexes->grid.contains(place) : table == nullptr || !table->contains(place))
    return "the edge of the field";
  const Terrain terrain = hexes != nullptr ? (*hexes)[place].terrain : table->terrain(place);
  if (terrain == Terrain::clear) return place_name(game, place);
  return fmt::format("{} ({})", place_name(game, place),
                     terrain_words[static_cast<std::size_t>(terrain)].name);
}

std::string facing_words(Heading heading) {
  if (heading == Heading::none) return "";
  const std::string_view point = compass_point(static_cast<float>(index(heading)) / 24);
  if (index(heading) % 3 == 0 || index(heading) % 4 == 0) return fmt::format("facing {}", point);
  return fmt::format("facing {} ({}°)", point, index(heading) * 15);
}

std::string enemy_words(const Game& game, const View& view, Side side, Place place) {
  const HexMap* hexes = game.scenario().hex_map();
  const TableMap* table = game.scenario().table_map();
  if (hexes == nullptr && table == nullptr) return "";
  const PieceView* nearest = nullptr;
  int least = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.side == side || piece.leader || piece.status != PieceView::Status::present) continue;
    const int away = hexes != nullptr
                         ? distance(place, piece.place)
                         : static_cast<int>(length(way_between(nullptr, place, piece.place)));
    if (nearest != nullptr && away >= least) continue;
    nearest = &piece;
    least = away;
  }
  if (nearest == nullptr || least == 0) return "";
  const std::string far = hexes != nullptr
                              ? fmt::format("{} {}", least, least == 1 ? "hex" : "hexes")
                              : table->measure.text(least - (least % table->measure.units));
  return fmt::format("nearest enemy {} {}: {} at {}", far,
                     compass_point(angle_of(way_between(hexes, place, nearest->place)) / full_turn),
                     nearest->name, place_name(game, nearest->place));
}

}  // namespace acies::web
