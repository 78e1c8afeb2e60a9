#pragma once

#include "formats/format.h"
#include "text/json.h"

namespace qbank {

// These follow schema/bundle.schema.json.
Json question_to_json(const Question& question, const WriteOptions& options);
Json exam_to_json(const Exam& exam);

}  // namespace qbank
