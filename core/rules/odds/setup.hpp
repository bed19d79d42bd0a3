// What a scenario fixes for a battle by odds: armies, board and switches.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/scenario.hpp"
#include "core/rules/odds/field.hpp"
#include "core/rules/odds/hex/chart.hpp"
#include "core/rules/odds/state.hpp"
#include "core/rules/odds/table/squares.hpp"

namespace acies::odds {

inline constexpr int max_turns = 99;

/// OD-36.
struct Switches {
  bool zoc = true;
  bool move_and_fire = true;
  bool elusive = false;
};

/// What never changes about a piece.
struct Muster {
  Side side = Side::first;
  bool leader = false;
  std::string name;
  bool named = false;  ///< The scenario gave the name.
  Troop troop;         ///< With this unit's own move and missiles. Meaningless for a leader.
};

class Setup final : public Scenario {
 public:
  ScenarioInfo words;
  bool on_table = false;
  HexMap map;      ///< Unless on a table.
  TableMap table;  ///< If on a table.
  Switches switches;
  std::vector<Troop> own_troops;  ///< Those that the scenario defines.
  std::vector<Muster> muster;
  int turns = 6;
  Side first = Side::first;
  std::array<int, 2> panic_level{};  ///< 0 leaves it to OD-33.
  /// Give each piece but its partner, and `disordered`, `winded`, `panicked`, `turn_number` and
  /// `active`. Leave `phase` at `start`, or make it `move` if that part of the turn has been
  /// played.
  State opening;
  /// On a table, the leaders who start by themselves whatever else is on their spot (OT-13).
  PieceSet alone;

  // Set by `complete`, as are the opening's `present`, `fled` and partners.
  Chart chart;      ///< Unless on a table.
  Squares squares;  ///< If on a table.
  std::unique_ptr<const Field> field;
  std::array<PieceSet, 2> army;
  PieceSet leaders;
  PieceSet camps;
  PieceSet boats;    ///< Units afloat.
  PieceSet mobile;   ///< Units with any move.
  PieceSet archers;  ///< Units with any missile.
  std::uint64_t fingerprint = 0;

  /// Works out all that follows from the fields above it. Call once, when they are filled.
  void complete();
  /// The panic level that OD-33 gives a side.
  [[nodiscard]] int usual_panic_level(Side side) const;

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return on_table ? nullptr : &map; }
  [[nodiscard]] const TableMap* table_map() const override { return on_table ? &table : nullptr; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
};

}  // namespace acies::odds
