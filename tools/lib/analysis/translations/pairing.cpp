#include "analysis/translations/pairing.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "analysis/translations/language_folders.h"
#include "analysis/translations/slips.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

std::string without_extension(const std::string& path) { return path.substr(0, path.rfind('.')); }

bool has_key(const Question& question) {
  return std::ranges::any_of(question.options, &Option::correct);
}

class Pairer {
 public:
  Pairer(const bank::Workspace& workspace, const bank::BankQuestions& bank, std::string original)
      : workspace_(workspace),
        bank_(bank),
        original_(std::move(original)),
        folders_(workspace),
        broken_(bank.broken_files.begin(), bank.broken_files.end()) {
    for (std::size_t i = 0; i < bank.questions.size(); ++i) {
      in_file_[bank.origins[i].file].push_back(i);
      ++holders_[id_of(i)];
      if (!question(i).translation.exists()) continue;
      translated_.insert(family_of(i));
      if (question(i).status == Status::kRetired) continue;
      present_.emplace(std::pair(family_of(i), ascii_lower(question(i).credit.language)), i);
    }
  }

  Pairing run() && {
    std::vector<const bank::BankFile*> others;
    for (const bank::BankFile& file : workspace_.files) {
      if (!add_if_original(file)) others.push_back(&file);
    }
    if (original_folders_.empty()) refuse_without_originals();
    std::vector<std::pair<const bank::BankFile*, FolderStep>> translations;
    std::erase_if(others, [&](const bank::BankFile* file) {
      const std::optional<FolderStep> folder = language_folder_of(*file);
      if (!folder) return false;
      translations.emplace_back(file, *folder);
      if (file_at(original_path(*folder)) != nullptr) language_folders_.insert(folder->name);
      return true;
    });
    for (const bank::BankFile* file : others) {
      for (const FolderStep& step : folders_.leading_to(*file)) {
        if (!language_folders_.contains(step.name)) continue;
        translations.emplace_back(file, step);
        break;
      }
    }
    // A translation under its original's id gets a new one, so it is no rival for that id.
    for (const auto& [file, folder] : translations) {
      for (const std::size_t i : in_file_[file]) {
        if (!question(i).translation.exists()) --holders_[id_of(i)];
      }
    }
    for (const auto& [file, folder] : translations) pair_file(*file, folder);
    return std::move(result_);
  }

 private:
  const Question& question(std::size_t i) const { return bank_.questions[i]; }
  std::string id_of(std::size_t i) const { return ascii_lower(question(i).id()); }
  std::string family_of(std::size_t i) const { return ascii_lower(question(i).family()); }
  std::string place_of(std::size_t i) const { return file_and_line(question(i).location); }

  [[noreturn]] void refuse_without_originals() const {
    std::set<std::string> found;
    for (const bank::BankFile& file : workspace_.files) {
      for (const FolderStep& step : folders_.leading_to(file)) {
        if (std::string tag = language_of_folder(step.name); !tag.empty()) found.insert(tag);
      }
    }
    throw Error(fmt::format(
        "no folder of the bank is named {}, so it has no originals to link to\n  help: {}",
        quote(original_),
        found.empty() ? "keep each language in a folder, as bank/en/x.yaml and bank/es/x.yaml"
                      : "give their language with --original: " +
                            join_words({found.begin(), found.end()}, "or")));
  }

  // The language of the question in a folder for `told`; nothing when it says that it has another.
  std::optional<std::string> language_in(const std::string& told, std::size_t i) const {
    const std::string& own = question(i).credit.language;
    if (told.empty()) return own;
    if (bank_.origins[i].writes_language) {
      return is_same_language(own, told) ? std::optional(own) : std::nullopt;
    }
    // A blueprint may give the variant.
    return is_same_language(own, told) && own.size() >= told.size() ? own : told;
  }

  void note_language(const std::string& told, std::size_t i) {
    const std::optional<std::string> language = language_in(told, i);
    if (bank_.origins[i].sound && language && *language != question(i).credit.language) {
      result_.languages[i] = *language;
    }
  }

  bool add_if_original(const bank::BankFile& file) {
    for (const FolderStep& step : folders_.leading_to(file)) {
      if (!is_folder_for(step.name, original_)) continue;
      original_folders_.emplace(step.above, step.name);
      originals_[file.file] = &file;
      originals_.emplace(without_extension(file.file), &file);
      for (const std::size_t i : in_file_[&file]) {
        if (bank_.origins[i].selected) note_language(original_, i);
      }
      return true;
    }
    return false;
  }

  // It stands beside a folder of originals. One called `spanish` counts if the file is in
  // another language, and has its like among them.
  std::optional<FolderStep> language_folder_of(const bank::BankFile& file) {
    const auto says_so = [&](std::size_t i) {
      const std::string& own = question(i).credit.language;
      return !is_same_language(own, original_) && (own != "en" || bank_.origins[i].writes_language);
    };
    std::vector<FolderStep> steps = folders_.leading_to(file);
    std::ranges::reverse(steps);
    for (const FolderStep& step : steps) {
      if (!original_folders_.contains(step.above)) continue;
      if (!language_of_folder(step.name).empty() ||
          (std::ranges::any_of(in_file_[&file], says_so) &&
           file_at(original_path(step)) != nullptr)) {
        return step;
      }
    }
    return std::nullopt;
  }

  std::string original_path(const FolderStep& folder) const {
    const auto known = original_folders_.find(folder.above);
    return folder.with_name(known != original_folders_.end() ? known->second : original_);
  }

  const bank::BankFile* file_at(const std::string& path) const {
    auto found = originals_.find(path);
    if (found == originals_.end()) found = originals_.find(without_extension(path));
    return found != originals_.end() ? found->second : nullptr;
  }

  void pair_file(const bank::BankFile& file, const FolderStep& folder) {
    const std::string path = original_path(folder);
    const bank::BankFile* source = file_at(path);
    if (!file.named && (source == nullptr || !source->named)) return;
    if (broken_.contains(&file)) {
      result_.unpaired.push_back(file.path + ": it has errors; see qlint");
      return;
    }
    const std::vector<std::size_t>& own = in_file_[&file];
    const std::string told = language_of_folder(folder.name);
    // Where no file has an original, a folder such as `it` may be a topic's.
    if (language_folders_.contains(folder.name)) {
      for (const std::size_t i : own) note_language(told, i);
    }
    const auto is_linked = [&](std::size_t i) { return question(i).translation.exists(); };
    if (std::ranges::all_of(own, is_linked)) return;
    if (source == nullptr) {
      result_.unpaired.push_back(file.path + ": there is no " + shown_path(path));
    } else if (broken_.contains(source)) {
      result_.unpaired.push_back(file.path + ": " + source->path + " has errors; see qlint");
    } else {
      pair_questions(own, *source, told);
    }
  }

  // For each translation, why its place does not tell its original, if it does not.
  std::vector<std::string> doubts_about(const std::vector<std::size_t>& own,
                                        const bank::BankFile& source,
                                        const std::map<std::string, std::size_t>& by_id) {
    const std::vector<std::size_t>& originals = in_file_[&source];
    const auto about_all = [&](const std::string& doubt) { return std::vector(own.size(), doubt); };
    if (own.size() != originals.size()) {
      return about_all(fmt::format(
          "its file has {}, but {} has {}; move those without a partner to another file",
          counted(own.size(), "question"), source.path, originals.size()));
    }
    for (std::size_t place = 0; place < own.size(); ++place) {
      const auto known = by_id.find(family_of(own[place]));
      if (known != by_id.end() && known->second != originals[place]) {
        return about_all("its file has the questions in another order than " + source.path);
      }
    }
    const std::vector<bool> slipped = slipped_places(own.size(), [&](std::size_t a, std::size_t b) {
      const Question& translation = question(own[a]);
      const Question& original = question(originals[b]);
      // A question without a key speaks against no partner.
      return !has_key(translation) || !has_key(original) || is_in_step(translation, original);
    });
    std::vector<std::string> doubts(own.size());
    for (std::size_t place = 0; place < own.size(); ++place) {
      if (!slipped[place]) continue;
      doubts[place] = place > 0 && slipped[place - 1]
                          ? doubts[place - 1]
                          : fmt::format(
                                "the keys stop matching those from {} on; look near there "
                                "for a question that was added, dropped or moved",
                                place_of(originals[place]));
    }
    return doubts;
  }

  // By id where two have the same one. Otherwise by place, if nothing says that the lists differ.
  void pair_questions(const std::vector<std::size_t>& own, const bank::BankFile& source,
                      const std::string& told) {
    const std::vector<std::size_t>& originals = in_file_[&source];
    std::map<std::string, std::size_t> by_id;
    for (const std::size_t i : originals) by_id.emplace(id_of(i), i);
    by_id.erase("");
    const std::vector<std::string> doubts = doubts_about(own, source, by_id);
    std::vector<std::vector<std::size_t>> doubted;  // Runs of places with one reason.
    std::optional<Pairing::Pair> last_by_place;
    for (std::size_t place = 0; place < own.size(); ++place) {
      const std::size_t i = own[place];
      if (question(i).translation.exists()) continue;
      if (const auto known = by_id.find(id_of(i)); known != by_id.end()) {
        add_pair(i, known->second, told);
      } else if (doubts[place].empty()) {
        if (add_pair(i, originals[place], told)) last_by_place = result_.pairs.back();
      } else {
        if (doubted.empty() || doubts[doubted.back()[0]] != doubts[place]) doubted.emplace_back();
        doubted.back().push_back(place);
      }
    }
    for (const std::vector<std::size_t>& run : doubted) {
      const std::string more = run.size() > 1 ? fmt::format(" and {} more", run.size() - 1) : "";
      result_.unpaired.push_back(
          fmt::format("{}{}: {}", place_of(own[run[0]]), more, doubts[run[0]]));
    }
    // A slip near the end leaves too few keys to show it.
    if (last_by_place && own.size() > 1) {
      const auto [i, original] = *last_by_place;
      result_.by_place.push_back(fmt::format("{}: {} for {}", place_of(i),
                                             quote(question(i).stem.value),
                                             quote(question(original).stem.value)));
    }
  }

  // Those of a draft are only notes.
  std::string has_errors(std::size_t i) const {
    return question(i).status == Status::kPublished ? "has errors; see qlint"
                                                    : "has errors; see qlint --notes";
  }

  std::string obstacle_to(std::size_t i, std::size_t original, const std::string& told) {
    const std::string other = "its original (" + place_of(original) + ") ";
    const auto says = [&](std::size_t one) {
      return fmt::format("says 'language: {}', unlike its folder", question(one).credit.language);
    };
    if (!bank_.origins[i].sound) return "it " + has_errors(i);
    if (!bank_.origins[original].sound) return other + has_errors(original);
    if (!language_in(told, i)) return "it " + says(i);
    if (!language_in(original_, original)) return other + says(original);
    if (ascii_lower(*language_in(told, i)) == ascii_lower(*language_in(original_, original))) {
      return other + "is in the same language";
    }
    if (question(original).translation.exists()) return other + "is a translation itself";
    if (holders_[id_of(original)] > 1) return other + "shares its id with another question";
    if (id_of(i) != id_of(original) && translated_.contains(id_of(i))) {
      return "it has translations of its own";
    }
    if (question(i).status == Status::kRetired) return {};
    const auto [rival, is_first] =
        present_.emplace(std::pair(id_of(original), ascii_lower(*language_in(told, i))), i);
    return is_first ? "" : other + "has a translation in this language, " + place_of(rival->second);
  }

  bool add_pair(std::size_t i, std::size_t original, const std::string& told) {
    const std::string obstacle = obstacle_to(i, original, told);
    if (obstacle.empty()) {
      result_.pairs.push_back({i, original});
      note_language(original_, original);
    } else {
      result_.unpaired.push_back(place_of(i) + ": " + obstacle);
    }
    return obstacle.empty();
  }

  const bank::Workspace& workspace_;
  const bank::BankQuestions& bank_;
  std::string original_;
  BankFolders folders_;
  std::set<const bank::BankFile*> broken_;
  std::map<const bank::BankFile*, std::vector<std::size_t>> in_file_;
  std::map<std::string, int> holders_;  // Of each id.
  std::set<std::string> translated_;    // Ids that a translation names.
  std::map<std::pair<std::string, std::string>, std::size_t> present_;  // By family and language.
  std::map<std::string_view, std::string_view> original_folders_;  // Names, by the folder above.
  std::map<std::string, const bank::BankFile*> originals_;  // By path, also without its extension.
  std::set<std::string_view> language_folders_;  // Names under which some file has an original.
  Pairing result_;
};

}  // namespace

Pairing pair_by_file_name(const bank::Workspace& workspace, const bank::BankQuestions& bank,
                          const std::string& original) {
  return Pairer(workspace, bank, original).run();
}

}  // namespace qbank::analysis
