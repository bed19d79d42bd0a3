// What a scenario fixes for a battle with cards: armies, map and switches.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/scenario.hpp"
#include "core/rules/cards/field.hpp"
#include "core/rules/cards/state.hpp"

namespace acies::cards {

/// HR-1.
inline constexpr int turn_limit = 200;

/// Special rules. One that names a side is off when it names nobody.
struct Switches {
  bool marian_deck = false;              ///< BR-2.
  bool helmet_limit = false;             ///< BR-3.
  PieceId great_leader = PieceId::none;  ///< BR-4, BR-5.
  std::array<int, 2> rally_limits{};     ///< BR-6; 0 for none.
  bool rally_swords = false;             ///< BR-7.
  bool short_line = false;               ///< BR-8.
  Side coast = Side::nobody;             ///< BR-9 to BR-11: the side that lands.
  Side sea = Side::nobody;               ///< BR-12 to BR-16: the side that has ships.
  bool cliffs = false;                   ///< BR-17, BR-18.
  bool no_horse_in_broken = false;       ///< BR-19.
  bool outflanking = false;              ///< BR-20, BR-21.
  std::string chariot_skirmish;          ///< BR-23: the troop's name.
  Side ship_machines = Side::nobody;     ///< BR-26.
  Side ship_archers = Side::nobody;      ///< BR-27.
  Side reserves = Side::nobody;          ///< BR-28.
  Side redraw = Side::nobody;            ///< BR-29.
  Side cold = Side::nobody;              ///< TR-48.
  std::string doubles_spend;             ///< TR-49: the troop's name.
};

/// TR-5.
inline constexpr int base_width = 6 * inch;
/// No corner of a base is further than this from its centre.
inline constexpr int base_radius = 430;
inline constexpr Measure inches{"in", inch, true};

/// The blocks that a unit of 100, 150 or 200 per cent has over its troop's (TR-11).
constexpr int extra_blocks(int size) { return (size - 100) / 50; }

/// Units that take orders together while they keep together (TR-14).
struct Command {
  std::string name;
  Side side = Side::first;
  Sections prefix = 0;  ///< One bit.
  /// Its place in `State::columns`, counted up from 0, if it is or was a column; otherwise -1.
  int column = -1;
  PieceSet units{};  ///< Set by `Setup::complete`.
};

/// What never changes about a piece.
struct Muster {
  Side side = Side::first;
  bool leader = false;
  std::string name;
  bool named = false;  ///< The scenario gave the name.
  Troop troop;         ///< Meaningless for a leader.
  int full_blocks = 0;
  int worth = 1;  ///< In banners.
  bool skirmishes = false;
  bool ship_machine = false;  ///< BR-26.
  bool ship_archer = false;   ///< BR-27.

  // On the table.
  int command = -1;     ///< A unit's place in `Setup::commands`.
  int column = -1;      ///< Set by `Setup::complete`: `Command::column`.
  Sections prefix = 0;  ///< A leader's; `Setup::complete` gives a unit its command's (TR-14).
  int size = 100;       ///< Per cent. `full_blocks` includes the extra blocks (TR-11).
  bool veteran = false;
  bool pilum = false;              ///< It carries pila, or did: see `State::loaded`.
  bool spends_on_doubles = false;  ///< TR-49; set by `Setup::complete`.

  [[nodiscard]] int ranks() const { return size > 100 ? 2 : 1; }
  /// Of a unit's base (TR-5).
  [[nodiscard]] int depth() const { return (troop.foot() ? 2 : 3) * inch * ranks(); }
};

/// Of a unit's base, kept apart from its `Muster` for the table's inner loops. A leader may
/// share any base, so his radius is that of the largest.
struct BaseSize {
  std::int16_t depth = 0;
  std::int16_t radius = base_radius;  ///< No corner is further than this from the centre.
};

class Setup final : public Scenario {
 public:
  ScenarioInfo words;
  HexMap map;
  std::optional<TableMap> table;  ///< Takes the place of `map`.
  std::vector<Command> commands;
  Switches switches;
  std::vector<Troop> own_troops;  ///< Those that the scenario defines.
  std::vector<Muster> muster;
  std::array<int, 2> command{};
  std::array<int, 2> banners_to_win{};
  Side first = Side::first;
  /// Hands may be short: they are filled when the game starts.
  State opening;

  // Set by `complete`.
  std::unique_ptr<const Field> field;
  std::array<PieceSet, 2> army;
  PieceSet leaders;
  PieceSet reserves;                ///< At the opening.
  std::array<PieceSet, 3> classes;  ///< Light, medium and heavy units.
  PieceSet foot;
  PieceSet shooters;
  std::array<BaseSize, max_pieces> bases{};
  std::array<PieceSet, max_pieces> passable{};  ///< For each unit, whom its troops slide through.
  std::size_t columns = 0;
  std::uint64_t fingerprint = 0;

  /// Works out all that follows from the fields above it. Call once, when they are filled.
  void complete();

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return table ? nullptr : &map; }
  [[nodiscard]] const TableMap* table_map() const override { return table ? &*table : nullptr; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
};

}  // namespace acies::cards
