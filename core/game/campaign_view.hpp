// What can be seen of a campaign: who holds each site, what stands there, and the reckoning.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/types.hpp"

namespace acies {

/// Something that stands at a site.
struct Token {
  enum class Kind : std::uint8_t {
    legion,
    general,  ///< Agricola, or the Emperor.
    garrison,
    works,  ///< A settlement that is only begun.
    city,
    capital,
    tribe,  ///< Tribal units, or an uncivilised army.
    army,   ///< A civilised one.
    chief,
  };

  Kind kind = Kind::legion;
  bool roman = false;
  int count = 1;
  std::string label{};            ///< A few letters for its face: "XX".
  std::string summary{};          ///< One line, for a player who taps it.
  PieceId piece = PieceId::none;  ///< If offers and events name it.
  bool selected = false;
  bool marching = false;  ///< An invading stack that has not settled.
};

struct SiteView {
  enum class Hold : std::uint8_t { nobody, rome, enemy };

  Hold hold = Hold::nobody;
  std::vector<Token> tokens{};
  std::string summary{};
};

/// A figure for the title bar.
struct Meter {
  enum class Kind : std::uint8_t { money, actions, score };

  Kind kind = Kind::score;
  int value = 0;
  int target = 0;      ///< What it is measured against just now, or 0.
  std::string text{};  ///< "7 of 12 talents".
  RuleId rule{};
  std::string summary{};  ///< What it is for and where it comes from, in a sentence or two.
};

/// A heap of chits, of which only the number is known.
struct CupView {
  std::string_view name;
  int count = 0;
  std::string summary{};
};

/// One turn of the campaign, past or to come.
struct Year {
  int turn = 0;
  std::string dates;
  int par = 0;                 ///< The total that Rome demands, or that history had, by its end.
  int income = 0;              ///< Where it is known beforehand.
  Place threat = nowhere;      ///< Where the main invasion starts.
  std::string_view history{};  ///< A line on what really happened.
};

/// A stack of invaders that may set out this turn. Chances are out of `certain`.
struct Invasion {
  static constexpr int certain = 10'000;

  struct Strike {
    Place at = nowhere;
    int chance = 0;  ///< That the stack comes, and that this is the first Roman site it attacks.
  };

  Place from = nowhere;
  int chance = 0;                 ///< That it comes at all.
  std::string text{};             ///< "1 to 6 armies from Nord, who sack cities".
  std::vector<Strike> strikes{};  ///< The likeliest first.
};

/// Why troops cannot get from one site to another.
struct Blockade {
  std::vector<Place> route{};     ///< The way that is least blocked, from first to last.
  std::vector<Place> blockers{};  ///< What stands on it, and first on any way that is as good.
  std::string text{};             ///< A sentence that names them.
  RuleId rule{};
};

struct CampaignView {
  std::vector<SiteView> sites;  ///< In the order of the `SiteMap`.
  /// Pairs of sites whose link counts as a road just now, printed or not.
  std::vector<std::array<Place, 2>> roads{};
  std::vector<Meter> meters{};
  std::vector<CupView> cups{};
  std::vector<Year> years{};
  /// The one that marches first is first. Each is reckoned on the map as it stands.
  std::vector<Invasion> invasions{};
};

}  // namespace acies
