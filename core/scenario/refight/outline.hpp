// A battle on hexes in the terms that every system shares, taken from its file.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include "core/board/hex_map.hpp"
#include "core/game/scenario.hpp"
#include "core/game/troop_type.hpp"
#include "core/scenario/entry.hpp"

namespace acies::refights {

/// A unit or a leader.
struct Figure {
  Entry entry;
  Side side = Side::first;
  bool leader = false;
  TroopType type = TroopType::heavy_foot;
  Entry troop;          ///< Its `[[troop]]` table, if it has one.
  Place at = nowhere;   ///< A hex of `Outline::map`.
  std::string absence;  ///< "reserve", "lost" or "departed" when it has no hex.

  [[nodiscard]] bool gone() const { return at == nowhere && absence != "reserve"; }
  /// Its own value for a key, or else its troop's.
  [[nodiscard]] Entry value(std::string_view key) const {
    return entry[key] ? entry[key] : troop[key];
  }
};

using Keys = std::initializer_list<std::string_view>;

class Outline {
 public:
  /// `scenario` must be on hexes.
  explicit Outline(const Scenario& scenario);

  ScenarioInfo info;
  HexMap map;
  std::vector<Figure> figures;  ///< The first side's come first.
  std::vector<std::string> lost;

  [[nodiscard]] Entry root() const { return document_->root(); }
  /// Notes something that does not carry over, if it is so and is not yet noted.
  void lose(bool so, std::string sentence);
  /// Notes the switches that are on, other than those `kept`.
  void lose_switches(Keys kept = {});

  [[nodiscard]] std::vector<Place> hexes() const;
  [[nodiscard]] Terrain terrain(Place hex) const { return map[hex].terrain; }
  [[nodiscard]] const Figure* figure_at(Place hex, bool leader) const;
  /// The hex nearest to `from` that suits, or `nowhere`.
  [[nodiscard]] Place nearest(Place from, const std::function<bool(Place)>& suits) const;
  /// The middle of a side's own edge.
  [[nodiscard]] Place home(Side side) const;
  /// Moves everything to the hexes of the same names on a grid of the other kind.
  void regrid(HexGrid::Top top);

  /// The file's opening for a new pairing, with `top` and each side's `own` lines added.
  [[nodiscard]] std::string write_opening(std::string_view system, std::string_view board,
                                          const std::string& top,
                                          const std::function<std::string(Side)>& own) const;
  /// `keys` gives what stands between a figure's braces.
  [[nodiscard]] std::string write_armies(
      const std::function<std::string(const Figure&)>& keys) const;

 private:
  std::unique_ptr<Faults> faults_;
  std::unique_ptr<Document> document_;
};

/// The kind that a `[[troop]]` table is like.
TroopType likeness(const Entry& troop);

/// The members of `table` that are `kept`, or with none named all but the `dropped`, each as
/// "key = value" between `before` and `after`.
std::string copied(const Entry& table, std::string_view before, std::string_view after, Keys kept,
                   Keys dropped = {});

}  // namespace acies::refights
