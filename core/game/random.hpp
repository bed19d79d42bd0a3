// Whole-number randomness that gives the same values on every platform.
#pragma once

#include <cstdint>

namespace acies {

/// Scrambles `value` into `state`, with the SplitMix64 finaliser.
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t value) {
  std::uint64_t bits = (state ^ value) + 0x9e3779b97f4a7c15U + (state << 6U);
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// Mixes each of `values` into `hash`.
template <typename... Values>
constexpr void stir(std::uint64_t& hash, Values... values) {
  ((hash = mix(hash, static_cast<std::uint64_t>(values))), ...);
}

/// Maps random bits to 0 .. `bound` - 1.
constexpr std::uint32_t scale(std::uint64_t bits, std::uint32_t bound) {
  return static_cast<std::uint32_t>(((bits >> 32U) * bound) >> 32U);
}

/// A stream for computer players. Rules never hold one.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : seed_(mix(0, seed)) {}

  constexpr std::uint32_t below(std::uint32_t bound) { return scale(mix(seed_, ++count_), bound); }

 private:
  std::uint64_t seed_;
  std::uint64_t count_ = 0;
};

}  // namespace acies
