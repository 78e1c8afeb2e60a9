#include "bank/word_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/ascii.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/resources.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

const RE2& any_placeholder() {
  static const RE2 kPlaceholder(R"(\{([^{}]*)\})");
  return kPlaceholder;
}

WordForms forms_of(const yaml::Node& value) {
  if (value.is_scalar()) return {{"other", std::string(value.text)}};
  WordForms forms;
  for (const yaml::Field& form : value.fields()) {
    forms.emplace(form.key.text, form.value.text);
  }
  return forms;
}

// What the English of an entry allows in its place.
class WordChecker {
 public:
  WordChecker(const schema::Document& document, const yaml::Field& english,
              std::vector<std::string>& faults)
      : document_(document),
        name_(english.key.text),
        has_browser_(english.value.find("1") == nullptr),
        faults_(faults) {
    for (const auto& [form, text] : forms_of(english.value)) {
      has_link_ = contains(text, "[");
      std::string name;
      for (std::string_view rest(text); next_match(&rest, any_placeholder(), &name);) allow(name);
    }
    takes_forms_ = english.value.is_map() || is_one_of("{count}", placeholders_);
    if (takes_forms_ && !is_one_of("{month}", placeholders_)) allow("count");
  }

  void check(const yaml::Node& value) {
    const bool is_unquoted = value.flow && std::ranges::all_of(value.fields(), [](const auto& one) {
                               return one.value.is_empty();
                             });
    if (!value.is_map() || is_unquoted) return check_text(value);
    if (!takes_forms_) {
      return fault(value, fmt::format("'{}' counts nothing, so it takes one text", name_));
    }
    for (const yaml::Field& form : value.fields()) {
      check_form(form.key);
      check_text(form.value);
    }
    if (value.find("other") == nullptr) {
      fault(value, fmt::format("'{}' needs the form 'other', for all remaining numbers", name_));
    }
  }

 private:
  void allow(const std::string& name) {
    if (!is_one_of('{' + name + '}', placeholders_)) placeholders_.push_back('{' + name + '}');
  }

  void fault(const yaml::Node& node, std::string_view message) {
    faults_.push_back(fmt::format("{}: {}", document_.where(node), message));
  }

  void check_form(const yaml::Node& form) {
    static const RE2 kNumber("0|[1-9][0-9]*");
    static const std::vector<std::string> kCategories = {"zero", "one",  "two",
                                                         "few",  "many", "other"};
    if (form.text == "other" || full_match(form.text, kNumber)) return;
    if (!is_one_of(form.text, kCategories)) {
      fault(form, fmt::format("unknown form {}{}\n  help: a form is a number, {}", quote(form.text),
                              did_you_mean(form.text, kCategories), join_words(kCategories, "or")));
    } else if (!has_browser_) {
      fault(form, fmt::format("'{}' is written without a browser's plural rules, so it has no "
                              "form {}\n  help: give exact numbers, such as 1 and 2, and let "
                              "'other' fit any number, as \"Questions: {{count}}\" does",
                              name_, quote(form.text)));
    }
  }

  void check_text(const yaml::Node& value) {
    static const RE2 kOneLink(R"([^\[\]]*\[[^\[\]]+\][^\[\]]*)");
    if (!value.is_scalar() || value.is_empty()) {
      return fault(value, fmt::format("write the text of '{}' in quotes", name_));
    }
    std::string name;
    for (std::string_view rest = value.text; next_match(&rest, any_placeholder(), &name);) {
      const std::string typed = '{' + name + '}';
      if (is_one_of(typed, placeholders_)) continue;
      fault(value, fmt::format("unknown placeholder {}{}\n  help: '{}' has {}", quote(typed),
                               did_you_mean(typed, placeholders_), name_,
                               placeholders_.empty() ? "none" : join_words(placeholders_, "and")));
    }
    std::string rest(value.text);
    RE2::GlobalReplace(&rest, any_placeholder(), "-");
    if (rest.find_first_of("{}") != std::string::npos) {
      fault(value, "a brace has no partner; write a placeholder as {name}");
    }
    if (has_link_ && !full_match(rest, kOneLink)) {
      fault(value, fmt::format("'{}' needs one pair of [ ] around the words of its link", name_));
    }
  }

  const schema::Document& document_;
  std::string_view name_;
  bool has_browser_;
  bool has_link_ = false;
  bool takes_forms_ = false;
  std::vector<std::string> placeholders_;
  std::vector<std::string>& faults_;
};

std::string unknown_word(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& entry : english_words()) names.push_back(entry.first);
  const std::string suggestion = did_you_mean(name, names);
  return fmt::format("unknown word {}{}", quote(name),
                     suggestion.empty() ? "; `qbank words` lists them" : suggestion);
}

}  // namespace

const schema::Document& english_words_file() {
  constexpr std::string_view kPath = "tools/site/words/english.yaml";
  static const schema::Document kFile(Source(std::string(kPath), std::string(resource(kPath))),
                                      nullptr);
  return kFile;
}

const WordTable& english_words() {
  static const WordTable kTable = [] {
    WordTable table;
    for (const yaml::Field& word : english_words_file().root().fields()) {
      table.emplace(word.key.text, forms_of(word.value));
    }
    return table;
  }();
  return kTable;
}

WordTable read_word_table(const schema::Document& document, const yaml::Node& words) {
  if (!words.is_map()) document.fail(words, "write each word as name: \"text\"");
  WordTable table;
  std::vector<std::string> faults;
  for (const yaml::Field& word : words.fields()) {
    const yaml::Field* english = english_words_file().root().field(word.key.text);
    if (english == nullptr) {
      faults.push_back(document.where(word.key) + ": " + unknown_word(word.key.text));
    } else if (!word.value.is_empty()) {
      WordChecker(document, *english, faults).check(word.value);
      table.emplace(word.key.text, forms_of(word.value));
    }
  }
  if (!faults.empty()) throw Error(fmt::format("{}", fmt::join(faults, "\n")));
  return table;
}

}  // namespace qbank::bank
