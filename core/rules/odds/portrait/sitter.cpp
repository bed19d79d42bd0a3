// The odds system's face for the learnt judgement.
#include "core/rules/odds/doctrine/creed.hpp"
#include "core/rules/odds/game.hpp"
#include "core/rules/odds/portrait/painter.hpp"

namespace acies::odds {

std::string_view OddsGame::genre() const { return "odds"; }

bool OddsGame::manoeuvring() const { return battle_.phase <= Phase::lead; }

Work OddsGame::portray(Side viewer, Portrait& portrait) const {
  return paint(battle_, viewer, !manoeuvring(), portrait);
}

Doctrine OddsGame::broadened(const Doctrine& doctrine) const {
  Doctrine broad = doctrine;
  broad.weights[static_cast<std::size_t>(Tenet::units)] = 4;
  broad.weights[static_cast<std::size_t>(Tenet::margin)] = 250;
  broad.weights[static_cast<std::size_t>(Tenet::halts)] = 1;
  return broad;
}

}  // namespace acies::odds
