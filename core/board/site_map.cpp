#include "core/board/site_map.hpp"

#include "core/game/text.hpp"

namespace acies {

std::string SiteMap::name(Place at) const { return fold(sites[site_of(at)].name); }

std::optional<Place> SiteMap::find(std::string_view word) const {
  const std::string folded = fold(word);
  for (std::size_t site = 0; site < sites.size(); ++site) {
    if (fold(sites[site].name) == folded) return site_place(site);
  }
  return std::nullopt;
}

std::vector<std::string_view> SiteMap::names() const {
  std::vector<std::string_view> all;
  all.reserve(sites.size());
  for (const Site& site : sites) all.emplace_back(site.name);
  return all;
}

}  // namespace acies
