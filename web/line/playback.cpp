#include "web/line/playback.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "web/board/easing.hpp"
#include "web/line/fighter.hpp"
#include "web/render/die.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

using Kind = Event::Kind;

/// The share of a roll's event by which the die is at rest.
constexpr float landing = 0.42F;

void follow(LineView& line, const Event& event) {
  const auto fighter = std::ranges::find(line.fighters, event.piece, &Fighter::id);
  if (fighter == line.fighters.end()) return;
  if (event.kind == Kind::loss) fighter->hits -= event.amount;
  if (event.kind != Kind::move && event.kind != Kind::remove) return;
  if (event.kind == Kind::move && event.amount > 0) fighter->hits = event.amount;
  fighter->dead = event.kind == Kind::remove;
  fighter->at = fighter->dead ? nowhere : event.path.back();
  fighter->kill.reset();
}

/// "Needs 4+", from the chances that the unit showed.
std::string need_of(const LineView& line, const Event& roll) {
  const bool attack = roll.piece != PieceId::none;
  const Fighter* unit = find_fighter(line, attack ? roll.piece : roll.other);
  if (unit == nullptr || !unit->kill || !unit->death) return "";
  const int failing = attack ? unit->kill->under - unit->kill->over : unit->death->over;
  return failing == unit->death->under ? "No hope" : fmt::format("Needs {}+", failing + 1);
}

}  // namespace

std::vector<PieceId> benched(const LineView& line) {
  std::vector<PieceId> units;
  for (const Fighter& fighter : line.fighters) {
    if (line.deploying && fighter.roman && fighter.at == nowhere) units.push_back(fighter.id);
  }
  std::ranges::stable_sort(units, std::greater{}, [&](PieceId id) {
    const Fighter& unit = *find_fighter(line, id);
    return std::array{unit.defence, unit.attack, unit.rank};
  });
  return units;
}

std::optional<Rect> home_of(const LineView& line, const LineLayout& layout,
                            const Fighter& fighter) {
  if (fighter.at != nowhere) return layout.space(fighter.at);
  if (!fighter.roman || !line.deploying) return std::nullopt;
  const std::vector<PieceId> units = benched(line);
  const auto position = std::ranges::find(units, fighter.id) - units.begin();
  return layout.seat(static_cast<std::size_t>(position), units.size());
}

void Playback::play(const LineView& before, std::span<const Event> events) {
  if (!animator_.busy()) {
    beats_.clear();
    first_beat_ = animator_.played();
  }
  LineView now = before;
  now.aims.clear();
  const Event* cause = nullptr;
  for (const Event& event : events) {
    const bool outcome = event.kind == Kind::loss || event.kind == Kind::remove;
    if (!outcome || cause == nullptr || cause->other != event.piece) cause = nullptr;
    if (event.kind == Kind::roll) cause = &event;
    // A counter sets off as its move begins, but falls only as its loss ends.
    if (event.kind == Kind::move) follow(now, event);
    beats_.emplace_back().line = now;
    if (cause != nullptr) beats_.back().roll.emplace(*cause);
    if (outcome) follow(now, event);
  }
  animator_.play({}, events);
}

const Playback::Beat* Playback::beat() const {
  return animator_.busy() ? &beats_[animator_.played() - first_beat_] : nullptr;
}

const LineView* Playback::line() const { return beat() != nullptr ? &beat()->line : nullptr; }

const Event* Playback::roll() const {
  const Beat* now = beat();
  return now != nullptr && now->roll ? &*now->roll : nullptr;
}

bool Playback::landed() const {
  return roll() != nullptr && (animator_.current()->kind != Kind::roll ||
                               animator_.reduced_motion() || animator_.progress() >= landing);
}

void Playback::glide(const LineView& line, const LineLayout& layout, float seconds) {
  const bool resized = std::exchange(laid_out_for_, layout.area) != layout.area;
  const float share = resized || animator_.reduced_motion() ? 1 : 1 - std::exp(-13 * seconds);
  std::map<PieceId, Rect> moved;
  gliding_ = false;
  for (const Fighter& fighter : line.fighters) {
    const auto home = home_of(line, layout, fighter);
    if (!home) continue;
    const bool arriving = !fighter.roman && animator_.busy();
    const Rect from =
        rect_of(fighter.id)
            .value_or(home->moved({0, arriving ? layout.area.min.y - home->max.y : 0}));
    const Rect to{between(from.min, home->min, share), between(from.max, home->max, share)};
    const bool there = length(to.min - home->min) + length(to.max - home->max) < 1;
    moved[fighter.id] = there ? *home : to;
    gliding_ |= !there;
  }
  rects_ = std::move(moved);
}

std::optional<Rect> Playback::rect_of(PieceId piece) const {
  const auto found = rects_.find(piece);
  return found == rects_.end() ? std::nullopt : std::optional(found->second);
}

void Playback::put(PieceId piece, ImVec2 centre) {
  if (const auto rect = rect_of(piece)) rects_[piece] = Rect::around(centre, rect->size());
}

void Playback::draw_counter(ImDrawList& list, const Fighter& fighter, ImU32 halo) const {
  auto rect = rect_of(fighter.id);
  if (!rect) return;
  CounterLook look;
  const Event* event = animator_.current();
  if (event == nullptr) return draw_fighter(list, fighter, *rect, look, halo);

  const float time = std::max(animator_.progress(), 0.F);
  const float swing = animator_.reduced_motion() ? 0 : std::sin(time * std::numbers::pi_v<float>);
  const bool own = event->piece == fighter.id;
  const bool blow = event->kind == Kind::attack || event->kind == Kind::roll;
  if (blow && (own || event->other == fighter.id))
    halo = fighter.roman ? theme::order_light : theme::aim_light;
  if (const auto other = rect_of(event->other); own && event->kind == Kind::attack && other) {
    rect = rect->moved((other->centre() - rect->centre()) * (0.36F * swing));
  } else if (own && event->kind == Kind::loss) {
    look.flash = 0.8F * swing;
    rect = rect->moved({swing * tremor(time) * rect->width(), 0});
  } else if (own && event->kind == Kind::remove) {
    look.flash = 0.7F * (1 - phase(time, 0, 0.4F));
    look.opacity = 1 - phase(time, 0.35F, 1);
    const float flight = animator_.reduced_motion() ? 0 : eased(time) * rect->height() * 0.3F;
    rect = rect->moved({0, fighter.roman ? flight : -flight});
  }
  draw_fighter(list, fighter, *rect, look, halo);
}

void Playback::draw_roll(ImDrawList& list, const LineView& line, const LineLayout& layout) const {
  const Event& rolled = *roll();
  const bool attack = rolled.piece != PieceId::none;
  const bool hit = rolled.dice.front().effect == Die::Effect::hit;
  std::string words = need_of(line, rolled);
  ImU32 plate = theme::panel;
  if (landed() && rolled.other == PieceId::none) {
    words = fmt::format("{} warbands", rolled.amount);
  } else if (landed()) {
    words = attack ? (hit ? "Hit!" : "Miss") : (hit ? "Destroyed!" : "They hold");
    plate = attack == hit ? theme::good : (attack ? theme::panel : theme::danger);
  }

  ImVec2 centre = layout.middle;
  const Fighter* unit = find_fighter(line, attack ? rolled.piece : rolled.other);
  if (unit != nullptr && unit->at != nowhere) centre.x = layout.space(unit->at).centre().x;
  const float size = std::clamp(layout.clash * 0.95F, 40.F, 62.F);
  const theme::Type type{theme::Face::bold, size < 50 ? 16.F : 19.F};
  const float reach = measure_text(type, words).x + 16 + (size / 2);
  const bool leftward = centre.x > layout.middle.x;
  const Rect label =
      Rect::around(centre + ImVec2{(leftward ? -reach : reach) / 2, 0}, {reach, size * 0.62F});
  if (!words.empty()) {
    draw_shadow(list, label, theme::corner, 4);
    list.AddRectFilled(label.min, label.max, plate, theme::corner);
    draw_spaced_text(list, type, label.centre() + ImVec2{size * (leftward ? -0.22F : 0.22F), 0},
                     theme::white, words);
  }
  if (landed()) return draw_d8(list, rolled.dice.front(), centre, size);
  const float time = std::max(animator_.progress(), 0.F) / landing;
  const std::string face =
      std::to_string(1 + (((static_cast<int>(time * 6) * 3) + rolled.amount) % 8));
  draw_d8(list, {face, Die::Effect::hit}, centre, size, (1 - time) * (1 - time) * full_turn);
}

void Playback::draw_event(ImDrawList& list, const LineView& line, const LineLayout& layout) const {
  const Event* event = animator_.current();
  if (event == nullptr) return;
  if (roll() != nullptr) return draw_roll(list, line, layout);
  const auto rect = rect_of(event->piece);
  if (!rect) return;
  const ImVec2 at{rect->centre().x, layout.middle.y};
  if (event->kind == Kind::note) draw_tag(list, at, "Safe", theme::good, theme::white);
  if (event->kind == Kind::loss || event->kind == Kind::remove)
    draw_tag(list, at, "Cut off!", theme::good, theme::white);
}

}  // namespace acies::web
