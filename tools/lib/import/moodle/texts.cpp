#include "import/moodle/parts.h"

#include "bank/images.h"
#include "import/html/foreign_markdown.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

// Moodle keeps a line break unless a tag stands next to it.
std::string with_break_tags(std::string_view text) {
  const std::string lower = ascii_lower(text);
  std::string html;
  bool preformatted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = std::string_view(lower).substr(at);
    if (rest.starts_with("<pre")) preformatted = true;
    if (rest.starts_with("</pre")) preformatted = false;
    if (text[at] == '\n' && !preformatted && !html.ends_with('>') && !rest.starts_with("\n<")) {
      html += "<br>";
    }
    html += text[at];
  }
  return html;
}

std::string plugin_file_name(std::string_view source) {
  constexpr std::string_view kMark = "@@PLUGINFILE@@/";
  if (source.starts_with(kMark)) source.remove_prefix(kMark.size());
  return path_of_url(source);
}

}  // namespace

std::optional<MoodleFormat> moodle_format_named(std::string_view name) {
  if (name == "moodle" || name == "moodle_auto_format") return MoodleFormat::kAuto;
  if (name == "html") return MoodleFormat::kHtml;
  if (name == "plain" || name == "plain_text") return MoodleFormat::kPlain;
  if (name == "markdown") return MoodleFormat::kMarkdown;
  return std::nullopt;
}

bool holds_real_html(std::string_view text) {
  static const RE2 kHtml(
      R"((?i)<(?:br|hr)\s*/?>|<img\s[^<>]*src\s*=|&(?:lt|gt|amp|quot|nbsp|#\d+|#x[\da-f]+);)"
      R"(|&(?:[a-z](?:acute|grave|circ|uml|tilde|cedil)|deg|times|[lg]e|ne|[lr]arr|[mn]dash);)"
      R"(|<[a-z][^<>]*>(?s:.*)</(?:a|b|i|u|s|p|em|strong|su[bp]|code|pre|tt|kbd|span|div|font)"
      R"(|small|big|center|[ou]l|li|table|h[1-6]|blockquote|math|audio|video)>)");
  return partial_match(text, kHtml);
}

Text read_moodle_text(std::string_view text, MoodleFormat format, bool may_be_inline, Item& item,
                      const ImageFinder& find_file) {
  if (contains(text, "{mlang}") && !item.doubts.has(Doubt::kContent)) {
    item.doubts.add(Doubt::kContent, "its text is given in several languages; keep one");
  }
  const ImageFinder find_image = [&](std::string_view source) {
    return find_file ? find_file(plugin_file_name(source)) : std::nullopt;
  };
  if (format == MoodleFormat::kHtml) return read_html(text, may_be_inline, item, find_image);
  if (format == MoodleFormat::kMarkdown) {
    return read_foreign_markdown(text, may_be_inline, item, find_image);
  }
  if (format == MoodleFormat::kAuto && holds_real_html(text)) {
    Text shown = read_html(with_break_tags(text), may_be_inline, item, find_image);
    // An option that is just `<br>` names the tag.
    if (!is_blank(shown.value)) return shown;
  }
  return {std::string(text)};
}

}  // namespace qbank::importing
