// The questions that the rules put to the board. Combat knows no geometry beyond these.
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/cards/customs.hpp"
#include "core/rules/cards/land.hpp"
#include "core/rules/cards/ruler.hpp"

namespace acies::cards {

/// A way for a piece to go.
struct Route {
  ShortList<Place, 20> path;  ///< Leaves out the start.
  Place to = nowhere;
  Heading heading = Heading::none;  ///< How a unit on the table ends facing.
  bool tramples = false;
  int distance = 0;
  int risk = 0;                    ///< The dice that will be rolled against the piece on the way.
  int shortfall = 0;               ///< Distance owed and not made.
  std::optional<Stride> stride{};  ///< How it is asked for, if not by its end.

  [[nodiscard]] int length() const { return distance; }
  [[nodiscard]] Pose end() const { return {to, heading}; }
  [[nodiscard]] bool by(Verb gait) const { return stride && stride->gait == gait; }
  /// `verb` is the one that takes a place: `move` or `retreat`.
  [[nodiscard]] Action action(Verb verb) const { return stride ? make(*stride) : make(verb, to); }
};

using Routes = ShortList<Route, 200>;
/// A route, or why there is none.
using Way = std::expected<Route, Refusal>;
using PieceList = ShortList<PieceId, max_pieces>;

/// How far an ordered piece may go.
struct Pace {
  int distance = 0;              ///< A warband's includes its charge.
  int back = 0;                  ///< TR-19.
  bool through_friends = false;  ///< On hexes.
  bool weaving = false;          ///< It has made a leg already (TR-20).
};

class Field : public Land, public Ruler {
 public:
  Field(const Customs& customs, const Phrases& phrases) : customs_(customs), phrases_(&phrases) {}

  [[nodiscard]] const Customs& customs() const { return customs_; }
  [[nodiscard]] const Phrases& phrases() const { return *phrases_; }

  // Places and lengths.

  [[nodiscard]] virtual bool contains(Place place) const = 0;
  [[nodiscard]] virtual std::string name(Place place) const = 0;
  [[nodiscard]] virtual std::optional<Place> find(std::string_view name) const = 0;
  /// "2 hexes", "12 inches".
  [[nodiscard]] virtual std::string length_words(int length) const = 0;

  // Who stands where.

  /// The unit or lone leader that a tap on `place` means.
  [[nodiscard]] virtual PieceId piece_at(const Battle& battle, Place place) const = 0;
  /// The unit that a leader would join in `pose`, or the lone leader whom a unit would pick up.
  [[nodiscard]] virtual PieceId companion(const Battle& battle, PieceId piece, Pose pose) const = 0;
  /// What is impossible about where a piece stands, as the end of a sentence; or empty.
  [[nodiscard]] virtual std::string_view misplacement(const Battle& battle,
                                                      PieceId piece) const = 0;
  /// Those of `among` that are next to `piece`.
  [[nodiscard]] virtual PieceSet adjacent(const Battle& battle, PieceId piece,
                                          PieceSet among) const = 0;
  /// The enemy units that touch `unit` on any side.
  [[nodiscard]] virtual PieceSet touching(const Battle& battle, PieceId unit) const = 0;
  /// The enemy units with which it could come to blows in `pose`.
  [[nodiscard]] virtual PieceSet within_reach(const Battle& battle, PieceId unit,
                                              Pose pose) const = 0;
  /// On which side of `unit`, were it in `pose`, a point lies.
  [[nodiscard]] virtual Aspect zone(const Battle& battle, PieceId unit, Pose pose,
                                    Place point) const = 0;
  /// Those of `among` that a rampage meets, in the order of its rolls (CH-47, TR-45).
  [[nodiscard]] virtual PieceList rampage_victims(const Battle& battle, PieceId elephants,
                                                  PieceSet among) const = 0;
  /// Leaves the targets that `unit` is placed to attack, skirmish against or, sight apart, shoot
  /// at.
  virtual void sift_reach(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const = 0;
  /// For a target that is in range.
  [[nodiscard]] virtual Bar sight_bar(const Battle& battle, PieceId unit, PieceId target) const = 0;
  /// Both of those, for one target.
  [[nodiscard]] Bar reach_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) const {
    Bar bar;
    Sieve targets(only(target), &bar);
    sift_reach(battle, verb, unit, targets);
    return bar || verb != Verb::fire ? bar : sight_bar(battle, unit, target);
  }

  // Going places. Those that take `routes` replace them.

  /// An ordered piece's moves, or a useful choice of them; or the places where a reserve may enter.
  /// Their paths may be left out.
  virtual void moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const = 0;
  /// The same as actions, for an empty list.
  virtual void list_moves(const Battle& battle, PieceId piece, Pace pace,
                          ActionList& actions) const = 0;
  /// Whether a piece is sure to have a move, where that is quicker to tell than to list them.
  [[nodiscard]] virtual bool surely_moves(const Battle& battle, PieceId piece, Pace pace) const = 0;
  /// The move that `action` asks for, listed or not. Any action is safe to ask about.
  [[nodiscard]] virtual Way move(const Battle& battle, PieceId piece, Pace pace,
                                 Action action) const = 0;
  /// The same for an action that is known to be legal.
  [[nodiscard]] virtual Route legal_route(const Battle& battle, PieceId piece, Pace pace,
                                          Action action) const = 0;
  /// The advance of a unit that has driven its enemy from `won`.
  [[nodiscard]] virtual Way advance(const Battle& battle, PieceId unit, Place won) const = 0;

  /// The retreats of a unit that lose least. There is always one, if only of no length.
  virtual void fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const = 0;
  /// The same for an evade. One of no length means that there is no room for it.
  virtual void evades(const Battle& battle, PieceId unit, int owed, Routes& routes) const = 0;
  /// The blocks that it costs to end a retreat so far short (CH-35, TR-33).
  [[nodiscard]] virtual int toll(const Troop& troop, int shortfall) const = 0;

  /// A leader's evades, or a useful choice of them. One that ends `nowhere` leaves the field.
  virtual void flights(const Battle& battle, PieceId leader, Routes& routes) const = 0;
  /// A quick test that he has one. False proves nothing.
  [[nodiscard]] virtual bool surely_flees(const Battle& /*battle*/, PieceId /*leader*/) const {
    return false;
  }
  /// His evade to `to`, listed or not.
  [[nodiscard]] virtual Way flight(const Battle& battle, PieceId leader, Place to) const = 0;
  /// Who rolls against him on that way, in order: an enemy unit, or none for a marsh.
  [[nodiscard]] virtual PieceList hazards(const Battle& battle, PieceId leader,
                                          const Route& route) const = 0;

 private:
  Customs customs_;
  const Phrases* phrases_;
};

}  // namespace acies::cards
