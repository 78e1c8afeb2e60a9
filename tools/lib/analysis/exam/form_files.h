#pragma once

// The folder of an exam's forms.

#include "analysis/exam/exam_form.h"
#include "analysis/exam/heading.h"
#include "bank/learner_words.h"

namespace qbank::analysis {

// Writes each form's manifest and pages, the heading, and a blank workbook. The answers to a
// printed paper cannot be scored without its manifest, so unless `replace` is set, a folder with
// other forms is an Error. A workbook that has been filled in always stays. Returns remarks.
std::vector<std::string> write_forms(const Path& folder, const std::vector<ExamForm>& forms,
                                     const PaperHeading& heading, const bank::Words& words,
                                     bool replace);

// Those that `write_forms` wrote there, from A on. Throws Error if there is none.
std::vector<bank::FormManifest> read_manifests(const Path& folder);

// Writes the same but the manifests, and a workbook only if there is none.
void reprint_forms(const Path& folder, const std::vector<ExamForm>& forms,
                   const PaperHeading& heading, const bank::Words& words);

}  // namespace qbank::analysis
