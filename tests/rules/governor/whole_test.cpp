// Whole turns and whole campaigns.
#include <algorithm>
#include <array>
#include <span>

#include "core/players/player.hpp"
#include "core/record/record.hpp"
#include "core/rules/governor/game.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/record/games.hpp"
#include "tests/rules/governor/campaign.hpp"

namespace acies::governor_trial {
namespace {

TEST_CASE("GV-46 The worked example, step for step") {
  Campaign campaign(find_scenario("agricola").value());
  campaign.play("dem1 ord1 ord3 sil1 dec1  par1 bri1 bri3 vot1  ice1 crl1 dob1 cat1");
  campaign.play("send:xx send:xx send:ii send:ix attach:xx");
  CHECK(campaign.where("ice1 crl1 dob1 cat1") == "xx xx ii ix");
  CHECK(campaign.actions() == 3);
  CHECK(campaign.coins() == 4);

  CHECK(campaign.play("suppress:xx/ordovices 3 2 tae1").cups() == "4/13/16");
  CHECK(campaign.where("ord3 ord1") == "dead dead");
  CHECK(campaign.play("4 sil3").cups() == "4/13/15");
  CHECK(campaign.stack("silures") == "sil1 sil3");

  CHECK(campaign.play("suppress:ix/parisi 3 cal1").cups() == "5/13/17");
  CHECK(campaign.where("ord3 ord1 par1") == "hostile unfriendly friendly");
  CHECK(campaign.play("6 vot2 3 druid 2").cups() == "5/13/15");
  CHECK(campaign.stack("votadini") == "vot1 vot2");
  CHECK(campaign.where("bri3 druid") == "dead silures");

  CHECK(campaign.play("garrison:ii/cornovii ice2").cups() == "4/14/15");
  CHECK(campaign.legion("ii") == "cornovii 1 1 dob1");
  CHECK(campaign.actions() == 0);
  CHECK(campaign.play("1 crn1 3").cups() == "4/15/14");
  CHECK(campaign.play("pass 2 tae1").cups() == "4/15/13");

  CHECK(campaign.play("6 6").cups() == "4/16/13");
  CHECK(campaign.where("bri1 tae1") == "unfriendly taexali");
  CHECK(campaign.play("dam1 ven1 calgacus").cups() == "4/13/16");
  CHECK(campaign.coins() == 6);
  CHECK(campaign.play("par1 crl2 dob2 hire:par1 send:ii").coins() == 5);
  CHECK(campaign.play("done").cups() == "3/13/16");
  CHECK(campaign.play("build:catuvellauni").coins() == 3);
  CHECK(campaign.points() == 2);
  CHECK(campaign.play("buy").points() == 3);
  CHECK(campaign.coins() == 0);
  CHECK(campaign.game().turn() == 2);
  CHECK(campaign.actions() == 4);
}

TEST_CASE("GV-45 Aimless play loses, and sensible play wins some campaigns but not all") {
  const Session start = tests::opened("agricola");
  const auto wins = [&](std::string_view name, std::uint64_t games) {
    const auto player = make_player(name).value();
    const std::array<const Player*, 1> players{player.get()};
    Totals totals;
    for (std::uint64_t seed = 0; seed < games; ++seed) totals += simulate(start, players, seed);
    CHECK(totals.unfinished == 0);
    return totals.wins[0];
  };
  CHECK(wins("random", 100) < 5);
  const auto sensible = wins("greedy", 20);
  CHECK(sensible > 0);
  CHECK(sensible < 20);
}

/// What the map and the cups show, and the units that are in neither.
int chits_in_sight(const View& view, const governor::State& state) {
  int count = state.defeated.size() + state.drawn.size() + state.pool.size();
  for (std::size_t cup = 0; cup < 3; ++cup) count += view.campaign->cups.at(cup).count;
  for (const governor::Force& force : state.legions) count += force.auxiliaries.size();
  for (const SiteView& site : view.campaign->sites) {
    for (const Token& token : site.tokens) {
      if (token.kind == Token::Kind::tribe || token.kind == Token::Kind::chief)
        count += token.count;
    }
  }
  return count;
}

int cohorts_in_use(const governor::State& state) {
  int count = state.garrisons.size() + state.dead_recruits + state.dead_veterans;
  for (const governor::Force& force : state.legions) count += force.cohorts();
  return count;
}

/// The cups change by just what the events say, so that the picture can follow.
void check_cups(const View& before, const View& after, std::span<const Event> events) {
  for (std::size_t cup = 0; cup < before.campaign->cups.size(); ++cup) {
    int count = before.campaign->cups[cup].count;
    for (const Event& event : events) count += event.cups.empty() ? 0 : event.cups.at(cup);
    REQUIRE(count == after.campaign->cups[cup].count);
  }
}

TEST_CASE("Chits, cohorts and a battle's units are conserved through whole campaigns") {
  int battle_steps = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    INFO("seed " << seed);
    Session session = tests::opened("agricola", seed);
    View before = session.game().view(Side::first);
    while (!session.game().result()) {
      tests::step(session, seed < 3 ? "greedy" : "random");
      const Move& move = session.moves().back();
      INFO(move.word << " in turn " << move.turn);
      const governor::State& was = governor::GovernorGame::of(session.before()).state();
      const governor::State& state = governor::GovernorGame::of(session.game()).state();
      const std::span events = std::span(session.events()).subspan(move.first_event);
      View view = session.game().view(Side::first);
      REQUIRE(session.game().flaw().value_or("") == "");
      REQUIRE(chits_in_sight(view, state) == 46);
      check_cups(before, view, events);

      // Pieces enter and leave play only by raids, de-escalation and the levy.
      const bool year_end = std::ranges::any_of(events, [](const Event& event) {
        return event.rules[0] == "GV-34" || event.rules[0] == "GV-35" || event.rules[0] == "GV-39";
      });
      if (!year_end) REQUIRE(cohorts_in_use(state) == cohorts_in_use(was));
      if (view.line) {
        ++battle_steps;
        const auto& fighters = view.line->fighters;
        int units = 0;
        for (const governor::Legion legion : state.party) {
          units += state.legions[legion].cohorts() + state.legions[legion].auxiliaries.size();
        }
        REQUIRE(std::ranges::count(fighters, true, &Fighter::roman) == units);
        const auto warbands = std::ranges::count_if(fighters, [](const Fighter& one) {
          return !one.roman && (one.dead || one.at != nowhere);
        });
        if (!view.line->deploying) REQUIRE(warbands == view.line->warbands);
      }
      before = std::move(view);
    }
  }
  CHECK(battle_steps > 20);
}

TEST_CASE("A record taken in the middle of a campaign's battle resumes there") {
  Session session = tests::opened(
      "format = 1\nextends = 'agricola'\n[position]\ntribes = ['sil1', 'sil2', 'sil4']\n", 3);
  for (const std::string_view word : {"battle:xx/silures", "join:ix", "join:ii"}) {
    REQUIRE(session.apply(word));
  }
  int rounds = 0;
  for (; session.game().view(Side::first).line; tests::step(session)) {
    const LineView line = session.game().view(Side::first).line.value();
    rounds = line.round;
    auto resumed = read_record(write_record(session));
    REQUIRE(resumed.has_value());
    CHECK_FALSE(resumed->notice());
    CHECK(resumed->game().hash() == session.game().hash());
    CHECK(resumed->game().view(Side::first).line.value().round == line.round);
    Session going_on = session.fork(session.seed());
    tests::step(going_on);
    tests::step(*resumed);
    CHECK(resumed->game().hash() == going_on.game().hash());
  }
  CHECK(rounds > 0);
}

TEST_CASE("A record of the shipped campaign resumes in a later year's battle, and ends the same") {
  Session session = tests::opened("agricola", 2);
  tests::play_until(session, [](const Game& game) {
    const auto line = game.view(Side::first).line;
    return game.turn() > 1 && line && line->round > 0;
  });
  Session resumed = tests::opened(write_record(session));
  CHECK(resumed.game().hash() == session.game().hash());
  for (Session* const one : {&session, &resumed}) {
    while (!one->game().result()) tests::step(*one, "random");
  }
  CHECK(write_record(resumed) == write_record(session));
}

}  // namespace
}  // namespace acies::governor_trial
