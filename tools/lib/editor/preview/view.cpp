#include "editor/preview/view.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

#include "bank/loader.h"
#include "export/site/pages.h"
#include "report/excerpt.h"
#include "support/ascii.h"
#include "support/files.h"

namespace qbank::editor::preview {
namespace {

// An editor may spell a path in another letter case, or reach it through a link.
const ListedFile* find_file(std::span<const ListedFile> files, const Path& asked) {
  const Path wanted = asked.lexically_normal();
  auto found = std::ranges::find(files, wanted.string(), &ListedFile::file);
  if (found != files.end()) return &*found;
  const std::string name = ascii_lower(wanted.filename());
  found = std::ranges::find_if(files, [&](const ListedFile& file) {
    const Path path = file.file;
    // Even a look at a network share would send it the user's credentials.
    return ascii_lower(path.filename()) == name &&
           ascii_lower(path.root()) == ascii_lower(wanted.root()) &&
           real_path(path) == real_path(wanted);
  });
  return found != files.end() ? &*found : nullptr;
}

const Row& find_row(const ListedFile& file, const Query& query) {
  const std::uint64_t serial = number_of(query, "serial").value_or(0);
  const auto same =
      std::ranges::find(file.questions, serial, [](const Row& row) { return row.heading->serial; });
  if (same != file.questions.end()) return *same;
  const std::size_t line = number_of(query, "line").value_or(1);
  const Row* above = file.question_at({line, std::numeric_limits<std::size_t>::max()});
  const bool may_be_unread =
      !file.is_whole && (serial != 0 || above == nullptr || line > above->heading->end.line);
  if (file.questions.empty() || ((line == 0 || may_be_unread) && !file.own.findings.empty())) {
    return file.own;
  }
  return above != nullptr ? *above : file.questions.front();
}

Json findings_json(const Row& row, const Source& source, std::span<const ListedFile> files) {
  Json all = Json::array();
  for (const lint::Finding* finding : row.findings) {
    Json related = Json::array();
    for (const auto& [location, message] : finding->related) {
      const auto other = std::ranges::find(files, location.path, &ListedFile::path);
      related.push_back({{"message", message},
                         {"path", location.path},
                         {"line", location.begin.line},
                         {"file", other != files.end() ? other->file : ""}});
    }
    all.push_back({{"severity", lint::severity_name(finding->severity)},
                   {"rule", finding->rule},
                   {"message", finding->message},
                   {"help", finding->help},
                   {"line", finding->location.begin.line},
                   {"excerpt", report::excerpt_of(source, finding->location).line},
                   {"isFixable", finding->fix.has_value()},
                   {"related", std::move(related)}});
  }
  return all;
}

Json open_json(const WatchedBank& bank, Item item) {
  Json json = address_json(item);
  json["path"] = item.file->path;
  const bank::Workspace& workspace = bank.workspace();
  const auto place = static_cast<std::size_t>(item.file - bank.files().data());
  if (place >= workspace.files.size()) {
    // Only a question file is quoted.
    json["findings"] = findings_json(*item.row, Source(item.file->path, ""), bank.files());
    return json;
  }
  const bank::QuestionFile content = bank::Loader(workspace, true).load(workspace.files[place]);
  json["findings"] = findings_json(*item.row, *content.source, bank.files());
  if (item.row->heading == nullptr) return json;
  json["fileFindings"] = findings_json(item.file->own, *content.source, bank.files());
  // If the file has changed since it was checked, the next view will be right.
  const auto index = static_cast<std::size_t>(item.row - item.file->questions.data());
  if (index >= content.questions.size()) return json;
  const Question& question = content.questions[index].question;
  const DomainLabel& domain = item.row->heading->domains.front();
  json["question"] = {{"title", question.title.value},
                      {"status", status_name(question.status)},
                      {"exam", domain.exam},
                      {"domain", domain.title},
                      {"article", exporting::site::lone_article(question)},
                      {"details", exporting::site::lone_details(question)}};
  return json;
}

}  // namespace

Json view_of(const WatchedBank& bank, const Query& query) {
  if (!bank.trouble().empty()) return {{"version", bank.version()}, {"trouble", bank.trouble()}};
  const std::vector<Item> items = filtered(bank.files(), query);
  Item open;
  if (const std::string asked = value_of(query, "file"); asked.empty()) {
    if (!items.empty()) open = items.front();
  } else if (const ListedFile* file = find_file(bank.files(), asked)) {
    open = {file, &find_row(*file, query)};
  }
  const bank::SiteSettings& site = bank.workspace().settings.site;
  Json json = {{"version", bank.version()},
               {"title", site.title},
               {"accent", site.accent},
               {"choices", choices_json(bank.files())},
               {"list", list_json(items, query, open)}};
  if (open.row != nullptr) json["open"] = open_json(bank, open);
  return json;
}

}  // namespace qbank::editor::preview
