#include "core/rules/cards/doctrine/school.hpp"

#include <initializer_list>

namespace acies::cards::doctrine {
namespace {

struct Row {
  Knob knob;
  int hexes;
  int table;
};

/// Indexed by `Weight`.
// clang-format off
constexpr auto rows = std::to_array<Row>({
    {{"block", 15}, 193, 192},
    {{"bulk", 20}, 30, 50},
    {{"slippery", 15}, 76, 103},
    {{"kill", 10}, 18, 14},
    {{"power", 2}, 0, 2},
    {{"decisive", 25}, 50, 60},
    {{"leader", 25}, 55, 94},
    {{"reply", 15}, 82, 90},
    {{"drive", 15}, 8, 18},
    {{"pursuit", 20}, 25, 32},
    {{"respite", 25}, 15, 8},
    {{"chase", 10}, 6, 4},
    {{"shot", 20}, 152, 110},
    {{"thrift", 80}, 0, 95},
    {{"gang", 10}, 18, 7},
    {{"shy", 35}, 0, 28},
    {{"caution", 12}, 104, 51},
    {{"crowd", 8}, 32, 24},
    {{"shelter", 20}, 66, 70},
    {{"cover", 15}, 24, 3},
    {{"frail", 30}, 8, -18},
    {{"skittish", 30}, -8, 8},
    {{"busy", 25}, 0, 42},
    {{"promise", 8}, 15, 14},
    {{"aim", 15}, 70, 10},
    {{"foot-step", 8}, 8, 15},
    {{"horse-step", 5}, 4, 5},
    {{"light-step", 6}, 11, 16},
    {{"spent-step", 6}, 2, -2},
    {{"ardour", 30}, 35, 105},
    {{"backed", 15}, 10, 7},
    {{"prop", 15}, 0, 2},
    {{"beacon", 5}, 0, 0},
    {{"clog", 20}, 28, 19},
    {{"trap", 25}, 8, 7},
    {{"shoulder", 6}, 35, 10},
    {{"guided", 6}, 1, 7},
    {{"landing", 20}, 16, 0},
    {{"reserve", 20}, 35, 0},
    {{"fuss", 0}, 3, 6},
    {{"column-step", 10}, 0, 34},
    {{"elusive", 70}, 0, 50},
    {{"tail", 30}, 0, 55},
    {{"link", 8}, 0, 14},
    {{"dress", 4}, 0, 15},
    {{"facing", 2}, 0, 4},
    {{"flank", 10}, 0, 21},
    {{"mask", 15}, 0, 27},
    {{"led", 25}, 0, 35},
    {{"lead-dice", 3}, 15, 11},
    {{"lead-step", 5}, 8, 7},
    {{"lead-risk", 30}, 28, 57},
    {{"keep-order", 8}, 24, 24},
    {{"keep-rare", 35}, 108, 92},
    {{"keep-line", 70}, 0, 92},
    {{"keep-heat", 15}, 3, 15},
    {{"rally", 30}, 120, 95},
    {{"redraw", 30}, 15, 20},
    {{"strike-first", 30}, 110, 100},
    {{"patience", 0}, 25, 50},
    {{"care", 0}, 1, 1},
    {{"margin", 0}, 0, 0},
});
// clang-format on
static_assert(rows.size() == static_cast<std::size_t>(Weight::margin) + 1);

constexpr auto knobs = [] {
  std::array<Knob, rows.size()> all{};
  for (std::size_t at = 0; at < rows.size(); ++at) all[at] = rows[at].knob;
  return all;
}();

/// A weight, and the per cent of its tuned value that a doctrine gives it.
struct Leaning {
  Weight weight;
  int percent;
};

constexpr Doctrine leaning(int Row::* board, std::string_view name,
                           std::initializer_list<Leaning> leanings) {
  Doctrine made{.name = name};
  for (std::size_t at = 0; at < rows.size(); ++at) made.weights[at] = rows[at].*board;
  for (const auto [weight, percent] : leanings) {
    int& value = made.weights[static_cast<std::size_t>(weight)];
    value = value * percent / 100;
  }
  return made;
}

constexpr auto doctrines_on(int Row::* board) {
  using enum Weight;
  return std::array{
      leaning(board, "steady", {}),
      leaning(board, "bold", {{caution, 30}, {crowd, 30}, {cover, 30}, {reply, 80}}),
      leaning(board, "wary", {{caution, 190}, {crowd, 190}, {shelter, 50}, {lead_risk, 150}}),
      leaning(board, "close-order",
              {{shoulder, 300}, {guided, 250}, {link, 200}, {dress, 200}, {foot_step, 170}}),
      leaning(board, "hunter",
              {{kill, 180}, {pursuit, 200}, {promise, 200}, {flank, 250}, {horse_step, 200}}),
  };
}

/// A beginner rushes in piecemeal, hardly minds the reply, and spends good cards at once.
constexpr Doctrine novice_on(int Row::* board) {
  using enum Weight;
  return leaning(board, "novice",
                 {{caution, 0},
                  {crowd, 0},
                  {cover, 0},
                  {reply, 30},
                  {kill, 30},
                  {shoulder, 0},
                  {guided, 0},
                  {link, 30},
                  {flank, 0},
                  {promise, 0},
                  {horse_step, 250},
                  {light_step, 200},
                  {lead_risk, 30},
                  {keep_order, 0},
                  {keep_rare, 0}});
}

template <int Row::* Board>
constexpr auto doctrines = doctrines_on(Board);

template <int Row::* Board>
constexpr School school{.knobs = knobs,
                        .doctrines = doctrines<Board>,
                        .quick = leaning(Board, "quick", {{Weight::care, 0}}),
                        .novice = novice_on(Board)};

}  // namespace

const School& school_for(bool table) { return table ? school<&Row::table> : school<&Row::hexes>; }

}  // namespace acies::cards::doctrine
