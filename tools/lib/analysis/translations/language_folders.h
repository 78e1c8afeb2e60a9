#pragma once

// Banks that keep each language in a folder, as bank/es/x.yaml or bank/actions/es/x.yaml.

#include <string>
#include <string_view>
#include <vector>

#include "bank/workspace.h"

namespace qbank::analysis {

bool is_language_tag(std::string_view text);

// The tag that a folder's name spells, such as pt-BR for pt_br, or else nothing. Only languages
// with two letters count, since `aws` and `git` are well-formed tags too.
std::string language_of_folder(std::string_view name);

// Whether the folder is named for just this tag, whatever the case, and with _ for -.
bool is_folder_for(std::string_view name, std::string_view tag);

// Whether they are the same or one is a variant of the other, as pt-BR is of pt.
bool is_same_language(std::string_view a, std::string_view b);

// One of the folders on the way to a file.
struct FolderStep {
  std::string_view above;  // With its final slash.
  std::string_view name;
  std::string_view below;  // With its first slash.

  std::string with_name(std::string_view other) const;
};

// Those between the bank's folder and the file, from the top. They point into the workspace.
class BankFolders {
 public:
  explicit BankFolders(const bank::Workspace& workspace);

  std::vector<FolderStep> leading_to(const bank::BankFile& file) const;

 private:
  std::string top_;
};

}  // namespace qbank::analysis
