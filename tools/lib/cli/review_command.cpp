#include "cli/review_command.h"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "analysis/translations/difference.h"
#include "analysis/translations/originals.h"
#include "bank/loader.h"
#include "bank/question_edit.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/refusal.h"
#include "cli/rewrites.h"
#include "model/identity.h"
#include "support/ascii.h"
#include "support/date.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

void complete_stamp(bank::ReviewStamp& stamp) {
  if (find_invalid_utf8(stamp.by) || is_blank(stamp.by)) throw Error("--by needs a name, in UTF-8");
  stamp.by = clean_text(stamp.by);
  if (stamp.date.empty()) stamp.date = format_date(today());
  if (!parse_date(stamp.date)) throw Error("--date must be a date, as YYYY-MM or YYYY-MM-DD");
  for (std::string& id : stamp.ids) id = ascii_lower(id);
}

std::set<std::string> readable_retired_ids(const bank::Workspace& workspace) {
  const auto ids_in = [&](const bank::BankFile& file, const bank::QuestionFile& content) {
    std::set<std::string> ids;
    for (const bank::LoadedQuestion& loaded : content.questions) {
      const Question& question = loaded.question;
      if (question.status == Status::kRetired && loaded.problems.empty() &&
          workspace.selects(file, question)) {
        ids.insert(question.id());
      }
    }
    return ids;
  };
  std::set<std::string> all;
  bank::Loader(workspace).load_all(0, ids_in, [&](std::set<std::string> ids) { all.merge(ids); });
  return all;
}

// A review vouches for a revision, which a question that cannot be read whole does not have.
bool refuses_broken_questions(const bank::Workspace& workspace) {
  const lint::RuleSet rules({}, {{"correct-count", "duplicate-option", "missing-file"}, {}});
  lint::LintResult result = lint::lint(workspace, rules, {0, [](const Question&) { return true; }});
  if (result.findings.empty()) return false;
  const std::set<std::string> retired = readable_retired_ids(workspace);
  std::erase_if(result.findings,
                [&](const lint::Finding& finding) { return retired.contains(finding.question); });
  return refuse_on_errors("qbank", result, workspace, rules, "auto");
}

// A review of a translation says that it is in step with its original as that is now.
class ReviewedTranslations {
 public:
  explicit ReviewedTranslations(const bank::Workspace& workspace) : workspace_(workspace) {}

  std::string revision_of_original(const Question& translation) {
    if (!finder_) finder_.emplace(workspace_);
    const auto [index, fault] = finder_->find(translation.family());
    const Question& original = finder_->bank().questions.at(index);
    const std::string mismatch =
        fault.empty() ? analysis::mismatch_with(translation, original) : fault;
    if (!mismatch.empty()) {
      mismatches_.push_back(file_and_line(translation.location) + ": " + mismatch);
    }
    std::string revision = revision_of(original);
    renewed_ += revision != translation.translation.revision.value ? 1 : 0;
    return revision;
  }

  bool refuses_mismatches() const {
    if (mismatches_.empty()) return false;
    for (const std::string& line : mismatches_) tell(printable(line));
    tell("qbank: nothing was written, as a translation must match its original to be reviewed");
    return true;
  }

  std::size_t renewed() const { return renewed_; }

 private:
  const bank::Workspace& workspace_;
  std::optional<analysis::OriginalFinder> finder_;  // It reads the whole bank.
  std::vector<std::string> mismatches_;
  std::size_t renewed_ = 0;
};

}  // namespace

int run_review(ReviewCommand command) {
  complete_stamp(command.stamp);
  bank::Workspace workspace = open_bank("qbank", command.request);
  if (refuses_broken_questions(workspace)) return kExitFindings;

  std::vector<Rewrite> rewrites;
  std::multiset<std::string> stamped_ids;
  const bank::Loader loader(workspace);
  ReviewedTranslations translations(workspace);
  const auto revision = [&](const Question& one) { return translations.revision_of_original(one); };
  for (const bank::BankFile& file : workspace.files) {
    if (!file.named) continue;
    const bank::QuestionFile content = loader.load(file);
    bank::StampedFile stamped = bank::stamp_review(content, command.stamp, revision);
    stamped_ids.insert(stamped.ids.begin(), stamped.ids.end());
    rewrites.push_back({file.path, bank::bytes_of(content), std::move(stamped.bytes)});
  }
  for (const std::string& id : command.stamp.ids) {
    if (!stamped_ids.contains(id))
      throw Error("no question in these files has the id " + quote(id));
  }
  if (translations.refuses_mismatches()) return kExitFindings;
  write_or_show(rewrites, command.dry_run);
  if (command.dry_run) return kExitSuccess;
  tell(fmt::format("qbank: stamped {} as reviewed on {}", counted(stamped_ids.size(), "question"),
                   command.stamp.date));
  if (translations.renewed() > 0) {
    tell("qbank: marked " + counted(translations.renewed(), "translation") + " as up to date");
  }
  return kExitSuccess;
}

}  // namespace qbank::cli
