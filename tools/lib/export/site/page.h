#pragma once

#include <string>
#include <string_view>

#include "export/site/catalog.h"

namespace qbank::exporting::site {

struct Page {
  std::string file;                    // From the root.
  std::string_view kind;               // Tells the script what to do: question, overview or study.
  std::string title;                   // Plain text, without the site's title.
  std::string description;             // Plain text.
  std::string main;                    // HTML.
  std::string head = {};               // HTML.
  const Question* question = nullptr;  // If this is its page.
};

// The page within the site's header and footer.
std::string page_html(const Site& site, const Page& page);

// What leads from a file to the root, such as "../".
std::string root_from(std::string_view file);

// A link from a page that has this `root`. The text is plain.
std::string link_html(std::string_view root, std::string_view file, std::string_view text,
                      std::string_view attributes = {});

// The same around HTML.
std::string link_around(std::string_view root, std::string_view file, std::string_view html,
                        std::string_view attributes = {});

// The address of a screen of study.html, from the root.
std::string study_page(std::string_view view, const ExamListing& exam,
                       const DomainListing* domain = nullptr);

// Home, the exam and the domain, as far as they are given.
std::string trail_html(const Site& site, const PageWords& words, std::string_view root,
                       const ExamListing* exam, const DomainListing* domain,
                       std::size_t listing = 0);

}  // namespace qbank::exporting::site
