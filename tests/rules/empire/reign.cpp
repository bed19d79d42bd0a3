#include "tests/rules/empire/reign.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <sstream>

#include <fmt/format.h>

#include "core/board/site_map.hpp"
#include "core/game/text.hpp"
#include "core/manual/manual.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/empire/game.hpp"

namespace acies::empire_trial {
namespace {

using Kind = Token::Kind;

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

bool says(const std::string& text, const std::string& word) {
  return std::ranges::count(words_of(text), word) > 0;
}

void append(std::string& list, std::string_view item, std::string_view gap = " ") {
  list.append(list.empty() ? "" : gap).append(item);
}

ScenarioPtr load(const std::string& id, std::string text) {
  std::ranges::replace(text, ';', '\n');
  const auto scenario = read_scenario(fmt::format("format = 1\nextends = '{}'\n{}", id, text));
  if (!scenario) FAIL(scenario.error().front().text << " in:\n" << text);
  return *scenario;
}

std::string describe(const SiteView& site) {
  const auto count = [&](Kind kind) {
    int sum = 0;
    for (const Token& token : site.tokens)
      sum += token.kind == kind && !token.marching ? token.count : 0;
    return sum;
  };
  std::string text = site.hold == SiteView::Hold::rome ? "friendly" : "hostile";
  if (count(Kind::capital) + count(Kind::city) > 0)
    append(text, count(Kind::capital) > 0 ? "capital" : "city");
  if (count(Kind::legion) > 0) append(text, std::to_string(count(Kind::legion)));
  if (count(Kind::general) > 0) append(text, "emperor");
  if (count(Kind::army) > 0) append(text, "civilised");
  if (count(Kind::tribe) > 0) append(text, "uncivilised");
  return text;
}

bool is_invader(const Event& event, Event::Kind kind) {
  return event.kind == kind && (event.token == Kind::tribe || event.token == Kind::army);
}

/// Walks every die of one attack, in whole numbers.
class Walk {
 public:
  struct Ratio {
    std::int64_t over = 0;
    std::int64_t under = 1;
  };

  Walk(const Game& game, empire::Province province)
      : province_(province), turn_(game.turn()), began_friendly_(friendly(game)) {}

  Ratio from(const Game& game) {
    if (game.to_act() != Side::chance || game.turn() != turn_ || friendly(game) != began_friendly_)
      return {friendly(game) ? 1 : 0, 1};
    if (const auto found = known_.find(game.hash()); found != known_.end()) return found->second;
    Ratio sum;
    for (const Outcome& face : game.chance().outcomes) {
      const auto next = game.clone();
      next->resolve(face.value, nullptr);
      const Ratio part = from(*next);
      const std::int64_t under = std::lcm(sum.under, 6 * part.under);
      sum = {(sum.over * (under / sum.under)) + (part.over * (under / (6 * part.under))), under};
    }
    const std::int64_t common = std::gcd(sum.over, sum.under);
    return known_[game.hash()] = {sum.over / common, sum.under / common};
  }

 private:
  [[nodiscard]] bool friendly(const Game& game) const {
    return empire::EmpireGame::of(game).state().friendly.has(province_);
  }

  empire::Province province_;
  int turn_;
  bool began_friendly_;
  std::map<std::uint64_t, Ratio> known_;
};

}  // namespace

std::string wave(const std::string& from, int armies, bool civilised) {
  return fmt::format(";[[wave]]; from = '{}'; armies = {}; civilised = {};", from, armies,
                     civilised);
}

std::string options(const std::string& keys) {
  std::string text = ";[options];";
  for (const std::string& key : words_of(keys)) text += key + " = true;";
  return text;
}

std::string all_held_but(const std::string& provinces) {
  std::string list;
  const ScenarioPtr scenario = find_scenario("empire").value();
  for (const Site& site : scenario->site_map()->sites) {
    if (site.kind != Site::Kind::homeland && !says(provinces, site.name))
      list += "'" + site.name + "',";
  }
  return ";uncivilised = [" + list + "];";
}

std::vector<std::vector<std::string>> manual_rows(const std::string& rule) {
  static const manual::Manual manual;
  std::vector<std::vector<std::string>> rows;
  for (const manual::Block& block : manual.blocks(*manual.rule(rule))) {
    for (const manual::Row& row : block.rows) {
      rows.emplace_back();
      for (const manual::Text& cell : row) {
        std::string& text = rows.back().emplace_back();
        for (const manual::Span& span : cell)
          text += span.text + (span.style == manual::Span::Style::bold ? "~" : "");
      }
    }
  }
  return rows;
}

Reign::Reign(const std::string& position, const std::string& rest)
    : Reign(load("empire", rest + ";[position];" + position)) {}

Reign::Reign(ScenarioPtr scenario)
    : scenario_(std::move(scenario)), game_(scenario_->start(&events_)), turn_(game_->turn()) {}

Reign::Reign(const Reign& other)
    : scenario_(other.scenario_),
      events_(other.events_),
      game_(other.game_->clone()),
      turn_(other.turn_) {}

Reign Reign::shipped(const std::string& id, const std::string& rest) {
  return Reign(rest.empty() ? find_scenario(id).value() : load(id, rest));
}

void Reign::step(const std::string& word) {
  turn_ = game_->turn();
  if (game_->to_act() == Side::chance) {
    const auto outcome = find_outcome(game_->chance(), word);
    if (!outcome) FAIL("a die is due, not " << word << ", after: " << log());
    game_->resolve(outcome->value, &events_);
  } else {
    if (!can(word)) FAIL(word << " is not legal when " << due() << " is due, after: " << log());
    game_->apply(*game_->read(word), &events_);
  }
  if (const auto flaw = game_->flaw()) FAIL(*flaw << ", after: " << log());
}

Reign& Reign::play(const std::string& words) {
  for (const std::string& word : words_of(words)) step(word);
  return *this;
}

Reign Reign::after(const std::string& words) const { return Reign(*this).play(words); }

Reign& Reign::roll_on() {
  while (due() == "die") step("4");
  return *this;
}

std::string Reign::due() const {
  if (game_->result()) return "over";
  if (game_->turn() != turn_) return "next";
  if (game_->to_act() == Side::chance) return "die";
  return can("end") ? "action" : std::string(view().question);
}

bool Reign::can(const std::string& word) const {
  const auto action = game_->read(word);
  return action && !game_->refusal(*action);
}

std::string Reign::why_not(const std::string& word) const {
  const auto action = game_->read(word);
  if (!action) FAIL(action.error());
  const auto refusal = game_->refusal(*action);
  return refusal ? std::string(refusal->rule) : "";
}

std::string Reign::chance_friendly(const std::string& province) const {
  const auto which = static_cast<empire::Province>(site_of(map().find(province).value()));
  const auto [over, under] = Walk(*game_, which).from(*game_);
  return fmt::format("{}/{}", over, under);
}

std::string Reign::at(const std::string& province) const {
  return describe(view().campaign.value().sites.at(site_of(map().find(province).value())));
}

std::string Reign::all(const std::string& word) const {
  const std::vector<SiteView> sites = view().campaign.value().sites;
  std::string list;
  for (std::size_t site = 0; site < sites.size(); ++site) {
    if (says(describe(sites[site]), word)) append(list, map().sites[site].name);
  }
  return list;
}

std::string Reign::waves() const {
  std::string list;
  for (const Event& event : events_) {
    if (!is_invader(event, Event::Kind::gain)) continue;
    const Site& site = map().sites.at(site_of(event.path.back()));
    if (site.kind != Site::Kind::homeland) continue;
    append(list,
           fmt::format("{} {} {}", site.name, event.amount,
                       event.token == Kind::army ? "civilised" : "uncivilised"),
           ", ");
  }
  return list;
}

std::string Reign::route() const {
  std::string list;
  for (const Event& event : events_) {
    if (!is_invader(event, Event::Kind::move)) continue;
    for (const Place site : std::span(event.path).subspan(1))
      append(list, map().sites.at(site_of(site)).name);
  }
  return list;
}

std::string Reign::verdict() const { return fold(game_->result().value().text); }

std::string Reign::log() const {
  std::string text;
  for (const Event& event : events_) {
    if (!event.text.empty()) append(text, event.text);
  }
  return text;
}

int Reign::meter(Meter::Kind kind) const {
  const std::vector<Meter> meters = view().campaign.value().meters;
  const auto found = std::ranges::find(meters, kind, &Meter::kind);
  REQUIRE(found != meters.end());
  return found->value;
}

}  // namespace acies::empire_trial
