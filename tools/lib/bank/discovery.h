#pragma once

#include <map>
#include <string>
#include <vector>

#include "bank/workspace.h"
#include "support/error.h"

namespace qbank::bank {

struct Request {
  std::vector<std::string> paths;  // None means the bank.
  std::string config = {};
  std::string baseline = {};  // In place of that of the settings.
  Path folder = {};           // In place of the current one, for the bank and shown paths.
  std::map<std::string, std::string> unsaved = {};  // By absolute path; the file need not exist.
};

// The bank of each path, as docs/settings.md describes. Throws Error for a missing path, bad
// settings, or a bank without a question file.
std::vector<Workspace> discover(const Request& request);

// The same for a command that works on one bank.
Workspace discover_one(const Request& request);

// The settings of the first path, without looking for questions.
Settings settings_for(const Request& request);

// The folder of the first path's bank, likewise; empty if it is in none.
Path bank_folder_for(const Request& request);

// Whether naming the path selects the whole bank, as the settings' file or one that they name.
bool is_part_of_settings(const Path& path, const Settings& settings);

// The bank when no path is named; it may be empty of questions. Throws NoQuestions.
Path default_bank_folder();

}  // namespace qbank::bank
