#include "core/rules/cards/table/footprint.hpp"

namespace acies::cards {

std::array<Footprint::Arrow, 2> Footprint::edges() const {
  const auto [left, right] = front_;
  return {{{right.x - left.x, right.y - left.y}, {right.x + left.x, right.y + left.y}}};
}

Wide Footprint::shadow(Arrow line) const {
  return std::max(std::abs(line.across({front_.left.x, front_.left.y})),
                  std::abs(line.across({front_.right.x, front_.right.y})));
}

bool Footprint::covers(Place point) const {
  const auto [front, side] = edges();
  return std::max(std::abs(front.across(to(point))), std::abs(side.across(to(point)))) <=
         shadow(front);
}

bool Footprint::overlaps(const Footprint& other) const {
  const auto clearance = [&](Arrow edge) {
    return std::abs(edge.across(to(other.centre_))) - shadow(edge) - other.shadow(edge);
  };
  const auto [front, side] = edges();
  const auto [their_front, their_side] = other.edges();
  return std::max(std::max(clearance(front), clearance(side)),
                  std::max(clearance(their_front), clearance(their_side))) < 0;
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
