#include "core/record/transcript.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "core/game/random.hpp"
#include "core/game/text.hpp"
#include "core/game/typing.hpp"
#include "core/record/lines.hpp"
#include "core/record/link.hpp"
#include "core/record/record.hpp"

namespace acies {
namespace {

constexpr std::size_t max_faults = 20;
constexpr int max_actions = 100'000;
constexpr int max_outcomes = 400'000;
constexpr std::string_view setting_gaps = " \t:=";

std::optional<int> read_count(std::string_view text) {
  int count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  const bool whole = error == std::errc{} && end == text.data() + text.size();
  if (!whole || count < 0 || count > 1'000'000'000) return std::nullopt;
  return count;
}

/// A line without its comment, and without the quoting and the hard spaces that mail puts in.
std::string tidy(std::string_view line) {
  return std::string(trimmed(plain_marks(line.substr(0, line.find('#'))), " \t>"));
}

/// The moves on a line, without "start:" or "turn 3:" before them.
std::string_view without_label(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return line;
  const std::string label = fold(line.substr(0, colon));
  const bool turn = label.starts_with("turn-") && read_count(std::string_view(label).substr(5));
  return turn || label == "start" ? line.substr(colon + 1) : line;
}

class Reader {
 public:
  std::expected<Transcript, Faults> read(std::string_view text) && {
    for (const std::string_view line : lines_of(text)) {
      ++line_;
      take(line);
      if (given_up_ || faults_.size() >= max_faults) return std::unexpected(std::move(faults_));
    }
    if (part_ != Part::end) fault("the record is cut off: its last line should be [end]");
    if (part_ == Part::end && record_.scenario_id.empty() && !record_.scenario) {
      faults_.push_back({0, "the record names no scenario: add a line like 'scenario britannia'"});
    }
    if (!faults_.empty()) return std::unexpected(std::move(faults_));
    record_.sealed = seal_ == seal(record_.words);
    return std::move(record_);
  }

 private:
  enum class Part : std::uint8_t { format, settings, scenario, earlier, moves, position, end };

  void fault(std::string_view text) {
    if (faults_.size() < max_faults) faults_.push_back({line_, abridged(text)});
  }
  void give_up(std::string_view text) {
    fault(text);
    given_up_ = true;
  }

  void take(std::string_view raw) {
    const std::string line = tidy(raw);
    if (line.empty()) return;
    if (part_ == Part::format) {
      take_format(line);
    } else if (part_ == Part::end) {
      give_up("there is more after [end]: moves go above that line");
    } else if (line.starts_with('[') && line.ends_with(']')) {
      take_heading(line);
    } else if (part_ == Part::settings) {
      take_setting(line);
    } else if (part_ == Part::moves) {
      take_moves(line);
    } else if (line.starts_with('|')) {
      take_quoted(raw.substr(raw.find('|') + 1));
    } else {
      fault("each line of this part should start with '|'; moves go under [moves]");
    }
  }

  void take_format(std::string_view line) {
    constexpr std::string_view opening = "acies-record-";
    const std::string folded = fold(line);
    const auto format = folded.starts_with(opening)
                            ? read_count(std::string_view(folded).substr(opening.size()))
                            : std::nullopt;
    if (!format || *format == 0) {
      give_up(fmt::format("a record starts with the line 'acies record {}'", record_format));
    } else if (*format > record_format) {
      give_up(
          fmt::format("this record is in format {}, from a newer Acies; this one reads format {}",
                      *format, record_format));
    }
    part_ = Part::settings;
  }

  void take_heading(std::string_view line) {
    const auto words = words_of(line, "[] \t");
    const std::string name = words.empty() ? "" : fold(words[0]);
    if (in_outcomes_) fault("a '(' above this line is never closed");
    in_outcomes_ = false;
    if (name == "moves") {
      part_ = Part::moves;
    } else if (name == "earlier") {
      part_ = Part::earlier;
    } else if (name == "scenario") {
      claim_scenario();
      record_.scenario = Quotation{line_};
      part_ = Part::scenario;
    } else if (name == "position") {
      if (record_.position) fault("a record holds only one [position]");
      record_.position = Quotation{line_};
      record_.words_before_position = record_.words.size();
      part_ = Part::position;
    } else if (name == "end") {
      seal_ = fold(words.back());
      record_.end_line = line_;
      part_ = Part::end;
    } else {
      constexpr std::array<std::string_view, 5> known{"scenario", "earlier", "moves", "position",
                                                      "end"};
      give_up(fmt::format("a record has no part called {}{}", line, suggestion(name, known)));
    }
  }

  void claim_scenario() {
    if (record_.scenario_line != 0) fault("the scenario is given twice");
    record_.scenario_line = line_;
  }

  void take_setting(std::string_view line) {
    const auto words = words_of(line, setting_gaps);
    const std::string name = words.empty() ? "" : fold(words[0]);
    const std::string_view value =
        words.size() < 2 ? ""
                         : line.substr(static_cast<std::size_t>(words[1].data() - line.data()));
    if (fold(line) == "taken-back") {
      record_.taken_back = true;
    } else if (name == "scenario") {
      take_scenario(words);
    } else if (name == "seed") {
      if (std::exchange(seeded_, true)) fault("the seed is given twice");
      const auto seed = read_seed(value);
      if (!seed) fault(seed.error());
      record_.seed = seed.value_or(0);
    } else if (name == "earlier") {
      const auto actions = read_count(value);
      if (!actions) fault("'earlier' takes a number of actions");
      record_.earlier.actions = actions.value_or(0);
    } else {
      constexpr std::array<std::string_view, 4> known{"scenario", "seed", "taken back", "earlier"};
      const std::string hint = suggestion(name, known);
      fault(fmt::format("'{}' is not a setting of a record{}", line,
                        hint.empty() ? "; moves go under [moves]" : hint));
    }
  }

  void take_scenario(std::span<const std::string_view> words) {
    claim_scenario();
    if (words.size() > 1) record_.scenario_id = fold(words[1]);
    if (words.size() == 4 && fold(words[2]) == "revision") record_.revision = read_count(words[3]);
    if (words.size() != 2 && !record_.revision) {
      fault("name the scenario like this: 'scenario britannia revision 1'");
    }
  }

  void take_quoted(std::string_view text) {
    if (text.starts_with(' ')) text.remove_prefix(1);
    if (part_ == Part::earlier) {
      record_.earlier.lines.emplace_back(text);
      return;
    }
    Quotation& quotation = part_ == Part::scenario ? *record_.scenario : *record_.position;
    quotation.text.append(text).push_back('\n');
    quotation.lines.push_back(line_);
  }

  void take_moves(std::string_view line) {
    std::string_view rest = without_label(line);
    if (!record_.position) {
      record_.lines_before_position.push_back(
          fmt::format("{}{}", rest.size() == line.size() ? "  " : "", line));
    }
    while (!rest.empty()) {
      const std::size_t bracket = rest.find_first_of("()");
      for (const std::string_view word : words_of(rest.substr(0, bracket), " \t,")) take_word(word);
      if (bracket == std::string_view::npos) return;
      const bool opens = rest[bracket] == '(';
      if (opens == in_outcomes_) fault(opens ? "a '(' is never closed" : "this ')' closes nothing");
      in_outcomes_ = opens;
      rest.remove_prefix(bracket + 1);
    }
  }

  void take_word(std::string_view word) {
    auto& words = record_.words;
    // A stray space beside a colon does not split an action.
    if (!words.empty() && words.back().line == line_ &&
        (words.back().text.ends_with(':') || word.starts_with(':'))) {
      words.back().text += word;
    } else if (!in_outcomes_ && ++actions_ > max_actions) {
      if (!given_up_) give_up("the record has too many actions: the limit is 100,000");
    } else if (in_outcomes_ && ++outcomes_ > max_outcomes) {
      if (!given_up_) give_up("the record has too many dice and cards: the limit is 400,000");
    } else {
      words.push_back({std::string(word), in_outcomes_, line_});
    }
  }

  Transcript record_;
  Faults faults_;
  Part part_ = Part::format;
  int line_ = 0;
  int actions_ = 0;
  int outcomes_ = 0;
  std::string seal_;
  bool seeded_ = false;
  bool in_outcomes_ = false;
  bool given_up_ = false;
};

}  // namespace

std::expected<Transcript, Faults> read_transcript(std::string_view text) {
  if (text.size() > max_record_bytes) {
    return std::unexpected(Faults{{0, "the record is too large: the limit is 4 MB"}});
  }
  return Reader().read(text);
}

std::string seal(std::span<const Word> words) {
  std::uint64_t bits = 0;
  for (const Word& word : words) {
    for (const char letter : fold(word.text)) bits = mix(bits, static_cast<unsigned char>(letter));
    bits = mix(bits, 0);
  }
  return fmt::format("{:08x}", bits >> 32U);
}

bool is_record(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  bool first = true;
  return std::ranges::any_of(lines_of(text), [&](std::string_view raw) {
    const std::string line = fold(tidy(raw));
    if (line.empty()) return false;
    return (std::exchange(first, false) && line.starts_with("acies-record")) || line == "[moves]";
  });
}

}  // namespace acies
