// The cards system's face for the learnt judgement.
#include "core/rules/cards/doctrine/school.hpp"
#include "core/rules/cards/doctrine/survey.hpp"
#include "core/rules/cards/game.hpp"
#include "core/rules/cards/portrait/painter.hpp"

namespace acies::cards {

std::string_view CardsGame::genre() const {
  return battle_.setup().table ? "cards-table" : "cards-hex";
}

bool CardsGame::drags() const {
  // Only a table has the room to keep out of reach for long.
  return battle_.setup().table &&
         doctrine::turns_behind(battle_, {.to_close = 9, .for_a_banner = 2}) > 0;
}

bool CardsGame::manoeuvring() const {
  const Step first = battle_.depth > 0 ? battle_.tasks[0].step : Step::none;
  return battle_.phase <= Phase::move && first != Step::draw && first != Step::open_next_turn;
}

Work CardsGame::portray(Side viewer, Portrait& portrait) const {
  return doctrine::paint(battle_, viewer, !manoeuvring(), portrait);
}

Doctrine CardsGame::broadened(const Doctrine& doctrine) const {
  Doctrine broad = doctrine;
  broad.weights[static_cast<std::size_t>(doctrine::Weight::margin)] = 60;
  return broad;
}

}  // namespace acies::cards
