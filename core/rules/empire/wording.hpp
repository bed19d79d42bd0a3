// Phrases and events that several steps share.
#pragma once

#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/telling.hpp"
#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

inline constexpr Side romans = Side::first;
inline constexpr Side barbarians = Side::second;

constexpr std::string_view face_name(int face) {
  return std::string_view("123456").substr(static_cast<std::size_t>(face - 1), 1);
}
/// "1 army", "3 armies".
std::string armies_text(int armies);
/// "A legion", "3 legions".
std::string legions_text(int legions);
/// "Gaul, Hispania or Rome", with `last` as "or".
std::string listed(Provinces some, std::string_view last);
/// "Rome" or "Constantinople".
std::string_view seat_name(Province seat);
/// "1" or "1-4".
std::string faces_up_to(int highest);
/// "An army falls".
std::string_view blow_text(Blow blow);
/// What each die of an attack on `target` needs, as things stand.
Reasons attack_reasons(const State& state, Province target);

constexpr Token::Kind army_token(bool civilised) {
  return civilised ? Token::Kind::army : Token::Kind::tribe;
}
inline Token::Kind city_token(const State& state, Province at) {
  return state.capital == at ? Token::Kind::capital : Token::Kind::city;
}
inline Side owner_of(const State& state, Province at) {
  return state.friendly.has(at) ? romans : barbarians;
}

/// Some tokens of one kind.
struct Band {
  Side side;
  Token::Kind token;
  int count = 1;
};

/// `band` moves or attacks along `path`.
Event band_event(Event::Kind kind, Band band, std::vector<Place> path, std::string text,
                 RuleId rule);
Event gain_event(Band band, Province at, std::string text, RuleId rule);
Event loss_event(Band band, Province at, std::string text, RuleId rule);
Event note_at(Side side, Province at, std::string text, RuleId rule);
Event roll_event(Side side, Province at, int face, Die::Effect effect, std::string text,
                 RuleId rule);
Event money_event(int change, std::string text, RuleId rule);

/// The result of a game that is over (EM-28, EM-29).
Result verdict(const Setup& setup, const State& state);

}  // namespace acies::empire
