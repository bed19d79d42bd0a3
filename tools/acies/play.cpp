// `acies play`: a game in the terminal.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "core/game/text.hpp"
#include "core/players/player.hpp"
#include "core/record/lines.hpp"
#include "core/record/open.hpp"
#include "core/record/record.hpp"
#include "core/report/facts.hpp"
#include "core/report/plain.hpp"
#include "core/report/solitaire_text.hpp"
#include "tools/acies/call.hpp"
#include "tools/acies/game_argument.hpp"
#include "tools/acies/streams.hpp"

namespace acies::command {
namespace {

constexpr std::string_view help_text = R"(Type a choice's number or its word, or one of these:
  odds N   the full odds of choice N, or what it will do
  map      the map, the score and your cards
  units    every piece and where it stands
  log      the battle so far, with the rules behind it
  undo     take back your last choice
  quit     save the game and leave
)";

/// Nothing at the end of input.
std::optional<std::string> ask(std::string_view prompt) {
  print(prompt);
  std::string line;
  if (std::getline(std::cin, line)) return bare(line);
  print("\n");
  return std::nullopt;
}

/// A name that no file has yet, so that leaving a game never overwrites another.
std::string free_name(const Session& session) {
  std::string name = file_stem(session) + ".acies";
  std::error_code ignored;
  for (int count = 2; std::filesystem::exists(name, ignored); ++count) {
    name = fmt::format("{}-{}.acies", file_stem(session), count);
  }
  return name;
}

std::string brief_odds(const Game& game, Action action) {
  const auto odds = exact_odds(game, action);
  if (!odds) return "";
  const StanceOdds& standing = odds->stances.front();
  if (const std::string_view best = odds->forecast.fates.back(); !best.empty()) {
    const bool whole = standing.target.hurt == 0 || standing.target.destroyed > 0;
    return fmt::format(" ({} {})", whole ? best : odds->forecast.fates[2],
                       percent(whole ? standing.target.destroyed : standing.target.hurt));
  }
  const std::string own = percent(standing.own.destroyed + standing.own.hurt);
  if (odds->forecast.target.empty()) return fmt::format(" (your risk of loss {})", own);
  return fmt::format(" (destroy {}, hurt {}; your risk of loss {})",
                     percent(standing.target.destroyed), percent(standing.target.hurt), own);
}

class Table {
 public:
  /// With no `computer`, two people share the terminal.
  Table(Session session, Side person, std::unique_ptr<Player> computer, std::string path)
      : session_(std::move(session)),
        computer_(std::move(computer)),
        viewer_(computer_ ? person : Side::nobody),
        path_(std::move(path)),
        unsaved_(!path_.empty()) {}

  Status play() {
    introduce();
    // Saving before each question means that an interrupt loses nothing.
    do {
      let_computer_play();
      if (!save() && !sure("Play on without saving?")) return leave(Status::bad_input);
    } while (!game().result() && hand_over() && take_choice());

    if (const auto result = game().result()) {
      print_news();
      print(fmt::format("\n{}\n{}\n", position_text(game(), viewer_), result->text));
      if (const auto& history = game().scenario().info().history; !history.empty()) {
        print(fmt::format("\nWhat really happened: {}\n", history));
      }
    }
    return leave(unsaved_ ? Status::bad_input : Status::done);
  }

 private:
  [[nodiscard]] const Game& game() const { return session_.game(); }

  void introduce() {
    const ScenarioInfo& info = game().scenario().info();
    print(info.title + "\n");
    if (computer_) {
      const SideInfo& side = info.sides[index(viewer_)];
      print(fmt::format("You command the {}. {}\n{}\n", side.name, side.briefing, side.goal));
    }
    print(fmt::format("\n{}\n", help_text));
    if (!session_.moves().empty()) told_ = session_.moves().back().first_event;
  }

  void let_computer_play() {
    while (computer_ && is_player(game().to_act()) && game().to_act() != viewer_) {
      for (const Action action : computer_->think(game(), session_.seed(), session_.move_count())) {
        const auto applied = session_.apply(action);
        if (applied) continue;
        // Only a bad die in the script can refuse the computer.
        warn(explain(applied.error()) + "; the seed rolls the dice from here");
        session_.set_script({});
        break;
      }
    }
  }

  /// Between two people, hides one hand before the other is shown. False at the end of input.
  bool hand_over() {
    if (game().to_act() == viewer_) return true;
    if (is_player(viewer_) && isatty(STDOUT_FILENO) != 0)
      std::fputs("\033[H\033[2J\033[3J", stdout);
    viewer_ = game().to_act();
    drawn_turn_ = 0;
    print(log_text(session_, Side::nobody, told_));
    told_ = session_.events().size();
    const std::string name = side_name(game(), viewer_).value_or("");
    const auto answer = ask(fmt::format("\nPass to the {}, then press Enter. ", name));
    return answer && fold(*answer) != "quit";
  }

  void print_news() {
    print(log_text(session_, viewer_, told_));
    told_ = session_.events().size();
  }

  void print_choices(const View& view) {
    print_news();
    if (std::exchange(drawn_turn_, view.turn) != view.turn || view.line ||
        (view.campaign && !view.allowance.empty())) {
      print("\n" + position_text(game(), viewer_));
    }
    print(fmt::format("\n{}\n", view.prompt));
    for (std::size_t at = 0; at < view.offers.size(); ++at) {
      const Offer& offer = view.offers[at];
      if (moves_a_stack(offer)) continue;
      print(fmt::format("{:>4}  {}{}\n", at + 1, offer_text(game(), view, offer),
                        brief_odds(game(), offer.action)));
    }
    print(stacks_text(game(), view));
  }

  /// Asks until the game changes. False if the player leaves instead.
  bool take_choice() {
    const View view = game().view(viewer_);
    print_choices(view);
    while (const auto line = ask("> ")) {
      const std::string word = fold(*line);
      if (word == "quit" || word == "q" || word == "exit") return false;
      if (answer_question(view, *line)) continue;
      if (word == "undo" ? undo() : act(view, *line)) {
        unsaved_ = true;
        return true;
      }
    }
    return false;
  }

  /// False if the line is not a question.
  bool answer_question(const View& view, std::string_view line) {
    const std::string word = fold(line);
    if (word.empty()) {
      print_choices(view);
    } else if (word == "help" || word == "?") {
      print(fmt::format("{}\n{}", view.detail, help_text));
    } else if (word == "map") {
      print(position_text(game(), viewer_));
    } else if (word == "units") {
      const std::string roster = view.line ? "" : roster_text(game(), viewer_);
      print(roster.empty() ? position_text(game(), viewer_) : roster);
    } else if (word == "log") {
      print(log_text(session_, viewer_));
    } else if (word == "odds" || word.starts_with("odds-")) {
      print_odds(view, trimmed(line.substr(4)));
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] std::expected<Action, std::string> find_choice(const View& view,
                                                               std::string_view text) const {
    if (text.find_first_not_of("0123456789") != std::string_view::npos) return game().read(text);
    std::size_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    const auto numbered = static_cast<std::size_t>(
        std::ranges::find_if(view.offers, moves_a_stack) - view.offers.begin());
    if (number >= 1 && number <= numbered) return view.offers[number - 1].action;
    return std::unexpected(fmt::format("Give a number from 1 to {}.", numbered));
  }

  void print_odds(const View& view, std::string_view text) {
    const auto action = find_choice(view, text);
    if (!action) {
      print(action.error() + "\n");
    } else if (game().refusal(*action)) {
      print(explain(session_.apply(*action).error()) + "\n");
    } else {
      const auto odds = exact_odds(game(), *action);
      const auto offer = std::ranges::find(view.offers, *action, &Offer::action);
      const std::string effects = offer == view.offers.end() ? "" : effects_text(*offer);
      const std::string answer = effects + (odds ? odds_text(*odds) : "");
      print(answer.empty() ? "That choice rolls no dice against a piece.\n" : answer);
    }
  }

  bool act(const View& view, std::string_view text) {
    const auto action = find_choice(view, text);
    if (!action) {
      print(action.error() + "\nType help to see what you can do.\n");
      return false;
    }
    const auto applied = session_.apply(*action);
    if (!applied) print(explain(applied.error()) + "\n");
    if (!applied && !game().refusal(*action)) {
      print("The seed rolls the dice from here.\n");
      session_.set_script({});
    }
    return applied.has_value();
  }

  bool undo() {
    const Undo cost = session_.undo_cost(viewer_);
    if (cost == Undo::impossible) {
      print("There is nothing to undo.\n");
      return false;
    }
    if (cost == Undo::take_back &&
        !sure("A die or card has been seen since. The dice will fall the same, and the record will "
              "say \"taken back\". Go back?")) {
      return false;
    }
    session_.undo(viewer_);
    told_ = session_.events().size();
    print("Undone.\n");
    return true;
  }

  static bool sure(std::string_view question) {
    const std::string answer = fold(ask(fmt::format("{} (y/n) ", question)).value_or("n"));
    return answer == "y" || answer == "yes";
  }

  /// False the first time that it fails.
  bool save() {
    if (!unsaved_) return true;
    if (path_.empty()) path_ = free_name(session_);
    const auto written = write_file(path_, write_record(session_));
    unsaved_ = !written;
    if (written || std::exchange(warned_, true)) return true;
    warn(written.error());
    return false;
  }

  Status leave(Status status) {
    if (unsaved_) {
      warn("the game is not saved, so here is its record");
      print(write_record(session_));
    } else if (!path_.empty()) {
      const std::string seat =
          computer_ ? fmt::format("--side \"{}\"", side_name(game(), viewer_).value_or(""))
                    : "--opponent human";
      print_error(game().result()
                      ? fmt::format("Saved as {}\n", path_)
                      : fmt::format("Saved. To go on: acies play \"{}\" {}\n", path_, seat));
    }
    return status;
  }

  Session session_;
  std::unique_ptr<Player> computer_;
  Side viewer_;
  std::string path_;
  bool unsaved_;
  bool warned_ = false;
  std::size_t told_ = 0;  ///< How many events have been printed.
  int drawn_turn_ = 0;    ///< The turn in which the map was last printed.
};

}  // namespace

Status play(const Call& call) {
  if (call.game == "-") {
    return fail("play reads your moves from standard input, so give the game as a file",
                Status::wrong_call);
  }
  const GameText game = fetch_game(call.game);
  auto session = open_session(call, game);
  if (!session) return Status::bad_input;
  const Link link = is_link(*game.text) ? read_link(*game.text).value_or(Link{}) : Link{};

  const std::string& side_asked = call.side.empty() ? link.side : call.side;
  const auto side =
      side_asked.empty() ? Side::first : find_side(session->scenario()->info(), side_asked);
  if (!side) return fail(side.error());

  // A game by link is between two people, who here share the terminal.
  const std::string linked = link.opponent == "link" ? "human" : link.opponent;
  const std::string opponent = fold(call.opponent.empty() ? linked : call.opponent);
  std::unique_ptr<Player> computer;
  if (opponent != "human" || session->scenario()->info().sides.size() == 1) {
    auto player = make_player(opponent.empty() || opponent == "human" ? "normal" : opponent);
    if (!player) return fail(player.error(), Status::wrong_call);
    computer = std::move(*player);
  }
  return Table(std::move(*session), *side, std::move(computer), call.save).play();
}

}  // namespace acies::command
