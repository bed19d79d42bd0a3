#include "core/board/table_map.hpp"

#include <algorithm>
#include <cstdlib>

namespace acies {

std::string Measure::number(int length) const {
  std::string digits = (length < 0 ? "-" : "") + std::to_string(std::abs(length) / units);
  if (const int part = std::abs(length) % units; part != 0) {
    digits += '.' + std::to_string(units + part).substr(1);
    digits.erase(digits.find_last_not_of('0') + 1);
  }
  return digits;
}

std::string Measure::text(int length) const { return number(length).append(" ").append(word); }

std::optional<int> Measure::read(std::string_view digits) const {
  int length = 0;
  int worth = units;
  bool fraction = false;
  for (const char letter : digits) {
    if (letter == '.' && !fraction) {
      fraction = true;
      continue;
    }
    const int digit = letter - '0';
    worth = fraction ? worth / 10 : worth;
    length = (fraction ? length : length * 10) + (digit * worth);
    if (digit < 0 || digit > 9 || (worth == 0 && digit > 0) || length > TableMap::max_size) {
      return std::nullopt;
    }
  }
  return digits.size() > (fraction ? 1U : 0U) ? std::optional(length) : std::nullopt;
}

Terrain TableMap::square(int column, int row) const {
  if (squares.empty() || column < 0 || row < 0 || column >= columns() || row >= rows()) {
    return Terrain::clear;
  }
  const int at = (row * columns()) + column;
  return squares[static_cast<std::size_t>(at)];
}

Terrain TableMap::terrain(Place point) const {
  return point.x < 0 || point.y < 0 ? Terrain::clear
                                    : square(point.x / base_width, point.y / base_width);
}

bool TableMap::contains(const Quad& shape) const {
  return std::ranges::all_of(shape.corners, [this](Place corner) { return contains(corner); });
}

std::string TableMap::name(Place point) const {
  return measure.number(point.x) + 'x' + measure.number(written(point).y);
}

std::optional<Place> TableMap::find(std::string_view name) const {
  const std::size_t cross = name.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const auto x = measure.read(name.substr(0, cross));
  const auto y = measure.read(name.substr(cross + 1));
  if (!x || !y || !contains(place(*x, *y))) return std::nullopt;
  return written(place(*x, *y));
}

}  // namespace acies
