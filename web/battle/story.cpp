#include "web/battle/story.hpp"

#include <algorithm>
#include <memory>
#include <span>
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

Story::Story(const Match& match, const Stages& stages) : match_(match), stages_(stages) {
  restart();
}

void Story::restart(std::size_t told) {
  stages_.own->animator().reset();
  if (stages_.line) stages_.line->animator().reset();
  scenes_.clear();
  first_ = told;
}

std::size_t Story::told() const {
  return first_ + stages_.own->animator().played() +
         (stages_.line ? stages_.line->animator().played() : 0);
}

void Story::count_rolls(std::size_t first, std::size_t end) {
  const auto events = std::span(match_.session().events()).subspan(first, end - first);
  if (scenes_.empty()) rolls_ = 0;
  rolls_ += static_cast<int>(std::ranges::count(events, Event::Kind::roll, &Event::kind));
}

void Story::add_last_move() {
  const Session& session = match_.session();
  const std::size_t first = session.moves().back().first_event;
  count_rolls(first, session.events().size());
  match_.solitaire()
      ? add_move_in_parts()
      : add_whole_move(session.before(), session.game(), first, session.events().size());
  update();
}

void Story::add_moments(const Timeline& timeline, std::size_t from, std::size_t to) {
  const auto moments = timeline.moments();
  const Side audience = match_.audience();
  count_rolls(moments[from].events, moments[to].events);
  std::unique_ptr<Game> before = timeline.game_at(from);
  for (std::size_t at = from; at < to; ++at) {
    std::unique_ptr<Game> after = timeline.game_at(at + 1);
    const std::size_t first = moments[at].events;
    const std::size_t end = moments[at + 1].events;
    match_.solitaire() ? add_part(before->view(audience), after->view(audience), first, end, true)
                       : add_whole_move(*before, *after, first, end);
    before = std::move(after);
  }
  update();
}

void Story::add_whole_move(const Game& before, const Game& after, std::size_t first,
                           std::size_t end) {
  const Side audience = match_.audience();
  Scene scene{
      .stage = stages_.own.get(), .view = before.view(audience), .first = first, .end = end};
  scene.computers_turn = !match_.seats().person(scene.view.active);
  scene.suspense = scene.computers_turn;
  for (const Event& event : std::span(match_.session().events()).subspan(first, end - first)) {
    if (!event.visible_to(audience)) continue;
    if (event.kind == Event::Kind::roll) scene.suspense = true;
    if (event.kind == Event::Kind::card && scene.view.in_play.empty()) {
      const View played = after.view(audience);
      if (const CardView* card = find_card(played, event.card)) scene.view.in_play = {*card};
      scene.view.sides = played.sides;
    }
  }
  scenes_.push_back(std::move(scene));
}

/// One move may hold a whole battle, so it is played again to see the game at every die.
void Story::add_move_in_parts() {
  const Session& session = match_.session();
  const Move& move = session.moves().back();
  const std::unique_ptr<Game> game = session.before().clone();
  View before = game->view(match_.audience());
  Events events;
  std::size_t cut = 0;
  game->apply(move.action, &events);
  for (std::size_t drawn = 0; drawn <= move.outcomes.size(); ++drawn) {
    if (drawn > 0) game->resolve(move.outcomes[drawn - 1].value, &events);
    // A choice that tells of nothing, such as a target, still changes what is shown.
    if (events.size() == cut && drawn > 0) continue;
    View after = game->view(match_.audience());
    add_part(before, after, move.first_event + cut, move.first_event + events.size(), drawn > 0);
    before = std::move(after);
    cut = events.size();
  }
}

void Story::add_part(const View& before, const View& after, std::size_t first, std::size_t end,
                     bool by_chance) {
  const Events& events = match_.session().events();
  const auto in_battle = [&](std::size_t at) {
    return stages_.line && (before.line || after.line) && !events[at].on_map;
  };
  for (std::size_t from = first, to = first; from < end; from = to) {
    while (to < end && in_battle(to) == in_battle(from)) ++to;
    Scene scene{.stage = in_battle(from) ? stages_.line.get() : stages_.own.get(),
                .view = in_battle(from) && !before.line ? after : before,
                .after = after,
                .first = from,
                .end = to,
                .suspense = by_chance || before.line.has_value() != after.line.has_value()};
    // The map is shown up to the battle's start, and from its end.
    if (stages_.line && !in_battle(from)) scene.view.line.reset();
    scenes_.push_back(std::move(scene));
  }
}

/// A stage is given nothing that comes after another's turn, or it would run ahead.
void Story::give_out() {
  const auto all = std::span(match_.session().events());
  for (Scene& scene : scenes_) {
    if (scene.stage != scenes_.front().stage) break;
    if (std::exchange(scene.given, true)) continue;
    Events events;
    for (const Event& event : all.subspan(scene.first, scene.end - scene.first))
      events.push_back(event.visible_to(match_.audience()) ? event : Event{});
    scene.stage->play(scene.view, scene.after, events);
  }
}

void Story::update() {
  while (!scenes_.empty() && scenes_.front().end <= told()) scenes_.pop_front();
  give_out();
}

void Story::skip() {
  while (busy()) {
    stage().animator().skip();
    update();
  }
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
  const bool striking = busy() && (events[told()].kind == Event::Kind::fire ||
                                   events[told()].kind == Event::Kind::attack);
  const std::size_t begun = told() + (busy() ? 1 : 0) + (striking ? 1 : 0);
  for (std::size_t at = std::min(begun, events.size()); at-- > 0;) {
    const Event& event = events[at];
    if (event.kind == Event::Kind::turn) break;
    if (!event.text.empty() && event.visible_to(match_.audience())) return event.text;
  }
  return "";
}

}  // namespace acies::web
