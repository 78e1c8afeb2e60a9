#pragma once

// The words of the site's pages, and the files from which tools/site/scripts/words.js takes them.

#include <string>
#include <string_view>

#include "bank/learner_words.h"
#include "support/escaped.h"

namespace qbank::exporting::site {

class PageWords {
 public:
  PageWords() = default;

  // On a site that `can_switch` between wordings, the HTML names each word, so that the scripts can
  // say it again in another language.
  PageWords(bank::Words words, bool can_switch);

  const bank::Words& plain() const { return words_; }
  bool can_switch() const { return can_switch_; }

  std::string text(std::string_view name, const bank::WordValues& values = {}) const {
    return words_.text(name, values);
  }
  // The values must be plain.
  std::string html(std::string_view name, const bank::WordValues& values = {},
                   std::string_view link = {}) const;

  // Such as ` aria-label="Pages"`.
  std::string label(std::string_view name) const;

  // For the site, an exam or a domain: its title, or the word that stands for one.
  template <typename Titled>
  std::string title(const Titled& titled) const {
    return titled.title_word.empty() ? titled.own_title() : text(titled.title_word);
  }
  template <typename Titled>
  std::string title_html(const Titled& titled) const {
    return titled.title_word.empty() ? escaped(titled.own_title()) : html(titled.title_word);
  }

  // The data file with the replaced words, from the root, and its content. Empty if there are none.
  const std::string& file() const { return file_; }
  const std::string& script() const { return script_; }

 private:
  bank::Words words_;
  bool can_switch_ = false;
  std::string file_;
  std::string script_;
};

// The built-in words, for the start of the site's script.
std::string english_words_script();

}  // namespace qbank::exporting::site
