#include "core/rules/odds/doctrine/blows.hpp"

#include <algorithm>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/survey.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/steps.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

/// A legal shot or attack.
struct Opening {
  PieceId unit;
  PieceId target;
  int chance = 0;  ///< Of a shot, in sixths.
  Onset onset{};   ///< Of an attack, if it is made only when it pays.
  int score = 0;
};

using Openings = ShortList<Opening, 256>;

int apart(const Battle& battle, PieceId one, PieceId other) {
  return rough_length(on_plane(battle, battle.at(one)), on_plane(battle, battle.at(other)));
}

Match match_of(const Battle& battle, const Prices& prices, PieceId unit, PieceId target) {
  return {battle, prices, unit, target, battle.field().aspect(battle, unit, target)};
}

/// The unit in hand strikes if that pays. Otherwise another is picked, or the step ends.
void offer_openings(const Battle& battle, const Openings& openings, Verb verb, Choices& choices) {
  bool pays = false;
  for (const Opening& each : openings) {
    if (each.unit != battle.selected) continue;
    choices.push_back({make(verb, each.target), each.score > 0 ? each.score : each.score - 1});
    pays = pays || each.score > 0;
  }
  if (pays) return;
  PieceSet offered;
  for (const Opening& each : openings) {
    if (each.score <= 0 || offered.has(each.unit) || !selectable(battle).has(each.unit)) continue;
    offered.add(each.unit);
    int best = 0;
    for (const Opening& other : openings) {
      if (other.unit == each.unit) best = std::max(best, other.score);
    }
    choices.push_back({make(Verb::select, each.unit), best});
  }
  if (offered.empty()) choices.push_back({make(Verb::done), 0});
}

/// How much less an enemy's best attack would be worth after a hit.
int spoilt_by_hit(const Battle& battle, const Prices& prices, PieceId enemy) {
  int most = 0;
  for (const PieceId own : battle.field().around(battle, enemy, battle.enemies(enemy), 1)) {
    if (!can_attack(battle, enemy, own)) continue;
    const Match match = match_of(battle, prices, enemy, own);
    const auto worth = [&](int shot) {
      return match.onset(battle.paired(enemy), shot).worth(order_of(battle, own), match.sequel());
    };
    most = std::max(most, worth(0) - worth(certain));
  }
  return most;
}

}  // namespace

Work advise_leader(const Battle& battle, const Prices& prices, Choices& choices) {
  const Creed creed = prices.creed();
  Work work = 0;
  for (const PieceId unit : selectable(battle)) {
    const bool disordered = battle.disordered.has(unit);
    int nearest = std::numeric_limits<int>::max();
    for (const PieceId enemy : battle.enemies(unit)) {
      nearest = std::min(nearest, apart(battle, unit, enemy));
    }
    if (!disordered && nearest > touching) {
      // With nothing better to do, he guards a strong unit near the enemy.
      choices.push_back({make(Verb::lead, unit), battle.strength(unit) - (nearest / base_width)});
      continue;
    }
    Survey survey(battle, prices, unit);
    const Appraisal here = survey.appraise(battle.pose(unit), false);
    const int shot = std::min(here.hits, 5 * sixth);
    const int mended = prices.hit(unit)[0] * (disordered ? certain - shot : shot) / certain;
    const int risk = prices.leader() * shot / (certain * (disordered ? 2 : 6));
    choices.push_back({make(Verb::lead, unit), here.led_gain + creed.share(Tenet::rally, mended) +
                                                   creed.share(Tenet::guard, here.danger) -
                                                   creed.share(Tenet::peril, risk)});
    work += survey.work();
  }
  return work + 10;
}

Work advise_shot(const Battle& battle, const Prices& prices, Choices& choices) {
  const Creed creed = prices.creed();
  Openings openings;
  std::array<int, max_pieces> chances{};  // On each target, from all who have still to shoot.
  std::array<int, max_pieces> marks{};    // Of each shooter.
  for (const PieceId unit : battle.ready) {
    for (const PieceId enemy : likely_targets(battle, unit)) {
      const int chance = clear_shot(battle, unit, enemy);
      if (chance == 0 || openings.full()) continue;
      openings.push_back({.unit = unit, .target = enemy, .chance = chance});
      chances[index(enemy)] += chance;
      ++marks[index(unit)];
    }
  }
  if (battle.selected != PieceId::none && marks[index(battle.selected)] == 1) {
    const Opening* only = std::ranges::find(openings, battle.selected, &Opening::unit);
    choices.push_back({make(Verb::fire, only->target), 1});
    return 10 + (2 * static_cast<Work>(openings.size()));
  }
  // Those with fewest targets shoot first, so that the rest can choose knowing what came of it.
  if (battle.selected == PieceId::none && !openings.empty()) {
    const Opening* first = std::ranges::min_element(openings, {}, [&](const Opening& each) {
      return (8 * marks[index(each.unit)]) - each.chance;
    });
    choices.push_back({make(Verb::select, first->unit), 1});
    return 10 + (2 * static_cast<Work>(openings.size()));
  }
  for (Opening& shot : editable(openings)) {
    if (shot.unit != battle.selected) continue;
    const ByOrder price = prices.hit(shot.target);
    const bool led = battle.paired(shot.target);
    int hit = price[1] + (led ? prices.leader() / 2 : 0);
    if (!battle.disordered.has(shot.target)) {
      const int others = std::min(chances[index(shot.target)] - shot.chance, 5);
      hit = (led ? creed.share(Tenet::rallied, price[0]) + (prices.leader() / 6) : price[0]) +
            creed.share(Tenet::second_shot, others * hit);
    }
    hit += creed.share(Tenet::spoil, spoilt_by_hit(battle, prices, shot.target));
    shot.score = std::max(1, shot.chance * hit);
  }
  offer_openings(battle, openings, Verb::fire, choices);
  return 20 + (2 * static_cast<Work>(openings.size()));
}

Work advise_attack(const Battle& battle, const Prices& prices, Choices& choices) {
  const Creed creed = prices.creed();
  Openings openings;
  for (const PieceId unit : battle.ready) {
    for (const PieceId enemy : likely_targets(battle, unit)) {
      if (!can_attack(battle, unit, enemy) || openings.full()) continue;
      const Onset onset = match_of(battle, prices, unit, enemy).onset(battle.paired(unit));
      openings.push_back({.unit = unit, .target = enemy, .onset = onset});
    }
  }
  for (Opening& attack : editable(openings)) {
    const std::size_t order = order_of(battle, attack.target);
    Onset rest;
    int elsewhere = 0;
    for (const Opening& other : openings) {
      if (&other == &attack) continue;
      if (other.target == attack.target) rest = rest.joined(other.onset, order);
      if (other.unit == attack.unit) {
        elsewhere = std::max(elsewhere, other.onset.gain[order_of(battle, other.target)]);
      }
    }
    const Onset first =
        match_of(battle, prices, attack.unit, attack.target).regardless(battle.paired(attack.unit));
    const int whole = first.then(rest).gain[order];
    const int added = whole - rest.gain[order] + creed[Tenet::nerve];
    // One that pays comes the sooner the better it opens the way, and the less else it could do.
    const int too_soon = std::max(0, rest.then(attack.onset).gain[order] - whole);
    attack.score =
        added <= 0
            ? added
            : std::max(1, 1000 + whole - (2 * too_soon) - creed.share(Tenet::elsewhere, elsewhere));
  }
  offer_openings(battle, openings, Verb::attack, choices);
  return 10 + (5 * static_cast<Work>(openings.size()));
}

}  // namespace acies::odds
