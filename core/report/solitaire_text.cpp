#include "core/report/solitaire_text.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/analysis/odds.hpp"
#include "core/report/facts.hpp"

namespace acies {
namespace {

std::string values(const Fighter& fighter) {
  return fmt::format("{}-{}{}", fighter.attack, fighter.defence, fighter.hits > 1 ? "!" : "");
}

std::string display_text(const LineView& line) {
  constexpr std::size_t half_space = 5;
  std::array<std::string, 4> rows;
  for (const SpaceView& space : line.spaces) {
    const auto fighter = std::ranges::find(line.fighters, space.at, &Fighter::at);
    const std::string text =
        fmt::format("{} {}", space.name, fighter == line.fighters.end() ? "." : values(*fighter));
    std::string& row = rows.at(static_cast<std::size_t>(space.at.y));
    const std::size_t start = half_space * static_cast<std::size_t>(space.at.x - 2);
    row.resize(std::max(row.size(), start + text.size()), ' ');
    row.replace(start, text.size(), text);
  }
  return fmt::format("{}\nKey: attack-defence, ! takes two hits\n", fmt::join(rows, "\n"));
}

std::string token_text(const Token& token) {
  return fmt::format("{}{}{}{}{}", token.marching ? "invading " : "", token_name(token.kind),
                     token.label.empty() ? "" : " ", token.label,
                     token.count == 1 ? "" : fmt::format(" x{}", token.count));
}

}  // namespace

std::string line_text(const LineView& line) {
  std::string text = fmt::format("{}. {}\n\n{}\n", line.title, line.terms, display_text(line));
  for (const Fighter& fighter : line.fighters) {
    if (!fighter.roman) continue;
    const std::string where = space_name(line, fighter.at).value_or(fighter.dead ? "dead" : "-");
    text += fmt::format("  {:>2}  {:<5}{:<5}{}", index(fighter.id) + 1, where, values(fighter),
                        fighter.name);
    for (const auto& [verb, chance] : {std::pair{"hits", fighter.kill}, {"dies", fighter.death}}) {
      if (chance) text += fmt::format(", {} {} in {}", verb, chance->over, chance->under);
    }
    text += '\n';
  }
  return text;
}

std::string campaign_text(const SiteMap& map, const CampaignView& campaign) {
  std::vector<std::string> figures;
  for (const Meter& meter : campaign.meters) figures.push_back(meter.text);
  for (const CupView& cup : campaign.cups) {
    figures.push_back(fmt::format("{} {}", cup.name, cup.count));
  }
  std::string text = fmt::format("{}\n\n", fmt::join(figures, "; "));
  for (std::size_t at = 0; at < campaign.sites.size(); ++at) {
    const SiteView& site = campaign.sites[at];
    std::vector<std::string> things;
    if (site.hold == SiteView::Hold::rome) things.emplace_back("Roman");
    for (const Token& token : site.tokens) things.push_back(token_text(token));
    if (!things.empty()) {
      text += fmt::format("  {:<14}{}\n", map.sites[at].name, fmt::join(things, ", "));
    }
  }
  return text;
}

std::string forces_text(const SiteMap& map, const CampaignView& campaign) {
  std::string text;
  bool named = false;
  for (std::size_t at = 0; at < campaign.sites.size(); ++at) {
    for (const Token& token : campaign.sites[at].tokens) {
      named = named || token.piece != PieceId::none;
      using enum Token::Kind;
      if (token.kind != legion && token.kind != tribe && token.kind != army) continue;
      text += fmt::format("  {:<14}{}\n", map.sites[at].name, token.summary);
    }
  }
  // Where forces are only counted, the map has said it all.
  return named ? "Forces:\n" + text : "";
}

std::string outlook_text(const SiteMap& map, const CampaignView& campaign, int turn) {
  if (campaign.invasions.empty()) return "";
  const auto name = [&](Place at) { return map.sites[site_of(at)].name; };
  const auto share = [](int chance) { return percent(double(chance) / Invasion::certain); };
  std::string text;
  std::vector<std::string> coming;
  for (const Year& year : campaign.years) {
    if (year.turn == turn) text = fmt::format("{}: {}\n", year.dates, year.history);
    if (year.turn > turn && coming.size() < 4) {
      coming.push_back(fmt::format("{} ({})", year.income, name(year.threat)));
    }
  }
  if (!coming.empty()) {
    text += fmt::format("Income to come, and main invaders: {}\n", fmt::join(coming, ", "));
  }
  text += "Invaders this turn, and the first Roman province in their way as the map stands:\n";
  for (const Invasion& invasion : campaign.invasions) {
    text += fmt::format("  {:>4}  {}", share(invasion.chance), invasion.text);
    std::string_view joint = ": ";
    for (const auto& [at, chance] : invasion.strikes) {
      text += fmt::format("{}{} {}", std::exchange(joint, ", "), name(at), share(chance));
    }
    text += '\n';
  }
  return text;
}

std::string stacks_text(const Game& game, const View& view) {
  struct Row {
    std::string form;
    int legions = 0;
    std::vector<std::string> goals{};
  };
  std::vector<Row> rows;
  for (const Offer& offer : view.offers) {
    if (!moves_a_stack(offer)) continue;
    const std::string word = game.write(offer.action);
    const std::string form = word.substr(0, word.find('/')) + "/TO";
    auto row = std::ranges::find(rows, form, &Row::form);
    if (row == rows.end()) row = rows.insert(row, {form});
    row->legions = std::max(row->legions, offer.count);
    if (offer.count > 1) continue;
    std::string& goal = row->goals.emplace_back(place_name(game, offer.place));
    if (const auto odds = exact_odds(game, offer.action)) {
      goal += ' ' + percent(odds->stances.front().target.destroyed);
    }
  }
  std::string text;
  for (const Row& row : rows) {
    const std::string more = row.legions == 1 ? "" : fmt::format("[/{}]", row.legions);
    text += fmt::format("  {:<24} {}\n", row.form + more, fmt::join(row.goals, ", "));
  }
  if (rows.empty()) return text;
  return text + "  One legion goes, with the chance shown. To send more, add /2 and so on.\n";
}

std::string cups_text(const CampaignView& campaign, const Offer& offer) {
  std::vector<std::string> changes;
  for (std::size_t at = 0; at < offer.cups.size(); ++at) {
    if (offer.cups[at] == 0) continue;
    changes.push_back(fmt::format("{} {:+}", campaign.cups[at].name, offer.cups[at]));
  }
  return fmt::format("{}", fmt::join(changes, ", "));
}

}  // namespace acies
