#include "core/review/card_luck.hpp"

#include <algorithm>

#include "core/game/assessor.hpp"
#include "core/review/review.hpp"

namespace acies {

void CardLuck::note(const Game& position, const Outcome& drawn) {
  if (assessor_of(position) == nullptr) return;
  const Chance chance = position.chance();
  if (chance.kind != Chance::Kind::card) return;
  // Only the side that gets the card can see it, so the other finds every draw alike.
  for (const Side side : {Side::first, Side::second}) {
    const int worth = worth_with(position, drawn, side);
    int excess = 0;
    int cards = 0;
    for (const Outcome& other : chance.outcomes) {
      excess += other.weight * (worth - worth_with(position, other, side));
      cards += other.weight;
    }
    if (excess != 0)
      held_.push_back({side, drawn.name, seen_by(side, excess / std::max(cards, 1))});
  }
}

void CardLuck::begin_turn(Side side) {
  for (Draw& draw : held_) draw.playable = draw.playable || draw.side == side;
}

CardLuck::Draw CardLuck::spend(Side side, std::string_view card) {
  const auto found = std::ranges::find_if(
      held_, [&](const Draw& draw) { return draw.side == side && draw.card == card; });
  if (found == held_.end()) return {side, card};
  const Draw draw = *found;
  held_.erase(found);
  return draw;
}

int CardLuck::worth_with(const Game& position, const Outcome& outcome, Side side) {
  game_->assign(position);
  game_->resolve(outcome.value, nullptr);
  return assessor_of(*game_)->judge(side).worth;
}

}  // namespace acies
