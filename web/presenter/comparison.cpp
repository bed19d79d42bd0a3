#include "web/presenter/comparison.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/game/telling.hpp"
#include "core/game/text.hpp"
#include "web/presenter/naming.hpp"
#include "web/presenter/presenter.hpp"
#include "web/presenter/variations.hpp"
#include "web/render/fonts.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float leaf_gap = 12;

bool same_move(const Move& one, const Move& other) {
  return one.action == other.action &&
         std::ranges::equal(one.outcomes, other.outcomes, {}, &Outcome::value, &Outcome::value);
}

View view_at_parting(const Session& one, const Session& other) {
  const auto shared = std::ranges::mismatch(one.moves(), other.moves(), same_move).in1;
  const Timeline timeline(one);
  const auto moves = static_cast<std::size_t>(shared - one.moves().begin());
  return timeline.game_at(timeline.within_events(one.events_before(moves)))->view(Side::nobody);
}

std::string field_figures(const View& view, Side side) {
  int units = 0;
  int leaders = 0;
  int blocks = 0;
  int disordered = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.side != side) continue;
    const bool lost = piece.status == PieceView::Status::lost;
    const bool present = piece.status == PieceView::Status::present;
    (piece.leader ? leaders : units) += lost ? 1 : 0;
    disordered += present && piece.disordered ? 1 : 0;
    if (!piece.leader && (lost || present))
      blocks += piece.full_strength - (lost ? 0 : piece.strength);
  }
  const SideView& score = view.sides[index(side)];
  const std::string fallen =
      counted(units, "unit") + (leaders > 0 ? " and " + counted(leaders, "leader") : "");
  if (score.gauge.empty()) {
    return fmt::format("{} of {} banners. Lost {}, {} in all.", score.score, score.target, fallen,
                       counted(blocks, "block"));
  }
  return fmt::format("lost {}, {} of the {} that bring panic. {} in disorder.", fallen, score.score,
                     score.target, disordered);
}

std::string line_figures(const LineView& line, bool roman) {
  int standing = 0;
  int fallen = 0;
  for (const Fighter& fighter : line.fighters) {
    if (fighter.roman == roman) ++(fighter.dead ? fallen : standing);
  }
  return fmt::format("lost {}, and {} left.", counted(fallen, roman ? "unit" : "warband"),
                     standing);
}

std::string campaign_figures(const CampaignView& campaign) {
  std::string text;
  for (const Meter& meter : campaign.meters) text += capital(meter.text) + ". ";
  return text;
}

}  // namespace

Comparison::Comparison(Battle& battle, Deed close)
    : battle_(battle),
      close_(std::move(close)),
      plates_{Plates(battle.match().session().scenario(), battle.near_side()),
              Plates(battle.match().session().scenario(), battle.near_side())} {
  choose(battle.shell().presenter->left_behind.size() - 1);
}

void Comparison::choose(std::size_t kept) {
  const Presenter& presenter = *battle_.shell().presenter;
  const Variation& other = presenter.left_behind[kept];
  const Session& own = battle_.match().session();
  kept_ = kept;
  parting_ = view_at_parting(own, other.session);
  leaves_ = {leaf_of(other.session, other.number,
                     [&battle = battle_, kept, close = close_] {
                       close();
                       go_on_from(battle, kept);
                     }),
             leaf_of(own, presenter.variation, close_)};
}

Comparison::Leaf Comparison::leaf_of(const Session& session, int number, Deed go_on) const {
  Leaf leaf{.title = fmt::format("Variation {}", number),
            .view = session.game().view(Side::nobody),
            .go_on = std::move(go_on)};
  const View& view = leaf.view;
  leaf.standing = view.clock.empty() ? fmt::format("Turn {}", view.turn) : view.clock;
  if (const auto result = session.game().result()) {
    leaf.standing =
        is_player(result->winner)
            ? fmt::format("The {} won", side_in_battle(battle_.match(), result->winner).name)
            : "A draw";
    if (view.campaign) leaf.standing = result->winner == Side::first ? "Victory" : "Defeat";
  }
  if (view.campaign && !view.line) {
    leaf.figures = {campaign_figures(*view.campaign)};
    return leaf;
  }
  for (const Side side : {Side::first, Side::second}) {
    leaf.figures.push_back(view.line ? line_figures(*view.line, side == Side::first)
                                     : field_figures(view, side));
  }
  return leaf;
}

void Comparison::set_figures(Column& column, const Leaf& leaf) const {
  for (std::size_t at = 0; at < leaf.figures.size(); ++at) {
    const SideInfo side = side_in_battle(battle_.match(), static_cast<Side>(at));
    const std::string name = side.name + ": ";
    column.runs(std::array{Run{name, theme::strong, theme::livery(side.colour).bright},
                           Run{leaf.figures[at]}});
  }
}

void Comparison::draw_leaf(Ui& ui, std::size_t which, Rect rect, float words) {
  const Leaf& leaf = leaves_[which];
  Column column(ui, rect.min, rect.width());
  const std::string standing = " · " + leaf.standing;
  column.runs(std::array{Run{leaf.title, theme::prompt, theme::gold_bright}, Run{standing}});
  column.gap(4);
  const float below = words + theme::touch_target + (2 * theme::gap);
  const Rect picture = column.take(std::max(rect.max.y - below - column.at().y, 1.F));
  ui.push_clip(picture);
  if (ui.painting()) plates_[which].sketch(ui.list(), picture, leaf.view, &parting_);
  ui.pop_clip();
  column.gap();
  set_figures(column, leaf);
  draw_button(ui, {"Go on from " + leaf.title, leaf.go_on, Button::Look::lit},
              {{rect.min.x, rect.max.y - theme::touch_target}, rect.max});
}

void Comparison::draw(Ui& ui) {
  const Rect screen = ui.screen();
  ui.cover_stops();
  ui.fill(screen, theme::panel);
  ui.add_backdrop("comparison", screen);
  Rect row{{leaf_gap, 4}, {screen.max.x - 4, 4 + theme::touch_target}};
  draw_button_at_right(
      ui, {.label = "Close", .deed = close_, .look = Button::Look::quiet, .icon = "close"}, row);
  if (const std::size_t count = battle_.shell().presenter->left_behind.size(); count > 1)
    draw_button_at_right(ui, {"Another variation", [this, count] { choose((kept_ + 1) % count); }},
                         row);
  const std::string parted =
      fmt::format("They parted in turn {}. {}", parting_.turn,
                  parting_.line || parting_.campaign ? "" : "Arrows show who has moved since.");
  set_midway(ui, row, [&](Column& column) { column.text(theme::body, theme::muted, parted); });

  const Rect room = Rect{{0, row.max.y - theme::gap}, screen.max}.grown(-leaf_gap);
  const bool abreast = room.width() > room.height();
  const ImVec2 step = abreast ? ImVec2{(room.width() + leaf_gap) / 2, 0}
                              : ImVec2{0, (room.height() + leaf_gap) / 2};
  const Rect first{room.min, room.max - step};
  float words = 0;
  for (const Leaf& leaf : leaves_) {
    words = std::max(
        words, height_of(ui, first.width(), [&](Column& column) { set_figures(column, leaf); }));
  }
  draw_leaf(ui, 0, first, words);
  draw_leaf(ui, 1, first.moved(step), words);
}

}  // namespace acies::web
