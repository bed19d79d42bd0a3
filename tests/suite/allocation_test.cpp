// Playing without a sink allocates nothing.
#include <cstdlib>
#include <new>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "tests/suite/walk.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

// These replace the allocator of the whole test program. They are kept out of line, or g++ takes
// the `free` for a mismatch with `new`.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace acies::tests {

TEST_SUITE_BEGIN("suite");

TEST_CASE("listing, choosing, applying, rolling and copying allocate nothing") {
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    for (const auto* name : {"random", "greedy"}) {
      INFO(scenario->info().id, ", ", std::string(name));
      const std::size_t before_setting_up = allocations;
      const auto player = make_player(name).value();
      const auto game = scenario->start(nullptr);
      const auto copy = game->clone();
      const std::size_t before = allocations;
      REQUIRE(before > before_setting_up);

      ChanceSource source(1);
      for (int moves = 0; game->to_act() != Side::nobody; copy->assign(*game)) {
        if (game->to_act() == Side::chance) {
          game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
        } else {
          game->apply(player->choose(*game, 1, moves++), nullptr);
        }
      }
      const std::size_t during_play = allocations - before;
      CHECK(during_play == 0);
    }
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
