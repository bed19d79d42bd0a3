#include "core/rules/governor/doctrine/expedition.hpp"

namespace acies::governor {

Posts posts_of(const State& state) {
  Posts posts{};
  for (const Legion legion : all_legions) posts[legion] = state.legions[legion].at;
  return posts;
}

Expedition::Expedition(const State& state) : lair_(state.risen[Region::caledonia]) {
  if (lair_ == Space::none) lair_ = Space::caledonii;
  for (const Space from : all_spaces - (paved - Spaces{paved.front()})) {
    std::uint8_t moves = 0;
    for (Spaces seen{from}; seen != all_spaces;) {
      const Spaces further = state.reach(seen);
      ++moves;
      for (const Space to : further - seen) moves_[from][to] = moves;
      seen = further;
    }
  }
  // Every space on the roads is one move from the others, and as far as they are from the rest.
  moves_[paved.front()][paved.front()] = 1;
  for (const Space from : paved) moves_[from] = moves_[paved.front()];
  for (const Space from : paved) moves_[from][from] = 0;
}

int Expedition::marches(const Posts& posts) const {
  Spaces far;
  int fewest = 0;
  for (const Space post : posts) {
    if (marches(post) == 0 || far.has(post)) continue;
    far.add(post);
    fewest += marches(post);
  }
  if (far.empty() || far == Spaces{far.front()}) return fewest;
  for (const Space meeting :
       far | (all_spaces - boxes_of(Region::south) - boxes_of(Region::wales))) {
    int sum = marches(meeting);
    for (const Space post : far) sum += std::min<int>(moves_[post][meeting], marches(post));
    fewest = std::min(fewest, sum);
  }
  return fewest;
}

}  // namespace acies::governor
