#include "web/review/reading.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace acies::web {
namespace {

/// An estimate runs over 2000 while a chance runs over 100 points.
int points_of(int change) { return (change + 10) / 20; }

/// "Year", from "Year 4 of 8".
std::string turn_word_of(const std::string& clock) {
  const std::size_t number = clock.find_first_of("0123456789");
  return number == std::string::npos || number == 0 ? "Turn" : clock.substr(0, number - 1);
}

}  // namespace

Reading::Reading(const Battle& battle, const Review& made)
    : match(battle.match()),
      review(made),
      reader(match.audience()),
      upper(is_player(reader) ? reader : Side::first),
      turn_word(turn_word_of(battle.step().view().clock)) {}

const theme::Livery& Reading::livery(Side side) const {
  if (side == Side::first || !match.solitaire()) return theme::livery(match.side_info(side).colour);
  return match.side_info(Side::first).colour == SideInfo::Colour::red ? theme::blue : theme::red;
}

std::string Reading::ahead(Side side) const {
  if (match.solitaire()) return side == Side::first ? "Winning" : "Losing";
  return match.side_info(side).name + " ahead";
}

std::string Reading::name(const Review::Turn& turn) const {
  return fmt::format("{} {}", turn_word, turn.number);
}

std::string Reading::chances(const Review::Turning& turning, bool in_two_lines) const {
  const Side side = is_player(reader) ? reader : turning.gainer();
  const auto chance = [&](std::size_t at) {
    return points_of(1000 + seen_by(side, review.line[at]));
  };
  return fmt::format("{} chances {}{}from {}% to {}%",
                     side == reader ? "Your" : match.side_info(side).adjective,
                     side == turning.gainer() ? "rose" : "fell", in_two_lines ? '\n' : ' ',
                     chance(turning.first_beat), chance(turning.end_beat));
}

std::string Reading::amount(int total) const {
  const int points = points_of(std::abs(total));
  const Side side = total > 0 ? Side::first : Side::second;
  // A whole game's swings can add up to more than 100, so no per cent sign follows.
  if (points == 0) return "Even";
  if (match.solitaire()) return fmt::format("You {}{}", side == reader ? "+" : "−", points);
  return fmt::format("{} +{}", side == reader ? "You" : match.side_info(side).name, points);
}

}  // namespace acies::web
