#include "analysis/translations/linking.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "analysis/translations/difference.h"
#include "analysis/translations/pairing.h"
#include "analysis/translations/translation_ids.h"
#include "bank/loader.h"
#include "bank/question_edit.h"
#include "model/identity.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/parallel.h"

namespace qbank::analysis {
namespace {

struct PlannedLink {
  std::vector<bank::FieldChange> fields;
  std::vector<std::string> repeats;  // Fields to remove, if they are written.
};

using PlannedLinks = std::map<std::size_t, PlannedLink>;  // By question.

bool has_same_places(const Question& a, const Question& b) {
  return std::ranges::equal(a.places, b.places, [](const Place& x, const Place& y) {
    return x.exam.value == y.exam.value && x.domain.value == y.domain.value &&
           x.objective.value == y.objective.value;
  });
}

// A copy would stay behind when the original's changes.
std::vector<std::string> repeated_fields(const Question& translation, const Question& original,
                                         const bank::BankFile& file, const Blueprints& blueprints) {
  Question bare;
  resolve_place(bare.places.emplace_back(), file.blueprint, blueprints);
  inherit_from(bare, original);
  std::vector<std::string> fields;
  if (has_same_places(bare, translation)) fields = {"exam", "domain", "objective", "also"};
  if (std::ranges::is_permutation(bare.tags, translation.tags)) fields.emplace_back("tags");
  if (bare.difficulty == translation.difficulty) fields.emplace_back("difficulty");
  return fields;
}

class Linker {
 public:
  Linker(const bank::Workspace& workspace, const std::string& original)
      : workspace_(workspace),
        loader_(workspace),
        bank_(bank::load_questions(workspace)),
        pairing_(pair_by_file_name(workspace, bank_, original)),
        ids_(bank_.questions) {
    result_.unpaired = pairing_.unpaired;
    result_.by_place = pairing_.by_place;
  }

  LinkResult run() && {
    note_earlier_links();
    PlannedLinks originals;
    for (const Pairing::Pair& pair : pairing_.pairs) {
      PlannedLink& plan = originals[pair.original];
      const Question& original = question(pair.original);
      if (original.pinned_id.empty() && plan.fields.empty()) {
        plan.fields.push_back({"id", original.hash});
      }
    }
    std::set<const bank::BankFile*> original_files;
    for (const auto& [i, plan] : originals) original_files.insert(file_of(i));
    PlannedLinks others;
    for (const auto& [i, language] : pairing_.languages) {
      (original_files.contains(file_of(i)) ? originals : others)[i].fields.push_back(
          {"language", language});
    }
    rewrite(originals);
    link_translations(others);
    for (const auto& [i, plan] : originals) {
      result_.pinned += is_editable(i) && is_pinned_by(plan) ? 1 : 0;
    }
    for (const auto& [i, language] : pairing_.languages) {
      result_.languages_set += is_editable(i) ? 1 : 0;
    }
    return std::move(result_);
  }

 private:
  struct EditedFile {
    LinkedFile linked;
    std::vector<const PlannedLinks::value_type*> plans = {};
    std::size_t trimmed = 0;
    bool refused = false;
  };

  const Question& question(std::size_t i) const { return bank_.questions[i]; }
  const bank::BankFile* file_of(std::size_t i) const { return bank_.origins[i].file; }
  bool is_editable(std::size_t i) const { return !refused_.contains(file_of(i)); }
  std::string at(std::size_t i) const { return file_and_line(question(i).location) + ": "; }

  static bool is_pinned_by(const PlannedLink& plan) {
    return !plan.fields.empty() && plan.fields[0].path == "id";
  }

  const std::string& language_of(std::size_t i) const {
    const auto told = pairing_.languages.find(i);
    return told != pairing_.languages.end() ? told->second : question(i).credit.language;
  }

  void note_mismatch(std::size_t i, const Question& original) {
    const std::string difference = mismatch_with(question(i), original);
    if (!difference.empty()) result_.mismatched.push_back(at(i) + difference);
  }

  void note_earlier_links() {
    for (const Family& family : Families(bank_.questions)) {
      const std::size_t first = family.members[0];
      for (const std::size_t i : family.members) {
        if (!question(i).translation.exists()) continue;
        family_ids_.emplace(family.id, ascii_lower(question(i).id()));
        if (question(first).translation.exists()) continue;
        if (bank_.origins[i].selected || bank_.origins[first].selected) {
          note_mismatch(i, question(first));
        }
      }
    }
  }

  // Returns the new id, if it needs one.
  std::string plan_link(std::size_t i, const Question& original, PlannedLink& plan) {
    const std::string family = ascii_lower(original.id());
    const std::string id = ascii_lower(question(i).id());
    std::string new_id;
    if (id == family || !family_ids_.emplace(family, id).second) {
      new_id = ids_.take(original.id(), language_of(i));
      plan.fields.insert(plan.fields.begin(), {"id", new_id});
    }
    Json link{{"of", original.id()}};
    // One that differs was never in step, and may not even be this question's translation.
    if (is_in_step(question(i), original)) {
      link["revision"] = revision_of(original);
      // The user's schema sees a question as it is written, and may demand these.
      if (!workspace_.settings.schema) {
        plan.repeats = repeated_fields(question(i), original, *file_of(i), workspace_.blueprints);
      }
    }
    plan.fields.push_back({"translation", std::move(link)});
    return new_id;
  }

  void link_translations(PlannedLinks& plans) {
    std::map<std::size_t, std::string> new_ids;
    for (const auto& [i, original] : pairing_.pairs) {
      if (is_editable(original)) {
        new_ids[i] = plan_link(i, question(original), plans[i]);
      } else {
        result_.unpaired.push_back(at(i) + "the file of its original cannot be edited");
      }
    }
    rewrite(plans);
    for (const auto& [i, original] : pairing_.pairs) {
      if (!is_editable(original) || !is_editable(i)) continue;
      ++result_.linked[language_of(i)];
      note_mismatch(i, question(original));
      if (!new_ids[i].empty()) {
        result_.new_ids.push_back(
            fmt::format("{}{} is now {}", at(i), question(i).id(), new_ids[i]));
      }
      if (question(i).hash == question(original).hash) {
        result_.same_text.push_back(at(i) + "as " + file_and_line(question(original).location));
      }
    }
  }

  void edit_file(EditedFile& file, bool trims) const {
    const bank::QuestionFile content = loader_.load(*file.linked.file);
    file.linked.before = bank::bytes_of(content);
    file.trimmed = 0;
    std::vector<bank::QuestionEdit> edits;
    for (const auto* entry : file.plans) {
      const auto& [i, plan] = *entry;
      bank::QuestionEdit& edit =
          edits.emplace_back(bank::QuestionEdit{bank_.origins[i].place, plan.fields});
      const yaml::Node& node = content.questions.at(edit.question).map.node();
      for (const std::string& field : plan.repeats) {
        if (trims && node.find(field) != nullptr) edit.fields.push_back({field, nullptr});
      }
      file.trimmed += edit.fields.size() > plan.fields.size() ? 1 : 0;
    }
    try {
      file.linked.after = bank::edit_questions(content, edits);
    } catch (const Error&) {
      // A repeated field may come from a merge, or carry an anchor.
      if (file.trimmed > 0) {
        edit_file(file, false);
      } else {
        file.refused = true;
      }
    }
  }

  void rewrite(const PlannedLinks& plans) {
    std::vector<EditedFile> files;
    for (const auto& entry : plans) {
      if (entry.second.fields.empty()) continue;
      const bank::BankFile* file = file_of(entry.first);
      if (files.empty() || files.back().linked.file != file) files.push_back({{file, {}, {}}});
      files.back().plans.push_back(&entry);
    }
    parallel_for(files.size(), 0, [&](std::size_t i) { edit_file(files[i], true); });
    for (EditedFile& file : files) {
      if (file.refused) {
        refused_.insert(file.linked.file);
        result_.unpaired.push_back(file.linked.file->path +
                                   ": it cannot be edited without changing something else; write "
                                   "out its aliases and merges");
      } else {
        result_.trimmed += file.trimmed;
        result_.files.push_back(std::move(file.linked));
      }
    }
  }

  const bank::Workspace& workspace_;
  bank::Loader loader_;
  bank::BankQuestions bank_;
  Pairing pairing_;
  TranslationIds ids_;
  std::set<std::pair<std::string, std::string>> family_ids_;  // Each family with its members' ids.
  std::set<const bank::BankFile*> refused_;
  LinkResult result_;
};

}  // namespace

LinkResult link_bank(const bank::Workspace& workspace, const std::string& original) {
  return Linker(workspace, original).run();
}

}  // namespace qbank::analysis
