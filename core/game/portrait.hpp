// A position in the form that the computer's learnt judgement reads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "core/game/game.hpp"
#include "core/game/piece_set.hpp"
#include "core/game/top_two.hpp"

namespace acies {

/// A trait's amount when it simply holds.
inline constexpr int in_full = 32;
inline constexpr std::size_t most_traits = 256;

struct Trait {
  std::uint8_t kind;
  std::int16_t amount;
};

/// A run of a system's traits, which are numbered from 0.
struct Traits {
  int first = 0;
  int count = 0;

  /// The run that follows this one.
  [[nodiscard]] constexpr Traits then(int more) const { return {first + count, more}; }
};

/// Gathers the traits of one figure.
class Likeness {
 public:
  /// The last of a run stands for all that would lie beyond it.
  void add(Traits run, int which, int amount = in_full) {
    const auto kind = static_cast<std::size_t>(run.first + std::clamp(which, 0, run.count - 1));
    amounts_[kind] += amount;
    used_[kind / 64] |= std::uint64_t{1} << (kind % 64);
  }
  /// Adds to neighbours in a run, from `which` on.
  void add(Traits run, int which, std::initializer_list<int> amounts) {
    for (const int amount : amounts) add(run, which++, amount);
  }
  /// For a place along a run, `in_full` to a step. Between two steps it counts in part as each.
  void add_between(Traits run, int place) {
    add(run, place / in_full, {in_full - (place % in_full), place % in_full});
  }

 private:
  friend class Portrait;

  std::array<int, most_traits> amounts_{};
  std::array<std::uint64_t, most_traits / 64> used_{};
};

/// The greatest two amounts of each of two sorts, as four traits.
class Greatest {
 public:
  void add(int amount, bool second_sort) { (second_sort ? other_ : one_).add(amount); }
  void enter(Likeness& likeness, Traits run) const {
    likeness.add(run, 0, {one_.first, one_.second, other_.first, other_.second});
  }

 private:
  TopTwo one_;
  TopTwo other_;
};

/// A piece or a whole army, as its own side would describe it.
struct Figure {
  Side side;
  std::size_t first;
  std::size_t count;
};

class Portrait {
 public:
  /// A side is in its own turn or the enemy's, before the moves or after them.
  static constexpr std::size_t moments = 4;

  /// `moved`: the active side has made its moves.
  void begin(Side active, bool moved, int weight);
  /// Takes the traits out of `likeness`. The first two figures are the sides' circumstances, in
  /// order, which all their other figures share.
  void add(Side side, Likeness& likeness);

  [[nodiscard]] std::size_t moment(Side side) const {
    return (side == active_ ? 0U : 2U) + (moved_ ? 1U : 0U);
  }
  /// What a usual unit counts for in `Game::lead`.
  [[nodiscard]] int weight() const { return weight_; }
  [[nodiscard]] std::span<const Figure> circumstances() const { return {figures_.begin(), 2}; }
  [[nodiscard]] std::span<const Figure> figures() const {
    return std::span(figures_.begin(), figures_.end()).subspan(2);
  }
  [[nodiscard]] std::span<const Trait> traits(const Figure& figure) const {
    return std::span(traits_.begin(), traits_.end()).subspan(figure.first, figure.count);
  }

 private:
  static constexpr std::size_t most_figures = max_pieces + 4;

  Side active_ = Side::first;
  bool moved_ = false;
  int weight_ = 0;
  ShortList<Figure, most_figures> figures_;
  ShortList<Trait, most_figures * most_traits> traits_;
};

/// A further face of a game, in a system for which a judgement has been learnt.
class Sitter {
 public:
  virtual ~Sitter() = default;

  /// The name of that judgement's file in `assets/judgements/`, without its ending.
  [[nodiscard]] virtual std::string_view genre() const = 0;
  /// True from a turn's start until its moves are made.
  [[nodiscard]] virtual bool manoeuvring() const = 0;
  /// Good at a turn's start, and just as its moves are made. It reads nothing that `viewer` cannot
  /// see.
  virtual Work portray(Side viewer, Portrait& portrait) const = 0;
  /// A doctrine that scores as this one does, and lists more that it thinks less of.
  [[nodiscard]] virtual Doctrine broadened(const Doctrine& doctrine) const = 0;
  /// True while the battle is behind its usual pace. A judgement does not mind how long a win
  /// takes, so it is then set aside.
  [[nodiscard]] virtual bool drags() const { return false; }

 protected:
  Sitter() = default;
  Sitter(const Sitter&) = default;
  Sitter(Sitter&&) = default;
  Sitter& operator=(const Sitter&) = default;
  Sitter& operator=(Sitter&&) = default;
};

/// Null if the system has none.
inline const Sitter* sitter_of(const Game& game) { return dynamic_cast<const Sitter*>(&game); }

}  // namespace acies
