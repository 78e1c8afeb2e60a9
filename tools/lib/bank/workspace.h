#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "bank/question_file.h"
#include "bank/settings.h"
#include "model/blueprint.h"
#include "support/source.h"
#include "support/system/path.h"

namespace qbank::bank {

struct BankFile {
  std::string file;  // Absolute.
  std::string path;  // As messages name it.
  bool named = false;
  bool may_depend = true;                // A named blueprint or image can select its questions.
  std::string image_boundary = {};       // Only where that is not the bank.
  const Blueprint* blueprint = nullptr;  // The nearest; for a blueprint, itself.

  // Whether this is the file at `real`, a path with its symlinks followed.
  bool is_at(const Path& real) const;
};

// A file that looks as if it held questions or a blueprint, but is not read.
struct OverlookedFile {
  std::string file;        // Absolute.
  std::string path;        // As messages name it.
  bool is_hidden = false;  // Otherwise its name ends wrongly.
};

// The files on which a question depends, besides its own.
struct Dependencies {
  std::vector<std::size_t> blueprints;  // Indexes into Workspace::blueprint_files.
  std::vector<std::string> images;      // Real paths.
};

// One bank, and the part of it that the user named. Not copyable: it points into itself.
struct Workspace {
  Workspace() = default;
  Workspace(Workspace&&) = default;
  Workspace& operator=(Workspace&&) = default;

  Settings settings;
  std::string root;             // Empty when the bank is just the paths given.
  std::vector<BankFile> files;  // Question files, in path order.
  std::vector<BankFile> blueprint_files;
  Blueprints blueprints;
  std::set<std::string> named_images;          // Real paths.
  std::vector<std::string> skipped;            // A line for each named path that is not checked.
  std::vector<OverlookedFile> overlooked;      // Within the named part.
  std::map<std::string, std::string> unsaved;  // Bytes to read in place of a file.

  Source load(const BankFile& file) const;

  // For a command that shows no warnings: `skipped`, and lines that name the overlooked files.
  std::vector<std::string> describe_unread() const;

  // Whether every question file is named.
  bool is_whole() const;

  // Whether the question's file is named, or a blueprint or an image that it depends on.
  bool selects(const BankFile& file, const Question& question) const;
  bool selects(const BankFile& file, const Dependencies& dependencies) const;

  Dependencies dependencies_of(const Question& question) const;

  // Keeps of the selection only the changed files, and what depends on them. Paths are real.
  void narrow_to(const std::set<std::string>& changed);

  // Reads `blueprint_files`, and points each file to the nearest.
  void read_blueprints();
};

}  // namespace qbank::bank
