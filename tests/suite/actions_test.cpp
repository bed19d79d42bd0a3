// What every system promises of its actions, its pieces and its events.
#include <algorithm>
#include <cctype>
#include <set>

#include <doctest/doctest.h>

#include "core/board/hex_map.hpp"
#include "core/game/troop_type.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

bool holds(const std::vector<Action>& actions, Action action) {
  return std::ranges::find(actions, action) != actions.end();
}

void require_sound(const Game& game) {
  const auto flaw = game.flaw();
  REQUIRE_MESSAGE(!flaw.has_value(), *flaw);
}

std::string as_typed(std::string word) {
  for (char& letter : word) letter = letter == ':' ? ' ' : static_cast<char>(std::toupper(letter));
  return word;
}

/// `action` with one of its fields changed, a little or a lot.
Action spoilt(Action action, Random& random) {
  const bool wild = random.below(2) == 0;
  const auto shifted = [&](int value) {
    return wild ? static_cast<int>(random.below(65536))
                : value - 2 + static_cast<int>(random.below(5));
  };
  switch (random.below(5)) {
    case 0:
      action.verb = static_cast<std::uint8_t>(shifted(action.verb));
      break;
    case 1:
      action.piece = static_cast<PieceId>(static_cast<std::uint8_t>(shifted(int(action.piece))));
      break;
    case 2:
      action.value = static_cast<std::int16_t>(shifted(action.value));
      break;
    case 3:
      action.place.x = static_cast<std::int16_t>(shifted(action.place.x));
      break;
    default:
      action.place.y = static_cast<std::int16_t>(shifted(action.place.y));
  }
  return action;
}

/// A move that is legal without being listed must save and replay like any other.
void require_free_move(const Game& game, Action action) {
  INFO(game.write(action));
  REQUIRE((game.read(game.write(action)) == action));
  const auto after = game.clone();
  after->apply(action, nullptr);
  require_sound(*after);
}

int count_cards(const View& view) {
  int cards = view.deck_size + static_cast<int>(view.discards.size() + view.in_play.size());
  for (const SideView& side : view.sides) {
    REQUIRE(std::ssize(side.hand) == side.hand_size);
    cards += side.hand_size;
  }
  return cards;
}

void require_same_pieces(const View& view, const View& opening) {
  REQUIRE(view.pieces.size() == opening.pieces.size());
  std::set<std::tuple<int, int, bool>> taken;
  for (std::size_t at = 0; at < view.pieces.size(); ++at) {
    const PieceView& piece = view.pieces[at];
    INFO(piece.name);
    REQUIRE(index(piece.id) == at);
    REQUIRE(piece.side == opening.pieces[at].side);
    REQUIRE(piece.troop == opening.pieces[at].troop);
    REQUIRE(piece.strength <= piece.full_strength);
    if (piece.status != PieceView::Status::present) continue;
    REQUIRE((piece.leader || piece.strength > 0));
    REQUIRE(piece.place != nowhere);
    if (!piece.leader) REQUIRE(taken.emplace(piece.place.x, piece.place.y, piece.afloat).second);
  }
}

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("the suite's scenarios hold every troop type, every terrain and the whole deck") {
  std::set<std::string_view> troops;
  std::set<Terrain> terrains;
  std::set<int> decks;
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    const View view = Session(scenario, 0).game().view(Side::everyone);
    for (const PieceView& piece : view.pieces) troops.insert(piece.troop);
    decks.insert(count_cards(view));
    const HexMap* map = scenario->hex_map();
    for (int row = 0; map != nullptr && row < map->grid.rows(); ++row) {
      for (int column = 0; column < map->grid.columns_in(row); ++column) {
        terrains.insert((*map)[map->grid.at(column, row)].terrain);
      }
    }
  }
  for (const std::string_view troop : troop_type_names) CHECK(troops.contains(troop));
  CHECK(terrains.size() == terrain_words.size());
  CHECK(decks.contains(60));
}

TEST_CASE("games end, no state is stuck or flawed, and none comes twice") {
  std::set<std::uint64_t> seen;
  walk({.games = 24}, [&](Session& session) {
    const Game& game = session.game();
    if (session.move_count() == 0) seen.clear();
    require_sound(game);
    REQUIRE(seen.insert(game.hash()).second);
    REQUIRE(legal_actions(game).empty() == game.result().has_value());
    REQUIRE((game.to_act() == Side::nobody) == game.result().has_value());
    REQUIRE(std::abs(game.estimate(Side::first)) <= 1000);
    if (const auto result = game.result()) {
      const int won = result->winner == Side::first ? 1000 : -1000;
      REQUIRE(game.estimate(Side::first) == (is_player(result->winner) ? won : 0));
    }
  });
}

TEST_CASE("each listed action applies, with or without a sink, and reads as it is written") {
  walk({.games = 4, .every = 2}, [](Session& session) {
    const Game& game = session.game();
    const auto quiet = game.clone();
    const auto told = game.clone();
    std::set<std::string> words;
    for (const Action action : legal_actions(game)) {
      const std::string word = game.write(action);
      INFO(word);
      REQUIRE(words.insert(word).second);
      REQUIRE(word.find_first_of(" \t\n,()[]#|") == std::string::npos);
      REQUIRE((game.read(word) == action));
      REQUIRE((game.read(as_typed(word)) == action));
      REQUIRE_FALSE(game.refusal(action).has_value());

      Events events = {session.events().back()};
      quiet->assign(game);
      told->assign(game);
      quiet->apply(action, nullptr);
      told->apply(action, &events);
      REQUIRE(quiet->hash() == told->hash());
      REQUIRE(quiet->hash() != game.hash());
      require_sound(*quiet);
    }
  });
}

TEST_CASE("an action that is not listed is a sound free move, or is refused and changes nothing") {
  Random random(0);
  walk({.games = 4, .every = 2}, [&](Session& session) {
    if (session.moves().empty()) return;
    const auto legal = legal_actions(session.game());
    const auto hash = session.game().hash();
    const std::size_t events = session.events().size();
    const auto moves = static_cast<std::uint32_t>(session.moves().size());
    const Game& game = session.game();
    const View view = game.view(game.to_act());
    const auto try_action = [&](Action action) {
      if (holds(legal, action) || action == view.resignation) return;
      const bool offered =
          std::ranges::find(view.offers, action, &Offer::action) != view.offers.end();
      INFO("verb ", int{action.verb}, ", piece ", index(action.piece), ", value ", action.value,
           ", place ", action.place.x, ",", action.place.y);
      if ((offered || !view.movers.empty()) && !game.refusal(action)) {
        require_free_move(game, action);
        return;
      }
      const auto applied = session.apply(action);
      REQUIRE_FALSE(applied.has_value());
      REQUIRE_FALSE(applied.error().text.empty());
    };
    for (int tries = 0; tries < 8; ++tries) {
      const Move& earlier = session.moves()[random.below(moves)];
      try_action(earlier.action);
      try_action(spoilt(spoilt(earlier.action, random), random));
      const std::string cut = earlier.word.substr(0, random.below(20));
      if (const auto action = session.game().read(cut)) try_action(*action);
    }
    for (const Action action : legal) try_action(spoilt(action, random));
    REQUIRE(session.game().hash() == hash);
    REQUIRE(session.events().size() == events);
    REQUIRE(session.moves().size() == moves);
  });
}

TEST_CASE("every offer is legal, and those marked as listed are exactly the listed actions") {
  walk({.games = 4, .every = 2}, [](Session& session) {
    const Game& game = session.game();
    const View view = game.view(game.to_act());
    const auto legal = legal_actions(game);
    std::vector<Action> offered;
    for (const Offer& offer : view.offers) {
      INFO(game.write(offer.action));
      if (offer.listed) offered.push_back(offer.action);
      REQUIRE_FALSE(game.refusal(offer.action).has_value());
      REQUIRE((game.read(game.write(offer.action)) == offer.action));
      if (offer.via == Offer::Via::place) REQUIRE_FALSE(game.refusal_at(offer.place).has_value());
      if (offer.via == Offer::Via::button) REQUIRE_FALSE(offer.label.empty());
      if (offer.sense == Offer::Sense::attack) REQUIRE(game.forecast(offer.action).has_value());
    }
    REQUIRE(std::ranges::is_permutation(offered, legal));
    REQUIRE(std::ranges::count(view.offers, Offer::Sense::finish, &Offer::sense) <= 1);
    REQUIRE((legal.empty() || !view.prompt.empty()));
  });
}

TEST_CASE("pieces and cards are conserved") {
  View opening;
  walk({.games = 4}, [&](Session& session) {
    const View view = session.game().view(Side::everyone);
    if (session.move_count() == 0) opening = view;
    REQUIRE(count_cards(view) == count_cards(opening));
    require_same_pieces(view, opening);
  });
}

TEST_CASE("every event and every term of a sum cites a rule") {
  walk({.games = 12, .every = 1'000'000}, [](Session& session) {
    for (const Event& event : session.events()) {
      INFO(event.text);
      REQUIRE_FALSE(event.rules.empty());
      REQUIRE(std::ranges::none_of(event.rules, &RuleId::empty));
      for (const Reason& reason : event.reasons) REQUIRE_FALSE(reason.rule.empty());
    }
  });
}

TEST_SUITE_END();

}  // namespace acies::tests
