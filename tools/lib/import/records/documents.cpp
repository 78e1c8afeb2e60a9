#include "import/records/documents.h"

#include <algorithm>

#include "bank/question_file.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

// Text copied from a chat or a web page keeps its code fence. Lines keep their numbers.
std::string_view without_code_fence(std::string_view text) {
  static const RE2 kFence("(?i)```(?:jsonl?|ya?ml) *");
  const std::string_view body = text.substr(0, 64);
  if (!full_match(body.substr(0, line_end(body, 0)), kFence)) return text;
  const std::size_t begin = line_end(text, text.find('`'));
  const std::size_t end = text.find("\n```", begin);
  const bool ends_file = end != std::string_view::npos && trim(text.substr(end)) == "```";
  return ends_file ? text.substr(begin, end - begin + 1) : text;
}

// Files kept beside JavaScript have them. Every other byte keeps its place.
std::string without_json_comments(std::string_view text) {
  std::string clean(text);
  char quote_mark = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote_mark != 0) {
      if (c == '\\') ++at;
      if (c == quote_mark || c == '\n') quote_mark = 0;
    } else if (c == '"' || c == '\'') {
      quote_mark = c;
    } else if (c == '/' && (at == 0 || contains(" \t\n,[{", text.substr(at - 1, 1)))) {
      std::size_t end = at;
      if (text.substr(at, 2) == "//") end = line_end(text, at);
      if (text.substr(at, 2) == "/*") end = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
      for (std::size_t i = at; i < end; ++i) clean[i] = text[i] == '\n' ? '\n' : ' ';
      at = std::max(at + 1, end) - 1;
    }
  }
  return clean;
}

// Each line, or each run of lines from a brace in the first column.
std::vector<std::string_view> sequence_values(std::string_view text) {
  const std::string_view body = trim(text);
  const bool by_line = trim(body.substr(0, line_end(body, 0))) != "{";
  std::vector<std::string_view> values;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find(by_line ? "\n" : "\n{", at), text.size() - 1) + 1;
    values.push_back(text.substr(at, end - at));
    at = end;
  }
  return values;
}

RecordDocument record_document(const SourceLocation& start, std::string_view text, bool is_json) {
  auto source = std::make_unique<Source>(start.path, std::string(text));
  yaml::YamlFile tree = bank::read_question_yaml_with_nulls(*source);
  return {std::move(source), std::move(tree), start.line, start.offset, is_json};
}

// Where a syntax error hides the whole file, each damaged entry is taken out and stands alone.
std::vector<RecordDocument> whole_or_salvaged(const SourceLocation& start, std::string_view text,
                                              bool is_json) {
  std::vector<RecordDocument> documents;
  documents.push_back(record_document(start, text, is_json));
  if (documents[0].tree.problems.empty() || !documents[0].tree.documents.empty()) return documents;

  std::string rest(text);
  std::vector<RecordDocument> sound;
  for (const Span span : is_json ? json_entries(text) : yaml_entries(text)) {
    std::string_view content = span.in(text);
    if (is_json && content.ends_with(',')) content.remove_suffix(1);
    RecordDocument entry = record_document(documents[0].origin_at(span.begin), content, is_json);
    const bool is_sound = entry.tree.problems.empty();
    (is_sound ? sound : documents).push_back(std::move(entry));
    for (std::size_t at = span.begin; at < span.end && !is_sound; ++at) {
      if (rest[at] != '\n') rest[at] = ' ';
    }
  }
  documents[0] = record_document(start, rest, is_json);
  if (documents[0].tree.documents.empty()) std::ranges::move(sound, std::back_inserter(documents));
  return documents;
}

}  // namespace

SourceLocation RecordDocument::origin_at(std::size_t offset) const {
  const std::size_t last = trim_end(source->text()).size();
  return {source->path(),
          first_line - 1 + source->position(std::min(offset, last)).line,
          {},
          first_offset + offset};
}

bool starts_as_json(std::string_view text) {
  static const RE2 kOpening(R"(^\s*(?:\[\s*)*\{\s*(?:"[^"\n]*"|'[^'\n]*'|[a-z]\w*)\s*:)");
  return partial_match(without_json_comments(without_code_fence(text).substr(0, 4096)), kOpening);
}

bool is_json_sequence(std::string_view text) {
  static const RE2 kNextValue(R"(\}[ \t]*\n\s*?(?m:^)\{)");
  static const RE2 kLineEach(R"(^\{[^\n]*\}(?:[ \t]*\n\s*\S|,[ \t]*\n\{[^\n]*\},?[ \t]*(?:\n|$)))");
  text = trim(without_code_fence(text));
  if (!text.starts_with('{')) return false;
  const std::string_view first = text.substr(0, line_end(text, 0));
  if (std::ranges::count(first, '[') > std::ranges::count(first, ']') && !first.ends_with('}')) {
    return partial_match(text, kNextValue) && !first.ends_with('[');
  }
  return partial_match(text, kLineEach) || partial_match(text, kNextValue);
}

std::vector<RecordDocument> read_record_documents(const std::string& path, std::string_view text) {
  const std::string_view body = without_code_fence(text);
  SourceLocation start{path, 1, {}, static_cast<std::size_t>(body.data() - text.data())};
  if (!starts_as_json(body)) return whole_or_salvaged(start, body, false);
  const std::string clean = without_json_comments(body);
  if (!is_json_sequence(clean)) return whole_or_salvaged(start, clean, true);
  std::vector<RecordDocument> documents;
  for (const std::string_view value : sequence_values(clean)) {
    std::string_view content = trim_end(value);
    if (content.ends_with("},")) content.remove_suffix(1);
    if (!content.empty()) documents.push_back(record_document(start, content, true));
    start.line += static_cast<std::size_t>(std::ranges::count(value, '\n'));
    start.offset += value.size();
  }
  return documents;
}

}  // namespace qbank::importing
