#include "web/campaign/chronicle.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/format.h>

#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/review/plot.hpp"

namespace acies::web {
namespace {

constexpr std::size_t most_turnings = 6;

/// How much an event of the map matters to the story; 0 if it is no part of it.
int weight_of(const Event& event) {
  const bool lost = event.kind == Event::Kind::loss || event.kind == Event::Kind::remove;
  if (event.text.empty() || !event.on_map) return 0;
  if (event.kind == Event::Kind::attack) return 4;
  if (!event.token || (!lost && event.kind != Event::Kind::gain)) return 0;
  switch (*event.token) {
    case Token::Kind::chief:
    case Token::Kind::capital:
    case Token::Kind::general:
      return lost ? 7 : 3;
    case Token::Kind::city:
      return lost ? 6 : 5;
    case Token::Kind::garrison:
    case Token::Kind::works:
      return 2;
    default:
      return 0;
  }
}

bool is_welcome(const Event& event) {
  const bool lost = event.kind == Event::Kind::loss || event.kind == Event::Kind::remove;
  return (event.side == Side::second) == lost;
}

ImU32 ink_of(const Chronicle::Turning& turning) {
  return turning.welcome ? theme::red.body : theme::blue.body;
}

/// A round step that puts two to four lines across a chart that high.
int grid_step(int top) {
  for (const int step : {2, 5, 10, 25, 50, 100}) {
    if (top <= 4 * step) return step;
  }
  return 100 * (1 + (top / 400));
}

struct Inks {
  ImU32 score;
  ImU32 par;
  ImU32 grid;
};

void set_key(Column& column, const Inks& inks, std::string_view par_name) {
  Ui& ui = column.ui();
  const Rect row = column.take(line_height(theme::small) + 4);
  float x = row.min.x;
  for (const bool own : {true, false}) {
    const std::string_view words = own ? "Your points" : par_name;
    const float y = row.min.y + 10;
    for (const float dash : {0.F, 7.F, 14.F}) {
      ui.fill(
          {{x + dash, y - (own ? 1.5F : 1)}, {x + dash + (own ? 7.F : 4.F), y + (own ? 1.5F : 1)}},
          own ? inks.score : inks.par);
    }
    ui.text(theme::small, {x + 26, row.min.y}, own ? inks.score : inks.par, words);
    x += 44 + measure_text(theme::small, words).x;
  }
}

}  // namespace

Chronicle::Chronicle(std::span<const Year> calendar, std::span<const Event> events, int score,
                     int turn)
    : years(calendar.begin(), calendar.end()) {
  const auto present = std::ranges::find(years, turn, &Year::turn);
  if (present == years.end()) return;
  first = static_cast<std::size_t>(present - years.begin());
  // Backwards from the present, which alone is known whatever position the game opened from.
  scores = {score};
  std::vector<std::pair<int, Turning>> weighed{{}};
  bool begun = false;
  for (std::size_t at = events.size(); at-- > 0;) {
    const Event& event = events[at];
    if (begun && first > 0 && event.on_map) {
      --first;
      scores.insert(scores.begin(), score);
      weighed.emplace_back();
    }
    if (!event.on_map) continue;
    begun = event.kind == Event::Kind::turn;
    if (event.meter == Meter::Kind::score) score -= event.amount;
    if (weight_of(event) > weighed.back().first)
      weighed.back() = {weight_of(event), {first, event.text, is_welcome(event)}};
  }
  std::ranges::stable_sort(weighed, std::greater{}, [](const auto& each) { return each.first; });
  for (const auto& [weight, turning] : weighed) {
    if (weight > 0 && turnings.size() < most_turnings) turnings.push_back(turning);
  }
  std::ranges::sort(turnings, {}, &Turning::year);
}

void set_score_chart(Column& column, const Chronicle& chronicle, float height, bool on_paper) {
  if (chronicle.scores.empty()) return;
  const Inks inks = on_paper ? Inks{theme::red.body, theme::ink_muted, theme::paper_shade}
                             : Inks{theme::gold, theme::muted, theme::hairline};
  set_key(column, inks, chronicle.par_name);
  Ui& ui = column.ui();
  const Rect whole = column.take(height);
  if (!ui.visible(whole)) return;
  ImDrawList& list = ui.list();
  const std::vector<Year>& years = chronicle.years;
  const int top =
      std::max({std::ranges::max(chronicle.scores), years.back().par, chronicle.ceiling, 1});
  const Rect plot{whole.min + ImVec2{30, 12}, whole.max - ImVec2{14, 26}};
  // Year 0 is the start, so that even a game of one year has a line.
  const float pitch = plot.width() / static_cast<float>(years.size());
  const auto point = [&](std::size_t year, int value) {
    return ImVec2{
        plot.min.x + (pitch * static_cast<float>(year)),
        plot.max.y - (plot.height() * static_cast<float>(value) / static_cast<float>(top))};
  };

  for (int value = 0; value <= top; value += grid_step(top)) {
    const ImVec2 left = on_pixel(point(0, value));
    const std::string words = std::to_string(value);
    ui.fill({left, {plot.max.x, left.y + 1}}, inks.grid);
    ui.text(theme::small, left - ImVec2{measure_text(theme::small, words).x + 6, 10}, inks.par,
            words);
  }
  const std::size_t every = pitch < 24 ? 2 : 1;
  const std::size_t present = chronicle.first + chronicle.scores.size();
  for (std::size_t year = 1; year <= years.size(); ++year) {
    const ImVec2 from = point(year - 1, year > 1 ? years[year - 2].par : 0);
    const ImVec2 to = point(year, years[year - 1].par);
    const int dashes = std::max(static_cast<int>(length(to - from) / 8), 1);
    for (int dash = 0; dash < dashes; ++dash) {
      const auto along = [&](float share) {
        return between(from, to, (static_cast<float>(dash) + share) / static_cast<float>(dashes));
      };
      list.AddLine(along(0.2F), along(0.8F), inks.par, 1.8F);
    }
    if (year % every != present % every) continue;
    ui.centred_text(year == present ? theme::token_type : theme::small, {to.x, plot.max.y + 17},
                    year == present ? inks.score : inks.par, std::to_string(years[year - 1].turn));
  }

  std::vector<ImVec2> line;
  if (chronicle.first == 0) line.push_back(point(0, 0));
  std::size_t year = chronicle.first;
  for (const int score : chronicle.scores) line.push_back(point(++year, score));
  draw_wash(list, line, plot.max.y, theme::faded(inks.score, 0.14F));
  list.AddPolyline(line.data(), static_cast<int>(line.size()), inks.score, ImDrawFlags_None, 3);
  list.AddCircleFilled(line.back(), 4.5F, inks.score);
  if (!on_paper) return;
  for (const Chronicle::Turning& turning : chronicle.turnings) {
    draw_numeral(ui, point(turning.year + 1, chronicle.scores[turning.year - chronicle.first]),
                 years[turning.year].turn, ink_of(turning));
  }
}

void set_turnings(Column& column, const Chronicle& chronicle) {
  for (const Chronicle::Turning& turning : chronicle.turnings) {
    column.gap(6);
    draw_numeral(column.ui(), column.at() + ImVec2{numeral_radius + 1, 10.5F},
                 chronicle.years[turning.year].turn, ink_of(turning));
    Column words = column.inset((2 * numeral_radius) + 10);
    const std::string dates = chronicle.years[turning.year].dates + ". ";
    words.runs(std::array{Run{dates, theme::strong, theme::ink},
                          Run{turning.text, theme::body, theme::ink}});
    column.follow(words);
  }
}

}  // namespace acies::web
