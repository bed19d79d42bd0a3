// What must hold on a table however pieces are moved, by geometry that shares nothing with the
// rules.
#include <map>
#include <set>

#include <doctest/doctest.h>

#include "core/board/table_map.hpp"
#include "core/record/link.hpp"
#include "core/record/record.hpp"
#include "tests/board/shapes.hpp"
#include "tests/record/games.hpp"
#include "tests/suite/skirmish.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

bool is_cards(const Game& game) { return game.scenario().info().system == "cards"; }

std::vector<PieceView> units_of(const View& view) {
  std::vector<PieceView> units = view.pieces;
  std::erase_if(units, [](const PieceView& piece) {
    return piece.leader || piece.status != PieceView::Status::present;
  });
  return units;
}

Quad base_of(const PieceView& unit, int inset = 0) {
  const int front = (unit.depth / 2) - inset;
  return Quad::about({unit.place, unit.heading}, (unit.width / 2) - inset, -front, front);
}

/// The units of Trebbia's legions, which may overlap each other at a bend (TR-37).
bool of_one_column(const PieceView& one, const PieceView& other) {
  const auto legion = [](const PieceView& unit) {
    for (const auto& [line, place] : {std::pair{"astati", 0}, {"rincipes", 1}, {"riarii", 2}}) {
      if (unit.name.contains(line)) return static_cast<int>(unit.id) - place;
    }
    return -1;
  };
  return legion(one) >= 0 && legion(one) == legion(other);
}

void require_room(const Game& game, const View& view) {
  const TableMap& table = *game.scenario().table_map();
  const std::vector<PieceView> units = units_of(view);
  const int inset = is_cards(game) ? 0 : 5;  // OT-4: only the cores must keep apart.
  for (const PieceView& unit : units) {
    INFO(unit.name, ", piece ", index(unit.id) + 1);
    for (const Place corner : base_of(unit, inset).corners) {
      REQUIRE((corner.x >= 0 && corner.x <= table.width));
      // OT-15: the home edge does not stop a flight.
      REQUIRE(
          ((corner.y >= 0 && corner.y <= table.depth) || view.sides[index(unit.side)].panicked));
    }
    for (const PieceView& other : units) {
      const bool near = squared_distance(unit.place, other.place) < squared(Wide{2} * unit.width);
      if (other.id >= unit.id || !near || of_one_column(unit, other)) continue;
      INFO("and piece ", index(other.id) + 1);
      REQUIRE(separation(base_of(unit, inset), base_of(other, inset)) >
              (is_cards(game) ? -hair : hair));
    }
  }
}

/// TR-6 and OT-8.
bool reaches(const Game& game, const PieceView& unit, const PieceView& enemy) {
  const Pose pose{unit.place, unit.heading};
  const int front = unit.depth / 2;
  return is_cards(game)
             ? separation(Quad::about(pose, unit.width / 2, front, front), base_of(enemy)) <
                   25 + hair
             : separation(Quad::about(pose, 190, front - 10, front + 20), base_of(enemy)) < hair;
}

/// Gives the number of attacks on offer.
int require_contact(const Game& game, const View& view) {
  std::set<PieceId> offered;
  for (const Offer& offer : view.offers) {
    if (game.write(offer.action).starts_with("attack:") &&
        !view.pieces[index(offer.piece)].leader) {
      offered.insert(offer.piece);
    }
  }
  if (offered.empty()) return 0;
  const std::vector<PieceView> units = units_of(view);
  const auto unit = std::ranges::find_if(units, &PieceView::selected);
  REQUIRE(unit != units.end());
  for (const PieceView& enemy : units) {
    if (enemy.side == unit->side) continue;
    INFO("piece ", index(unit->id) + 1, " against ", index(enemy.id) + 1);
    const auto attack = game.read("attack:" + std::to_string(index(enemy.id) + 1));
    // OD-21 forbids an attack at long odds, even in contact.
    const bool hopeless = game.refusal(attack.value()).value_or(Refusal{}).rule == "OD-21";
    REQUIRE(reaches(game, *unit, enemy) == (offered.contains(enemy.id) || hopeless));
  }
  return static_cast<int>(offered.size());
}

/// The furthest that a piece may go by choice in the turn in hand (OD-6, TR-10, TR-17, TR-23).
int allowance(const Game& game, const View& view, const PieceView& piece) {
  const std::string_view troop = piece.troop;
  const bool light_foot = troop == "javelinmen" || troop == "slingers";
  const bool light_horse = troop == "light horse" || troop == "horse archers";
  const bool horse = troop.contains("horse");
  if (!is_cards(game)) {
    const int foot = light_foot || troop == "elephants" ? 3 : 2;
    return 400 * (horse ? 5 + static_cast<int>(light_horse) : foot);
  }
  const std::string_view card = view.in_play.empty() ? "" : view.in_play.back().emblem;
  const auto under = [&](std::string_view emblem) { return card == emblem || card == "answer"; };
  int inches = under("run") ? 12 : 8;
  if (piece.leader || horse) inches = light_horse ? 24 : 18;
  if (light_foot) inches = 12;
  if (troop == "warband") inches = under("run") ? 18 : 12;
  if (troop == "elephants") inches = under("charge") ? 18 : 12;
  return 100 * inches * (under("shoot") ? 2 : 1);
}

/// Plays a game in which half the moves are drags to anywhere, and checks it after every action.
class Watch {
 public:
  Watch(const ScenarioPtr& scenario, std::uint64_t seed) : session_(scenario, seed), random_(seed) {
    INFO("acies show '", write_link(write_record(session_)), "'");
    while (!game().result() && session_.move_count() < 500) {
      const View view = game().view(game().to_act());
      if (view.movers.empty() || some(2) == 0 || !drag(view)) {
        step(session_, some(4) == 0 ? "random" : "greedy");
        check(view);
      }
    }
  }

  int attacks = 0;
  int drags = 0;
  int snaps = 0;
  int stops = 0;

 private:
  [[nodiscard]] const Game& game() const { return session_.game(); }
  int some(int limit) { return static_cast<int>(random_.below(static_cast<std::uint32_t>(limit))); }

  Wish any_wish(const View& view) {
    const int width = game().scenario().table_map()->base_width;
    Wish wish{.snap = some(2) * width / 2};
    int seen = 0;
    for (const PieceId piece : view.movers) wish.piece = some(++seen) == 0 ? piece : wish.piece;
    const std::vector<PieceView> units = units_of(view);
    const Place near = some(2) == 0
                           ? view.pieces[index(wish.piece)].place
                           : units[static_cast<std::size_t>(some(std::ssize(units)))].place;
    wish.to = place(near.x + some(4 * width) - (2 * width), near.y + some(4 * width) - (2 * width));
    if (some(3) == 0) wish.heading = turned(Heading::north, some(24));
    for (const Group& group : view.groups) {
      if (group.members.has(wish.piece) && some(2) == 0) wish.with = group.members & view.movers;
    }
    wish.with.remove(wish.piece);
    return wish;
  }

  bool drag(const View& view) {
    const Wish wish = any_wish(view);
    INFO("piece ", index(wish.piece) + 1, " to ", wish.to.x, ",", wish.to.y, " facing ",
         index(wish.heading), " with ", wish.with.size(), " others, snap ", wish.snap);
    const Plan plan = game().plan(wish);
    REQUIRE(plan.left >= 0);
    bool rolled = false;
    const std::size_t first_event = session_.events().size();
    for (const Action action : plan.actions) {
      REQUIRE_FALSE(rolled);
      const View before = game().view(game().to_act());
      const auto applied = session_.apply(action);
      REQUIRE_MESSAGE(applied.has_value(), applied.error().text);
      rolled = !session_.moves().back().outcomes.empty();
      check(before);
    }
    // A leader who flees through the enemy may be caught, but only if the plan warned of it.
    const bool caught = rolled && plan.caution && plan.caution->rule == "TR-35" &&
                        game().view(Side::nobody).pieces[index(wish.piece)].place == nowhere &&
                        session_.moves().back().word.starts_with("retreat");
    if (!caught) {
      for (const Ghost& ghost : plan.ghosts) require_came_true(ghost, first_event);
    }
    drags += plan.actions.empty() ? 0 : 1;
    snaps += plan.snap == Plan::Snap::none ? 0 : 1;
    stops += plan.stop ? 1 : 0;
    return !plan.actions.empty();
  }

  /// The turn may have run on since, so the piece need only have been there.
  void require_came_true(const Ghost& ghost, std::size_t first_event) {
    const PieceView piece = game().view(Side::nobody).pieces[index(ghost.piece)];
    const Pose end = ghost.path.back();
    bool reached = piece.place == end.at && (piece.leader || piece.heading == end.heading);
    for (const Event& event : std::span(session_.events()).subspan(first_event)) {
      reached = reached || (event.kind == Event::Kind::move && event.piece == ghost.piece &&
                            event.path.back() == end.at && piece.place != end.at);
    }
    REQUIRE_MESSAGE(reached, "the ghost of piece ", index(ghost.piece) + 1, " ends at ", end.at.x,
                    ",", end.at.y, ", but after ", session_.moves().back().word, " it is at ",
                    piece.place.x, ",", piece.place.y);
  }

  void check(const View& before) {
    const View view = game().view(game().to_act());
    REQUIRE_MESSAGE(!game().flaw().has_value(), *game().flaw());
    require_room(game(), view);
    attacks += require_contact(game(), view);
    measure(before);
    if (view.active != before.active) gone_.clear();
  }

  /// Adds up the last action's moves, as its events tell them.
  void measure(const View& before) {
    const Move& move = session_.moves().back();
    if (before.movers.empty() || move.word.starts_with("retreat")) return;
    for (const Event& event : std::span(session_.events()).subspan(move.first_event)) {
      if (event.kind == Event::Kind::turn || event.kind == Event::Kind::roll) break;
      if (event.kind != Event::Kind::move) continue;
      // TR-23: a leader who has attached takes his place at the unit's centre for nothing.
      if (event.text.empty() && before.pieces[index(event.piece)].leader) continue;
      for (std::size_t at = 1; at < event.path.size(); ++at) {
        const double length = std::sqrt(squared_distance(event.path[at - 1], event.path[at]));
        const int wheel = is_cards(game())
                              ? 0
                              : std::abs(turn_between(event.headings[at - 1], event.headings[at]));
        // OT-7. Each end is rounded to a whole unit, which may add up to one.
        gone_[event.piece] += wheel == 0 ? length - 1 : 100 * (wheel == 12 ? 4 : wheel);
      }
      INFO(move.word, " for piece ", index(event.piece) + 1);
      REQUIRE(gone_[event.piece] <= allowance(game(), before, before.pieces[index(event.piece)]));
    }
  }

  Session session_;
  Random random_;
  std::map<PieceId, double> gone_;
};

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("bases keep apart and on the table, moves keep to their allowance, and reach is exact") {
  for (const Pairing& pairing : pairings) {
    if (pairing.board != "table") continue;
    INFO(std::string(pairing.title));
    const ScenarioPtr shipped =
        find_scenario(pairing.system == "cards" ? "trebbia" : "callinicum-table").value();
    std::array<int, 4> seen{};
    for (int game = 0; game < scaled(8); ++game) {
      const auto seed = static_cast<std::uint64_t>(game);
      const Watch watch(game % 4 == 3 ? shipped : skirmish(pairing, seed), seed);
      seen = {seen[0] + watch.attacks, seen[1] + watch.drags, seen[2] + watch.snaps,
              seen[3] + watch.stops};
    }
    for (const int count : seen) CHECK(count >= scaled(10));
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
