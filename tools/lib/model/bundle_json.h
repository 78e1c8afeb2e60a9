#pragma once

// Between a Question and its JSON in a bundle, which schema/bundle.schema.json describes.

#include <string>

#include "model/blueprint.h"
#include "model/question.h"
#include "support/json.h"

namespace qbank::inline model {

struct JsonOptions {
  bool answers = true;  // False after remove_answers.
  bool html = false;
};

Json question_to_json(const Question& question, const JsonOptions& options);
Json exam_to_json(const Exam& exam);

// The same for a question, without its identity, stem and options.
Json details_to_json(const Question& question);

struct DecodedQuestion {
  // Its ids and hash are those that the JSON states, and its texts call images by `Image::key`.
  Question question;
  std::string revision;       // Empty in an export without answers.
  std::string error;          // The first field that is missing or of the wrong kind.
  std::string blank_field;    // The first whose text was lost, as 0.1.0 let a baseline allow.
  std::string unknown_field;  // The first one, which a later release may have added.
};

// Reads all that it can, in spite of an error. A null is an absent value.
DecodedQuestion question_from_json(const Json& json);

// The fields that a bundle and a question file spell alike.
void add_place(Json& object, const Place& place);
void add_translation(Json& object, const Translation& translation);
void add_provenance(Json& json, const Question& question);
Json further_places(const Question& question);  // The value of `also`.

}  // namespace qbank::inline model
