#include "core/rules/empire/doctrine/margins.hpp"

#include <algorithm>

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/dice.hpp"

namespace acies::empire {
namespace {

/// Harm is reckoned in these parts of a weight.
constexpr int fine = 16;

/// The chance that a defender's die destroys an army, by the number of `landings` (EM-21).
constexpr int kill_chance(Defender defender, int landed) {
  // The Emperor rolls again on one face (EM-35).
  const int faces = defender == Defender::emperor ? die_faces - 1 : die_faces;
  return sure * ((2 * defence_needs(defender)) + landed) / (2 * faces);
}

/// Carries the chance of each size of stack forward along a wave's ways, and the harm that each
/// size would do back again. A change to one garrison is then worth the product of the two.
class Reckoning {
 public:
  Reckoning(const State& state, const Stakes& stakes, const Inroads& inroads)
      : state_(state), stakes_(stakes), inroads_(inroads), veteran_(fine * stakes.veteran()) {
    int mourned = emperor_price;
    for (const Province at : state.friendly) mourned += state.legions[at] / 2;
    mourning_ = mourned * veteran_;
    for (std::size_t which = 0; which < inroads.waves().size(); ++which) {
      const Wave& wave = inroads.waves()[which];
      civilised_ = wave.civilised;
      ByArmies harm{};
      march_on(inroads.root(which), wave.horde->sizes, wave.horde->most, harm);
      margins.harm += static_cast<int>(mean(wave.horde->sizes, harm, wave.horde->most) *
                                       wave.chance / (sure * fine));
    }
  }

  Margins margins;

 private:
  /// The sizes that are left once a defender has fought until it fell.
  static void fight(ByArmies& sizes, std::size_t most, int kills) {
    int killed = 0;
    for (std::size_t armies = most; armies > 0; --armies) {
      const int chance = sizes[armies] + killed;
      killed = (chance * kills + (sure / 2)) >> sure_bits;
      sizes[armies] = chance - killed;
    }
  }

  /// The harm done by each size of stack, if it must first beat a defender whose fall costs `life`.
  static void shield(ByArmies& harm, std::size_t most, int kills, int life) {
    int fewer = 0;
    for (std::size_t armies = 1; armies <= most; ++armies) {
      const int beaten = harm[armies] + life;
      fewer = beaten - static_cast<int>((std::int64_t{beaten - fewer} * kills) >> sure_bits);
      harm[armies] = fewer;
    }
  }

  static std::int64_t mean(const ByArmies& sizes, const ByArmies& harm, std::size_t most) {
    std::int64_t sum = 0;
    for (std::size_t armies = 1; armies <= most; ++armies) {
      sum += std::int64_t{sizes[armies]} * harm[armies];
    }
    return sum;
  }

  /// Sets `harm` to what a stack that leaves a halt would do, on average over its ways.
  void march_on(std::size_t from, const ByArmies& sizes, std::size_t most, ByArmies& harm) {
    const Inroads::Halts& halts = inroads_.halts();
    int ways = 0;
    for (std::size_t next = from + 1; next < halts[from].end; next = halts[next].end, ++ways) {
      const ByArmies more = invade(next, sizes, most);
      for (std::size_t armies = 1; armies <= most; ++armies) harm[armies] += more[armies];
    }
    if (ways < 2) return;
    const std::int64_t share = sure / ways;
    for (std::size_t armies = 1; armies <= most; ++armies) {
      harm[armies] = static_cast<int>((harm[armies] * share) >> sure_bits);
    }
  }

  ByArmies invade(std::size_t index, const ByArmies& arriving, std::size_t most) {
    const Halt& halt = inroads_.halts()[index];
    const Province at = halt.at;
    const int legion = kill_chance(Defender::legion, halt.landings);
    const int walls =
        kill_chance(state_.capital == at ? Defender::capital : Defender::city, halt.landings);
    const bool city = state_.cities.has(at);

    ByArmies sizes = arriving;
    for (int each = 0; each < state_.legions[at]; ++each) fight(sizes, most, legion);
    const ByArmies past_legions = sizes;
    if (city) fight(sizes, most, walls);
    int reach = 0;
    for (std::size_t armies = 1; armies <= most; ++armies) reach += sizes[armies];
    reach = reach * halt.chance / sure;
    margins.falls[at] += reach;

    ByArmies further{};
    if (halt.end > index + 1 && reach > inroads_.faint() / 2) {
      std::shift_left(sizes.begin(), sizes.end(), 1);  // One army settles.
      march_on(index, sizes, most - 1, further);
    }
    ByArmies harm{};
    const int stake = fine * stakes_.fall(at, civilised_);
    for (std::size_t armies = 1; armies <= most; ++armies)
      harm[armies] = stake + further[armies - 1];
    if (city) shield(harm, most, walls, 0);
    if (!state_.friendly.has(at)) return harm;

    const auto saving = [&](const ByArmies& met, const ByArmies& before, const ByArmies& after) {
      return static_cast<int>((mean(met, before, most) - mean(met, after, most)) * halt.chance /
                              (sure * fine));
    };
    if (state_.emperor != Province::none) {
      // Beaten by land, he is as likely to die as to flee. A landing cannot kill him.
      ByArmies guarded = harm;
      shield(guarded, most, kill_chance(Defender::emperor, halt.landings),
             mourning_ * (2 - halt.landings) / 4);
      margins.emperor[at] += saving(past_legions, harm, guarded);
    }
    for (int left = state_.legions[at]; left > 0; --left) {
      const ByArmies without = harm;
      shield(harm, most, legion, veteran_);
      if (left == 1) margins.loss[at] += saving(arriving, without, harm);
    }
    ByArmies stronger = harm;
    shield(stronger, most, legion, veteran_);
    margins.gain[at] += saving(arriving, harm, stronger);
    return harm;
  }

  const State& state_;
  const Stakes& stakes_;
  const Inroads& inroads_;
  int veteran_;
  int mourning_ = 0;  ///< What the Emperor's death would cost.
  bool civilised_ = false;
};

}  // namespace

Province Margins::neediest(Provinces provinces) const {
  Province found = provinces.front();
  for (const Province at : provinces) found = gain[at] > gain[found] ? at : found;
  return found;
}

Province Margins::idlest(Provinces provinces) const {
  Province found = provinces.front();
  for (const Province at : provinces) found = loss[at] < loss[found] ? at : found;
  return found;
}

Margins margins_of(const State& state, const Stakes& stakes, const Inroads& inroads) {
  return Reckoning(state, stakes, inroads).margins;
}

}  // namespace acies::empire
