// Has toml++ read numbers without streams, whose locales would be a twentieth of the site.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

#define TOML_INT_CHARCONV 1
#define TOML_FLOAT_CHARCONV 1

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000
namespace std {

/// libc++ has this from version 20. toml++ has already checked the digits.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const string digits(first, last);
  char* end = nullptr;
  value = strtod(digits.c_str(), &end);
  if (*end != '\0') return {first, errc::invalid_argument};
  return {last, isinf(value) ? errc::result_out_of_range : errc{}};
}

}  // namespace std
#endif
