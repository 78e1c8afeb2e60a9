#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "export/site/catalog.h"
#include "model/image.h"
#include "model/question.h"

namespace qbank::exporting::site {

// A question's article, with its choices, hint and solution, as tools/site/scripts/card.js expects
// it. It stands on the question's page and in a chunk of data: whichever asks first has it
// rendered, and it is kept until the other has asked. Thread-safe.
class Articles {
 public:
  explicit Articles(const Site& site) : site_(site), slots_(site.bundle->questions.size()) {}

  // `root` leads from the page that shows it to the site's root.
  std::string take(const Question& question, std::string_view root);

 private:
  struct Slot {
    std::mutex mutex;
    std::string html;
  };

  const Site& site_;
  std::vector<Slot> slots_;
};

// The same article with its images inside it. The question may be faulty.
std::string lone_article(const Question& question);

// Empty for an image that is embedded in the pages instead.
std::string media_file(const Image& image);

// Such as ` lang="ar" dir="rtl"`, for an element that holds the question's name.
std::string language_attributes(const Question& question, const PageWords& words);

// The question in a line.
std::string short_name(const Question& question);

}  // namespace qbank::exporting::site
