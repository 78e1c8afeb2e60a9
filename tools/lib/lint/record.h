#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "bank/workspace.h"
#include "lint/exams/exam_profile.h"
#include "lint/finding.h"
#include "lint/similar/feedback.h"
#include "lint/spelling/suspects.h"
#include "support/unicode.h"

namespace qbank::lint {

class RuleSet;
struct LintOptions;
struct Sketch;

struct IgnoreEntry {
  std::string rule;
  Location location;
};

// What disputed-key needs to word its finding.
struct Choices {
  Location key;  // Of the first `correct`.
  bool multiple = false;
  std::vector<std::string> texts = {};  // Of the options, quoted and cut short.
};

// What must be the same in a question and its translations.
struct AnswerForm {
  OptionMask key = 0;
  std::uint8_t options = 0;
  bool multiple = false;
};

struct TranslationLink {
  std::string of;
  std::string revision;
  Location of_location;
  Location revision_location;
  Location key_location;
};

// What is kept of a question once its file is freed. It depends on no other question file, and
// only `selected` changes after it is made.
struct Record {
  std::string id;
  std::string hash;
  std::string key;         // The ids of the correct options; empty when they cannot be trusted.
  std::string key_text;    // The same for people.
  std::string option_ids;  // Of all options, each followed by a space.
  TextTrace stem_trace;    // With the exhibits.
  TextTrace options_trace;
  std::string exam;  // Its own.
  std::string tags;  // Each followed by a line break.
  ExamProfile profile;
  Status status = Status::kPublished;
  bool selected = false;  // Its findings are reported.
  bool lenient = false;   // A draft or retired question that is not being exported.
  Location stem;
  std::optional<Location> pinned_id;
  std::vector<IgnoreEntry> ignores;
  std::optional<Choices> choices;  // Only when the bank `has_blind_answers`.
  bank::Dependencies dependencies;
  std::shared_ptr<const Sketch> sketch;  // Only when near copies are looked for.
  WordUse words;                         // Only when typos are.
  std::vector<FeedbackTrace> feedback;   // Only for reused-rationale, and only with a sketch.
  AnswerForm form;                       // Only with a `key`.
  std::string revision;                  // Only for stale-translation, and not of a translation.
  std::shared_ptr<const TranslationLink> translation;
};

// The parts of a record that are made only for a bank that has a use for them.
struct RecordNeeds {
  bool traces = false;
  bool choices = false;
};

RecordNeeds record_needs(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options);

// One for each question of the file, in order. None is selected or lenient yet.
std::vector<Record> records_of(const bank::Workspace& workspace, const bank::QuestionFile& content,
                               const RuleSet& rules, RecordNeeds needs);

// A finding and the index of its question's record.
struct RecordFinding {
  std::size_t record = 0;
  Finding finding;
  std::optional<std::size_t> original = {};  // The record of which it is a near copy.
  bool follows_selected = false;  // It is reported because of another question that is selected.
};

// What the rules found in a file or a bank, before anything is excused.
struct RawFindings {
  std::vector<RecordFinding> of_questions = {};
  std::vector<Finding> of_files = {};              // Those that belong to no one question.
  std::set<const IgnoreEntry*> used_ignores = {};  // Those that a rule has obeyed by itself.

  // The records of `more` start at `first_record` among those of this.
  void append(RawFindings more, std::size_t first_record = 0);
};

// What a baseline knows a finding about an exam or its blueprint by.
inline std::string exam_subject(std::string_view code) { return "exam:" + fold_case(code); }

inline bool is_about_copies(std::string_view rule) {
  return rule == "duplicate-question" || rule == "conflicting-answer";
}

}  // namespace qbank::lint
