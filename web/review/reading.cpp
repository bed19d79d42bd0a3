#include "web/review/reading.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace acies::web {
namespace {

/// An estimate runs over 2000 while a chance runs over 100 points.
int points_of(int change) { return (change + 10) / 20; }

}  // namespace

Reading::Reading(const Battle& battle, const Review& made)
    : match(battle.match()),
      review(made),
      reader(match.audience()),
      upper(is_player(reader) ? reader : Side::first),
      turn_word(battle.step().view().line && !match.campaign() ? "Round" : "Turn") {}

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
  if (points == 0) return "Even";
  if (side == reader) return fmt::format("+{}% for you", points);
  if (match.solitaire()) return fmt::format("{}% against you", points);
  return fmt::format("+{}% for the {}", points, match.side_info(side).name);
}

}  // namespace acies::web
