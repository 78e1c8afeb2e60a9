#include "import/readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "import/common/lms.h"
#include "import/common/typed_labels.h"
#include "import/text/lines.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using PageLines = std::vector<TypedLine>;

struct PageOption {
  bool correct = false;
  PageLines text = {}, rationale = {};
};

struct Page {
  std::size_t line = 1;
  std::string_view heading = {};  // The exam and the domain.
  PageLines stem = {}, exhibit = {}, trap = {}, answer = {}, footer = {};
  PageLines wording = {};  // The site's own: labels, and the sentences that introduce a section.
  std::vector<PageOption> options = {};
  std::size_t answer_labels = 0;  // More than one when a heading between two pages is missing.
  bool has_analysis = false;
};

// Cuts pages at the labels that they all carry.
class PageCutter {
 public:
  std::vector<Page> cut(TypedLines lines) && {
    for (TypedLine line : lines) {
      line.text = trim_end(line.text);
      if (take_heading(line) || (take_label(line) && line.text.empty())) continue;
      take_tick(line);
      if (!section_->empty() || !line.text.empty()) section_->push_back(line);
    }
    pages_.push_back(std::move(page_));
    return std::move(pages_);
  }

 private:
  bool take_heading(const TypedLine& line) {
    // Files that lack a final line break, once joined, have the heading after the last sentence.
    static const RE2 kHeading(
        R"((?:.* exam\.\x{FEFF}?)?[\s#]*(.*?)\s*Practice Question(?: #?\d+)?)");
    std::string_view heading;
    if (!contains(line.text, "Practice Question") || !full_match(line.text, kHeading, &heading)) {
      return false;
    }
    // What stands above the first heading is the site's menu, and a heading may be repeated.
    if (section_ == &page_.stem && (page_.heading.empty() || page_.stem.empty())) {
      page_.wording.insert(page_.wording.end(), page_.stem.begin(), page_.stem.end());
      page_.stem.clear();
    } else {
      pages_.push_back(std::exchange(page_, {}));
    }
    page_.line = line.number;
    page_.heading = heading;
    page_.wording.push_back(line);
    section_ = &page_.stem;
    in_analysis_ = false;
    return true;
  }

  // Leaves in `line` what follows the label.
  bool take_label(TypedLine& line) {
    static const RE2 kLabel(replace_all(
        R"((?i)[\s#*⚠\x{FE0F}\x{A0}]*(?:(exhibit|answer choices|why each option matters)"
        R"(|correct answers? (?:&|and) explanation|answer analysis|option-by-option breakdown)"
        R"(|about these practice questions)[\s:*]*|(common exam trap|why (?:it['’]s|it is|this is))"
        R"( (?:wrong|correct|right|incorrect)(?: here)?)\**(?::\**\s*(.*))?))",
        " ", "[ \u00A0]"));
    std::string_view alone;
    std::string_view leading;
    std::string_view rest;
    if (!full_match(line.text, kLabel, &alone, &leading, &rest)) return false;
    const std::string name =
        replace_all(ascii_lower(alone.empty() ? leading : alone), "\u00A0", " ");
    const bool is_rationale = name.starts_with("why ") && alone.empty();
    if (is_rationale ? page_.options.empty() : name == "exhibit" && page_.answer_labels > 0) {
      return false;
    }
    page_.wording.push_back({line.text.substr(0, line.text.size() - rest.size()), line.number});
    line.text = rest;
    section_ = is_rationale ? &page_.options.back().rationale : &open_section(name);
    return true;
  }

  PageLines& open_section(std::string_view name) {
    in_analysis_ = name == "answer analysis" || name.starts_with("option");
    page_.has_analysis |= in_analysis_;
    if (name == "exhibit") return page_.exhibit;
    if (name.starts_with("common")) return page_.trap;
    if (name.starts_with("about")) return page_.footer;
    if (!name.starts_with("correct")) return page_.wording;
    ++page_.answer_labels;
    return page_.answer;
  }

  void take_tick(TypedLine& line) {
    static const RE2 kTick(R"(\s*(?:[-*•]\s*)?(?:([✓✔✅])|[✗✘✕✖❌])\x{FE0F}?\s*)");
    static const RE2 kCredits("(?:Written and reviewed by|Last reviewed) .*");
    std::string_view tick;
    if (in_analysis_ && consume_match(&line.text, kTick, &tick)) {
      section_ = &page_.options.emplace_back(PageOption{!tick.empty()}).text;
    } else if (in_analysis_ && full_match(line.text, kCredits)) {
      section_ = &open_section("about");
    }
  }

  std::vector<Page> pages_;
  Page page_;
  PageLines* section_ = &page_.stem;
  bool in_analysis_ = false;
};

// The heading is the exam and then the domain. Only the footer tells whether the exam's name has
// more than one word.
Place place_of_page(const Page& page) {
  static const RE2 kExam(R"(This (.+?) (?:practice )?question is part of)");
  std::size_t length = std::min(page.heading.find(' '), page.heading.size());
  std::string exam;
  if (partial_match(joined_lines(page.footer), kExam, &exam) && page.heading.starts_with(exam)) {
    length = std::max(length, exam.size());
  }
  return place_of(std::string(page.heading.substr(0, length)),
                  std::string(trim(page.heading.substr(length))));
}

void read_page_credits(TypedLines footer, Item& item) {
  static const RE2 kByline(R"((?m)^Written and reviewed by ([^,\n]+),? *(.*)\n*(.{1,120}$)?)");
  static const RE2 kReviewed(R"(Last reviewed:? ([A-Z][a-z]{2})[a-z]* (?:\d+, )?(\d{4}))");
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const std::string text = joined_lines(footer);
  Author& author = item.credit.author;
  partial_match(text, kByline, &author.name, &author.credentials, &author.role);
  if (author.role.starts_with("Last reviewed")) author.role.clear();
  item.review.by.value = author.name;
  std::string month;
  std::string year;
  if (partial_match(text, kReviewed, &month, &year) && contains(kMonths, month)) {
    item.review.date.value = fmt::format("{}-{:02}", year, kMonths.find(month) / 3 + 1);
  }
}

// A section whose label is unknown would otherwise run on from the last option.
std::string take_further_sections(std::vector<PageOption>& options) {
  static const RE2 kLabel(R"([A-Z][\pL '&-]+)");
  constexpr std::size_t kMaxLabelBytes = 60;
  const auto last_part = [](PageOption& option) -> PageLines& {
    return option.rationale.empty() ? option.text : option.rationale;
  };
  std::size_t usual = 1;
  for (std::size_t i = 0; i + 1 < options.size(); ++i) {
    usual = std::max(usual, trimmed_lines(last_part(options[i])).size());
  }
  PageLines& last = last_part(options.back());
  for (std::size_t at = usual; at < last.size(); ++at) {
    if (last[at].text.size() > kMaxLabelBytes || !full_match(last[at].text, kLabel)) continue;
    std::string sections = joined_lines(TypedLines(last).subspan(at));
    last.resize(at);
    return sections;
  }
  return {};
}

// The length of the option if `rest` starts with all of it, and else 0.
std::size_t length_of_stated(std::string_view rest, const std::string& option) {
  static const RE2 kEnd("$|\n|[;,] ");
  std::string_view after = rest.substr(std::min(option.size(), rest.size()));
  return rest.starts_with(option) && consume_match(&after, kEnd) ? option.size() : 0;
}

// The answer section repeats each key after a tick, and then explains.
void read_stated_keys(std::string_view answer, Item& item) {
  static const RE2 kTick(R"(\s*(?:[-*•]\s*)?[✓✔✅]\x{FE0F}?\s*|[;,] )");
  static const RE2 kLetter(R"([A-Z](?:[.)] |\n))");
  std::string_view rest = answer;
  std::set<std::size_t> stated;
  while (stated.size() <= item.options.size() && consume_match(&rest, kTick)) {
    std::string_view unlettered = rest;
    consume_match(&unlettered, kLetter);
    std::pair<std::size_t, std::size_t> best(0, item.options.size());  // A length, and an option.
    for (std::size_t i = 0; i < item.options.size(); ++i) {
      for (const std::string_view start : {rest, unlettered}) {
        const std::size_t length = length_of_stated(start, item.options[i].text.value);
        if (length > 0) best = std::max(best, {length + rest.size() - start.size(), i});
      }
    }
    stated.insert(best.second);
    rest.remove_prefix(best.first > 0 ? best.first : line_end(rest, 0));
  }
  item.explanation.value = trim(rest);
  const std::string_view statement = answer.substr(0, answer.size() - rest.size());
  bool agrees = !stated.contains(item.options.size());
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    agrees = agrees && item.options[i].correct == stated.contains(i);
  }
  if (agrees || stated.empty()) return;
  add_extra(item, "stated_answer", statement);
  item.doubts.add(Doubt::kKey, "the answer that the page states is not the one that it ticks");
}

void read_page_texts(Page& page, Item& item) {
  TypedLines stem = page.stem;
  TypedLines exhibit = trimmed_lines(page.exhibit);
  // Under an exhibit that comes first, the stem is the last line.
  if (stem.empty() && !exhibit.empty()) {
    stem = exhibit.last(1);
    exhibit = trimmed_lines(exhibit.first(exhibit.size() - 1));
  }
  item.stem.value = joined_lines(stem);
  if (!exhibit.empty()) item.exhibits.emplace_back().text.value = joined_lines(exhibit);
  item.trap.value = joined_lines(page.trap);
  add_extra(item, "notes", take_further_sections(page.options));
  bool lettered = true;  // On lines of their own.
  for (char letter = 'A'; const PageOption& option : page.options) {
    lettered = lettered && option.text.size() > 1 && option.text[0].text == std::string{letter++};
  }
  for (PageOption& option : page.options) {
    if (lettered) understand(item, std::exchange(option.text[0].text, {}));
    item.options.push_back(
        option_of({joined_lines(option.text)}, {joined_lines(option.rationale)}, option.correct));
  }
  drop_typed_labels({&item, 1});
  read_stated_keys(joined_lines(page.answer), item);
}

}  // namespace

Match detect_page(const Input& input) {
  for (const Page& page : PageCutter().cut(opening_lines(input.text))) {
    const auto signs = {!page.heading.empty(), !page.answer.empty(), page.has_analysis,
                        !page.trap.empty()};
    if (std::ranges::count(signs, true) > 1) return Match::kCertain;
  }
  return Match::kNo;
}

Reading read_page(const Input& input, const ReadOptions& /*options*/) {
  Reading reading;
  const PageLines lines = typed_lines(input.text);
  for (const TypedLine& line : lines) reading.ledger.add({input.path, line.number}, line.text);
  for (Page& page : PageCutter().cut(lines)) {
    const SourceLocation origin{input.path, page.line};
    for (const PageLines* part : {&page.wording, &page.footer}) {
      for (const TypedLine& line : *part) {
        reading.ledger.furniture({input.path, line.number}, line.text, "the site's own wording");
      }
    }
    const std::string title = shorten(joined_lines(page.stem));
    const auto skip = [&](const char* reason) {
      reading.skips.push_back({Skip::Kind::kUnreadable, origin, reason, title});
    };
    if (page.answer_labels > 1) {
      skip("several pages run together; start each with its 'Practice Question' heading");
    } else if (page.options.empty()) {
      skip("it has no ticked options under 'Answer analysis'; save the page with its answer shown");
    } else if (page.options.size() > kMaxChoices) {
      reading.skips.push_back(skip_of_too_many_choices(origin, title));
    } else {
      Item& item = reading.items.emplace_back();
      item.origin = origin;
      item.place() = place_of_page(page);
      read_page_texts(page, item);
      read_page_credits(page.footer, item);
    }
  }
  return reading;
}

}  // namespace qbank::importing
