// The gallery's list of scenarios, which is read without their systems.
#include "core/scenario/listing.hpp"

#include <cstddef>
#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "core/scenario/catalogue.hpp"
#include "core/scenario/heading.hpp"

namespace acies {
namespace {

TEST_CASE("the listing says what the scenarios themselves do") {
  const std::vector<ScenarioInfo> listing = shipped_listing();
  const std::vector<ScenarioPtr> scenarios = shipped_scenarios();
  REQUIRE(listing.size() == scenarios.size());
  for (std::size_t at = 0; at < listing.size(); ++at) {
    CHECK(write_heading(listing[at]) == write_heading(scenarios[at]->info()));
    CHECK(listing[at].start_here == scenarios[at]->info().start_here);
  }
}

}  // namespace
}  // namespace acies
