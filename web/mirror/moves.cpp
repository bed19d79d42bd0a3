#include "web/mirror/moves.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/report/solitaire_text.hpp"
#include "web/mirror/whereabouts.hpp"

namespace acies::web {
namespace {

using Sense = Offer::Sense;

constexpr const char* other_moves = "Choices";

void add_sentence(std::string& words, std::string_view sentence) {
  if (sentence.empty()) return;
  join_on(words, capital(std::string(sentence)), " ");
  if (!words.ends_with('.')) words += '.';
}

MoveWords card_move(const View& view, const Offer& offer) {
  MoveWords words{"Cards", offer.label};
  const std::vector<CardView>& hand = view.sides[index(view.to_act)].hand;
  const auto card = std::ranges::find(hand, offer.card, &CardView::id);
  if (card == hand.end()) return words;
  add_sentence(words.note, card->text);
  if (view.active == view.to_act)
    add_sentence(words.note, fmt::format("It reaches {} of your pieces", card->reach.size()));
  return words;
}

MoveWords field_move(const Game& game, const View& view, const Offer& offer) {
  MoveWords words{other_moves, offer.label};
  const PieceView* piece =
      index(offer.piece) < view.pieces.size() ? &view.pieces[index(offer.piece)] : nullptr;
  const auto named = [&](const PieceView& one) {
    return one.place == nowhere
               ? one.name
               : fmt::format("{} at {}", one.name, place_words(game, view, one.place));
  };
  const bool goes = offer.sense == Sense::move || offer.sense == Sense::retreat || piece == nullptr;
  if (goes && offer.place != nowhere) {
    words.group = piece != nullptr ? capital(named(*piece)) : "Places";
    words.label += ": to " + place_words(game, view, offer.place);
    join_on(words.label, facing_words(offer.heading));
    add_sentence(words.note, enemy_words(game, view, view.to_act, offer.place));
  } else if (piece != nullptr) {
    const bool attack = offer.sense == Sense::attack;
    words.group = attack ? "Attacks" : "Units";
    const std::string whom = named(*piece);
    words.label += fold(offer.label).ends_with(fold(piece->name)) ? whom.substr(piece->name.size())
                                                                  : ": " + whom;
    join_on(words.label, facing_words(offer.heading));
    if (!attack && piece->place != nowhere)
      add_sentence(words.note, enemy_words(game, view, piece->side, piece->place));
  }
  if (offer.forgoes == Offer::Forgoes::attacks) add_sentence(words.note, "You can still attack");
  return words;
}

MoveWords line_move(const Game& game, const View& view, const Offer& offer) {
  MoveWords words{other_moves, offer.label};
  const auto fighter = std::ranges::find(view.line->fighters, offer.piece, &Fighter::id);
  if (fighter == view.line->fighters.end()) return words;
  const std::string space = place_words(game, view, offer.place);
  if (!fighter->roman) {
    words.group = "Warbands";
    words.label += fmt::format(": {} at {}", fighter->name, space);
    add_sentence(words.note, fighter->summary);
    return words;
  }
  const std::string unit = fmt::format("{}, unit {}", fighter->name, index(fighter->id) + 1);
  words.group =
      capital(fmt::format("{}: attack {}, defence {}", unit, fighter->attack, fighter->defence));
  words.label += fmt::format(": {}{}{}", space, space.empty() ? "" : ", ", unit);
  return words;
}

MoveWords campaign_move(const Game& game, const View& view, const Offer& offer) {
  MoveWords words{other_moves, offer.label};
  std::string mover;
  for (const SiteView& site : view.campaign->sites) {
    for (const Token& token : site.tokens) {
      if (offer.piece == PieceId::none || token.piece != offer.piece) continue;
      mover = token.kind == Token::Kind::legion ? "Legion " + token.label : "The general";
    }
  }
  if (offer.place != nowhere) {
    const std::string site = place_words(game, view, offer.place);
    if (mover.empty() && !offer.route.empty())
      mover = "From " + place_words(game, view, offer.route.front());
    words.group = mover.empty() ? offer.label : mover;
    words.label += mover.empty() ? ": " + site : fmt::format(": {} ({})", site, mover);
  } else if (!mover.empty()) {
    words.group = mover;
    words.label += fmt::format(" ({})", mover);
  }
  if (!offer.cost.empty()) add_sentence(words.note, "Costs " + offer.cost);
  for (const std::string& effect : offer.effects) add_sentence(words.note, effect);
  add_sentence(words.note, cups_text(*view.campaign, offer));
  return words;
}

std::string risk_of(const Risk& risk, const std::array<std::string_view, 4>& fates) {
  const std::array chances{risk.unharmed, risk.driven_back, risk.hurt, risk.destroyed};
  const std::array<std::string_view, 4> usual{
      "unharmed", "driven back", risk.disordered > 0 ? "disordered" : "hurt", "destroyed"};
  std::string words;
  for (std::size_t at = chances.size(); at-- > 0;) {
    if (chances[at] <= 0) continue;
    join_on(words,
            fmt::format("{} {}", percent(chances[at]), fates[at].empty() ? usual[at] : fates[at]));
  }
  if (risk.leader_lost > 0) words += fmt::format(", {} leader falls", percent(risk.leader_lost));
  return words;
}

}  // namespace

MoveWords move_words(const Game& game, const View& view, const Offer& offer) {
  if (offer.via == Offer::Via::card) return card_move(view, offer);
  const auto describe = view.line ? line_move : view.campaign ? campaign_move : field_move;
  MoveWords words = describe(game, view, offer);
  add_sentence(words.note, offer.warning);
  return words;
}

std::string odds_words(const Odds& odds) {
  const Forecast& forecast = odds.forecast;
  std::string words;
  add_sentence(words, forecast.title);
  for (const StanceOdds& each : odds.stances) {
    std::string sentence = odds.stances.size() > 1 ? each.stance.label : "";
    if (!forecast.target.empty()) join_on(sentence, risk_of(each.target, forecast.fates), ": ");
    add_sentence(words, sentence);
    if (each.own.unharmed < 1 - 1e-6) add_sentence(words, "Your risk: " + risk_of(each.own, {}));
  }
  return words;
}

}  // namespace acies::web
