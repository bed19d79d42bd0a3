// Reads the small part of Markdown in which the manual is written.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/manual/manual.hpp"

namespace acies::manual {

/// Takes headings, paragraphs, flat lists, tables and fenced code; and within a line `**bold**`,
/// `` `code` ``, `[links](page.md)`, rule ids and source marks. Anything else stays as it is typed.
Page parse_page(std::string_view id, std::string_view markdown);

/// The length of the rule id, such as "CH-23", that `text` starts with; 0 if it starts with none.
std::size_t rule_id_length(std::string_view text);

}  // namespace acies::manual
