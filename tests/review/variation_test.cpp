// Playing on from the middle of a game tells nothing of the other player's hand.
#include "core/review/variation.hpp"

#include <set>
#include <string>

#include <doctest/doctest.h>

#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

std::multiset<std::string> cards_held(const Session& session, Side side) {
  std::multiset<std::string> ids;
  const View view = session.game().view(side);
  for (const CardView& card : view.sides[index(side)].hand) ids.emplace(card.id);
  return ids;
}

}  // namespace

TEST_CASE("a variation keeps the viewer's hand, and no card of the other's is sure to stay") {
  const Session session = in_turn(6);
  const auto hidden = cards_held(session, Side::second);
  REQUIRE(!hidden.empty());
  std::set<std::string> always(hidden.begin(), hidden.end());
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Session branch = variation(session, session.moves().size(), Side::first, seed);
    CHECK((cards_held(branch, Side::first) == cards_held(session, Side::first)));
    const auto dealt = cards_held(branch, Side::second);
    CHECK(dealt.size() == hidden.size());
    std::erase_if(always, [&](const std::string& id) { return !dealt.contains(id); });
  }
  CHECK(always.empty());
}

}  // namespace acies::tests
