// What the empire tells a player beforehand: routes, blockades, likely invaders, and greedy's
// advice.
#include <algorithm>
#include <cmath>
#include <map>

#include <doctest/doctest.h>

#include "core/board/site_map.hpp"
#include "core/players/player.hpp"
#include "core/report/plain.hpp"
#include "core/rules/empire/action.hpp"
#include "core/rules/empire/game.hpp"
#include "tests/record/games.hpp"

namespace acies::empire {
namespace {

Session position(const std::string& keys, const std::string& rest = "") {
  return tests::opened("format = 1\nsystem = 'empire'\n" + rest + "\n[position]\n" + keys);
}

Place at(std::string_view name) { return place_of(province_named(name)); }

std::string names(const std::vector<Place>& places) {
  std::string text;
  for (const Place place : places) text += std::string(name_of(province_at(place))) + ' ';
  return text;
}

const Offer* offer_for(const Game& game, const View& view, std::string_view word) {
  const auto found = std::ranges::find(view.offers, game.read(word).value(), &Offer::action);
  return found == view.offers.end() ? nullptr : &*found;
}

std::string advice(const Session& session) {
  return session.game().write(make_player("greedy").value()->choose(session.game(), 0, 0));
}

const std::string italy =
    "talents = 0\nfriendly = ['Gaul', 'Cisalpine', 'Rome', 'Sicily']\nlegions = { Gaul = 2 }";

TEST_CASE("Any part of a stack is offered a far march or attack, with its route") {
  const Session session = position(italy);
  const View view = session.game().view(Side::first);
  const Offer* march = offer_for(session.game(), view, "move:gaul/sicily/2");
  REQUIRE(march != nullptr);
  CHECK(names(march->route) == "Gaul Cisalpine Rome Sicily ");
  CHECK(march->count == 2);
  CHECK_FALSE(march->listed);
  const Offer* attack = offer_for(session.game(), view, "attack:gaul/carthage");
  REQUIRE(attack != nullptr);
  CHECK(names(attack->route) == "Gaul Cisalpine Rome Sicily Carthage ");
  CHECK(offer_for(session.game(), view, "move:gaul/sicily/3") == nullptr);
  CHECK(offer_for(session.game(), view, "attack:gaul/cyrene") == nullptr);
}

TEST_CASE("A legion that has marched may march again, but no computer player is told so") {
  Session session = position(italy);
  REQUIRE(session.apply("move:gaul/rome").has_value());
  const View view = session.game().view(Side::first);
  CHECK_FALSE(offer_for(session.game(), view, "move:rome/gaul")->listed);
  CHECK(offer_for(session.game(), view, "move:gaul/rome")->listed);
  CHECK(session.apply("move:rome/gaul").has_value());
}

TEST_CASE("A blocked march names the provinces that would open it") {
  Session session = position(
      "talents = 0\nfriendly = ['Asia', 'Pontus', 'Syria', 'Babylon']\nlegions = { Asia = 1 }");
  const Game& game = session.game();
  const Blockade near = game.blockade(at("Asia"), at("Syria")).value();
  CHECK(names(near.route) == "Asia Cilicia Syria ");
  CHECK(names(near.blockers) == "Armenia Cilicia ");
  CHECK(game.blockade(at("Asia"), at("Babylon")).value().text ==
        "To reach Babylon from Asia, first take Armenia or Cilicia, and 1 more beyond.");
  CHECK(game.blockade(at("Asia"), at("Cyrene")).value().text ==
        "To reach Cyrene from Asia, first take Rhodes.");
  for (const Place open : {at("Pontus"), at("Armenia"), at("Arabia"), nowhere}) {
    CHECK_FALSE(game.blockade(at("Asia"), open).has_value());
  }
  CHECK(
      session.apply("move:asia/syria").error().text ==
      "Hostile provinces block the way. To reach Syria from Asia, first take Armenia or Cilicia.");
}

TEST_CASE("The chance of a first strike allows for forks, hostile cities and the sea") {
  // Of three armies one settles in Mauretania. Half the time the rest go to Carthage, where both
  // must survive its walls, and half of those go on to Sicily.
  const Session session = position("talents = 0\nfriendly = ['Sicily']\ncities = ['Carthage']",
                                   "[[wave]]\nfrom = 'Berber'\narmies = 3");
  const Invasion invasion = session.game().view(Side::first).campaign.value().invasions.at(0);
  CHECK(invasion.chance == Invasion::certain);
  REQUIRE(invasion.strikes.size() == 1);
  CHECK(invasion.strikes[0].chance == 2083);  // 1/2 x 5/6 x 1/2

  const Session overseas = position("talents = 0\nfriendly = ['Gaul']\ncities = ['Hispania']",
                                    "[[wave]]\nfrom = 'Berber'\narmies = 3");
  CHECK(overseas.game().view(Side::first).campaign.value().invasions.at(0).strikes.at(0).chance ==
        1667);  // 1/2 x 4/6 x 1/2
}

TEST_CASE("The main wave strikes first where it was foretold to, as often as foretold") {
  constexpr int trials = 2500;
  for (const auto* options : {"", "[options]\nsteadier_waves = true"}) {
    const Session session = position(
        "turn = 4\ntalents = 0\nfriendly = ['Greece', 'Cisalpine', 'Belgica']\n"
        "cities = ['Macedonia', 'Illyria']\nuncivilised = ['Dacia']",
        options);
    const State& start = EmpireGame::of(session.game()).state();
    std::map<int, int> struck;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
      const auto game = session.game().clone();
      const State& state = EmpireGame::of(*game).state();
      ChanceSource source(seed);
      Events events;
      game->apply(make(Verb::end), &events);
      while (state.turn == 4 && state.step != Step::over) {
        game->resolve(source.draw(4, game->chance()).value, &events);
      }
      // The main wave's march is the run of moves before any other that leaves a homeland.
      int marches = 0;
      for (const Event& event : events) {
        if (event.kind != Event::Kind::move) continue;
        if (homelands.has(province_at(event.path.front())) && ++marches > 1) break;
        if (!start.friendly.has(province_at(event.path.back()))) continue;
        ++struck[event.path.back().x];
        break;
      }
    }
    const Invasion main = session.game().view(Side::first).campaign.value().invasions.at(0);
    CHECK(main.from == at("Steppe"));
    CHECK(main.strikes.size() == 3);
    for (const auto& [site, chance] : main.strikes) {
      const double expected = double(trials) * chance / Invasion::certain;
      CHECK(std::abs(struck[site.x] - expected) < 4 * std::sqrt(expected));
    }
  }
}

TEST_CASE("The events of a whole game account for every legion, army, talent and point") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Session session = tests::opened(
        "format = 1\nextends = 'empire-west'\n"
        "options = { emperor = true, skilled_general = true, donatives = true, bribery = true }",
        seed);
    while (!session.game().result()) tests::step(session, seed % 4 == 0 ? "random" : "greedy");
    ByProvince<int> legions{};
    ByProvince<int> armies{};
    std::map<Meter::Kind, int> meters;
    for (const Event& event : session.events()) {
      if (event.meter) meters[*event.meter] += event.amount;
      const bool army = event.token == Token::Kind::army || event.token == Token::Kind::tribe;
      if ((!army && event.token != Token::Kind::legion) || event.kind == Event::Kind::attack)
        continue;
      ByProvince<int>& counts = army ? armies : legions;
      if (event.kind != Event::Kind::gain) counts[province_at(event.path.front())] -= event.amount;
      if (event.kind != Event::Kind::loss) counts[province_at(event.path.back())] += event.amount;
      for (std::size_t leg = 1; leg < event.path.size(); ++leg) {
        CHECK(links_of(province_at(event.path[leg - 1])).has(province_at(event.path[leg])));
      }
    }
    const State& state = EmpireGame::of(session.game()).state();
    for (const Province province : all_provinces) {
      CHECK(legions[province] == state.legions[province]);
      CHECK(armies[province] == (state.held.has(province) ? 1 : 0));
    }
    CHECK(meters[Meter::Kind::money] == 0);
    CHECK(meters[Meter::Kind::score] == state.points);
  }
}

TEST_CASE("greedy takes the cheapest city, builds early, and stands where the invaders will come") {
  CHECK(advice(position("talents = 0\nfriendly = ['Rome']\nlegions = { Rome = 2 }\n"
                        "cities = ['Sicily', 'Cisalpine']\ncivilised = ['Cisalpine']")) ==
        "attack:rome/sicily");
  CHECK(advice(position("talents = 2\nfriendly = ['Rome']")) == "build:rome");
  const std::string wave = "[[wave]]\nfrom = 'Berber'\narmies = 4";
  const std::string africa =
      "turn = 9\nfriendly = ['Mauretania', 'Carthage', 'Sicily']\n"
      "cities = ['Mauretania', 'Carthage', 'Sicily']\n";
  CHECK(advice(position(africa + "talents = 1", wave)) == "raise:mauretania");
  CHECK(advice(position(africa + "talents = 0\nlegions = { Sicily = 1 }", wave)) ==
        "move:sicily/mauretania");
  CHECK(advice(position(africa + "talents = 0\nlegions = { Mauretania = 1 }", wave)) == "end");
}

TEST_CASE("The text of a position foretells the invaders, and gives each stack two lines") {
  const std::string text = show_text(position(italy, "[[wave]]\nfrom = 'Nord'\narmies = 3"), {});
  INFO(text);
  CHECK(text.contains("100%  3 armies from Nord, who sack cities: Gaul 17%\n"));
  CHECK(text.contains("  move:gaul/TO[/2]         cisalpine, rome, sicily\n"));
  CHECK(text.contains("  attack:gaul/TO[/2]       belgica 83%, britain 83%, carthage 83%"));
}

}  // namespace
}  // namespace acies::empire
