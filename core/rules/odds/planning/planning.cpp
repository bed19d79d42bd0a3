#include "core/rules/odds/planning/planning.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/planning/line.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/steps.hpp"

namespace acies::odds {
namespace {

/// The same wish, with every number brought within what the geometry can take.
Wish tamed(const Battle& battle, Wish wish) {
  const Setup& setup = battle.setup();
  if (index(wish.heading) >= 24) wish.heading = Heading::none;
  wish.snap = std::clamp(wish.snap, 0, base_width);
  if (wish.to == nowhere) return wish;
  constexpr int margin = max_move * base_width;
  constexpr int most_hexes = HexGrid::max_columns + max_move;
  wish.to = setup.on_table ? place(std::clamp<int>(wish.to.x, -margin, setup.table.width + margin),
                                   std::clamp<int>(wish.to.y, -margin, setup.table.depth + margin))
                           : place(std::clamp<int>(wish.to.x, -most_hexes, most_hexes),
                                   std::clamp<int>(wish.to.y, -most_hexes, most_hexes));
  return wish;
}

std::vector<Threat> threats_of(const Battle& battle, PieceId unit) {
  std::vector<Threat> threats;
  for (const PieceId enemy : battle.enemies(unit)) {
    if (!attacker_bar(battle, unit) && !attack_bar(battle, unit, enemy)) {
      const Aspect aspect = battle.field().aspect(battle, unit, enemy);
      const char* side = aspect == Aspect::rear ? "Rear" : "Flank";
      threats.push_back({unit, enemy, false, aspect == Aspect::front ? "" : side});
    } else if (!shooter_bar(battle, unit) && !shot_bar(battle, unit, enemy)) {
      threats.push_back({unit, enemy, true});
    }
  }
  return threats;
}

std::string measure_of(const Course& course, int wheel, int left) {
  const Battle& battle = course.after;
  const bool on_table = battle.setup().on_table;
  std::string text;
  const auto say = [&](const std::string& part) { text += (text.empty() ? "" : " · ") + part; };
  int length = 0;
  bool about = !on_table && wheel == 12;
  if (on_table) {
    for (const Action order : course.orders) {
      about = about != (verb_of(order) == Verb::about);
      length += order.value;
    }
  } else {
    for (std::size_t step = 1; step < course.path.size(); ++step) {
      length += distance(course.path[step - 1].at, course.path[step].at);
    }
  }
  if (about) say("about-face");
  const int rest =
      turn_between(turned(Heading::north, about ? 12 : 0), turned(Heading::north, wheel));
  if (rest != 0) {
    say(fmt::format("{} {}° {}", on_table ? "wheel" : "turn", 15 * std::abs(rest),
                    rest > 0 ? "right" : "left"));
  }
  const auto words = [&](int amount) {
    return on_table ? battle.setup().table.measure.text(amount) : battle.field().paces(amount);
  };
  if (length > 0) say(words(length));
  say(left > 0 ? words(left) + " to spare" : "none to spare");
  return capital(text);
}

Plan plan_for_one(const Battle& battle, const Wish& wish) {
  const PieceId unit = wish.piece;
  const Action select = make(Verb::select, unit);
  Plan plan;
  if (battle.selected != unit) plan.stop = refusal_of(battle, select);
  if (plan.stop || (wish.to == nowhere && wish.heading == Heading::none)) return plan;

  Course course = battle.setup().on_table ? table_course(battle, wish) : hex_course(battle, wish);
  Battle& after = course.after;
  plan.stop = course.stop;
  plan.left = std::max(0, after.left(unit));
  if (course.orders.empty()) return plan;

  if (battle.selected != unit) plan.actions.push_back(select);
  plan.actions.insert(plan.actions.end(), course.orders.begin(), course.orders.end());
  plan.ghosts.push_back({unit, course.path});
  plan.wheel = turn_between(battle.pose(unit).heading, course.end().heading);
  plan.used = battle.left(unit) - plan.left;
  plan.measure = measure_of(course, plan.wheel, plan.left);
  plan.snap = course.snap;
  if (!battle.switches().move_and_fire && !shooter_bar(battle, unit)) {
    after.winded.add(unit);
    plan.caution = {"They cannot shoot after moving.", "OD-36"};
  }
  if (after.withdrawn.has(unit) && !attacker_bar(battle, unit)) {
    plan.caution = {"They leave an enemy's front, and cannot attack this turn.",
                    battle.field().rule("OD-36", "OT-11")};
  }
  plan.threats = threats_of(after, unit);
  plan.regions = regions_of(after, unit);
  return plan;
}

}  // namespace

Plan plan_of(const Battle& battle, const Wish& wish) {
  if (battle.phase != Phase::move || !battle.units().has(wish.piece)) return {};
  const Wish sane = tamed(battle, wish);
  const PieceSet ready = ready_units(battle);
  PieceSet others = wish.with & ready;
  others.remove(wish.piece);
  if (others.empty() || !ready.has(wish.piece)) return plan_for_one(battle, sane);

  others.add(wish.piece);
  return plan_for_line(battle, sane, others);
}

}  // namespace acies::odds
