#include "core/scenario/reactions.hpp"

#include "core/rules/cards/game.hpp"

namespace acies {

std::vector<Reaction> reactions_of(const Game& game, Side side) {
  if (game.scenario().info().system != "cards") return {};
  const cards::Battle& battle = cards::CardsGame::battle_of(game);
  bool pila = false;
  bool veterans = false;
  bool columns = false;
  for (const View view = game.view(Side::nobody); const PieceView& piece : view.pieces) {
    if (piece.side != side || piece.status == PieceView::Status::lost) continue;
    pila |= battle.loaded.has(piece.id);
    veterans |= piece.veteran;
    columns |= battle.column_of(piece.id) != nullptr;
  }
  std::vector<Reaction> all{{"evade", "When a unit could evade", {"Always evade", "Always stand"}},
                            {"flags", "When a unit could ignore flags", {"Always hold"}}};
  if (game.scenario().table_map() != nullptr)
    all.push_back({"retreat", "When a unit must fall back", {"Always straight back"}});
  if (pila) all.push_back({"pilum", "When a unit could throw its pila", {"Always throw"}});
  if (veterans) all.push_back({"veteran", "When veterans are hit", {"Always ignore a sword"}});
  if (columns) all.push_back({"relief", "When a front line is pushed back", {"Always relieve"}});
  return all;
}

}  // namespace acies
