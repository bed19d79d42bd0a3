// The board's answers on hexes.
#pragma once

#include <array>
#include <vector>

#include "core/rules/cards/battle.hpp"
#include "core/rules/cards/hex/spread.hpp"

namespace acies::cards {

class HexField final : public Field {
 public:
  explicit HexField(const Setup& setup);

  /// The two section lines, at a third and two thirds of the width (CH-3).
  static std::vector<int> dividers(const HexGrid& grid);

  [[nodiscard]] bool contains(Place place) const override {
    return cell_of(place) < cell_count && ground_[cell_of(place)].hex == place;
  }
  [[nodiscard]] std::string name(Place place) const override { return map_->grid.name(place); }
  [[nodiscard]] std::optional<Place> find(std::string_view name) const override {
    return map_->grid.find(name);
  }
  [[nodiscard]] std::string length_words(int length) const override {
    return counted(length, "hex");
  }
  [[nodiscard]] Sections sections(Side side, Place place) const override {
    return contains(place) ? ground_[cell_of(place)].sections[index(side)] : Sections{0};
  }
  [[nodiscard]] bool afloat(Place place) const override {
    return contains(place) && ground_[cell_of(place)].sea;
  }
  [[nodiscard]] bool treacherous(Place place) const override {
    return contains(place) && ground_[cell_of(place)].marsh;
  }
  [[nodiscard]] Footing footing(const Battle& battle, PieceId piece) const override;
  [[nodiscard]] std::string_view entering(Place from, Place to) const override;

  [[nodiscard]] PieceId piece_at(const Battle& battle, Place place) const override {
    return battle.piece_at(place);
  }
  [[nodiscard]] PieceId companion(const Battle& battle, PieceId piece, Pose pose) const override {
    return battle.is_leader(piece) ? battle.unit_at(pose.at) : battle.leader_at(pose.at);
  }
  [[nodiscard]] std::string_view misplacement(const Battle& battle, PieceId piece) const override;
  [[nodiscard]] PieceSet adjacent(const Battle& battle, PieceId piece,
                                  PieceSet among) const override;
  [[nodiscard]] PieceSet touching(const Battle& battle, PieceId unit) const override {
    return within_reach(battle, unit, battle.pose(unit));
  }
  [[nodiscard]] PieceSet within_reach(const Battle& battle, PieceId unit, Pose pose) const override;
  [[nodiscard]] Aspect zone(const Battle& /*battle*/, PieceId /*unit*/, Pose /*pose*/,
                            Place /*point*/) const override {
    return Aspect::front;  // CH-2
  }
  [[nodiscard]] bool outflanked(const Battle& battle, PieceId unit) const override;
  [[nodiscard]] PieceList rampage_victims(const Battle& battle, PieceId elephants,
                                          PieceSet among) const override;
  [[nodiscard]] PieceSet trampled(const Battle& battle, PieceId elephants) const override;

  void sift_reach(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const override;
  [[nodiscard]] Bar sight_bar(const Battle& battle, PieceId unit, PieceId target) const override;
  void limit_dice(const Battle& battle, Verb verb, PieceId roller, PieceId target,
                  Tally& dice) const override;
  [[nodiscard]] bool fortified(const Battle& battle, PieceId roller, PieceId target) const override;

  void moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const override;
  void list_moves(const Battle& battle, PieceId piece, Pace pace,
                  ActionList& actions) const override;
  [[nodiscard]] bool surely_moves(const Battle& battle, PieceId piece, Pace pace) const override;
  [[nodiscard]] Route legal_route(const Battle& battle, PieceId piece, Pace pace,
                                  Action action) const override;
  [[nodiscard]] Way move(const Battle& battle, PieceId piece, Pace pace,
                         Action action) const override;
  [[nodiscard]] Way advance(const Battle& battle, PieceId unit, Place won) const override;
  void fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const override;
  void evades(const Battle& battle, PieceId unit, int owed, Routes& routes) const override {
    fall_backs(battle, unit, owed, routes);
  }
  [[nodiscard]] int toll(const Troop& /*troop*/, int shortfall) const override { return shortfall; }
  void flights(const Battle& battle, PieceId leader, Routes& routes) const override;
  [[nodiscard]] Way flight(const Battle& battle, PieceId leader, Place to) const override;
  [[nodiscard]] PieceList hazards(const Battle& battle, PieceId leader,
                                  const Route& route) const override;
  [[nodiscard]] Bar ground_bar(const Muster& piece, Place hex) const override;

 private:
  /// A retreat or evade may enter hexes that a chosen move may not, and the reverse.
  enum class Gait : std::uint8_t { chosen, forced };

  /// What is the same for every piece about a cell. One that is off the field keeps these values.
  struct Ground {
    Place hex{-1, -2};       ///< Which has no cell.
    std::uint16_t hill = 0;  ///< Which connected hill it belongs to, or 0 (CH-50).
    std::array<Sections, 2> sections{};
    bool blinds = false;  ///< CH-27.
    bool marsh = false;
    bool sea = false;
  };
  /// Two cells that block a line of sight if both obstruct it, as steps from the firer. They are
  /// the same cell unless the line runs between them (CH-27).
  using Screen = std::array<Cell, 2>;

  [[nodiscard]] Terrain terrain(Place hex) const { return (*map_)[hex].terrain; }
  [[nodiscard]] bool surf(Place hex) const {
    return terrain(hex) == Terrain::coastline && switches().coast != Side::nobody;
  }
  [[nodiscard]] const Switches& switches() const { return setup_->switches; }
  [[nodiscard]] bool cliff_between(Place from, Place to) const;
  [[nodiscard]] std::array<Direction, 2> rear(Side side) const;
  [[nodiscard]] const Going& going(PieceId piece) const { return goings_[kinds_[index(piece)]]; }

  // Movement.
  /// Why `piece` could not end a move at `to`, however far it might go.
  [[nodiscard]] Bar entry_bar(const Battle& battle, PieceId piece, Place to) const;
  [[nodiscard]] Bar stop(const Muster& piece, Place hex) const;
  [[nodiscard]] Bar shore_bar(const Muster& unit, Place from, Place to, Gait gait) const;
  [[nodiscard]] Bar step_bar(const Muster& piece, Place from, Place to, Gait gait) const;
  [[nodiscard]] Spread spread(const Battle& battle, PieceId piece, Pace pace, Cell goal = 0) const;
  /// The way to the stop that `spread` made at `at`.
  [[nodiscard]] Route trace(const Spread& spread, std::size_t at) const;
  [[nodiscard]] bool may_fall_back(PieceId piece, Place from, Direction direction) const {
    return (going(piece).exits[cell_of(from)].forced & side_bit(direction)) != 0;
  }
  [[nodiscard]] PieceSet blockers(const Battle& battle, PieceId unit, Place from) const;
  void extend_fall_back(const Battle& battle, PieceId unit, int owed, const Route& route,
                        Routes& next, Routes& ended) const;
  void extend_flight(const Battle& battle, PieceId leader, const Route& route, Routes& next,
                     Routes& ended) const;

  // Combat.
  void sift_melee(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const;
  void sift_shots(const Battle& battle, PieceId unit, Sieve& targets) const;
  [[nodiscard]] Bar shot_bar(const Battle& battle, PieceId unit, PieceId target) const;
  [[nodiscard]] std::size_t line_to(int x, int y) const {
    const int line = ((y + range_) * ((2 * range_) + 1)) + x + range_;
    return static_cast<std::size_t>(line);
  }

  // Filling the tables.
  void survey(Place hex);
  void label_hill(Place start, std::uint16_t label);
  [[nodiscard]] bool marchable(Place from, Place to) const;
  void measure_marches(Place start);
  [[nodiscard]] bool beachhead(Place hex) const;
  [[nodiscard]] Going going_of(const Muster& piece) const;
  void sort_pieces();
  void draw_lines();

  const Setup* setup_;
  const HexMap* map_;
  std::vector<Place> hexes_;  ///< Row by row.
  ByCell<Ground> ground_{};
  std::vector<Going> goings_;
  std::array<std::uint8_t, max_pieces> kinds_{};  ///< Each piece's place in `goings_`.
  int range_ = 0;                                 ///< The longest of any unit.
  std::vector<std::vector<Screen>> lines_;        ///< Indexed by `line_to`.
};

}  // namespace acies::cards
