// The board of a campaign: named places on a real map, and the ways between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/types.hpp"

namespace acies {

/// A site's `Place` is its position in `SiteMap::sites`.
constexpr Place site_place(std::size_t site) { return place(static_cast<int>(site), 0); }
constexpr std::size_t site_of(Place at) { return static_cast<std::size_t>(at.x); }

struct Site {
  enum class Kind : std::uint8_t { settled, remote, wilderness, homeland, camp };

  std::string name;
  int north = 0;  ///< Hundredths of a degree.
  int east = 0;
  Kind kind = Kind::settled;
  std::string region{};  ///< "Wales", or empty.
};

/// A link between two sites, which holds both ways.
struct Way {
  enum class Kind : std::uint8_t { land, sea, road };

  std::uint8_t from = 0;
  std::uint8_t to = 0;
  Kind kind = Kind::land;
};

class SiteMap {
 public:
  /// The coasts on which it is drawn.
  enum class Chart : std::uint8_t { britain, mediterranean };

  Chart chart = Chart::britain;
  std::vector<Site> sites;
  std::vector<Way> ways;

  /// A site's word in records: "silures".
  [[nodiscard]] std::string name(Place at) const;
  /// Takes any letter case.
  [[nodiscard]] std::optional<Place> find(std::string_view word) const;
  [[nodiscard]] std::vector<std::string_view> names() const;
};

}  // namespace acies
