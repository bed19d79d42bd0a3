#include "tests/rules/governor/campaign.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/governor/game.hpp"

namespace acies::governor_trial {
namespace {

using namespace governor;

const State& state_of(const Game& game) { return GovernorGame::of(game).state(); }

void append(std::string& list, std::string_view item) {
  list.append(list.empty() ? "" : " ").append(item);
}

std::string word_for(Space space) { return fold(name_of(space)); }

Space space_named(const std::string& word) {
  for (const Space space : all_spaces) {
    if (word_for(space) == word) return space;
  }
  FAIL("there is no space called " << word);
  return Space::none;
}

ScenarioPtr load(std::string position) {
  std::ranges::replace(position, ';', '\n');
  if (!position.contains("others")) position += "\nothers = 'unfriendly'";
  const auto scenario = read_scenario("format = 1\nextends = 'agricola'\n[position]\n" + position);
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << position);
  return *scenario;
}

std::string place_of_chit(const State& state, Chit chit) {
  for (const Cup cup : all_cups) {
    if (state.cups[cup].has(chit)) return fold(cup_names[cup]);
  }
  for (const Legion legion : all_legions) {
    if (state.legions[legion].auxiliaries.has(chit)) return fold(numerals[legion]);
  }
  if (state.pool.has(chit)) return "dead";
  if (state.drawn.has(chit)) return "drawn";
  if (state.defeated.has(chit)) return "defeated";
  return word_for(leaders.has(chit) ? state.risen[leader_of(chit).region] : unit_of(chit).box);
}

bool shows(const SiteView& site, Token::Kind kind) {
  return std::ranges::count(site.tokens, kind, &Token::kind) > 0;
}

}  // namespace

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::string hostile(int count) {
  std::string list;
  for (int at = tribal_units.size() - count; at < tribal_units.size(); ++at) {
    list += fmt::format("'{}',", id_of(static_cast<Chit>(at)));
  }
  return "hostile = [" + list + "];";
}

Campaign::Campaign(const std::string& position) : Campaign(load(position)) {}

Campaign::Campaign(ScenarioPtr scenario)
    : scenario_(std::move(scenario)), game_(scenario_->start(&events_)) {}

Campaign::Campaign(const Campaign& other)
    : scenario_(other.scenario_), events_(other.events_), game_(other.game_->clone()) {}

Campaign Campaign::drawing(const std::string& chit, const std::string& position) {
  return Campaign(fmt::format("turn = 2; spring = true; hostile = ['{}']; {}", chit, position))
      .play(chit);
}

std::string Campaign::log() const {
  std::string text;
  for (const Event& event : events_) {
    if (!event.visible_to(Side::first)) continue;
    if (!event.text.empty()) append(text, event.text);
    for (const Reason& reason : event.reasons) append(text, "(" + reason.text + ")");
    if (!event.card.empty()) append(text, event.card);
  }
  return text;
}

std::string Campaign::story() const {
  std::string text = "\nso far: " + log() + "\ndue: " + due();
  for (const Offer& offer : view().offers) append(text, game_->write(offer.action));
  return text;
}

void Campaign::step(const std::string& word) {
  if (game_->to_act() == Side::chance) {
    const Chance chance = game_->chance();
    const bool any = word == "*" && chance.kind == Chance::Kind::card;
    const auto outcome = find_outcome(chance, any ? chance.outcomes[0].name : word);
    const bool face = word.size() == 1 && word != "*";
    if (!outcome || face != (chance.kind == Chance::Kind::die)) {
      FAIL(word << " cannot happen" << story());
    }
    game_->resolve(outcome->value, &events_);
  } else {
    if (!can(word)) FAIL(word << " is not legal" << story());
    game_->apply(*game_->read(word), &events_);
  }
  if (const auto flaw = game_->flaw()) FAIL(*flaw << story());
}

Campaign& Campaign::play(const std::string& words) {
  for (const std::string& word : words_of(words)) step(word);
  return *this;
}

Campaign Campaign::after(const std::string& words) const { return Campaign(*this).play(words); }

Campaign& Campaign::run_to(const std::string& question) {
  for (const int turn = game_->turn(); game_->turn() == turn && !game_->result();) {
    const std::string now = due();
    if (now == question) break;
    if (game_->to_act() == Side::chance) {
      step(now == "die" ? "1" : "*");
    } else {
      step(now == "action" ? "pass" : can("go") ? "go" : "done");
    }
  }
  return *this;
}

Campaign& Campaign::line_up(const std::string& units) {
  int placed = 0;
  for (const std::string& word : words_of(units)) {
    const std::vector<Fighter> fighters = view().line.value().fighters;
    const auto unit = std::ranges::find_if(fighters, [&](const Fighter& one) {
      const std::string kind =
          one.rank > 0 ? std::to_string(one.rank) : fmt::format("{}-{}", one.attack, one.defence);
      return one.roman && one.at == nowhere && fold(one.legion) + '/' + kind == word;
    });
    if (unit == fighters.end()) FAIL("no " << word << " is waiting" << story());
    step(fmt::format("place:{}/{}{}", index(unit->id) + 1, placed < 6 ? 'F' : 'B', placed % 6 + 1));
    ++placed;
  }
  return play("confirm");
}

Campaign& Campaign::win() {
  REQUIRE(state_of(*game_).battle.fighting());
  while (state_of(*game_).battle.fighting()) {
    ActionList legal;
    game_->legal(legal);
    if (legal.empty()) {
      step(due() == "die" ? "8" : "*");
    } else if (due() == "deploy") {
      play("arrange confirm");
    } else {
      step(game_->write(legal[0]));
    }
  }
  return *this;
}

std::string Campaign::due() const {
  if (game_->result()) return "over";
  if (game_->to_act() != Side::chance) return std::string(view().question);
  return game_->chance().kind == Chance::Kind::die ? "die" : "draw";
}

bool Campaign::can(const std::string& word) const {
  const auto action = game_->read(word);
  return action && !game_->refusal(*action);
}

std::string Campaign::targets(const std::string& start, const std::string& end) const {
  std::string found;
  for (const Space space : all_spaces) {
    if (can(start + word_for(space) + end)) append(found, word_for(space));
  }
  return found;
}

std::string Campaign::chits() const {
  REQUIRE_MESSAGE(due() == "draw", story());
  const Chance chance = game_->chance();
  Chits listed;
  for (const Outcome& outcome : chance.outcomes) {
    CHECK(outcome.weight == chance.outcomes[0].weight);
    if (outcome.name != "none") listed.add(chit_named(outcome.name));
  }
  std::string found;
  for (const Chit chit : listed) append(found, id_of(chit));
  return found;
}

int Campaign::needs(const std::function<bool(const Campaign&)>& happened) const {
  int least = 9;
  for (int die = 8; die > 0; --die) {
    if (!happened(after(std::to_string(die)))) continue;
    CHECK(die == least - 1);
    least = die;
  }
  return least;
}

int Campaign::needs(const std::string& chit, const std::string& place) const {
  return needs([&](const Campaign& then) { return then.where(chit) == place; });
}

std::string Campaign::cups() const {
  const std::vector<CupView> cups = view().campaign.value().cups;
  return fmt::format("{}/{}/{}", cups.at(0).count, cups.at(1).count, cups.at(2).count);
}

int Campaign::meter(Meter::Kind kind) const {
  const std::vector<Meter> meters = view().campaign.value().meters;
  const auto found = std::ranges::find(meters, kind, &Meter::kind);
  REQUIRE(found != meters.end());
  return found->value;
}

std::string Campaign::buildings(const std::string& box) const {
  const SiteView site = view().campaign.value().sites.at(site_of(place_of(space_named(box))));
  std::string found;
  if (shows(site, Token::Kind::garrison)) append(found, "garrison");
  if (shows(site, Token::Kind::works)) append(found, "begun");
  if (shows(site, Token::Kind::city)) append(found, "complete");
  return found;
}

std::string Campaign::agricola() const {
  const std::vector<SiteView> sites = view().campaign.value().sites;
  std::string found;
  for (const Space space : all_spaces) {
    if (shows(sites.at(site_of(place_of(space))), Token::Kind::general)) {
      append(found, word_for(space));
    }
  }
  return found;
}

std::string Campaign::legion(const std::string& numeral) const {
  std::string text;
  for (const Legion one : all_legions) {
    if (fold(numerals[one]) != numeral) continue;
    const Force& force = state_of(*game_).legions[one];
    text = word_for(force.at);
    for (int rank = top_rank; rank > 0; --rank) {
      for (int left = force.of_rank(rank); left > 0; --left) append(text, std::to_string(rank));
    }
    for (const Chit unit : force.auxiliaries) append(text, id_of(unit));
  }
  return text;
}

std::string Campaign::stack(const std::string& box) const {
  const Stack& units = state_of(*game_).stacks[space_named(box)];
  std::string found;
  for (std::size_t at = 0; at < units.size; ++at) append(found, id_of(units.units[at]));
  return found;
}

std::string Campaign::where(const std::string& ids) const {
  std::string found;
  for (const std::string& id : words_of(ids)) {
    REQUIRE(chit_named(id) != Chit::none);
    append(found, place_of_chit(state_of(*game_), chit_named(id)));
  }
  return found;
}

int Campaign::dead_cohorts() const {
  return state_of(*game_).dead_recruits + state_of(*game_).dead_veterans;
}

std::string Campaign::free_pieces() const {
  return fmt::format("{}/{}", state_of(*game_).free_recruits(), state_of(*game_).free_veterans());
}

std::string Campaign::ending() const {
  constexpr std::array endings{"",         "victory",  "disaster",   "eagle lost",
                               "bankrupt", "recalled", "unconquered"};
  const Ending ending = state_of(*game_).ending;
  const auto result = game_->result();
  REQUIRE(result.has_value() == (ending != Ending::none));
  if (result) CHECK(result->winner == (ending == Ending::victory ? Side::first : Side::second));
  return endings.at(static_cast<std::size_t>(ending));
}

}  // namespace acies::governor_trial
