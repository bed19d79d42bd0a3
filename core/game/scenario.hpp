// What never changes in a game: its words, its map and its opening position.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/game/event.hpp"

namespace acies {

class Game;
class HexMap;
class SiteMap;
class TableMap;

struct SideInfo {
  enum class Edge : std::uint8_t { north, south };
  enum class Colour : std::uint8_t { red, blue };

  std::string name;       ///< Plural: "Romans".
  std::string adjective;  ///< "Roman".
  Edge edge = Edge::south;
  Colour colour = Colour::red;
  std::string briefing;  ///< Who you are and what is at stake.
  std::string goal;      ///< How you win, as the rules word it.
};

struct ScenarioInfo {
  std::string id;
  int revision = 1;
  std::string system;
  std::string board;
  std::string title;
  std::string short_title;  ///< For a phone's title bar.
  std::string date;
  std::string hook;     ///< One line for the gallery.
  std::string history;  ///< What really happened, for the ending.
  int minutes = 0;
  bool start_here = false;
  std::vector<SideInfo> sides;
  /// The file as it was read, or empty for a shipped scenario, which a record names by id.
  std::string source;
};

/// Shared by every state of its games, and so it must outlive them.
class Scenario {
 public:
  Scenario() = default;
  Scenario(const Scenario&) = delete;
  Scenario(Scenario&&) = delete;
  Scenario& operator=(const Scenario&) = delete;
  Scenario& operator=(Scenario&&) = delete;
  virtual ~Scenario() = default;

  [[nodiscard]] virtual const ScenarioInfo& info() const = 0;
  /// The map, or null if the board is not one of hexes.
  [[nodiscard]] virtual const HexMap* hex_map() const = 0;
  /// The table, or null if the board is not one.
  [[nodiscard]] virtual const TableMap* table_map() const { return nullptr; }
  /// The map of a campaign, or null.
  [[nodiscard]] virtual const SiteMap* site_map() const { return nullptr; }
  /// A new game. It may open at a chance step, such as the deal.
  [[nodiscard]] virtual std::unique_ptr<Game> start(Events* events) const = 0;
};

}  // namespace acies
