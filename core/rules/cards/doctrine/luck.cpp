#include "core/rules/cards/doctrine/luck.hpp"

#include <algorithm>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/doctrine/clash.hpp"

namespace acies::cards::doctrine {
namespace {

// In thousandths of a banner.
constexpr int all_blocks = 760;
constexpr int last_block = 280;
constexpr int driven_back = 70;
constexpr int reply_denied = 190;
constexpr int pilum_sword = 70;
constexpr int rampage_loss = 700;

/// What a roll is likely to cost its target, once the rest of its dice have fallen.
int likely_cost(const Battle& battle, const Roll& roll, int steady) {
  if (roll.purpose == Purpose::pilum) return roll.hits * pilum_sword;
  const int flagged = roll.flags > steady ? sure
                      : roll.flags_count  ? losses(roll.dice, face, steady + 1 - roll.flags).all
                                          : 0;
  if (roll.purpose == Purpose::panic) return flagged * rampage_loss / sure;

  const auto faces = [](bool hits, int ignored) { return hits ? face / (1 + (2 * ignored)) : 0; };
  const int rate = faces(roll.symbol != Face::none, roll.symbols_ignored) +
                   faces(roll.swords_hit, roll.swords_ignored) + faces(roll.helmets > 0, 0) +
                   faces(roll.flags_hit, 0);
  const int hits = std::min<int>(roll.hits - (roll.sword_hit ? 1 : 0), roll.enough);
  const Losses more = hits == roll.enough
                          ? Losses{.all = sure}
                          : losses(roll.dice + roll.waiting, rate, roll.enough - hits);
  if (battle.is_leader(roll.target)) return 1000 * more.all / sure;

  const bool holds = battle.column_of(roll.target) != nullptr;
  const int driven = holds ? 0 : flagged * (sure - more.all) / sure;
  const int denied = roll.purpose == Purpose::attack ? reply_denied : 0;
  return ((((hits * sure) + more.blocks) * all_blocks / battle.muster(roll.target).full_blocks) +
          (more.all * (last_block + denied)) + (driven * (driven_back + denied))) /
         sure;
}

}  // namespace

int luck_of(const Battle& battle, std::uint8_t value) {
  const Roll& roll = battle.roll;
  if (roll.dice == 0 || roll.target == PieceId::none) return 0;
  const int steady = roll.flags_count && roll.purpose != Purpose::panic
                         ? steadiness(battle, roll.purpose, roll.roller, roll.target, nullptr)
                         : 0;
  constexpr int sides = static_cast<int>(face_names.size());
  int excess = 0;
  for (int each = 0; each < sides; ++each) {
    Roll after = roll;
    count_die(after, static_cast<Face>(each));
    excess += likely_cost(battle, after, steady) * (each + 1 == value ? sides - 1 : -1);
  }
  const Side scorer = opponent(battle.side(roll.target));
  const int gain = excess / (sides * battle.setup().banners_to_win[index(scorer)]);
  return scorer == Side::first ? gain : -gain;
}

}  // namespace acies::cards::doctrine
