#include "lint/record.h"

#include <algorithm>
#include <iterator>

#include "lint/engine.h"
#include "lint/rules/disputes.h"
#include "lint/rules/translations.h"
#include "lint/similar/rules.h"
#include "lint/spelling/typos.h"

namespace qbank::lint {
namespace {

void add_traces(Record& record, const Question& question) {
  record.stem_trace.add(question.stem.value);
  for (const Exhibit& exhibit : question.exhibits) {
    record.stem_trace.add(exhibit.image.empty() ? exhibit.text.value : exhibit.image.value);
  }
  for (const Option& option : question.options) record.options_trace.add(option.text.value);
}

// Whether YAML dropped part of a text that the hash is made of.
bool lost_content(const bank::LoadedQuestion& loaded) {
  for (std::size_t i = 0; i < loaded.question.options.size(); ++i) {
    if (loaded.lost_part_of({QuestionField::kOptionText, i})) return true;
  }
  return loaded.lost_part_of({QuestionField::kStem});
}

Record record_of(const bank::LoadedQuestion& loaded, const Source& source, const RuleSet& rules) {
  const Question& question = loaded.question;
  Record record;
  record.id = question.id();
  record.hash = question.hash;
  if (bank::has_usable_key(question, loaded.validity)) {
    for (const std::string& id : question.key()) record.key += id;
    record.key_text = question.key_text();
  }
  // Questions that were cut short may differ in what was dropped, so they are not compared.
  if (lost_content(loaded) && !question.ignores("lost-text")) {
    const Rule& rule = rules.get("lost-text");
    if (rule.enabled && rule.severity == Severity::kError) record.key.clear();
  }
  record.exam = question.places[0].exam.value;
  for (const Option& option : question.options) record.option_ids.append(option.id).push_back(' ');
  for (const std::string& tag : question.tags) record.tags.append(tag).push_back('\n');
  record.profile = exam_profile_of(question, loaded.validity);
  record.status = question.status;
  record.stem = question.location;
  if (!question.pinned_id.empty()) {
    record.pinned_id = source.locate(loaded.map.span({QuestionField::kId}));
  }
  for (std::size_t i = 0; i < question.ignored_rules.size(); ++i) {
    record.ignores.push_back({question.ignored_rules[i].value,
                              source.locate(loaded.map.span({QuestionField::kIgnoredRule, i}))});
  }
  add_kinship(record, loaded, source, rules);
  record.sketch = sketch_if_needed(loaded, rules);
  const Rule& spelling = rules.get(kSpelling);
  if (spelling.enabled && spelling.knows(question.credit.language)) {
    record.words = word_use_of(loaded, source);
  }
  if (record.sketch && !record.translation && rules.get(kReusedRationale).enabled)
    record.feedback = trace_feedback(loaded, source);
  return record;
}

}  // namespace

RecordNeeds record_needs(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options) {
  return {options.updates_baseline || !options.baseline.entries.empty(),
          has_blind_answers(workspace, rules)};
}

std::vector<Record> records_of(const bank::Workspace& workspace, const bank::QuestionFile& content,
                               const RuleSet& rules, RecordNeeds needs) {
  std::vector<Record> records;
  records.reserve(content.questions.size());
  for (const bank::LoadedQuestion& loaded : content.questions) {
    Record& record = records.emplace_back(record_of(loaded, *content.source, rules));
    if (needs.traces) add_traces(record, loaded.question);
    record.dependencies = workspace.dependencies_of(loaded.question);
  }
  if (needs.choices) add_choices(records, content);
  return records;
}

void RawFindings::append(RawFindings more, std::size_t first_record) {
  for (RecordFinding& one : more.of_questions) {
    one.record += first_record;
    if (one.original) *one.original += first_record;
  }
  std::ranges::move(more.of_questions, std::back_inserter(of_questions));
  std::ranges::move(more.of_files, std::back_inserter(of_files));
  used_ignores.merge(more.used_ignores);
}

}  // namespace qbank::lint
