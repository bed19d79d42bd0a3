#include "web/field/steering.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/board/table_map.hpp"
#include "web/field/field.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

/// How far an enemy or a line pulls a move, in pixels.
constexpr float snap_pixels = 20;

}  // namespace

Grip& Steering::grip() const { return battle_.attention().grip; }

const PieceView& Steering::held() const {
  return battle_.step().view().pieces[index(grip().piece)];
}

/// Picking a piece up commits nobody to it, so moves are planned from before that.
const Game& Steering::game() const {
  const Session& session = battle_.match().session();
  return battle_.step().picked_up() ? session.before() : session.game();
}

void Steering::begin_step() {
  const Step& step = battle_.step();
  drag_.reset();
  planned_ = {};
  if (step.movers().empty()) chosen_.reset();
  const PieceView* actor = step.actor();
  if (actor == nullptr || !step.movers().has(actor->id)) return;
  step.picked_up() ? hold(actor->id) : hold(actor->id, Scope::one);
}

void Steering::hold(PieceId piece, Scope scope) {
  grip() = {.piece = piece, .with = battle_.step().company(piece, scope)};
  battle_.attention().weighed.reset();
  battle_.attention().remark.reset();
}

void Steering::hold(PieceId piece) {
  hold(piece, chosen_.value_or(field_.table() != nullptr ? Scope::group : Scope::one));
}

Scope Steering::scope() const {
  if (grip().empty()) {
    const Scope usual = chosen_.value_or(Scope::group);
    return offers(usual) ? usual : narrower(usual);
  }
  if (grip().with.empty()) return Scope::one;
  return grip().with == battle_.step().company(grip().piece, Scope::group) ? Scope::group
                                                                           : Scope::all;
}

bool Steering::offers(Scope scope) const {
  if (scope == Scope::one) return true;
  const Step& step = battle_.step();
  const auto widens = [&](PieceId piece) {
    return step.company(piece, scope) != step.company(piece, narrower(scope));
  };
  if (!grip().empty()) return widens(grip().piece);
  for (const PieceId piece : step.movers()) {
    if (widens(piece)) return true;
  }
  return false;
}

void Steering::set_scope(Scope scope) {
  chosen_ = scope;
  if (grip().empty()) return;
  grip().with = battle_.step().company(grip().piece, scope);
  battle_.attention().weighed.reset();
}

const Plan* Steering::plan() const {
  const Step& step = battle_.step();
  if (const Choice* listed = battle_.weighed(); listed != nullptr && step.walks(listed->offer)) {
    const Offer& offer = listed->offer;
    const PieceView& piece = *step.actor();
    const Pose end{offer.place == nowhere ? piece.place : offer.place,
                   offer.heading == Heading::none ? piece.heading : offer.heading};
    planned_ = {};
    plan_ = {.actions = {offer.action},
             .ghosts = {{piece.id, {{piece.place, piece.heading}, end}}},
             .measure = offer.label};
    return &plan_;
  }
  if (!grip().shaped()) return nullptr;
  if (planned_ != grip()) {
    planned_ = grip();
    plan_ = plan_of(grip(), game(), step.view());
    std::erase_if(plan_.regions, [](const Region& region) {
      return region.kind != Region::Kind::march && region.kind != Region::Kind::range;
    });
  }
  return &plan_;
}

Place Steering::ghost_place() const {
  if (const Plan* move = plan()) {
    const auto ghost = std::ranges::find(move->ghosts, grip().piece, &Ghost::piece);
    if (ghost != move->ghosts.end()) return ghost->path.back().at;
  }
  return held().place;
}

void Steering::commit(bool as_leg) {
  if (plan() == nullptr) return;
  const Plan move = *plan();
  const Place end = ghost_place();
  // Going as far as the allowance lets, or up to the enemy, is what a long drag asks for.
  const bool as_meant =
      !move.actions.empty() && (move.snap == Plan::Snap::contact || 8 * move.left < move.used);
  if (move.actions.empty()) {
    cancel();
  } else {
    PieceSet marched;
    for (const Ghost& ghost : move.ghosts) marched.add(ghost.piece);
    battle_.play_gesture(as_leg ? move.as_leg : move.actions,
                         grip().with.empty() ? PieceSet{} : marched);
  }
  if (!move.stop || as_meant) return;
  battle_.attention().remark = {.title = move.actions.empty() ? "No move" : "Stopped short",
                                .refusal = std::string(move.stop->text),
                                .rule = move.stop->rule,
                                .about = end};
}

bool Steering::cancel() {
  const bool shaped = grip().shaped() || dragging();
  drag_.reset();
  grip() = grip().unshaped();
  return shaped;
}

void Steering::light(Highlights& lit) const {
  lit.plan = plan();
  if (lit.plan != nullptr) lit.turns.clear();
  if (grip().empty()) return;
  const PieceView* actor = battle_.step().actor();
  if (field_.table() != nullptr || actor == nullptr || actor->id != grip().piece) {
    lit.destinations.clear();
    lit.turns.clear();
  }
  lit.actor = grip().piece;
  lit.held = battle_.step().with_followers(grip().pieces());
  lit.wished = grip().aim;
  lit.handle =
      field_.table() != nullptr && held().heading != Heading::none && (!drag_ || drag_->wheeling);
  if (drag_) lit.finger = drag_->finger;
}

std::optional<Handle> Steering::handle() const {
  Highlights lit;
  light(lit);
  return field_.board().handle(lit);
}

bool Steering::on_ghost(ImVec2 point) const {
  const Plan* move = plan();
  return move != nullptr && std::ranges::any_of(move->ghosts, [&](const Ghost& ghost) {
           const Rect room = field_.board().rect_of(ghost.path.back().at);
           return length(point - room.centre()) <= std::max(room.width(), theme::touch_target) / 2;
         });
}

bool Steering::confirm_at(ImVec2 point) {
  if (grip().empty() || plan() == nullptr) return false;
  const Board& board = field_.board();
  const auto near = [&](Place place) {
    if (field_.table() == nullptr) return place == board.place_at(point);
    return place != nowhere && length(board.point_of(place) - point) <= theme::touch_target / 2;
  };
  if (!near(grip().aim) && !near(ghost_place())) return false;
  commit();
  return true;
}

void Steering::aim(Place place) {
  Grip& move = grip();
  move.aim = place == held().place ? nowhere : place;
  move.ahead = 0;
  const TableMap* table = field_.table();
  move.snap = 1;
  if (table == nullptr || move.aim == nowhere) return;
  move.snap = std::clamp(static_cast<int>(snap_pixels / field_.board().pixels_per_unit()),
                         table->base_width / 5, table->base_width / 2);
  if (held().heading == Heading::none || move.wheel) return;
  // No hand draws a straight line, and a line that is sent a little aside breaks into steps.
  const Pose start{held().place, held().heading};
  const Bearing way = bearing(start, place);
  if (!move.with.empty() && 4 * std::abs(way.right) < std::abs(way.ahead)) {
    move.aim = point_at(start, 0, rounded(way.ahead));
  }
}

void Steering::aim_at(ImVec2 point) { aim(field_.board().place_towards(point)); }

void Steering::turn_to(Heading heading) { grip().wheel = turn_between(held().heading, heading); }

}  // namespace acies::web
