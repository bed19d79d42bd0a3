// A campaign whose legions are nameless stacks, and whose turns are known beforehand.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scenario/switches.hpp"
#include "web/campaign/campaign_stage.hpp"
#include "web/campaign/oracle.hpp"
#include "web/campaign/time_lapse.hpp"

namespace acies::web {

/// A tap on one of Rome's sites opens it, with its whole stack in hand and a tray of what can be
/// bought there. A tap on another site marches, weighs an attack, or shows what is in the way.
class ConquestStage final : public CampaignStage {
 public:
  using CampaignStage::CampaignStage;

  void take(const Choice& choice) override;

  [[nodiscard]] float pace(const Event& event) const override;
  void update(Ui& ui, Rect area) override;
  void draw(Ui& ui, Rect area) override;
  void draw_over(Ui& ui, Rect clear) override;
  void set_aside(Column& column) override;
  void set_ending(Column& column) override;
  [[nodiscard]] float ending_width() const override { return TimeLapse::sheet_width; }
  [[nodiscard]] std::optional<Button> opening_button() override;
  [[nodiscard]] std::optional<Sheet> sheet() override;

  void begin_step() override;
  void put_down() override;
  void amend(Words& words) override;
  void amend(Buttons& buttons) override;
  [[nodiscard]] std::optional<Remark> advice(std::string_view question) const override;
  void show_hint(const Choice& choice) override;
  bool go_back() override;

  void reveal(const Choice& choice) override;
  [[nodiscard]] Tap next_tap(const Choice& choice, const Ui& ui) override;

 private:
  /// The open site, and what will set out from it.
  struct Hand {
    Place site = nowhere;
    Spot mover{};
    int count = 0;
    /// False if the site stayed open by itself, when a tap on another only opens that one.
    bool marches = false;
  };

  [[nodiscard]] Oracle oracle() const;
  /// True if the step breaks into a fight or an invasion, and its buttons answer it.
  [[nodiscard]] bool interrupted() const;
  /// Where the step broke in.
  [[nodiscard]] Place scene() const;
  /// The mover's order for that many, or for as many as there are. Null if it cannot go there.
  [[nodiscard]] const Order* order_for(Spot mover, Place to, int count) const;
  /// What needs nobody to go there.
  [[nodiscard]] std::vector<const Choice*> purchases(Place site) const;
  [[nodiscard]] std::vector<Spot> movers_at(Place site) const;
  /// What a tap on a site would send there. Null if nothing.
  [[nodiscard]] const Order* order_at_tap(Place site) const;

  void tap(Spot spot) override;
  void open_site(Spot spot, bool marches);
  void weigh(const Offer& offer);
  void add_stops(Ui& ui) override;

  [[nodiscard]] ChartMarks marks(const Ui& ui) override;
  void light_reach(ChartMarks& marks);
  [[nodiscard]] Remark news_of(const Year& year) const override;
  void keep_in_view(Rect clear);
  void draw_zoom_button(Ui& ui);

  // In conquest_cards.cpp.

  [[nodiscard]] std::vector<Button> count_buttons();
  void draw_purchase(Ui& ui, const Choice& choice, Rect rect);
  /// Returns what it leaves of `clear`.
  Rect draw_tray(Ui& ui, Rect clear);
  void set_chances(Column& column, const Order& weighed);
  void set_card(Column& column, const Order& order);
  [[nodiscard]] Sheet switches_sheet();

  Hand hand_;
  std::vector<Invasion> foretold_;  ///< The latest of this turn, kept while dice are rolling.
  int foretold_turn_ = 0;
  std::optional<Blockade> blockade_;
  std::optional<TimeLapse> lapse_;
  std::vector<Switch> switches_;  ///< While their sheet is open.
  bool oracle_open_ = false;
  bool surveyed_ = false;  ///< The view has been brought back to Rome since invaders led it away.
  bool pinned_ = false;    ///< An outside program has been told where to tap in this step.
};

/// The id of the button that sends that many.
std::string count_id(int count);

}  // namespace acies::web
