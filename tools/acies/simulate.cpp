// `acies simulate`: many games between computer players, shared among threads.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <thread>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/game/telling.hpp"
#include "core/record/lines.hpp"
#include "core/record/record.hpp"
#include "core/simulation/simulation.hpp"
#include "tools/acies/call.hpp"
#include "tools/acies/game_argument.hpp"
#include "tools/acies/progress.hpp"
#include "tools/acies/streams.hpp"

namespace acies::command {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t max_jobs = 256;

class Run {
 public:
  Run(const Call& call, const Session& start, Players players)
      : call_(call), start_(start), players_(players), seed_(call.seed.value_or(start.seed())) {}

  std::expected<Totals, std::string> play() {
    {
      std::vector<std::jthread> threads;
      const std::uint64_t cores = std::thread::hardware_concurrency();
      const std::uint64_t jobs =
          std::min({call_.jobs > 0 ? call_.jobs : cores, call_.games, max_jobs});
      while (threads.size() + 1 < jobs) threads.emplace_back([this] { work(); });
      work();
    }
    progress_.clear();
    if (!error_.empty()) return std::unexpected(error_);
    return totals_;
  }

 private:
  void work() {
    for (std::uint64_t game = next_++; game < call_.games; game = next_++) {
      const auto played = play_one(seed_ + game);
      const std::scoped_lock lock(mutex_);
      if (!played) error_ = played.error();
      if (!error_.empty()) return;
      totals_ += *played;
      progress_.show(totals_.games);
    }
  }

  [[nodiscard]] std::expected<Totals, std::string> play_one(std::uint64_t seed) const {
    if (call_.records.empty()) return acies::simulate(start_, players_, seed);
    const RecordedGame game = simulate_recorded(start_, players_, seed);
    const std::string name = fmt::format("{}-{}.acies", file_stem(start_), seed);
    const auto written =
        write_file(std::filesystem::path(call_.records) / name, write_record(game.session));
    if (!written) return std::unexpected(written.error());
    return game.totals;
  }

  const Call& call_;
  const Session& start_;
  Players players_;
  std::uint64_t seed_;
  std::atomic<std::uint64_t> next_ = 0;
  std::mutex mutex_;
  Totals totals_;
  Progress progress_{call_.games};
  std::string error_;
};

std::string totals_json(const ScenarioInfo& info, const Totals& totals, double seconds) {
  Json wins = Json::object();
  for (std::size_t at = 0; at < info.sides.size(); ++at)
    wins[info.sides[at].name] = totals.wins[at];
  Json report{{"games", totals.games},     {"wins", wins},
              {"draws", totals.draws},     {"unfinished", totals.unfinished},
              {"actions", totals.actions}, {"seconds", seconds}};
  report["fingerprint"] = fmt::format("{:016x}", totals.fingerprint);
  if (info.sides.size() == 1) report["losses"] = totals.wins[1];
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string totals_text(const ScenarioInfo& info, const std::vector<std::string_view>& names,
                        const Totals& totals, double seconds) {
  std::string text = fmt::format("{}: {} game{}, {} actions, {:.2f} s\n", info.title, totals.games,
                                 totals.games == 1 ? "" : "s", totals.actions, seconds);
  const auto row = [&](std::string_view label, std::uint64_t count) {
    text += fmt::format("  {:<28} {:>8} {:>6.1f}%\n", label, count,
                        100.0 * static_cast<double>(count) / static_cast<double>(totals.games));
  };
  for (std::size_t at = 0; at < info.sides.size(); ++at) {
    row(fmt::format("{} ({})", info.sides[at].name, names[at]), totals.wins[at]);
  }
  const bool solitaire = info.sides.size() == 1;
  row(solitaire ? "Lost" : "Drawn", solitaire ? totals.wins[1] : totals.draws);
  if (totals.unfinished > 0) row("Unfinished", totals.unfinished);
  return text;
}

}  // namespace

Status simulate(const Call& call) {
  // Here the seed is the run's and not the game's, so a record's own does not overrule it.
  const auto start = open_session({.game = call.game});
  if (!start) return Status::bad_input;
  const ScenarioInfo& info = start->scenario()->info();

  auto names = words_of(call.players, ", ");
  if (call.players.empty()) names.assign(info.sides.size(), "greedy");
  if (names.size() != info.sides.size()) {
    return fail(fmt::format("--players takes a name for each side: this game has {}, but got {}",
                            counted(static_cast<int>(info.sides.size()), "side"),
                            counted(static_cast<int>(names.size()), "name")),
                Status::wrong_call);
  }
  std::vector<std::unique_ptr<Player>> owned;
  std::vector<const Player*> players;
  for (const std::string_view name : names) {
    auto player = make_player(name);
    if (!player) return fail(player.error(), Status::wrong_call);
    players.push_back(owned.emplace_back(std::move(*player)).get());
  }

  std::error_code error;
  if (!call.records.empty()) std::filesystem::create_directories(call.records, error);
  if (error)
    return fail(fmt::format("cannot make the folder {}: {}", call.records, error.message()));

  const auto began = std::chrono::steady_clock::now();
  const auto totals = Run(call, *start, players).play();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  if (!totals) return fail(totals.error());
  print(call.json ? totals_json(info, *totals, taken.count())
                  : totals_text(info, names, *totals, taken.count()));
  return Status::done;
}

}  // namespace acies::command
