// The score that a position is heading for, as a weighted sum of signs.
#include <algorithm>
#include <cstdlib>

#include "core/rules/empire/doctrine/doctrine.hpp"
#include "core/rules/empire/doctrine/stakes.hpp"
#include "core/rules/empire/doctrine/waves.hpp"
#include "core/rules/empire/realm.hpp"

namespace acies::empire {
namespace {

/// Each is in hundredths.
enum class Sign : std::uint8_t {
  one,
  scorers,
  other_provinces,  ///< Roman ones that do not score.
  buffers,          ///< Open and hostile ones.
  open_prizes,
  held_prizes,
  regions,
  strength,      ///< Legions and talents, less any armies beyond the usual number.
  next_income,   ///< Less the armies that it must meet.
  later_income,  ///< The same for the turns after that, each by the share of the game that it
                 ///< serves.
  scorers_squared,
  strength_squared,
  scorers_by_means,  ///< Cities last longer, the more there is to defend them with.
  landings,          ///< This turn's armies that will come by sea.
  later_landings,
  scattered,  ///< The armies that may go one of several ways.
  sackers,    ///< The uncivilised armies that will come first to a Roman city.
  islands,    ///< Scorers in Britain, Rhodes and Sicily, which no army reaches by land.
  stranded,   ///< Legions outside the largest region.
  eastern,    ///< Scorers in Anatolia and the Levant.
  heartland,  ///< Scorers in the largest region.
};

constexpr std::size_t sign_count = static_cast<std::size_t>(Sign::heartland) + 1;
using Signs = EnumTable<Sign, int, sign_count>;

constexpr std::array<int, 6> turns_to_go{1, 2, 4, 7, 11, turn_count};
using Row = std::array<int, turns_to_go.size()>;

/// The thousandths of a point that each sign is worth, with each number of `turns_to_go`.
constexpr EnumTable<Sign, Row, sign_count> sign_values{{{
    {-669, 4764, 1256, -9204, -8699, 67388},  // one
    {582, 1230, 2147, 4101, 5442, 8667},      // scorers
    {252, 359, 745, 1852, 2164, 3090},        // other_provinces
    {204, 379, 703, 1233, 2140, 1694},        // buffers
    {182, 858, 2785, 1714, 6154, 4453},       // open_prizes
    {102, 208, 869, 1325, 2072, 4022},        // held_prizes
    {-86, -274, -353, -187, -30, -939},       // regions
    {356, 683, 918, 3035, 2976, 5941},        // strength
    {0, 1450, 1284, 2076, 2358, 3249},        // next_income
    {0, 1477, 1079, 2764, 2113, 7519},        // later_income
    {81, 128, 305, 441, 387, 1075},           // scorers_squared
    {22, -281, -64, -399, -201, -387},        // strength_squared
    {19, 400, 434, 218, 751, -975},           // scorers_by_means
    {5, 36, 117, 414, 887, -286},             // landings
    {0, 105, 39, 60, 953, 2580},              // later_landings
    {-17, -3, -43, -148, -474, -320},         // scattered
    {-30, -148, -90, -172, -466, 77},         // sackers
    {108, 88, 310, 476, 1274, 1805},          // islands
    {15, 23, 50, -196, -175, -68},            // stranded
    {5, -3, -229, -146, 708, 1619},           // eastern
    {-6, -16, -57, -120, -166, -356},         // heartland
}}};
/// By how many thousandths of a point the sum is wrong, as a standard deviation.
constexpr Row spreads{2300, 3700, 8400, 17100, 31000, 53000};

int between_stages(const Row& row, int turns) {
  std::size_t next = 1;
  while (turns > turns_to_go[next]) ++next;
  return row[next - 1] + ((row[next] - row[next - 1]) * (turns - turns_to_go[next - 1]) /
                          (turns_to_go[next] - turns_to_go[next - 1]));
}

int armies_of(const Waves& waves) {
  int armies = 0;
  for (const Wave& wave : waves) armies += wave.armies();
  return armies;
}

/// The legions and talents that will meet this turn's invaders, with the usual number of those.
int strength_of(const Setup& setup, const State& state, int armies) {
  constexpr int usual = 700;
  const int legions = 100 * state.all_legions();
  const Step step = state.step == Step::general ? state.now.interrupted : state.step;
  if (step == Step::city_column || step == Step::city_row || step == Step::general_die) {
    return legions + (100 * setup.income(state.turn)) + usual - armies;
  }
  if (step == Step::orders || step == Step::attack)
    return legions + (100 * state.talents) + usual - armies;
  if (step == Step::first_size || step == Step::second_size) return legions + usual - armies;
  int coming = 0;
  for (const Stack& stack : state.now.stacks) coming += 100 * stack.armies;
  return legions + usual - coming;
}

void read_fronts(const Setup& setup, const State& state, const Waves& waves, Signs& signs) {
  const ByProvince<int> later = later_armies(setup, state.turn);
  for (const Wave& wave : waves) {
    const Front front(wave.from, known_world - state.held);
    const int ways = front.provinces.size();
    if (ways == 0) return;
    const int both = wave.armies() + later[wave.from];
    signs[Sign::landings] += wave.armies() * front.sea_share() / 100;
    signs[Sign::later_landings] += later[wave.from] * front.sea_share() / 100;
    signs[Sign::scattered] += both * (ways - 1) / ways;
    if (wave.civilised) continue;
    signs[Sign::sackers] += wave.armies() * (front.provinces & state.roman_cities()).size() / ways;
  }
}

Signs signs_of(const Setup& setup, const State& state) {
  const auto count = [](Provinces provinces) { return 100 * provinces.size(); };
  const Provinces prizes = setup.prizes(state);
  const Provinces buffers = known_world - state.friendly - state.held;
  const Waves waves = waves_in(setup, state.turn);
  const int armies = armies_of(waves);
  const Realm realm(state, state.friendly);
  Signs signs{};
  signs[Sign::one] = 100;
  signs[Sign::scorers] = count(state.friendly & prizes);
  signs[Sign::other_provinces] = count(state.friendly - prizes);
  signs[Sign::buffers] = count(buffers);
  signs[Sign::open_prizes] = count(buffers & prizes);
  signs[Sign::held_prizes] = count(state.held & prizes);
  signs[Sign::regions] = 100 * static_cast<int>(realm.end() - realm.begin());
  signs[Sign::islands] = count(state.friendly & prizes &
                               Provinces{Province::britain, Province::rhodes, Province::sicily});
  signs[Sign::eastern] = count(state.friendly & prizes & (anatolia | levant));
  const Provinces heart = std::ranges::max(realm, {}, [](const Region& region) {
                            return region.provinces.size();
                          }).provinces;
  signs[Sign::heartland] = count(heart & prizes);
  for (const Province at : state.friendly - heart) signs[Sign::stranded] += 100 * state.legions[at];
  signs[Sign::stranded] = std::min(signs[Sign::stranded], 1000);
  // The fit knows nothing of greater numbers than these.
  const int strength = std::clamp(strength_of(setup, state, armies), -1000, 3000);
  signs[Sign::strength] = strength;
  for (int turn = state.turn + 1; turn <= setup.last_turn; ++turn) {
    const int surplus = (100 * setup.income(turn)) - armies;
    signs[turn == state.turn + 1 ? Sign::next_income : Sign::later_income] +=
        surplus * (setup.last_turn - turn + 1) / (setup.last_turn - state.turn);
  }
  const int means = strength + signs[Sign::next_income] + (signs[Sign::later_income] / 2);
  signs[Sign::scorers_squared] = signs[Sign::scorers] * signs[Sign::scorers] / 1000;
  signs[Sign::strength_squared] = strength * std::max(strength, 0) / 1000;
  signs[Sign::scorers_by_means] = signs[Sign::scorers] * means / 1000;
  read_fronts(setup, state, waves, signs);
  return signs;
}

/// In thousandths of a point.
int final_score(const Setup& setup, const State& state) {
  if (state.step == Step::over || state.friendly.empty()) return 1000 * state.points;
  const int turns = setup.last_turn - state.turn + 1;
  const Signs signs = signs_of(setup, state);
  int sum = 0;
  for (std::size_t each = 0; each < sign_count; ++each) {
    const auto sign = static_cast<Sign>(each);
    sum += signs[sign] * between_stages(sign_values[sign], turns) / 100;
  }
  return (1000 * state.points) + std::clamp(sum, 0, 1000 * known_world.size() * turns);
}

/// By how many thousandths of a point the score should pass the line between a tie and a win.
std::int64_t margin_of(const Setup& setup, const State& state) {
  return std::int64_t{final_score(setup, state)} - (std::int64_t{1000} * setup.benchmark()) - 500;
}

}  // namespace

int outlook(const Setup& setup, const State& state) {
  if (state.points > setup.benchmark()) return 1000;
  if (state.step == Step::over || state.friendly.empty()) return -1000;
  // Twice the normal distribution, less one, at each half of a standard deviation.
  constexpr std::array<int, 8> curve{0, 383, 683, 866, 954, 988, 997, 999};
  const std::int64_t margin = margin_of(setup, state);
  const int spread = between_stages(spreads, setup.last_turn - state.turn + 1);
  const auto halves =
      static_cast<int>(std::min<std::int64_t>(2000 * std::abs(margin) / spread, 6999));
  const auto step = static_cast<std::size_t>(halves / 1000);
  const int height = curve[step] + ((curve[step + 1] - curve[step]) * (halves % 1000) / 1000);
  return margin < 0 ? -height : height;
}

int lead_on_history(const Setup& setup, const State& state) {
  return static_cast<int>(std::clamp<std::int64_t>(
      margin_of(setup, state) / std::max(setup.benchmark(), 1), -1000, 1000));
}

}  // namespace acies::empire
