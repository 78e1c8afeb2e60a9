#pragma once

#include <string>
#include <string_view>

namespace qbank {

// 64 lower-case hex digits.
std::string sha256_hex(std::string_view bytes);

std::string to_base64(std::string_view bytes);

}  // namespace qbank
