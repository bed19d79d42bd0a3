#include "core/rules/cards/card.hpp"

namespace acies::cards {
namespace {

// clang-format off
constexpr std::array<CardFacts, card_kinds> table{{
    {"two-left", "Two on the left", 3, 3, {2, 0, 0}, "", "Order 2 units on the left", "CH-14"},
    {"two-centre", "Two in the centre", 4, 4, {0, 2, 0}, "", "Order 2 units in the centre", "CH-14"},
    {"two-right", "Two on the right", 3, 3, {0, 0, 2}, "", "Order 2 units on the right", "CH-14"},
    {"three-left", "Three on the left", 3, 3, {3, 0, 0}, "", "Order 3 units on the left", "CH-14"},
    {"three-centre", "Three in the centre", 4, 4, {0, 3, 0}, "",
     "Order 3 units in the centre", "CH-14"},
    {"three-right", "Three on the right", 3, 3, {0, 0, 3}, "",
     "Order 3 units on the right", "CH-14"},
    {"four-left", "Four on the left", 1, 1, {4, 0, 0}, "", "Order 4 units on the left", "CH-14"},
    {"four-centre", "Four in the centre", 1, 1, {0, 4, 0}, "",
     "Order 4 units in the centre", "CH-14"},
    {"four-right", "Four on the right", 1, 1, {0, 0, 4}, "", "Order 4 units on the right", "CH-14"},
    {"outflank", "Outflank", 2, 2, {2, 0, 2}, "", "Order 2 units on each wing", "CH-14"},
    {"general-advance", "General advance", 2, 2, {1, 1, 1}, "",
     "Order 1 unit in each section", "CH-14"},
    {"light-troops", "Light troops", 4, 0, {}, "light", "Order {0} light units", "CH-14"},
    {"medium-troops", "Medium troops", 3, 3, {}, "medium", "Order {0} medium units", "CH-14"},
    {"heavy-troops", "Heavy troops", 2, 2, {}, "heavy", "Order {0} heavy units", "CH-14"},
    {"mounted-troops", "Mounted troops", 1, 1, {}, "mounted",
     "Order {0} mounted units or leaders", "CH-14"},
    {"lead-left", "Lead the left", 1, 1, {1, 0, 0}, "leader",
     "A leader there and 4 units by him", "CH-15"},
    {"lead-centre", "Lead the centre", 1, 1, {0, 1, 0}, "leader",
     "A leader there and 4 units by him", "CH-15"},
    {"lead-right", "Lead the right", 1, 1, {0, 0, 1}, "leader",
     "A leader there and 4 units by him", "CH-15"},
    {"lead-any", "Follow the leader", 3, 3, {1, 1, 1}, "leader",
     "Any leader and 3 units by him", "CH-15"},
    {"advance-line", "Advance the line", 4, 4, {}, "line",
     "A whole line of foot steps 1 hex", "CH-14"},
    {"at-the-run", "At the run", 2, 2, {}, "run", "4 foot together run and attack", "CH-14"},
    {"charge", "Sound the charge", 2, 1, {}, "charge", "{0} mounted units, each +1 die", "CH-14"},
    {"shoot-and-run", "Shoot and run", 2, 0, {}, "shoot",
     "{0} light units move, shoot, move", "CH-14"},
    {"hail", "Hail of missiles", 1, 1, {}, "volley", "Every missile unit shoots twice", "CH-14"},
    {"press", "Press the fight", 1, 1, {}, "clash", "Units in contact attack at +2 dice", "CH-14"},
    {"seize", "Seize the moment", 1, 0, {}, "seize", "Roll {0} dice for orders, +1 die", "CH-16"},
    {"rally", "Rally", 1, 1, {}, "rally", "Rebuild units near a leader", "CH-17"},
    {"answer", "Answer in kind", 2, 2, {}, "answer", "Copy the enemy's last card", "CH-18"},
    {"strike-first", "Strike first", 1, 1, {}, "strike", "When attacked, roll first", "CH-19"},
}};
// clang-format on

}  // namespace

const CardFacts& facts(Card card) { return table[index(card)]; }

std::optional<Card> find_card(std::string_view id) {
  for (const Card card : all_cards) {
    if (facts(card).id == id) {
      return card;
    }
  }
  return std::nullopt;
}

Card mirrored(Card card) {
  // Each left card is followed by its centre and its right.
  for (const Card left : {Card::two_left, Card::three_left, Card::four_left, Card::lead_left}) {
    const auto right = static_cast<Card>(index(left) + 2);
    if (card == left || card == right) {
      return card == left ? right : left;
    }
  }
  return card;
}

Pile Pile::full_deck(bool marian) {
  Pile deck;
  for (const Card card : all_cards) {
    const int copies = marian ? facts(card).marian_copies : facts(card).copies;
    for (int copy = 0; copy < copies; ++copy) {
      deck.add(card);
    }
  }
  return deck;
}

CardKinds Pile::kinds() const {
  CardKinds kinds;
  std::size_t size = 0;
#pragma GCC unroll 32
  for (std::size_t at = 0; at < card_kinds; ++at) {
    kinds.cards[size] = static_cast<Card>(at);
    size += counts_[at] > 0 ? 1U : 0U;
  }
  kinds.size = size;
  return kinds;
}

Card Pile::nth(int position) const {
  for (const Card card : all_cards) {
    position -= count(card);
    if (position < 0) {
      return card;
    }
  }
  return Card::none;
}

void Pile::take_all(Pile& other) {
  for (std::size_t at = 0; at < card_kinds; ++at) {
    counts_[at] += other.counts_[at];
  }
  size_ += other.size_;
  other = {};
}

}  // namespace acies::cards
