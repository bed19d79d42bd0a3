#include "core/report/plain.hpp"

#include <span>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/text.hpp"
#include "core/report/facts.hpp"
#include "core/report/map_text.hpp"
#include "core/report/solitaire_text.hpp"

namespace acies {
namespace {

std::string cards_text(std::string_view heading, const std::vector<CardView>& cards) {
  if (cards.empty()) return "";
  std::string text = fmt::format("{}:\n", heading);
  for (const CardView& card : cards) text += fmt::format("  {}: {}\n", card.title, card.text);
  return text;
}

std::string piece_text(const Game& game, const PieceView& piece) {
  const bool present = piece.status == PieceView::Status::present;
  std::vector<std::string_view> notes;
  if (!fold(piece.name).contains(fold(piece.troop))) notes.push_back(piece.troop);
  const std::optional<int> facing = present ? facing_of(game, piece.heading) : std::nullopt;
  const std::string faces = fmt::format("facing {}", facing.value_or(0));
  if (facing) notes.emplace_back(faces);
  if (piece.disordered) notes.emplace_back("disordered");
  if (piece.veteran) notes.emplace_back("veteran");
  if (piece.pilum == PieceView::Supply::ready) notes.emplace_back("pilum");
  if (piece.missiles == PieceView::Supply::spent) notes.emplace_back("cannot shoot");
  if (piece.afloat) notes.emplace_back("afloat");
  if (piece.ordered) notes.emplace_back(piece.spent ? "done" : "ordered");
  if (piece.selected) notes.emplace_back("selected");
  const std::string where =
      present ? place_name(game, piece.place) : std::string(status_name(piece.status));
  // On a table, actions name a piece by its number.
  const std::string label = game.scenario().table_map() == nullptr
                                ? fmt::format("{:<9}", where)
                                : fmt::format("{:>2}  {:<14}", index(piece.id) + 1, where);
  return fmt::format("  {}{:<7}{}{}{}\n", label, counter_text(piece), piece.name,
                     notes.empty() ? "" : ", ", fmt::join(notes, ", "));
}

std::string sum_text(const std::vector<Reason>& reasons) {
  std::string text;
  for (const Reason& reason : reasons)
    text += fmt::format("    {} [{}]\n", reason.text, reason.rule);
  return text;
}

std::string event_text(const Game& game, const Event& event) {
  std::string text = (event.kind == Event::Kind::turn ? "\n" : "  ") + event.text;
  // With one side, the sentence itself names the sites or spaces.
  const bool solitaire = game.scenario().info().sides.size() == 1;
  if (event.kind == Event::Kind::move && event.path.size() > 1 && !solitaire) {
    const auto name = [&](Place place) {
      return place == nowhere ? "off the map" : place_name(game, place);
    };
    text += fmt::format(" ({} to {})", name(event.path.front()), name(event.path.back()));
  }
  text += fmt::format(" [{}]\n", fmt::join(rules_behind(event), ", "));
  text += sum_text(event.reasons);
  std::vector<std::string> dice;
  for (const Die& die : event.dice) {
    const bool plain = die.effect == Die::Effect::miss || die.face == effect_name(die.effect);
    dice.push_back(plain ? std::string(die.face)
                         : fmt::format("{} ({})", die.face, effect_name(die.effect)));
  }
  return dice.empty() ? text : text + fmt::format("    Dice: {}\n", fmt::join(dice, ", "));
}

std::string risk_text(std::string_view who, const Risk& risk) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view what, double probability) {
    if (probability > 0) parts.push_back(fmt::format("{} {}", what, percent(probability)));
  };
  add("destroyed", risk.destroyed);
  add(risk.disordered > 0 ? "disordered" : "loses blocks", risk.hurt);
  add("only driven back", risk.driven_back);
  add("unharmed", risk.unharmed);
  add("leader lost", risk.leader_lost);
  return who.empty() ? "" : fmt::format("  For {}: {}\n", who, fmt::join(parts, ", "));
}

}  // namespace

std::string list_text() {
  std::string text;
  for (const ScenarioPtr& scenario : shipped_scenarios()) {
    const ScenarioInfo& info = scenario->info();
    std::vector<std::string_view> sides;
    for (const SideInfo& side : info.sides) sides.push_back(side.name);
    text += fmt::format("{:<16} {} ({}; {}, {})\n", info.id, info.title,
                        fmt::join(sides, " against "), info.system, info.board);
  }
  return text;
}

std::string position_text(const Game& game, Side viewer) {
  const ScenarioInfo& info = game.scenario().info();
  const View view = game.view(viewer);
  std::string text = view.clock.empty() ? fmt::format("{}, turn {}\n", info.title, view.turn)
                                        : fmt::format("{}. {}\n", info.title, view.clock);
  if (view.campaign) {
    const SiteMap& map = *game.scenario().site_map();
    const std::string outlook = outlook_text(map, *view.campaign, view.turn);
    text += campaign_text(map, *view.campaign) + (outlook.empty() ? "" : "\n") + outlook;
  }
  if (view.line) text += (view.campaign ? "\n" : "") + line_text(*view.line);
  if (view.campaign || view.line) return text;
  std::string hands;
  for (std::size_t at = 0; at < view.sides.size(); ++at) {
    const SideView& side = view.sides[at];
    text += fmt::format("{} {}: {}\n", at == 0 ? "[ ]" : "( )", info.sides[at].name,
                        standing_text(side));
    hands += cards_text("In the hand of the " + info.sides[at].name, side.hand);
  }
  if (const HexMap* map = game.scenario().hex_map()) text += "\n" + map_text(*map, view);
  if (const TableMap* table = game.scenario().table_map()) text += "\n" + table_text(*table, view);
  hands += cards_text("In play", view.in_play);
  return hands.empty() ? text : text + "\n" + hands;
}

std::string roster_text(const Game& game, Side viewer) {
  const View view = game.view(viewer);
  if (view.campaign && !view.line) return forces_text(*game.scenario().site_map(), *view.campaign);
  std::string text;
  for (std::size_t at = 0; at < view.sides.size() && !view.pieces.empty(); ++at) {
    text += game.scenario().info().sides[at].name + ":\n";
    for (const PieceView& piece : view.pieces) {
      if (index(piece.side) == at) text += piece_text(game, piece);
    }
  }
  return text;
}

std::string offer_text(const Game& game, const View& view, const Offer& offer) {
  std::string word = game.write(offer.action);
  if (offer.label.empty()) return word;
  const std::string cups = view.campaign ? cups_text(*view.campaign, offer) : "";
  const std::string terms = offer.cost + (offer.cost.empty() || cups.empty() ? "" : "; ") + cups;
  return fmt::format("{:<24} {}{}{}", word, offer.label, terms.empty() ? "" : " (" + terms + ")",
                     offer.warning.empty() ? "" : ". " + offer.warning);
}

std::string effects_text(const Offer& offer) {
  std::string text;
  for (const std::string& effect : offer.effects) text += fmt::format("  {}\n", effect);
  return text;
}

std::string show_text(const Session& session, std::optional<Side> viewer) {
  const Game& game = session.game();
  const Side side = viewer.value_or(game.to_act());
  const std::string roster = roster_text(game, side);
  std::string text = position_text(game, side) + "\n" + roster + (roster.empty() ? "" : "\n");
  if (const auto result = game.result()) {
    text += result->text + "\n";
  } else {
    const View view = game.view(side);
    text += fmt::format("{} to act. {}\n", side_name(game, view.to_act).value_or(""), view.prompt);
    for (const Offer& offer : view.offers) {
      if (!moves_a_stack(offer)) text += fmt::format("  {}\n", offer_text(game, view, offer));
    }
    text += stacks_text(game, view);
    if (!view.allowance.empty()) text += view.allowance + "\n";
  }
  return text + fmt::format("\nMoves {}, seed {}, hash {}{}\n", session.move_count(),
                            session.seed(), hash_text(game),
                            session.taken_back() ? ", taken back" : "");
}

std::string log_text(const Session& session, Side viewer, std::size_t first) {
  std::string text;
  if (first == 0 && !session.earlier().lines.empty()) {
    text = fmt::format("Moves that today's rules do not replay:\n  {}\n",
                       fmt::join(earlier_moves(session, viewer), "\n  "));
  }
  for (const Event& event : std::span(session.events()).subspan(first)) {
    if (is_logged(event, viewer)) text += event_text(session.game(), event);
  }
  return first == 0 && text.starts_with('\n') ? text.substr(1) : text;
}

std::string odds_text(const Odds& odds) {
  const Forecast& forecast = odds.forecast;
  std::string text = forecast.title + "\n" + sum_text(forecast.reasons);
  if (!forecast.reply.empty()) text += forecast.reply + "\n" + sum_text(forecast.reply_reasons);
  for (const StanceOdds& stance : odds.stances) {
    text += "\n";
    for (const std::string& line : {stance.stance.label, stance.stance.assumption}) {
      if (!line.empty()) text += line + "\n";
    }
    // A system that names its own outcomes has no use for a summary in blocks.
    if (forecast.fates.back().empty()) {
      text += risk_text(forecast.target, stance.target) + risk_text(forecast.own, stance.own);
    } else if (stance.outcomes.size() > 2) {
      text += fmt::format("  In all, {}: {} {}\n", forecast.target, forecast.fates.back(),
                          percent(stance.target.destroyed));
    }
    for (const Prospect& prospect : stance.outcomes) {
      const double hundredths = prospect.probability * 100;
      const std::string share = hundredths < 0.005 ? "<0.01" : fmt::format("{:.2f}", hundredths);
      text += fmt::format("  {:>6}%  {}\n", share, prospect.text);
    }
  }
  return text;
}

std::string faults_text(const Faults& faults, std::string_view name) {
  std::string text;
  for (const Fault& fault : faults) {
    if (name.empty()) {
      if (fault.line > 0) text += fmt::format("Line {}: ", fault.line);
    } else {
      text += fault.line > 0 ? fmt::format("{}:{}: ", name, fault.line) : fmt::format("{}: ", name);
    }
    text += fault.text + "\n";
  }
  return text;
}

}  // namespace acies
