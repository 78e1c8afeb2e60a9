#include "bank/review.h"

#include "bank/question_edit.h"
#include "model/identity.h"
#include "support/ascii.h"

namespace qbank::bank {
namespace {

std::vector<FieldChange> review_fields(const Question& question, const ReviewStamp& stamp) {
  std::vector<FieldChange> fields{{"review/by", stamp.by}, {"review/date", stamp.date}};
  const Blueprint* blueprint = question.places[0].blueprint;
  if (blueprint != nullptr && !blueprint->exam.version.empty()) {
    fields.push_back({"review/blueprint", blueprint->exam.version});
  }
  fields.push_back({"review/revision", revision_of(question)});
  return fields;
}

}  // namespace

StampedFile stamp_review(const QuestionFile& file, const ReviewStamp& stamp,
                         const RevisionOfOriginal& revision_of_original) {
  StampedFile stamped;
  std::vector<QuestionEdit> edits;
  for (std::size_t i = 0; i < file.questions.size(); ++i) {
    const Question& question = file.questions[i].question;
    if (stamp.ids.empty() ? question.status == Status::kRetired
                          : !is_one_of(ascii_lower(question.id()), stamp.ids)) {
      continue;
    }
    stamped.ids.push_back(ascii_lower(question.id()));
    edits.push_back({i, review_fields(question, stamp)});
    if (question.translation.exists() && question.status != Status::kRetired) {
      edits.back().fields.push_back({"translation/revision", revision_of_original(question)});
    }
  }
  stamped.bytes = edit_questions(file, edits);
  return stamped;
}

}  // namespace qbank::bank
