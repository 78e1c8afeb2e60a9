#pragma once

#include "export/site/page.h"

#include "export/site/article.h"

namespace qbank::exporting::site {

Page page_of_question(const Site& site, const Question& question, Articles& articles);

// What that page says about the question, without links into the site; it may be empty.
std::string lone_details(const Question& question);

Page home_page(const Site& site);
Page page_of_exam(const Site& site, const ExamListing& exam);

// A domain has one for each kQuestionsPerListing questions.
Page page_of_domain(const Site& site, const ExamListing& exam, const DomainListing& domain,
                    std::size_t number);
std::size_t count_listings(const DomainListing& domain);

// The empty frame in which the scripts show practice, mock exams, progress and search.
Page page_of_study(const Site& site);

}  // namespace qbank::exporting::site
