#include "web/mirror/position.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/analysis/odds.hpp"
#include "core/board/hex_map.hpp"
#include "core/board/site_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/text.hpp"
#include "core/report/facts.hpp"
#include "web/mirror/whereabouts.hpp"

namespace acies::web {
namespace {

std::string piece_words(const Game& game, const View& view, const PieceView& piece) {
  constexpr std::array<std::string_view, 4> absences{"", "yet to arrive", "lost", "left the field"};
  std::string words = capital(piece.name);
  if (!fold(piece.name).contains(fold(piece.troop))) words += fmt::format(" ({})", piece.troop);
  if (piece.status != PieceView::Status::present)
    return fmt::format("{}: {}", words, absences[static_cast<std::size_t>(piece.status)]);
  words += " at " + place_words(game, view, piece.place);
  if (!piece.leader) {
    words += fmt::format(", strength {}", piece.strength);
    if (!piece.rated) words += fmt::format(" of {}", piece.full_strength);
  }
  join_on(words, facing_words(piece.heading));
  if (piece.partner != PieceId::none) words += ", with " + view.pieces[index(piece.partner)].name;
  const std::array<std::pair<bool, std::string_view>, 7> states{{
      {piece.disordered, "disordered"},
      {piece.veteran, "veteran"},
      {piece.pilum == PieceView::Supply::ready, "pilum ready"},
      {piece.missiles == PieceView::Supply::spent, "cannot shoot"},
      {piece.afloat, "afloat"},
      {piece.ordered, piece.spent ? "done" : "ordered"},
      {piece.selected, "selected"},
  }};
  for (const auto& [holds, word] : states) join_on(words, holds ? word : "");
  join_on(words, enemy_words(game, view, piece.side, piece.place), "; ");
  return words;
}

Topic cards_topic(std::string title, const std::vector<CardView>& cards) {
  Topic topic{std::move(title)};
  for (const CardView& card : cards)
    topic.lines.push_back(fmt::format("{}: {}", card.title, card.text));
  return topic;
}

Topic ground_topic(const Game& game) {
  Topic topic{"The ground"};
  std::array<std::string, terrain_words.size()> places;
  const auto note = [&](Terrain terrain, Place at) {
    if (terrain != Terrain::clear)
      join_on(places[static_cast<std::size_t>(terrain)], place_name(game, at));
  };
  if (const HexMap* map = game.scenario().hex_map()) {
    const HexGrid& grid = map->grid;
    topic.lines.push_back(
        fmt::format("Hexes in {} lettered columns from the west, and {} rows from the north",
                    grid.columns(), grid.rows()));
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns_in(row); ++column)
        note((*map)[grid.at(column, row)].terrain, grid.at(column, row));
    }
  } else if (const TableMap* table = game.scenario().table_map()) {
    const Measure& measure = table->measure;
    topic.lines.push_back(fmt::format(
        "A table {} wide and {} deep, with ground in squares of {}. A place is how far its centre "
        "is from the west edge, then from the {} edge",
        measure.text(table->width), measure.text(table->depth), measure.text(table->base_width),
        measure.from_south ? "south" : "north"));
    const auto middle = [&](int square) { return ((2 * square) + 1) * table->base_width / 2; };
    for (int row = 0; row < table->rows(); ++row) {
      for (int column = 0; column < table->columns(); ++column)
        note(table->square(column, row), place(middle(column), middle(row)));
    }
  }
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (!places[at].empty())
      topic.lines.push_back(capital(fmt::format("{}: {}", terrain_words[at].name, places[at])));
  }
  return topic;
}

void add_field(std::vector<Topic>& topics, const Game& game, const View& view) {
  const std::vector<SideInfo>& sides = game.scenario().info().sides;
  for (std::size_t at = 0; at < view.sides.size(); ++at) {
    topics.front().lines.push_back(
        fmt::format("{}, from the {}: {}", sides[at].name,
                    sides[at].edge == SideInfo::Edge::north ? "north" : "south",
                    standing_text(view.sides[at])));
    topics.push_back(cards_topic("The hand of the " + sides[at].name, view.sides[at].hand));
  }
  topics.push_back(cards_topic("In play", view.in_play));
  for (std::size_t at = 0; at < view.sides.size(); ++at) {
    Topic& army = topics.emplace_back(Topic{"The " + sides[at].name});
    for (const PieceView& piece : view.pieces) {
      if (index(piece.side) == at) army.lines.push_back(piece_words(game, view, piece));
    }
  }
  topics.push_back(ground_topic(game));
}

std::string fighter_words(const LineView& line, const Fighter& fighter) {
  std::string words = capital(fighter.name);
  if (fighter.roman) words += fmt::format(", unit {}", index(fighter.id) + 1);
  if (fighter.dead) return words + ": lost";
  const auto space = space_name(line, fighter.at);
  words += fmt::format("{}{}: attack {}, defence {}", space ? ", at " : ", not in the line",
                       space.value_or(""), fighter.attack, fighter.defence);
  if (fighter.hits > 1) words += fmt::format(", takes {} hits", fighter.hits);
  for (const auto& [verb, chance] : {std::pair{"hit", fighter.kill}, {"die", fighter.death}}) {
    if (chance)
      words += fmt::format(", {} to {}", percent(double(chance->over) / chance->under), verb);
  }
  std::string beside;
  for (const SpaceView& each : line.spaces) {
    if (each.at != fighter.at) continue;
    for (const Fighter& other : line.fighters) {
      if (other.roman != fighter.roman && std::ranges::count(each.touches, other.at) > 0)
        join_on(beside, space_name(line, other.at).value_or(""), " and ");
    }
  }
  return beside.empty() ? words : words + "; faces " + beside;
}

void add_lines(std::vector<Topic>& topics, const LineView& line) {
  topics.front().lines.push_back(fmt::format("{}. {}", line.title, line.terms));
  Topic own{"Your line"};
  Topic enemy{"The warbands"};
  for (const Fighter& fighter : line.fighters) {
    if (fighter.roman || fighter.at != nowhere)
      (fighter.roman ? own : enemy).lines.push_back(fighter_words(line, fighter));
  }
  if (line.deploying && enemy.lines.empty())
    enemy.lines.push_back(fmt::format("{} are coming", line.warbands));
  topics.push_back(std::move(own));
  topics.push_back(std::move(enemy));
}

std::string site_words(const SiteMap& map, const SiteView& site, std::size_t at) {
  std::string words = map.sites[at].name + ":";
  join_on(words, site.summary, " ");
  for (const Token& token : site.tokens) {
    if (!site.summary.contains(token.summary)) join_on(words, token.summary, " ");
  }
  std::string ways;
  for (const Way& way : map.ways) {
    if (way.from != at && way.to != at) continue;
    join_on(ways, map.sites[way.from == at ? way.to : way.from].name);
    if (way.kind == Way::Kind::sea) ways += " by sea";
  }
  return ways.empty() ? words : fmt::format("{} Next to {}", words, ways);
}

void add_campaign(std::vector<Topic>& topics, const SiteMap& map, const View& view) {
  const CampaignView& campaign = *view.campaign;
  std::vector<std::string>& figures = topics.front().lines;
  for (const Meter& meter : campaign.meters) figures.push_back(meter.text);
  for (const CupView& cup : campaign.cups)
    figures.push_back(fmt::format("{} chits: {}", cup.name, cup.count));
  Topic invaders{"Invaders this turn"};
  const auto share = [](int chance) { return percent(double(chance) / Invasion::certain); };
  for (const Invasion& invasion : campaign.invasions) {
    std::string words = fmt::format("{}: {}", share(invasion.chance), invasion.text);
    for (const auto& [at, chance] : invasion.strikes)
      words += fmt::format("; {} to strike {}", share(chance), map.sites[site_of(at)].name);
    invaders.lines.push_back(std::move(words));
  }
  topics.push_back(std::move(invaders));
  std::array<Topic, 3> holdings{{{"Held by Rome"}, {"Held by the enemy"}, {"Elsewhere"}}};
  for (std::size_t at = 0; at < campaign.sites.size(); ++at) {
    const SiteView& site = campaign.sites[at];
    holdings[(static_cast<std::size_t>(site.hold) + 2) % 3].lines.push_back(
        site_words(map, site, at));
  }
  for (Topic& holding : holdings) topics.push_back(std::move(holding));
}

}  // namespace

std::vector<Topic> position_words(const Game& game, const View& view) {
  std::vector<Topic> topics{{view.clock.empty() ? fmt::format("Turn {}", view.turn) : view.clock}};
  if (view.line) add_lines(topics, *view.line);
  if (view.campaign) add_campaign(topics, *game.scenario().site_map(), view);
  if (!view.line && !view.campaign) add_field(topics, game, view);
  std::erase_if(topics, [](const Topic& topic) { return topic.lines.empty(); });
  return topics;
}

std::string event_words(const Game& game, const Event& event) {
  std::string words = event.text;
  // With one side, the sentence itself names the places.
  if (event.kind == Event::Kind::move && !words.empty() && event.path.size() > 1 &&
      game.scenario().info().sides.size() > 1 && event.path.back() != nowhere) {
    const Place start = event.path.front();
    words += fmt::format(" {} to {}.", start == nowhere ? "On" : place_name(game, start),
                         place_name(game, event.path.back()));
  }
  std::string dice;
  for (const Die& die : event.dice) {
    join_on(dice, die.face);
    if (die.effect != Die::Effect::miss && die.face != effect_name(die.effect))
      dice += fmt::format(" ({})", effect_name(die.effect));
  }
  if (!dice.empty()) join_on(words, fmt::format("Dice: {}.", dice), " ");
  return words;
}

}  // namespace acies::web
