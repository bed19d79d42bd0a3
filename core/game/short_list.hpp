// A list of fixed capacity that lives on the stack.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace acies {

/// Creating one costs nothing: the unused slots stay uninitialised.
template <typename T, std::size_t Capacity>
class ShortList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): "= default" would let `{}` zero every slot.
  ShortList() {}

  void push_back(const T& item) {
    // The size is written last, or a loop would have to read it again after each item's bytes.
    const std::size_t at = size_;
    assert(at < Capacity);
    std::construct_at(&slots_.items[at], item);
    size_ = at + 1;
  }
  void clear() { size_ = 0; }
  template <typename Test>
  void keep_if(const Test& test) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size_; ++at) {
      if (test(slots_.items[at])) {
        slots_.items[kept++] = slots_.items[at];
      }
    }
    size_ = kept;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ >= Capacity; }
  [[nodiscard]] bool contains(const T& item) const {
    return std::find(begin(), end(), item) != end();
  }
  [[nodiscard]] const T& operator[](std::size_t at) const { return slots_.items[at]; }
  [[nodiscard]] T& operator[](std::size_t at) { return slots_.items[at]; }
  [[nodiscard]] const T* begin() const { return slots_.items.data(); }
  [[nodiscard]] const T* end() const { return begin() + size_; }
  [[nodiscard]] T* begin() { return slots_.items.data(); }
  [[nodiscard]] T* end() { return begin() + size_; }

 private:
  union Slots {
    Slots() {}  // NOLINT(modernize-use-equals-default): "= default" would be deleted.
    std::array<T, Capacity> items;
  };

  Slots slots_;
  std::size_t size_ = 0;
};

}  // namespace acies
