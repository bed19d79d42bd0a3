// Sets the manual's paragraphs, lists and tables, in ink on paper.
#pragma once

#include <span>
#include <string_view>

#include "core/manual/manual.hpp"
#include "web/shell.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

/// It is parsed when first asked for, since a page downloads it late.
const manual::Manual& shipped_manual();

/// Any block but code, which needs a window of its own. It starts with the gap above it.
void set_block(Column& column, const Shell& shell, const manual::Block& block);

void set_bullet(Column& column, std::string_view mark, std::span<const Run> runs);

}  // namespace acies::web
