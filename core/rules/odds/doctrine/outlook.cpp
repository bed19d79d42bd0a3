// Who is ahead, and how likely to win.
#include <algorithm>

#include "core/rules/odds/doctrine/doctrine.hpp"
#include "core/rules/odds/fight.hpp"
#include "core/rules/odds/tactics/exchange.hpp"
#include "core/rules/odds/turn.hpp"

namespace acies::odds {
namespace {

int shaken_strength(const Battle& battle, Side side) {
  return battle.full_strength(battle.units(side) & battle.disordered);
}

/// How far a side has been brought towards panic, where 800 is all the way.
int ruin(const Battle& battle, Side side) {
  const int level = battle.panic_level(side);
  const int lost = 800 * battle.losses(side) / level;
  if (lost >= 800) return std::min(900, 800 + ((lost - 800) / 4));
  return std::min(790, lost + (200 * shaken_strength(battle, side) / level));
}

/// The strength that a side can still lose before it panics, or has none.
int margin_of(const Battle& battle, Side side) {
  if (battle.panicked[index(side)]) return 0;
  const PieceSet army = battle.units(side) | battle.with_status(side, Status::reserve);
  return std::clamp(battle.panic_level(side) - battle.losses(side), 0, battle.full_strength(army));
}

/// Who strikes next: 100 if the active side has all its attacks to come, and -100 if it has none.
int initiative(const Battle& battle) {
  if (battle.phase != Phase::combat) return 100;
  const int made = battle.acted.size();
  return 100 - (200 * made / std::max(1, made + (battle.ready - battle.acted).size()));
}

/// All that tells for a side, in thousandths of a point of strength. `usual` is a panic level.
Wide assets(const Battle& battle, Side side, int usual) {
  // Disorder matters less to the side that moves next, which can get away or rally.
  const int shaken = 400 - (side == battle.active ? initiative(battle) : -initiative(battle));
  return (Wide{1000} * margin_of(battle, side)) - (Wide{shaken} * shaken_strength(battle, side)) +
         (Wide{200} * usual * std::min(3, living_leaders(battle, side))) +
         (points_of(battle, side).camp ? Wide{600} * usual : 0);
}

/// In hundredths, how far the turns that are left will suffice to take `margin` from an army.
int time_enough(const Battle& battle, int margin, int usual) {
  const int turns = (2 * (battle.setup().turns - battle.turn_number)) +
                    (battle.active == battle.setup().first ? 2 : 1);
  return std::clamp(((14 * turns) - 4) * usual / margin, 25, 100);
}

}  // namespace

int lead_of(const Battle& battle, Side side) {
  if (battle.resigned != Side::nobody) return battle.resigned == side ? -1000 : 1000;
  const auto gains = [&](Side own) {
    return ruin(battle, opponent(own)) + (100 * points_of(battle, own).total());
  };
  return std::clamp(gains(side) - gains(opponent(side)), -1000, 1000);
}

int luck_of(const Battle& battle, int die) {
  constexpr int faces = 6;
  const int usual = (battle.panic_level(Side::first) + battle.panic_level(Side::second)) / 2;
  Wide excess = 0;
  for (int face = 1; face <= faces; ++face) {
    Battle after = battle;
    roll_die(after, face, nullptr);
    excess += (assets(after, Side::first, usual) - assets(after, Side::second, usual)) *
              (face == die ? faces - 1 : -1);
  }
  return static_cast<int>(excess / (Wide{faces} * std::max(1, usual)));
}

int leverage_in(const Battle& battle) {
  const int even = 1000 - static_cast<int>(squared(estimate_of(battle, Side::first)) / 1000);
  return even * square_root(Wide{1000} * even) / 4000;
}

int estimate_of(const Battle& battle, Side side) {
  if (battle.phase == Phase::over) {
    const Side winner = winner_of(battle);
    return winner == Side::nobody ? 0 : winner == side ? 1000 : -1000;
  }
  const Side enemy = opponent(side);
  const int own = margin_of(battle, side);
  const int theirs = margin_of(battle, enemy);
  const int points = points_of(battle, side).total() - points_of(battle, enemy).total();
  if (own == 0 || theirs == 0) {
    // An army in flight seldom takes the other with it.
    return std::clamp((850 * points) + (20 * (own - theirs)), -980, 980);
  }
  const int usual = (own + theirs + battle.losses(side) + battle.losses(enemy)) / 2;
  const Wide edge = 23 * (assets(battle, side, usual) - assets(battle, enemy, usual)) /
                    (2 * Wide{own + theirs + (2 * usual)});
  const auto chance = static_cast<int>(950 * edge / square_root(squared(1000) + squared(edge)));
  // A point in hand needs no more time.
  if (chance * points > 0) return chance;
  return chance * time_enough(battle, edge > 0 ? theirs : own, usual) / 100;
}

}  // namespace acies::odds
