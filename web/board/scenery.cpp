#include "web/board/scenery.hpp"

#include <algorithm>
#include <cmath>

namespace acies::web {
namespace {

/// The props of one cell.
class Plot {
 public:
  Plot(const Country& country, Place cell, std::vector<Prop>& props)
      : country_(country), cell_(cell), scatter_(cell), props_(props) {}

  void plant() {
    switch (country_.terrain(cell_)) {
      case Terrain::forest:
        strew(Prop::Kind::tree, 13, on_table() && !country_.on_board(cell_) ? 0.56F : 0.44F, 0.135F,
              0.2F);
        break;
      case Terrain::broken:
        strew(Prop::Kind::rock, 6, 0.42F, 0.07F, 0.125F);
        strew(Prop::Kind::rock, 15, 0.5F, 0.025F, 0.055F);
        strew(Prop::Kind::tree, 2, 0.48F, 0.045F, 0.065F);
        break;
      case Terrain::steep:
        put(Prop::Kind::crag, {-0.02F, -0.08F}, 0.52F);
        put(Prop::Kind::crag, {scatter_.next(0.18F, 0.26F), 0.13F}, 0.33F);
        put(Prop::Kind::crag, {scatter_.next(-0.26F, -0.16F), 0.2F}, 0.29F);
        break;
      case Terrain::marsh:
        strew(Prop::Kind::reeds, 12, 0.47F, 0.07F, 0.105F);
        break;
      case Terrain::ford:
        strew(Prop::Kind::rock, 13, 0.42F, 0.025F, 0.055F);
        break;
      case Terrain::camp:
        pitch_camp();
        break;
      case Terrain::clear:
      case Terrain::cliff:
      case Terrain::hill:
        strew(Prop::Kind::tuft, static_cast<int>(scatter_.next(0, 4)), 0.4F, 0.035F, 0.055F);
        if (on_table() && scatter_.next() < 0.14F) {
          // Nothing here is large enough to be taken for cover.
          strew(Prop::Kind::tuft, 8, 0.3F, 0.04F, 0.07F);
          strew(Prop::Kind::rock, static_cast<int>(scatter_.next(0, 3)), 0.25F, 0.02F, 0.04F);
        }
        if (!country_.on_board(cell_) && scatter_.next() < 0.22F) {
          strew(Prop::Kind::tree, static_cast<int>(scatter_.next(1, 4)), 0.2F, 0.08F, 0.16F);
        }
        break;
      case Terrain::rampart:
      case Terrain::water:
      case Terrain::coastline:
      case Terrain::sea:
        break;
    }
    for (const Direction side : directions) {
      if ((country_.ramparts(cell_) & side_bit(side)) != 0) raise_rampart(side);
    }
  }

 private:
  [[nodiscard]] ImVec2 centre() const { return country_.centre(cell_); }

  [[nodiscard]] bool on_table() const { return country_.plane().table() != nullptr; }

  void put(Prop::Kind kind, ImVec2 offset, float radius) {
    props_.push_back({kind, centre() + offset, radius, scatter_.next()});
  }

  /// Spreads props evenly but not regularly, on a jittered sunflower spiral.
  void strew(Prop::Kind kind, int count, float reach, float least, float most) {
    constexpr float golden_angle = 2.39996F;
    if (on_table()) {
      // A square has corners to fill.
      reach *= 1.22F;
      count += count / 3;
    }
    float angle = scatter_.next(0, full_turn);
    for (int i = 0; i < count; ++i) {
      const float share = (static_cast<float>(i) + scatter_.next()) / static_cast<float>(count);
      angle += golden_angle + scatter_.next(-0.1F, 0.1F);
      const ImVec2 offset = ImVec2{std::cos(angle), std::sin(angle)} * (reach * std::sqrt(share));
      put(kind, offset, scatter_.next(least, most));
    }
  }

  void fence(Direction side, float inset) {
    const auto [from, to] = country_.plane().lattice().side(cell_, side);
    constexpr int stakes = 9;
    for (int i = 0; i <= stakes; ++i) {
      const ImVec2 foot = (between(from, to, static_cast<float>(i) / stakes) - centre()) * inset;
      put(Prop::Kind::stake, foot - ImVec2{0, 0.03F}, scatter_.next(0.062F, 0.072F));
    }
  }

  void pitch_camp() {
    for (const ImVec2 offset :
         {ImVec2{-0.17F, -0.14F}, {0.17F, -0.14F}, {-0.19F, 0.14F}, {0.16F, 0.16F}}) {
      put(Prop::Kind::tent, offset, 0.14F);
    }
    if (on_table()) return;
    for (const Direction side : directions) {
      if (country_.terrain(neighbour(cell_, side)) != Terrain::camp) fence(side, 0.93F);
    }
  }

  void raise_rampart(Direction side) {
    constexpr float inset = 0.88F;
    const auto [from, to] = country_.plane().lattice().side(cell_, side);
    const ImVec2 outward = between(from, to, 0.5F) - centre();
    props_.push_back({Prop::Kind::bank, centre() + outward * inset, 0.38F,
                      0.5F + (std::atan2(-outward.y, -outward.x) / full_turn)});
    fence(side, inset);
  }

  const Country& country_;
  Place cell_;
  Scatter scatter_;
  std::vector<Prop>& props_;
};

}  // namespace

std::vector<Prop> scenery(const Country& country) {
  std::vector<Prop> props;
  for (const Place cell : country.cells(country.rings())) Plot(country, cell, props).plant();
  // Earthworks lie under whatever stands on them.
  std::ranges::sort(props, {}, [](const Prop& prop) {
    return prop.centre.y - (prop.kind == Prop::Kind::bank ? 1 : 0);
  });
  return props;
}

}  // namespace acies::web
