#include "export/site/page.h"

#include <fmt/format.h>

#include <algorithm>

#include "export/site/language_links.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/escaped.h"
#include "support/resources.h"

namespace qbank::exporting::site {
namespace {

std::string query_value(std::string_view text) {
  std::string value;
  for (const char c : text) {
    const bool is_safe = is_ascii_letter(c) || is_ascii_digit(c) || c == '-' || c == '.';
    value += is_safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return value;
}

std::string meta_tag(std::string_view name, std::string_view content) {
  return fmt::format("<meta {} content=\"{}\">\n", name, escaped(content));
}

std::string head_html(const Site& site, const Page& page, const std::string& root) {
  // Without an icon, a browser would ask the host's root for one.
  std::string head = fmt::format("<link rel=\"icon\" href=\"{}\">\n",
                                 site.logo.empty() ? "data:," : root + site.logo);
  if (!page.description.empty()) head += meta_tag("name=\"description\"", page.description);
  if (!site.base_url.empty()) {
    head +=
        fmt::format("<link rel=\"canonical\" href=\"{}\">\n", escaped(site.base_url + page.file));
  }
  return head + alternates_html(site, page) + page.head;
}

}  // namespace

std::string page_html(const Site& site, const Page& page) {
  static const std::string_view kTemplate = resource("tools/site/templates/page.html");
  const std::string root = root_from(page.file);
  const bank::SiteSettings& settings = site.settings;
  const PageWords& words = page.question != nullptr ? site.words_of(*page.question) : site.words();
  const std::string site_title = words.title(site);
  const bool has_own_title = !page.title.empty() && page.title != site_title;
  const std::string words_script =
      words.file().empty()
          ? ""
          : fmt::format("<script defer data-words src=\"{}{}\"></script>\n", root, words.file());
  // A saved file names the site by this title, which must not change with the language.
  const std::string brand = words.can_switch() || site_title != settings.title
                                ? fmt::format(R"( data-title="{}")", escaped(settings.title))
                                : "";
  // A question's page needs no data, and so stays the same while other questions change.
  std::string data =
      page.kind == "question" ? "" : fmt::format(R"( data-index="{}")", site.index_file);
  if (!site.language.empty()) {
    data += fmt::format(R"( data-language="{}")", escaped(site.language));
  }
  if (!site.suffix.empty()) data += fmt::format(R"( data-suffix="{}")", site.suffix);
  std::string html = fmt::format(
      fmt::runtime(kTemplate), fmt::arg("data", data), fmt::arg("root", root),
      fmt::arg("kind", page.kind), fmt::arg("id", escaped(settings.id)),
      fmt::arg("version", site.assets_version),
      fmt::arg("title", escaped((has_own_title ? page.title + " · " : "") + site_title)),
      fmt::arg("head", head_html(site, page, root)), fmt::arg("site", words.title_html(site)),
      fmt::arg("logo",
               site.logo.empty() ? "" : fmt::format(R"(<img src="{}{}" alt="">)", root, site.logo)),
      fmt::arg("suffix", site.suffix),
      fmt::arg("languages", language_switch_html(site, page, words)),
      fmt::arg("language", words.plain().attributes()), fmt::arg("words", words_script),
      fmt::arg("brand", brand), fmt::arg("skip", words.html("skip-to-content")),
      fmt::arg("menu", words.label("menu-label")),
      fmt::arg("practice", words.html("menu-practice")), fmt::arg("mock", words.html("menu-mock")),
      fmt::arg("progress", words.html("menu-progress")),
      fmt::arg("search", words.html("menu-search")),
      fmt::arg("privacy", words.html("privacy-note")), fmt::arg("main", page.main));
  // By this a page tells whether the host has a newer one.
  constexpr std::string_view kStamp = R"(data-stamp=")";
  return html.insert(html.find(kStamp) + kStamp.size(), short_digest(html));
}

std::string root_from(std::string_view file) {
  std::string root;
  for (auto depth = std::count(file.begin(), file.end(), '/'); depth > 0; --depth) root += "../";
  return root;
}

std::string link_html(std::string_view root, std::string_view file, std::string_view text,
                      std::string_view attributes) {
  return link_around(root, file, escaped(text), attributes);
}

std::string link_around(std::string_view root, std::string_view file, std::string_view html,
                        std::string_view attributes) {
  return fmt::format(R"(<a href="{}{}"{}>{}</a>)", root, escaped(file), attributes, html);
}

std::string study_page(std::string_view view, const ExamListing& exam,
                       const DomainListing* domain) {
  return fmt::format("study{}.html?view={}&exam={}{}", exam.suffix, view,
                     query_value(exam.blueprint.code),
                     domain != nullptr ? "&domain=" + query_value(domain->id) : "");
}

std::string trail_html(const Site& site, const PageWords& words, std::string_view root,
                       const ExamListing* exam, const DomainListing* domain, std::size_t listing) {
  constexpr std::string_view kOwnDirection = R"( dir="auto")";
  std::string items =
      "<li>" + link_around(root, site.page("index"), words.html("trail-home")) + "</li>";
  if (exam != nullptr) {
    const std::string& code = exam->blueprint.code;
    const std::string name = code.empty() ? words.title_html(*exam) : escaped(code);
    items += "<li>" + link_around(root, exam->page(), name, kOwnDirection) + "</li>";
  }
  if (domain != nullptr) {
    items += "<li>" +
             link_around(root, listing_page(*domain, listing), words.title_html(*domain),
                         kOwnDirection) +
             "</li>";
  }
  return fmt::format("<nav class=\"trail\"{}><ol>{}</ol></nav>\n", words.label("trail-label"),
                     items);
}

}  // namespace qbank::exporting::site
