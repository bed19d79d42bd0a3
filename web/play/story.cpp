#include "web/play/story.hpp"

#include <algorithm>
#include <utility>

namespace acies::web {
namespace {

/// A card that orders nothing is in the discards by the time that it is shown.
const CardView* find_card(const View& view, std::string_view id) {
  for (const auto* cards : {&view.in_play, &view.discards}) {
    const auto card = std::ranges::find(*cards, id, &CardView::id);
    if (card != cards->end()) return &*card;
  }
  return nullptr;
}

}  // namespace

Story::Story(const Match& match, Animator& animator) : match_(match), animator_(animator) {
  restart();
}

void Story::restart() {
  animator_.reset();
  scenes_.clear();
  first_ = match_.session().events().size();
}

void Story::add_last_move() {
  const Session& session = match_.session();
  const Side audience = match_.audience();
  const std::size_t first = session.moves().back().first_event;
  Events events(session.events().begin() + static_cast<std::ptrdiff_t>(first),
                session.events().end());

  Scene scene{.view = session.before().view(audience), .end = session.events().size()};
  scene.computers_turn = !match_.seats().person(scene.view.active);
  scene.suspense = scene.computers_turn;
  if (scenes_.empty()) rolls_ = 0;
  for (Event& event : events) {
    rolls_ += event.kind == Event::Kind::roll ? 1 : 0;
    if (!event.visible_to(audience)) event = {};
    if (event.kind == Event::Kind::roll) scene.suspense = true;
    if (event.kind == Event::Kind::card && scene.view.in_play.empty()) {
      const View after = session.game().view(audience);
      if (const CardView* card = find_card(after, event.card)) scene.view.in_play = {*card};
      scene.view.sides = after.sides;
    }
  }
  animator_.play(scene.view.pieces, events);
  scenes_.push_back(std::move(scene));
  update();
}

void Story::update() {
  while (!scenes_.empty() && scenes_.front().end <= told()) scenes_.pop_front();
}

bool Story::in_suspense() const { return std::ranges::any_of(scenes_, &Scene::suspense); }

bool Story::holds_computers_turn() const {
  return std::ranges::any_of(scenes_, &Scene::computers_turn);
}

float Story::haste(Event::Kind kind) const {
  if (kind == Event::Kind::card) return 1;
  return std::clamp(static_cast<float>(rolls_) / 5, 1.F, 2.F);
}

std::string Story::caption() const {
  const Events& events = match_.session().events();
  // An attack's sentence belongs to the roll that follows it.
  const Event::Kind kind = events[told()].kind;
  const bool striking = kind == Event::Kind::fire || kind == Event::Kind::attack;
  for (std::size_t at = std::min(told() + (striking ? 2 : 1), events.size()); at-- > 0;) {
    const Event& event = events[at];
    if (event.kind == Event::Kind::turn) break;
    if (!event.text.empty() && event.visible_to(match_.audience())) return event.text;
  }
  return "";
}

}  // namespace acies::web
