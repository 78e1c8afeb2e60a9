#include "import/readers.h"

#include <algorithm>

#include "import/text/dialects.h"
#include "import/text/lines.h"
#include "import/text/study_text.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

bool has_aiken_key(const Input& input) {
  static const RE2 kStrict(R"((?m)^[B-Z][.)].*\nANSWER: *[A-Z] *$)");
  return partial_match(input.text, kStrict);
}

Markup markup_of(const Input& input) {
  static const RE2 kSign(
      R"((?m)^(?:#{2,6} |\s*[-*+] \[[ xX]\]|\s*```|\s*(?:\d+\. |- )?\*\*\S|\s*<details|---\n\w+:)"
      R"(|[ \t]*(?:- |(?:- )?\(?[A-Ha-h][.)] )\*\*[^\s*].*\*\* *$))");
  const bool is_named = has_extension_among(input.name, ".md .markdown .mdx");
  // One in a long file is chance.
  constexpr std::ptrdiff_t kLinesForOneSign = 100;
  std::ptrdiff_t signs = 0;
  for (std::string_view rest = input.text; next_match(&rest, kSign);) ++signs;
  const bool has_signs = signs * kLinesForOneSign > std::ranges::count(input.text, '\n');
  const bool is_markdown = has_aiken_key(input) ? is_named && has_signs : is_named || has_signs;
  return is_markdown ? Markup::kMarkdown : Markup::kPlain;
}

Reading read_typed_file(const Input& input, std::span<const TypedLine> typed, TypedSource source,
                        const ReadOptions& options) {
  std::vector<MarkedLine> lines;
  for (const TypedLine& line : typed) lines.push_back({line.number, std::string(line.text)});
  source.file = {input.path};
  source.key_base = options.key_base;
  if (source.markup == Markup::kPlain) return read_typed_quiz(lines, source);
  return read_with_front_matter(std::move(lines), std::move(source), options);
}

// Unlike the lettered clauses of a licence, or an outline.
bool has_shape_of_question(const Item& item) {
  constexpr std::ptrdiff_t kMaxStemLines = 6;
  return std::ranges::count(item.stem.value, '\n') < kMaxStemLines &&
         !contains(trim(item.options[0].text.value), "\n");
}

// A file is a quiz if it reads as one.
Match detect_typed(const Input& input, Markup markup) {
  if (input.archive || markup_of(input) != markup) return Match::kNo;
  const bool is_named_otherwise =
      has_extension_among(input.name, ".csv .tsv .json .jsonl .xml .yaml .yml .gift .qti");
  if (markup == Markup::kPlain && !is_named_otherwise && read_strict_aiken(input))
    return Match::kCertain;
  const std::vector<TypedLine> lines =
      is_named_otherwise ? opening_lines(input.text) : typed_lines(input.text);
  const Reading reading = read_typed_file(input, lines, {{}, markup}, {});
  // A question whose front matter was refused.
  if (input.text.starts_with("---") && reading.items.empty() && reading.skips.size() == 1 &&
      reading.skips[0].kind != Skip::Kind::kUnsupported) {
    return Match::kLikely;
  }
  std::size_t fitting = 0;
  std::size_t asking = 0;
  bool keyed = false;
  for (const Item& item : reading.items) {
    if (item.options.size() < 2) continue;
    keyed = keyed || item.doubts.has(Doubt::kKey) ||
            std::ranges::any_of(item.options, &Option::correct);
    asking += contains(item.stem.value, "?");
    if (!has_shape_of_question(item)) continue;
    fitting += item.stem.value.size();
    for (const Option& option : item.options) fitting += option.text.value.size();
  }
  if (keyed)
    return is_named_otherwise                                    ? Match::kPossible
           : has_aiken_key(input) || markup == Markup::kMarkdown ? Match::kCertain
                                                                 : Match::kLikely;
  const bool is_quiz = markup == Markup::kPlain ? fitting * 3 > input.text.size()
                                                : asking * 2 > reading.items.size();
  return is_quiz ? Match::kPossible : Match::kNo;
}

}  // namespace

Match detect_aiken(const Input& input) { return detect_typed(input, Markup::kPlain); }

Reading read_aiken(const Input& input, const ReadOptions& options) {
  if (std::optional<Reading> strict = read_strict_aiken(input)) return std::move(*strict);
  return read_typed_file(input, typed_lines(input.text), {{}, Markup::kPlain}, options);
}

Match detect_markdown(const Input& input) {
  if (is_own_guide(input) || is_text2qti(input)) return Match::kCertain;
  return detect_typed(input, Markup::kMarkdown);
}

Reading read_markdown(const Input& input, const ReadOptions& options) {
  if (is_own_guide(input)) return read_own_guide(input);
  if (is_text2qti(input)) return read_text2qti(input);
  return read_typed_file(input, typed_lines(input.text),
                         {{}, Markup::kMarkdown, images_beside(input)}, options);
}

}  // namespace qbank::importing
