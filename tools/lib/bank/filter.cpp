#include "bank/filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "model/blueprint.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

using Names = std::vector<std::string>;

Names exam_names(const Place& place) { return {place.exam.value}; }

Names domain_names(const Place& place) {
  const Domain* domain =
      place.blueprint != nullptr ? find_domain(place.blueprint->exam, place.domain.value) : nullptr;
  return domain != nullptr ? Names{domain->id, domain->title} : Names{place.domain.value};
}

// pt-BR, then pt.
Names language_names(const Question& question) {
  Names names{question.credit.language};
  while (contains(names.back(), "-")) {
    names.push_back(names.back().substr(0, names.back().rfind('-')));
  }
  return names;
}

bool is_wanted(const Names& wanted, const Names& names) {
  for (const std::string& one : wanted) {
    for (const std::string& name : names) {
      if (!name.empty() && fold_case(one) == fold_case(name)) return true;
    }
  }
  return wanted.empty();
}

void require_each(std::string_view flag, const Names& wanted, std::set<std::string> present) {
  constexpr std::size_t kMostListed = 12;
  present.erase("");
  const Names names(present.begin(), present.end());
  for (const std::string& value : wanted) {
    if (is_wanted({value}, names)) continue;
    std::string hint = did_you_mean(value, names);
    if (hint.empty() && !names.empty() && names.size() <= kMostListed) {
      hint = "; choose from " + join_words(names, "and");
    }
    throw Error(fmt::format("{} {} matches no question{}", flag, quote(value), hint));
  }
}

void require_ids(const Filter& filter, const std::vector<Question>& questions) {
  std::map<std::string, const Question*> by_id;
  for (const Question& question : questions) {
    const Question*& known = by_id[ascii_lower(question.id())];
    if (known == nullptr || filter.admits(question.status)) known = &question;
  }
  std::string faults;
  for (const auto& [id, where] : *filter.ids) {
    const auto found = by_id.find(id);
    if (found == by_id.end()) {
      faults += fmt::format(
          "\n{}: no question has the id {}{}", where, quote(id),
          filter.form ? "; it was removed or renamed, or edited before its id was pinned" : "");
    } else if (!filter.admits(found->second->status)) {
      faults += fmt::format("\n{}: {} has the status {}; add it to --status", where, quote(id),
                            status_name(found->second->status));
    }
  }
  if (!faults.empty()) throw Error(faults.substr(1));
}

// Another command often makes the list: `--ids <(...)`, or `--ids /dev/stdin`.
Source load_id_list(const Path& file) {
  if (status_of(file).kind != FileKind::kPipe) return Source::load(file, shown_path(file));
  return {shown_path(file), read_pipe(file, kMaxFileBytes)};
}

}  // namespace

bool Filter::is_set() const {
  return !(exams.empty() && domains.empty() && tags.empty() && languages.empty() &&
           statuses.empty() && !ids);
}

bool Filter::admits(Status status) const {
  return statuses.empty() ? status == Status::kPublished : is_one_of(status_name(status), statuses);
}

bool Filter::admits(const Question& question) const {
  return admits(question.status) && admits_in_any_status(question);
}

bool Filter::admits(const Place& place) const {
  return (exams.empty() || is_wanted(exams, exam_names(place))) &&
         (domains.empty() || is_wanted(domains, domain_names(place)));
}

const Place& Filter::first_admitted_place(const Question& question) const {
  for (const Place& place : question.places) {
    if (form && admits(place) && is_wanted({form->exam}, exam_names(place))) return place;
  }
  for (const Place& place : question.places) {
    if (admits(place)) return place;
  }
  return question.places.front();
}

bool Filter::admits_in_any_status(const Question& question) const {
  if (!is_set()) return true;
  return admits(first_admitted_place(question)) && is_wanted(tags, question.tags) &&
         is_wanted(languages, language_names(question)) &&
         (!ids || ids->contains(ascii_lower(question.id())));
}

void read_id_list(const Path& file, Filter& filter) {
  const Source source = load_id_list(file);
  if (source.problem()) throw Error(source.describe(*source.problem()));
  std::map<std::string, std::string>& ids = filter.ids.emplace();
  if (is_form_manifest(source)) {
    filter.form = parse_form_manifest(source);
    for (const FormQuestion& one : filter.form->questions) ids[ascii_lower(one.id)] = one.where;
    return;
  }
  const std::string text = with_lf(source.text());
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string id = ascii_lower(trim(line.substr(0, line.find('#'))));
    if (!id.empty()) ids.emplace(id, fmt::format("{}:{}", source.path(), number));
  }
  if (ids.empty()) throw Error(source.path() + " lists no id; write one on each line");
}

void require_known_values(const Filter& filter, const std::vector<Question>& questions) {
  std::map<std::string_view, std::set<std::string>> present;
  const auto note = [&](std::string_view flag, const Names& names) {
    present[flag].insert(names.begin(), names.end());
  };
  for (const Question& question : questions) {
    for (const Place& place : question.places) {
      note("--exam", exam_names(place));
      note("--domain", domain_names(place));
    }
    note("--tag", question.tags);
    note("--language", language_names(question));
  }
  require_each("--exam", filter.exams, present["--exam"]);
  require_each("--domain", filter.domains, present["--domain"]);
  require_each("--tag", filter.tags, present["--tag"]);
  require_each("--language", filter.languages, present["--language"]);
  if (filter.ids) require_ids(filter, questions);
}

void require_matches(const Filter& filter, const std::vector<Question>& questions) {
  if (!filter.is_set()) return;
  require_known_values(filter, questions);
  if (std::none_of(questions.begin(), questions.end(),
                   [&](const Question& question) { return filter.admits(question); })) {
    throw Error(filter.statuses.empty() ? "no published question matches all the filters"
                                        : "no question matches all the filters");
  }
}

}  // namespace qbank::bank
