// Leads a newcomer through the first turn of the battle to start on, one tap at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "web/battle/battle.hpp"
#include "web/ui/column.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// The bubble, for someone who cannot see where it points.
struct Tip {
  std::string_view text;
  std::optional<Action> action{};
};

class Coach {
 public:
  explicit Coach(Battle& battle);

  /// Call it after all that it may point at has been drawn.
  void draw(Ui& ui, Rect area);
  [[nodiscard]] std::optional<Tip> tip();
  /// Where the last pass told the newcomer to tap.
  [[nodiscard]] std::optional<ImVec2> pointer() const { return pointer_; }
  /// Keeps out of the way until the next move.
  void stand_aside() { aside_at_ = battle_.match().game().hash(); }

 private:
  [[nodiscard]] bool may_speak() const;
  [[nodiscard]] const Choice* suggestion();
  void take_leave(Ui& ui, Rect area);
  void finish();

  Battle& battle_;
  bool active_;
  std::optional<ImVec2> pointer_;
  std::optional<int> first_turn_;
  std::optional<int> farewell_move_;  ///< The count of moves at which the last words are said.
  std::optional<std::uint64_t> aside_at_;
  std::optional<std::uint64_t> suggested_at_;
  Action suggested_{};
};

/// Starts the coached battle, even for someone who has been through it.
Deed start_coaching(const Shell& shell);

/// On the opening card of another game, a line that offers the coached one to a newcomer.
void set_coaching_offer(Column& column, const Battle& battle);

}  // namespace acies::web
