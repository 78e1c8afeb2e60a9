#include "editor/lsp/actions.h"

#include <fmt/format.h>

#include <algorithm>

#include "bank/question_edit.h"
#include "lint/fix.h"
#include "support/error.h"
#include "support/wording.h"

namespace qbank::editor::lsp {
namespace {

// Each action is tried on the whole file, and a selection may hold thousands of findings.
constexpr std::size_t kMostFindings = 12;

constexpr std::string_view kMissingReason = "no reason given yet";

class ActionFinder {
 public:
  explicit ActionFinder(const OpenFile& file)
      : file_(file),
        workspace_(file.bank->live.workspace()),
        loader_(workspace_),
        content_(loader_.load(*file.file)),
        text_(file.document.text()) {}

  std::vector<Action> find(const std::vector<const lint::Finding*>& findings) {
    if (content_.source->text() != text_) return {};
    for (const lint::Finding* finding : findings) {
      if (finding->fix) add_fix(*finding);
      if (finding->suggestion) add_suggestion(*finding, *finding->suggestion);
    }
    for (const lint::Finding* finding : findings) add_ignore(*finding);
    return std::move(actions_);
  }

 private:
  void add(Action action) {
    const auto is_same = [&](const Action& other) {
      return other.edit.span == action.edit.span &&
             other.edit.replacement == action.edit.replacement;
    };
    if (std::ranges::none_of(actions_, is_same)) actions_.push_back(std::move(action));
  }

  void add_fix(const lint::Finding& finding) {
    // No fix can be checked while a syntax error is left.
    std::vector<lint::Finding> together = {finding};
    for (const lint::Finding* other : file_.findings()) {
      if (other->rule == "syntax") together.push_back(*other);
    }
    const std::optional<std::string> fixed = lint::fix_file(workspace_, together);
    if (!fixed) return;
    add({fmt::format("Fix {}: {}", finding.rule, shorten(finding.message, 60)),
         file_.document.edit_towards(Document(*fixed).text()), &finding, true});
  }

  // The word must stand as it is in the file, and the new one must not upset its quotes.
  void add_suggestion(const lint::Finding& finding, const lint::Suggestion& suggestion) {
    const Edit edit{file_.document.span_of(finding.location), suggestion.meant};
    if (edit.span.in(text_) != suggestion.written || !load_if_sound(apply_edits(text_, {edit})))
      return;
    add({fmt::format("Change {} to {}", quote(suggestion.written), quote(suggestion.meant)), edit,
         &finding});
  }

  void add_ignore(const lint::Finding& finding) {
    const bank::LoadedQuestion* owner = question_of(finding);
    if (owner == nullptr || file_.bank->live.rules().get(finding.rule).locked) return;
    const auto place = static_cast<std::size_t>(owner - content_.questions.data());
    const bank::QuestionEdit edit{place, {{"ignore/" + finding.rule, kMissingReason}}};
    std::optional<bank::QuestionFile> after;
    try {
      after = load_if_sound(bank::edit_questions(content_, {&edit, 1}));
    } catch (const Error&) {
      return;  // It cannot be written safely, so it is not offered.
    }
    if (!after) return;
    add({fmt::format("Ignore {} for this question", finding.rule),
         file_.document.edit_towards(after->source->text()), &finding});
  }

  // Copies share an id, and a text that came by an alias lies in another question.
  const bank::LoadedQuestion* question_of(const lint::Finding& finding) const {
    const std::size_t place = file_.document.span_of(finding.location).begin;
    const bank::LoadedQuestion* found = nullptr;
    for (const bank::LoadedQuestion& loaded : content_.questions) {
      if (finding.question.empty() || loaded.question.id() != finding.question) continue;
      if (found == nullptr || loaded.map.node().span.begin <= place) found = &loaded;
    }
    return found;
  }

  // The file with these bytes, unless they cost it a question or bring a new fault.
  std::optional<bank::QuestionFile> load_if_sound(std::string bytes) const {
    bank::QuestionFile after = loader_.load(*file_.file, std::move(bytes));
    const auto is_no_worse = [](const bank::LoadedQuestion& a, const bank::LoadedQuestion& b) {
      return a.problems.size() <= b.problems.size();
    };
    if (after.problems.size() > content_.problems.size() ||
        !std::ranges::equal(after.questions, content_.questions, is_no_worse)) {
      return std::nullopt;
    }
    return after;
  }

  const OpenFile& file_;
  const bank::Workspace& workspace_;
  bank::Loader loader_;
  bank::QuestionFile content_;
  std::string_view text_;
  std::vector<Action> actions_;
};

}  // namespace

std::vector<Action> quick_fixes(const OpenFile& file, Span span) {
  std::vector<const lint::Finding*> findings = file.findings(span);
  if (findings.empty() || file.is_blueprint()) return {};
  findings.resize(std::min(findings.size(), kMostFindings));
  return ActionFinder(file).find(findings);
}

}  // namespace qbank::editor::lsp
