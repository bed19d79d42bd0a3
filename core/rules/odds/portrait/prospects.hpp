// What this turn's shots and attacks are likely to do, if nobody moves again.
#pragma once

#include "core/game/school.hpp"
#include "core/rules/odds/doctrine/onset.hpp"
#include "core/rules/odds/doctrine/ruler.hpp"

namespace acies::odds {

/// Chances are out of this.
inline constexpr int whole_chance = 1024;

/// The chances of each state that a unit may end in.
struct Fate {
  int sound = 0;
  int shaken = 0;

  /// As it stands.
  static Fate of(const Battle& battle, PieceId unit) {
    return battle.disordered.has(unit) ? Fate{.shaken = whole_chance} : Fate{.sound = whole_chance};
  }

  [[nodiscard]] int lost() const { return whole_chance - sound - shaken; }
  /// `hit` is a chance.
  void suffer(int hit);
};

struct Prospects {
  explicit Prospects(const Battle& battle);

  std::array<Place, max_pieces> places;  ///< As `on_plane` gives them.
  std::array<Fate, max_pieces> fates;
  std::array<PieceSet, max_pieces> targets{};     ///< Whom each unit can attack.
  std::array<PieceSet, max_pieces> assailants{};  ///< Who can attack it.
  std::array<int, max_pieces> aims{};             ///< Its best shot, in sixths.
  std::array<int, max_pieces> shots{};            ///< The hits that it may expect from shots.
  std::array<int, max_pieces> harms{};            ///< The chance that its attack does harm.
  Work work = 0;

 private:
  void find_targets(const Battle& battle);
  void shoot(const Battle& battle, PieceId unit);
  void attack(const Battle& battle, PieceId unit);
};

}  // namespace acies::odds
