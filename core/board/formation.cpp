#include "core/board/formation.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include "core/board/hex_grid.hpp"
#include "core/board/table.hpp"

namespace acies {
namespace {

constexpr int whole_share = 1024;

/// A rigid movement of a formation: `from` goes to `to`, and the rest keep their stations on it.
struct Shift {
  Pose from;
  Pose to;
  bool hexes = false;

  [[nodiscard]] Pose operator()(Pose pose) const {
    const int wheel = turn_between(from.heading, to.heading);
    const Heading heading = turned(pose.heading, wheel);
    // Hexes cannot keep a wheeling line straight, and a line that turns about keeps its order.
    if (hexes || wheel == 0 || wheel == 12) {
      return {place(pose.at.x + to.at.x - from.at.x, pose.at.y + to.at.y - from.at.y), heading};
    }
    const Bearing station = bearing(from, pose.at);
    return {point_at(to, rounded(station.right), rounded(station.ahead)), heading};
  }

  /// So much of it, out of `whole_share`.
  [[nodiscard]] Shift part(int share) const {
    const auto some = [share](int whole) { return whole * share / whole_share; };
    const int wheel = turn_between(from.heading, to.heading);
    return {from,
            {place(from.at.x + some(to.at.x - from.at.x), from.at.y + some(to.at.y - from.at.y)),
             hexes || wheel == 12 ? to.heading : turned(from.heading, some(wheel))},
            hexes};
  }

  [[nodiscard]] int length(Place start, Place end) const {
    return hexes ? distance(start, end) : square_root(squared_distance(start, end));
  }
};

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// A formation's move, made one piece at a time on a copy of the game.
class Drill {
 public:
  Drill(const Game& game, const Wish& wish, std::span<const Stand> stands, const Shift& shift)
      : game_(game.clone()), wish_(wish), shift_(shift) {
    std::vector<Stand> waiting(stands.begin(), stands.end());
    const Place way = place(shift.to.at.x - shift.from.at.x, shift.to.at.y - shift.from.at.y);
    std::ranges::stable_sort(waiting, std::greater{}, [&](const Stand& stand) {
      const Place at = stand.pose.at;
      const Wide along = (Wide{at.x} * way.x) + (Wide{at.y} * way.y);
      return shift.hexes ? (2 * along) + (Wide{at.x} * way.y) + (Wide{at.y} * way.x) : along;
    });
    // Whoever is blocked may be freed by a neighbour's move, and so waits until nobody else can go.
    for (std::size_t before = 0; before != waiting.size();) {
      before = waiting.size();
      std::erase_if(waiting, [&](const Stand& stand) { return march(stand, false); });
    }
    for (const Stand& stand : waiting) march(stand, true);
  }

  /// Whether a piece ran out of allowance before it reached its station.
  [[nodiscard]] bool outpaced() const { return pace_ < whole_share; }
  /// The share of its way that the slowest such piece made.
  [[nodiscard]] int pace() const { return pace_; }
  /// Why such a piece stopped.
  [[nodiscard]] const Bar& pace_stop() const { return pace_stop_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  bool march(const Stand& stand, bool even_if_blocked) {
    const Pose goal = shift_(stand.pose);
    const Plan own = game_->plan(
        {.piece = stand.piece,
         .to = goal.at == stand.pose.at ? nowhere : goal.at,
         .heading = shift_.hexes || wish_.heading != Heading::none ? goal.heading : Heading::none,
         .snap = wish_.snap});
    const Place end = own.ghosts.empty() ? stand.pose.at : own.ghosts.front().path.back().at;
    const int short_by = shift_.length(end, goal.at);
    const bool stopped = own.stop && own.snap != Plan::Snap::contact;
    const bool tired = stopped && own.used > 0 && own.left <= stand.width / 40;
    if (stopped && !tired && !even_if_blocked) return false;
    if (tired && short_by > stand.width / 20) {
      const int way = std::max(shift_.length(stand.pose.at, goal.at), short_by);
      pace_ = std::min({pace_, whole_share - (whole_share * short_by / way), whole_share - 1});
      pace_stop_ = own.stop;
    }
    add(own, stand.piece == wish_.piece);
    return true;
  }

  void add(const Plan& own, bool leading) {
    for (const Action action : own.actions) game_->apply(action, nullptr);
    append(plan_.actions, own.actions);
    append(plan_.threats, own.threats);
    plan_.ghosts.insert(leading ? plan_.ghosts.begin() : plan_.ghosts.end(), own.ghosts.begin(),
                        own.ghosts.end());
    if (!plan_.stop && own.snap != Plan::Snap::contact) plan_.stop = own.stop;
    if (!plan_.caution) plan_.caution = own.caution;
    if (plan_.snap != Plan::Snap::contact && own.snap != Plan::Snap::none) plan_.snap = own.snap;
    if (!own.actions.empty() && (leading || plan_.measure.empty())) {
      plan_.wheel = own.wheel;
      plan_.used = own.used;
      plan_.left = own.left;
      plan_.measure = own.measure;
    }
  }

  std::unique_ptr<Game> game_;
  Wish wish_;
  Shift shift_;
  Plan plan_;
  int pace_ = whole_share;
  Bar pace_stop_;
};

}  // namespace

std::vector<Pose> places_in_line(const Wish& wish, const Stand& mover,
                                 std::span<const Stand> friends, int interval) {
  std::vector<Pose> poses;
  for (const Stand& other : friends) {
    const Heading heading = other.pose.heading;
    if (other.piece == mover.piece || (wish.heading != Heading::none && wish.heading != heading)) {
      continue;
    }
    const int level = (other.depth - mover.depth) / 2;
    const int abreast = ((other.width + mover.width) / 2) + interval;
    // A unit that is already on a file beside its neighbour keeps to that file.
    const int file = rounded(bearing(other.pose, mover.pose.at).right);
    const bool on_file =
        std::abs(file) >= abreast - interval && std::abs(file) <= abreast + mover.width;
    for (const int right : {on_file ? file : abreast, abreast, -abreast}) {
      const Pose pose{point_at(other.pose, right, level), heading};
      if (squared_distance(pose.at, wish.to) <= squared(wish.snap) &&
          std::ranges::find(poses, pose) == poses.end()) {
        poses.push_back(pose);
      }
    }
  }
  std::ranges::stable_sort(poses, {},
                           [&](Pose pose) { return squared_distance(pose.at, wish.to); });
  return poses;
}

Plan plan_together(const Game& game, const Wish& wish, std::span<const Stand> stands) {
  const auto guide = std::ranges::find(stands, wish.piece, &Stand::piece);
  if (guide == stands.end()) return {};
  const Shift whole{guide->pose,
                    {wish.to == nowhere ? guide->pose.at : wish.to,
                     wish.heading == Heading::none ? guide->pose.heading : wish.heading},
                    guide->width == 0};
  const Drill full(game, wish, stands, whole);
  if (!full.outpaced()) return full.plan();
  // The pace of the slowest is nearly always the answer, unless the way bends or the ground
  // changes.
  Plan best;
  for (int share = 0, step = full.pace(), tries = 0; tries < 5; step /= 2, ++tries) {
    const Drill part(game, wish, stands, whole.part(share + step));
    if (part.outpaced()) continue;
    share += step;
    best = part.plan();
    if (tries == 0) break;
  }
  if (best.actions.empty()) return full.plan();
  // Whatever the guide has to spare, the formation has gone as far as it can.
  best.stop = full.pace_stop();
  best.stop->text = "The slowest of them can go no further.";
  best.left = 0;
  return best;
}

}  // namespace acies
