#include "core/rules/cards/planning/planning.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "core/board/formation.hpp"
#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/steering.hpp"
#include "core/rules/cards/refusals.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/rules/cards/table/slide.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards {
namespace {

bool evading(const Battle& battle, PieceId piece) {
  return battle.step() == Step::flee && battle.task().piece == piece;
}

bool in_hand(const Battle& battle, PieceId piece) {
  return evading(battle, piece) || (battle.moving() && battle.turn.selected == piece);
}

Bar hand_bar(const Battle& battle, PieceId piece) {
  if (in_hand(battle, piece)) return std::nullopt;
  if (battle.moving()) return refusal_of(battle, make(Verb::select, piece));
  return Refusal{"This is not the moment to move.", "CH-11"};
}

/// The same wish, made of the head of the piece's column, with a point that is safe to measure to.
Wish for_the_head(const Battle& battle, Wish wish) {
  const PieceId head = battle.head_of(wish.piece);
  if (index(wish.heading) >= 24) wish.heading = Heading::none;
  wish.snap = std::clamp(wish.snap, 0, base_width);
  if (wish.to != nowhere) {
    const auto shifted = [](int to, int from, int own) {
      constexpr int furthest = 60 * inch;
      return from + std::clamp(to - own, -furthest, furthest);
    };
    const Place own = battle.at(wish.piece);
    wish.to = place(shifted(wish.to.x, battle.at(head).x, own.x),
                    shifted(wish.to.y, battle.at(head).y, own.y));
  }
  wish.piece = head;
  return wish;
}

void add_threats(const Battle& after, PieceId unit, std::vector<Threat>& threats) {
  if (after.phase != Phase::move || after.is_leader(unit) || fighter_bar(after, unit)) return;
  ActionList targets;
  list_targets(after, unit, targets);
  for (const Action target : targets) {
    const bool shot = verb_of(target) == Verb::fire;
    const Aspect aspect = shot || after.is_leader(target.piece)
                              ? Aspect::front
                              : aspect_of(after, unit, target.piece);
    constexpr std::array<std::string_view, 3> labels{"", "Flank", "Rear"};
    threats.push_back(
        {unit, target.piece, shot, std::string(labels[static_cast<std::size_t>(aspect)])});
  }
}

/// Whether an enemy that could come at the unit next turn stands behind its flank or rear.
bool exposed(const Battle& battle, PieceId unit) {
  const Pose pose = battle.pose(unit);
  for (const PieceId enemy : battle.units(opponent(battle.side(unit)))) {
    if (battle.field().zone(battle, unit, pose, battle.at(enemy)) != Aspect::front &&
        within(shape_of(battle, unit), shape_of(battle, enemy), battle.troop(enemy).move)) {
      return true;
    }
  }
  return false;
}

/// The gravest thing that a move costs the piece.
Bar caution_for(const Battle& before, const Battle& after, PieceId piece) {
  if (after.is_leader(piece)) {
    return after.paired(piece) ? Bar{} : Refusal{"A leader on his own is easily caught.", "TR-35"};
  }
  if (after.turn.backed.has(piece) && after.phase == Phase::move) {
    return Refusal{"After stepping back it cannot attack this turn.", "TR-19"};
  }
  if (after.turn.winded.has(piece)) {
    return Refusal{"After this move it cannot fight this turn.", "CH-8"};
  }
  if (after.turn.chargers.has(piece)) {
    return Refusal{"This is a charge: it must attack, and that takes one battle.", "TR-22"};
  }
  if (exposed(after, piece) && !exposed(before, piece)) {
    return Refusal{"An enemy could take it in the flank or rear here.", "TR-27"};
  }
  // Those who have still to move may yet close up.
  const PieceSet others = body_of(before, piece) - before.file_of(piece);
  if (!others.empty() && (body_of(after, piece) & others).empty() &&
      ((others & after.turn.ordered) - after.turn.stepped).empty()) {
    return Refusal{"It leaves its command, and will need an order of its own.", "TR-15"};
  }
  if (after.phase == Phase::move && after.can_shoot(piece) && !before.turn.moved.has(piece) &&
      after.field().touching(after, piece).empty() && has_target(before, piece)) {
    return Refusal{"After moving it shoots with one die fewer.", "TR-24"};
  }
  return std::nullopt;
}

std::string measure_of(const Plan& plan, Action last, bool woven) {
  std::string words;
  if (plan.wheel != 0 && !woven) {
    words = fmt::format("Wheel {}° {} · ", std::abs(plan.wheel) * 15,
                        plan.wheel < 0 ? "left" : "right");
  }
  if (plan.used == 0) return words + "on the spot";
  words += verb_of(last) == Verb::back ? "Back " : woven ? "Weave " : "";
  return words + fmt::format("{} · {} to spare", inches.text(plan.used),
                             plan.left > 0 ? inches.text(plan.left) : "none");
}

/// Adds the poses through which a stride takes the unit and its followers.
void trace(const Battle& battle, PieceId unit, Stride stride, std::vector<Ghost>& ghosts) {
  const bool column = battle.column_of(unit) != nullptr;
  const int whole = stride.distance;
  for (int gone = 0;; gone = column ? std::min(gone + inch, whole) : whole) {
    stride.distance = gone;
    const Stations stations = stations_after(battle, unit, stride);
    for (std::size_t rank = 0; rank < stations.size(); ++rank) {
      const auto [piece, pose] = stations[rank];
      if (ghosts.size() == rank) ghosts.push_back({piece, {battle.pose(piece)}});
      std::vector<Pose>& path = ghosts[rank].path;
      if (pose == path.back()) continue;
      const bool straight_on = path.size() > 1 && pose.heading == path.back().heading &&
                               pose.heading == path[path.size() - 2].heading;
      if (straight_on) path.pop_back();
      path.push_back(pose);
    }
    if (gone == whole) return;
  }
}

void follow_as_leader(Battle& battle, PieceId leader, Action action, Plan& plan) {
  const Place from = battle.at(leader);
  const bool evades = evading(battle, leader);
  const Route route = *(evades ? battle.field().flight(battle, leader, action.place)
                               : ordered_move(battle, leader, action));
  Ghost ghost{leader, {{from}}};
  for (const Place point : route.path) ghost.path.push_back({point});
  const PieceId joined =
      route.to == nowhere ? PieceId::none : battle.field().companion(battle, leader, route.end());
  if (joined != PieceId::none && battle.at(joined) != route.to)
    ghost.path.push_back({battle.at(joined)});
  plan.ghosts.push_back(std::move(ghost));
  plan.used = whole_steps(route.length());
  plan.left = std::max(0, (evades ? longest_flight : pace_of(battle, leader).distance) - plan.used);
  plan.measure = route.to == nowhere ? "Off the field" : measure_of(plan, action, false);
  if (!evades) {
    const Battle before = battle;
    act(battle, action, nullptr);
    plan.caution = caution_for(before, battle, leader);
  } else if (route.risk > 0) {
    plan.caution = Refusal{"The enemy whom he passes through will roll to catch him.", "TR-35"};
  }
}

void follow_as_unit(Battle& battle, PieceId unit, const std::vector<Action>& actions, Plan& plan) {
  const Battle before = battle;
  const Action last = actions.back();
  for (const Action action : actions) {
    const Stride stride = stride_of(action);
    if (action == last && battle.troop(unit).weaves && battle.turn.legs + 1 < most_legs &&
        stride.gait == Verb::forward && stride.distance < pace_of(battle, unit).distance &&
        ordered_move(battle, unit, make({Verb::weave, stride.wheel, stride.distance}))) {
      plan.as_leg = plan.actions;
      plan.as_leg.back() = make({Verb::weave, stride.wheel, stride.distance});
    }
    trace(battle, unit, stride, plan.ghosts);
    plan.used += stride.distance;
    act(battle, action, nullptr);
  }
  const Pace pace = pace_of(before, unit);
  int allowance = verb_of(last) == Verb::back ? pace.back : pace.distance;
  if (battle.troop(unit).warband() && !battle.turn.chargers.has(unit)) {
    allowance = std::min(allowance, battle.troop(unit).move);
  }
  plan.left = allowance - plan.used;
  plan.wheel = turn_between(before[unit].heading, battle[unit].heading);
  plan.measure = measure_of(plan, last, actions.size() > 1);
  plan.caution = caution_for(before, battle, unit);
  for (const PieceId each : battle.file_of(unit)) add_threats(battle, each, plan.threats);
}

Plan plan_alone(Battle battle, const Wish& wish) {
  const PieceId piece = wish.piece;
  Plan plan;
  if (!in_hand(battle, piece)) {
    plan.actions.push_back(make(Verb::select, piece));
    act(battle, plan.actions[0], nullptr);
  }
  const Course course =
      battle.is_leader(piece) ? steer_leader(battle, wish) : steer_unit(battle, wish);
  if (course.actions.empty()) return {.stop = course.stop};
  plan.actions.insert(plan.actions.end(), course.actions.begin(), course.actions.end());
  plan.snap = course.snap;
  plan.stop = course.stop;
  if (battle.is_leader(piece)) {
    follow_as_leader(battle, piece, course.actions[0], plan);
  } else {
    follow_as_unit(battle, piece, course.actions, plan);
  }
  return plan;
}

/// The units of a wish that can move, each column by its head.
std::vector<Stand> stands_of(const Battle& battle, const Wish& wish) {
  PieceSet heads;
  for (const PieceId unit : (wish.with | only(wish.piece)) & battle.units(battle.active)) {
    heads.add(battle.head_of(unit));
  }
  std::vector<Stand> stands;
  for (const PieceId unit : heads) {
    if (!hand_bar(battle, unit)) {
      stands.push_back({unit, battle.pose(unit), base_width, battle.muster(unit).depth()});
    }
  }
  return stands;
}

}  // namespace

Plan plan_move(const Game& game, const Battle& battle, const Wish& wish) {
  if (!battle.setup().table || !battle.present.has(wish.piece)) return {};
  const Wish led = for_the_head(battle, wish);
  if (const Bar bar = hand_bar(battle, led.piece)) return {.stop = bar};
  const std::vector<Stand> stands =
      battle.is_leader(led.piece) ? std::vector<Stand>{} : stands_of(battle, led);
  Plan plan = stands.size() > 1 ? plan_together(game, led, stands) : plan_alone(battle, led);

  const auto own = std::ranges::find(plan.ghosts, wish.piece, &Ghost::piece);
  if (own == plan.ghosts.end()) return plan;
  std::rotate(plan.ghosts.begin(), own, std::next(own));
  if (!battle.is_leader(wish.piece)) {
    Battle after = battle;
    after.place(wish.piece, plan.ghosts[0].path.back());
    after.turn.stepped.add(wish.piece);
    plan.regions = regions_of(after, wish.piece);
  }
  return plan;
}

}  // namespace acies::cards
