// What can be seen of a battle of two lines, alone or within a campaign.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game/types.hpp"

namespace acies {

/// An exact probability.
struct Fraction {
  int over = 0;
  int under = 1;
};

/// A space of the display. `at.x` counts half spaces from the left, from 2 to 14. `at.y` counts
/// rows from the enemy's back (0) to the Romans' back (3).
struct SpaceView {
  Place at = nowhere;
  std::string name;  ///< Its word in records: "F3".
  bool roman = false;
  bool contact = false;          ///< It must be filled before any other.
  bool hole = false;             ///< Empty, and facing a unit of the other side.
  std::vector<Place> touches{};  ///< The spaces that it is adjacent to.
};

struct Fighter {
  PieceId id = PieceId::none;  ///< As events and offers name it during this battle.
  bool roman = false;
  Place at = nowhere;  ///< `nowhere` before it is deployed, if it is left out, and once it is dead.
  bool dead = false;
  std::string name;    ///< "Veterans of the Second".
  std::string legion;  ///< "II", or empty for a warband.
  int attack = 0;
  int defence = 0;
  int rank = 0;  ///< A cohort's eagles; 0 for any other unit.
  int hits = 1;  ///< That it takes to remove.
  bool selected = false;
  /// For an engaged Roman unit, as the lines stand: that its next blow hits, and that it dies in
  /// the next defence.
  std::optional<Fraction> kill{};
  std::optional<Fraction> death{};
  std::string summary{};
  int threat = 0;  ///< For a Roman unit: the Attack of the warbands adjacent to it, added up.
};

/// What removing a warband would do for the Romans beside it. A red one must be hit twice for that.
struct Aim {
  struct Relief {
    PieceId unit = PieceId::none;
    Fraction before;  ///< Its chance of dying.
    Fraction after;
  };

  PieceId target = PieceId::none;
  Fraction hit;
  std::vector<Relief> reliefs{};
};

struct LineView {
  /// The country to draw. It has no bearing on the rules.
  enum class Scene : std::uint8_t { dale, forest, mountain, night_camp };

  Scene scene = Scene::dale;
  std::string title;  ///< "Ambush among the Silures".
  std::string terms;  ///< Who strikes first, and who picks targets.
  int round = 0;      ///< 0 until the lines meet.
  int warbands = 0;   ///< How many come to the battle, even before they are drawn.
  bool deploying = false;
  std::vector<SpaceView> spaces;
  std::vector<Fighter> fighters;
  std::vector<Aim> aims;  ///< One for each target on offer.
};

}  // namespace acies
