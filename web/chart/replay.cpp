#include "web/chart/replay.hpp"

#include <algorithm>
#include <utility>

#include "core/board/site_map.hpp"

namespace acies::web {
namespace {

using Kind = Event::Kind;

bool is_roman(const Event& event) { return event.side != Side::second; }

bool is_invader(const Event& event) {
  return !is_roman(event) &&
         (event.token == Token::Kind::tribe || event.token == Token::Kind::army);
}

/// Takes so many of the event's token from a site, or all if `count` is 0.
std::optional<Token> take(SiteView& site, const Event& event, int count) {
  const auto subject = subject_of(event, site);
  if (!subject) return std::nullopt;
  Token& token = site.tokens[*subject];
  Token taken = token;
  if (count > 0 && token.piece == PieceId::none) taken.count = std::min(count, token.count);
  token.count -= taken.count;
  if (token.count <= 0)
    site.tokens.erase(site.tokens.begin() + static_cast<std::ptrdiff_t>(*subject));
  return taken;
}

void put(SiteView& site, Token token) {
  const auto like = std::ranges::find_if(site.tokens, [&](const Token& other) {
    return other.kind == token.kind && other.roman == token.roman &&
           other.marching == token.marching && other.piece == token.piece;
  });
  if (like == site.tokens.end()) {
    site.tokens.push_back(std::move(token));
  } else if (token.piece == PieceId::none) {
    like->count += token.count;
  }
}

/// The token that an event brings on, looking as it will in the end if it is still there then.
Token newcomer(const Event& event, const SiteView& finally) {
  const auto subject = subject_of(event, finally);
  Token token = subject ? finally.tokens[*subject]
                        : Token{.kind = event.token.value_or(Token::Kind::legion),
                                .roman = is_roman(event),
                                .piece = event.piece};
  token.count = std::max(event.amount, 1);
  return token;
}

/// `marches_on` is set if an invader leaves this site later.
void follow(std::vector<SiteView>& sites, const Event& event, const SiteView& finally,
            bool marches_on) {
  SiteView& site = sites[site_of(event.path.back())];
  const bool named = event.piece != PieceId::none;
  const bool comes = event.kind == Kind::move && event.path.front() == nowhere;
  if (event.kind == Kind::remove || (event.kind == Kind::loss && !named)) {
    take(site, event, event.kind == Kind::loss ? std::max(event.amount, 1) : 0);
  } else if (event.token &&
             (comes || (event.kind == Kind::gain && !(named && subject_of(event, site))))) {
    Token token = newcomer(event, finally);
    token.marching = token.marching || (is_invader(event) && marches_on);
    put(site, std::move(token));
  } else if (event.kind == Kind::move && site_of(event.path.front()) < sites.size()) {
    if (auto token = take(sites[site_of(event.path.front())], event, event.amount)) {
      token->marching = token->marching || is_invader(event);
      put(site, *std::move(token));
    }
    if (auto companion = take(sites[site_of(event.path.front())], {.piece = event.other}, 0)) {
      put(site, *std::move(companion));
    }
  }
}

bool touches(const Event& event, Place site) {
  return !event.path.empty() &&
         (event.path.back() == site || (event.kind == Kind::move && event.path.front() == site));
}

}  // namespace

std::optional<std::size_t> subject_of(const Event& event, const SiteView& site) {
  std::optional<std::size_t> found;
  for (std::size_t at = 0; at < site.tokens.size(); ++at) {
    const Token& token = site.tokens[at];
    if (event.token && token.kind != event.token) continue;
    if (event.piece != PieceId::none && token.piece != PieceId::none) {
      if (token.piece == event.piece) return at;
    } else if (event.token && (!found || token.marching)) {
      found = at;
    }
  }
  return found;
}

std::vector<Beat> beats_between(const CampaignView& before, const CampaignView& after,
                                std::span<const Event> events) {
  std::vector<Beat> beats;
  Beat::Sites now = std::make_shared<const CampaignView>(CampaignView{before.sites, before.roads});
  for (std::size_t at = 0; at < events.size(); ++at) {
    const Event& event = events[at];
    Beat& beat = beats.emplace_back(now, now);
    const auto later = events.subspan(at + 1);
    if (later.empty()) {
      beat.after = std::make_shared<const CampaignView>(CampaignView{after.sites, after.roads});
    } else if (!event.path.empty() && site_of(event.path.back()) < after.sites.size()) {
      CampaignView next = *now;
      const Place end = event.path.back();
      follow(next.sites, event, after.sites[site_of(end)],
             std::ranges::any_of(later, [end](const Event& other) {
               return other.kind == Kind::move && is_invader(other) && !other.path.empty() &&
                      other.path.front() == end;
             }));
      for (const Place site : {event.path.front(), end}) {
        const auto there = [site](const Event& other) { return touches(other, site); };
        if (site_of(site) < after.sites.size() && there(event) &&
            std::ranges::none_of(later, there)) {
          next.sites[site_of(site)] = after.sites[site_of(site)];
        }
      }
      beat.after = std::make_shared<const CampaignView>(std::move(next));
    }
    now = beat.after;
  }
  return beats;
}

}  // namespace acies::web
