#pragma once

// The two functions of each row of `import_formats`.

#include "import/import_format.h"

namespace qbank::importing {

Match detect_json(const Input& input);
Match detect_jsonl(const Input& input);
Match detect_yaml(const Input& input);

// Reads any of the three: a bundle, question files, or another program's records.
Reading read_records(const Input& input, const ReadOptions& options);

Match detect_csv(const Input& input);
Match detect_xlsx(const Input& input);

// Reads a delimited text or a workbook, whichever `input` is.
Reading read_sheets(const Input& input, const ReadOptions& options);

Match detect_docx(const Input& input);
Reading read_docx(const Input& input, const ReadOptions& options);

// Practice pages saved as text.
Match detect_page(const Input& input);
Reading read_page(const Input& input, const ReadOptions& options);

// Typed quizzes in files of text: `aiken` for plain text, and `markdown`, which takes text2qti and
// our own study guide too.
Match detect_aiken(const Input& input);
Reading read_aiken(const Input& input, const ReadOptions& options);

Match detect_markdown(const Input& input);
Reading read_markdown(const Input& input, const ReadOptions& options);

// Moodle's XML and GIFT.
Match detect_moodle(const Input& input);
Reading read_moodle(const Input& input, const ReadOptions& options);

Match detect_gift(const Input& input);
Reading read_gift(const Input& input, const ReadOptions& options);

// QTI 1.2, 2 and 3. A manifest stands for every file beside and below it.
Match detect_qti(const Input& input);
Reading read_qti(const Input& input, const ReadOptions& options);

}  // namespace qbank::importing
