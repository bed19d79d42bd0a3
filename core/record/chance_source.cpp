#include "core/record/chance_source.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/lottery.hpp"
#include "core/game/random.hpp"
#include "core/game/text.hpp"
#include "core/record/lines.hpp"

namespace acies {

std::expected<Outcome, std::string> find_outcome(const Chance& chance, std::string_view word) {
  const bool die = chance.kind == Chance::Kind::die;
  const std::string folded = fold(word);
  std::vector<std::string_view> names;
  for (const Outcome& outcome : chance.outcomes) {
    if (folded == outcome.name || (die && trimmed(word) == std::to_string(outcome.value)))
      return outcome;
    names.push_back(outcome.name);
  }
  if (!die) {
    return std::unexpected(
        fmt::format("'{}' is not a card that can be drawn now{}", word, suggestion(word, names)));
  }
  std::vector<std::string> faces;
  for (const Outcome& face : chance.outcomes) {
    faces.push_back(fmt::format("{} or {}", face.value, face.name));
  }
  return std::unexpected(
      fmt::format("'{}' is not a face of the die ({})", word, fmt::join(faces, ", ")));
}

Outcome ChanceSource::draw(int turn, const Chance& chance) {
  const auto pair = static_cast<std::uint16_t>((chance.purpose << 8U) | chance.subject);
  if (turn != turn_) {
    tallies_.clear();
    turn_ = turn;
    reseed(seed_);
  }
  const std::uint64_t bits = mix(mix(turn_bits_, pair), count(pair));
  return draw_lot(chance, [bits](std::uint32_t total) { return scale(bits, total); });
}

void ChanceSource::reseed(std::uint64_t seed) {
  seed_ = seed;
  turn_bits_ = mix(mix(0, seed), static_cast<std::uint64_t>(turn_));
}

std::uint32_t ChanceSource::count(std::uint16_t pair) {
  // Most often it is the latest pair again.
  const bool again = !tallies_.empty() && tallies_[tallies_.size() - 1].pair == pair;
  Tally* const from = again ? tallies_.end() - 1 : tallies_.begin();
  const auto at = static_cast<std::size_t>(
      std::ranges::find(from, tallies_.end(), pair, &Tally::pair) - tallies_.begin());
  if (at == tallies_.size()) tallies_.push_back({pair, 0});
  return tallies_[at].count++;
}

}  // namespace acies
