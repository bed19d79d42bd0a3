#include "core/rules/cards/table/footprint.hpp"

namespace acies::cards {

inline std::array<Footprint::Arrow, 2> Footprint::edges() const {
  const auto [left, right] = front_;
  return {{{right.x - left.x, right.y - left.y}, {right.x + left.x, right.y + left.y}}};
}

inline Wide Footprint::shadow(Arrow line) const {
  return std::max(std::abs(line.across({front_.left.x, front_.left.y})),
                  std::abs(line.across({front_.right.x, front_.right.y})));
}

bool Footprint::covers(Place point) const {
  const auto [front, side] = edges();
  return std::max(std::abs(front.across(to(point))), std::abs(side.across(to(point)))) <=
         shadow(front);
}

bool Footprint::overlaps(const Footprint& other) const {
  const Arrow apart = to(other.centre_);
  const auto clearance = [apart](const Footprint& edged, const Footprint& facing) {
    const auto [front, side] = edged.edges();
    const Wide own = std::abs(front.across(side)) / 2;
    return std::max(std::abs(front.across(apart)) - facing.shadow(front),
                    std::abs(side.across(apart)) - facing.shadow(side)) -
           own;
  };
  return std::max(clearance(*this, other), clearance(other, *this)) < 0;
}

bool Footprint::crossed_by(Place start, Place end) const {
  const Arrow line{end.x - start.x, end.y - start.y};
  if (start != end && std::abs(line.across(to(start))) >= shadow(line)) {
    return false;
  }
  return std::ranges::all_of(edges(), [&](Arrow edge) {
    const Wide one = edge.across(to(start));
    const Wide other = edge.across(to(end));
    return std::min(one, other) < shadow(edge) && std::max(one, other) > -shadow(edge);
  });
}

}  // namespace acies::cards
