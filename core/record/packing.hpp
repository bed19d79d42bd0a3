// Packing a record into letters that survive in a URL.
#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace acies {

/// In base64url: a byte for the format, four for the length of the rest, and then a zlib stream.
/// The length tells a link that is cut off; the stream's checksum tells one that is damaged.
std::string pack(std::string_view record);

/// Skips whatever is not a letter of base64url, and whatever follows the stream.
std::expected<std::string, std::string> unpack(std::string_view letters);

}  // namespace acies
