// Reading a learnt network's weights, which are whole numbers with blanks between them.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>

namespace acies {

/// Fills the rows that `network.each_row` visits. False unless the text holds just so many weights,
/// and none is greater than `heaviest`.
template <typename Rows>
bool read_weights(std::string_view text, int heaviest, Rows& network) {
  const auto skip_blanks = [&] {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \r\n")));
  };
  bool sound = true;
  network.each_row([&](std::span<std::int16_t> row) {
    for (std::int16_t& weight : row) {
      skip_blanks();
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), weight);
      sound = sound && error == std::errc{} && std::abs(weight) <= heaviest;
      text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
  });
  skip_blanks();
  return sound && text.empty();
}

}  // namespace acies
