#include <algorithm>
#include <utility>

#include "formats/gift_escapes.h"
#include "formats/moodle_names.h"
#include "import/common/lms.h"
#include "import/common/typed_labels.h"
#include "import/moodle/gift_entries.h"
#include "import/moodle/parts.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A stretch of an entry, and the same with its escapes masked.
struct GiftText {
  std::string_view text;
  std::string_view marks;

  GiftText part(std::size_t begin, std::size_t end = std::string_view::npos) const {
    begin = std::min(begin, text.size());
    return {text.substr(begin, end - begin), marks.substr(begin, end - begin)};
  }

  std::pair<GiftText, GiftText> cut_at(std::size_t at, std::size_t mark_size) const {
    at = std::min(at, text.size());
    return {part(0, at), part(at + mark_size)};
  }

  std::pair<GiftText, GiftText> cut_at_feedback() const { return cut_at(marks.find('#'), 1); }

  // An option cannot be empty, so the `#` of `#include` is text.
  std::pair<GiftText, GiftText> cut_option_at_feedback() const {
    return cut_at(marks.find('#', marks.find_first_not_of(" \t\n#")), 1);
  }
};

// Removes a prefix such as [html].
MoodleFormat take_format(std::string_view& text, MoodleFormat otherwise, Item& item) {
  text = trim(text);
  const std::size_t end = text.starts_with('[') ? text.find(']') : std::string_view::npos;
  if (end == std::string_view::npos) return otherwise;
  const std::optional<MoodleFormat> named = moodle_format_named(text.substr(1, end - 1));
  if (!named) return otherwise;
  understand(item, text.substr(0, end));
  text.remove_prefix(end + 1);
  return *named;
}

// Removes a weight such as %-33.3%.
std::optional<double> take_weight(std::string_view& text, Item& item) {
  static const RE2 kWeight(R"(\s*% ?\+?(-?\d{1,3}(?:[.,]\d*)?) ?%)");
  std::string_view rest = text;
  std::string number;
  if (!consume_match(&rest, kWeight, &number)) return std::nullopt;
  text.remove_prefix(text.size() - rest.size());
  understand(item, number);
  return parse_decimal(number);
}

struct OptionStarts {
  std::vector<std::size_t> offsets;
  bool doubtful = false;
};

// Moodle starts an option at every bare `=`, which makes a key of the 2 in "#as x = 2". Where the
// options stand on lines of their own and one of them is a key, such a sign is text.
OptionStarts find_option_starts(std::string_view marks) {
  static const RE2 kKeyLine(R"((?m)^\s*(?:=|~\s*%[1-9]))");
  static const RE2 kTwoLines(R"((?ms)^\s*[=~].*^[=~])");
  const bool by_line = partial_match(marks, kTwoLines) && partial_match(marks, kKeyLine);
  const std::size_t first = marks.find_first_not_of(" \t\n");
  OptionStarts starts;
  std::size_t keys = 0;
  bool odd_key = false;
  for (std::size_t at = first; at < marks.size(); ++at) {
    if (marks[at] != '=' && marks[at] != '~' && at != first) continue;
    const bool opens_line = at == first || marks[at - 1] == '\n';
    const bool opens_word = opens_line || (is_ascii_space(marks[at - 1]) && at + 1 < marks.size() &&
                                           !is_ascii_space(marks[at + 1]));
    if (marks[at] == '=') {
      if (by_line && !opens_word) continue;
      ++keys;
      odd_key = odd_key || !opens_word;
    }
    starts.doubtful = starts.doubtful || (by_line && !opens_line);
    starts.offsets.push_back(at);
  }
  starts.doubtful = starts.doubtful || (keys > 1 && odd_key);
  return starts;
}

class GiftQuestionReader {
 public:
  explicit GiftQuestionReader(const Input& input) : find_file_(files_beside(input)) {}

  Item read(const GiftEntry& entry, const GiftBraces& braces) && {
    read_stem(entry.text, braces.inside);
    const GiftText inside =
        GiftText{entry.text, entry.marks}.part(braces.inside.begin, braces.inside.end);
    const auto [answers, general] = inside.cut_at(inside.marks.rfind("####"), 4);
    if (braces.kind == GiftAnswers::kTrueFalse) {
      read_verdict(answers);
    } else {
      read_options(answers);
    }
    if (!general.text.empty()) item_.explanation = prose(general.text);
    return std::move(item_);
  }

 private:
  Text prose(std::string_view text, bool may_be_inline = false) {
    const MoodleFormat format = take_format(text, format_, item_);
    return read_moodle_text(formats::unescape_gift(trim(text)), format, may_be_inline, item_,
                            find_file_);
  }

  void read_stem(std::string_view text, Span answers) {
    std::string_view before = text.substr(0, answers.begin - 1);
    std::string stem(before);
    format_ = take_format(before, format_, item_);
    const std::string_view after = text.substr(answers.end + 1);
    const std::string_view rest = trim(after);
    const bool comment = rest.starts_with("//") && !contains(after, "\n");
    // Stray punctuation after a finished sentence makes no gap in it.
    const bool stray = (before.ends_with('?') || before.ends_with('.')) &&
                       rest.find_first_not_of(".,;\"'") == std::string_view::npos;
    if (rest.starts_with("####")) {
      item_.explanation = prose(rest.substr(4));
    } else if (comment) {
      leave_out(item_, rest, "a comment");
    } else if (!rest.empty() && !stray) {
      stem.append("_____").append(after);
    }
    if (before.starts_with("::"))
      item_.doubts.add(Doubt::kContent, "its title has no closing '::'");
    item_.stem = prose(stem);
  }

  // The first feedback is for the wrong answer.
  void read_verdict(GiftText answers) {
    const auto [verdict, feedback] = answers.cut_at_feedback();
    const auto [if_wrong, if_right] = feedback.cut_at_feedback();
    item_.shuffle = false;
    const bool truth = ascii_lower(trim(verdict.text)).starts_with('t');
    for (const bool value : {true, false}) {
      Text rationale = prose(value == truth ? if_right.text : if_wrong.text);
      item_.options.push_back(
          option_of({value ? "True" : "False"}, std::move(rationale), value == truth));
    }
  }

  void read_options(GiftText answers) {
    OptionStarts starts = find_option_starts(answers.marks);
    starts.offsets.push_back(answers.text.size());
    std::vector<double> percents;
    std::vector<std::string_view> broken;  // The options of several lines.
    bool single = false;
    for (std::size_t i = 0; i + 1 < starts.offsets.size(); ++i) {
      const GiftText option = answers.part(starts.offsets[i], starts.offsets[i + 1]);
      const char mark = option.marks[0];
      const GiftText unmarked = option.part(mark == '=' || mark == '~' ? 1 : 0);
      auto [answer, feedback] = unmarked.cut_option_at_feedback();
      doubt_feedback_mark(unmarked, answer.text.size());
      if (contains(trim(answer.text), "\n")) broken.push_back(trim(answer.text));
      percents.push_back(take_weight(answer.text, item_).value_or(mark == '=' ? 100 : 0));
      single = single || (mark == '=' && percents.back() >= 100);
      Text text = prose(answer.text, true);
      item_.options.push_back(option_of(std::move(text), prose(feedback.text)));
    }
    drop_typed_labels({&item_, 1});
    item_.multiple =
        !single && std::any_of(percents.begin(), percents.end(), [](double p) { return p > 0; });
    mark_keys_by_grade(item_, percents);
    doubt_spare_keys(item_, percents);
    if (broken.size() == 1) doubt_missing_mark(broken[0]);
    if (starts.doubtful) {
      item_.doubts.add(
          Doubt::kContent,
          "a '=' or '~' inside an option was read as the start of another; where it is text, "
          "write '\\=' or '\\~'");
    }
  }

  // As in "C#", "F# major" or "https://example.org/#top".
  void doubt_feedback_mark(GiftText option, std::size_t at) {
    static const RE2 kSharp(R"((?:^|[\s(])[A-G]$)");
    static const RE2 kAddress(R"(://\S*$)");
    static const RE2 kNoFeedback(R"((?s)|(?: [a-z\d]|[,./#)]).*)");
    static const RE2 kFragment(R"((?s)[a-z\d/][^\s#]*(?:\s*#.*)?)");
    if (at == option.text.size()) return;
    const std::string_view before = option.text.substr(0, at);
    const std::string_view after = trim_end(option.text.substr(at + 1));
    if ((partial_match(before, kSharp) && full_match(after, kNoFeedback)) ||
        (partial_match(before, kAddress) && full_match(after, kFragment))) {
      item_.doubts.add(Doubt::kContent,
                       "the '#' in " + quote(trim(option.text)) +
                           " was read as the start of feedback; where it is text, write '\\#'");
    }
  }

  // A first line too short to have been wrapped suggests that the second is an option.
  void doubt_missing_mark(std::string_view option) {
    static const RE2 kTwoOptions(R"([^\n<`]{0,40}[^\n:;,{>]\n([\p{Lu}\d][^\n]*)(?s:.*))");
    std::string line;
    if (!full_match(option, kTwoOptions, &line)) return;
    item_.doubts.add(Doubt::kContent,
                     quote(line) + " has no '~', and was read as part of the option above");
  }

  Item item_;
  MoodleFormat format_ = MoodleFormat::kAuto;  // The stem's, which the other texts inherit.
  ImageFinder find_file_;
};

void read_id_and_tags(const std::string& comments, Item& item) {
  static const RE2 kField(R"(\[(id|tag):((?:\\\]|[^\]\n])+)\])");
  std::string_view rest(comments);
  std::string name;
  std::string value;
  while (next_match(&rest, kField, &name, &value)) {
    value = replace_all(trim(value), "\\]", "]");
    if (name == "tag") item.tags.push_back(value);
    if (name == "id" && item.source_id.empty()) item.source_id = value;
  }
}

}  // namespace

Item read_gift_question(const GiftEntry& entry, const GiftBraces& answers, const Input& input) {
  Item item = GiftQuestionReader(input).read(entry, answers);
  item.origin = {input.path, entry.line};
  item.place() = place_of_moodle_category(formats::unescape_gift(entry.category));
  read_id_and_tags(entry.comments, item);
  restore_labels(item);
  set_telling_title(item, formats::from_moodle_name(formats::unescape_gift(entry.title)));
  return item;
}

}  // namespace qbank::importing
