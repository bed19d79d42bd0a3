// A set of pieces in one word.
#pragma once

#include <bit>
#include <cstdint>

#include "core/game/types.hpp"

namespace acies {

inline constexpr std::size_t max_pieces = 64;

/// Iterates in order of id, over the members that it had when the loop began.
class PieceSet {
 public:
  class Iterator {
   public:
    explicit constexpr Iterator(std::uint64_t bits) : bits_(bits) {}
    constexpr PieceId operator*() const { return static_cast<PieceId>(std::countr_zero(bits_)); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    std::uint64_t bits_;
  };

  constexpr PieceSet() = default;

  /// Safe for any id, `none` included.
  [[nodiscard]] constexpr bool has(PieceId piece) const {
    return index(piece) < max_pieces && (bits_ & bit(piece)) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr PieceId front() const { return empty() ? PieceId::none : *begin(); }
  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

  constexpr void add(PieceId piece) { bits_ |= bit(piece); }
  constexpr void remove(PieceId piece) { bits_ &= ~bit(piece); }

  constexpr PieceSet operator&(PieceSet other) const { return PieceSet(bits_ & other.bits_); }
  constexpr PieceSet operator|(PieceSet other) const { return PieceSet(bits_ | other.bits_); }
  constexpr PieceSet operator-(PieceSet other) const { return PieceSet(bits_ & ~other.bits_); }
  friend constexpr bool operator==(PieceSet, PieceSet) = default;

 private:
  explicit constexpr PieceSet(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t bit(PieceId piece) { return std::uint64_t{1} << index(piece); }

  std::uint64_t bits_ = 0;
};

}  // namespace acies
