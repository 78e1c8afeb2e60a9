#include "cli/review_command.h"

#include <fmt/format.h>

#include <set>

#include "bank/loader.h"
#include "bank/question_edit.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/refusal.h"
#include "cli/rewrites.h"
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

}  // namespace

int run_review(ReviewCommand command) {
  complete_stamp(command.stamp);
  bank::Workspace workspace = open_bank("qbank", command.request);
  if (refuses_broken_questions(workspace)) return kExitFindings;

  std::vector<Rewrite> rewrites;
  std::multiset<std::string> stamped_ids;
  const bank::Loader loader(workspace);
  for (const bank::BankFile& file : workspace.files) {
    if (!file.named) continue;
    const bank::QuestionFile content = loader.load(file);
    bank::StampedFile stamped = bank::stamp_review(content, command.stamp);
    stamped_ids.insert(stamped.ids.begin(), stamped.ids.end());
    rewrites.push_back({file.path, bank::bytes_of(content), std::move(stamped.bytes)});
  }
  for (const std::string& id : command.stamp.ids) {
    if (!stamped_ids.contains(id))
      throw Error("no question in these files has the id " + quote(id));
  }
  write_or_show(rewrites, false);
  tell(fmt::format("qbank: stamped {} as reviewed on {}", counted(stamped_ids.size(), "question"),
                   command.stamp.date));
  return kExitSuccess;
}

}  // namespace qbank::cli
