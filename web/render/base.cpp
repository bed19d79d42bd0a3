#include "web/render/base.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "web/render/icons.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

using theme::blend;
using theme::faded;

/// A base less wide than this shows no men, and its plaque only the badges that matter most.
constexpr float least_detailed = 34;

/// How one kind of troops stands, seen from above. Lengths are shares of the base's width.
struct Drill {
  std::string_view icon;
  int files = 0;
  float depth = 0;  ///< Of a rank.
  float size = 0;   ///< Of an icon.
  float looseness = 0;
};

Drill drill_of(const PieceView& piece, SideInfo::Colour colour) {
  const std::string_view troop = piece.troop;
  if (troop == "elephants") return {"rank-elephant", 4, 0.36F, 0.36F, 0.02F};
  if (troop.contains("horse") || troop.contains("chariots") || troop == "cataphracts" ||
      troop == "camels") {
    const bool light = troop == "light horse" || troop == "horse archers";
    return {"rank-horse", light ? 6 : 8, 0.28F, 0.28F, light ? 0.05F : 0.008F};
  }
  const std::string_view man = colour == SideInfo::Colour::red ? "rank-square" : "rank-round";
  if (troop == "javelinmen" || troop == "archers" || troop == "slingers") {
    return {"rank-light", 7, 0.1F, 0.11F, 0.03F};
  }
  return {man, 9, 0.1F, 0.11F, troop == "warband" ? 0.025F : 0};
}

/// The same number from -1 to 1 for the same man, every time.
float quirk(int man) { return std::sin(static_cast<float>(man * man % 97) * 12.9898F); }

void draw_ranks(ImDrawList& list, const PieceView& piece, const Drill& drill,
                const Footprint& footprint, ImU32 colour) {
  const Outline& base = footprint.base;
  const float width = base.size.x;
  const float room = base.size.y - footprint.strip - (0.02F * width);
  const int ranks = std::max(1, static_cast<int>((room / (drill.depth * width)) + 0.25F));
  const float stray = width * (piece.disordered ? 0.035F : drill.looseness * 0.6F);
  const int men = ranks * drill.files;
  for (int man = 0; man < men; ++man) {
    const int rank = man / drill.files;
    const float file =
        (static_cast<float>(man % drill.files) + 0.5F) / static_cast<float>(drill.files);
    const float back = room * (static_cast<float>(rank) + 0.5F) / static_cast<float>(ranks);
    const int seed = man + static_cast<int>(index(piece.id));
    const ImVec2 at =
        base.at(((file - 0.5F) * width * 0.92F) + (stray * quirk(seed)),
                (base.size.y / 2) - footprint.strip - back + (stray * 0.6F * quirk(seed + 31)));
    if (footprint.plaque.grown(-width * 0.04F).distance_to(at) == 0) continue;
    const float askew = piece.disordered ? 0.7F * quirk(seed + 57) : 0;
    draw_icon(list, drill.icon, at, drill.size * width, colour, base.angle + askew);
  }
}

/// A shield wall with a length for each block. A rated unit's is whole, until disorder breaks it.
void draw_front(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour,
                const Footprint& footprint, const Paint& paint) {
  const Outline& base = footprint.base;
  const int blocks = std::max({piece.full_strength, piece.strength, 1});
  const int count = piece.rated ? (piece.disordered ? 5 : 1) : blocks;
  const float margin = std::max(0.5F, footprint.strip * 0.16F);
  const float pitch = (base.size.x - margin) / static_cast<float>(count);
  const float depth = footprint.strip - (2 * margin);
  const float corner = depth * (colour == SideInfo::Colour::red ? 0.1F : 0.5F);
  const float ahead = (base.size.y - footprint.strip) / 2;
  // They are counted from the left of the screen, whichever way it faces.
  const float way = std::cos(base.angle) < -0.01F ? -1 : 1;
  for (int i = 0; i < count; ++i) {
    const float along = way * pitch * (static_cast<float>(i) - (static_cast<float>(count - 1) / 2));
    const float askew = piece.disordered ? (i % 2 == 0 ? 0.3F : -0.3F) : 0;
    const Outline block{base.at(along, ahead),
                        {pitch - std::max(1.1F, margin * 2), depth},
                        corner,
                        corner,
                        base.angle + askew};
    fill(list, block, piece.rated || i < piece.strength ? paint.figure : paint.edge);
  }
}

float halo_thickness(const Footprint& footprint, const CounterLook& look) {
  return std::clamp(footprint.base.size.x * 0.07F, 2.4F, 5.5F) + look.lift;
}

}  // namespace

Footprint::Footprint(SideInfo::Colour colour, ImVec2 centre, ImVec2 size, float angle) {
  const bool red = colour == SideInfo::Colour::red;
  const float width = std::max(size.x, theme::least_base);
  base = {centre, {width, size.y}, 0, red ? 0 : width * 0.11F, angle};
  strip = std::max(3.8F, std::min(0.13F * width, 4 + (0.05F * width)));

  // A shallow base may have a friend close behind it, and a deep one has room of its own.
  const bool deep = size.y > 0.45F * size.x;
  const float wanted = std::min(width * (deep ? 0.6F : 0.53F), 28 + (0.11F * width));
  const float side = std::max(wanted, std::min(width - 2, theme::least_plaque + (deep ? 5 : 1)));
  const float first_rank = std::clamp((0.62F * width) - strip - side, 0.F, 0.11F * width);
  const float back = std::max(strip + first_rank + (side / 2), size.y / 2);
  plaque = {base.at(0, (size.y / 2) - back),
            {side, side},
            side * (red ? 0.05F : 0.2F),
            side * (red ? 0.05F : 0.48F),
            angle};
}

Rect Footprint::medallion() const {
  const float side = plaque.size.x;
  const float size = std::max(11.F, side * 0.56F);
  return Rect::around(plaque.at(side * 0.6F, -side * 0.28F), {size, size});
}

void draw_glow(ImDrawList& list, const Footprint& footprint, const CounterLook& look, ImU32 light) {
  const float thickness = halo_thickness(footprint, look);
  for (const Outline* part : {&footprint.base, &footprint.plaque}) {
    draw_blur(list, part->grown(thickness * 1.2F), thickness * 1.5F, faded(light, 0.6F));
  }
  for (const Outline* part : {&footprint.base, &footprint.plaque}) {
    fill(list, part->grown(thickness + 1),
         faded(theme::with_opacity_of(theme::shadow, light), 0.6F));
  }
}

void draw_halo(ImDrawList& list, const Footprint& footprint, const CounterLook& look, ImU32 light) {
  for (const Outline* part : {&footprint.base, &footprint.plaque}) {
    fill(list, part->grown(halo_thickness(footprint, look)), light);
  }
}

void draw_base(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour,
               const Footprint& footprint, const CounterLook& look) {
  const Paint paint(piece, colour, look);
  const float width = footprint.base.size.x;
  const float height = std::min(width, 80.F) * (0.04F + (0.06F * look.lift));
  draw_shadow(list, footprint.base, height, look.opacity);
  draw_shadow(list, footprint.plaque, height, look.opacity);
  // The rim is inside the true edge, so that bases in contact are seen to touch and no more.
  draw_block(list, footprint.base.grown(-0.6F),
             blend(paint.body, paint.edge, piece.disordered ? 0.08F : 0.3F), paint.edge,
             std::min(2.F, width * 0.02F));
  if (width >= least_detailed) {
    draw_ranks(list, piece, drill_of(piece, colour), footprint,
               blend(paint.body, paint.figure, 0.7F));
  }
  draw_front(list, piece, colour, footprint, paint);
}

void draw_plaque(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour,
                 const Footprint& footprint, const CounterLook& look) {
  const Paint paint(piece, colour, look);
  const Outline& plaque = footprint.plaque;
  const float side = plaque.size.x;
  draw_block(list, plaque.grown(-0.5F), paint.body, paint.edge, side * 0.035F);
  draw_icon(list, silhouette_of(piece), plaque.centre, side * 0.86F, paint.figure);
}

void draw_badges(ImDrawList& list, const PieceView& piece, const Footprint& footprint,
                 const CounterLook& look) {
  const Outline& plaque = footprint.plaque;
  const float side = plaque.size.x;
  const bool detailed = footprint.base.size.x >= least_detailed;

  if (piece.rated) {
    const float radius = std::max(least_rating, side * 0.27F);
    const ImVec2 at = detailed ? plaque.at(-side * 0.52F, -side * 0.4F)
                               : plaque.at(0, -(side / 2) - (radius * 0.7F));
    draw_class(list, piece, at, radius, look.opacity);
  } else {
    draw_class(list, piece, plaque.at(-side * (detailed ? 0.55F : 0.45F), -side * 0.32F),
               side * 0.2F, look.opacity);
  }
  if (detailed) {
    draw_state(list, piece, plaque.at(-side * 0.6F, side * 0.16F), side * 0.22F, look);
    draw_veteran(list, piece, plaque.at(side * 0.58F, side * (look.led ? 0.24F : -0.3F)),
                 side * 0.21F, look.opacity);
  }
  const Rect medallion = footprint.medallion();
  draw_medallion(list, medallion.centre(), medallion.width() / 2, look);
}

}  // namespace acies::web
