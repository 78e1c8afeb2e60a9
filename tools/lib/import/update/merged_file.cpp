#include "import/update/merged_file.h"

#include <fmt/format.h>

#include <set>

#include "model/fields.h"
#include "model/image.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

void add_place_faults(const Place& place, std::vector<std::string>& faults) {
  if (place.blueprint == nullptr || !place.blueprint->readable) return;
  const Domain* domain = find_domain(place.blueprint->exam, place.domain.value);
  const std::string& blueprint = place.blueprint->location.path;
  if (domain == nullptr && !place.domain.empty()) {
    faults.push_back(
        fmt::format("the domain {} is not in {}", quote(place.domain.value), blueprint));
  } else if (!place.objective.empty() &&
             (domain == nullptr || find_objective(*domain, place.objective.value) == nullptr)) {
    faults.push_back(fmt::format("the objective {} is not in the domain {} of {}",
                                 quote(place.objective.value), quote(place.domain.value),
                                 blueprint));
  }
}

std::vector<std::string> faults_of(const bank::LoadedQuestion& loaded) {
  const Question& question = loaded.question;
  std::vector<std::string> faults;
  for (const Problem& problem : loaded.problems) {
    // Other help is about YAML, which a sheet does not have.
    const bool names_values =
        contains(problem.message, "cannot be") && problem.help.starts_with("write ");
    faults.push_back(names_values ? fmt::format("{} ({})", problem.message, problem.help)
                                  : problem.message);
  }
  if (!question.has_valid_key()) {
    faults.emplace_back(question.key().empty()
                            ? "it has no key"
                            : "it has several keys, and its type is not 'multiple'");
  }
  std::set<std::string_view> ids;
  for (const Option& option : question.options) {
    if (!ids.insert(option.id).second)
      faults.push_back("it repeats the option " + quote(option.text.value));
  }
  for (const Place& place : question.places) add_place_faults(place, faults);
  for_each_image(question, [&](const Text& text, const ImageUse& use) {
    if (!use.image->found())
      faults.push_back(fmt::format("the image {} is missing", quote(use.reference.in(text.value))));
  });
  return faults;
}

// Without `id`, a question goes by the hash of these.
bool may_change_hash(const bank::QuestionEdit& edit, const Question& question) {
  static const RE2 kHashed(R"(stem|markup|options/\d+/text|exhibits/\d+(?:/text|/image)?)");
  return (!edit.options.empty() && edit.options.size() != question.options.size()) ||
         std::ranges::any_of(edit.fields, [](auto& one) { return full_match(one.path, kHashed); });
}

void refuse_merge(Merge& merge, std::string fault) {
  merge.fault = std::move(fault);
  merge.changes.clear();
}

std::string bytes_with(const bank::QuestionFile& file, std::span<Merge* const> merges) {
  std::vector<bank::QuestionEdit> edits;
  for (const Merge* merge : merges) {
    if (merge->fault.empty()) edits.push_back(merge->edit);
  }
  return bank::edit_questions(file, edits);
}

// Halves them until it has those that the file's layout does not allow.
void refuse_unwritable(const bank::QuestionFile& file, std::span<Merge* const> merges) {
  try {
    bytes_with(file, merges);
  } catch (const Error& error) {
    if (merges.size() == 1)
      return refuse_merge(*merges[0], replace_all(error.what(), "\n  help:", ";"));
    refuse_unwritable(file, merges.first(merges.size() / 2));
    refuse_unwritable(file, merges.subspan(merges.size() / 2));
  }
}

// Returns whether there were any.
bool refuse_faulty(const bank::QuestionFile& before, const bank::QuestionFile& after,
                   std::span<Merge* const> merges) {
  bool found = false;
  for (Merge* merge : merges) {
    if (!merge->fault.empty()) continue;
    const std::vector<std::string> old = faults_of(before.questions[merge->edit.question]);
    std::vector<std::string> faults = faults_of(after.questions.at(merge->edit.question));
    std::erase_if(faults, [&](const std::string& fault) { return is_one_of(fault, old); });
    if (faults.empty()) continue;
    refuse_merge(*merge, "it would not be a valid question: " + join_words(faults, "and"));
    found = true;
  }
  return found;
}

}  // namespace

bank::QuestionFile merged_file(const bank::Loader& loader, const bank::BankFile& file,
                               const bank::QuestionFile& before, std::span<Merge* const> merges) {
  for (Merge* merge : merges) {
    const Question& question = before.questions[merge->edit.question].question;
    if (question.pinned_id.empty() && !question.hash.empty() &&
        may_change_hash(merge->edit, question))
      merge->edit.fields.push_back({"id", question.hash});
  }
  std::string bytes;
  try {
    bytes = bytes_with(before, merges);
  } catch (const Error&) {
    refuse_unwritable(before, merges);
    bytes = bytes_with(before, merges);
  }
  bank::QuestionFile after = loader.load(file, std::move(bytes));
  if (!refuse_faulty(before, after, merges)) return after;
  return loader.load(file, bytes_with(before, merges));
}

}  // namespace qbank::importing
