// The empire's doctrines: that their advice makes sense, and that they say truly why.
#include <algorithm>
#include <array>

#include <doctest/doctest.h>

#include "core/record/chance_source.hpp"
#include "tests/rules/empire/reign.hpp"

namespace acies::empire_trial {
namespace {

Action counsel_in(const Game& game) {
  Choices choices;
  game.advise(game.school().doctrines.front(), choices);
  return std::ranges::max(choices, {}, &Choice::score).action;
}

std::string counsel(const Reign& reign) { return reign.game().write(counsel_in(reign.game())); }

std::string reason(const Reign& reign, const std::string& word) {
  return reign.game().reason(std::array{reign.game().read(word).value()});
}

/// Calls `look` at each of a player's steps, and says whether the game was won.
template <typename Look>
bool follow_counsel(const Reign& start, std::uint64_t seed, const Look& look) {
  const auto game = start.game().clone();
  ChanceSource source(seed);
  while (game->to_act() != Side::nobody) {
    if (game->to_act() == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
    } else {
      look(*game);
      game->apply(counsel_in(*game), nullptr);
    }
  }
  return game->result().value().winner == Side::first;
}

TEST_CASE("The doctrine takes the cheaper city, and says what the chance is") {
  const Reign reign(
      "talents = 0; friendly = ['Rome']; legions = { Rome = 2 }; "
      "cities = ['Sicily', 'Cisalpine']; civilised = ['Cisalpine']");
  CHECK(counsel(reign) == "attack:rome/sicily");
  CHECK(reason(reign, "attack:rome/sicily") ==
        "Sicily is worth a point each turn: 2 chances in 3 to take it.");
  CHECK(reason(reign, "attack:rome/cisalpine").contains("1 chance in 3"));
}

TEST_CASE("The doctrine raises a legion beside a city that it wants, and names the city") {
  const Reign reign("talents = 1; friendly = ['Britain', 'Rome']; cities = ['Sicily']");
  CHECK(counsel(reign) == "raise:rome");
  CHECK(reason(reign, "raise:rome") ==
        "A legion to attack Sicily, which is worth a point each turn.");
}

TEST_CASE("The doctrine gives up bare land to meet invaders at a landing, and then stays there") {
  Reign reign(
      "turn = 18; talents = 0; friendly = ['Carthage', 'Sicily', 'Rome']; "
      "cities = ['Sicily', 'Rome']; legions = { Carthage = 1 }; " +
          all_held_but("Carthage Sicily Rome"),
      wave("Berber", 5));
  CHECK(counsel(reign) == "move:carthage/sicily");
  CHECK(reason(reign, "move:carthage/sicily") ==
        "Falls back from Carthage to Sicily: a landing is easier to beat.");
  CHECK(reason(reign, "raise:sicily") ==
        "Guards Sicily: invaders landing from the sea are easier to beat.");
  CHECK(counsel(reign.play("move:carthage/sicily")) == "end");
}

TEST_CASE("A legion falls back only before the wave that it will then meet") {
  const Reign reign = Reign::shipped("byzantium").after("5 4");
  CHECK(reason(reign, "move:carthage/cyrene") ==
        "Guards Cyrene, which invaders from Arabia may reach.");
  CHECK(reason(reign, "move:egypt/cyrene") ==
        "Falls back from Egypt to Cyrene, to meet fewer armies.");
  CHECK(reason(reign, "move:syria/sicily").starts_with("Guards Sicily"));
  const Reign isles("talents = 0; friendly = ['Sicily', 'Rome']; legions = { Sicily = 1 }; " +
                        all_held_but("Sicily Rome"),
                    wave("Berber", 5));
  CHECK(reason(isles, "move:sicily/rome") ==
        "Falls back from Sicily to Rome, to meet fewer armies.");
}

TEST_CASE("In the last turn, no reason speaks of later ones") {
  const Reign reign("turn = 18; talents = 1; friendly = ['Rome', 'Sicily']; legions = { Rome = 1 }",
                    lull);
  CHECK(reason(reign, "move:rome/sicily") == "No invaders are likely to reach Sicily.");
  CHECK(reason(reign, "raise:sicily") ==
        "Unspent talents score nothing, so raise one more legion.");
}

TEST_CASE("The doctrine still advises an attack once a player has marched") {
  Reign reign(
      "talents = 0; friendly = ['Rome', 'Cisalpine']; legions = { Cisalpine = 1 }; "
      "cities = ['Sicily']");
  CHECK(counsel(reign.play("move:cisalpine/rome")) == "attack:rome/sicily");
}

TEST_CASE("The doctrine crowns an Emperor first, and spends a general on a lost attack") {
  CHECK(counsel(Reign("talents = 3; friendly = ['Rome']; emperor = 'none'", options("emperor"))) ==
        "crown:rome");
  Reign reign(
      "talents = 0; friendly = ['Rome']; legions = { Rome = 1 }; cities = ['Sicily']; "
      "general = true",
      options("skilled_general"));
  reign.play("attack:rome/sicily 6");
  CHECK(counsel(reign) == "set:1");
  CHECK(reason(reign, "set:1") == "Saves the legion, and wins its fight.");
}

TEST_CASE("With every option, all advice is legal and every choice has a short reason") {
  const std::string all = options("emperor skilled_general donatives bribery steadier_waves");
  for (const char* id : {"empire-west", "justinian", "byzantium"}) {
    follow_counsel(Reign::shipped(id, all), 1, [](const Game& game) {
      Choices choices;
      for (const Doctrine& doctrine : game.school().doctrines) {
        game.advise(doctrine, choices);
        REQUIRE_FALSE(choices.empty());
        for (const Choice& choice : choices) REQUIRE_FALSE(game.refusal(choice.action));
      }
      game.score_all(choices);
      for (const Choice& choice : choices) {
        const std::string text = game.reason(std::array{choice.action});
        INFO(text);
        REQUIRE(text.size() <= 72);
        REQUIRE(text.ends_with('.'));
      }
      REQUIRE(game.effort(1000).work <= 500);
    });
  }
}

TEST_CASE("The empire's estimate rises with cities and legions") {
  const auto estimate = [](const std::string& rest) {
    return Reign("turn = 14; points = 150; talents = 6; friendly = ['Asia', 'Rhodes', 'Pontus']; " +
                 rest)
        .game()
        .estimate(Side::first);
  };
  const int poor = estimate("cities = ['Asia']");
  CHECK(estimate("cities = ['Asia', 'Rhodes']") > poor);
  CHECK(estimate("cities = ['Asia']; legions = { Asia = 2 }") > poor);
}

TEST_CASE("The doctrine wins most games of Justinian") {
  const Reign start = Reign::shipped("justinian");
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    wins += follow_counsel(start, seed, [](const Game& /*game*/) {}) ? 1 : 0;
  }
  CHECK(wins > 50);
}

}  // namespace
}  // namespace acies::empire_trial
