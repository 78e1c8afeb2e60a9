#include "analysis/feedback/feedback_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/exam/heading.h"
#include "analysis/feedback/feedback_page.h"
#include "export/common/folder_writer.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/file_names.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::analysis {
namespace {

constexpr std::size_t kLongestPageName = 120;

bool is_feedback(const Path& file) {
  return file.extension() == ".html" &&
         contains(read_file(file, exporting::kLargestOwnFile).bytes, kFeedbackMark);
}

// Forms that were made before there was a heading have only their exam and questions to go by.
PaperHeading heading_for(const GradedForm& form) {
  if (auto heading = read_heading(Path(form.manifest).parent_path())) return *std::move(heading);
  PaperHeading heading{form.exam, form.exam};
  for (const GradedQuestion& graded : form.questions) {
    if (graded.question == nullptr) continue;
    heading.language = graded.question->credit.language;
    for (const Place& place : graded.question->places) {
      if (place.blueprint != nullptr && place.exam.value == form.exam) {
        heading.title = place.blueprint->exam.title;
      }
    }
  }
  return heading;
}

}  // namespace

FeedbackFolder::FeedbackFolder(Path folder, const Grades& grades)
    : folder_(std::move(folder)), grades_(grades) {
  if (folder_ == "-" || (exists(folder_) && !is_folder(folder_))) {
    throw Error(fmt::format("--feedback: {} is not a folder", folder_.string()));
  }
  std::set<std::string> names;
  for (const Student& student : grades.students) {
    if (!student.score || student.needs_checking) continue;
    std::string name = slug_of(student.name, kLongestPageName);
    // The row tells namesakes apart, as the teacher would.
    while (name.empty() || !names.insert(name).second) {
      name += fmt::format("{}row-{}", name.empty() ? "" : "-", student.place.line);
    }
    const Path& file = pages_.emplace_back(folder_ / unreserved(name + ".html"), &student).first;
    if (is_taken(file) && !is_feedback(file)) {
      throw Error(fmt::format("--feedback: {} is in the way; move it, or name another folder",
                              file.string()));
    }
  }
}

std::string FeedbackFolder::write(const bank::ReplacedWords* words) const {
  std::vector<PaperHeading> headings;
  std::ranges::transform(grades_.forms, std::back_inserter(headings), heading_for);
  std::size_t earlier = 0;
  for (const std::string& name : names_in(folder_)) {
    if (!is_feedback(folder_ / name)) continue;
    remove_file(folder_ / name);
    ++earlier;
  }
  create_folders(folder_);
  parallel_for(pages_.size(), 0, [&](std::size_t i) {
    const auto& [file, student] = pages_[i];
    const PaperHeading& heading = headings.at(student->form.value_or(0));
    replace_derived_file(file, feedback_page(grades_, *student, exam_of(heading),
                                             bank::Words(words, heading.language)));
  });
  const std::size_t without = grades_.students.size() - pages_.size();
  return fmt::format(
      "Wrote {} to {}{}.{}\n", counted(pages_.size(), "feedback page"), printable(folder_.string()),
      earlier > 0 ? fmt::format(", in place of {}", earlier) : "",
      without > 0 ? fmt::format(" There is none for {} whose score is missing or in doubt.",
                                counted(without, "row"))
                  : "");
}

}  // namespace qbank::analysis
