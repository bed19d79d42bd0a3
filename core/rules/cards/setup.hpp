// What a scenario fixes for a battle with cards: armies, map and switches.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "core/board/hex_map.hpp"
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
};

class Setup final : public Scenario {
 public:
  ScenarioInfo words;
  HexMap map;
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
  std::uint64_t fingerprint = 0;

  /// Works out all that follows from the fields above it. Call once, when they are filled.
  void complete();

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return &map; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
};

}  // namespace acies::cards
