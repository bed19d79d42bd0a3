// Everything that changes in a campaign, as one flat value.
#pragma once

#include <cassert>
#include <optional>
#include <string>

#include "core/rules/governor/board.hpp"
#include "core/rules/line/battle.hpp"

namespace acies::governor {

inline constexpr int most_cohorts = 4;      ///< In a legion (GV-8).
inline constexpr int most_auxiliaries = 3;  ///< Likewise.
inline constexpr int pieces_of_a_kind = 7;  ///< Of rank 1, and of veterans (LN-5).
inline constexpr int top_rank = 3;

/// A legion's cohort, as its rank, or one of its auxiliaries.
enum class Member : std::uint8_t { none };

constexpr Member cohort(int rank) { return static_cast<Member>(rank); }
constexpr Member auxiliary(Chit unit) { return static_cast<Member>(4 + static_cast<int>(unit)); }
/// 0 for an auxiliary.
constexpr int rank_of(Member member) {
  return member > cohort(top_rank) ? 0 : static_cast<int>(member);
}
constexpr Chit chit_of(Member member) { return static_cast<Chit>(static_cast<int>(member) - 4); }

using Members = Set<Member, std::uint64_t>;

inline constexpr Members any_cohort = Members::span(cohort(1), cohort(top_rank));

struct Force {
  Chits auxiliaries;
  std::array<std::uint8_t, top_rank> ranks{};  ///< How many cohorts of each, from rank 1.
  Space at = Space::none;
  Set<Member, std::uint32_t> promotable;  ///< After a battle (LN-31).

  [[nodiscard]] constexpr int cohorts() const { return ranks[0] + ranks[1] + ranks[2]; }
  [[nodiscard]] constexpr int of_rank(int rank) const {
    return ranks[static_cast<std::size_t>(rank - 1)];
  }
  [[nodiscard]] constexpr int best_rank() const { return ranks[2] > 0 ? 3 : ranks[1] > 0 ? 2 : 1; }
  /// Each rank that it holds, and each auxiliary.
  [[nodiscard]] constexpr Members members() const {
    // An auxiliary's number is its chit's, moved up past the ranks.
    auto all = std::bit_cast<Members>(std::bit_cast<std::uint64_t>(auxiliaries)
                                      << static_cast<unsigned>(auxiliary(Chit{})));
    for (int rank = 1; rank <= top_rank; ++rank) {
      if (of_rank(rank) > 0) all.add(cohort(rank));
    }
    return all;
  }
  [[nodiscard]] constexpr bool has_room_for(Member member) const {
    return rank_of(member) > 0 ? cohorts() < most_cohorts : auxiliaries.size() < most_auxiliaries;
  }
  void add(Member member);
  void remove(Member member);
};

/// The tribal units in a box, from the bottom up.
struct Stack {
  std::array<Chit, 4> units{};  ///< Zero above `size`.
  std::uint8_t size = 0;

  [[nodiscard]] constexpr Chit top() const { return units[size - 1U]; }
  constexpr void push(Chit unit) { units[size++] = unit; }
  constexpr Chit pop() {
    const Chit unit = top();
    units[--size] = Chit{};
    return unit;
  }
};

/// What a task does. The comments say which of its other fields it uses.
enum class Step : std::uint8_t {
  over,

  // The player chooses.
  post,     ///< A legion for the cohort or auxiliary `member`. `number` is 1 in the set-up.
  command,  ///< Agricola's first legion.
  action,
  join,    ///< More legions for a march (`number` 0) or a battle (1) at `box`.
  ambush,  ///< The legion that fights in `box`.
  promote,
  eagle,       ///< A cohort for a legion that has lost all its own.
  reorganise,  ///< `number` counts the transfers so far.
  transfer,    ///< Where `member` of the legion `number` goes.
  levy,        ///< `number` counts the cohorts recruited.
  dismiss,
  works,
  tribute,

  // A die is rolled.
  suppress,   ///< In `box`, by the legion `number`.
  negotiate,  ///< In `box`, with a bribe of `number`.
  reaction,
  rise,        ///< Of the leader who has been drawn.
  deterrence,  ///< Of the unit that has been drawn.
  feud,        ///< Of the top unit of `box`.
  raid,        ///< On `box`, and then on those after it.
  calm,        ///< De-escalation, likewise.

  // A chit is drawn or looked for.
  seed,      ///< The set-up's unit `number`, counted from 0.
  call_up,   ///< From the Friendly cup.
  shift,     ///< For the `Shift` in `number`.
  hostile,   ///< GV-27.
  calgacus,  ///< GV-13.
  rally,     ///< In `box`.

  // The rest run by themselves.
  battle,  ///< In `box`. Its own steps are in `State::battle`.
  muster,  ///< Shares out the first auxiliaries.
  spring,
  pool,
  clear,   ///< LN-34, in `box`.
  winter,  ///< Lays out the Housekeeping.
  unrest,
  romanise,
  taxes,
  scoring,
  report,
};

/// Why a chit shifts, which settles the two cups.
enum class Shift : std::uint8_t {
  suppression,
  garrison,
  peace,
  goodwill,  ///< Agricola's own peacekeeping.
  blood,
  war,
  raid,
  unrest,
  towns,
  baths,  ///< A settlement's second shift.
};

/// A piece of pending business.
struct Task {
  Step step = Step::over;
  Space box = Space::none;
  std::uint8_t number = 0;
  Member member = Member::none;
  std::uint8_t times = 1;  ///< It is done so often.
};

/// A stack of tasks, of which the top is in hand.
struct Agenda {
  std::array<Task, 16> tasks{};
  std::uint8_t depth = 0;

  [[nodiscard]] constexpr const Task& top() const { return tasks[depth == 0 ? 0 : depth - 1U]; }
  constexpr Task& top() { return tasks[depth == 0 ? 0 : depth - 1U]; }
  [[nodiscard]] bool holds(Step step) const;
  /// Puts `work` ahead of all else, to be done in the order given.
  constexpr void next(std::initializer_list<Task> work) {
    for (std::size_t at = work.size(); at-- > 0;) {
      const Task& task = work.begin()[at];
      assert(depth < tasks.size());
      if (task.times > 0) tasks[depth++] = task;
    }
  }
  /// Counts the top task as done once, and gives it.
  constexpr Task done() {
    const Task task = top();
    if (task.times == 1) {
      tasks[--depth] = Task{};
    } else {
      --top().times;
    }
    return task;
  }
};

/// GV-43, GV-44.
enum class Ending : std::uint8_t {
  none,
  victory,
  disaster,
  eagle_lost,
  bankrupt,
  recalled,
  unconquered,
};

/// A position at the start of an Action Phase needs only the fields down to `actions`, and
/// `agenda.next({{Step::action}})`. Every chit must be in exactly one place.
struct State {
  Table<Cup, Chits, 3> cups{};
  Table<Space, Stack, box_count> stacks{};
  /// Where each region's leader stands while he is active.
  Table<Region, Space, 4> risen{{Space::none, Space::none, Space::none, Space::none}};
  Chits defeated;                  ///< Leaders.
  Chits pool;                      ///< The tribal units in the Dead Pool.
  std::uint8_t dead_recruits = 0;  ///< Its rank 1 pieces.
  std::uint8_t dead_veterans = 0;  ///< Its veteran pieces.
  Table<Legion, Force, 3> legions{};
  Legion agricola = Legion::twentieth;
  Spaces garrisons;
  Spaces begun;  ///< Settlements.
  Spaces complete;
  int turn = 1;
  int coins = 0;
  int points = 0;   ///< VP.
  int actions = 0;  ///< AP.

  std::uint8_t bought = 0;  ///< AP, this turn.
  bool decided = false;     ///< The player has taken an action this turn.
  bool attached = false;
  bool reorganised = false;
  bool delegated = false;  ///< The computer makes the choices of this battle.
  Ending ending = Ending::none;
  Regions built;  ///< In this turn's public works.
  Legions party;  ///< Those that are marching, fighting or reorganising together.
  Chits drawn;    ///< Out of a cup, in plain sight, and not yet placed.
  Agenda agenda;
  line::Battle battle;

  [[nodiscard]] Step step() const { return agenda.top().step; }
  [[nodiscard]] int units_in(Space space) const {
    return boxes.has(space) ? stacks[space].size : 0;
  }
  /// The boxes that hold at least so many tribal units.
  [[nodiscard]] Spaces holding(int units) const;
  [[nodiscard]] Spaces quiet() const { return boxes - holding(1); }
  /// The active leader of a region, or `Chit::none`.
  [[nodiscard]] Chit leader_in(Region region) const;
  [[nodiscard]] Chits active_leaders() const;
  /// The boxes of every region that has an active leader.
  [[nodiscard]] Spaces led() const;
  [[nodiscard]] Legions legions_in(Spaces among) const;
  [[nodiscard]] Space agricola_at() const { return legions[agricola].at; }
  /// LN-5.
  [[nodiscard]] int free_recruits() const;
  [[nodiscard]] int free_veterans() const;
  /// GV-3.
  [[nodiscard]] Spaces roads_from(Space space) const;
  /// GV-4.
  [[nodiscard]] Spaces reach(Space from) const { return reach(Spaces{from}); }
  /// From any of these.
  [[nodiscard]] Spaces reach(Spaces from) const;
};

/// The leader who may rise in a region. The South has none.
constexpr Chit leader_for(Region region) {
  return region == Region::south ? Chit::none : static_cast<Chit>(42 + static_cast<int>(region));
}

/// Steps 1 and 3 of GV-11 with `coins`, and the rest of the set-up on the agenda.
State before_set_up(int coins);
std::uint64_t hash_of(const State& state, std::uint64_t seed);
/// The first broken invariant, as a clause.
std::optional<std::string> flaw(const State& state);

}  // namespace acies::governor
