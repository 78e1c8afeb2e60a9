#include "editor/lsp/actions.h"

#include <fmt/format.h>

#include <algorithm>

#include "lint/fix.h"
#include "support/wording.h"
#include "yaml/editing.h"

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
    if (edit.span.in(text_) != suggestion.written || !load_if_sound({edit})) return;
    add({fmt::format("Change {} to {}", quote(suggestion.written), quote(suggestion.meant)), edit,
         &finding});
  }

  void add_ignore(const lint::Finding& finding) {
    const bank::LoadedQuestion* owner = question_of(finding);
    if (owner == nullptr || file_.bank->live.rules().get(finding.rule).locked) return;
    const yaml::Node& map = owner->map.node();
    if (map.alias || map.broken || map.field_count == 0) return;
    // An `ignore` that is shared, or is no map, would be lost.
    const yaml::Node* old = map.find("ignore");
    std::vector<yaml::TextField> entries;
    if (old != nullptr && !old->is_map() && !old->is_empty()) return;
    for (const yaml::Field& field : old != nullptr ? old->fields() : std::span<yaml::Field>()) {
      entries.push_back({std::string(field.key.text), std::string(field.value.text)});
    }
    entries.push_back({finding.rule, std::string(kMissingReason)});
    const std::optional<bank::QuestionFile> after =
        load_if_sound(yaml::set_nested_fields(text_, map, "ignore", entries));
    if (!after) return;
    for (std::size_t i = 0; i < after->questions.size(); ++i) {
      const bank::LoadedQuestion& before = content_.questions[i];
      if (!yaml::differs_by_nested_fields(before.map.node(), after->questions[i].map.node(),
                                          "ignore", &before == owner ? entries : kNoEntries)) {
        return;
      }
    }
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

  // The file after the edits, unless they cost it a question or bring a new fault.
  std::optional<bank::QuestionFile> load_if_sound(std::vector<Edit> edits) const {
    bank::QuestionFile after = loader_.load(*file_.file, apply_edits(text_, std::move(edits)));
    const auto is_no_worse = [](const bank::LoadedQuestion& a, const bank::LoadedQuestion& b) {
      return a.problems.size() <= b.problems.size();
    };
    if (after.problems.size() > content_.problems.size() ||
        !std::ranges::equal(after.questions, content_.questions, is_no_worse)) {
      return std::nullopt;
    }
    return after;
  }

  static inline const std::vector<yaml::TextField> kNoEntries;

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
