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
    {{"block", 15}, 200, 185},
    {{"bulk", 20}, 0, 0},
    {{"slippery", 15}, 100, 100},
    {{"kill", 10}, 12, 14},
    {{"power", 2}, 2, 2},
    {{"decisive", 25}, 50, 60},
    {{"leader", 25}, 70, 90},
    {{"reply", 15}, 78, 81},
    {{"drive", 15}, 23, 28},
    {{"pursuit", 20}, 35, 29},
    {{"respite", 25}, 30, 30},
    {{"chase", 10}, 18, 8},
    {{"shot", 20}, 145, 124},
    {{"thrift", 80}, 0, 80},
    {{"gang", 10}, 0, 5},
    {{"shy", 35}, 0, 0},
    {{"caution", 12}, 85, 45},
    {{"crowd", 8}, 40, 25},
    {{"shelter", 20}, 70, 70},
    {{"cover", 15}, 20, 12},
    {{"frail", 30}, 0, 0},
    {{"skittish", 30}, 0, 0},
    {{"busy", 25}, 0, 20},
    {{"promise", 8}, 13, 19},
    {{"aim", 15}, 55, 22},
    {{"foot-step", 8}, 9, 15},
    {{"horse-step", 5}, 6, 10},
    {{"light-step", 6}, 6, 16},
    {{"spent-step", 6}, 2, 0},
    {{"ardour", 30}, 0, 20},
    {{"backed", 15}, 0, 10},
    {{"prop", 15}, 0, 10},
    {{"beacon", 5}, 0, 3},
    {{"clog", 20}, 0, 15},
    {{"trap", 25}, 0, 15},
    {{"shoulder", 6}, 28, 16},
    {{"guided", 6}, 4, 12},
    {{"landing", 20}, 10, 0},
    {{"reserve", 20}, 45, 0},
    {{"fuss", 0}, 3, 6},
    {{"column-step", 10}, 0, 25},
    {{"elusive", 70}, 0, 150},
    {{"tail", 30}, 0, 50},
    {{"link", 8}, 0, 12},
    {{"dress", 4}, 0, 13},
    {{"facing", 2}, 0, 5},
    {{"flank", 10}, 0, 15},
    {{"mask", 15}, 0, 30},
    {{"led", 25}, 25, 30},
    {{"lead-dice", 3}, 17, 11},
    {{"lead-step", 5}, 10, 10},
    {{"lead-risk", 30}, 45, 60},
    {{"keep-order", 8}, 17, 17},
    {{"keep-rare", 35}, 95, 80},
    {{"keep-line", 70}, 0, 60},
    {{"keep-heat", 15}, 0, 10},
    {{"rally", 30}, 120, 120},
    {{"redraw", 30}, 50, 20},
    {{"strike-first", 30}, 100, 100},
    {{"patience", 0}, 25, 50},
    {{"care", 0}, 1, 1},
});
// clang-format on
static_assert(rows.size() == static_cast<std::size_t>(Weight::care) + 1);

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
