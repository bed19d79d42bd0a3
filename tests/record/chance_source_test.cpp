#include "core/record/chance_source.hpp"

#include <array>
#include <vector>

#include <doctest/doctest.h>

namespace acies {
namespace {

Chance die(std::uint8_t purpose, std::uint8_t subject) {
  Chance chance{.purpose = purpose, .subject = subject};
  std::uint8_t value = 0;
  for (const auto* name : {"light", "medium", "heavy", "leader", "flag", "sword"}) {
    chance.outcomes.push_back({++value, 1, name});
  }
  return chance;
}

std::vector<int> roll(ChanceSource& source, int turn, const Chance& chance) {
  std::vector<int> values(12);
  for (int& value : values) value = source.draw(turn, chance).value;
  return values;
}

std::vector<int> roll(std::uint64_t seed, int turn, const Chance& chance) {
  ChanceSource source(seed);
  return roll(source, turn, chance);
}

}  // namespace

TEST_SUITE_BEGIN("chance");

TEST_CASE("a roll depends on the seed, the turn, the purpose, the subject and the count") {
  ChanceSource source(7);
  const auto first = roll(source, 3, die(1, 2));
  CHECK(first == roll(7, 3, die(1, 2)));
  CHECK(first != roll(source, 3, die(1, 2)));
  CHECK(first != roll(8, 3, die(1, 2)));
  CHECK(first != roll(7 + (std::uint64_t{1} << 63U), 3, die(1, 2)));
  CHECK(first != roll(7, 4, die(1, 2)));
  CHECK(first != roll(7, 3, die(2, 2)));
  CHECK(first != roll(7, 3, die(1, 3)));
}

TEST_CASE("a roll does not depend on other pieces' rolls or on earlier turns") {
  ChanceSource source(7);
  roll(source, 2, die(1, 2));
  roll(source, 3, die(1, 5));
  CHECK(roll(source, 3, die(1, 2)) == roll(7, 3, die(1, 2)));
}

TEST_CASE("outcomes come in proportion to their weights, across seeds and within one") {
  Chance deck{.kind = Chance::Kind::card};
  deck.outcomes.push_back({0, 1, "rare"});
  deck.outcomes.push_back({1, 3, "usual"});
  deck.outcomes.push_back({2, 6, "plentiful"});
  std::array<double, 3> across{};
  std::array<double, 3> within{};
  ChanceSource one(0);
  constexpr int draws = 50'000;
  for (std::uint64_t seed = 0; seed < draws; ++seed) {
    across.at(ChanceSource(seed).draw(1, deck).value) += 1.0 / draws;
    within.at(one.draw(1, deck).value) += 1.0 / draws;
  }
  for (const Outcome& card : deck.outcomes) {
    CHECK(std::abs(across.at(card.value) - (card.weight / 10.0)) < 0.01);
    CHECK(std::abs(within.at(card.value) - (card.weight / 10.0)) < 0.01);
  }
}

TEST_CASE("a die goes by its number or its name, and a card by its name alone") {
  Chance chance = die(0, 0);
  CHECK(find_outcome(chance, "6").value().name == "sword");
  CHECK(find_outcome(chance, " Flag ").value().value == 5);
  for (const auto* bad : {"0", "7", "-1", "1.5", "", "axe"}) {
    CAPTURE(std::string(bad));
    const auto outcome = find_outcome(chance, bad);
    REQUIRE_FALSE(outcome.has_value());
    CHECK(outcome.error().contains("6 or sword"));
  }
  chance.kind = Chance::Kind::card;
  CHECK_FALSE(find_outcome(chance, "6").has_value());
}

TEST_SUITE_END();

}  // namespace acies
