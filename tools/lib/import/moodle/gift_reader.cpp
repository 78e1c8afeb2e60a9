#include <algorithm>

#include "formats/gift_escapes.h"
#include "import/moodle/gift_entries.h"
#include "import/readers.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// The braces that hold answers. Others, as in `\frac{1}{2}`, are then part of the stem.
std::vector<GiftBraces> answer_braces(const GiftEntry& entry) {
  std::vector<GiftBraces> found = entry.braces;
  std::erase_if(found, [](const GiftBraces& braces) { return !braces.certain; });
  if (found.empty() && !entry.braces.empty()) found.push_back(entry.braces.back());
  return found;
}

// Empty for a choice question.
std::string_view other_question_type(const GiftEntry& entry, std::span<const GiftBraces> answers) {
  static const RE2 kCloze(R"(\{\d*:[A-Z_]+:)");
  if (answers.empty()) return "a description";
  if (answers.size() > 1 || partial_match(entry.marks, kCloze)) {
    return "a text with embedded answers";
  }
  switch (answers[0].kind) {
    case GiftAnswers::kEssay:
      return "an essay";
    case GiftAnswers::kNumber:
      return "a numerical question";
    case GiftAnswers::kMatching:
      return "a matching question";
    case GiftAnswers::kShort:
      return "a short-answer question";
    default:
      return {};
  }
}

// It has no braces, or only those of code.
bool is_plain_description(std::span<const GiftBraces> answers) {
  return answers.empty() || (!answers[0].certain && answers[0].kind == GiftAnswers::kShort);
}

// Rules out the `{T}` of a formula in a table, and the braces of a program.
bool looks_like_gift(const GiftEntry& entry) {
  constexpr std::ptrdiff_t kMaxStemLines = 12;
  const std::vector<GiftBraces> answers = answer_braces(entry);
  if (answers.empty()) return !entry.title.empty();
  const Span inside = answers[0].inside;
  const std::string_view stem = Span{0, inside.begin}.in(entry.text);
  if (std::count(stem.begin(), stem.end(), '\n') > kMaxStemLines) return false;
  if (answers[0].certain || !entry.title.empty()) return true;
  const bool bare =
      answers[0].kind == GiftAnswers::kTrueFalse || answers[0].kind == GiftAnswers::kEssay;
  return bare && inside.begin > 1 && inside.end + 1 == entry.text.size();
}

void add_gift_lines(TypedLines lines, const std::string& path, Ledger& ledger) {
  for (const TypedLine& typed : lines) {
    const std::string_view line = trim(typed.text);
    const SourceLocation where{path, typed.number};
    if (line.starts_with("//") || names_gift_category(line)) {
      ledger.furniture(where, line, line[0] == '/' ? "a comment" : "a category");
    } else {
      ledger.add(where, formats::unescape_gift(line));
    }
  }
}

}  // namespace

Match detect_gift(const Input& input) {
  std::size_t fitting = 0;
  std::size_t total = 0;
  bool named = false;
  for (const GiftEntry& entry : gift_entries(opening_lines(input.text))) {
    total += entry.text.size();
    if (looks_like_gift(entry)) fitting += entry.text.size();
    named = named || !entry.category.empty() || (!entry.title.empty() && !entry.braces.empty());
  }
  if (fitting * 2 > total) return named ? Match::kCertain : Match::kLikely;
  if (named) return Match::kLikely;
  return fitting * 10 > total || input.name.ends_with(".gift") ? Match::kPossible : Match::kNo;
}

Reading read_gift(const Input& input, const ReadOptions& /*options*/) {
  Reading reading;
  const std::vector<TypedLine> lines = typed_lines(input.text);
  add_gift_lines(lines, input.path, reading.ledger);
  std::size_t opening = 0;  // The line of a description that may be the start of the next stem.
  for (const GiftEntry& entry : gift_entries(lines)) {
    const auto skip = [&](Skip::Kind kind, std::string reason) {
      const std::string name =
          formats::unescape_gift(entry.title.empty() ? entry.text : entry.title);
      reading.skips.push_back({kind, {input.path, entry.line}, std::move(reason), shorten(name)});
    };
    const std::vector<GiftBraces> answers = answer_braces(entry);
    if (!entry.balanced) {
      skip(Skip::Kind::kUnreadable,
           "its braces do not pair up; put the answers between '{' and '}', and write any other "
           "brace as '\\{' or '\\}'");
    } else if (const std::string_view type = other_question_type(entry, answers); !type.empty()) {
      skip(Skip::Kind::kUnsupported, std::string(type) + " is not a choice question");
    } else {
      reading.items.push_back(read_gift_question(entry, answers[0], input));
      if (opening != 0 && entry.title.empty() && entry.comments.empty()) {
        reading.items.back().doubts.add(
            Doubt::kContent, "its stem may begin at line " + std::to_string(opening) +
                                 "; an empty line ends a question, so write '\\n' for one");
      }
    }
    if (!is_plain_description(answers)) {
      opening = 0;
    } else if (!entry.title.empty() || entry.text.ends_with(':') || entry.text.ends_with('?')) {
      opening = entry.line;
    }
  }
  return reading;
}

}  // namespace qbank::importing
