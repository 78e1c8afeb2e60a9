#include "bank/review.h"

#include "model/identity.h"
#include "support/ascii.h"
#include "support/error.h"
#include "yaml/editing.h"

namespace qbank::bank {
namespace {

std::vector<yaml::TextField> review_fields(const Question& question, const ReviewStamp& stamp) {
  std::vector<yaml::TextField> fields{{"by", stamp.by}, {"date", stamp.date}};
  const Blueprint* blueprint = question.places[0].blueprint;
  if (blueprint != nullptr && !blueprint->exam.version.empty()) {
    fields.push_back({"blueprint", blueprint->exam.version});
  }
  fields.push_back({"revision", revision_of(question)});
  return fields;
}

}  // namespace

StampedFile stamp_review(const QuestionFile& file, const ReviewStamp& stamp) {
  const Source& source = *file.source;
  const auto refuse = [&] {
    return Error(source.path() +
                 ": the review cannot be written without changing something else\n"
                 "  help: write out the aliases and merges that share it, and try again");
  };
  const std::vector<const yaml::Node*> nodes = question_nodes(file.tree);
  if (nodes.size() != file.questions.size()) throw refuse();

  StampedFile stamped;
  std::vector<Edit> edits;
  std::vector<std::vector<yaml::TextField>> fields(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Question& question = file.questions[i].question;
    if (stamp.ids.empty() ? question.status == Status::kRetired
                          : !is_one_of(ascii_lower(question.id()), stamp.ids)) {
      continue;
    }
    stamped.ids.push_back(ascii_lower(question.id()));
    fields[i] = review_fields(question, stamp);
    if (nodes[i]->alias) continue;
    for (Edit& edit : yaml::set_nested_fields(source.text(), *nodes[i], "review", fields[i])) {
      edits.push_back(std::move(edit));
    }
  }
  stamped.bytes = encode_text(apply_edits(source.text(), edits), source.encoding());

  const Source result(source.path(), stamped.bytes);
  const yaml::YamlFile after = read_question_yaml(result);
  const std::vector<const yaml::Node*> new_nodes = question_nodes(after);
  if (!after.problems.empty() || new_nodes.size() != nodes.size()) throw refuse();
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!yaml::differs_by_nested_fields(*nodes[i], *new_nodes[i], "review", fields[i]))
      throw refuse();
  }
  return stamped;
}

}  // namespace qbank::bank
