#pragma once

// A set of exported questions, as one release is compared with another.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/bundle_json.h"
#include "support/json.h"
#include "support/system/path.h"

namespace qbank::analysis {

// A question as a bundle holds it, and where that version of it stands.
struct QuestionVersion : Question {
  explicit QuestionVersion(DecodedQuestion decoded);

  std::string revision;
  std::string exhibits_json;  // As a change shows them. Empty when there are none.
  std::string path_in_bank;   // Which stays when the bank moves. Empty in a bundle.
};

using QuestionVersions = std::vector<const QuestionVersion*>;

struct ExamVersion {
  std::string code;
  std::string title;
  std::map<std::string, std::string> fields;  // Such as "pass" and "weight of domain d".
  std::vector<std::string> domains;           // Their ids, in order.
  std::string path;                           // Empty in a bundle.
  std::size_t line = 0;
};

struct Release {
  std::map<std::string, QuestionVersion> questions;  // By id.
  std::set<std::string> retired;
  std::set<std::string> drafts;              // Known only for a bank.
  std::map<std::string, ExamVersion> exams;  // By code.
  bool lists_exams = true;                   // A jsonl export does not.
};

// All but the identity, the stem and the options, by their names in a bundle. Texts are as they
// are, and the rest is JSON.
std::map<std::string, std::string> details_of(const Question& question);

// Reads one exam of a bundle. Throws when a field is missing or of the wrong kind.
ExamVersion read_exam_version(const Json& json);

// Reads a json or jsonl export. Throws Error.
Release read_release(const Path& file);

// Whether those who have that release need no new copy. An OrderJudge must have settled `question`.
bool is_unchanged_since(const Release& earlier, const Question& question);

}  // namespace qbank::analysis
