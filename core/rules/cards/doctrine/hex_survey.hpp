// The survey of a field of hexes.
#pragma once

#include "core/rules/cards/doctrine/survey.hpp"

namespace acies::cards::doctrine {

class HexSurvey final : public Survey {
 public:
  HexSurvey(const Battle& battle, const Doctrine& doctrine);

  std::optional<Onset> onset(const Post& from, const Post& to) override;
  [[nodiscard]] Aspect aspect(const Post& /*from*/, const Post& /*to*/) const override {
    return Aspect::front;
  }
  [[nodiscard]] bool in_view(const Post& from, const Post& to) const override;
  [[nodiscard]] PieceSet contacts(PieceId unit, Pose pose) const override;
  [[nodiscard]] int posture(const Post& /*post*/) const override { return 0; }
  [[nodiscard]] PieceSet hindered(const Post& post) const override;
  void add_moves(const Battle& ordered, PieceId piece, bool thorough, Options& options) override;

 private:
  void locate(Post& post) override;
  [[nodiscard]] bool keeps_up(PieceId other, Pose from, Pose to) const override;
  [[nodiscard]] bool closes_with(PieceId unit, PieceSet enemies) const override;

  [[nodiscard]] Terrain terrain(Place hex) const { return (*map_)[hex].terrain; }
  [[nodiscard]] PieceId occupant(Place hex) const { return battle().piece_at(hex); }
  [[nodiscard]] bool shuns(const Troop& troop, Place hex) const;
  [[nodiscard]] bool can_stand(const Post& post, Place hex) const;
  [[nodiscard]] int room(const Post& post, Place from, int wanted) const;
  [[nodiscard]] Cover cover(const Troop& troop, Place hex) const;
  [[nodiscard]] bool open_line(const Post& shooter, Place from, Place to) const;
  void look_at_enemy(Post& post) const;

  const HexMap* map_;
};

}  // namespace acies::cards::doctrine
