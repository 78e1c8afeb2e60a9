#include "lint/fix.h"

#include <algorithm>
#include <map>
#include <set>

#include "bank/identity.h"
#include "text/parallel.h"

namespace qbank {
namespace {

// One quote can bring another fault to light; real files need two or three rounds.
constexpr int kMaxFixRounds = 10;

bool keeps_meaning(const Question& before, const Question& after, bool only_pins) {
  const auto same_verdict = [](const Option& a, const Option& b) { return a.correct == b.correct; };
  if (before.multiple != after.multiple ||
      !std::equal(before.options.begin(), before.options.end(), after.options.begin(),
                  after.options.end(), same_verdict)) {
    return false;
  }
  if (!only_pins) return before.pinned_id.value == after.pinned_id.value;
  return before.id() == after.id() && revision_of(before) == revision_of(after) &&
         before.problems.size() == after.problems.size();
}

bool keeps_meaning(const QuestionFile& before, const QuestionFile& after, bool only_pins) {
  const auto is_syntax = [](const Problem& p) { return p.kind == Problem::Kind::kSyntax; };
  return std::none_of(after.problems.begin(), after.problems.end(), is_syntax) &&
         std::equal(before.questions.begin(), before.questions.end(), after.questions.begin(),
                    after.questions.end(), [&](const Question& a, const Question& b) {
                      return keeps_meaning(a, b, only_pins);
                    });
}

struct FileEdits {
  const BankFile* file = nullptr;
  std::vector<Edit> edits = {};
  std::string before = {};
  std::optional<std::string> after = {};  // Nothing when the edits change the meaning.
};

class Fixer {
 public:
  Fixer(Workspace& workspace, unsigned jobs) : workspace_(workspace), jobs_(jobs) {}

  // Returns false when there was nothing left to try.
  bool run_round(const std::vector<Finding>& findings) {
    // Ids come last, since a text that gains quotes may gain another hash or prove a duplicate.
    bool only_pins = false;
    std::vector<FileEdits> work = collect(findings, only_pins);
    if (work.empty()) work = collect(findings, only_pins = true);
    parallel_for(work.size(), jobs_, [&](std::size_t i) { attempt(work[i], only_pins); });
    for (FileEdits& one : work) {
      if (!one.after) {
        refused_.insert(one.file->path);
        continue;
      }
      const FixedFile first{one.file, std::move(one.before)};
      fixed_.try_emplace(one.file, first).first->second.fixes += one.edits.size();
      workspace_.unsaved[one.file->file] = std::move(*one.after);
    }
    return !work.empty();
  }

  void finish(FixResult& result) {
    for (auto& file : fixed_) result.files.push_back(std::move(file.second));
    result.refused.assign(refused_.begin(), refused_.end());
    for (Finding& finding : result.after.findings) finding.fix.reset();
  }

 private:
  std::vector<FileEdits> collect(const std::vector<Finding>& findings, bool pins) const {
    std::map<std::string_view, std::map<std::size_t, Edit>> edits_by_path;
    for (const Finding& finding : findings) {
      if (!finding.fix || (finding.rule == "unpinned-id") != pins) continue;
      // Questions that share a text by alias share its fix.
      edits_by_path[finding.location.path].emplace(finding.fix->span.begin, *finding.fix);
    }
    std::vector<FileEdits> work;
    for (const BankFile& file : workspace_.files) {
      const auto found = edits_by_path.find(file.path);
      if (found == edits_by_path.end() || refused_.contains(file.path)) continue;
      work.push_back({&file});
      for (auto& edit : found->second) work.back().edits.push_back(std::move(edit.second));
    }
    return work;
  }

  void attempt(FileEdits& work, bool only_pins) {
    const Source source = workspace_.load(*work.file);
    const auto fits = [&](const Edit& edit) { return edit.span.end <= source.text().size(); };
    if (!std::all_of(work.edits.begin(), work.edits.end(), fits)) return;
    work.before = encode_text(source.text(), source.encoding());
    std::string bytes = encode_text(apply_edits(source.text(), work.edits), source.encoding());
    const Surroundings around = workspace_.surroundings(*work.file, images_);
    if (keeps_meaning(read_question_file(source, around),
                      read_question_file(Source(source.path(), bytes), around), only_pins)) {
      work.after = std::move(bytes);
    }
  }

  Workspace& workspace_;
  unsigned jobs_;
  ImageStore images_{false};
  std::map<const BankFile*, FixedFile> fixed_;
  std::set<std::string> refused_;
};

}  // namespace

FixResult fix_bank(Workspace& workspace, const RuleSet& rules, const LintOptions& options) {
  FixResult result;
  result.after = result.before = lint(workspace, rules, options);
  Fixer fixer(workspace, options.jobs);
  for (int round = 0; round < kMaxFixRounds && fixer.run_round(result.after.findings); ++round) {
    result.after = lint(workspace, rules, options);
  }
  fixer.finish(result);
  return result;
}

}  // namespace qbank
