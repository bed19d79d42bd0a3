// The rules' questions, answered on flat-topped hexes.
#pragma once

#include "core/board/hex_map.hpp"
#include "core/rules/odds/field.hpp"
#include "core/rules/odds/hex/chart.hpp"

namespace acies::odds {

class HexField final : public Field {
 public:
  HexField(const HexMap& map, const Chart& chart) : map_(map), chart_(chart) {}

  [[nodiscard]] Ground ground(Place at) const override;
  [[nodiscard]] Bar room_bar(const Battle& battle, PieceId unit, Pose pose) const override;
  [[nodiscard]] bool covers(const Troop& troop, Pose pose, Place point) const override;
  [[nodiscard]] bool abreast(const Battle& battle, PieceId one, PieceId other) const override;

  [[nodiscard]] int pace() const override;
  [[nodiscard]] March march(const Battle& battle, PieceId unit, Action order) const override;
  [[nodiscard]] bool can_move(const Battle& battle, PieceId unit) const override;
  void list_moves(const Battle& battle, PieceId unit, ActionList& actions) const override;
  [[nodiscard]] std::vector<Pose> destinations(const Battle& battle, PieceId unit,
                                               std::span<const Action> orders) const override;
  [[nodiscard]] March advance(const Battle& battle, PieceId unit, PieceId fallen,
                              Place vacated) const override;
  [[nodiscard]] March flight(const Battle& battle, PieceId unit) const override;
  [[nodiscard]] int from_home(const Battle& battle, PieceId unit) const override;

  [[nodiscard]] bool in_contact(const Battle& battle, PieceId unit, PieceId enemy) const override;
  [[nodiscard]] Aspect aspect(const Battle& battle, PieceId attacker,
                              PieceId defender) const override;
  [[nodiscard]] Aim aim(const Battle& battle, PieceId shooter, PieceId target) const override;
  [[nodiscard]] int clear_range(const Battle& battle, PieceId shooter, PieceId target,
                                int most) const override;
  [[nodiscard]] PieceSet around(const Battle& battle, PieceId unit, PieceSet among,
                                int range) const override;
  [[nodiscard]] bool adjacent(Place one, Place other) const override;

  [[nodiscard]] RuleId rule(RuleId on_hexes, RuleId on_table) const override;
  [[nodiscard]] std::string paces(int number) const override;

 private:
  const HexMap& map_;
  const Chart& chart_;
};

}  // namespace acies::odds
