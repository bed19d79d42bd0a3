#include "web/album/summary.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <fmt/format.h>

#include "core/board/site_map.hpp"
#include "web/campaign/oracle.hpp"

namespace acies::web {
namespace {

/// Sentences that come again within one passage are counted, not repeated.
struct Prose {
  void add(const std::string& text, bool weighty = false) {
    if (text.empty()) return;
    for (Sentence& earlier : std::span(sentences).subspan(passage)) {
      if (earlier.text != text) continue;
      ++earlier.times;
      return;
    }
    sentences.push_back({text, weighty});
  }
  void begin_passage() { passage = sentences.size(); }

  std::vector<Sentence> sentences;
  std::size_t passage = 0;
};

bool is_blow(const Event& event) {
  return event.kind == Event::Kind::attack || event.kind == Event::Kind::fire;
}

/// The active side's units that moved before any blow of their own.
int count_marches(std::span<const Event> events) {
  PieceSet marched;
  PieceSet fought;
  for (const Event& event : events) {
    if (event.piece == PieceId::none || event.side != events.front().side) continue;
    if (is_blow(event)) fought.add(event.piece);
    if (event.kind == Event::Kind::move && !fought.has(event.piece)) marched.add(event.piece);
  }
  return marched.size();
}

/// A blow's words are its roll's. Those of an evasion need the note that leads into them.
std::string blow_at(std::span<const Event> events, std::size_t at) {
  const Event& blow = events[at];
  const Event& before = events[at - 1];
  const std::string& words = events[std::min(at + 1, events.size() - 1)].text;
  const bool led = before.kind == Event::Kind::note && before.side != blow.side &&
                   before.rules.front() == blow.rules.front();
  return led ? fmt::format("{} {}", before.text, words) : words;
}

/// Marches are counted, since the map shows them, and so are blows that come to nothing.
void tell_battle(Prose& prose, std::span<const Event> events, bool on_a_map) {
  using enum Event::Kind;
  int marches = on_a_map ? count_marches(events) : 0;
  const auto tell_marches = [&] {
    const int count = std::exchange(marches, 0);
    if (count > 0) prose.add(count == 1 ? "One unit moves." : fmt::format("{} units move.", count));
  };
  int idle = 0;
  std::string blow;
  PieceId target = PieceId::none;
  for (std::size_t at = 1; at < events.size(); ++at) {
    const Event& event = events[at];
    if (!event.visible_to(Side::nobody)) continue;
    const bool driven = event.side != events.front().side || event.piece == target;
    const bool harm = event.kind == loss || event.kind == disorder || event.kind == remove ||
                      (on_a_map && event.kind == move && driven);
    if (is_blow(event) && on_a_map) {
      blow = blow_at(events, at);
      target = event.side == events.front().side ? PieceId::none : event.other;
      ++idle;
    } else if (event.kind == move && !driven) {
      blow.clear();
    } else if (harm || event.kind == gain || event.kind == score || event.kind == card) {
      if (event.kind != card) tell_marches();
      if (harm && !blow.empty()) {
        prose.begin_passage();
        prose.add(std::exchange(blow, ""));
        --idle;
      }
      prose.add(event.text, event.kind == score || (on_a_map && event.kind == remove));
    }
  }
  tell_marches();
  if (idle == 1) prose.add("One attack does no harm.");
  if (idle > 1) prose.add(fmt::format("{} attacks do no harm.", idle));
}

bool shapes_campaign(const Event& event, bool few_battles) {
  using enum Event::Kind;
  if (event.kind == attack) return few_battles && event.on_map;
  if ((event.kind != gain && event.kind != loss) || !event.token) return false;
  const Token::Kind token = *event.token;
  if (token == Token::Kind::tribe) return event.on_map && event.kind == loss;
  return token != Token::Kind::legion && token != Token::Kind::army;
}

std::string in_a_list(const std::vector<std::string>& names) {
  std::string text = names.front();
  for (std::size_t at = 1; at < names.size(); ++at)
    text += (at + 1 < names.size() ? ", " : " and ") + names[at];
  return text;
}

void tell_conquests(Prose& prose, const SiteMap& map, const CampaignView& before,
                    const CampaignView& after) {
  std::vector<std::string> won;
  std::vector<std::string> lost;
  for (std::size_t at = 0; at < map.sites.size(); ++at) {
    const bool was = before.sites[at].hold == SiteView::Hold::rome;
    const bool is = after.sites[at].hold == SiteView::Hold::rome;
    if (was != is) (is ? won : lost).push_back(map.sites[at].name);
  }
  if (!won.empty()) prose.add(fmt::format("Rome gains {}.", in_a_list(won)));
  if (!lost.empty()) prose.add(fmt::format("Rome loses {}.", in_a_list(lost)));
}

}  // namespace

std::vector<Sentence> summary_of(const Scenario& scenario, std::span<const Event> events,
                                 const View& before, const View& after) {
  Prose prose;
  if (!before.campaign || !after.campaign) {
    tell_battle(prose, events, scenario.info().sides.size() > 1);
    return prose.sentences;
  }
  // A campaign with battles of its own tells of each. One without has too many fights for that.
  const bool few_battles = !has_oracle(*after.campaign);
  if (!few_battles) tell_conquests(prose, *scenario.site_map(), *before.campaign, *after.campaign);
  for (const Event& event : events) {
    if (!event.visible_to(Side::nobody)) continue;
    const bool scored = event.kind == Event::Kind::score;
    if (scored || shapes_campaign(event, few_battles)) prose.add(event.text, scored);
  }
  return prose.sentences;
}

}  // namespace acies::web
