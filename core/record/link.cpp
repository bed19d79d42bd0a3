#include "core/record/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/record/lines.hpp"
#include "core/record/packing.hpp"

namespace acies {
namespace {

struct Parameter {
  std::string name;
  std::string value;
};

/// The text on one line, without the quoting and the punctuation that mail puts round a link.
std::string unwrapped(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::string joined;
  for (const std::string_view line : lines_of(text)) joined += trimmed(line, " \t>");
  return std::string(trimmed(joined, "<>()\"'.,;! "));
}

std::string_view fragment_of(std::string_view url) {
  const std::size_t hash = url.find('#');
  if (hash != std::string_view::npos) return url.substr(hash + 1);
  return url.contains("://") ? "" : url;
}

/// A parameter that counts actions. With no value it counts none.
std::expected<std::size_t, std::string> read_actions(std::string_view name, std::string digits) {
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == '>'; });
  const auto number = read_seed(digits.empty() ? "0" : digits);
  if (number) return static_cast<std::size_t>(std::min<std::uint64_t>(*number, max_record_bytes));
  return std::unexpected(
      fmt::format("In this link, '{0}' must be a number of actions, such as {0}=0.", name));
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    if (text[at] == '%' && at + 2 < text.size()) {
      const char* digits = &text[at + 1];
      if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
        bytes += static_cast<char>(byte);
        at += 2;
        continue;
      }
    }
    bytes += text[at] == '+' ? ' ' : text[at];
  }
  return decode_text(bytes);
}

std::vector<Parameter> parameters_of(std::string_view fragment) {
  std::vector<Parameter> parameters;
  for (const std::string_view raw : words_of(fragment, "&")) {
    const std::string pair = percent_decoded(raw);
    std::string_view text = pair;
    // What is left of "&amp;" in a link that was copied from a page's source.
    if (text.starts_with("amp;")) text.remove_prefix(4);
    const std::size_t equals = text.find('=');
    const std::string_view value = equals == std::string_view::npos ? "" : text.substr(equals + 1);
    parameters.push_back({fold(text.substr(0, equals)), std::string(trimmed(value))});
  }
  return parameters;
}

}  // namespace

std::string write_link(std::string_view record, std::string_view page) {
  return fmt::format("{}#record={}", page.substr(0, page.find('#')), pack(record));
}

std::expected<Link, std::string> read_link(std::string_view text) {
  const std::string url = unwrapped(text);
  Link link;
  for (const auto& [name, value] : parameters_of(fragment_of(url))) {
    if (name == "record") {
      auto record = unpack(value);
      if (!record) return std::unexpected(record.error());
      link.record = std::move(*record);
    } else if (name == "seed") {
      const auto seed = read_seed(value);
      if (!seed) return std::unexpected(fmt::format("In this link, {}.", seed.error()));
      link.seed = *seed;
    } else if (name == "scenario") {
      link.scenario = value;
    } else if (name == "lesson") {
      link.lesson = value;
    } else if (name == "system") {
      link.system = value;
    } else if (name == "board") {
      link.board = value;
    } else if (name == "side") {
      link.side = value;
    } else if (name == "opponent") {
      link.opponent = fold(value);
    } else if (name == "answers") {
      link.answers = value;
    } else if (name == "seen" || name == "replay") {
      const auto actions = read_actions(name, value);
      if (!actions) return std::unexpected(actions.error());
      (name == "seen" ? link.seen : link.replay) = *actions;
    } else if (name == "embed") {
      const std::string answer = fold(value);
      link.embed = answer != "0" && answer != "false" && answer != "no";
    }
  }
  return link;
}

bool is_link(std::string_view text) {
  const std::string url = unwrapped(text);
  const std::size_t hash = url.find('#');
  const std::size_t scheme = url.find("://");
  // A scenario or a record may quote a link, but is never without brackets or quotation marks.
  const std::size_t mark = url.find_first_of("\"[", scheme < hash ? url.find('/', scheme + 3) : 0);
  if (mark != std::string::npos || url.find_first_of("\"[") < std::min(scheme, hash)) return false;
  if (scheme < hash) return true;
  if (!url.contains('=') && !url.contains('%')) return false;
  constexpr std::array<std::string_view, 9> names{
      "system", "board", "record", "scenario", "lesson", "seed", "side", "opponent", "embed"};
  return std::ranges::any_of(parameters_of(fragment_of(url)), [&](const Parameter& parameter) {
    return std::ranges::find(names, parameter.name) != names.end();
  });
}

std::expected<std::uint64_t, std::string> read_seed(std::string_view text) {
  text = trimmed(text);
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error == std::errc{} && end == text.data() + text.size()) return seed;
  return std::unexpected(fmt::format("the seed must be a whole number from 0 to {}, not '{}'",
                                     std::numeric_limits<std::uint64_t>::max(), text));
}

}  // namespace acies
