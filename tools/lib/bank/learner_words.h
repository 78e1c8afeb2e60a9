#pragma once

// What a learner reads, in one language. The names are those of tools/site/words/english.yaml.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "bank/word_table.h"

namespace qbank::bank {

// What fills a {placeholder}. The number named "count" or "month" also picks the form.
struct WordValue {
  struct Html {
    std::string html;
  };

  WordValue(std::string_view placeholder, std::string_view plain)
      : name(placeholder), text(plain) {}
  WordValue(std::string_view placeholder, Html markup)
      : name(placeholder), text(std::move(markup.html)), is_html(true) {}
  template <typename Number>
  requires std::is_arithmetic_v<Number> WordValue(std::string_view placeholder, Number amount)
      : name(placeholder), number(static_cast<double>(amount)) {}

  std::string_view name;
  std::string text;
  std::optional<double> number;
  bool is_html = false;
};

using WordValues = std::vector<WordValue>;

class Words {
 public:
  struct Layer {
    std::string language;
    const WordTable* table = nullptr;
  };

  // English, as it is built in.
  Words() = default;

  // "pt-BR" falls back to "pt", and then to "en". It refers to `replaced`, which may be null.
  Words(const ReplacedWords* replaced, std::string_view language);

  std::string text(std::string_view name, const WordValues& values = {}) const;

  // The same, escaped. An entry's [words] lead to `link`.
  std::string html(std::string_view name, const WordValues& values = {},
                   std::string_view link = {}) const;

  // "easy", "medium" or "hard" in this language.
  std::string difficulty(std::string_view level) const;

  // The one asked for, or "en" if it has no words.
  const std::string& language() const { return language_; }
  bool is_right_to_left() const { return is_right_to_left_; }

  // Such as ` lang="ar" dir="rtl"`, for the element <html>.
  std::string attributes() const;

  // The replacements that apply, the closest first.
  std::span<const Layer> layers() const { return layers_; }

  const WordForms& forms(std::string_view name) const;

 private:
  const std::string& form(std::string_view name, const WordValues& values) const;
  std::string filled(std::string_view text, const WordValues& values, bool as_html) const;

  std::string language_ = "en";
  bool is_right_to_left_ = false;
  std::vector<Layer> layers_;
};

}  // namespace qbank::bank
