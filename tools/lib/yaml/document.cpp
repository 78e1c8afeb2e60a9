#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/ascii.h"
#include "support/unicode.h"
#include "yaml/writer.h"

namespace qbank::yaml {
namespace {

constexpr std::size_t kLineWidth = 100;
constexpr std::size_t kMaxSimpleKeyBytes = 512;  // Parsers look only so far for the colon.

bool fits_in_block(std::string_view text) {
  std::string one_line(text);
  std::replace_if(
      one_line.begin(), one_line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return !is_ascii_space(text.back()) && !needs_yaml_escapes(one_line);
}

// Only a single space can become a line break and be read back as one.
std::vector<std::string_view> fold_into_lines(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  std::size_t start = 0;
  std::size_t space = 0;
  std::size_t columns = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' && text[at - 1] != ' ' && text[at + 1] != ' ') space = at;
    columns += is_utf8_continuation(text[at]) ? 0 : 1;
    if (columns <= width || space <= start) continue;
    lines.push_back(text.substr(start, space - start));
    start = space + 1;
    columns = count_code_points(text.substr(start, at + 1 - start));
  }
  lines.push_back(text.substr(start));
  return lines;
}

class DocumentWriter {
 public:
  std::string write(const Json& value, std::size_t indent) && {
    write_value(value, indent, true);
    return std::move(yaml_);
  }

 private:
  std::size_t column() const { return count_code_points(std::string_view(yaml_).substr(line_)); }

  void end_line() {
    yaml_ += '\n';
    line_ = yaml_.size();
  }

  void write_last(std::string_view text) {
    if (line_ < yaml_.size()) yaml_ += ' ';
    yaml_ += text;
    end_line();
  }

  // `indent` is that of what lies inside the value. After a dash, that may share the line.
  void write_value(const Json& value, std::size_t indent, bool shares_line) {
    if (value.is_string()) return write_text(value.get_ref<const std::string&>(), indent);
    if (!value.is_structured() || value.empty()) return write_last(value.dump());
    if (!shares_line && write_short_list(value)) return;
    if (!shares_line) end_line();
    for (const auto& entry : value.items()) {
      yaml_.resize(line_ + indent, ' ');
      if (value.is_array()) {
        if (indent == 0 && line_ > 0) end_line();
        yaml_ += '-';
      } else {
        write_key(entry.key(), indent);
      }
      write_value(entry.value(), indent + 2, value.is_array());
    }
  }

  void write_key(const std::string& key, std::size_t indent) {
    const std::string written = may_go_unquoted(key) ? key : yaml_quoted(key);
    if (written.size() > kMaxSimpleKeyBytes) {
      yaml_ += '?';
      write_last(written);
      yaml_.append(indent, ' ');
    } else {
      yaml_ += written;
    }
    yaml_ += ':';
  }

  bool write_short_list(const Json& value) {
    if (!value.is_array()) return false;
    std::string list;
    for (const Json& item : value) {
      if (item.is_structured()) return false;
      list += list.empty() ? "[" : ", ";
      list += item.is_string() ? yaml_scalar(item.get_ref<const std::string&>()) : item.dump();
      if (column() + list.size() + 2 > kLineWidth) return false;
    }
    write_last(list + ']');
    return true;
  }

  void write_text(std::string_view text, std::size_t indent) {
    if (contains(text, "\n") && indent > 0 && fits_in_block(text)) {
      return write_block(is_ascii_space(text.front()) ? "|2-" : "|-", split(text, '\n'), indent);
    }
    const bool is_long = column() + 1 + count_code_points(text) > kLineWidth;
    if (is_long && indent > 0 && indent < kLineWidth / 2 && trim(text).size() == text.size() &&
        !needs_yaml_escapes(text)) {
      return write_block(">-", fold_into_lines(text, kLineWidth - indent), indent);
    }
    write_last(may_go_unquoted(text) ? std::string(text) : yaml_quoted(text));
  }

  void write_block(std::string_view mark, const std::vector<std::string_view>& lines,
                   std::size_t indent) {
    write_last(mark);
    for (const std::string_view line : lines) {
      if (!line.empty()) yaml_.append(indent, ' ').append(line);
      end_line();
    }
  }

  std::string yaml_;
  std::size_t line_ = 0;  // Where the last line starts.
};

}  // namespace

bool may_go_unquoted(std::string_view text) {
  constexpr std::string_view kIndicators = "-?:,[]{}#&*!|>'\"%@`. ";
  return !text.empty() && kIndicators.find(text.front()) == std::string_view::npos &&
         text.back() != ':' && text.back() != ' ' && !contains(text, ": ") &&
         !contains(text, " #") && !needs_yaml_escapes(text) && !looks_like_other_type(text);
}

std::optional<std::string> yaml_block_lines(std::string_view text, bool folded,
                                            std::size_t indent) {
  if (text.empty() || is_ascii_space(text.front()) || !fits_in_block(text)) return std::nullopt;
  if (folded && (needs_yaml_escapes(text) || indent >= kLineWidth / 2)) return std::nullopt;
  std::string lines;
  for (const std::string_view line :
       folded ? fold_into_lines(text, kLineWidth - indent) : split(text, '\n')) {
    lines += '\n';
    if (!line.empty()) lines.append(indent, ' ').append(line);
  }
  return lines;
}

std::string yaml_document(const Json& value, std::size_t indent) {
  return DocumentWriter().write(value, indent);
}

}  // namespace qbank::yaml
