// The board's answers on the open table, which has no terrain.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

extern const Phrases table_phrases;

class TableField final : public Field {
 public:
  explicit TableField(const TableMap& table);

  [[nodiscard]] bool contains(Place place) const override { return table_->contains(place); }
  [[nodiscard]] std::string name(Place place) const override { return table_->name(place); }
  [[nodiscard]] std::optional<Place> find(std::string_view name) const override {
    return table_->find(name);
  }
  [[nodiscard]] std::string length_words(int length) const override;

  [[nodiscard]] PieceId piece_at(const Battle& battle, Place place) const override;
  [[nodiscard]] PieceId companion(const Battle& battle, PieceId piece, Pose pose) const override;
  [[nodiscard]] std::string_view misplacement(const Battle& battle, PieceId piece) const override;
  [[nodiscard]] PieceSet adjacent(const Battle& battle, PieceId piece,
                                  PieceSet among) const override;
  [[nodiscard]] PieceSet touching(const Battle& battle, PieceId unit) const override;
  [[nodiscard]] PieceSet within_reach(const Battle& battle, PieceId unit, Pose pose) const override;
  [[nodiscard]] Aspect zone(const Battle& battle, PieceId unit, Pose pose,
                            Place point) const override;
  [[nodiscard]] PieceList rampage_victims(const Battle& battle, PieceId elephants,
                                          PieceSet among) const override;
  void sift_reach(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const override;
  [[nodiscard]] Bar sight_bar(const Battle& battle, PieceId unit, PieceId target) const override;

  void moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const override;
  void list_moves(const Battle& battle, PieceId piece, Pace pace,
                  ActionList& actions) const override;
  [[nodiscard]] Route legal_route(const Battle& battle, PieceId piece, Pace pace,
                                  Action action) const override;
  [[nodiscard]] bool surely_moves(const Battle& battle, PieceId piece, Pace pace) const override;
  [[nodiscard]] Way move(const Battle& battle, PieceId piece, Pace pace,
                         Action action) const override;
  [[nodiscard]] Way advance(const Battle& battle, PieceId unit, Place won) const override;

  void fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const override;
  void evades(const Battle& battle, PieceId unit, int owed, Routes& routes) const override;
  [[nodiscard]] int toll(const Troop& troop, int shortfall) const override;

  void flights(const Battle& battle, PieceId leader, Routes& routes) const override;
  [[nodiscard]] bool surely_flees(const Battle& battle, PieceId leader) const override;
  [[nodiscard]] Way flight(const Battle& battle, PieceId leader, Place to) const override;
  [[nodiscard]] PieceList hazards(const Battle& battle, PieceId leader,
                                  const Route& route) const override;

 private:
  [[nodiscard]] Route ride(const Battle& battle, PieceId leader, Place to) const;
  [[nodiscard]] Way leader_move(const Battle& battle, PieceId leader, Pace pace, Place to) const;

  const TableMap* table_;
};

}  // namespace acies::cards
