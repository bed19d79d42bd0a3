// The hex moves worth judging: every way into contact, and one facing in each other hex.
#include <array>
#include <utility>

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/doctrine/shortlist.hpp"
#include "core/rules/odds/hex/reach.hpp"

namespace acies::odds {
namespace {

constexpr Work work_of_reach = 30;

Heading nearest_hexside(Heading heading, Heading tie) {
  const int past = static_cast<int>(index(heading) % 4);
  const bool back = past < 2 || (past == 2 && turn_between(heading, tie) < 0);
  return turned(heading, back ? -past : 4 - past);
}

}  // namespace

void offer_hex_moves(Survey& survey, Shortlist& list) {
  const Battle& battle = survey.battle();
  const PieceId unit = survey.unit();
  const Pose start = battle.pose(unit);
  const Reach reach(battle, unit);
  survey.charge(work_of_reach);

  std::array<std::uint8_t, HexGrid::max_cells> judged{};  // A bit for each facing.
  const auto offer = [&](const Reach::Arrival& arrival) {
    const Pose end = arrival.pose;
    std::uint8_t& facings = judged[HexGrid::cell(end.at)];
    const auto bit = static_cast<std::uint8_t>(1U << (index(end.heading) / 4));
    if (end == start || (std::exchange(facings, facings | bit) & bit) != 0) return;
    list.offer(end.at == start.at ? make_face(end.heading) : make_move(end.at, end.heading), end,
               arrival.leaves_zone, arrival.cost);
  };

  for (const PieceId enemy : battle.enemies(unit)) {
    if (distance(start.at, battle.at(enemy)) > battle.left(unit) + 1) continue;
    for (int side = 0; side < 6 && !list.enough(); ++side) {
      const Place hex = hex_towards({battle.at(enemy), Heading::north}, side);
      for (const int aside : {0, 4, -4}) {
        const auto arrival = reach.arrival(hex, turned(Heading::south, (4 * side) + aside));
        if (arrival && !arrival->leaves_zone) offer(*arrival);
      }
    }
  }
  if (list.decided()) return;

  const auto offer_quiet = [&](Place hex) {
    const Heading wanted = nearest_hexside(survey.watch({hex, start.heading}), start.heading);
    auto arrival = reach.arrival(hex, wanted);
    if (!arrival) arrival = reach.arrival(hex);
    if (arrival) offer(*arrival);
    survey.charge(1);
  };
  offer_quiet(start.at);
  for (const Place hex : reach.hexes()) {
    if (list.enough()) return;
    offer_quiet(hex);
  }
}

}  // namespace acies::odds
