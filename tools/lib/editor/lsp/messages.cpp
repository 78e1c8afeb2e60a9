#include "editor/lsp/messages.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/ascii.h"
#include "support/edit.h"
#include "support/input_limits.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::editor::lsp {
namespace {

// A file grows when JSON escapes it.
constexpr std::size_t kMaxMessageBytes = 4 * kMaxFileBytes;

// The field need not start the line: the rest of a message with a wrong length may stand there.
std::optional<std::size_t> length_in(std::string_view line) {
  static const RE2 kLength(R"((?i)content-length:[ \t]*(\d+)[ \t]*$)");
  std::size_t length = 0;
  if (!partial_match(line, kLength, &length)) return std::nullopt;
  return length <= kMaxMessageBytes ? std::optional(length) : std::nullopt;
}

// A buffer may hold a stray byte or half an emoji, which the JSON library refuses.
std::string with_whole_characters(std::string_view body) {
  static const RE2 kEscape(R"((?i)(\\ud[89ab]\w\w\\ud[c-f]\w\w)|(\\ud[89a-f]\w\w)|\\.)");
  std::string text;
  for (std::size_t at = 0; at < body.size();) text += to_utf8(next_code_point(body, at));
  std::vector<Edit> halves;
  std::string_view rest = text;
  std::string_view half;
  while (next_match(&rest, kEscape, nullptr, &half)) {
    if (!half.empty()) halves.push_back({span_of(half, text), "\\ufffd"});
  }
  return apply_edits(text, std::move(halves));
}

Json parse_body(std::string_view body) {
  // Copying a value takes stack for each level.
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) {
    return static_cast<std::size_t>(depth) <= kMaxDepth;
  };
  Json message = Json::parse(body, is_shallow, false);
  if (message.is_discarded()) return Json::parse(with_whole_characters(body), is_shallow, false);
  return message;
}

}  // namespace

std::vector<Json> MessageReader::read(std::string_view bytes) {
  unread_ += bytes;
  std::vector<Json> messages;
  std::string_view rest = unread_;
  while (true) {
    if (is_in_body_ && length_) {
      if (rest.size() < *length_) break;
      messages.push_back(parse_body(rest.substr(0, *length_)));
      rest.remove_prefix(*length_);
      length_.reset();
      is_in_body_ = false;
    }
    const std::size_t end = rest.find('\n', searched_);
    searched_ = end == std::string_view::npos ? rest.size() : 0;
    if (end == std::string_view::npos) break;
    const std::string_view line = trim(rest.substr(0, end));
    rest.remove_prefix(end + 1);
    if (const auto length = length_in(line)) length_ = length;
    if (line.empty() && has_header_ && !length_) messages.emplace_back(Json::value_t::discarded);
    is_in_body_ = line.empty() && length_;
    has_header_ = !line.empty();
  }
  unread_.erase(0, unread_.size() - rest.size());
  return messages;
}

std::string with_header(const Json& message) {
  const std::string body = dump_json(message);
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

const Json& member(const Json& value, std::initializer_list<std::string> path) {
  static const Json kAbsent;
  const Json* found = &value;
  for (const std::string& name : path) found = found->contains(name) ? &found->at(name) : &kAbsent;
  return *found;
}

}  // namespace qbank::editor::lsp
