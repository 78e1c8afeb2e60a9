#include "export/site/editions.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "model/translation.h"
#include "support/ascii.h"

namespace qbank::exporting::site {
namespace {

// The one with the most originals comes first, and keeps the addresses that have no language.
std::vector<std::string> languages_of(const bank::Bundle& bundle) {
  struct Use {
    std::size_t originals = 0;
    std::size_t questions = 0;
    std::string tag;
  };
  std::map<std::string, Use> uses;
  bool has_translation = false;
  for (const Question& question : bundle.questions) {
    Use& use = uses[ascii_lower(question.credit.language)];
    if (use.questions++ == 0) use.tag = question.credit.language;
    if (question.translation.exists()) {
      has_translation = true;
    } else {
      ++use.originals;
    }
  }
  if (!has_translation || uses.size() < 2 || bundle.filter.form) return {""};
  const auto main = std::ranges::max_element(uses, {}, [](const auto& entry) {
    return std::tie(entry.second.originals, entry.second.questions);
  });
  std::vector<std::string> tags = {main->second.tag};
  uses.erase(main);
  for (const auto& entry : uses) tags.push_back(entry.second.tag);
  return tags;
}

std::vector<std::vector<const Question*>> families_in(const bank::Bundle& bundle) {
  std::vector<std::vector<const Question*>> families;
  if (bundle.filter.form) {
    for (const Question& question : bundle.questions) families.push_back({&question});
    return families;
  }
  for (const Family& family : Families(bundle.questions)) {
    auto& members = families.emplace_back();
    for (const std::size_t member : family.members) members.push_back(&bundle.questions[member]);
  }
  // So a new translation moves nothing in a list.
  std::ranges::stable_sort(families, {}, [](const auto& members) -> const std::string& {
    return members.front()->family();
  });
  return families;
}

void list_own_versions(Site& edition) {
  for (ExamListing& exam : edition.exams) {
    exam.suffix = edition.suffix;
    for (DomainListing& domain : exam.domains) {
      domain.suffix = edition.suffix;
      for (std::size_t position = 0; position < domain.questions.size(); ++position) {
        const Question*& question = domain.questions[position];
        question = &version_in(edition, *question);
        if (edition.speaks(*question)) domain.spoken.push_back(position);
      }
    }
  }
}

}  // namespace

void add_editions(Editions& editions, Site site) {
  site.editions = &editions;
  editions.families = families_in(*site.bundle);
  editions.family_numbers.resize(site.bundle->questions.size());
  for (std::size_t number = 0; number < editions.families.size(); ++number) {
    for (const Question* member : editions.families[number]) {
      editions.family_numbers[site.number_of(*member)] = number;
    }
  }
  editions.spots = add_catalog(site);
  for (const std::string& language : languages_of(*site.bundle)) {
    Site& edition = editions.sites.emplace_back(site);
    edition.language = language;
    if (editions.sites.size() > 1) edition.suffix = '-' + ascii_lower(language);
    list_own_versions(edition);
  }
}

const std::vector<const Question*>& family_of(const Site& site, const Question& question) {
  return site.editions->families[site.editions->family_numbers[site.number_of(question)]];
}

const Site& edition_of(const Site& site, const Question& question) {
  return *std::ranges::find_if(site.editions->sites,
                               [&](const Site& edition) { return edition.speaks(question); });
}

const Question& version_in(const Site& edition, const Question& question) {
  const std::vector<const Question*>& family = family_of(edition, question);
  const auto own =
      std::ranges::find_if(family, [&](const Question* one) { return edition.speaks(*one); });
  return own != family.end() ? **own : *family.front();
}

}  // namespace qbank::exporting::site
