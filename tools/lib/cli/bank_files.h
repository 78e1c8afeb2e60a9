#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "bank/discovery.h"

namespace qbank {

// The one bank that the request names. Tells of each named path that is not read. Throws Error.
Workspace open_bank(std::string_view command, const Request& request);

// `real` is a path with its symlinks followed.
bool is_among(const std::filesystem::path& real, std::span<const BankFile> files);

// Whether it is a question file or a blueprint, which no output may replace.
bool is_file_of_bank(const std::filesystem::path& real, const Workspace& workspace);

}  // namespace qbank
