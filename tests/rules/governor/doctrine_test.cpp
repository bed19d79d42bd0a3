// What the search player's doctrines make of a campaign, and the reasons that they give.
#include "core/players/player.hpp"
#include "core/record/chance_source.hpp"
#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

std::string advised(const Campaign& campaign) {
  const Game& game = campaign.game();
  return game.write(make_follower(game.school().doctrines.front())->choose(game, 1, 0));
}

std::string why(const Campaign& campaign, const std::string& word) {
  const std::array plan{campaign.game().read(word).value()};
  return campaign.game().reason(plan);
}

/// Plays a campaign by the first doctrine, and shows `look` each position with a choice.
template <typename Look>
bool wins_campaign(const Scenario& scenario, std::uint64_t seed, const Look& look) {
  const auto game = scenario.start(nullptr);
  const auto player = make_follower(game->school().doctrines.front());
  ChanceSource source(seed);
  for (int moves = 0; game->to_act() != Side::nobody;) {
    if (game->to_act() == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
    } else {
      look(*game);
      game->apply(player->choose(*game, seed, moves++), nullptr);
    }
  }
  return game->result().value().winner == Side::first;
}

TEST_CASE("A governor's doctrine puts down the last rebel of a region that it holds") {
  const Campaign campaign("garrisons = ['Ordovices', 'Parisi']; tribes = ['dec2']");
  CHECK(advised(campaign) == "suppress:xx/deceangli");
  CHECK(why(campaign, "suppress:xx/deceangli") == "It is 75% likely to quiet Wales, for 2 points.");
}

TEST_CASE("A governor's doctrine fights for promotions, and says so") {
  const Campaign campaign("tribes = ['par1', 'par2']");
  const std::string first = advised(campaign);
  CHECK(first.starts_with("battle:"));
  CHECK(why(campaign, "battle:xx/parisi") ==
        "A victory can make veterans picked men, worth a point a year.");
}

TEST_CASE("The first doctrine wins most campaigns, and the estimate foresees how many") {
  constexpr int games = 400;
  const ScenarioPtr scenario = find_scenario("agricola").value();
  int wins = 0;
  int foreseen = 0;
  for (std::uint64_t seed = 600'000; seed < 600'000 + games; ++seed) {
    wins += wins_campaign(*scenario, seed, [&](const Game& game) {
      if (game.turn() == 2 && game.at_turn_start()) foreseen += 1000 + game.estimate(Side::first);
    });
  }
  CHECK(wins > games * 55 / 100);
  CHECK(std::abs((foreseen / 2000) - wins) < games / 10);
}

TEST_CASE("Every choice of a campaign has a reason of one short line") {
  const ScenarioPtr scenario = find_scenario("agricola").value();
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    wins_campaign(*scenario, seed, [](const Game& game) {
      ActionList actions;
      game.legal(actions);
      for (const Action& action : actions) {
        const std::string reason = game.reason({&action, 1});
        INFO(reason);
        REQUIRE((reason.size() <= 72 && reason.ends_with('.')));
      }
    });
  }
}

}  // namespace
}  // namespace acies::governor_trial
