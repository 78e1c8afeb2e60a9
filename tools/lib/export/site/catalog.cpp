#include "export/site/catalog.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "export/site/editions.h"
#include "lint/exams/exam_stock.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/file_names.h"
#include "support/words.h"

namespace qbank::exporting::site {
namespace {

// ASCII, so that it needs no escaping anywhere. It depends on the name alone, so links to it last.
std::string folder_name(std::string_view name, std::set<std::string>& taken) {
  constexpr std::size_t kLongestFolderName = 48;
  std::string folder = name.empty() ? "other" : slug_of(name, kLongestFolderName);
  const std::string digest = sha256_hex(name).substr(0, 8);
  if (folder.empty() || !is_ascii(folder)) folder = digest;
  if (!taken.insert(folder).second) folder += '-' + digest;
  return unreserved(folder);
}

using ByDomain = std::map<std::string, std::vector<const Question*>>;

void add_domains(ExamListing& exam, ByDomain by_domain) {
  std::set<std::string> taken;
  const auto add = [&](const std::string& id, std::string title, std::optional<double> weight) {
    exam.domains.push_back({id, std::move(title), weight,
                            exam.folder + '/' + folder_name(id, taken), std::move(by_domain[id])});
  };
  for (const Domain& domain : exam.blueprint.domains) {
    add(domain.id, domain.title, domain.weight);
    by_domain.erase(domain.id);
  }
  for (const auto& entry : by_domain) {
    if (!entry.first.empty()) add(entry.first, entry.first, std::nullopt);
  }
  if (by_domain.contains("")) {
    const std::string_view word = exam.domains.empty() ? "all-questions" : "other-questions";
    add("", bank::Words().text(word), std::nullopt);
    exam.domains.back().title_word = word;
  }
}

void add_exam(Site& site, const std::string& code, ByDomain by_domain, std::string folder) {
  const std::vector<Exam>& blueprints = site.bundle->exams;
  const auto known = std::find_if(blueprints.begin(), blueprints.end(),
                                  [&](const Exam& exam) { return exam.code == code; });
  ExamListing exam{known != blueprints.end() ? *known : Exam(), std::move(folder)};
  exam.blueprint.code = code;
  if (known == blueprints.end()) {
    exam.blueprint.title = code.empty() ? site.settings.title : code;
    if (code.empty()) exam.title_word = site.exams.empty() ? site.title_word : "other-questions";
    exam.blueprint.title = PageWords().title(exam);
  }
  add_domains(exam, std::move(by_domain));
  std::set<const Question*> questions;
  for (const DomainListing& domain : exam.domains) {
    questions.insert(domain.questions.begin(), domain.questions.end());
  }
  exam.questions = questions.size();
  site.exams.push_back(std::move(exam));
}

Spots spots_in(const Site& site) {
  Spots all(site.bundle->questions.size());
  const auto add = [&](const Question& question, const Spot& spot) {
    const ExamListing& exam = site.exams[spot.exam];
    const Place& first = site.bundle->filter.first_admitted_place(question);
    const bool is_first = first.exam.value == exam.blueprint.code &&
                          first.domain.value == exam.domains[spot.domain].id;
    std::vector<Spot>& spots = all[site.number_of(question)];
    spots.insert(is_first ? spots.begin() : spots.end(), spot);
  };
  for (std::size_t exam = 0; exam < site.exams.size(); ++exam) {
    const std::vector<DomainListing>& domains = site.exams[exam].domains;
    for (std::size_t domain = 0; domain < domains.size(); ++domain) {
      for (std::size_t position = 0; position < domains[domain].questions.size(); ++position) {
        for (const Question* member : family_of(site, *domains[domain].questions[position])) {
          add(*member, {exam, domain, position});
        }
      }
    }
  }
  return all;
}

// In each exam, a family stands where the first of its members that names the exam does.
void place_family(std::map<std::string, ByDomain>& by_exam,
                  const std::vector<const Question*>& family, const bank::Filter& filter) {
  std::map<std::string_view, const Question*> placers;
  for (const Question* member : family) {
    for (const Place& place : member->places) {
      if (!filter.admits(place)) continue;
      if (filter.form && &place != &filter.first_admitted_place(*member)) continue;
      if (placers.emplace(place.exam.value, member).first->second != member) continue;
      std::vector<const Question*>& listed = by_exam[place.exam.value][place.domain.value];
      if (listed.empty() || listed.back() != family.front()) listed.push_back(family.front());
    }
  }
}

}  // namespace

const std::vector<Spot>& Site::spots_of(const Question& question) const {
  return editions->spots[number_of(question)];
}

bool Site::speaks(const Question& question) const {
  return language.empty() || ascii_lower(question.credit.language) == ascii_lower(language);
}

void add_words(Site& site) {
  lint::LanguageCounts counts;
  for (const Question& question : site.bundle->questions) ++counts[question.credit.language];
  site.commonest_language = lint::main_language(counts, nullptr);
  counts.try_emplace(site.commonest_language);
  std::map<std::string, bank::Words> all;
  std::set<std::string> spoken;
  for (const auto& [language, count] : counts) {
    all[language] = bank::Words(site.replaced_words.get(), language);
    spoken.insert(all[language].language());
  }
  for (auto& [language, words] : all) {
    site.words_by_language.try_emplace(language, std::move(words), spoken.size() > 1);
  }
  if (site.settings.title.empty()) site.title_word = "site-title";
  site.settings.title = PageWords().title(site);
}

Spots add_catalog(Site& site) {
  std::map<std::string, ByDomain> by_exam;
  for (const auto& family : site.editions->families) {
    place_family(by_exam, family, site.bundle->filter);
  }
  std::set<std::string> taken;
  for (auto& [code, by_domain] : by_exam) {
    if (!code.empty())
      add_exam(site, code, std::move(by_domain), "exam/" + folder_name(code, taken));
  }
  if (by_exam.contains("")) {
    add_exam(site, "", std::move(by_exam[""]), "exam/" + folder_name("", taken));
  }
  return spots_in(site);
}

std::string listing_page(const DomainListing& domain, std::size_t number) {
  return fmt::format("{}/{}{}.html", domain.folder, number + 1, domain.suffix);
}

std::string question_page(const Question& question) {
  return "q/" + unreserved(question.id()) + ".html";
}

}  // namespace qbank::exporting::site
