#include "web/album/summary.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "core/board/site_map.hpp"
#include "web/campaign/oracle.hpp"

namespace acies::web {
namespace {

/// Sentences that come again within a turn are counted, not repeated.
struct Prose {
  void add(const std::string& text, bool weighty = false) {
    if (text.empty()) return;
    for (Sentence& earlier : sentences) {
      if (earlier.text != text) continue;
      ++earlier.times;
      return;
    }
    sentences.push_back({text, weighty});
  }

  std::vector<Sentence> sentences;
};

std::string in_a_list(const std::vector<std::string>& names) {
  std::string text = names.front();
  for (std::size_t at = 1; at < names.size(); ++at)
    text += (at + 1 < names.size() ? ", " : " and ") + names[at];
  return text;
}

/// Joins the log's sentences of one fight: "The A attack the B, who lose 1 block and fall back."
class Joiner {
 public:
  explicit Joiner(const View& view) : view_(&view) {}

  /// `text` tells what `piece` does, perhaps to `object`.
  void add(PieceId piece, std::string text, PieceId object = PieceId::none) {
    if (text.empty()) return;
    if (text.ends_with('.') || text.ends_with('!')) text.pop_back();
    if (text.starts_with("The ")) text.front() = 't';
    const std::string name = name_in(text, piece);
    const bool named = text.starts_with(name + " ");
    const std::string deed = named ? text.substr(name.size() + 1) : text;
    if (named && !clauses_.empty() && clauses_.back().piece == piece) {
      std::vector<std::string>& deeds = clauses_.back().deeds;
      if (deeds.back() != deed || deed.starts_with("lose")) deeds.push_back(deed);
    } else if (named && piece == object_ && clauses_.back().deeds.back().ends_with(name)) {
      clauses_.push_back({piece, ", who ", {deed}});
    } else {
      const std::string lead = clauses_.empty() ? "" : "; ";
      clauses_.push_back({named ? piece : PieceId::none, named ? lead + name + " " : lead, {deed}});
    }
    object_ = object;
    // A deed with an "and" of its own joins the list as two.
    std::vector<std::string>& deeds = clauses_.back().deeds;
    const std::size_t cut = deeds.back().find(" and are ");
    if (cut == std::string::npos) return;
    std::string last = deeds.back().substr(cut + std::string_view(" and ").size());
    deeds.back().resize(cut);
    deeds.push_back(std::move(last));
  }

  /// The whole sentence, or nothing. The next one starts afresh.
  std::string take(std::string_view ending) {
    std::string text;
    for (const Clause& clause : clauses_) text += clause.lead + in_a_list(clause.deeds);
    clauses_.clear();
    object_ = PieceId::none;
    if (text.starts_with("the ")) text.front() = 'T';
    return text.empty() ? text : text.append(ending);
  }

 private:
  struct Clause {
    PieceId piece;
    std::string lead;
    std::vector<std::string> deeds;
  };

  /// The words that name `piece` at the start of `text`, if any do.
  [[nodiscard]] std::string name_in(std::string_view text, PieceId piece) const {
    const auto found = std::ranges::find(view_->pieces, piece, &PieceView::id);
    if (found == view_->pieces.end()) return "";
    // The log may give the name a small first letter.
    const std::size_t article = text.starts_with("the ") ? 4 : 0;
    const std::string_view name = found->name;
    if (name.empty() || text.size() <= article) return "";
    if (!text.substr(article + 1).starts_with(name.substr(1))) return "";
    return std::string(text.substr(0, article + name.size()));
  }

  const View* view_;
  std::vector<Clause> clauses_;
  PieceId object_ = PieceId::none;
};

bool cites(const Event& event, std::string_view rule) {
  return std::ranges::find(event.rules, rule) != event.rules.end();
}

bool is_harm(const Event& event) {
  using enum Event::Kind;
  return event.kind == loss || event.kind == disorder || event.kind == remove;
}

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

/// Gives each fight a sentence. Marches are counted, since the map shows them, and so are shots
/// that miss. A reply that does no harm is left out.
class FieldTeller {
 public:
  FieldTeller(Prose& prose, std::span<const Event> events, const View& before)
      : prose_(&prose), events_(events), fight_(before), marches_(count_marches(events)) {}

  void tell() {
    for (std::size_t at = 1; at < events_.size(); ++at) {
      if (events_[at].visible_to(Side::nobody)) read(at);
    }
    close_fight();
    tell_marches();
    if (misses_ == 1) prose_->add("One volley does no harm.");
    if (misses_ > 1) prose_->add(fmt::format("{} volleys do no harm.", misses_));
  }

 private:
  [[nodiscard]] bool active(const Event& event) const { return event.side == events_.front().side; }

  void read(std::size_t at) {
    using enum Event::Kind;
    const Event& event = events_[at];
    const bool driven = event.kind == move && (!active(event) || event.piece == struck_back_);
    if (is_blow(event)) {
      read_blow(at);
    } else if (is_harm(event) || driven) {
      read_harm(event);
    } else if (event.kind == score) {
      scores_.push_back(event.text);
    } else if (event.kind == move) {
      close_fight();
    } else if (event.kind == gain || event.kind == card) {
      close_fight();
      if (event.kind == gain) tell_marches();
      prose_->add(event.text);
    }
  }

  void read_blow(std::size_t at) {
    const Event& blow = events_[at];
    const bool pila = cites(blow, "TR-29");
    const bool rampage = cites(blow, "CH-47");
    const bool first_strike = cites(blow, "CH-19");
    if (pila) return;
    const bool opens = !rampage && (active(blow) || first_strike || blow.kind == Event::Kind::fire);
    if (opens) close_fight();
    if (!active(blow) && !rampage) struck_back_ = blow.other;

    const Event& before = events_[at - 1];
    const bool evaded = before.kind == Event::Kind::note && before.side != blow.side &&
                        cites(before, "CH-29") && cites(blow, "CH-29");
    if (evaded) return fight_.add(blow.other, before.text);
    untold_ = at;
    if (!opens) return;
    shot_ = blow.kind == Event::Kind::fire;
    if (!shot_) tell_blow();
  }

  /// A blow's words are its roll's, without the number that it needs.
  void tell_blow() {
    const std::size_t at = std::exchange(untold_, 0);
    if (at == 0 || at + 1 == events_.size()) return;
    const std::string& words = events_[at + 1].text;
    fight_.add(events_[at].piece, words.substr(0, words.find(", and need")), events_[at].other);
  }

  void read_harm(const Event& event) {
    if (event.piece == events_[untold_].other || shot_) tell_blow();
    fight_.add(event.piece, event.text);
    harmed_ = true;
    weighty_ = weighty_ || (event.kind == Event::Kind::remove && !event.text.empty());
  }

  void close_fight() {
    const std::string sentence = fight_.take(harmed_ ? "." : ", to no effect.");
    if (!sentence.empty() || !scores_.empty()) tell_marches();
    if (shot_ && !harmed_) ++misses_;
    prose_->add(sentence, weighty_);
    for (const std::string& score : scores_) prose_->add(score, true);
    scores_.clear();
    shot_ = harmed_ = weighty_ = false;
    untold_ = 0;
    struck_back_ = PieceId::none;
  }

  void tell_marches() {
    const int count = std::exchange(marches_, 0);
    if (count == 1) prose_->add("One unit moves.");
    if (count > 1) prose_->add(fmt::format("{} units move.", count));
  }

  Prose* prose_;
  std::span<const Event> events_;
  Joiner fight_;
  int marches_;
  int misses_ = 0;
  std::vector<std::string> scores_;
  std::size_t untold_ = 0;  ///< The blow that is told only if harm comes of it, or 0.
  PieceId struck_back_ = PieceId::none;
  bool shot_ = false;
  bool harmed_ = false;
  bool weighty_ = false;
};

/// A battle for one player has too many blows to tell, so only what they do is told.
void tell_line(Prose& prose, std::span<const Event> events) {
  using enum Event::Kind;
  for (const Event& event : events) {
    const bool told =
        is_harm(event) || event.kind == gain || event.kind == score || event.kind == card;
    if (told && event.visible_to(Side::nobody)) prose.add(event.text, event.kind == score);
  }
}

bool shapes_campaign(const Event& event, bool few_battles) {
  using enum Event::Kind;
  if (event.kind == attack) return few_battles && event.on_map;
  if ((event.kind != gain && event.kind != loss) || !event.token) return false;
  const Token::Kind token = *event.token;
  if (token == Token::Kind::tribe) return event.on_map && event.kind == loss;
  return token != Token::Kind::legion && token != Token::Kind::army;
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
    if (scenario.info().sides.size() > 1) {
      FieldTeller(prose, events, before).tell();
    } else {
      tell_line(prose, events);
    }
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
