// The doctrines of each board.
#include <array>
#include <initializer_list>

#include "core/rules/odds/doctrine/creed.hpp"
#include "core/rules/odds/doctrine/doctrine.hpp"

namespace acies::odds {
namespace {

struct Setting {
  Knob knob;
  int on_hexes;
  int on_table;
};

/// In the order of `Tenet`. Tuned by play, except that those which keep a line are held higher.
constexpr std::array<Setting, static_cast<std::size_t>(Tenet::count)> settings{{
    {{"body", 40}, 115, 86},
    {{"aggression", 12}, 103, 63},
    {{"late", 12}, 45, 7},
    {{"impatience", 0}, 150, 250},
    {{"own_shake", 6}, 52, 48},
    {{"enemy_shake", 6}, 35, 44},
    {{"endgame", 15}, 50, 66},
    {{"leader", 80}, 404, 327},
    {{"rallied", 15}, 0, 0},
    {{"follow", 10}, 21, 27},
    {{"support", 12}, 27, 0},
    {{"led_share", 20}, 35, 64},
    {{"led_floor", 20}, 40, 36},
    {{"choice", 12}, 13, 10},
    {{"pin", 3}, 1, 2},
    {{"ardour", 20}, 64, 53},
    {{"fire", 20}, 203, 202},
    {{"far_fire", 20}, 87, 100},
    {{"drawn_fire", 20}, 100, 170},
    {{"volley", 15}, 11, 3},
    {{"threat", 10}, 14, 18},
    {{"second_threat", 10}, 34, 13},
    {{"shaken_threat", 25}, 153, 98},
    {{"daring", 20}, 125, 123},
    {{"pinned", 20}, 5, 0},
    {{"crowd", 8}, 28, 13},
    {{"way_round", 200}, 1300, 1767},
    {{"cover_hope", 20}, 95, 40},
    {{"shield", 20}, 59, 57},
    {{"high_ground", 20}, 40, 46},
    {{"neighbour", 8}, 8, 21},
    {{"dressing", 6}, 46, 32},
    {{"drifting", 5}, 6, 26},
    {{"straying", 12}, 24, 24},
    {{"facing", 8}, 22, 37},
    {{"station", 20}, 70, 40},
    {{"screen", 0}, 400, 400},
    {{"closing", 5}, 32, 37},
    {{"crowding", 4}, 11, 4},
    {{"haste", 40}, 105, 103},
    {{"joining", 40}, 35, 0},
    {{"yielding", 8}, 10, 8},
    {{"retire", 5}, 3, 0},
    {{"homeward", 3}, 6, 6},
    {{"prey", 8}, 20, 41},
    {{"envelop", 8}, 7, 25},
    {{"fidget", 4}, 6, 8},
    {{"first_strong", 150}, -210, -40},
    {{"first_shaken", 600}, 0, -170},
    {{"first_engaged", 600}, -660, 1280},
    {{"first_east", 60}, 0, 150},
    {{"rally", 30}, 115, 97},
    {{"guard", 30}, 150, 83},
    {{"peril", 40}, 40, 126},
    {{"spoil", 30}, 30, 109},
    {{"second_shot", 5}, 12, 8},
    {{"elsewhere", 30}, 60, 40},
    {{"nerve", 15}, 0, 0},
    {{"units", 0}, 2, 2},
    {{"margin", 0}, 100, 100},
    {{"halts", 0}, 0, 0},
}};

constexpr auto knobs = [] {
  std::array<Knob, settings.size()> all{};
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = settings[at].knob;
  return all;
}();

/// A weight becomes `share` hundredths of what it was, and then `more`.
struct Leaning {
  Tenet tenet;
  int share;
  int more = 0;
};

constexpr Doctrine temper(bool on_table, std::string_view name,
                          std::initializer_list<Leaning> leanings) {
  Doctrine doctrine{.name = name};
  for (std::size_t at = 0; at < settings.size(); ++at) {
    doctrine.weights[at] = on_table ? settings[at].on_table : settings[at].on_hexes;
  }
  for (const Leaning& leaning : leanings) {
    int& weight = doctrine.weights[static_cast<std::size_t>(leaning.tenet)];
    weight = (weight * leaning.share / 100) + leaning.more;
  }
  return doctrine;
}

constexpr std::array<Doctrine, 7> tempers(bool on_table) {
  using enum Tenet;
  return {
      temper(on_table, "steady", {}),
      temper(on_table, "bold", {{threat, 40}, {second_threat, 40}, {fire, 65}, {support, 100, 25}}),
      temper(on_table, "wary",
             {{threat, 150, 25}, {second_threat, 150, 10}, {closing, 60}, {yielding, 50}}),
      temper(on_table, "eastern", {{first_east, 0, 600}}),
      temper(on_table, "western", {{first_east, 0, -600}}),
      temper(on_table, "massed",
             {{neighbour, 100, 25}, {support, 100, 30}, {first_strong, 100, 600}}),
      temper(on_table, "roving", {{neighbour, 30}, {envelop, 100, 40}, {first_strong, 0, -400}}),
  };
}

constexpr Doctrine quick(bool on_table) {
  return temper(on_table, "quick", {{Tenet::units, 0}, {Tenet::margin, 0}});
}

/// Rushes in piecemeal, and thinks nothing of arrows, of rallying or of what the enemy will do
/// next.
constexpr Doctrine novice(bool on_table) {
  using enum Tenet;
  return temper(on_table, "novice",
                {{threat, 0},
                 {led_share, 0},
                 {follow, 100, 30},
                 {screen, 0},
                 {second_threat, 0},
                 {fire, 0},
                 {retire, 0},
                 {homeward, 0},
                 {peril, 0, 300},
                 {spoil, 0},
                 {second_shot, 0},
                 {rally, 0},
                 {guard, 0},
                 {own_shake, 50},
                 {ardour, 100, 40},
                 {nerve, 0, 60},
                 {margin, 0, 200}});
}

constexpr auto hex_tempers = tempers(false);
constexpr auto table_tempers = tempers(true);
constexpr School hex_school{knobs, hex_tempers, quick(false), novice(false)};
constexpr School table_school{knobs, table_tempers, quick(true), novice(true)};

}  // namespace

const School& school_of(const Setup& setup) { return setup.on_table ? table_school : hex_school; }

}  // namespace acies::odds
