// One moment of a campaign, as a flat value.
#pragma once

#include <bit>
#include <optional>
#include <string>

#include "core/rules/empire/board.hpp"

namespace acies::empire {

/// The step in hand. The choices come first, then the dice, then what needs neither.
enum class Step : std::uint8_t {
  orders,
  general,  ///< He may change `Business::die`, which was rolled at `Business::interrupted`.
  tribute,
  flight,
  city_column,
  city_row,
  general_die,
  attack,
  first_size,
  second_size,
  homeland,
  route,
  tribute_die,
  defence,
  dawn,
  march,
  over,
};

constexpr bool is_choice(Step step) { return step <= Step::flight; }

inline constexpr std::size_t most_waves = 6;
inline constexpr int most_armies = 12;
/// No game may ever be able to field more, so that a province's count fits in a byte.
inline constexpr int most_legions = 250;

struct Stack {
  Province at = Province::none;
  std::uint8_t armies = 0;
  bool civilised = false;
  bool by_sea = false;  ///< How it came to where it is (EM-21).
};

/// An order to attack that is being carried out (EM-16).
struct Assault {
  Province from = Province::none;
  Province target = Province::none;
  std::uint8_t legions = 0;  ///< The one that is fighting, and those that may follow it.
};

/// All that is forgotten when a turn ends.
struct Business {
  /// The legions that marched to where they are. They may march again, but that is not listed, so
  /// that no computer player goes round in circles.
  ByProvince<std::uint8_t> posted{};
  bool emperor_posted = false;
  bool decided = false;  ///< The player has acted this turn.
  bool donative = false;
  bool tribute_paid = false;
  std::uint8_t die = 0;  ///< The first of a pair, or the one before the general.
  Step interrupted = Step::orders;
  Assault assault{};
  std::array<Stack, most_waves> stacks{};  ///< In their order of march.
  std::uint8_t marching = 0;               ///< Which of them is on the move.
};

struct State {
  Provinces friendly;
  Provinces cities;
  Provinces held;       ///< By a settled army.
  Provinces civilised;  ///< Those of `held` whose army is civilised.
  ByProvince<std::uint8_t> legions{};
  int turn = 1;
  int talents = 0;
  int points = 0;
  Province capital = Province::none;
  Province emperor = Province::none;
  bool capital_moved = false;
  bool general = false;
  Step step = Step::dawn;
  Business now{};

  [[nodiscard]] Stack& stack() { return now.stacks[now.marching]; }
  [[nodiscard]] const Stack& stack() const { return now.stacks[now.marching]; }
  [[nodiscard]] Provinces roman_cities() const { return friendly & cities; }
  [[nodiscard]] int all_legions() const;
  /// The provinces in which a legion stands.
  [[nodiscard]] Provinces manned() const {
    std::uint64_t found = 0;
#pragma GCC unroll 35
    for (std::size_t at = province_count; at-- > 0;) {
      found += found + (legions[static_cast<Province>(at)] > 0 ? 1U : 0U);
    }
    return std::bit_cast<Provinces>(found) & friendly;
  }
  /// The capital that EM-26 would choose, or `none`.
  [[nodiscard]] Province natural_capital() const;
  /// The friendly provinces that a legion can march to from `from`, itself included (EM-14).
  [[nodiscard]] Provinces region_of(Province from) const;
  /// The hostile provinces that legions in `region` can attack (EM-15).
  [[nodiscard]] Provinces targets_of(Provinces region) const {
    return (links_of(region) & known_world) - friendly;
  }
};

/// Where a stack may go next (EM-20). Empty if no province is open.
Provinces candidates(Province at, Provinces held);

std::uint64_t hash_of(const State& state, std::uint64_t seed);
/// The first broken invariant.
std::optional<std::string> flaw(const State& state);

}  // namespace acies::empire
