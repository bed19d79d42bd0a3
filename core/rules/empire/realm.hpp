// The empire, divided into the regions within which legions can march (EM-14).
#pragma once

#include "core/game/short_list.hpp"
#include "core/rules/empire/state.hpp"

namespace acies::empire {

using Legions = ByProvince<std::uint8_t>;

inline int legions_in(const Legions& legions, Provinces provinces) {
  int count = 0;
  for (const Province at : provinces) count += legions[at];
  return count;
}

struct Region {
  Provinces provinces;
  Provinces targets;  ///< What its legions can attack (EM-15).
};

class Realm {
 public:
  /// The regions that have any of `wanted`, which are friendly.
  Realm(const State& state, Provinces wanted) {
    while (!wanted.empty()) {
      Provinces reach{wanted.front()};
      Provinces inside;
      for (Provinces edge = reach; !edge.empty(); edge = (reach & state.friendly) - inside) {
        inside |= edge;
        for (const Province at : edge) reach |= rings[at][1];
      }
      regions_.push_back({inside, reach - inside});
      wanted = wanted - inside;
    }
  }

  [[nodiscard]] const Region* begin() const { return regions_.begin(); }
  [[nodiscard]] const Region* end() const { return regions_.end(); }
  /// `at` must be in one of them.
  [[nodiscard]] const Region& region_of(Province at) const {
    const Region* region = begin();
    while (!region->provinces.has(at)) ++region;
    return *region;
  }

 private:
  ShortList<Region, province_count> regions_;
};

}  // namespace acies::empire
