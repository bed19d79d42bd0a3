// The review of a game: its sums, what it calls luck and choice, and going back to a turning point.
#include <algorithm>
#include <cmath>
#include <ostream>
#include <string>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/record/link.hpp"
#include "core/record/record.hpp"
#include "core/review/reviewer.hpp"
#include "core/review/turnings.hpp"
#include "core/review/wording.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

Session played_out(Session session, std::string_view player) {
  while (!session.game().result()) step(session, player);
  return session;
}

/// The next banner wins. Red archers of one block have their orders, and have not moved.
Session sudden_death(std::string_view blue) {
  Session session = opened(fmt::format(R"(
    format = 1
    id = "sudden-death"
    system = "cards"
    board = "hex"
    title = "Sudden death"
    first = "Reds"
    side = [{{ name = "Reds", edge = "south", command = 1, banners = 1 }},
            {{ name = "Blues", edge = "north", command = 1, banners = 1 }}]
    map.rows = """
    . . . . . . .
     . . . . . .
    . . . . . . .
     . . . . . .
    . . . . . . .
     . . . . . .
    . . . . . . .
    """
    army.Reds = [{{ troop = "archers", at = "D7", blocks = 1 }},
                 {{ troop = "heavy foot", at = "A7" }}]
    army.Blues = [{}]
    position.hands.Reds = ["two-centre"])",
                                       blue));
  REQUIRE(session.apply("play:two-centre").has_value());
  REQUIRE(session.apply("done").has_value());
  return session;
}

void check_sums(const Session& session, const Review& review) {
  const Session start = Session(session.scenario(), session.seed());
  CHECK(review.line.front() == start.game().estimate(Side::first));
  CHECK(review.line.back() == session.game().estimate(Side::first));
  CHECK(review.line.front() + review.whole.choices[0] + review.whole.choices[1] +
            review.whole.luck ==
        review.line.back());
  for (const Review::Turning& turning : review.turnings) {
    CHECK(review.line[turning.first_beat] + turning.shift.total() == review.line[turning.end_beat]);
    CHECK(turning.text.ends_with('.'));
  }
}

/// A review in which each turn is one beat.
Review review_of_line(const std::vector<int>& line) {
  Review review;
  review.line = line;
  for (std::size_t at = 0; at + 1 < line.size(); ++at) {
    review.beats.push_back({at, at + 1, {.luck = line[at + 1] - line[at]}});
    review.turns.push_back({static_cast<int>(at) + 1, static_cast<Side>(at % 2), at, at + 1});
  }
  return review;
}

TEST_CASE("in every scenario, the start, the choices and the luck add up to the end") {
  for (const ScenarioPtr& scenario : shipped_scenarios()) {
    INFO(scenario->info().id);
    const bool alone = scenario->info().sides.size() == 1;
    const Session session = played_out(Session(scenario, 3), alone ? "greedy" : "random");
    const Review review = review_of(session);
    check_sums(session, review);
    // Random play may leave most turns with no change of even one point in a hundred.
    const auto eventful = std::ranges::count_if(review.turns, [&](const Review::Turn& turn) {
      return std::abs(review.line[turn.end_beat] - review.line[turn.first_beat]) >= 20;
    });
    CHECK(std::ssize(review.turnings) >= std::min<std::ptrdiff_t>(eventful, 3));
    CHECK(review.turnings.size() <= 3);
    if (alone) CHECK(review.whole.choices[1] == 0);
  }
}

TEST_CASE("luck averages zero over many games") {
  constexpr int games = 40;
  for (const auto& [id, player] : {std::pair{"first-battle", "greedy"},
                                   {"callinicum", "random"},
                                   {"mons-graupius", "greedy"},
                                   {"agricola", "greedy"},
                                   {"empire", "greedy"}}) {
    const ScenarioPtr scenario = find_scenario(id).value();
    double sum = 0;
    double squares = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      const double luck = review_of(played_out(Session(scenario, seed), player)).whole.luck;
      sum += luck;
      squares += luck * luck;
    }
    INFO(std::string(id), ": mean ", sum / games, ", spread ", std::sqrt(squares / games));
    CHECK(std::abs(sum) < 3 * std::sqrt(squares));  // Three standard errors.
  }
}

TEST_CASE("a win by two hits from two dice reads as luck") {
  Session session = sudden_death(R"({ troop = "medium foot", at = "D5", blocks = 2 })");
  session.set_script({.dice = {"medium", "medium"}});
  REQUIRE(session.apply("fire:D5").has_value());
  REQUIRE(session.game().result().has_value());

  const Review review = review_of(session);
  check_sums(session, review);
  const Review::Turning& last = review.turnings.back();
  CHECK(last.lucky());
  CHECK(last.gainer() == Side::first);
  CHECK(last.shift.luck > 500);
  CHECK(last.text.contains("destroyed"));
  CHECK(tell_balance(review.whole, session.scenario()->info(), Side::second)
            .starts_with("The dice favoured the Reds"));
}

TEST_CASE("a hopeless attack that fails reads as a choice") {
  Session session =
      sudden_death(R"({ troop = "heavy foot", at = "D6" }, { leader = "Ajax", at = "D6" })");
  session.set_script({.dice = {"light", "medium", "light", "sword", "heavy", "medium", "heavy"}});
  REQUIRE(session.apply("attack:D6").has_value());
  REQUIRE(session.apply("stand").has_value());
  REQUIRE(session.game().result().has_value());

  const Review review = review_of(session);
  check_sums(session, review);
  const Review::Turning& last = review.turnings.back();
  CHECK_FALSE(last.lucky());
  CHECK(last.gainer() == Side::second);
  CHECK(last.shift.choices[0] < last.shift.luck);
  CHECK(last.shift.choices[1] == 0);
  CHECK(last.text == "The archers attack the heavy foot. The Blues win by 1 banner to 0.");
}

TEST_CASE("a card's luck is counted when it is played, or else in the whole game alone") {
  for (const Side side : {Side::first, Side::second}) {
    const int drawn_in = side == Side::first ? 1 : 2;
    const auto until = [](Session& session, int turn) {
      play_until(session,
                 [&](const Game& game) { return game.at_turn_start() && game.turn() == turn; });
    };
    const auto with = [&](const std::string& card) {
      Session session = opened("first-battle");
      until(session, drawn_in);
      session.set_script({.cards = {card}});
      until(session, drawn_in + 1);
      return session;
    };
    // Each army has one mounted unit, and a line of foot.
    Session good = with("advance-line");
    Session poor = with("mounted-troops");
    CHECK(review_of(good).whole.cards == review_of(poor).whole.cards);  // Too late to be played.

    until(good, drawn_in + 2);
    until(poor, drawn_in + 2);
    REQUIRE(good.apply("play:advance-line").has_value());
    REQUIRE(poor.apply("play:mounted-troops").has_value());
    const Review gained = review_of(good);
    const Review::Shift& shift = gained.beats.back().shift;
    CHECK(seen_by(side, shift.cards) > 0);
    CHECK(seen_by(side, review_of(poor).beats.back().shift.cards) < 0);
    CHECK(shift.luck == shift.cards);
    CHECK(shift.choices[index(opponent(side))] == 0);
    check_sums(good, gained);

    good.undo(side);
    const auto hand = good.game().view(side).sides[index(side)].hand;
    REQUIRE(good.apply("play:" + std::string(hand.front().id)).has_value());
    const Review held = review_of(good);
    CHECK(held.beats.back().shift.cards != shift.cards);
    CHECK(held.whole.cards == gained.whole.cards);
  }
  CHECK(review_of(played_out(opened("callinicum"), "random")).whole.cards == 0);
}

TEST_CASE("a swing that a card made names that card") {
  Session session = opened("first-battle");
  REQUIRE(session.apply("play:two-left").has_value());
  const Review review = review_of(session);
  const auto told = [&](Review::Shift shift) {
    return tell_turning(session, review, {.end_beat = 1, .shift = shift});
  };
  CHECK(told({.luck = -90, .cards = -90}) ==
        "The Romans play Two on the left. Luck goes the way of the Gauls.");
  CHECK(told({.choices = {-90, 0}}) ==
        "The Romans play Two on the left. They leave themselves worse placed.");
  CHECK(told({.luck = 90, .cards = 40}) == "Luck goes the way of the Romans.");
}

TEST_CASE("over all that the deck might give, the luck of a draw comes to nothing") {
  const ScenarioPtr scenario = find_scenario("britannia").value();
  const auto game = scenario->start(nullptr);
  for (; game->to_act() == Side::chance; game->resolve(game->chance().outcomes[0].value, nullptr)) {
    const Chance chance = game->chance();
    int sum = 0;
    int cards = 0;
    int best = 0;
    for (const Outcome& outcome : chance.outcomes) {
      CardLuck luck(*game);
      luck.note(*game, outcome);
      CHECK(luck.held().size() <= 1);
      for (const CardLuck::Draw& draw : luck.held()) {
        sum += outcome.weight * draw.luck;
        best = std::max(best, draw.luck);
      }
      cards += outcome.weight;
    }
    CHECK(best > 5);
    CHECK(std::abs(sum) < cards);  // Each is rounded by less than 1.
  }
}

TEST_CASE("turning points are the largest swings that are well apart") {
  // The second largest swing follows the largest at once.
  const Review review =
      review_of_line({0, 0, 200, 200, 200, 200, 900, 300, 300, 300, 300, 300, 50, 50, 60, 60, 60});
  const auto turnings = find_turnings(review);
  REQUIRE(turnings.size() == 3);
  CHECK(turnings[0].turn == 1);
  CHECK(turnings[1].turn == 5);
  CHECK(turnings[2].turn == 11);
  CHECK(review.retry_turn(turnings[1], Side::second).number == 6);
  CHECK(review.retry_turn(turnings[1], Side::first).number == 5);
  CHECK(review.retry_turn(turnings[1], Side::everyone).number == 6);

  CHECK(find_turnings(review_of_line({0, 300, -300, 1000})).size() == 3);
  CHECK(find_turnings(review_of_line({0, 0, 0, -1000})).size() == 1);
}

TEST_CASE("a game with no moves has a line of one point") {
  const Review review = review_of(opened("britannia"));
  CHECK(review.line.size() == 1);
  CHECK(review.turnings.empty());
}

TEST_CASE("a game that opened from a position is reviewed from there") {
  const Session session = played_out(opened(write_scenario(*in_turn(6).turn_start()), 2), "greedy");
  const Review review = review_of(session);
  check_sums(session, review);
  CHECK(review.turns.front().number == 6);
  CHECK(review.first_move(review.turns.front()) == 0);
}

TEST_CASE("a review made in small shares is the same") {
  const Session session = finished();
  Reviewer reviewer(session);
  int shares = 0;
  for (; reviewer.review() == nullptr; ++shares) reviewer.advance(100);
  CHECK(shares > 5);
  const Review whole = review_of(session);
  CHECK(reviewer.review()->line == whole.line);
  CHECK(reviewer.review()->whole.luck == whole.whole.luck);
}

TEST_CASE("a retry starts the player's own turn, and its record and link replay") {
  for (const auto& [id, side] : {std::pair{"first-battle", Side::first},
                                 {"first-battle", Side::second},
                                 {"mons-graupius", Side::first},
                                 {"empire", Side::first}}) {
    INFO(std::string(id));
    Session session = played_out(opened(id, 5), "greedy");
    const Review review = review_of(session);
    const Review::Turn& turn = review.retry_turn(review.turnings.back(), side);
    session.retry_from(review.first_move(turn), 77);
    CHECK(session.game().at_turn_start());
    CHECK(session.game().to_act() == side);
    CHECK(session.game().turn() == turn.number);

    session = played_out(std::move(session), "greedy");
    const Session again = opened(write_link(write_record(session)));
    CHECK(again.game().hash() == session.game().hash());
    CHECK(again.seed() == 77);
    CHECK(again.taken_back());
    CHECK_FALSE(again.notice().has_value());
  }
}

TEST_CASE("the balance is told to its reader") {
  const ScenarioPtr landing = find_scenario("britannia").value();
  const ScenarioPtr empire = find_scenario("empire").value();
  const auto told = [](const ScenarioPtr& scenario, int luck, int chosen, Side reader) {
    return tell_balance({luck, {chosen, 0}}, scenario->info(), reader);
  };
  CHECK(told(landing, -300, 1300, Side::first) ==
        "The dice favoured the Britons, but your choices gained you more.");
  CHECK(told(landing, -1300, 300, Side::second) ==
        "The dice favoured you, by more than the Romans' choices gained them.");
  CHECK(told(landing, 400, 600, Side::nobody) ==
        "The dice favoured the Romans, and their choices gained them even more.");
  CHECK(told(landing, -300, -900, Side::first) ==
        "The dice favoured the Britons, and your choices cost you even more.");
  CHECK(tell_balance({-300, {-100, -800}}, landing->info(), Side::first) ==
        "The dice favoured the Britons, and their choices gained them even more.");
  const auto dealt = [&](int dice, int cards) {
    return tell_balance({dice + cards, {}, cards}, landing->info(), Side::first);
  };
  CHECK(dealt(30, 300) == "The cards favoured you, and choices changed little.");
  CHECK(dealt(-200, -300) ==
        "The dice and cards favoured the Britons, and choices changed little.");
  CHECK(dealt(500, -300) == "The dice favoured you, and choices changed little.");
  CHECK(dealt(10, 95).starts_with("The cards favoured you"));
  CHECK(dealt(-300, 300) == "Luck all but evened out, and choices changed little.");
  CHECK(dealt(190, -95).starts_with("Luck all but evened out"));
  CHECK(told(empire, -40, -900, Side::first) ==
        "The dice were fair, and your choices cost you ground.");
  CHECK(told(empire, -900, 40, Side::first) ==
        "The dice were against you, and your choices changed little.");
}

}  // namespace
}  // namespace acies::tests
