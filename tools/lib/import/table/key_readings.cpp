#include "import/table/key_readings.h"

#include <algorithm>

#include "import/table/cell_lists.h"
#include "import/table/value_words.h"
#include "import/text/labels.h"
#include "support/ascii.h"
#include "support/position_letter.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

using Positions = KeyReadings::Positions;
using Texts = std::vector<std::string>;

struct Pointers {
  std::vector<int> values;  // As written, or from 1 for letters.
  bool letters = false;
  bool run = false;
};

// Reads "A, C", "AC", "(b)", "Option B", "1.0" and "[1 3]".
Pointers pointers_in(std::string_view key) {
  constexpr std::size_t kLongestList = 80;
  if (key.size() > kLongestList) return {};
  static const RE2 kFiller(
      R"(\b(?:options?|choices?|answers?|ans|opcion|opcao|alternativa|respuesta|resposta|reponse|)"
      R"(antwort|letra|letter)[_:]?|选项|選項|答案:?|\s(?:and|und|et|y)\s)");
  static const RE2 kWholeNumber(R"((\d)\.0+\b|^(\d),0+$)");
  static const RE2 kList(
      R"([\s(\[{'"]*(?:[a-z]+|\d{1,2})(?:[.):]*[\s,;|/&+、和'"()]+(?:[a-z]|\d{1,2}))*[\s.:,;)\]}'"。]*)");
  static const RE2 kPointer(R"(([a-z]+|\d+))");
  std::string text = plain_letters(replace_all(key, " e ", ","));  // Portuguese for "and".
  RE2::GlobalReplace(&text, kFiller, " ");
  RE2::GlobalReplace(&text, kWholeNumber, R"(\1\2)");
  if (!full_match(text, kList)) return {};
  Texts words;
  std::string_view rest(text);
  for (std::string word; next_match(&rest, kPointer, &word);) words.push_back(word);
  // "Vitamin A" is a text, and "1/2" a fraction.
  Pointers found{{}, is_ascii_letter(words[0][0]), false};
  found.run = found.letters && words[0].size() > 1;
  if ((found.run && words.size() > 1) || (!found.letters && contains(text, "/"))) return {};
  for (const std::string& word : words) {
    if (is_ascii_letter(word[0]) != found.letters) return {};
    if (!found.letters) found.values.push_back(std::stoi(word));
    for (const char c : found.letters ? word : "") found.values.push_back(c - 'a' + 1);
  }
  // Letters out of order spell a word, or the answer to an ordering question.
  if (found.run && !std::ranges::is_sorted(found.values)) return {};
  std::ranges::sort(found.values);
  return std::ranges::adjacent_find(found.values) == found.values.end() ? found : Pointers{};
}

Positions pointed_at(const Pointers& pointers, int base, const Texts& options) {
  Positions positions;
  for (const int value : pointers.values) {
    const auto at = static_cast<std::size_t>(value - base);
    if (value < base || at >= options.size() || is_blank(options[at])) return {};
    positions.push_back(at);
  }
  return positions;
}

std::string exact_form(std::string_view text) { return to_nfc(std::string(trim(text))); }

// Without what differs when a text is typed twice.
std::string loose_form(std::string_view text) {
  static const RE2 kSpaces(R"([\s\p{Zs}]+)");
  static const RE2 kEnding(R"(^(-?\d+)\.0+$|(\pL)[.。]$)");
  std::string form = fold_case(text);
  RE2::GlobalReplace(&form, kSpaces, " ");
  form = trim(form);
  RE2::Replace(&form, kEnding, R"(\1\2)");
  return form;
}

std::string unlettered_form(std::string_view text) {
  const auto line = read_lettered_line(trim(text));
  return line && line->spaced ? loose_form(line->text) : "";
}

// The one option with this text, in the strictest form that matches any.
std::optional<std::size_t> option_with_text(std::string_view text, const Texts& options) {
  if (is_blank(text)) return std::nullopt;
  for (const auto form : {exact_form, loose_form, unlettered_form}) {
    const std::string wanted = form == exact_form ? exact_form(text) : loose_form(text);
    Positions found;
    for (std::size_t i = 0; i < options.size(); ++i) {
      // Most options are far too long to be worth a closer look.
      if (trim(options[i]).size() <= 3 * text.size() + 8 && form(options[i]) == wanted)
        found.push_back(i);
    }
    // A repeated option makes a draft in any case.
    if (found.size() == 1 || (form == exact_form && !found.empty())) return found[0];
    if (!found.empty()) break;
  }
  return std::nullopt;
}

template <typename Find>
Positions each_found(const Texts& parts, Find find) {
  Positions positions;
  for (const std::string& part : parts) {
    const std::optional<std::size_t> found = find(part);
    if (!found) return {};
    if (!is_one_of(*found, positions)) positions.push_back(*found);
  }
  std::ranges::sort(positions);
  return positions;
}

// Tries the values whole, and then a single one as a list.
template <typename Find>
Positions all_found(const Texts& values, Find find) {
  Positions found = each_found(values, find);
  if (!found.empty() || values.size() > 1) return found;
  found = each_found(bracketed_list(values[0]), find);
  for (const char separator : {'\n', '|', ';', ','}) {
    if (!found.empty() || values[0].find(separator) == std::string::npos) continue;
    found = each_found(separated_list(values[0], separator), find);
  }
  return found;
}

// "B. its text", "Option B: its text", or the name of the option's column.
std::optional<std::size_t> option_labelled(std::string_view text, const RawKey& raw) {
  const auto line = read_lettered_line(trim(text));
  if (line && option_with_text(line->text, raw.options) == line->index) return line->index;
  static const RE2 kLoosely(R"((?is)(?:option\s*)?([a-z])[\s,.:)]+(.+))");
  std::string letter;
  std::string_view rest;
  if (full_match(trim(text), kLoosely, &letter, &rest) && !looks_like_pointer(text)) {
    const auto index = static_cast<std::size_t>(ascii_lower(letter)[0] - 'a');
    if (option_with_text(rest, raw.options) == index) return index;
  }
  constexpr std::size_t kShortestName = 3;  // "2" and "B" may be more than labels, unlike "Б".
  if (trim(text).size() < kShortestName && is_ascii(text)) return std::nullopt;
  const std::string words = joined_words(text);
  for (std::size_t i = 0; i < std::min(raw.labels.size(), raw.options.size()); ++i) {
    const std::string label = words.size() > 1 ? plain_words(raw.labels[i]) : "";
    const bool is_named = !label.empty() && (replace_all(label, " ", "") == words ||
                                             (!is_ascii(words) && label.ends_with(' ' + words)));
    if (is_named && !is_blank(raw.options[i]) && !is_ascii_digit(words[0])) return i;
  }
  return std::nullopt;
}

// An X is a tick to some and a cross to others, and digits may count.
std::optional<bool> worded_truth(std::string_view text) {
  text = trim(text);
  if (text.empty() || is_ascii_digit(text[0]) || is_listed(text, "x X *")) return {};
  return truth_of(text);
}

// Where false and true stand, when those are the only options.
std::optional<std::array<std::size_t, 2>> truth_positions(const Texts& options) {
  std::array<Positions, 2> found;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (is_blank(options[i])) continue;
    const auto truth = worded_truth(options[i]);
    if (!truth) return std::nullopt;
    found[*truth ? 1 : 0].push_back(i);
  }
  if (found[0].size() != 1 || found[1].size() != 1) return std::nullopt;
  return std::array{found[0][0], found[1][0]};
}

// "0, 1, 0, 0": a flag for each option.
Positions flagged_positions(Texts flags, const Texts& options, std::size_t count) {
  if (flags.size() == 1) {
    const Texts listed = bracketed_list(flags[0]);
    flags = listed.empty() ? separated_list(flags[0], ',') : listed;
  }
  if (flags.size() < 2 || (flags.size() != count && flags.size() != options.size())) return {};
  Positions positions;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const auto flag = truth_of(flags[i]);
    if (!flag || (*flag && is_blank(options[i]))) return {};
    if (*flag) positions.push_back(i);
  }
  return positions;
}

// Options that bear letters of their own, and not those of their places.
bool is_lettered_otherwise(const Texts& options) {
  Positions letters;
  bool differs = false;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (is_blank(options[i])) continue;
    const auto line = read_lettered_line(trim(options[i]));
    if (!line || line->index >= options.size() || is_one_of(line->index, letters)) return false;
    letters.push_back(line->index);
    differs |= line->index != i;
  }
  return differs;
}

bool fits_count(const Pointers& pointers, std::size_t count) {
  return !pointers.values.empty() && static_cast<std::size_t>(pointers.values.back()) <= count;
}

}  // namespace

KeyReadings read_key(const RawKey& raw) {
  KeyReadings key;
  Texts values = raw.values;
  std::erase_if(values, is_blank);
  key.blank = values.empty();
  if (key.blank) return key;
  const Texts& options = raw.options;
  const std::string joined = key_as_typed(raw, "; ");
  const Pointers pointers = pointers_in(joined);
  const auto count =
      static_cast<std::size_t>(std::ranges::count_if(options, std::not_fn(is_blank)));
  const auto truths = truth_positions(options);

  if (const auto truth = worded_truth(joined); truth && truths) {
    key.certain = {(*truths)[*truth ? 1 : 0]};
    return key;
  }
  const auto by_text = [&](std::string_view text) { return option_with_text(text, options); };
  key.text = all_found(values, by_text);
  key.flags = flagged_positions(values, options, count);
  if (key.text.empty()) {
    key.certain =
        all_found(values, [&](std::string_view text) { return option_labelled(text, raw); });
    if (key.certain.empty() && pointers.values.size() < 2) key.certain = key.flags;
    if (!key.certain.empty()) return key;
  }
  if (pointers.values.empty()) return key;

  key.is_run = pointers.run;
  key.is_number = !pointers.letters;
  key.like_options = std::ranges::any_of(options, [&](std::string_view option) {
    static const RE2 kNumber(R"([-−$€£]?[\d.,]+\s*%?)");
    option = trim(option);
    return key.is_number ? full_match(option, kNumber)
                         : option.size() == 1 && is_ascii_letter(option[0]);
  });
  if (pointers.letters) {
    if (!is_lettered_otherwise(options)) key.letters = pointed_at(pointers, 1, options);
  } else if (count != 2 || pointers.values != std::vector{0, 1}) {  // Those may be two flags.
    key.numbers = {pointed_at(pointers, 0, options), pointed_at(pointers, 1, options)};
    const bool has_gap = std::any_of(
        options.begin(), options.begin() + static_cast<std::ptrdiff_t>(count), is_blank);
    key.tells_base = !has_gap && !(truths && (*truths)[1] == 0 && pointers.values[0] == 0);
  }
  return key;
}

std::string key_as_typed(const RawKey& raw, std::string_view separator) {
  std::string text;
  for (const std::string& value : raw.values) {
    if (!is_blank(value)) text.append(text.empty() ? "" : separator).append(trim(value));
  }
  return text;
}

bool looks_like_pointer(std::string_view text, std::size_t count) {
  return fits_count(pointers_in(text), count);
}

bool looks_like_letters(std::string_view text, std::size_t count) {
  const Pointers pointers = pointers_in(text);
  return pointers.letters && fits_count(pointers, count);
}

bool looks_like_numbers(std::string_view text, std::size_t count) {
  const Pointers pointers = pointers_in(text);
  return !pointers.letters && fits_count(pointers, count);
}

}  // namespace qbank::importing
