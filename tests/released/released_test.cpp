#include <filesystem>
#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/paths.hpp"
#include "tests/record/games.hpp"
#include "tests/released/files.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("released");

TEST_CASE("every released file opens whole, to its hash and with no notice") {
  for (const Released& file : released()) {
    CAPTURE(file.name);
    const Session session = opened(file.text);
    CHECK_FALSE(session.notice().has_value());
    CHECK(fmt::format("{:016x}", session.game().hash()) == file.hash);
    CHECK(std::ssize(session.moves()) == file.moves);
  }
}

TEST_CASE("each system and board has a released save, link and scenario, and each has a hash") {
  const auto pairing = [](const Scenario& scenario) {
    return scenario.info().system + " " + scenario.info().board;
  };
  std::set<std::string> shipped;
  for (const ScenarioPtr& scenario : shipped_scenarios()) shipped.insert(pairing(*scenario));
  for (const std::string_view ending : {".acies", ".link", ".toml"}) {
    std::set<std::string> pairings;
    std::set<std::filesystem::path> listed;
    for (const Released& file : released(ending)) {
      pairings.insert(pairing(*opened(file.text).scenario()));
      listed.insert(file.name);
    }
    CHECK(pairings == shipped);
    for (const auto& file :
         std::filesystem::directory_iterator(source_folder() / "tests/released")) {
      if (file.path().extension() == ending) CHECK(listed.contains(file.path().filename()));
    }
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
