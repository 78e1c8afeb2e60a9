// Programs whose lines are numbered, or that have a box of options beside them.

#include <algorithm>

#include "import/word/document.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing::word {
namespace {

// Options may be numbered and be code too, but they open no block, and no options follow them.
bool is_listing(const Lines& lines, std::size_t begin, std::span<const std::size_t> labels) {
  std::size_t filled = 0;
  std::size_t code = 0;
  bool opens = false;
  bool closes = false;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Line& line = lines[begin + i];
    if (line.verbatim || !line.markup.empty() || contains(line.text, "⟦")) return false;
    const std::string_view text = trim(std::string_view(line.text).substr(labels[i]));
    filled += !text.empty();
    code += reads_as_code(text);
    closes |= opens && text.starts_with('}');
    opens |= text.ends_with('{');
  }
  if (closes || code * 2 <= filled) return closes;
  std::size_t next = begin + labels.size();
  while (next < lines.size() && is_blank(lines[next].text)) ++next;
  return next < lines.size() &&
         (classified(lines[next]).letter == 'a' || counted_lines(lines, next).size() > 1);
}

// Whether the stem above the span, or an option below it, may need its numbers.
bool speaks_of_lines(const Lines& lines, Span span) {
  static const RE2 kLine(
      R"((?i)\b(?:lines?|statements? \d|l[íi]nea|linha|ligne|zeile|dòng|baris)|строк|рядк|行号|[第哪].{0,4}行)");
  constexpr std::size_t kNear = 10;
  const auto speaks = [&](std::size_t at) { return partial_match(lines[at].text, kLine); };
  for (std::size_t at = span.begin; at-- > span.begin - std::min(span.begin, kNear);) {
    if (speaks(at)) return true;
    if (classified(lines[at]).is_numbered()) break;
  }
  bool has_options = false;
  for (std::size_t at = span.end; at < std::min(lines.size(), span.end + 2 * kNear); ++at) {
    const QuizLine read = classified(lines[at]);
    if (read.is_numbered() && (asks(read) || has_options)) break;
    has_options |= read.is(QuizLine::Kind::kOption);
    if (speaks(at)) return true;
  }
  return false;
}

// A box is anchored to the line that is level with its top, which may be any line of the program.
void move_boxes_below_code(Lines& lines) {
  static const RE2 kSentence(R"(^\s*\p{Lu}\p{Ll}* \p{Ll}+ )");
  for (std::size_t box = 1; box < lines.size(); ++box) {
    if (!lines[box].floats || lines[box - 1].floats || classified(lines[box]).letter != 'a' ||
        !reads_as_code(lines[box - 1].text))
      continue;
    const auto first = lines.begin() + static_cast<std::ptrdiff_t>(box);
    const auto rest =
        std::find_if_not(first, lines.end(), [](const Line& one) { return one.floats; });
    auto end = rest;
    for (auto line = rest; line != lines.end() && !line->floats; ++line) {
      const QuizLine read = classified(*line);
      if (!read.shows()) continue;
      if (!read.is(QuizLine::Kind::kText) || asks(read) || partial_match(read.text, kSentence))
        break;
      if (reads_as_code(read.text)) end = line + 1;
    }
    std::rotate(first, rest, end);
    box = static_cast<std::size_t>(end - lines.begin());
  }
}

}  // namespace

bool reads_as_code(std::string_view text) {
  static const RE2 kCode(
      R"(.*[{}](?: *//.*)?|.*[=(\[<+].*; *(?://.*)?|#\s*(?:include|define|!).*|(?:import|package|using|return|break|int|char|float)\b[\w .*,]*;)"
      R"(|(?:def|class|for|while|if|elif|else|try|except)\b(?:.*[^\pL ].*| \w+)?:|[a-z_][\w.]*\(.*\)|(?:int|void|public|static|class) [^.?]*\))"
      R"(|[a-z_][\w.\[\]]* ?[-+*]?= ?(?:\S+|.*[\])'"])|import [\w.]+(?: as \w+)?|</?[a-z][^<>]*>(?:.*>)?)");
  return full_match(trim(text), kCode);
}

std::vector<std::size_t> counted_lines(const Lines& lines, std::size_t begin) {
  static const RE2 kNumber(R"(\s*\(?(\d{1,4})([.):]|\t) ?)");
  std::vector<std::size_t> labels;
  std::string_view style;
  std::size_t count = 0;
  for (std::size_t at = begin; at < lines.size() && !lines[at].listed; ++at) {
    std::string_view rest = lines[at].text;
    if (count > 0 && !lines[begin].list.empty() && is_blank(rest)) continue;
    std::size_t number = 0;
    std::string_view stop;
    if (!consume_match(&rest, kNumber, &number, &stop) || number != ++count ||
        (at > begin && stop != style) || lines[at].list != lines[begin].list ||
        asks(classified(lines[at])))
      break;
    // "1.5" is no label.
    if (!rest.empty() && is_ascii_digit(rest[0]) && contains(".:", {rest.data() - 1, 1})) break;
    style = stop;
    labels.resize(at - begin);
    labels.push_back(lines[at].text.size() - rest.size());
  }
  return labels;
}

void gather_listings(Lines& lines) {
  move_boxes_below_code(lines);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::vector<std::size_t> labels = counted_lines(lines, at);
    if (labels.size() < 2 || !is_listing(lines, at, labels)) continue;
    // Automatic numbers come along with a program that is copied from a web page.
    const bool keeps_numbers =
        lines[at].list.empty() || speaks_of_lines(lines, {at, at + labels.size()});
    for (std::size_t i = 0; i < labels.size(); ++i) {
      Line& line = lines[at + i];
      if (!keeps_numbers) line = part_of(line, {labels[i], line.text.size()});
      line.listed = true;
    }
  }
}

}  // namespace qbank::importing::word
