#pragma once

// The exams and domains of the site, and the names of their pages.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bank/bundle.h"
#include "bank/settings.h"
#include "export/site/page_words.h"

namespace qbank::exporting::site {

struct DomainListing {
  std::string id;  // Empty for the questions that name none.
  std::string title;
  std::optional<double> weight;
  std::string folder;                           // Of its pages, from the root.
  std::vector<const Question*> questions = {};  // One of each family.
  std::vector<std::size_t> spoken = {};         // The positions of those in the edition's language.
  std::string suffix = {};                      // The edition's.
  // Names the word that is its title, if one is. `title` then has the built-in English.
  std::string_view title_word = {};

  const std::string& own_title() const { return title; }
};

struct ExamListing {
  Exam blueprint;  // Without one, only the code and the title. The code may be empty.
  std::string folder;
  std::vector<DomainListing> domains = {};
  std::size_t questions = 0;
  std::string suffix = {};  // The edition's.
  std::string_view title_word = {};

  const std::string& own_title() const { return blueprint.title; }
  std::string page() const { return folder + "/index" + suffix + ".html"; }

  // The code, or the title where there is none.
  std::string short_name(const PageWords& words) const {
    return blueprint.code.empty() ? words.title(*this) : blueprint.code;
  }
};

// Positions in `Site::exams`, and in that exam's domains.
struct Spot {
  std::size_t exam = 0;
  std::size_t domain = 0;
  std::size_t position = 0;  // Among the domain's questions.
};

using Spots = std::vector<std::vector<Spot>>;  // For each question of the bundle; never empty.

struct Editions;

// One edition of the site: see editions.h.
struct Site {
  const bank::Bundle* bundle = nullptr;
  bank::SiteSettings settings;     // With a title.
  std::string base_url;            // Ends with a slash, or is empty.
  std::string logo;                // Its file from the root, or empty.
  std::string assets_version;      // Changes with the scripts and styles.
  std::string index_file;          // The list of questions that the scripts load.
  std::vector<ExamListing> exams;  // Those that have questions.
  std::string language;            // Empty when it is the only edition.
  std::string suffix;  // Ends the names of its pages, such as "-es". The first has none.
  const Editions* editions = nullptr;  // It is one of them.
  std::string_view title_word;
  std::string commonest_language;  // The only edition's pages have its words.
  std::shared_ptr<const bank::ReplacedWords> replaced_words;
  std::map<std::string, PageWords> words_by_language;

  const std::string& own_title() const { return settings.title; }

  const PageWords& words() const {
    return words_by_language.at(language.empty() ? commonest_language : language);
  }
  const PageWords& words_of(const Question& question) const {
    return words_by_language.at(question.credit.language);
  }

  std::string page(const std::string& stem) const { return stem + suffix + ".html"; }

  std::size_t number_of(const Question& question) const {
    return static_cast<std::size_t>(&question - bundle->questions.data());
  }

  const std::vector<Spot>& spots_of(const Question& question) const;

  // The only edition speaks every language.
  bool speaks(const Question& question) const;
};

struct Editions {
  std::vector<Site> sites;
  std::vector<std::vector<const Question*>> families;  // In the order of the lists.
  std::vector<std::size_t> family_numbers;             // For each question of the bundle.
  Spots spots;
};

// Fills in the words for each language of the questions, and the title if there is none.
void add_words(Site& site);

// Fills in `exams` with the first of each family, at the places that the bundle's filter admits.
Spots add_catalog(Site& site);

inline constexpr std::size_t kQuestionsPerListing = 100;

std::string listing_page(const DomainListing& domain, std::size_t number);
std::string question_page(const Question& question);

}  // namespace qbank::exporting::site
