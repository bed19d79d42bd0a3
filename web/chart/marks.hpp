// What a campaign's screen asks the chart to point out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game/types.hpp"

namespace acies::web {

/// A site, or one of the tokens there.
struct Spot {
  Place site = nowhere;
  std::optional<std::size_t> token{};  ///< Its position in `SiteView::tokens`.

  friend bool operator==(const Spot&, const Spot&) = default;
};

struct ChartMarks {
  enum class Light : std::uint8_t { pick, move, attack };

  struct Lit {
    Spot spot;
    Light light = Light::pick;
  };

  /// A few letters beside a site: "67%".
  struct Badge {
    enum class Tone : std::uint8_t { plain, good, fair, bad, foe };

    Place site = nowhere;
    std::string text;
    Tone tone = Tone::plain;
  };

  /// Invaders may come from one site to another, by whatever way.
  struct Omen {
    Place from = nowhere;
    Place to = nowhere;
    float chance = 0;
  };

  std::vector<Lit> lit{};
  Spot selected{};
  Spot hovered{};
  std::vector<Place> route{};    ///< Site by site. It ends in an arrow.
  bool route_attacks = false;    ///< Its last leg is an attack.
  std::vector<Place> blocked{};  ///< A route that cannot be taken.
  std::vector<Place> blockers{};
  std::vector<Place> threatened{};
  std::vector<Badge> badges{};  ///< At most one to a site.
  std::vector<Omen> omens{};
};

}  // namespace acies::web
