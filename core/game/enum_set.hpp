// Small containers keyed by an enum, for flat states.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <initializer_list>

namespace acies {

/// An array whose index is an enum.
template <typename Key, typename Value, std::size_t Size>
struct EnumTable : std::array<Value, Size> {
  constexpr Value& operator[](Key key) { return this->data()[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Key key) const {
    return this->data()[static_cast<std::size_t>(key)];
  }
};

/// A set of enums. It iterates in their order, over the members that it had when the loop began.
template <typename Key, typename Bits>
class EnumSet {
 public:
  struct Iterator {
    Bits bits;
    constexpr Key operator*() const { return static_cast<Key>(std::countr_zero(bits)); }
    constexpr void operator++() { bits &= bits - 1; }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Key> keys) {
    for (const Key key : keys) add(key);
  }
  /// From `first` up to and including `last`.
  static constexpr EnumSet span(Key first, Key last) {
    return from((bit(last) << 1U) - bit(first));
  }

  /// Safe for any key, `none` included.
  [[nodiscard]] constexpr bool has(Key key) const {
    return static_cast<std::size_t>(key) < 8 * sizeof(Bits) && (bits_ & bit(key)) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr Key front() const { return *begin(); }
  [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }

  constexpr void add(Key key) { bits_ |= bit(key); }
  constexpr void remove(Key key) { bits_ &= ~bit(key); }

  constexpr EnumSet operator&(EnumSet other) const { return from(bits_ & other.bits_); }
  constexpr EnumSet operator|(EnumSet other) const { return from(bits_ | other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const { return from(bits_ & ~other.bits_); }
  constexpr void operator|=(EnumSet other) { bits_ |= other.bits_; }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  static constexpr Bits bit(Key key) { return Bits{1} << static_cast<std::size_t>(key); }
  static constexpr EnumSet from(Bits bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  Bits bits_ = 0;
};

}  // namespace acies
