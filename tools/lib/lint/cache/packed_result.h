#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lint/file_check.h"

namespace qbank::lint {

std::string pack_result(const FileResult& result);

// Nothing for bytes that are cut short or left over.
std::optional<FileResult> unpack_result(std::string_view bytes);

}  // namespace qbank::lint
