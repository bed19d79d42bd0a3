// The questions that the rules put to the board. Combat knows no geometry beyond these.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/game/piece_set.hpp"
#include "core/rules/cards/state.hpp"
#include "core/rules/cards/tally.hpp"

namespace acies::cards {

class Battle;
struct Muster;

/// A way for a piece to go.
struct Route {
  ShortList<Place, 20> path;  ///< Leaves out the start.
  Place to = nowhere;
  int risk = 0;       ///< The dice that will be rolled against the piece on the way.
  int shortfall = 0;  ///< Distance owed and not made.
  bool tramples = false;

  [[nodiscard]] int length() const { return static_cast<int>(path.size()); }
};

using Routes = ShortList<Route, 200>;

/// How far an ordered piece may go.
struct Pace {
  int distance = 0;
  bool through_friends = false;
};

/// What the ground does to a piece that has just entered it.
struct Footing {
  Bar stops;       ///< It may go no further (CH-49).
  Bar no_battle;   ///< CH-49.
  Bar no_advance;  ///< CH-38.
};

class Field {
 public:
  Field() = default;
  Field(const Field&) = delete;
  Field(Field&&) = delete;
  Field& operator=(const Field&) = delete;
  Field& operator=(Field&&) = delete;
  virtual ~Field() = default;

  // Places.

  [[nodiscard]] virtual bool contains(Place place) const = 0;
  [[nodiscard]] virtual std::string name(Place place) const = 0;
  [[nodiscard]] virtual std::optional<Place> find(std::string_view name) const = 0;
  [[nodiscard]] virtual int distance(Place from, Place to) const = 0;
  /// The distance for a unit on the march, round what it cannot cross. It guides computer players.
  [[nodiscard]] virtual int march(Place from, Place to) const = 0;
  [[nodiscard]] virtual Sections sections(Side side, Place place) const = 0;
  [[nodiscard]] virtual bool afloat(Place place) const = 0;
  /// Whether entering it costs a roll (CH-51).
  [[nodiscard]] virtual bool treacherous(Place place) const = 0;
  [[nodiscard]] virtual Footing footing(const Battle& battle, PieceId piece) const = 0;
  /// "into the forest", or empty where there is nothing to remark.
  [[nodiscard]] virtual std::string_view entering(Place from, Place to) const = 0;

  // Neighbours.

  /// Those of `among` that are next to `piece`.
  [[nodiscard]] virtual PieceSet adjacent(const Battle& battle, PieceId piece,
                                          PieceSet among) const = 0;
  /// Whether an enemy unit is close enough to come to blows.
  [[nodiscard]] virtual bool engaged(const Battle& battle, PieceId unit) const = 0;
  [[nodiscard]] virtual bool outflanked(const Battle& battle, PieceId unit) const = 0;
  /// Who meets the `turn`th roll of a rampage, from 0 to 5 (CH-47).
  [[nodiscard]] virtual PieceId rampage_victim(const Battle& battle, PieceId elephants,
                                               int turn) const = 0;
  /// The pieces that block the next step of retreating elephants (CH-48).
  [[nodiscard]] virtual PieceSet trampled(const Battle& battle, PieceId elephants) const = 0;

  // Combat. `verb` is an attack, a shot or a skirmish.

  [[nodiscard]] virtual Bar reach_bar(const Battle& battle, Verb verb, PieceId unit,
                                      PieceId target) const = 0;
  /// Applies the ground's caps and the camp's loss of a die (CH-23).
  virtual void limit_dice(const Battle& battle, Verb verb, PieceId roller, PieceId target,
                          Tally& dice) const = 0;
  /// Whether a camp or rampart protects `target` from `roller` (CH-52).
  [[nodiscard]] virtual bool fortified(const Battle& battle, PieceId roller,
                                       PieceId target) const = 0;

  // Going places. Each replaces `routes` with one route for each place where the piece may end.

  /// An ordered move, or the places where a reserve may enter.
  virtual void moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const = 0;
  /// The retreats or evades of a unit that lose least. There is always one, if only of no length.
  virtual void fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const = 0;
  /// A leader's evades (CH-41). One that ends `nowhere` leaves the field.
  virtual void flights(const Battle& battle, PieceId leader, Routes& routes) const = 0;
  /// Why `piece` could not end a move at `to`, however far it might go.
  [[nodiscard]] virtual Bar entry_bar(const Battle& battle, PieceId piece, Place to) const = 0;
  /// Why a piece of this kind could never stand on `place`.
  [[nodiscard]] virtual Bar ground_bar(const Muster& piece, Place place) const = 0;
};

}  // namespace acies::cards
