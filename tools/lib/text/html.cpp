#include "text/html.h"

#include <cstddef>

#include "text/markdown.h"

namespace qbank {
namespace {

constexpr std::string_view kHtmlReplacement = "\uFFFD";
constexpr std::size_t kHtmlTabWidth = 4;

// Browsers collapse white space, and importers strip the styles that would prevent it. So every
// space that could collapse becomes a no-break space.
void append_html_plain_line(std::string& html, std::string_view line) {
  std::size_t column = 0;
  std::size_t at = 0;
  while (at < line.size()) {
    if (line[at] == '\t') {
      do {
        html += "&#160;";
      } while (++column % kHtmlTabWidth != 0);
      ++at;
    } else if (line[at] == ' ') {
      html += at == 0 || line[at - 1] == ' ' ? "&#160;" : " ";
      ++column;
      ++at;
    } else {
      const std::size_t begin = at;
      for (; at < line.size() && line[at] != ' ' && line[at] != '\t'; ++at) {
        const bool continuation_byte = (static_cast<unsigned char>(line[at]) & 0xC0U) == 0x80U;
        if (!continuation_byte) ++column;
      }
      append_html_text(html, line.substr(begin, at - begin));
    }
  }
}

}  // namespace

void append_html_text(std::string& html, std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '&') {
      html += "&amp;";
    } else if (c == '<') {
      html += "&lt;";
    } else if (c == '>') {
      html += "&gt;";
    } else if (c == '"') {
      html += "&quot;";
    } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' && c != '\r') {
      html += kHtmlReplacement;
    } else if (c == '\xEF' && (text.substr(at, 3) == "\uFFFE" || text.substr(at, 3) == "\uFFFF")) {
      html += kHtmlReplacement;
      at += 2;
    } else {
      html += c;
    }
  }
}

void append_html_url(std::string& html, std::string_view url) {
  constexpr std::string_view kUnsafe = "\"<>\\^`{|}";
  constexpr std::string_view kHex = "0123456789ABCDEF";
  for (const char c : url) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '&') {
      html += "&amp;";
    } else if (byte <= ' ' || byte > '~' || kUnsafe.find(c) != std::string_view::npos) {
      html += {'%', kHex[byte / 16U], kHex[byte % 16U]};
    } else {
      html += c;
    }
  }
}

std::string plain_to_html(std::string_view text, Layout layout) {
  if (text.empty()) return {};
  std::string html = layout == Layout::kBlocks ? "<p>" : "";
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    append_html_plain_line(html, text.substr(0, end));
    html += "<br />\n";
    text.remove_prefix(end + 1);
  }
  append_html_plain_line(html, text);
  if (layout == Layout::kBlocks) html += "</p>";
  return html;
}

std::string code_to_html(std::string_view code, std::string_view syntax) {
  std::string html = "<pre><code";
  if (!syntax.empty()) {
    // White space would start a second class of the author's choosing.
    std::string name(syntax);
    for (char& c : name) {
      if (static_cast<unsigned char>(c) <= ' ') c = '-';
    }
    html += " class=\"language-";
    append_html_text(html, name);
    html += '"';
  }
  html += '>';
  append_html_text(html, code);
  html += "</code></pre>";
  return html;
}

}  // namespace qbank
