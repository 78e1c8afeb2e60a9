#include <fmt/format.h>

#include <set>

#include "export/common/media.h"
#include "export/format.h"
#include "export/site/article.h"
#include "export/site/assets.h"
#include "export/site/data_files.h"
#include "export/site/editions.h"
#include "export/site/own_files.h"
#include "export/site/pages.h"
#include "support/digest.h"
#include "support/error.h"
#include "support/escaped.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/resources.h"

namespace qbank::exporting::site {
namespace {

using Files = std::vector<OutputFile>;
using SharedSite = std::shared_ptr<const Site>;

void add_ready_file(Files& files, std::string name, std::string bytes) {
  files.push_back({std::move(name), [bytes = std::move(bytes)] { return bytes; }});
}

void add_logo(Files& files, Site& site) {
  const Path& file = site.settings.logo;
  if (file.empty()) return;
  FileContent content = read_file(file, kMaxImageBytes);
  const Image image = image_from_bytes(file.string(), std::move(content.bytes));
  if (!content.error.empty() || !image.found()) {
    throw Error(fmt::format("cannot use the logo {}: {}", shown_path(file),
                            content.error.empty() ? "it is no image" : content.error));
  }
  site.logo = fmt::format("assets/logo.{}", image.extension);
  add_ready_file(files, site.logo, image.bytes);
}

void add_assets(Files& files, Site& site) {
  const std::string script = site_script();
  std::string styles = site_styles(site.settings.accent);
  // The articles have words in them, and their files are named by this version.
  std::string wordings;
  std::set<std::string> written;
  for (const auto& [language, words] : site.words_by_language) {
    if (words.file().empty()) continue;
    wordings += words.file() + (words.can_switch() ? "+" : "");
    if (written.insert(words.file()).second) add_ready_file(files, words.file(), words.script());
  }
  site.assets_version = sha256_hex(QBANK_VERSION + script + styles + wordings).substr(0, 8);
  add_ready_file(files, "assets/site.js", with_version(script, site.assets_version));
  add_ready_file(files, "assets/site.css", std::move(styles));
  add_ready_file(files, "assets/licences.txt",
                 std::string(resource("tools/site/templates/licences.txt")));
  for (const Resource& library : site_libraries()) {
    files.push_back({fmt::format("assets/{}", library.path),
                     [&library] { return std::string(library.content); }});
  }
  add_logo(files, site);
  for (const Image* image : images_of(site.bundle->questions)) {
    const std::string name = media_file(*image);
    if (!name.empty()) files.push_back({name, [image] { return image->bytes; }});
  }
}

// Adds to `names` those that a search engine should know.
void add_overview_pages(Files& files, const SharedSite& site, std::vector<std::string>& names) {
  const Site& whole = *site;
  files.push_back({site->page("study"), [site] { return page_html(*site, page_of_study(*site)); }});
  const auto add = [&](std::string name, auto make_page) {
    names.push_back(name);
    files.push_back({std::move(name), [site, make_page] { return page_html(*site, make_page()); }});
  };
  add(site->page("index"), [&whole] { return home_page(whole); });
  for (const ExamListing& exam : site->exams) {
    add(exam.page(), [&whole, &exam] { return page_of_exam(whole, exam); });
    for (const DomainListing& domain : exam.domains) {
      for (std::size_t number = 0; number < count_listings(domain); ++number) {
        add(listing_page(domain, number), [&whole, &exam, &domain, number] {
          return page_of_domain(whole, exam, domain, number);
        });
      }
    }
  }
}

// Each chunk follows the pages of its questions, so that few articles are kept at a time.
void add_questions(Files& files, const SharedSite& first, const std::vector<Chunk>& chunks) {
  const auto articles = std::make_shared<Articles>(*first);
  for (const Chunk& chunk : chunks) {
    const SharedSite site(first, chunk.edition);
    for (const Question* question : chunk.questions) {
      files.push_back({question_page(*question), [site, articles, question] {
                         return page_html(*site, page_of_question(*site, *question, *articles));
                       }});
    }
    files.push_back({chunk.file, [articles, chunk] { return chunk_script(chunk, *articles); }});
  }
}

std::string sitemap_xml(std::string_view list, std::string_view item, const std::string& base_url,
                        std::span<const std::string> names) {
  std::string items;
  for (const std::string& name : names) {
    items += fmt::format("<{0}><loc>{1}</loc></{0}>\n", item, escaped(base_url + name));
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<{0} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{1}</{0}>
)",
                     list, items);
}

void add_sitemap(Files& files, const std::string& base_url, std::span<const std::string> pages) {
  constexpr std::size_t kMostInOneSitemap = 50000;
  if (pages.size() <= kMostInOneSitemap) {
    return add_ready_file(files, "sitemap.xml", sitemap_xml("urlset", "url", base_url, pages));
  }
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < pages.size(); first += kMostInOneSitemap) {
    parts.push_back(fmt::format("sitemap-{}.xml", parts.size() + 1));
    const auto some = pages.subspan(first, std::min(kMostInOneSitemap, pages.size() - first));
    add_ready_file(files, parts.back(), sitemap_xml("urlset", "url", base_url, some));
  }
  add_ready_file(files, "sitemap.xml", sitemap_xml("sitemapindex", "sitemap", base_url, parts));
}

Files site_files(const bank::Bundle& bundle, const WriteOptions& options) {
  Site site;
  site.bundle = &bundle;
  site.settings = options.site;
  site.replaced_words = options.words;
  add_words(site);
  site.base_url = options.base_url;
  if (!site.base_url.empty() && !site.base_url.ends_with('/')) site.base_url += '/';

  Files files;
  add_assets(files, site);
  const auto editions = std::make_shared<Editions>();
  add_editions(*editions, site);
  DataFiles data = data_files_of(editions->sites.front());
  for (std::size_t i = 0; i < editions->sites.size(); ++i) {
    editions->sites[i].index_file = data.index_file;
    files.push_back(
        {data.search_files[i], [editions, i] { return search_script(editions->sites[i]); }});
  }
  add_questions(files, {editions, &editions->sites.front()}, data.chunks);
  add_ready_file(files, data.index_file, std::move(data.index_script));
  // These come last, so that an export into a live folder names no data before it is there.
  std::vector<std::string> pages;
  for (const Site& edition : editions->sites)
    add_overview_pages(files, {editions, &edition}, pages);
  if (!site.base_url.empty()) {
    for (const Question& question : bundle.questions) pages.push_back(question_page(question));
    add_sitemap(files, site.base_url, pages);
  }
  return files;
}

}  // namespace
}  // namespace qbank::exporting::site

namespace qbank::exporting {

extern const ExportFormat kSiteFormat = {
    .name = "site",
    .title = "the site",
    .carries = Features::all_but({Feature::kControlCodes, Feature::kMeta}),
    .list_files = site::site_files,
    .recognise = site::recognise_files};

}  // namespace qbank::exporting
