#include "lint/fix.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "bank/loader.h"
#include "model/identity.h"
#include "support/input_limits.h"
#include "support/parallel.h"

namespace qbank::lint {
namespace {

// One quote can bring another fault to light; real files need two or three rounds.
constexpr int kMaxFixRounds = 10;

// Each trial of a set of edits reads the whole file, so large files get fewer.
constexpr std::size_t kTrialBudgetBytes = 128 * kMegabyte;

bool keeps_meaning(const Question& before, const Question& after, bool only_pins) {
  const auto same_verdict = [](const Option& a, const Option& b) { return a.correct == b.correct; };
  if (before.multiple != after.multiple ||
      !std::equal(before.options.begin(), before.options.end(), after.options.begin(),
                  after.options.end(), same_verdict)) {
    return false;
  }
  if (!only_pins) return before.pinned_id.value == after.pinned_id.value;
  return before.id() == after.id() && revision_of(before) == revision_of(after);
}

bool keeps_meaning(const bank::QuestionFile& before, const bank::QuestionFile& after,
                   bool only_pins) {
  const auto is_syntax = [](const Problem& p) { return p.kind == Problem::Kind::kSyntax; };
  return std::none_of(after.problems.begin(), after.problems.end(), is_syntax) &&
         std::equal(before.questions.begin(), before.questions.end(), after.questions.begin(),
                    after.questions.end(),
                    [&](const bank::LoadedQuestion& a, const bank::LoadedQuestion& b) {
                      return keeps_meaning(a.question, b.question, only_pins) &&
                             (!only_pins || a.problems.size() == b.problems.size());
                    });
}

struct FileEdits {
  const bank::BankFile* file = nullptr;
  std::vector<Edit> cures = {};  // Of syntax errors. Without all of them the file cannot be read.
  std::vector<Edit> others = {};
  std::string before = {};
  std::string after = {};
  std::size_t made = 0;
};

// Finds the edits that are safe together by halving, so that one which is not holds up no other.
class EditSifter {
 public:
  EditSifter(const bank::Loader& loader, const bank::QuestionFile& original, bool only_pins,
             FileEdits& work)
      : loader_(loader),
        original_(original),
        only_pins_(only_pins),
        work_(work),
        accepted_(work.cures),
        trials_left_(kTrialBudgetBytes / (original.source->text().size() + 1)) {}

  void run() {
    if (accept(work_.others) || (!accepted_.empty() && !accept({}))) return;
    accept_parts(work_.others);
  }

 private:
  void accept_parts(std::span<const Edit> edits) {
    if (edits.size() < 2) return;
    // The later half first: a question can take an id only once those that merge it have theirs.
    const std::size_t middle = edits.size() / 2;
    for (const auto half : {edits.subspan(middle), edits.first(middle)}) {
      if (trials_left_ > 0 && !accept(half)) accept_parts(half);
    }
  }

  bool accept(std::span<const Edit> more) {
    trials_left_ -= trials_left_ > 0 ? 1 : 0;
    std::vector<Edit> edits = accepted_;
    edits.insert(edits.end(), more.begin(), more.end());
    const Source& source = *original_.source;
    std::string bytes = encode_text(apply_edits(source.text(), edits), source.encoding());
    if (!keeps_meaning(original_, loader_.load(*work_.file, bytes), only_pins_)) return false;
    work_.after = std::move(bytes);
    work_.made = edits.size();
    accepted_ = std::move(edits);
    return true;
  }

  const bank::Loader& loader_;
  const bank::QuestionFile& original_;
  bool only_pins_;
  FileEdits& work_;
  std::vector<Edit> accepted_;
  std::size_t trials_left_;
};

class Fixer {
 public:
  // The new bytes of each file go into `fixed_bytes`.
  Fixer(const bank::Workspace& workspace, std::map<std::string, std::string>& fixed_bytes,
        unsigned jobs)
      : workspace_(workspace), fixed_bytes_(fixed_bytes), loader_(workspace), jobs_(jobs) {}

  // Returns false when there was nothing left to try.
  bool run_round(const std::vector<Finding>& findings) {
    // Ids come last, since a text that gains quotes may gain another hash or prove a duplicate.
    bool only_pins = false;
    std::vector<FileEdits> work = collect(findings, only_pins);
    if (work.empty()) work = collect(findings, only_pins = true);
    parallel_for(work.size(), jobs_, [&](std::size_t i) { attempt(work[i], only_pins); });
    for (FileEdits& one : work) {
      if (one.made == 0) {
        refused_.insert(one.file->path);
        given_up_.emplace(one.file, only_pins);
        continue;
      }
      const FixedFile first{one.file, std::move(one.before)};
      fixed_.try_emplace(one.file, first).first->second.fixes += one.made;
      fixed_bytes_[one.file->file] = std::move(one.after);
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
    std::map<std::string_view, std::map<std::size_t, const Finding*>> fixable_by_path;
    for (const Finding& finding : findings) {
      if (!finding.fix || (finding.rule == "unpinned-id") != pins) continue;
      // Questions that share a text by alias share its fix.
      fixable_by_path[finding.location.path].emplace(finding.fix->span.begin, &finding);
    }
    std::vector<FileEdits> work;
    for (const bank::BankFile& file : workspace_.files) {
      const auto found = fixable_by_path.find(file.path);
      if (found == fixable_by_path.end() || given_up_.contains({&file, pins})) continue;
      FileEdits& edits = work.emplace_back(FileEdits{&file});
      for (const auto& placed : found->second) {
        const Finding& finding = *placed.second;
        (finding.rule == "syntax" ? edits.cures : edits.others).push_back(*finding.fix);
      }
    }
    return work;
  }

  void attempt(FileEdits& work, bool only_pins) {
    const bank::QuestionFile original = loader_.load(*work.file);
    const Source& source = *original.source;
    const auto fits = [&](const Edit& edit) { return edit.span.end <= source.text().size(); };
    if (!std::all_of(work.cures.begin(), work.cures.end(), fits) ||
        !std::all_of(work.others.begin(), work.others.end(), fits)) {
      return;
    }
    work.before = encode_text(source.text(), source.encoding());
    EditSifter(loader_, original, only_pins, work).run();
  }

  const bank::Workspace& workspace_;
  std::map<std::string, std::string>& fixed_bytes_;
  bank::Loader loader_;
  unsigned jobs_;
  std::map<const bank::BankFile*, FixedFile> fixed_;
  std::set<std::string> refused_;
  std::set<std::pair<const bank::BankFile*, bool>>
      given_up_;  // With true for pins, false for quotes.
};

}  // namespace

FixResult fix_bank(bank::Workspace& workspace, const RuleSet& rules, const LintOptions& options) {
  FixResult result;
  result.after = result.before = lint(workspace, rules, options);
  Fixer fixer(workspace, workspace.unsaved, options.jobs);
  for (int round = 0; round < kMaxFixRounds && fixer.run_round(result.after.findings); ++round) {
    result.after = lint(workspace, rules, options);
  }
  fixer.finish(result);
  return result;
}

std::optional<std::string> fix_file(const bank::Workspace& workspace, std::vector<Finding> findings,
                                    const Recheck& recheck) {
  std::map<std::string, std::string> fixed;
  Fixer fixer(workspace, fixed, 1);
  for (int round = 0; round < kMaxFixRounds && fixer.run_round(findings) && recheck; ++round) {
    if (!fixed.empty()) findings = recheck(fixed.begin()->second);
  }
  if (fixed.empty()) return std::nullopt;
  return std::move(fixed.begin()->second);
}

}  // namespace qbank::lint
