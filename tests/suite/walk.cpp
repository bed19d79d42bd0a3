#include "tests/suite/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/record/link.hpp"
#include "core/record/record.hpp"
#include "core/report/plain.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/paths.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

std::string reproduction(const Session& session) {
  return fmt::format("{}, seed {}, turn {}, after {} actions: acies show '{}'",
                     session.scenario()->info().id, session.seed(), session.game().turn(),
                     session.move_count(), write_link(write_record(session)));
}

template <typename Part>
void put(std::string& text, const Part& part) {
  if constexpr (std::is_convertible_v<Part, std::string_view>) {
    text += part;
  } else {
    text += std::to_string(static_cast<int>(part));
  }
  text += '|';
}

template <typename... Parts>
void line(std::string& text, const Parts&... parts) {
  (put(text, parts), ...);
  text += '\n';
}

void spell(std::string& text, const std::vector<CardView>& cards) {
  for (const CardView& card : cards) {
    line(text, card.id, card.title, card.text, card.sections[0], card.sections[1], card.sections[2],
         card.emblem, card.rule);
    for (const PieceId piece : card.reach) put(text, piece);
  }
  text += '\n';
}

void spell(std::string& text, const std::vector<Reason>& reasons) {
  for (const Reason& reason : reasons) line(text, reason.text, reason.rule);
}

void spell(std::string& text, const LineView& battle) {
  line(text, battle.title, battle.terms, battle.round, battle.warbands, battle.deploying);
  for (const Fighter& unit : battle.fighters) {
    line(text, unit.id, unit.at.x, unit.at.y, unit.dead, unit.name, unit.attack, unit.defence,
         unit.hits, unit.kill.value_or(Fraction{}).over, unit.death.value_or(Fraction{}).over,
         unit.summary);
  }
}

void spell(std::string& text, const CampaignView& campaign) {
  for (const SiteView& site : campaign.sites) {
    line(text, site.hold, site.summary);
    for (const Token& token : site.tokens) {
      line(text, token.kind, token.count, token.label, token.summary, token.selected);
    }
  }
  for (const Meter& meter : campaign.meters) line(text, meter.value, meter.target, meter.text);
  for (const CupView& cup : campaign.cups) line(text, cup.name, cup.count, cup.summary);
}

void spell(std::string& text, Action action) {
  line(text, action.verb, action.piece, action.value, action.place.x, action.place.y);
}

}  // namespace

int scaled(int count) {
  const char* text = std::getenv("ACIES_SUITE_SCALE");
  return text == nullptr ? count : std::max(1, static_cast<int>(count * std::atof(text)));
}

std::vector<ScenarioPtr> suite_scenarios() {
  namespace fs = std::filesystem;
  std::vector<ScenarioPtr> scenarios = shipped_scenarios();
  REQUIRE_FALSE(scenarios.empty());
  const fs::directory_iterator folder(tests::source_folder() / "tests/suite/scenarios");
  for (const fs::path& path : std::set<fs::path>(begin(folder), end(folder))) {
    if (path.extension() != ".toml") continue;
    std::ifstream file(path, std::ios::binary);
    const auto scenario = read_scenario(std::string(std::istreambuf_iterator<char>(file), {}));
    REQUIRE_MESSAGE(scenario.has_value(), faults_text(scenario.error(), path.string()));
    scenarios.push_back(*scenario);
  }
  if (const char* only = std::getenv("ACIES_SUITE_ONLY")) {
    std::erase_if(scenarios, [&](const ScenarioPtr& one) { return one->info().id != only; });
  }
  return scenarios;
}

void walk(Walk plan, const std::function<void(Session&)>& look) {
  // Each check has its own seeds, so that together they see more games than any one does.
  std::uint64_t first_seed = 0;
  for (const char letter : std::string_view(doctest::getContextOptions()->currentTest->m_name)) {
    first_seed = mix(first_seed, static_cast<unsigned char>(letter)) % 1'000'000;
  }
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    for (int game = 0; game < scaled(plan.games); ++game) {
      Session session(scenario, first_seed + static_cast<std::uint64_t>(game));
      Random sampler(session.seed());
      INFO(reproduction(session));
      while (!session.game().result()) {
        REQUIRE(session.move_count() < action_limit);
        REQUIRE(is_player(session.game().to_act()));
        if (sampler.below(static_cast<std::uint32_t>(plan.every)) == 0) look(session);
        const bool greedy = (session.seed() >> index(session.game().to_act())) % 2 == 1;
        step(session, greedy ? "greedy" : "random");
      }
      look(session);
    }
  }
}

std::vector<Action> legal_actions(const Game& game) {
  ActionList actions;
  game.legal(actions);
  return {actions.begin(), actions.end()};
}

std::string spelt_out(const View& view) {
  std::string text;
  line(text, view.turn, view.active, view.to_act, view.prompt, view.detail, view.rule,
       view.deck_size, view.question, view.guarded, view.clock, view.allowance, view.routine);
  for (const PieceId piece : view.movers) put(text, piece);
  for (const Group& group : view.groups) {
    line(text, group.name, group.links.size());
    for (const PieceId piece : group.members) put(text, piece);
  }
  for (const SideView& side : view.sides) {
    line(text, side.score, side.target, side.hand_size, side.gauge, side.panicked);
    spell(text, side.hand);
  }
  for (const PieceView& piece : view.pieces) {
    line(text, piece.id, piece.side, piece.status, piece.place.x, piece.place.y, piece.leader,
         piece.partner, piece.name, piece.troop, piece.mark, piece.strength, piece.full_strength,
         piece.afloat, piece.ordered, piece.spent, piece.selected, piece.summary, piece.heading,
         piece.width, piece.depth, piece.disordered, piece.veteran, piece.missiles, piece.pilum);
  }
  if (view.line) spell(text, *view.line);
  if (view.campaign) spell(text, *view.campaign);
  spell(text, view.in_play);
  spell(text, view.discards);
  for (const Offer& offer : view.offers) {
    spell(text, offer.action);
    line(text, offer.via, offer.sense, offer.label, offer.piece, offer.place.x, offer.place.y,
         offer.card, offer.standing, offer.heading, offer.cost, offer.warning);
    for (const std::string& effect : offer.effects) put(text, effect);
  }
  return text;
}

std::string spelt_out(const std::optional<Forecast>& forecast) {
  std::string text;
  if (!forecast) return text;
  line(text, forecast->title, forecast->reply, forecast->target, forecast->own);
  spell(text, forecast->reasons);
  spell(text, forecast->reply_reasons);
  for (const Stance& stance : forecast->stances) {
    spell(text, stance.answer);
    line(text, stance.label, stance.assumption);
  }
  return text;
}

std::string spelt_out(const Events& events, Side viewer) {
  std::string text;
  for (const Event& event : events) {
    if (!event.visible_to(viewer)) continue;
    line(text, event.kind, event.side, event.piece, event.other, event.amount, event.card,
         event.text);
    for (const Place place : event.path) line(text, place.x, place.y);
    for (const Die& die : event.dice) line(text, die.face, die.effect);
    for (const RuleId rule : event.rules) put(text, rule);
    spell(text, event.reasons);
  }
  return text;
}

}  // namespace acies::tests
