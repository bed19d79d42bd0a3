#include "core/rules/cards/sections.hpp"

#include <bit>

namespace acies::cards {
namespace {

/// The sections in which this turn's card has an order left once `orders` are given. A hex on a
/// dividing line may take either section's order, so each set of sections is counted as one.
Sections spare_sections(const Battle& battle, PieceSet orders) {
  const std::array<int, 3>& allowed = facts(battle.turn.effect).sections;
  const Sections named = sections_of(battle.turn.effect);
  if (std::has_single_bit(named)) {
    return orders.size() < allowed[0] + allowed[1] + allowed[2] ? named : Sections{0};
  }
  unsigned open = named;
  for (unsigned set = 1; set <= all_sections; ++set) {
    int spare = 0;
    for (std::size_t section = 0; section < 3; ++section) {
      spare += (set & (1U << section)) != 0 ? allowed[section] : 0;
    }
    for (const PieceId order : orders) {
      spare -= (battle[order].sections & ~set) == 0 ? 1 : 0;
    }
    open &= spare > 0 ? all_sections : ~set;
  }
  return static_cast<Sections>(open);
}

}  // namespace

Sections sections_of(const Battle& battle, PieceId piece) {
  if (const Sections prefix = battle.muster(piece).prefix; prefix != 0) {
    return prefix;  // TR-14
  }
  return battle.in_reserve(piece) ? all_sections
                                  : battle.field().sections(battle.active, battle.at(piece));
}

Sections sections_of(Card card) {
  unsigned bits = 0;
  for (std::size_t section = 0; section < 3; ++section) {
    bits |= facts(card).sections[section] > 0 ? 1U << section : 0U;
  }
  return static_cast<Sections>(bits);
}

void sift_sections(const Battle& battle, Sieve& pieces) {
  pieces.keep(battle.in_sections(sections_of(battle.turn.effect)),
              "This card gives no orders in that section.", "CH-3");
  pieces.keep(battle.in_sections(spare_sections(battle, battle.turn.orders)),
              "That section has had all its orders.", "CH-14");
}

void sift_reserves(const Battle& battle, Sieve& pieces) {
  const PieceSet reserves = battle.reserves(battle.active);
  if (battle.turn_number <= 2) {
    pieces.drop(reserves, "The reserves arrive from their side's second turn.", "BR-28");
  }
  if (!is_section_card(battle.turn.effect)) {
    pieces.drop(reserves, "Only a section card calls up reserves.", "BR-28");
  }
}

bool within_sections(const Battle& battle, PieceId reserve, Place place) {
  return (spare_sections(battle, battle.turn.orders - only(reserve)) &
          battle.field().sections(battle.active, place)) != 0;
}

}  // namespace acies::cards
