#include "tests/suite/skirmish.hpp"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/report/plain.hpp"

namespace acies::tests {
namespace {

constexpr int columns = 7;
constexpr int rows = 5;
constexpr int units_a_side = 6;
constexpr std::array<std::string_view, 8> troops{"javelinmen",  "slingers",   "warband",
                                                 "medium foot", "heavy foot", "light horse",
                                                 "heavy horse", "elephants"};

class Scatter {
 public:
  Scatter(const Pairing& pairing, std::uint64_t seed, bool mirrored)
      : cards_(pairing.system == "cards"),
        table_(pairing.board == "table"),
        mirrored_(mirrored),
        random_(seed) {
    text_ = fmt::format("format = 1\nid = \"skirmish\"\nsystem = \"{}\"\nboard = \"{}\"\n",
                        pairing.system, pairing.board);
    for (const char* side : {"South", "North"}) {
      text_ += fmt::format("[[side]]\nname = \"{}\"\n{}", side,
                           cards_ ? "command = 5\nbanners = 4\n" : "");
    }
    add_map();
    text_ += "[army]\n";
    for (const char* side : {"South", "North"}) add_army(side);
    text_ += commands_;
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  int some(std::size_t limit) {
    return static_cast<int>(random_.below(static_cast<std::uint32_t>(limit)));
  }
  /// Wider than the diagonal of any base, in tenths of the system's measure.
  [[nodiscard]] int spacing() const { return cards_ ? 90 : 800; }

  void add_map() {
    if (cards_ && table_) {
      text_ += fmt::format("[map]\nwidth = {}\ndepth = {}\n", columns * 9, rows * 9);
      return;
    }
    const int scale = table_ ? 2 : 1;
    std::vector<std::string> ground(static_cast<std::size_t>(rows * scale));
    for (std::size_t row = 0; row < ground.size(); ++row) {
      ground[row].assign(static_cast<std::size_t>((columns * scale) - (cards_ ? row % 2 : 0)), '.');
    }
    // A square's western edge belongs to it (OT-5), so a table mirrors only with barred ground.
    for (const char letter : std::string_view(table_ ? "w^w" : "hFbw")) {
      const auto [column, row] = free_cell();
      const int down = row * scale;
      const int across = column * scale;
      ground[static_cast<std::size_t>(down)][static_cast<std::size_t>(across)] = letter;
    }
    text_ += "[map]\nrows = \"\"\"\n";
    for (std::string& row : ground) {
      if (mirrored_) std::ranges::reverse(row);
      text_ += row + '\n';
    }
    text_ += "\"\"\"\n";
  }

  [[nodiscard]] int columns_in(int row) const {
    return columns - (cards_ && !table_ ? row % 2 : 0);
  }

  std::pair<int, int> free_cell() {
    for (;;) {
      const std::pair cell{some(columns), some(rows)};
      if (cell.first < columns_in(cell.second) && std::ranges::find(used_, cell) == used_.end()) {
        return used_.emplace_back(cell);
      }
    }
  }

  std::string any_place() {
    const auto [column, row] = free_cell();
    if (!table_) {
      const int across = mirrored_ ? columns_in(row) - 1 - column : column;
      return fmt::format("{}{}", static_cast<char>('A' + across), row + 1);
    }
    const auto near_middle = [&](int cell) {
      const auto play = static_cast<std::size_t>(spacing() / 20);
      return (cell * spacing()) + (spacing() / 2) + some(play);
    };
    const int across = near_middle(column);
    const int x = mirrored_ ? (columns * spacing()) - across : across;
    const int y = near_middle(row);
    return fmt::format("{}.{}x{}.{}", x / 10, x % 10, y / 10, y % 10);
  }

  std::string any_facing() {
    if (cards_ && !table_) return "";
    const int steps = table_ ? 24 : 6;
    const int step = some(static_cast<std::size_t>(steps));
    const int facing = mirrored_ ? (steps - step) % steps : step;
    return fmt::format(", facing = {}", table_ ? 15 * facing : facing + 1);
  }

  void add_army(std::string_view side) {
    text_ += fmt::format("{} = [\n", side);
    for (int unit = 0; unit < units_a_side; ++unit) {
      std::string_view troop = unit == 0 ? "medium foot" : troops.at(random_.below(troops.size()));
      if (cards_ && table_ && unit == 1) troop = "numidians";
      const std::string at = any_place();
      text_ += fmt::format("{{ troop = \"{}\", at = \"{}\"{}", troop, at, any_facing());
      if (cards_ && table_) text_ += fmt::format(", command = \"{} {}\"", side, unit % 3);
      text_ += " },\n";
      if (unit == 0) {
        text_ += fmt::format("{{ leader = \"{} chief\", at = \"{}\"{} }},\n", side, at,
                             cards_ && table_ ? ", prefix = \"centre\"" : "");
      }
    }
    text_ += "]\n";
    int command = 0;
    for (const char* prefix : {"centre", "left", "right"}) {
      if (!cards_ || !table_) break;
      commands_ +=
          fmt::format("[[command]]\nname = \"{0} {1}\"\nside = \"{0}\"\nprefix = \"{2}\"\n", side,
                      command++, prefix);
    }
  }

  bool cards_;
  bool table_;
  bool mirrored_;
  Random random_;
  std::vector<std::pair<int, int>> used_;
  std::string text_;
  std::string commands_;
};

}  // namespace

ScenarioPtr skirmish(const Pairing& pairing, std::uint64_t seed, bool mirrored) {
  const Scatter scatter(pairing, seed, mirrored);
  const auto scenario = read_scenario(scatter.text());
  REQUIRE_MESSAGE(scenario.has_value(), faults_text(scenario.error(), "skirmish"), scatter.text());
  return *scenario;
}

Place mirror(const Scenario& scenario, Place at) {
  if (at == nowhere) return at;
  if (const TableMap* table = scenario.table_map()) return place(table->width - at.x, at.y);
  const HexGrid& grid = scenario.hex_map()->grid;
  return grid.at(grid.columns_in(grid.row(at)) - 1 - grid.column(at), grid.row(at));
}

Heading mirror(Heading heading) {
  return heading == Heading::none ? heading : turned(Heading::north, -static_cast<int>(heading));
}

}  // namespace acies::tests
