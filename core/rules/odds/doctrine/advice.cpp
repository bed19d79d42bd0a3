// Which unit moves next and where, and how much thought each step deserves.
#include <algorithm>
#include <functional>
#include <utility>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/blows.hpp"
#include "core/rules/odds/doctrine/doctrine.hpp"
#include "core/rules/odds/doctrine/shortlist.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/steps.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

/// Of taking a step, apart from choosing it.
constexpr Work work_of_a_step = 10;

/// Whether a unit has a move that is better than none. With `choices`, adds its best moves.
bool find_moves(const Battle& battle, const Prices& prices, PieceId unit, Choices* choices,
                Work& work) {
  Survey survey(battle, prices, unit);
  Shortlist list(survey, prices.creed(),
                 choices != nullptr ? Shortlist::Need::best : Shortlist::Need::any);
  if (battle.setup().on_table) {
    offer_table_moves(survey, list);
  } else {
    offer_hex_moves(survey, list);
  }
  if (choices != nullptr && list.moves()) list.copy_to(*choices);
  work += survey.work();
  return list.moves();
}

/// A move on hexes is one order. On a table it goes on until the unit can attack.
bool has_arrived(const Battle& battle, PieceId unit) {
  if (!battle.setup().on_table) return true;
  for (const PieceId enemy : battle.field().around(battle, unit, battle.enemies(unit), 1)) {
    if (can_attack(battle, unit, enemy)) return true;
  }
  return false;
}

/// The higher, the sooner a unit moves.
int precedence_of(const Battle& battle, Creed creed, PieceId unit) {
  const Place at = on_plane(battle, battle.at(unit));
  int nearest = 2 * TableMap::max_size;
  for (const PieceId enemy : battle.enemies(unit)) {
    nearest = std::min(nearest, rough_length(at, on_plane(battle, battle.at(enemy))));
  }
  return (battle.strength(unit) * creed[Tenet::first_strong]) +
         (battle.disordered.has(unit) ? creed[Tenet::first_shaken] : 0) +
         (nearest <= touching ? creed[Tenet::first_engaged] : 0) +
         (at.x * creed[Tenet::first_east] / base_width) - nearest;
}

/// Offers the first few units, in order of precedence, that have a move to make.
void pick_with_care(const Battle& battle, const Prices& prices, Choices& choices, Work& work) {
  std::array<Choice, max_pieces> picks;
  std::size_t count = 0;
  for (const PieceId unit : selectable(battle)) {
    // The id settles ties, so that the order is the same everywhere.
    const int rank = (precedence_of(battle, prices.creed(), unit) * 64) - static_cast<int>(unit);
    picks[count++] = {make(Verb::select, unit), rank};
  }
  work += static_cast<Work>(count);
  const std::span queue(picks.data(), count);
  std::ranges::sort(queue, std::greater{}, &Choice::score);
  for (const Choice& pick : queue) {
    if (std::cmp_greater_equal(choices.size(), prices.creed()[Tenet::units])) return;
    if (find_moves(battle, prices, pick.action.piece, nullptr, work)) choices.push_back(pick);
  }
}

/// Offers the next unit in the scenario's order, which saves judging each one twice.
void pick_in_turn(const Battle& battle, Choices& choices) {
  std::size_t next = battle.selected == PieceId::none ? 0 : index(battle.selected) + 1;
  for (const PieceId unit : battle.acted) next = std::max(next, index(unit) + 1);
  for (const PieceId unit : selectable(battle)) {
    if (index(unit) >= next) {
      choices.push_back({make(Verb::select, unit), 0});
      return;
    }
  }
}

Work advise_move(const Battle& battle, Creed creed, Choices& choices) {
  Work work = 0;
  const PieceId held = battle.selected;
  const bool begun = battle.spent > 0;
  const bool judges = held != PieceId::none && !(begun && has_arrived(battle, held));
  if (judges && find_moves(battle, Prices(battle, creed, battle.active), held, &choices, work)) {
    return work + work_of_a_step;
  }
  if (!begun && creed[Tenet::units] == 0) {
    pick_in_turn(battle, choices);
  } else if (!begun) {
    pick_with_care(battle, Prices(battle, creed, battle.active), choices, work);
  }
  if (choices.empty() || creed[Tenet::halts] > 0) choices.push_back({make(Verb::done), worthless});
  return work;
}

/// A search may always find it better to let the enemy come, but a doctrine grows impatient.
bool overdue(const Battle& battle) {
  const int turns_to_close = std::clamp(battle.setup().turns / 2, 3, 6);
  return battle.turn_number > turns_to_close &&
         battle.losses(Side::first) + battle.losses(Side::second) == 0;
}

}  // namespace

Work advice_on(const Battle& battle, const Doctrine& doctrine, Choices& choices) {
  choices.clear();
  const Creed creed(doctrine);
  if (battle.phase == Phase::move) return work_of_a_step + advise_move(battle, creed, choices);
  const Prices prices(battle, creed, side_to_act(battle));
  const auto advise = battle.phase == Phase::lead   ? advise_leader
                      : battle.phase == Phase::fire ? advise_shot
                                                    : advise_attack;
  return work_of_a_step + advise(battle, prices, choices);
}

Effort effort_on(const Battle& battle, Work whole) {
  const PieceSet army = battle.units(battle.active);
  switch (battle.phase) {
    case Phase::move:
      if (overdue(battle)) return {};
      // One plan covers all the moves that are left, and the leaders. It is judged after the
      // side's next turn: any sooner, and keeping out of reach would always look best.
      return {.work = whole * 9 / 10 * (army - battle.acted).size() / std::max(1, army.size()),
              .turns = 3,
              .breadth = 2};
    case Phase::lead:
      return {.work = whole / (8 * std::max(2, living_leaders(battle, battle.active))), .turns = 2};
    case Phase::combat:
      return {.work = whole / (5 * std::max(6, (battle.ready | battle.acted).size())), .turns = 1};
    default:
      return {};
  }
}

}  // namespace acies::odds
