#include "formats/sections.h"

#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "formats/parallel_text.h"
#include "support/ascii.h"

namespace qbank::formats {
namespace {

// A further place that names no exam is in the question's own.
const std::string& exam_at(const Question& question, const Place& place) {
  return (place.exam.empty() ? question.places[0] : place).exam.value;
}

Section section_of_form(const bank::Bundle& bundle, const bank::FormManifest& form) {
  Section section{form.exam, form.exam, "", "Form " + form.name, {}, form.name};
  for (const Exam& exam : bundle.exams) {
    if (exam.code == form.exam) section.exam_title = exam.title;
  }
  section.exam_title += ", form " + form.name;
  for (const Question& question : bundle.questions) section.questions.push_back(&question);
  return section;
}

}  // namespace

std::string Section::domain_of(const Question& question) const {
  if (form.empty()) return domain;
  for (const Place& place : question.places) {
    if (place.exam.value == exam) return place.domain.value;
  }
  return question.places[0].domain.value;  // The form is of no exam, and bears its title.
}

std::vector<Section> sections_of(const bank::Bundle& bundle, Listed listed) {
  if (bundle.filter.form && !bundle.questions.empty()) {
    return {section_of_form(bundle, *bundle.filter.form)};
  }
  std::map<std::tuple<std::string_view, std::ptrdiff_t, std::string_view>, Section> by_place;
  const auto add = [&](const Question& question, const Place& place) {
    const Exam* exam = place.blueprint != nullptr ? &place.blueprint->exam : nullptr;
    const Domain* domain = exam != nullptr ? find_domain(*exam, place.domain.value) : nullptr;
    Section& section =
        by_place[{place.exam.value, domain != nullptr ? domain - exam->domains.data() : -1,
                  place.domain.value}];
    if (section.questions.empty()) {
      section = {place.exam.value,
                 exam != nullptr ? exam->title : place.exam.value,
                 place.domain.value,
                 domain != nullptr ? domain->title : place.domain.value,
                 {}};
    }
    section.questions.push_back(&question);
  };
  for (const Question& question : bundle.questions) {
    const Place& first = bundle.filter.first_admitted_place(question);
    add(question, first);
    if (listed == Listed::kOnce) continue;
    std::set<std::string> exams = {ascii_lower(exam_at(question, first))};
    for (const Place& place : question.places) {
      if (bundle.filter.admits(place) &&
          exams.insert(ascii_lower(exam_at(question, place))).second) {
        add(question, place);
      }
    }
  }
  std::vector<Section> sections;
  sections.reserve(by_place.size());
  for (auto& entry : by_place) sections.push_back(std::move(entry.second));
  return sections;
}

std::vector<const Question*> questions_of(std::span<const Section> sections) {
  std::vector<const Question*> questions;
  for (const Section& section : sections) {
    questions.insert(questions.end(), section.questions.begin(), section.questions.end());
  }
  return questions;
}

std::string write_sections(std::span<const Section> sections, unsigned jobs,
                           const std::function<std::string(const Section&)>& heading,
                           const std::function<std::string(const Question&)>& write) {
  std::string text;
  for (const Section& section : sections) {
    text += heading(section);
    append_each(text, section.questions.size(), jobs,
                [&](std::size_t i) { return write(*section.questions[i]); });
  }
  return text;
}

}  // namespace qbank::formats
