#include "core/rules/cards/wording.hpp"

#include <fmt/format.h>

namespace acies::cards {

std::string the(const Battle& battle, PieceId piece) {
  const std::string& name = battle.muster(piece).name;
  const std::string_view first = std::string_view(name).substr(0, name.find(' '));
  const bool owned = first.ends_with("'s") && first[0] >= 'A' && first[0] <= 'Z';  // "Mago's horse"
  return (battle.is_leader(piece) || owned ? "" : "the ") + name;
}

std::string does(const Battle& battle, PieceId piece, std::string_view verb) {
  return fmt::format("{} {}{}", capital(the(battle, piece)), verb,
                     battle.is_leader(piece) ? "s" : "");
}

std::string the(const Battle& battle, Side side) {
  return "The " + battle.setup().words.sides[index(side)].name;
}

std::string_view aspect_words(Aspect aspect) {
  constexpr std::array<std::string_view, 3> words{"", " in the flank", " in the rear"};
  return words[static_cast<std::size_t>(aspect)];
}

Event movement(const Battle& battle, PieceId piece, const Route& route, std::string text,
               RuleId rule) {
  Event event{.kind = Event::Kind::move,
              .side = battle.side(piece),
              .piece = piece,
              .other = battle.is_leader(piece) ? PieceId::none : battle[piece].partner,
              .path = {battle.at(piece)},
              .text = std::move(text),
              .rules = {rule}};
  const Heading before = battle[piece].heading;
  if (route.stride && !route.by(Verb::back) && route.heading != before && route.length() > 0) {
    event.path.push_back(battle.at(piece));  // The wheel comes first.
  }
  event.path.insert(event.path.end(), route.path.begin(), route.path.end());
  if (before != Heading::none) {
    event.headings.assign(event.path.size(), route.heading);
    event.headings.front() = before;
  }
  return event;
}

Route straight_to(Pose end) {
  Route route;
  route.path.push_back(end.at);
  route.to = end.at;
  route.heading = end.heading;
  return route;
}

void cite_board(const Battle& battle, Events& events, std::size_t first) {
  for (std::size_t at = first; at < events.size(); ++at) {
    std::vector<RuleId>& rules = events[at].rules;
    if (const RuleId own = battle.phrases().cite(rules.front()); own != rules.front()) {
      std::erase(rules, own);
      rules.insert(rules.begin(), own);
    }
  }
}

}  // namespace acies::cards
