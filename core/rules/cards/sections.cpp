#include "core/rules/cards/sections.hpp"

namespace acies::cards {
namespace {

/// Whether the card's orders stretch to `piece` as well, were it in `sections`. A hex on a dividing
/// line may take either section's order, so no set of sections may be asked for more than it has.
bool sections_suffice(const Battle& battle, PieceId piece, Sections sections) {
  for (unsigned set = 1; set <= all_sections; ++set) {
    int spare = (sections & ~set) == 0 ? -1 : 0;
    for (std::size_t section = 0; section < 3; ++section) {
      spare += (set & (1U << section)) != 0 ? facts(battle.turn.effect).sections[section] : 0;
    }
    for (const PieceId other : battle.turn.orders) {
      spare -= other != piece && (battle[other].sections & ~set) == 0 ? 1 : 0;
    }
    if (spare < 0) {
      return false;
    }
  }
  return true;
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

Bar section_bar(const Battle& battle, PieceId piece) {
  const Sections sections = sections_of(battle, piece);
  if ((sections & sections_of(battle.turn.effect)) == 0) {
    return Refusal{"This card gives no orders in that section.", "CH-3"};
  }
  if (!sections_suffice(battle, piece, sections)) {
    return Refusal{"That section has had all its orders.", "CH-14"};
  }
  return std::nullopt;
}

Bar reserve_bar(const Battle& battle, PieceId unit) {
  if (battle.turn_number <= 2) {
    return Refusal{"The reserves arrive from their side's second turn.", "BR-28"};
  }
  if (!is_section_card(battle.turn.effect)) {
    return Refusal{"Only a section card calls up reserves.", "BR-28"};
  }
  return section_bar(battle, unit);
}

bool within_sections(const Battle& battle, PieceId reserve, Place place) {
  return sections_suffice(battle, reserve, battle.field().sections(battle.active, place));
}

}  // namespace acies::cards
