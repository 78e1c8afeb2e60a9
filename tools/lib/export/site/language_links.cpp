#include "export/site/language_links.h"

#include <fmt/format.h>

#include "export/site/editions.h"
#include "support/escaped.h"

namespace qbank::exporting::site {
namespace {

// Empty for a question that the edition's language lacks.
std::string counterpart_of(const Page& page, const Site& own, const Site& edition) {
  if (&edition == &own) return page.file;
  if (page.question != nullptr) {
    const Question& version = version_in(edition, *page.question);
    return edition.speaks(version) ? question_page(version) : "";
  }
  const std::size_t stem = page.file.size() - own.page("").size();
  return edition.page(page.file.substr(0, stem));
}

}  // namespace

std::string language_switch_html(const Site& site, const Page& page, const PageWords& words) {
  if (site.language.empty()) return {};
  std::string items;
  for (const Site& edition : site.editions->sites) {
    const std::string file = counterpart_of(page, site, edition);
    const std::string tag = escaped(edition.language);
    const std::string name = fmt::format(R"(<bdi lang="{0}">{0}</bdi>)", tag);
    const std::string data =
        fmt::format(R"(data-language="{}" data-suffix="{}")", tag, escaped(edition.suffix));
    items +=
        file.empty()
            ? fmt::format(
                  R"(<li class="needs-script"><a href="{}{}" {}>{} <span class="badge">{}</span></a></li>)",
                  root_from(page.file), escaped(page.file), data, name,
                  words.html("not-translated"))
            : fmt::format(R"(<li><a href="{}{}" hreflang="{}" {}{}>{}</a></li>)",
                          root_from(page.file), escaped(file), tag, data,
                          &edition == &site ? R"( aria-current="true")" : "", name);
    items += '\n';
  }
  return fmt::format(
      R"(<details class="languages"><summary><span class="unseen">{0} </span><bdi lang="{1}">{1}</bdi></summary><ul>
{2}</ul></details>
)",
      words.html("language-switch"), escaped(site.language), items);
}

std::string alternates_html(const Site& site, const Page& page) {
  if (site.language.empty() || site.base_url.empty()) return {};
  std::string links;
  for (const Site& edition : site.editions->sites) {
    const std::string file = counterpart_of(page, site, edition);
    if (file.empty()) continue;
    links += fmt::format("<link rel=\"alternate\" hreflang=\"{}\" href=\"{}\">\n",
                         escaped(edition.language), escaped(site.base_url + file));
  }
  return links;
}

}  // namespace qbank::exporting::site
