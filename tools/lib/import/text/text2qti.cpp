#include "import/text/dialects.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "import/text/labels.h"
#include "import/text/study_text.h"
#include "import/text/text2qti_parts.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool marks_key(const QuizPart& part) {
  return contains(part.mark, "*") || ascii_lower(part.mark) == "[x]";
}

class QuizReader {
 public:
  explicit QuizReader(const Input& input) : input_(input) {}

  Reading read() && {
    const std::vector<TypedLine> lines = typed_lines(input_.text);
    std::vector<TypedLine> comments;
    for (const QuizPart& part : quiz_parts(lines, comments)) {
      const SourceLocation where{input_.path, part.line};
      const bool is_setting = part.kind > kTitle && part.kind != kStray;
      is_setting ? reading_.ledger.furniture(where, part.text, "a setting or a passage")
                 : reading_.ledger.add(where, part.text);
      read_part(part);
      previous_ = part.kind;
    }
    finish();
    for (const TypedLine& line : comments) {
      reading_.ledger.furniture({input_.path, line.number}, line.text, "a comment");
    }
    return std::move(reading_);
  }

 private:
  using enum QuizPart::Kind;

  struct Question {
    Item item;
    std::string_view other_type = {};
    std::string fault = {};
    std::string stray = {};      // The fault, should the line prove to be no part of the stem.
    std::size_t statements = 0;  // Of a numbered list in the stem.
    std::size_t lettered_a = 0;
    std::size_t lettered_otherwise = 0;
  };

  void read_part(const QuizPart& part) {
    if (part.kind == kQuestion) {
      if (!question_ || !add_statement(part, *question_)) start(part);
      return;
    }
    if (part.kind == kStray && part.apart && reads_as_title(part.text) && question_ &&
        !question_->item.options.empty()) {
      finish();
    }
    if (part.kind < kTitle || part.kind == kStray) {
      if (question_) return add_to_question(part, *question_);
      if (part.kind == kStray) {
        reading_.ledger.aside({input_.path, part.line}, part.text, "text outside the questions");
      } else if (previous_ >= kTitle) {
        skip(Skip::Kind::kUnreadable, part.line,
             "these answers have no question; start it with a number, as in '1. '", part.text);
      }
      return;
    }
    finish();
    if (part.kind == kTitle) next_.title.value = part.text;
    if (part.kind == kPoints && part.text != "1") add_extra(next_, "points", part.text);
    if (part.kind == kQuizTitle) quiz_title_ = part.text;
    if (part.kind == kSetting && ascii_lower(part.mark) == "quiz description:") {
      reading_.notices.push_back({{input_.path, part.line}, "the quiz's description is left out"});
    }
    if (part.kind == kShuffle) shuffle_ = ascii_lower(part.text) != "false";
    if (part.kind == kPassageTitle || (part.kind == kPassage && previous_ != kPassageTitle)) {
      skip(Skip::Kind::kUnsupported, part.line, "a passage is not a choice question", part.text);
    }
    if (part.kind == kOpenComment) {
      skip(Skip::Kind::kUnreadable, part.line,
           "'COMMENT' has no 'END_COMMENT', so it hides the rest of the file", {});
    }
    if (part.kind == kProgram) {
      skip(Skip::Kind::kUnsupported, part.line,
           "a program that writes questions is never run; import what it prints", {});
    }
  }

  void start(const QuizPart& part) {
    finish();
    question_ = Question{std::exchange(next_, {})};
    Item& item = question_->item;
    item.origin = {input_.path, part.line};
    item.stem.value = part.text;
    item.place().domain.value = quiz_title_;
    item.shuffle = shuffle_;
  }

  // A list from 1 under a stem that has no answers yet is more likely part of it than questions.
  static bool add_statement(const QuizPart& part, Question& question) {
    Item& item = question.item;
    if (!item.options.empty() || !question.other_type.empty() ||
        !part.mark.starts_with(std::to_string(question.statements + 1))) {
      return false;
    }
    if (question.statements++ == 0) {
      item.doubts.add(Doubt::kContent, "the numbered lines under its stem were read as part of it");
      item.stem.value += '\n';
    }
    item.stem.value += fmt::format("\n{} {}", part.mark, part.text);
    return true;
  }

  static void count_letter(const QuizPart& part, Question& question) {
    const bool is_a = contains(ascii_lower(part.mark), "a");
    if (question.item.options.empty() && !is_a) question.fault = question.stray;
    ++(is_a ? question.lettered_a : question.lettered_otherwise);
  }

  void add_to_question(const QuizPart& part, Question& question) const {
    Item& item = question.item;
    switch (part.kind) {
      case kChoice:
      case kCheckbox:
        if (part.kind == kChoice) count_letter(part, question);
        item.multiple = item.multiple || part.kind == kCheckbox;
        item.options.push_back(option_of({part.text}, {}, marks_key(part)));
        break;
      case kFeedback:
        append_paragraph(
            item.options.empty() ? item.explanation.value : item.options.back().rationale.value,
            part.text);
        break;
      case kSolution:
        append_paragraph(item.explanation.value, part.text);
        break;
      case kIfRight:
      case kIfWrong:
        add_verdict_feedback(part, item);
        break;
      case kStray:
        if (previous_ == kIfRight || previous_ == kIfWrong) {
          item.doubts.add(Doubt::kContent,
                          "a '+' or '-' line was read as feedback; indent a list in a stem");
        }
        add_stray(part, question);
        break;
      default:
        question.other_type = part.kind == kShortAnswer ? "a short-answer question"
                              : part.kind == kNumber    ? "a numerical question"
                              : part.kind == kEssay     ? "an essay"
                                                        : "a file upload";
    }
  }

  void add_verdict_feedback(const QuizPart& part, Item& item) const {
    if (part.kind == previous_) {
      item.doubts.add(Doubt::kContent,
                      quote(part.text) + " was read as feedback; indent a list in a stem");
    }
    add_extra(item, part.kind == kIfRight ? "correct_feedback" : "incorrect_feedback", part.text);
  }

  // text2qti refuses any such line. One that can only be more of the stem does no harm.
  static void add_stray(const QuizPart& part, Question& question) {
    question.stray = fmt::format(
        "line {} starts with no mark, such as 'a) ' or '*a) '; mend it, or indent it to continue "
        "the text above",
        part.line);
    if (question.item.options.empty() && question.item.explanation.value.empty()) {
      question.item.stem.value += (part.apart ? "\n\n" : "\n") + part.text;
    } else if (question.fault.empty()) {
      question.fault = question.stray;
    }
  }

  void finish() {
    // Python-Markdown's way to size an image.
    static const RE2 kImageAttributes(R"((!\[[^\[\]]*\]\([^()]*\))(\{[^{}\n]*\}))");
    if (!question_) return;
    Item& item = question_->item;
    if (!question_->other_type.empty() && item.options.empty()) {
      skip(Skip::Kind::kUnsupported, item.origin.line,
           std::string(question_->other_type) + " is not a choice question", item.stem.value);
    } else if (item.options.empty()) {
      skip(Skip::Kind::kUnreadable, item.origin.line,
           "it has no options; start each at the left edge with 'a) ', '*a) ', '[ ] ' or '[*] '",
           item.stem.value);
    } else if (!question_->fault.empty()) {
      skip(Skip::Kind::kUnreadable, item.origin.line, question_->fault, item.stem.value);
    } else if (!question_->other_type.empty()) {
      skip(Skip::Kind::kUnreadable, item.origin.line,
           "it has both options and the answer of " + std::string(question_->other_type),
           item.stem.value);
    } else {
      for_each_prose(item, [&](Text& prose) {
        std::string_view rest = prose.value;
        for (std::string_view size; next_match(&rest, kImageAttributes, nullptr, &size);) {
          understand(item, size);
        }
        RE2::GlobalReplace(&prose.value, kImageAttributes, "\\1");
      });
      // Any letters will do, even "a)" throughout. But this is two lists run together.
      if (question_->lettered_a > 1 && question_->lettered_otherwise > 0) {
        item.doubts.add(Doubt::kContent, "it has more than one option 'a'");
      }
      convert_study_text(item, images_beside(input_));
      reading_.items.push_back(std::move(item));
    }
    question_.reset();
  }

  void skip(Skip::Kind kind, std::size_t line, std::string reason, std::string_view text) {
    reading_.skips.push_back({kind, {input_.path, line}, std::move(reason), shorten(text)});
  }

  const Input& input_;
  Reading reading_;
  std::optional<Question> question_;
  Item next_;  // Has the title and the points, which come before their question.
  QuizPart::Kind previous_ = kSetting;
  std::string quiz_title_;
  bool shuffle_ = true;
};

}  // namespace

bool is_text2qti(const Input& input) {
  using enum QuizPart::Kind;
  std::map<QuizPart::Kind, std::size_t> counts;
  bool starred = false;
  static const RE2 kSign(R"((?m)^\s*(?:\* ?[a-zA-Z][.)]|\[\*\]|(?i:quiz title:)))");
  if (!partial_match(input.text, kSign)) return false;
  std::vector<TypedLine> comments;
  const std::vector<QuizPart> parts = quiz_parts(typed_lines(input.text), comments);
  for (const QuizPart& part : parts) {
    ++counts[part.kind];
    starred =
        starred || ((part.kind == kChoice || part.kind == kCheckbox) && contains(part.mark, "*"));
  }
  if (counts[kQuestion] == 0 || (!starred && counts[kQuizTitle] == 0)) return false;
  // Other typed quizzes have stars too, so it takes a mark of its own, or no line without one.
  const std::size_t own = counts[kQuizTitle] + counts[kFeedback] + counts[kSetting] +
                          counts[kShuffle] + counts[kNumber] + counts[kPassage] +
                          counts[kOpenComment];
  return counts[kStray] == 0 || (own > 0 && counts[kStray] * 2 < parts.size());
}

Reading read_text2qti(const Input& input) { return QuizReader(input).read(); }

}  // namespace qbank::importing
