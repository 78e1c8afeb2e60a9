#include "analysis/exam/reprint.h"

#include <fmt/format.h>

#include <set>

#include "support/ascii.h"
#include "support/error.h"
#include "support/wording.h"

namespace qbank::analysis {

PrintedQuestions::PrintedQuestions(const std::vector<bank::FormManifest>& manifests,
                                   const std::vector<Question>& questions)
    : manifests_(manifests) {
  std::map<std::string, const Question*> by_id;
  std::map<std::string, const Question*> by_hash;
  const auto note = [](const Question*& known, const Question& question) {
    if (known == nullptr || question.status < known->status) known = &question;
  };
  for (const Question& question : questions) {
    note(by_id[ascii_lower(question.id())], question);
    note(by_hash[question.hash], question);
  }
  for (const bank::FormManifest& manifest : manifests) {
    for (const bank::FormQuestion& printed : manifest.questions) {
      const Question* named = by_id[ascii_lower(printed.id)];
      const Question* unchanged = by_hash[printed.hash];
      // As when answers are scored, the content counts first: an id may have passed to another.
      const bool is_named =
          unchanged == nullptr || (named != nullptr && named->hash == printed.hash);
      const Question* question = is_named ? named : unchanged;
      if (!by_printed_id_.emplace(printed.id, question).second) continue;
      has_all_ &= question != nullptr;
      if (question != nullptr) found_.push_back(question);
    }
  }
}

std::vector<ExamForm> PrintedQuestions::forms(std::vector<std::string>& remarks) const {
  std::vector<ExamForm> forms;
  std::set<std::string_view> told;
  std::string faults;
  const auto add = [&](ExamForm& form, const bank::FormQuestion& printed) {
    const Question* found = by_printed_id_.at(printed.id);
    Question& question = form.questions.emplace_back(found != nullptr ? *found : Question());
    const std::string number =
        fmt::format("question {} of form {}", form.questions.size(), form.name);
    const std::string which = fmt::format("{} ({})", number, file_and_line(question.location));
    if (found == nullptr || !bank::put_options_in_order(question, printed.options)) {
      if (!told.insert(printed.id).second) return;
      faults += printable(
          found != nullptr
              ? fmt::format("{}: the options of {} have changed since the form was made",
                            printed.where, which)
              : fmt::format("{}: {} is not among the questions; if it was edited, give it 'id: {}'",
                            printed.where, number, printed.id));
      faults += '\n';
    } else if (told.insert(printed.id).second) {
      if (question.hash != printed.hash) {
        remarks.push_back(which + " has been edited since, and is printed as it is now");
      }
      if (question.status == Status::kRetired) {
        remarks.push_back(which + " is retired, and stays on the paper");
      }
    }
  };
  for (const bank::FormManifest& manifest : manifests_) {
    ExamForm& form = forms.emplace_back(ExamForm{manifest.name, {}, manifest.seed});
    for (const bank::FormQuestion& printed : manifest.questions) add(form, printed);
  }
  if (faults.empty()) return forms;
  throw Error(
      faults +
      "  help: nothing was written; put these back as they were printed, or name the "
      "folder that has them\n"
      "  help: to grade, you need not print again; qbank grade reads the keys from the questions");
}

}  // namespace qbank::analysis
