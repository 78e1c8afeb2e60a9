#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bank/discovery.h"

namespace qbank::cli {

// The one bank that the request names. Tells of each named path that is not read. Throws Error.
bank::Workspace open_bank(std::string_view command, const bank::Request& request);

// Where the questions were that the forms in this folder were made from. None unless the folder
// records that, and all are still there.
std::vector<std::string> sources_of_forms(const Path& folder);

// For a command with --bank. Without that flag, it opens what the manifests' forms were made from,
// or else the usual bank.
bank::Workspace open_bank_of_forms(bank::Request request,
                                   const std::vector<std::string>& manifests);

}  // namespace qbank::cli
