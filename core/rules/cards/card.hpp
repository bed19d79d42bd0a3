// The command cards, and piles of them (CH-14).
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/game/types.hpp"

namespace acies::cards {

enum class Card : std::uint8_t {
  two_left,
  two_centre,
  two_right,
  three_left,
  three_centre,
  three_right,
  four_left,
  four_centre,
  four_right,
  outflank,
  general_advance,
  light_troops,
  medium_troops,
  heavy_troops,
  mounted_troops,
  lead_left,
  lead_centre,
  lead_right,
  lead_any,
  advance_line,
  at_the_run,
  charge,
  shoot_and_run,
  hail,
  press,
  seize,
  rally,
  answer,
  strike_first,
  none,
};

constexpr std::size_t index(Card card) { return static_cast<std::size_t>(card); }
inline constexpr std::size_t card_kinds = index(Card::none);

inline constexpr std::array<Card, card_kinds> all_cards = [] {
  std::array<Card, card_kinds> cards{};
  for (std::size_t at = 0; at < card_kinds; ++at) {
    cards[at] = static_cast<Card>(at);
  }
  return cards;
}();

struct CardFacts {
  std::string_view id;
  std::string_view title;
  int copies;
  int marian_copies;  ///< BR-2.
  /// For the owner's left, centre and right: the orders of a section card, or 1 where a leadership
  /// card may find its leader.
  std::array<int, 3> sections;
  std::string_view emblem;
  std::string_view text;  ///< "{0}" stands for the most pieces that it orders.
  RuleId rule;
};

const CardFacts& facts(Card card);
std::optional<Card> find_card(std::string_view id);

constexpr bool is_section_card(Card card) { return card <= Card::general_advance; }
constexpr bool is_leadership(Card card) {
  return card >= Card::lead_left && card <= Card::lead_any;
}
/// The card with left and right swapped (CH-18).
Card mirrored(Card card);

/// Different cards, in their order.
struct CardKinds {
  std::array<Card, card_kinds> cards{};
  std::size_t size = 0;

  [[nodiscard]] const Card* begin() const { return cards.data(); }
  [[nodiscard]] const Card* end() const { return begin() + size; }
};

/// Cards without an order. A draw is a chance step, so the deck needs none either.
class Pile {
 public:
  /// All the cards of a game.
  static Pile full_deck(bool marian);

  [[nodiscard]] int count(Card card) const { return counts_[index(card)]; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] CardKinds kinds() const;
  /// The card at `position` when the pile is sorted.
  [[nodiscard]] Card nth(int position) const;

  void add(Card card) {
    ++counts_[index(card)];
    ++size_;
  }
  void remove(Card card) {
    assert(count(card) > 0);
    --counts_[index(card)];
    --size_;
  }
  /// Moves every card of `other` here.
  void take_all(Pile& other);

  friend bool operator==(const Pile&, const Pile&) = default;

 private:
  std::array<std::uint8_t, 31> counts_{};
  std::uint8_t size_ = 0;
};

}  // namespace acies::cards
