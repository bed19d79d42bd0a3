// A record's text taken apart, before any rule has looked at it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/fault.hpp"
#include "core/record/session.hpp"

namespace acies {

inline constexpr int record_format = 1;

/// An action, or the outcome of a chance step.
struct Word {
  std::string text;
  bool outcome = false;
  int line = 0;
};

/// A scenario file that is quoted inside a record.
struct Quotation {
  int heading = 0;  ///< The line of its heading.
  std::string text{};
  std::vector<int> lines{};  ///< The record's line for each of its own.
};

struct Transcript {
  std::string scenario_id;
  std::optional<int> revision;
  int scenario_line = 0;
  std::optional<Quotation> scenario;  ///< Set if there is no id.
  std::uint64_t seed = 0;
  bool taken_back = false;
  Earlier earlier;
  std::vector<Word> words;
  std::optional<Quotation> position;
  std::size_t words_before_position = 0;
  std::vector<std::string> lines_before_position;  ///< Those words as they were laid out.
  bool sealed = false;  ///< The words are as Acies wrote them: nobody has edited them since.
  int end_line = 0;
};

/// `text` is as `decode_text` gives it.
std::expected<Transcript, Faults> read_transcript(std::string_view text);

/// The checksum on a record's last line.
std::string seal(std::span<const Word> words);

}  // namespace acies
