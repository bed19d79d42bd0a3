#include "web/campaign/cups.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

/// The share of an event by which its chits have landed.
constexpr float landed = 0.8F;

ImU32 colour_of(std::size_t cup) {
  return theme::cup_colours[std::min(cup, theme::cup_colours.size() - 1)];
}

void draw_chit(ImDrawList& list, ImVec2 centre, float radius, ImU32 colour) {
  list.AddCircleFilled(centre, radius, theme::blend(colour, theme::shadow, 0.35F));
  list.AddCircleFilled(centre - ImVec2{0, radius * 0.1F}, radius * 0.82F, colour);
}

/// A goblet, open at the front so that every chit in it can be seen.
void draw_cup(ImDrawList& list, Rect rect, int count, ImU32 colour) {
  const float width = rect.width();
  const float floor = rect.max.y - (rect.height() * 0.17F);
  const float middle = rect.centre().x;
  const auto trace = [&] {
    list.PathLineTo(rect.min);
    list.PathBezierCubicCurveTo({rect.min.x, floor - (width * 0.2F)},
                                {rect.min.x + (width * 0.08F), floor}, {middle, floor});
    list.PathBezierCubicCurveTo({rect.max.x - (width * 0.08F), floor},
                                {rect.max.x, floor - (width * 0.2F)}, {rect.max.x, rect.min.y});
  };
  trace();
  list.PathFillConvex(theme::faded(colour, 0.14F));

  constexpr std::array rows{2, 3, 4, 5, 4, 5};
  const float pitch = width * 0.172F;
  ImVec2 start{middle, floor - (pitch * 0.75F)};
  for (std::size_t row = 0; count > 0; ++row, start.y -= pitch * 0.87F) {
    const int across = row < rows.size() ? rows[row] : 4 + static_cast<int>(row % 2);
    for (int at = 0; at < across && count > 0; ++at, --count) {
      const float aside = static_cast<float>(at) - (static_cast<float>(across - 1) / 2);
      draw_chit(list, start + ImVec2{aside * pitch, 0}, pitch / 2, colour);
    }
  }
  const ImU32 metal = theme::blend(theme::muted, colour, 0.45F);
  const float line = std::max(width / 24, 1.3F);
  trace();
  list.PathStroke(metal, ImDrawFlags_None, line);
  list.AddTriangleFilled({middle, floor - line}, {middle + (width * 0.1F), rect.max.y},
                         {middle - (width * 0.1F), rect.max.y}, metal);
  list.AddRectFilled({middle - (width * 0.26F), rect.max.y - (line * 1.4F)},
                     {middle + (width * 0.26F), rect.max.y}, metal, line);
}

}  // namespace

void Cups::draw(Ui& ui, Rect rect, std::span<const CupView> cups, std::span<const int> change,
                const std::function<void(std::size_t)>& tap) {
  const bool strip = rect.height() < panel_height;
  ImVec2 size = strip ? ImVec2{25, 33} : ImVec2{48, 62};
  float abreast = 0;
  for (const CupView& cup : cups) abreast += size.x + 4 + measure_text(theme::small, cup.name).x;
  // A strip too short for names beside the cups has them underneath.
  const bool tight = strip && abreast > rect.width();
  if (tight) size = {19, 25};
  const auto width_of = [&](const CupView& cup) {
    const float name = measure_text(theme::small, cup.name).x;
    return strip && !tight ? size.x + 4 + name : std::max(size.x, name);
  };
  float spare = rect.width();
  for (const CupView& cup : cups) spare -= width_of(cup);
  spare /= static_cast<float>(cups.size());

  rects_.clear();
  Rect cell = rect;
  for (std::size_t at = 0; at < cups.size(); ++at, cell.min.x = cell.max.x) {
    const CupView& cup = cups[at];
    cell.max.x = cell.min.x + width_of(cup) + spare;
    const std::string id = fmt::format("cup:{}", at);
    if (ui.hovered(id)) ui.fill(cell, theme::raised, theme::corner);
    ImVec2 centre{cell.min.x + ((spare + size.x) / 2), cell.centre().y};
    if (!strip) centre.x = cell.centre().x;
    if (!strip || tight) centre.y = cell.min.y + 4 + (size.y / 2);
    const Rect goblet = Rect::around(centre, size);
    rects_.push_back(goblet);
    draw_cup(ui.list(), goblet, cup.count, colour_of(at));

    const std::string count = std::to_string(cup.count);
    const ImVec2 figure = measure_text(theme::prompt, count);
    const ImVec2 corner = strip ? ImVec2{goblet.max.x + 4, cell.min.y + 2}
                                : ImVec2{cell.centre().x - (figure.x / 2), goblet.max.y + 2};
    ui.text(theme::prompt, corner, colour_of(at), count);
    const float name = measure_text(theme::small, cup.name).x;
    const ImVec2 pen{strip ? corner.x : cell.centre().x - (name / 2), corner.y + 22};
    ui.text(theme::small, tight ? ImVec2{goblet.min.x, goblet.max.y} : pen, theme::muted, cup.name);
    if (at < change.size() && change[at] != 0) {
      const std::string words = fmt::format("{:+}", change[at]);
      draw_tag(ui.list(), corner + ImVec2{figure.x + 3 + (tag_size(words).x / 2), figure.y / 2},
               words, theme::paper, theme::ink);
    }
    ui.add_button(id, fmt::format("{}: {}", cup.name, cup.count), cell, [tap, at] { tap(at); });
  }
}

void Cups::draw_flights(ImDrawList& list, std::span<const int> change, ImVec2 elsewhere,
                        float progress) const {
  struct End {
    ImVec2 point;
    ImU32 colour;
  };
  std::vector<End> from;
  std::vector<End> to;
  for (std::size_t cup = 0; cup < std::min(change.size(), rects_.size()); ++cup) {
    std::vector<End>& ends = change[cup] < 0 ? from : to;
    ends.insert(ends.end(), static_cast<std::size_t>(std::abs(change[cup])),
                {rects_[cup].centre(), colour_of(cup)});
  }
  const std::size_t count = std::max(from.size(), to.size());
  from.resize(count, {elsewhere, theme::blue.bright});
  to.resize(count, {elsewhere, theme::blue.bright});
  for (std::size_t at = 0; at < count; ++at) {
    const float wait = 0.25F * static_cast<float>(at) / static_cast<float>(count);
    const float share = eased(phase(progress, wait, landed - 0.25F + wait));
    if (share <= 0 || share >= 1) continue;
    const ImVec2 lift{0, -44};
    const ImVec2 point =
        on_curve(from[at].point, from[at].point + lift, to[at].point + lift, to[at].point, share);
    const float radius = 5 + (28 * share * (1 - share));
    list.AddCircleFilled(point, radius + 1.5F, theme::paper);
    draw_chit(list, point, radius, theme::blend(from[at].colour, to[at].colour, share));
  }
}

void pour(std::vector<CupView>& cups, std::span<const int> change, float progress) {
  for (std::size_t at = 0; at < std::min(cups.size(), change.size()); ++at) {
    if (change[at] < 0 || progress >= landed - 0.25F) cups[at].count += change[at];
  }
}

void set_cup_changes(Column& column, std::span<const CupView> cups, std::span<const int> change) {
  Ui& ui = column.ui();
  const theme::Type type{theme::token_type.face, theme::token_type.size * ui.print()};
  Rect row;
  for (const bool gains : {false, true}) {
    for (std::size_t at = 0; at < std::min(cups.size(), change.size()); ++at) {
      if (change[at] == 0 || (change[at] > 0) != gains) continue;
      const std::string words = fmt::format("{:+} {}", change[at], cups[at].name);
      const float width = measure_text(type, words).x + 20;
      if (width > row.width()) {
        column.gap(5);
        row = column.take(type.size + 9);
      }
      const Rect plate{row.min, {row.min.x + width, row.max.y}};
      ui.fill(plate, theme::blend(colour_of(at), theme::paper, 0.3F), 12);
      ui.centred_text(type, plate.centre(), theme::ink, words);
      row.min.x = plate.max.x + 6;
    }
  }
}

}  // namespace acies::web
