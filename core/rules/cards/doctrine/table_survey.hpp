// The survey of an open table.
#pragma once

#include "core/rules/cards/doctrine/survey.hpp"

namespace acies::cards::doctrine {

class TableSurvey final : public Survey {
 public:
  TableSurvey(const Battle& battle, const Doctrine& doctrine);

  std::optional<Onset> onset(const Post& from, const Post& to) override;
  [[nodiscard]] Aspect aspect(const Post& from, const Post& to) const override;
  [[nodiscard]] bool in_view(const Post& from, const Post& to) const override;
  [[nodiscard]] PieceSet contacts(PieceId unit, Pose pose) const override;
  [[nodiscard]] int posture(const Post& post) const override;
  [[nodiscard]] PieceSet hindered(const Post& post) const override;
  void add_moves(const Battle& ordered, PieceId piece, bool thorough, Options& options) override;

 private:
  void locate(Post& post) override;
  [[nodiscard]] bool keeps_up(PieceId other, Pose from, Pose to) const override;
  [[nodiscard]] bool closes_with(PieceId unit, PieceSet enemies) const override;

  [[nodiscard]] int half_depth(PieceId unit) const { return half_depths_[index(unit)]; }
  /// The friends through whom a unit may move.
  [[nodiscard]] PieceSet passable(const Post& post) const;
  /// Whether one of `among` has its centre within `width` of the line between two places.
  [[nodiscard]] bool barred(Place from, Place to, PieceSet among, int width) const;
  [[nodiscard]] bool alongside(const Post& post, PieceId other) const;
  [[nodiscard]] bool masks_a_friend(const Post& post) const;
  [[nodiscard]] int room(const Post& post) const;
  [[nodiscard]] PieceSet vicinity(const Post& post) const;
  void find_quarry(Post& post, PieceSet enemies) const;
  void look_at_enemy(Post& post, PieceSet enemies) const;

  std::array<int, max_pieces> half_depths_{};
  PieceSet light_foot_;
  PieceSet followers_;  ///< Those behind the head of a column.
};

}  // namespace acies::cards::doctrine
