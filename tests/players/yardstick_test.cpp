// `greedy` is the yardstick of every other player, so its games must never change.
#include <array>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/simulation/simulation.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("players");

TEST_CASE("random and greedy play the games that they always have") {
  struct Frozen {
    std::string_view id;
    std::uint64_t random;
    std::uint64_t greedy;
  };
  // From `acies simulate ID --games 10 --players A,A --json`.
  constexpr std::array<Frozen, 13> frozen{{
      {"first-battle", 0x8b2764a78725a1e5U, 0xe77066a5ba1ca8c2U},
      {"agricola", 0xc6bf4e95aa8cdef0U, 0x8e696dfbb0c6baecU},
      {"brigantes", 0x071bec2466974313U, 0x1e5906be3321a917U},
      {"britannia", 0x5d7f13eab4f7193aU, 0x92b37172f5adc4b5U},
      {"byzantium", 0x3cdb79ce9afbe3a3U, 0xec7cf634516494f7U},
      {"callinicum-table", 0xf27e1dd020126703U, 0x5eb7b823a080dc04U},
      {"callinicum", 0x1ddeb94058161ad7U, 0x782955bf068d66cdU},
      {"empire-west", 0xa6a3fdcd190318f4U, 0x6c34393172603b83U},
      {"empire", 0x39d53bc132fbf8d4U, 0x7188571a957526a4U},
      {"justinian", 0xe725dc4845ee01f5U, 0xb0962e08650209dbU},
      {"mons-graupius", 0x044720ea3d519a67U, 0x26e4a4f3d7e645ecU},
      {"night-attack", 0xfe5d59a505225402U, 0xe813a358bbb6832cU},
      {"trebbia", 0x9fa6a73985a8dfc8U, 0xb08f2bc334fa062dU},
  }};
  for (const Frozen& row : frozen) {
    const Session start(find_scenario(row.id, 1).value(), 0);
    const auto fingerprint = [&](std::string_view name) {
      const auto player = make_player(name).value();
      const std::array<const Player*, 2> players{player.get(), player.get()};
      Totals totals;
      for (std::uint64_t seed = 0; seed < 10; ++seed) totals += simulate(start, players, seed);
      return totals.fingerprint;
    };
    INFO(row.id);
    CHECK(fingerprint("random") == row.random);
    CHECK(fingerprint("greedy") == row.greedy);
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
