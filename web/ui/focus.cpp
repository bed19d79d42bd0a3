#include "web/ui/focus.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace acies::web {

void Focus::sleep() {
  awake_ = false;
  go_home();
}

void Focus::go_home() {
  id_.clear();
  settle();
}

void Focus::settle() { walked_ = entered_ = 0; }

void Focus::enter(const Ui& ui, bool backwards) {
  go_home();
  if (backwards || stop(ui) == nullptr) {
    step(ui, backwards);
  } else {
    go_to(*stop(ui));
  }
  walked_ = 0;
  entered_ = backwards ? -1 : 1;
}

const Stop* Focus::stop(const Ui& ui) const {
  if (!awake_) return nullptr;
  for (const std::string* id : {&id_, &ui.home()}) {
    const auto found = std::ranges::find(ui.stops(), *id, &Stop::id);
    if (found != ui.stops().end()) return &*found;
  }
  return nullptr;
}

void Focus::go_to(const Stop& stop) {
  id_ = stop.id;
  if (stop.reveal) stop.reveal();
}

bool Focus::step(const Ui& ui, bool backwards) {
  std::vector<const Stop*> round;
  for (const Stop& each : ui.stops()) round.push_back(&each);
  const int walked = stop(ui) == nullptr ? 0 : walked_ + (backwards ? -1 : 1);
  if (std::abs(walked) >= std::ssize(round) || walked * entered_ < 0) return false;
  walked_ = walked;
  std::ranges::stable_sort(round, {}, &Stop::tier);
  if (backwards) std::ranges::reverse(round);
  auto next = std::ranges::find(round, stop(ui));
  if (next != round.end()) ++next;
  go_to(next == round.end() ? *round.front() : **next);
  return true;
}

bool Focus::shift(const Ui& ui, ImVec2 direction) {
  const Stop* from = stop(ui);
  if (from == nullptr || from->tier != Tier::field) return false;
  const Stop* best = from;
  float least = std::numeric_limits<float>::max();
  for (const Stop& each : ui.stops()) {
    const ImVec2 way = each.rect.centre() - from->rect.centre();
    const float along = (way.x * direction.x) + (way.y * direction.y);
    const float aside = std::abs((way.x * direction.y) - (way.y * direction.x));
    if (each.tier != Tier::field || along < 8 || along + (2 * aside) >= least) continue;
    least = along + (2 * aside);
    best = &each;
  }
  go_to(*best);
  return true;
}

void Focus::draw(Ui& ui) const {
  const Stop* at = stop(ui);
  if (at == nullptr) return;
  ui.push_clip(at->clip);
  ui.outline(at->rect.grown(3), theme::ink, theme::corner + 3, 6);
  ui.outline(at->rect.grown(3), theme::white, theme::corner + 3, 3);
  ui.pop_clip();
}

}  // namespace acies::web
