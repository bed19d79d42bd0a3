#include "web/platform/browser/keeping.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "web/keep/notes.hpp"
#include "web/platform/host.hpp"

namespace acies::web {
namespace {

/// Takes the first line off `text`.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string from_hex(std::string_view digits) {
  std::string bytes;
  for (std::size_t at = 0; at + 1 < digits.size(); at += 2) {
    unsigned byte = 0;
    std::from_chars(&digits[at], &digits[at] + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

bool unbegun(const Battle& battle) { return battle.attention().overlay == Overlay::opening; }

/// It differs whenever `save_json` would, and costs next to nothing.
std::string progress(Battle& battle) {
  Match& match = battle.match();
  std::string text =
      fmt::format("{} {} {}", match.session().move_count(), battle.rewrites(), unbegun(battle));
  for (const Side side : {Side::first, Side::second}) {
    for (const auto& answer : match.answers(side)) text += answer.second;
    text += '/';
  }
  if (match.handed_over()) text += " sent";
  if (const Reel* reel = battle.reel()) text += fmt::format(" replay {}", reel->moves());
  return text;
}

/// True once a person has chosen anything since the game was opened.
bool touched(Battle& battle, std::size_t opened_moves) {
  Match& match = battle.match();
  const auto moves = match.session().moves();
  for (std::size_t at = opened_moves; at < moves.size(); ++at) {
    if (match.seats().person(moves[at].side) && !match.unasked_moves().contains(at)) return true;
  }
  return battle.rewrites() > 0 || (match.waiting() && match.handed_over());
}

/// In play by link, the same for a turn that was sent and for the reply to it.
std::string turn_name(const Match& match, std::size_t moves) {
  std::string words = match.info().title;
  for (const Move& move : match.session().moves().first(moves)) words += move.word;
  return fmt::format("{} {} {} {}", match.session().seed(), index(match.seats().side), moves,
                     std::hash<std::string>()(words));
}

std::string save_json(Battle& battle, std::size_t opened_moves) {
  Match& match = battle.match();
  const Seats& seats = match.seats();
  const SideInfo& own = match.side_info(seats.side);
  const View view = match.game().view(seats.side);
  const auto result = match.game().result();
  std::string players = own.name;
  if (!match.solitaire())
    players = seats.two_people() ? "Two players" : own.name + ", " + seats.opponent;
  if (seats.by_link()) players = own.name + ", by link";
  std::string turn = view.clock.empty() ? fmt::format("Turn {}", view.turn) : view.clock;
  if (match.waiting()) turn = match.handed_over() ? "Their turn" : "Not yet sent";
  if (result) turn = "Finished";
  // The opening card can still change the seats, which takes back the computer's first moves.
  const std::size_t moves = match.session().moves().size();
  const bool early = unbegun(battle) && moves > opened_moves && !match.seen();
  const bool reply = match.seen().value_or(opened_moves) < opened_moves;
  const nlohmann::ordered_json json{
      {"link", early ? Match(match.as_opened(), seats).link() : battle.link()},
      {"notes", write_notes(match, unbegun(battle))},
      {"title", match.info().title},
      {"seats", players},
      {"turn", turn},
      {"colour", own.colour == SideInfo::Colour::red ? "red" : "blue"},
      {"finished", result.has_value()},
      {"awaits", match.waiting() ? turn_name(match, moves) : ""},
      {"answers", reply ? turn_name(match, *match.seen()) : ""},
      {"touched", touched(battle, opened_moves)}};
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// Seven lines for each, as web/page/saved_list.js writes them.
std::vector<SavedGame> read_saved(std::string_view text) {
  std::vector<SavedGame> games;
  while (!text.empty()) {
    SavedGame& game = games.emplace_back();
    for (std::string* field : {&game.id, &game.title, &game.seats, &game.turn, &game.when})
      *field = take_line(text);
    if (take_line(text) == "blue") game.colour = SideInfo::Colour::blue;
    const std::string_view state = take_line(text);
    game.finished = state == "finished";
    game.removed = state == "removed";
  }
  return games;
}

Answer<std::string> without_reply(const Answer<>& done) {
  if (!done) return std::unexpected(done.error());
  return "";
}

}  // namespace

std::optional<Answer<std::string>> run_keeping_command(App& app, std::string_view name,
                                                       std::string_view argument) {
  Battle* battle = app.battle_in_hand();
  const Arrival& arrival = app.arrival();
  if (name == "progress") {
    const bool shipped = battle != nullptr && battle->match().info().source.empty();
    return fmt::format("{}\n{}\n{}\n{}", arrival.count, arrival.loaded ? "loaded" : "",
                       shipped ? battle->match().info().id : "",
                       battle != nullptr ? progress(*battle) : "");
  }
  if (name == "save") return battle != nullptr ? save_json(*battle, arrival.moves) : "null";
  if (name == "covered") return app.covered() ? "true" : "";
  if (name == "largest-file") return fmt::format("{}", largest_file);
  if (name == "file") return without_reply(app.load(from_hex(argument), host::fresh_seed()));
  if (name == "resume") {
    const std::string_view address = take_line(argument);
    const std::string_view link = take_line(argument);
    return without_reply(app.resume(address, link, read_notes(argument)));
  }
  if (name == "saved-games") {
    app.list_saved(read_saved(argument));
  } else if (name == "complain") {
    const std::string_view title = take_line(argument);
    app.complain(std::string(title), std::string(argument));
  } else if (name == "uncover") {
    app.uncover();
  } else {
    return std::nullopt;
  }
  return "";
}

}  // namespace acies::web
