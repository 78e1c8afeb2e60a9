#include "editor/preview/listing.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <set>

#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::editor::preview {
namespace {

constexpr std::size_t kRowsOnAPage = 100;

template <typename Visit>
void for_each_item(std::span<const ListedFile> files, Visit visit) {
  for (const ListedFile& file : files) {
    if (!file.own.findings.empty()) visit(Item{&file, &file.own});
    for (const Row& row : file.questions) {
      if (row.heading->is_selected) visit(Item{&file, &row});
    }
  }
}

// Rises along the list, because files and headings lie in vectors.
auto rank_of(Item item) {
  const Heading* heading = item.row != nullptr ? item.row->heading : nullptr;
  return std::pair(reinterpret_cast<std::uintptr_t>(item.file),
                   reinterpret_cast<std::uintptr_t>(heading));
}

std::string domain_value(const DomainLabel& domain) { return domain.exam + '/' + domain.id; }

// The values of the filter `finding` that let the row through.
std::set<std::string> finding_values(const Row& row) {
  std::set<std::string> values = {row.findings.empty() ? "none" : "any"};
  for (const lint::Finding* finding : row.findings) {
    values.emplace(lint::severity_name(finding->severity));
    values.insert("rule:" + finding->rule);
  }
  return values;
}

std::string folded(std::string_view text) {
  return is_ascii(text) || find_invalid_utf8(text) ? ascii_lower(text) : fold_case(text);
}

bool mentions(Item item, const std::string& text) {
  const Heading* heading = item.row->heading;
  return contains(folded(item.file->path), text) ||
         (heading != nullptr && contains(folded(heading->name + '\n' + heading->id), text));
}

Json row_json(Item item) {
  Json json = address_json(item);
  json["path"] = item.file->path;
  if (const Heading* heading = item.row->heading) {
    json["name"] = heading->name;
    json["status"] = status_name(heading->status);
  }
  std::map<std::string, std::size_t> counts;
  for (const lint::Finding* finding : item.row->findings) {
    ++counts[std::string(lint::severity_name(finding->severity))];
  }
  json["counts"] = counts;
  return json;
}

}  // namespace

std::string value_of(const Query& query, const std::string& name) {
  const auto found = query.find(name);
  return found == query.end() ? "" : found->second;
}

std::optional<std::uint64_t> number_of(const Query& query, const std::string& name) {
  const std::string text = value_of(query, name);
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && *end == 0 ? std::optional(number) : std::nullopt;
}

std::vector<Item> filtered(std::span<const ListedFile> files, const Query& query) {
  const std::string domain = value_of(query, "domain");
  const std::string status = value_of(query, "status");
  const std::string finding = value_of(query, "finding");
  const std::string text = folded(value_of(query, "text"));
  const auto is_wanted = [&](const DomainLabel& one) { return domain_value(one) == domain; };
  std::vector<Item> items;
  for_each_item(files, [&](Item item) {
    const Heading* heading = item.row->heading;
    if (heading == nullptr && !(domain.empty() && status.empty())) return;
    if (!domain.empty() && std::ranges::none_of(heading->domains, is_wanted)) return;
    if (!status.empty() && status_name(heading->status) != status) return;
    if (!finding.empty() && !finding_values(*item.row).contains(finding)) return;
    if (text.empty() || mentions(item, text)) items.push_back(item);
  });
  return items;
}

Json choices_json(std::span<const ListedFile> files) {
  std::map<std::string, std::pair<const DomainLabel*, std::set<const Row*>>> domains;
  std::map<std::string, std::size_t> statuses;
  std::map<std::string, std::size_t> findings;
  for_each_item(files, [&](Item item) {
    for (const std::string& value : finding_values(*item.row)) ++findings[value];
    if (item.row->heading == nullptr) return;
    ++statuses[std::string(status_name(item.row->heading->status))];
    for (const DomainLabel& domain : item.row->heading->domains) {
      auto& [label, rows] = domains[domain_value(domain)];
      label = &domain;
      rows.insert(item.row);
    }
  });
  Json json = {{"domain", Json::array()}, {"status", statuses}, {"finding", findings}};
  for (const auto& [value, domain] : domains) {
    json["domain"].push_back({{"value", value},
                              {"exam", domain.first->exam},
                              {"title", domain.first->title},
                              {"count", domain.second.size()}});
  }
  return json;
}

Json address_json(Item item) {
  const Heading* heading = item.row->heading;
  return {{"file", item.file->file},
          {"line", heading != nullptr ? heading->begin.line : 0},
          {"serial", heading != nullptr ? heading->serial : 0}};
}

Json list_json(std::span<const Item> items, const Query& query, Item open) {
  // A question may leave the list when it is mended, and still has its neighbours there.
  const auto here = std::ranges::lower_bound(items, rank_of(open), {}, rank_of);
  const auto next = std::ranges::upper_bound(items, rank_of(open), {}, rank_of);
  const auto at = static_cast<std::size_t>(here - items.begin());
  const std::size_t last_page = items.empty() ? 0 : (items.size() - 1) / kRowsOnAPage;
  const std::size_t page =
      std::min<std::uint64_t>(number_of(query, "page").value_or(at / kRowsOnAPage), last_page);
  const std::size_t first = page * kRowsOnAPage;
  Json json = {{"count", items.size()}, {"page", page}, {"first", first}, {"rows", Json::array()}};
  for (const Item item : items.subspan(first, std::min(kRowsOnAPage, items.size() - first))) {
    json["rows"].push_back(row_json(item));
  }
  if (at > 0) json["previous"] = address_json(items[at - 1]);
  if (next != items.end()) json["next"] = address_json(*next);
  return json;
}

}  // namespace qbank::editor::preview
