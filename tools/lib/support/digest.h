#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace qbank::inline support {

// For formats that ask for it.
std::string sha1_hex(std::string_view bytes);

// 64 lower-case hex digits.
std::string sha256_hex(std::string_view bytes);

// The same of the parts one after the other.
std::string sha256_hex_of_all(std::initializer_list<std::string_view> parts);

// The first 16 of them. Hashes and ids depend on this, so it can never change.
std::string short_digest(std::string_view bytes);

std::string to_base64(std::string_view bytes);

// White space is passed over, and the padding may be missing.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace qbank::inline support
