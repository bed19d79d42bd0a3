#include "core/rules/odds/tactics/tactics.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/steps.hpp"
#include "core/rules/odds/tactics/exchange.hpp"
#include "core/rules/odds/tactics/manoeuvre.hpp"
#include "core/rules/odds/tactics/position.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

/// Ending a step scores 0, and this is for what should never be chosen.
constexpr int never = -1'000'000;
constexpr int urgent = 1'000'000;

/// Those nearest the enemy go first and make room, but on the approach the slowest set the pace.
int precedence(const Battle& battle, PieceId unit) {
  const int distance = enemy_distance(battle, unit);
  const int move = battle.troop(unit).move;
  const bool strikes = distance <= (move + 1) * base_width && !battle.disordered.has(unit);
  return (urgent / 2) - distance +
         (strikes ? 20'000 + (100 * battle.strength(unit)) : -1000 * move);
}

int gain_score(int gain) { return gain > 0 ? urgent + gain : gain - 1; }

int movement_score(const Battle& battle, Action action) {
  const PieceId held = battle.selected;
  switch (verb_of(action)) {
    case Verb::done:
      return 0;
    case Verb::select:
      if (held != PieceId::none && battle.spent > 0) return never;
      // The unit in hand was picked because it has a move to make. If somebody else picked it, any
      // other will do, and only then is it worth weighing them all again.
      if (held != PieceId::none && battle.swaps == 0) return 1;
      if (!wants_to_move(battle, action.piece)) return never;
      return precedence(battle, action.piece);
    default:
      return gain_score(move_gain(battle, held, action));
  }
}

/// Scores the selections from `first` on. Only the foremost that want to move need be found.
void score_selections(const Battle& battle, Choices& choices, std::size_t first) {
  ShortList<int, max_pieces> ranks;
  for (const Choice& choice : std::span(choices).subspan(first)) {
    ranks.push_back(precedence(battle, choice.action.piece));
  }
  for (bool found = ranks.empty(); !found;) {
    const int foremost = std::ranges::max(ranks);
    if (foremost == never) return;
    for (std::size_t at = 0; at < ranks.size(); ++at) {
      if (ranks[at] != foremost) continue;
      ranks[at] = never;
      if (!wants_to_move(battle, choices[first + at].action.piece)) continue;
      choices[first + at].score = foremost;
      found = true;
    }
  }
}

void score_movement(const Battle& battle, Choices& choices) {
  const PieceId held = battle.selected;
  if (held != PieceId::none) list_gains(battle, held, choices);
  const std::size_t moves = choices.size();
  bool gains = false;
  for (std::size_t at = 0; at < moves; ++at) {
    gains = gains || choices[at].score > 0;
    choices[at].score = gain_score(choices[at].score);
  }
  const bool afresh = held == PieceId::none || (battle.spent == 0 && battle.swaps > 0);
  for (const PieceId unit : selectable(battle)) {
    const Action action = make(Verb::select, unit);
    choices.push_back({action, afresh ? never : movement_score(battle, action)});
  }
  if (afresh && !gains) score_selections(battle, choices, moves);
  choices.push_back({make(Verb::done), 0});
}

/// A leader doubles an attack, rallies his unit and doubles its defence (OD-20, OD-28).
int leader_score(const Battle& battle, PieceId unit) {
  const Side side = battle.side(unit);
  const bool disordered = battle.disordered.has(unit);
  Outlook outlook(battle, unit);
  const int shaken = std::min(outlook.expected_hits(), 90);
  int plain = 0;
  int led = 0;
  for (const PieceId enemy : battle.field().around(battle, unit, battle.enemies(unit), 1)) {
    if (!battle.field().in_contact(battle, unit, enemy)) continue;
    Battle trial = battle;
    trial.attach(battle.selected, unit);
    const Attackers others = fellow_attackers(battle, unit, enemy);
    if (can_attack(battle, unit, enemy)) {
      plain = std::max(plain, added_value(battle, enemy, as_attacker(battle, unit, enemy), others));
    }
    if (can_attack(trial, unit, enemy)) {
      led = std::max(led, added_value(trial, enemy, as_attacker(trial, unit, enemy), others));
    }
  }
  const int disorder = hit_value(battle, side, unit, false, false);
  const int rally = disorder * (disordered ? 100 - shaken : shaken) / 100;
  const int danger = weights::leader * shaken / (disordered ? 150 : 600);
  return urgent + led - plain + rally + (outlook.exposure() / 2) - danger;
}

/// What a hit spoils of the attack that its target has come to make.
int spoilt_attack(const Battle& battle, PieceId target) {
  int spoilt = 0;
  for (const PieceId other : battle.field().around(battle, target, battle.enemies(target), 1)) {
    if (!can_attack(battle, target, other)) continue;
    Attacker attacker = as_attacker(battle, target, other);
    const Attackers fellows = fellow_attackers(battle, target, other);
    const int whole = added_value(battle, other, attacker, fellows);
    const bool destroyed = std::exchange(attacker.disordered, true);
    spoilt =
        std::max(spoilt, whole - (destroyed ? 0 : added_value(battle, other, attacker, fellows)));
  }
  return spoilt;
}

int attack_score(const Battle& battle, PieceId unit, PieceId target) {
  if (!can_attack(battle, unit, target)) return never;
  const Attackers others = fellow_attackers(battle, unit, target);
  Attackers all;
  all.push_back(as_attacker(battle, unit, target));
  for (const Attacker& other : others) all.push_back(other);
  const int gain = assault_value(battle, target, all, true) - assault_value(battle, target, others);
  return gain > 0 ? gain : gain - 1;
}

/// Scores the shots or the attacks of one step, and weighs each target of a shot only once.
class Blows {
 public:
  explicit Blows(const Battle& battle) : battle_(battle) {}

  int score(Action action) {
    // Of two blows that are as good, the unit in hand strikes, so it is never swapped in vain.
    if (is_blow(verb_of(action))) return (2 * blow(battle_.selected, action.piece)) + 1;
    if (verb_of(action) != Verb::select) return 0;
    int best = never;
    for (const PieceId enemy : likely_targets(battle_, action.piece)) {
      best = std::max(best, blow(action.piece, enemy));
    }
    return 2 * best;
  }

 private:
  struct Mark {
    int hit;
    int second_hit;
    int chances;  ///< Of all who have still to shoot, if it is in good order.
  };

  const Mark& mark(PieceId target) {
    Mark& known = marks_[index(target)];
    if (weighed_.has(target)) return known;
    weighed_.add(target);
    const Side side = opponent(battle_.side(target));
    const bool disordered = battle_.disordered.has(target);
    const bool led = battle_.paired(target);
    known = {
        .hit = hit_value(battle_, side, target, disordered, led) + spoilt_attack(battle_, target),
        .second_hit = hit_value(battle_, side, target, true, led),
        .chances = 0};
    if (disordered) return known;
    for (const PieceId unit : battle_.field().around(battle_, target, battle_.ready, 3)) {
      known.chances += shot_chance(battle_, unit, target);
    }
    return known;
  }

  int blow(PieceId unit, PieceId target) {
    if (battle_.phase != Phase::fire) return attack_score(battle_, unit, target);
    const int chance = shot_chance(battle_, unit, target);
    if (chance == 0) return never;
    const Mark& at = mark(target);
    return 1 + (chance * (at.hit + (std::clamp(at.chances - chance, 0, 5) * at.second_hit / 8)));
  }

  const Battle& battle_;
  PieceSet weighed_;
  std::array<Mark, max_pieces> marks_;
};

}  // namespace

int score_of(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  if (verb == Verb::resign) return 2 * never;
  if (battle.phase == Phase::move) return movement_score(battle, action);
  if (verb == Verb::lead) return leader_score(battle, action.piece);
  return Blows(battle).score(action);
}

void score_best(const Battle& battle, Choices& choices) {
  choices.clear();
  if (battle.phase == Phase::move && is_player(side_to_act(battle))) {
    score_movement(battle, choices);
    return;
  }
  ActionList actions;
  list_actions(battle, actions);
  Blows blows(battle);
  for (const Action action : actions) {
    const bool leads = verb_of(action) == Verb::lead;
    choices.push_back({action, leads ? leader_score(battle, action.piece) : blows.score(action)});
  }
}

}  // namespace acies::odds
