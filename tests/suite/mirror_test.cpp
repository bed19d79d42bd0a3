// Mirroring a position mirrors its legal moves. Two games are played side by side, one each way.
#include <algorithm>
#include <tuple>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/record/link.hpp"
#include "core/record/record.hpp"
#include "tests/suite/skirmish.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

/// An offer or a piece, as it looks in the first game.
using Image = std::tuple<int, int, int, int, int, std::string_view>;

Image image(const Game& game, bool mirrored, int what, PieceId piece, Pose pose,
            std::string_view card = {}) {
  const Place at = mirrored ? mirror(game.scenario(), pose.at) : pose.at;
  const Heading heading = mirrored ? mirror(pose.heading) : pose.heading;
  return {what, static_cast<int>(piece), at.x, at.y, static_cast<int>(heading), card};
}

std::vector<Image> offers_of(const Game& game, const View& view, bool mirrored) {
  const bool table = game.scenario().table_map() != nullptr;
  std::vector<Image> images;
  for (const Offer& offer : view.offers) {
    // A hex behind a unit is as near by the left as by the right, so the facing there is a tie.
    const bool faces = table || offer.via == Offer::Via::heading;
    const int answer = offer.via == Offer::Via::button ? std::abs(offer.action.value) : 0;
    images.push_back(image(game, mirrored, offer.action.verb + (256 * answer), offer.piece,
                           {offer.place, faces ? offer.heading : Heading::none}, offer.card));
  }
  return images;
}

std::vector<Image> pieces_of(const Game& game, const View& view, bool mirrored) {
  std::vector<Image> images;
  for (const PieceView& piece : view.pieces) {
    images.push_back(image(game, mirrored, piece.strength, piece.id, {piece.place, piece.heading}));
  }
  return images;
}

/// The moves that are not listed: any wheel and any distance.
void require_same_free_moves(const Game& game, const Game& twin, Random& random) {
  const int longest = game.scenario().info().system == "cards" ? 25 : 250;
  for (int tries = 0; tries < 12; ++tries) {
    const int wheel = 15 * (static_cast<int>(random.below(15)) - 7);
    const auto length = 1 + random.below(static_cast<std::uint32_t>(longest));
    const auto legal = [&](const Game& either, int degrees) {
      const auto action = either.read(fmt::format("move:{}/{}", degrees, length));
      return action && !either.refusal(*action);
    };
    INFO(wheel, " degrees, then ", length);
    REQUIRE(legal(game, wheel) == legal(twin, -wheel));
  }
}

/// Whether a rule that favours one hand has come into play: the order of a rampage, or of the
/// directions of a flight on hexes.
bool lopsided(const Session& session) {
  const bool hexes = session.scenario()->hex_map() != nullptr;
  return std::ranges::any_of(session.events(), [&](const Event& event) {
    const RuleId rule = event.rules.front();
    return rule == "CH-47" || rule == "TR-45" || (hexes && rule == "OD-35");
  });
}

/// Gives the number of moments at which moves were compared.
int play_side_by_side(const Pairing& pairing, std::uint64_t seed) {
  Session session(skirmish(pairing, seed), seed);
  Session twin(skirmish(pairing, seed, true), seed);
  const bool hexes = pairing.board == "hex";
  Random random(seed);
  int compared = 0;
  INFO("acies show '", write_link(write_record(session)), "' against acies show '",
       write_link(write_record(twin)), "'");
  while (!session.game().result() && session.move_count() < 150 && !lopsided(session)) {
    const View view = session.game().view(session.game().to_act());
    const View other = twin.game().view(twin.game().to_act());
    const bool alike =
        pieces_of(session.game(), view, false) == pieces_of(twin.game(), other, true);
    // On hexes the rules break a tie between two ways to one place.
    if (hexes && !alike) break;
    REQUIRE(alike);
    const auto offers = offers_of(session.game(), view, false);
    const auto twins = offers_of(twin.game(), other, true);
    REQUIRE(std::ranges::is_permutation(offers, twins));
    if (!hexes && !view.movers.empty())
      require_same_free_moves(session.game(), twin.game(), random);
    compared += std::ranges::count(view.offers, Offer::Sense::move, &Offer::sense) > 0 ? 1 : 0;

    const std::size_t chosen = random.below(static_cast<std::uint32_t>(offers.size()));
    const std::string_view card = view.offers[chosen].card;
    // On hexes a card's sections do not change places with the ground.
    if (hexes && (card.contains("left") || card.contains("right"))) break;
    const auto same = std::ranges::find(twins, offers[chosen]) - twins.begin();
    REQUIRE(session.apply(view.offers[chosen].action).has_value());
    REQUIRE(twin.apply(other.offers[static_cast<std::size_t>(same)].action).has_value());
  }
  return compared;
}

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("mirroring a position mirrors its legal moves") {
  for (const Pairing& pairing : pairings) {
    INFO(std::string(pairing.title));
    int compared = 0;
    for (int seed = 0; compared < scaled(150); ++seed) {
      REQUIRE(seed < scaled(300));
      compared += play_side_by_side(pairing, static_cast<std::uint64_t>(seed));
    }
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
