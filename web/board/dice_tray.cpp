#include "web/board/dice_tray.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string_view>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/render/die.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using Kind = Event::Kind;
using theme::faded;

constexpr int most_columns = 6;
constexpr float padding = 7;
constexpr float linger_seconds = 0.6F;
constexpr float fade_seconds = 0.25F;
/// The share of a roll's event by which every die has landed.
constexpr float landed = 0.5F;

std::string tally(const std::vector<Die>& dice) {
  std::string text;
  const auto add = [&](Die::Effect effect, std::string_view one, std::string_view many) {
    const auto count = std::ranges::count(dice, effect, &Die::effect);
    if (count == 0) return;
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, count == 1 ? one : many);
  };
  add(Die::Effect::hit, "hit", "hits");
  add(Die::Effect::flag, "flag", "flags");
  add(Die::Effect::ignored, "ignored", "ignored");
  return text.empty() ? "Miss" : text;
}

/// `flight` runs from 1, as it is thrown, to 0 when it is at rest.
void throw_d8(ImDrawList& list, const Die& die, ImVec2 centre, float size, float flight,
              float opacity) {
  const auto turns = static_cast<std::size_t>(flight * 6);
  const Die shown = turns == 0 ? die : Die{numbered_faces[turns % numbered_faces.size()]};
  const int first = list.VtxBuffer.Size;
  draw_d8(list, shown, centre, size * 0.92F, flight * flight * full_turn);
  for (int at = first; at < list.VtxBuffer.Size; ++at) {
    list.VtxBuffer[at].col = faded(list.VtxBuffer[at].col, opacity);
  }
}

float overlap(Rect a, Rect b) { return a.within(b).area(); }

ImVec2 choose_spot(const Camera& camera, std::span<const Rect> fighters,
                   std::span<const Rect> others, ImVec2 size) {
  const Rect room = camera.area().grown(-theme::gap);
  const ImVec2 aim = fighters.empty() ? room.centre() : fighters.front().centre();
  const ImVec2 step = (size / 2 + ImVec2{1.6F, 1.6F} * std::max(camera.scale(), 32.F)) / 8;
  ImVec2 best = aim;
  float least = std::numeric_limits<float>::max();
  for (int row = -8; row <= 8; ++row) {
    for (int column = -8; column <= 8; ++column) {
      const ImVec2 at =
          aim + ImVec2{step.x * static_cast<float>(column), step.y * static_cast<float>(row)};
      const Rect tray = Rect::around(at, size);
      // In square pixels: near is good, other pieces are better seen, and the fighters must be.
      float cost = (length(at - aim) * 30) + (50 * ((size.x * size.y) - overlap(tray, room)));
      for (const Rect fighter : fighters) cost += 500 * overlap(tray, fighter);
      for (const Rect other : others) cost += 0.6F * overlap(tray, other);
      if (cost < least) {
        least = cost;
        best = at;
      }
    }
  }
  return camera.to_world(best);
}

}  // namespace

void DiceTray::begin(const Animator& animator) {
  const Event& event = *animator.current();
  if (event.kind != Kind::roll) {
    if (event.kind == Kind::fire || event.kind == Kind::attack)
      shooting_ = event.kind == Kind::fire;
    const bool aftermath = event.kind == Kind::loss || event.kind == Kind::gain ||
                           event.kind == Kind::disorder || event.kind == Kind::remove ||
                           event.kind == Kind::note;
    if (!aftermath && !settled_) lingering_ = fade_seconds;
    settled_ = settled_ || !aftermath;
    return;
  }
  const bool shot = shooting_;
  const bool eight_sided = eight_sided_;
  *this = {};
  eight_sided_ = eight_sided;
  dice_ = event.dice;
  lingering_ = linger_seconds;
  fighters_ = {animator.place_of(event.other), animator.place_of(event.piece)};
  std::erase(fighters_, nowhere);
  if (index(event.other) >= animator.pieces().size()) return;
  // It may take more than one die to harm a leader, so a count of hits would mislead.
  const PieceView& target = animator.pieces()[index(event.other)];
  caption_ = target.leader ? fmt::format("{} at risk", target.name) : tally(dice_);
  if (!target.leader && !dice_.empty() && is_numbered(dice_.front().face)) {
    caption_ = dice_.front().effect == Die::Effect::hit ? "Hit" : (shot ? "Miss" : "Held");
  }
}

void DiceTray::update(const Animator& animator, float seconds) {
  const bool rolling = animator.busy() && animator.current()->kind == Kind::roll;
  thrown_ = rolling && !animator.reduced_motion() ? animator.progress() : 1;
  settled_ = settled_ || !animator.busy();
  if (settled_) lingering_ -= seconds;
  if (lingering_ <= 0) clear();
}

void DiceTray::draw_dice(ImDrawList& list, Rect tray, float die_size, int columns,
                         float opacity) const {
  const auto count = static_cast<int>(dice_.size());
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const auto in_row = static_cast<float>(std::min(columns, count - (row * columns)));
    const ImVec2 rest{tray.centre().x + (die_size * 1.06F *
                                         (static_cast<float>(i % columns) - ((in_row - 1) / 2))),
                      tray.min.y + padding + (die_size * (0.5F + static_cast<float>(row)))};
    const float order = static_cast<float>(i + 1) / static_cast<float>(count);
    const float flight = 1 - phase(thrown_, 0, landed * (0.6F + (0.4F * order)));
    if (eight_sided_) {
      throw_d8(list, dice_[static_cast<std::size_t>(i)], rest, die_size, flight, opacity);
      continue;
    }
    if (flight <= 0) {
      draw_die(list, dice_[static_cast<std::size_t>(i)], rest, die_size, opacity);
      continue;
    }
    constexpr std::array<std::string_view, 6> symbols{"light", "sword",  "heavy",
                                                      "flag",  "medium", "helmet"};
    const auto& faces = is_numbered(dice_.front().face) ? numbered_faces : symbols;
    const auto turns = static_cast<std::size_t>(flight * 6);
    const std::string_view face = turns == 0
                                      ? dice_[static_cast<std::size_t>(i)].face
                                      : faces[(turns + static_cast<std::size_t>(i)) % faces.size()];
    const float bounce = flight * std::abs(std::sin(flight * 7.5F));
    draw_tumbling_die(list, face, rest - ImVec2{0.3F * flight, 0.3F * bounce} * die_size,
                      die_size * (1 + (0.2F * bounce)), flight * flight * (i % 2 == 0 ? 7.F : -6.F),
                      opacity);
  }
}

void DiceTray::draw(const MapFrame& frame, const Figures& figures) {
  if (!showing()) return;
  std::vector<Rect> fighters;
  std::vector<Rect> others;
  for (const Place fighter : fighters_) {
    fighters.push_back(frame.camera.to_screen(frame.plane.bounds(fighter).grown(0.06F)));
  }
  for (const Figure& figure : figures) {
    if (figure.shown) others.push_back(screen_rect(figure, frame.camera));
  }
  draw(frame.list, frame.camera, fighters, others);
}

void DiceTray::draw(ImDrawList& list, const Camera& camera, std::span<const Rect> fighters,
                    std::span<const Rect> others) {
  if (!showing()) return;
  const float die_size = std::clamp(camera.scale() * 0.55F, 34.F, 54.F);
  const int columns = std::min(static_cast<int>(dice_.size()), most_columns);
  const int rows = (static_cast<int>(dice_.size()) + columns - 1) / columns;
  const ImVec2 words = caption_.empty() ? ImVec2{} : measure_text(theme::strong, caption_);
  const ImVec2 size{
      std::max(die_size * 1.06F * static_cast<float>(columns), words.x + padding) + (2 * padding),
      (die_size * static_cast<float>(rows)) + words.y + (2 * padding)};
  if (!camera.nearly_there() && !spot_) return;
  if (!spot_) spot_ = choose_spot(camera, fighters, others, size);

  const Rect tray = Rect::around(camera.to_screen(*spot_), size);
  const float opacity = std::min(phase(thrown_, 0, 0.1F), phase(lingering_, 0, fade_seconds));
  draw_shadow(list, tray, theme::corner, 5, opacity);
  list.AddRectFilled(tray.min, tray.max, faded(theme::panel, 0.94F * opacity),
                     theme::corner * 1.4F);
  draw_spaced_text(list, theme::strong,
                   {tray.centre().x, tray.max.y - (words.y / 2) - (padding * 0.6F)},
                   faded(theme::paper, opacity * phase(thrown_, landed, landed + 0.08F)), caption_);
  draw_dice(list, tray, die_size, columns, opacity);
}

}  // namespace acies::web
