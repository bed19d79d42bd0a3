#include "tools/bench/armies.hpp"

#include <array>

#include <fmt/format.h>

namespace acies::bench {
namespace {

constexpr std::array<std::string_view, 6> troops{"light horse", "archers", "heavy foot",
                                                 "medium foot", "archers", "heavy horse"};
constexpr std::array<std::string_view, 3> wings{"left", "centre", "right"};

/// The ground is cut into cells, each of which holds one unit.
struct Ground {
  bool cards;
  bool table;
  int size;

  [[nodiscard]] int columns() const { return 8 * size; }
  [[nodiscard]] int rows() const { return 6 * size; }
  /// A cell's width on a table, in the system's own measure.
  [[nodiscard]] int cell() const { return cards ? 6 : 60; }

  [[nodiscard]] std::string map() const {
    if (cards && table) {
      return fmt::format("[map]\nwidth = {}\ndepth = {}\n", columns() * cell(), rows() * cell());
    }
    // A table's terrain comes in squares of 40 mm.
    const auto squares = [&](int cells) { return table ? cells * cell() / 40 : cells; };
    std::string text = "[map]\nrows = \"\"\"\n";
    for (int row = 0; row < squares(rows()); ++row) {
      const int length = squares(columns()) - (cards ? row % 2 : 0);
      text += std::string(static_cast<std::size_t>(length), '.') + '\n';
    }
    return text + "\"\"\"\n";
  }

  [[nodiscard]] std::string at(int column, int row) const {
    if (!table) return fmt::format("{}{}", static_cast<char>('A' + column), row + 1);
    return fmt::format("{}x{}", (column * cell()) + (cell() / 2), (row * cell()) + (cell() / 2));
  }
};

std::string army(const Ground& ground, std::string_view side, bool south) {
  std::string text = fmt::format("{} = [\n", side);
  for (int rank = 0; rank < ground.size; ++rank) {
    const int row = south ? (ground.rows() / 2) + 1 + rank : (ground.rows() / 2) - 2 - rank;
    for (int file = 0; file < 6 * ground.size; ++file) {
      const auto kind = static_cast<std::size_t>(file / ground.size);
      text += fmt::format(R"({{ troop = "{}", at = "{}")", troops.at(kind),
                          ground.at(ground.size + file, row));
      if (ground.cards && ground.table) {
        text += fmt::format(R"(, command = "{} {}")", side, wings.at(kind / 2));
      }
      text += " },\n";
    }
  }
  return text + "]\n";
}

}  // namespace

std::string drawn_up(std::string_view system, std::string_view board, int size) {
  const Ground ground{.cards = system == "cards", .table = board == "table", .size = size};
  std::string text =
      fmt::format("format = 1\nid = \"ranks\"\nsystem = \"{}\"\nboard = \"{}\"\n", system, board);
  for (const std::string_view side : {"South", "North"}) {
    text += fmt::format("[[side]]\nname = \"{}\"\n{}", side,
                        ground.cards ? "command = 5\nbanners = 4\n" : "");
  }
  text += ground.map() + "[army]\n" + army(ground, "South", true) + army(ground, "North", false);
  if (!ground.cards || !ground.table) return text;
  for (const std::string_view side : {"South", "North"}) {
    for (const std::string_view wing : wings) {
      text += fmt::format("[[command]]\nname = \"{0} {1}\"\nside = \"{0}\"\nprefix = \"{1}\"\n",
                          side, wing);
    }
  }
  return text;
}

}  // namespace acies::bench
