#include "analysis/translations/translation_place.h"

#include <algorithm>
#include <map>

#include "analysis/translations/language_folders.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/files.h"

namespace qbank::analysis {
namespace {

// What lies under the folder `from` is translated under `to`.
struct FolderMapping {
  std::string from;
  std::string to;
};

FolderMapping mapping_between(Path original, Path translation) {
  while (original != translation && original.has_filename() &&
         original.filename() == translation.filename()) {
    original = original.parent_path();
    translation = translation.parent_path();
  }
  return {original.string(), translation.string()};
}

// The name of the language's folder among those in `above`, as it is spelt there if it exists.
std::string folder_name_in(const Path& above, const std::string& language) {
  for (const std::string& name : names_in(above)) {
    if (is_folder_for(name, language) && is_folder(above / name)) return name;
  }
  return language;
}

// The file's folder, with that for `from` on the way to it exchanged; empty if there is none.
Path in_other_language(const BankFolders& folders, const bank::BankFile& file,
                       const std::string& from, const std::string& to) {
  for (const FolderStep& step : folders.leading_to(file)) {
    const std::string told = language_of_folder(step.name);
    if (is_folder_for(step.name, from) || (!told.empty() && is_same_language(told, from))) {
      return Path(step.with_name(folder_name_in(step.above, to))).parent_path();
    }
  }
  return {};
}

// Where the bank's translations say that one of a file in `folder` goes; empty if none does. Those
// in the language go before others, and then the closest example, and then the most common.
Path folder_by_example(const BankFolders& folders, const bank::BankQuestions& bank,
                       const Path& folder, const std::string& language, bool same_language) {
  std::map<std::pair<std::size_t, std::string>, std::size_t> votes;
  std::map<std::string, Path> exchanged;  // By the folder of a translation, to list it only once.
  for (const Family& family : Families(bank.questions)) {
    const std::size_t original = family.members[0];
    if (bank.questions[original].translation.exists()) continue;
    for (const std::size_t i : std::span(family.members).subspan(1)) {
      const std::string& its_language = bank.questions[i].credit.language;
      if (same_language != (ascii_lower(its_language) == ascii_lower(language))) continue;
      const bank::BankFile& file = *bank.origins[i].file;
      const auto [there, is_new] =
          exchanged.emplace(folder_of(file.file), Path(folder_of(file.file)));
      if (is_new && !same_language) {
        there->second = in_other_language(folders, file, its_language, language);
      }
      if (there->second.empty()) continue;
      const FolderMapping mapping =
          mapping_between(folder_of(bank.origins[original].file->file), there->second);
      if (!is_within(folder, mapping.from)) continue;
      ++votes[{mapping.from.size(), mapping.to + folder.string().substr(mapping.from.size())}];
    }
  }
  const auto best = std::ranges::max_element(
      votes, {}, [](const auto& vote) { return std::pair(vote.first.first, vote.second); });
  return best != votes.end() ? Path(best->first.second) : Path();
}

}  // namespace

Path folder_for_translation(const bank::Workspace& workspace, const bank::BankQuestions& bank,
                            std::size_t original, const std::string& language) {
  const bank::BankFile& file = *bank.origins[original].file;
  const Path source = file.file;
  const std::string& own_language = bank.questions[original].credit.language;
  const BankFolders folders(workspace);
  Path folder = folder_by_example(folders, bank, source.parent_path(), language, true);
  if (folder.empty()) folder = in_other_language(folders, file, own_language, language);
  if (folder.empty())
    folder = folder_by_example(folders, bank, source.parent_path(), language, false);
  return folder.empty() ? source.parent_path() : folder;
}

std::string name_for_translation(const bank::BankQuestions& bank, std::size_t original,
                                 const std::string& language, const Path& folder) {
  const bank::BankFile& file = *bank.origins[original].file;
  const Path source = file.file;
  const std::string& own_language = bank.questions[original].credit.language;
  std::string name = source.stem();
  if (is_folder_for(Path(name).extension(), '.' + own_language)) name = Path(name).stem();
  if (std::ranges::count(bank.origins, &file, &bank::QuestionOrigin::file) > 1) {
    name.append("-").append(bank.questions[original].id());
  }
  if (folder == source.parent_path()) name.append(".").append(language);
  return name + (source.extension() == ".yml" ? ".yml" : ".yaml");
}

}  // namespace qbank::analysis
