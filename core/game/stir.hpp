// Hashing the fields of a flat state, alike on every platform.
#pragma once

#include <array>
#include <bit>
#include <type_traits>

#include "core/game/random.hpp"

namespace acies {

/// `hash` with every byte of `values` mixed in. None of them may have padding.
template <typename... Values>
std::uint64_t stirred(std::uint64_t hash, const Values&... values) {
  static_assert((std::has_unique_object_representations_v<Values> && ...));
  const auto stir = [&](const auto& bytes) {
    for (const std::uint8_t byte : bytes) hash = mix(hash, byte);
  };
  (stir(std::bit_cast<std::array<std::uint8_t, sizeof(Values)>>(values)), ...);
  return hash;
}

}  // namespace acies
