#include "export/site/own_files.h"

#include <fmt/format.h>

#include "export/site/page.h"
#include "support/ascii.h"
#include "support/encoding.h"
#include "support/file_names.h"
#include "support/files.h"
#include "support/regex.h"

namespace qbank::exporting::site {
namespace {

// Of the first such element.
std::string attribute_in(const std::string& html, std::string_view element, std::string_view name) {
  const RE2 attribute(
      fmt::format(R"((?i)<{}\s(?:(?:[^>"']|"[^"]*"|'[^']*')*?[\s"'])?{}\s*=\s*["']?([^\s"'>]*))",
                  element, name));
  std::string value;
  partial_match(html, attribute, &value);
  return value;
}

// A page that someone made from one of ours has another name than its content calls for.
bool is_as_we_write(const std::string& name, const std::string& text) {
  if (name.starts_with("data/")) return contains(text, "document.currentScript.qbankData");
  if (name.starts_with("q/")) {
    return unreserved(std::string(name.substr(2))) ==
           unreserved(attribute_in(text, "article", "data-id") + ".html");
  }
  const std::string_view kind = name.starts_with("study") ? "study" : "overview";
  const std::string_view leaf = std::string_view(name).substr(name.rfind('/') + 1);
  const std::string_view ending = leaf.substr(leaf.find_first_of("-."));
  return attribute_in(text, "body", "data-page") == kind &&
         attribute_in(text, "html", "data-root") == root_from(name) &&
         attribute_in(text, "body", "data-suffix") + ".html" == ending;
}

}  // namespace

std::set<std::string> recognise_files(const Path& folder, const std::vector<FileInDoubt>& files) {
  static const RE2 kPageOrChunk(
      R"(q/[^/]+\.html|exam/[^/]+/(?:index|[^/]+/\d+)(?:-[a-z]{2,3}(?:-[a-z0-9]+)*)?\.html|(?:index|study)-[a-z0-9-]+\.html|data/(?:\d+|index|search|words)(?:-[0-9a-f]{16})?\.js)");
  static const RE2 kImage(R"((media/[0-9a-f]{64}\.[a-z]+))");
  std::set<std::string> ours;
  std::set<std::string> shown;
  for (const FileInDoubt& file : files) {
    if (!full_match(file.name, kPageOrChunk)) continue;
    const std::string text = decode_text(read_file(folder / file.name, kLargestOwnFile).bytes).text;
    if (!is_as_we_write(file.name, text)) continue;
    ours.insert(file.name);
    std::string image;
    for (std::string_view rest(text); next_match(&rest, kImage, &image);) {
      shown.insert(image);
    }
  }
  // An image says nothing of itself, so the list or a page must speak for it.
  for (const FileInDoubt& file : files) {
    if (file.is_listed ? full_match(file.name, kImage) : shown.contains(file.name)) {
      ours.insert(file.name);
    }
  }
  return ours;
}

}  // namespace qbank::exporting::site
