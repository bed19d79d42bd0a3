#include "core/scenario/cards/position.hpp"

#include <fmt/format.h>

#include "core/scenario/heading.hpp"

namespace acies::cards {
namespace {

std::optional<Card> read_card(const Entry& entry) {
  std::vector<std::string_view> words;
  for (const Card card : all_cards) {
    words.push_back(facts(card).id);
    words.push_back(facts(card).title);
  }
  const auto at = entry.choice(words, "card");
  return at ? std::optional(all_cards[*at / 2]) : std::nullopt;
}

void deal_listed(const Entry& list, Pile& deck, Pile& pile) {
  for (const Entry& entry : list.items()) {
    const std::optional<Card> card = read_card(entry);
    if (card && deck.count(*card) == 0) {
      entry.fault(fmt::format("the deck has no more copies of '{}'", facts(*card).id));
    } else if (card) {
      deck.remove(*card);
      pile.add(*card);
    }
  }
}

void read_hands(const Entry& table, Setup& setup) {
  for (const Entry& list : table.members()) {
    if (const auto side = read_side_key(list, setup.words)) {
      Pile& hand = setup.opening.hands[index(*side)];
      deal_listed(list, setup.opening.deck, hand);
      if (hand.size() > setup.command[index(*side)]) {
        list.fault(fmt::format("a hand of {} cards is more than the side's command of {}",
                               hand.size(), setup.command[index(*side)]));
      }
    }
  }
}

std::string card_list(const Pile& pile) {
  std::string text;
  for (int position = 0; position < pile.size(); ++position) {
    text += fmt::format("{}\"{}\"", position > 0 ? ", " : "", facts(pile.nth(position)).id);
  }
  return '[' + text + ']';
}

}  // namespace

void read_position(const Entry& table, Setup& setup) {
  std::vector<std::string_view> keys{"turn",      "banners", "hands",      "discards",
                                     "last_card", "redraws", "just_redrew"};
  if (setup.table) {
    keys.emplace_back("columns");
  }
  table.allow(keys);
  State& state = setup.opening;
  state.turn_number = static_cast<std::uint16_t>(table["turn"].number(1, turn_limit, 1));
  for (const Entry& banners : table["banners"].members()) {
    if (const auto side = read_side_key(banners, setup.words)) {
      state.banners[index(*side)] =
          static_cast<std::uint8_t>(banners.number(0, setup.banners_to_win[index(*side)] - 1, 0));
    }
  }
  state.deck = Pile::full_deck(setup.switches.marian_deck);
  read_hands(table["hands"], setup);
  deal_listed(table["discards"], state.deck, state.discards);
  state.last_card = read_card(table["last_card"]).value_or(Card::none);
  if (state.last_card == Card::answer) {
    table["last_card"].fault("give the card that 'answer' counted as, or leave 'last_card' out");
  } else if (state.last_card == Card::strike_first) {
    state.last_card = Card::none;  // CH-18
  }
  state.redraws = static_cast<std::uint8_t>(table["redraws"].number(0, 2, 0));
  state.just_redrew = table["just_redrew"].flag();
}

std::string write_position(const Battle& battle) {
  std::string text = fmt::format("\n[position]\nturn = {}\n", battle.turn_number);
  for (std::size_t side = 0; side < 2; ++side) {
    text += fmt::format("banners.{0} = {1}\nhands.{0} = {2}\n",
                        toml_string(battle.setup().words.sides[side].name), battle.banners[side],
                        card_list(battle.hands[side]));
  }
  text += fmt::format("discards = {}\n", card_list(battle.discards));
  if (battle.last_card != Card::none) {
    text += fmt::format("last_card = \"{}\"\n", facts(battle.last_card).id);
  }
  if (battle.redraws > 0 || battle.just_redrew) {
    text += fmt::format("redraws = {}\njust_redrew = {}\n", battle.redraws, battle.just_redrew);
  }
  return text;
}

}  // namespace acies::cards
