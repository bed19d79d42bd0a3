#include "web/chart/scene.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/chart/replay.hpp"
#include "web/chart/tokens.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using Item = ChartLayout::Item;
using Role = Item::Role;
using Kind = Event::Kind;

/// What an event or a refusal does to one item.
struct Stir {
  ImVec2 shift{};
  CounterLook look{};
};

ImVec2 origin_of(const Scene& scene) { return scene.camera.to_screen(ImVec2{}); }

const Token& token_of(const Tableau& tableau, const Item& item) {
  return tableau.sites()[item.site].tokens[item.which];
}

const Item* item_of(const Tableau& tableau, Spot spot) {
  return site_of(spot.site) < tableau.sites().size()
             ? &tableau.layout().item_for(site_of(spot.site), spot.token)
             : nullptr;
}

/// The item of the token that an event is about, if that is shown.
const Item* actor(const Tableau& tableau, const Event& event, Place site) {
  if (site_of(site) >= tableau.sites().size()) return nullptr;
  const auto token = subject_of(event, tableau.sites()[site_of(site)]);
  const Item* item = item_of(tableau, {site, token});
  return item->role == Role::token && item->which == token ? item : nullptr;
}

void glow(const Scene& scene, const Tableau& tableau, const Item* item, ImU32 light,
          float strength) {
  if (item == nullptr) return;
  const bool square = item->role == Role::token
                          ? token_of(tableau, *item).roman
                          : tableau.sites()[item->site].hold == SiteView::Hold::rome ||
                                scene.map.sites[item->site].kind == Site::Kind::camp;
  draw_glow(scene.list, item->rect.moved(origin_of(scene)), square, light, strength);
}

void draw_route(const Scene& scene, const Tableau& tableau, std::span<const Place> route,
                bool attacks, ImU32 approach_colour = theme::gold_bright) {
  const Item* end = route.size() < 2 ? nullptr : item_of(tableau, {route.back()});
  if (end == nullptr) return;
  const float head = std::clamp(scene.camera.scale() * 0.24F, 9.F, 18.F);
  const Trail trail =
      scene.ways.trail(route).on_screen(scene.camera).trimmed(0, (end->rect.height() / 2) + 3);
  if (trail.points.empty()) return;
  const Trail shaft = trail.trimmed(0, head * 0.8F);
  const ImU32 colour = attacks ? theme::danger : theme::order_light;
  draw_line(scene.list, shaft.points, attacks ? approach_colour : colour, head * 0.44F);
  if (attacks) {
    const Trail approach = scene.ways.trail(route.first(route.size() - 1)).on_screen(scene.camera);
    const Trail blow = shaft.trimmed(approach.length(), 0);
    scene.list.AddPolyline(blow.points.data(), static_cast<int>(blow.points.size()), colour,
                           ImDrawFlags_None, head * 0.3F);
  }
  const ImVec2 along = trail.points.back() - trail.at(std::max(0.F, trail.length() - head));
  draw_arrowhead(scene.list, trail.points.back(), along * (head / length(along)), colour);
}

/// Dashed, with a cross where it would enter each site that blocks it.
void draw_blocked(const Scene& scene, const ChartMarks& marks) {
  const Trail trail = scene.ways.trail(marks.blocked).on_screen(scene.camera);
  draw_dashed(scene.list, trail, theme::paper, 6, 10, 14);
  draw_dashed(scene.list, trail, theme::danger, 3.5F, 8, 14);
  for (std::size_t at = 1; at < marks.blocked.size(); ++at) {
    if (std::ranges::find(marks.blockers, marks.blocked[at]) == marks.blockers.end()) continue;
    const Trail leg =
        scene.ways.trail(std::span(marks.blocked).subspan(at - 1, 2)).on_screen(scene.camera);
    if (leg.points.empty()) continue;
    const ImVec2 centre = leg.at(leg.length() / 2);
    scene.list.AddCircleFilled(centre, 11, theme::paper);
    scene.list.AddCircleFilled(centre, 9.5F, theme::danger);
    draw_icon(scene.list, "close", centre, 13, theme::white);
  }
}

void draw_threat(const Scene& scene, const Item& item) {
  const ImVec2 centre = item.rect.centre() + origin_of(scene);
  const float radius = (item.rect.height() * 0.62F) + 4;
  draw_blur(scene.list, Rect::around(centre, {radius * 2, radius * 2}), radius, 6,
            theme::faded(theme::retreat_light, 0.5F));
  for (int arc = 0; arc < 8; ++arc) {
    const float start = full_turn * static_cast<float>(arc) / 8;
    scene.list.PathArcTo(centre, radius, start, start + 0.5F);
    scene.list.PathStroke(theme::blue.body, ImDrawFlags_None, 2.5F);
  }
}

void draw_items(const Scene& scene, const Tableau& tableau,
                std::span<const ChartMarks::Badge> badges,
                const std::function<Stir(const Item&)>& stir_of) {
  const ChartLayout& layout = tableau.layout();
  const ImVec2 origin = origin_of(scene);
  for (const Item& item : layout.items) {
    const Item& head = layout.items[item.site];
    const ImVec2 point = head.rect.centre();
    // A strap ties each lesser token to its site, lest it be taken for a neighbour's.
    if (item.role == Role::token && &item != &head) {
      const float opacity = std::min(stir_of(item).look.opacity, stir_of(head).look.opacity);
      scene.list.AddLine(origin + point, origin + item.rect.centre(),
                         theme::faded(theme::ink, 0.85F * opacity), item.rect.height() * 0.3F);
    }
    if (!item.distant) continue;
    scene.list.AddLine(origin + point, origin + Rect{point, point}.pushed_into(item.rect).min,
                       theme::ink, 1.2F);
  }
  for (const Item& item : layout.items) {
    const Rect rect = item.rect.moved(origin);
    if (rect.grown(theme::margin).within(scene.camera.area()).empty()) continue;
    const Site& site = scene.map.sites[item.site];
    const auto [shift, look] = stir_of(item);
    // A token on the site's own point leaves the site behind when it goes.
    if (&item == &layout.items[item.site] && (item.role == Role::mark || look.opacity < 1)) {
      const Rect mark = item.role == Role::mark ? rect : rect.grown(-rect.height() / 4);
      draw_mark(scene.list, Rect::around(mark.centre() + shift, {mark.height(), mark.height()}),
                site.kind, tableau.sites()[item.site].hold);
    }
    if (item.role == Role::token)
      draw_token(scene.list, item, origin + shift, token_of(tableau, item), look);
    if (item.role == Role::badge) draw_badge(scene.list, rect, badges[item.which]);
    if (item.role == Role::name) {
      const ImU32 colour = site.kind == Site::Kind::homeland ? theme::blue.body : theme::ink;
      draw_name(scene.list, layout.name_type, rect.centre(),
                site.kind == Site::Kind::camp ? theme::red.dark : colour, site.name);
    }
  }
}

/// A token sets off from its place in one layout, and arrives at its place in the next.
void carry_along(const Scene& scene, const Event& event, float progress, const Tableau& before,
                 const Tableau& after) {
  const Item* mover = actor(before, event, event.path.front());
  if (mover == nullptr) return;
  const Item* goal = actor(after, event, event.path.back());
  if (goal == nullptr) goal = item_of(after, {event.path.back()});
  const ImVec2 origin = origin_of(scene);
  const auto draw = [&](int count, ImVec2 shift, float lift) {
    Token token = token_of(before, *mover);
    token.count = count;
    const Item bare{.role = Role::token, .rect = mover->rect};
    draw_token(scene.list, words_of(token).empty() ? bare : *mover, origin + shift, token,
               {.lift = lift});
  };
  const Token& all = token_of(before, *mover);
  const int going = all.piece == PieceId::none && event.amount > 0
                        ? std::min(event.amount, all.count)
                        : all.count;
  if (going < all.count) draw(all.count - going, {}, 0);

  const float arc = std::sin(progress * std::numbers::pi_v<float>);
  const Trail trail = scene.ways.trail(event.path).on_screen(scene.camera);
  const float share = event.kind == Kind::attack ? 0.6F * arc * arc : eased(progress);
  const ImVec2 aside = between(mover->rect.centre() - trail.points.front(),
                               goal->rect.centre() - trail.points.back(), share);
  draw(going, trail.at(trail.length() * share) + aside - mover->rect.centre(), arc);
}

void march(const Scene& scene, const Event& event, float progress, const Tableau& before,
           const Tableau& after) {
  const bool attack = event.kind == Kind::attack;
  const Event companion{
      .kind = event.kind, .piece = attack ? PieceId::none : event.other, .path = event.path};
  const Item* mover = actor(before, event, event.path.front());
  const Item* follower = actor(before, companion, event.path.front());
  if (attack) glow(scene, before, item_of(before, {event.path.back()}), theme::aim_light, 0.7F);
  const bool invades = event.side == Side::second;
  draw_route(scene, before, event.path, attack || invades,
             invades ? theme::blue.body : theme::gold_bright);
  draw_items(scene, before, {}, [&](const Item& item) {
    return Stir{.look = {.opacity = &item == mover || &item == follower ? 0.F : 1.F}};
  });
  carry_along(scene, companion, progress, before, after);
  carry_along(scene, event, progress, before, after);
}

/// A ring that spreads from an item, and the number that it gained or lost.
void announce(const Scene& scene, const Item& item, int change, ImU32 colour, float progress,
              bool still) {
  const Rect rect = item.rect.moved(origin_of(scene));
  const float time = still ? 0.4F : progress;
  scene.list.AddCircle(rect.centre(), rect.height() * (0.6F + (0.7F * eased(time))),
                       theme::faded(colour, 1 - time), 0, 3.5F);
  if (change == 0) return;
  const ImVec2 at{rect.centre().x, rect.min.y - 8 - (16 * time)};
  const float opacity = 1 - phase(time, 0.75F, 1);
  draw_tag(scene.list, at, fmt::format("{:+}", change), theme::faded(theme::panel, opacity),
           theme::faded(change < 0 ? theme::red.bright : theme::gold_bright, opacity));
}

}  // namespace

void Tableau::set(const SiteMap& map, std::span<const SiteView> sites,
                  std::span<const ChartMarks::Badge> badges, float scale, Rect room, bool named) {
  sites_.assign(sites.begin(), sites.end());
  sites_.resize(map.sites.size());
  std::string key = named ? "named" : "";
  for (const SiteView& site : sites_) {
    for (const Token& token : site.tokens) {
      fmt::format_to(std::back_inserter(key), "{} {} {},", static_cast<int>(token.kind),
                     token.marching, words_of(token));
    }
    key += ';';
  }
  for (const ChartMarks::Badge& badge : badges)
    fmt::format_to(std::back_inserter(key), "{} {};", badge.site.x, badge.text);
  if (key == laid_out_ && scale == scale_ && room == room_) return;
  laid_out_ = std::move(key);
  scale_ = scale;
  room_ = room;
  const auto width_of = [](theme::Type type, std::string_view text) {
    return measure_text(type, text).x;
  };
  layout_ = lay_out_chart({map, sites_, badges, scale, room, width_of, named});
}

void Scene::draw(const Tableau& tableau, const ChartMarks& marks, Place shaking,
                 float shake) const {
  for (const Place site : marks.threatened) {
    if (const Item* item = item_of(tableau, {site})) draw_threat(*this, *item);
  }
  for (const auto& [spot, light] : marks.lit) {
    const ImU32 colour = light == ChartMarks::Light::move ? theme::move_light : theme::order_light;
    glow(*this, tableau, item_of(tableau, spot),
         light == ChartMarks::Light::attack ? theme::aim_light : colour,
         spot.site == marks.hovered.site ? 0.8F : 0.2F);
  }
  draw_blocked(*this, marks);
  draw_route(*this, tableau, marks.route, marks.route_attacks);
  for (const Place site : marks.blockers)
    glow(*this, tableau, item_of(tableau, {site}), theme::danger, 0.7F);
  const Item* selected = item_of(tableau, marks.selected);
  glow(*this, tableau, selected, theme::gold_bright, 1);
  for (const Item& item : tableau.layout().items) {
    if (item.role == Role::token && &item != selected && token_of(tableau, item).selected)
      glow(*this, tableau, &item, theme::gold_bright, 1);
  }
  draw_items(*this, tableau, marks.badges, [&](const Item& item) {
    return Stir{{item.site == site_of(shaking) ? shake : 0, 0},
                {.lift = &item == selected ? 0.5F : 0}};
  });
}

void Scene::act(const Event& event, float progress, bool still, const Tableau& before,
                const Tableau& after) const {
  const Place site = event.path.empty() ? nowhere : event.path.back();
  if (site_of(site) >= before.sites().size()) {
    draw(before);
    return;
  }
  const bool travels = event.kind == Kind::move || event.kind == Kind::attack;
  const bool comes = event.kind == Kind::gain || (travels && event.path.front() == nowhere);
  const bool goes = event.kind == Kind::loss || event.kind == Kind::remove;
  if (travels && !comes) {
    if (!still) {
      march(*this, event, progress, before, after);
    } else {
      draw(after, {.route = event.path, .route_attacks = event.kind == Kind::attack});
    }
    return;
  }

  const Tableau& shown = comes ? after : before;
  const Item* subject = comes || goes ? actor(shown, event, site) : nullptr;
  const Item& focus = subject != nullptr ? *subject : shown.layout().items[site_of(site)];
  Stir stir;
  if (!comes && !goes) {
    glow(*this, shown, &focus, event.kind == Kind::roll ? theme::aim_light : theme::order_light,
         0.7F);
  } else if (!still) {
    const bool alone = actor(comes ? before : after, event, site) == nullptr && subject != nullptr;
    const float arrived = eased(phase(progress, 0, 0.4F));
    stir.look.flash = 0.8F * (1 - phase(progress, 0.1F, 0.5F));
    if (goes) stir.shift.x = tremor(progress) * focus.rect.height() * 1.6F;
    if (comes && alone) stir.shift.y = (1 - arrived) * focus.rect.height() * 0.5F;
    if (alone) stir.look.opacity = comes ? arrived : 1 - phase(progress, 0.45F, 1);
  }
  draw_items(*this, shown, {}, [&](const Item& item) { return &item == &focus ? stir : Stir{}; });
  if (comes || goes) {
    const int change =
        event.kind == Kind::gain ? event.amount : (event.kind == Kind::loss ? -event.amount : 0);
    announce(*this, focus, change, goes ? theme::danger : theme::gold_bright, progress, still);
  }
}

}  // namespace acies::web
