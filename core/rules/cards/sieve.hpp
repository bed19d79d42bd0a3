// Putting a run of rules to many pieces at once, or to one piece for the reason.
#pragma once

#include <array>

#include "core/game/piece_set.hpp"

namespace acies::cards {

constexpr PieceSet only(PieceId piece) {
  PieceSet set;
  set.add(piece);
  return set;
}

/// `only` for every id, and empty for `none`.
inline constexpr std::array<PieceSet, 256> single_sets = [] {
  std::array<PieceSet, 256> sets{};
  for (std::size_t at = 0; at < max_pieces; ++at) {
    sets[at] = only(static_cast<PieceId>(at));
  }
  return sets;
}();

constexpr PieceSet only_if_any(PieceId piece) { return single_sets[index(piece)]; }

/// Whether there are two or more.
constexpr bool several(PieceSet pieces) {
  return !pieces.empty() && ++pieces.begin() != PieceSet::end();
}

/// The pieces of `among` that pass `test`.
template <typename Test>
constexpr PieceSet those(PieceSet among, const Test& test) {
  PieceSet found;
  for (const PieceId piece : among) {
    const PieceSet one = only(piece);
    found = found | (test(piece) ? one : PieceSet{});
  }
  return found;
}

/// As many of those as tell none from one and one from several.
template <typename Test>
constexpr PieceSet first_two(PieceSet among, const Test& test) {
  PieceSet found;
  for (const PieceId piece : among) {
    if (test(piece)) {
      found.add(piece);
      if (several(found)) {
        break;
      }
    }
  }
  return found;
}

/// The pieces that no rule has barred so far. The same code thus lists choices and refuses one.
class Sieve {
 public:
  /// `why` is set by each rule that bars a piece.
  explicit Sieve(PieceSet among, Bar* why = nullptr) : left_(among), why_(why) {}

  [[nodiscard]] PieceSet left() const { return left_; }

  void drop(PieceSet barred, std::string_view text, RuleId rule) {
    if (why_ != nullptr && !(left_ & barred).empty()) {
      *why_ = Refusal{text, rule};
    }
    left_ = left_ - barred;
  }
  void drop_all(std::string_view text, RuleId rule) { drop(left_, text, rule); }
  template <typename Test>
  void drop_if(const Test& test, std::string_view text, RuleId rule) {
    drop(those(left_, test), text, rule);
  }
  void keep(PieceSet allowed, std::string_view text, RuleId rule) {
    drop(left_ - allowed, text, rule);
  }

 private:
  PieceSet left_;
  Bar* why_;
};

}  // namespace acies::cards
