#include <fmt/format.h>

#include "formats/sheet_layout.h"
#include "import/update/update.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool is_key_change(const FieldValues& change) { return change.field == "key"; }

std::string row_heading(const SourceLocation& origin, std::string_view severity,
                        const std::string& id) {
  return fmt::format("{}: {}{}", to_string(origin), severity, id.empty() ? "" : ": " + id);
}

std::string indented_lines(std::string_view text) {
  return replace_all(printable_lines(with_lf(text)), "\n", "\n         ");
}

std::string shown_value(std::string_view text) {
  return text.empty() ? "(nothing)" : indented_lines(text);
}

// Long texts are cut to show where they start to differ.
std::string shown_change(const FieldValues& change) {
  constexpr std::size_t kContext = 20;
  constexpr std::size_t kLongest = 70;
  if (change.bank.empty()) return "added " + printable(shorten(change.sheet, kLongest));
  if (change.sheet.empty()) return "removed " + printable(shorten(change.bank, kLongest));
  if (shorten(change.bank, change.bank.size()) == shorten(change.sheet, change.sheet.size()))
    return "only its spaces or line breaks have changed";
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(change.bank, change.sheet).in1 -
                                             change.bank.begin());
  const bool is_long = std::max(change.bank.size(), change.sheet.size()) > kLongest;
  std::size_t start = is_long && same > kContext ? same - kContext : 0;
  while (start > 0 && is_utf8_continuation(change.bank[start])) --start;
  const auto cut = [&](std::string_view text) {
    return (start > 0 ? "..." : "") + shorten(text.substr(start), kLongest);
  };
  return printable(fmt::format("'{}' is now '{}'", cut(change.bank), cut(change.sheet)));
}

struct ReportParts {
  std::string keys;
  std::string changes;
  std::string warnings;
  std::string errors;
};

void add_row_report(const RowUpdate& row, ReportParts& parts) {
  const Merge& merge = row.merge;
  const auto line = [&](std::string_view severity, const std::string& text) {
    const std::string file = row.file.empty() ? "" : " (" + row.file + ")";
    return printable(fmt::format("{}{}{}{}", row_heading(row.origin, severity, row.id), file,
                                 text.empty() ? "" : ": ", text)) +
           '\n';
  };
  std::string others;
  for (const FieldValues& change : merge.changes) {
    if (is_key_change(change)) {
      parts.keys +=
          line("new key", "") + fmt::format("  was: {}\n  now: {}\n", shown_value(change.bank),
                                            shown_value(change.sheet));
    } else {
      others += fmt::format("  {}: {}\n", change.field, shown_change(change));
    }
  }
  if (!others.empty()) parts.changes += line("changed", "") + others;
  if (!merge.fault.empty()) parts.errors += line("error", "left alone, since " + merge.fault);
  for (const FieldValues& conflict : merge.conflicts) {
    parts.errors += line("conflict", conflict.field);
    parts.errors += fmt::format("  bank:  {}\n  sheet: {}\n", shown_value(conflict.bank),
                                shown_value(conflict.sheet));
  }
  for (const std::string& warning : merge.warnings)
    (merge.conflicts.empty() ? parts.warnings : parts.errors) += line("warning", warning);
}

template <typename Test>
std::size_t count_rows(const Update& update, Test test) {
  return static_cast<std::size_t>(
      std::ranges::count_if(update.rows, [&](const RowUpdate& row) { return test(row.merge); }));
}

Json update_summary(const Update& update) {
  using M = const Merge&;
  return {{"rows", update.rows.size() + update.new_rows.size()},
          {"changed", count_rows(update, [](M m) { return !m.changes.empty(); })},
          {"keys",
           count_rows(update, [](M m) { return std::ranges::any_of(m.changes, is_key_change); })},
          {"conflicts", count_rows(update, [](M m) { return !m.conflicts.empty(); })},
          {"refused", count_rows(update, [](M m) { return !m.fault.empty(); })},
          {"new", update.new_rows.size()},
          {"comments", update.comments.size()}};
}

std::string update_advice(const Update& update) {
  const auto has_conflicts = [](const RowUpdate& row) { return !row.merge.conflicts.empty(); };
  const auto first = std::ranges::find_if(update.rows, has_conflicts);
  if (first == update.rows.end()) return {};
  return fmt::format(
      "{}Settle each conflict in the file or in the sheet, or add --prefer-sheet to take the "
      "sheet's values.\n",
      first->remembers
          ? ""
          : "The sheet does not remember what it was exported from, so each difference "
            "is a conflict.\n");
}

Json placed_json(const SourceLocation& origin, const std::string& id) {
  Json json{{"path", origin.path}, {"line", origin.line}};
  if (!origin.sheet.empty()) json["sheet"] = origin.sheet;
  json["id"] = id;
  return json;
}

Json values_json(const std::vector<FieldValues>& all) {
  Json list = Json::array();
  for (const auto& [field, bank, sheet] : all)
    list.push_back({{"field", field}, {"bank", bank}, {"sheet", sheet}});
  return list;
}

}  // namespace

std::string update_as_text(const Update& update, bool dry_run) {
  ReportParts parts;
  for (const Notice& notice : update.notices)
    parts.warnings += printable(row_heading(notice.origin, "note", notice.message)) + '\n';
  for (const RowUpdate& row : update.rows) add_row_report(row, parts);
  std::string comments;
  for (const RowComment& comment : update.comments) {
    const bool is_usual = comment.column == formats::kCommentColumn;
    comments += printable(fmt::format("{}: {}", row_heading(comment.origin, "comment", comment.id),
                                      is_usual ? "" : comment.column + ": "));
    comments += indented_lines(comment.text);
    comments += '\n';
  }
  std::string text;
  for (const std::string* part :
       {&parts.keys, &parts.changes, &comments, &parts.warnings, &parts.errors}) {
    if (!part->empty()) text += *part + '\n';
  }
  const Json summary = update_summary(update);
  const auto count = [&](const char* name) { return summary[name].get<std::size_t>(); };
  text += fmt::format("Read {}: {} {}{}, {} in conflict, {} left alone, {} new.\n",
                      counted(count("rows"), "row"), counted(count("changed"), "question"),
                      dry_run ? "to change" : "changed",
                      count("keys") == 0 ? "" : fmt::format(" ({})", counted(count("keys"), "key")),
                      count("conflicts"), count("refused"), count("new"));
  return text + update_advice(update);
}

Json update_as_json(const Update& update) {
  Json json{{"summary", update_summary(update)},
            {"rows", Json::array()},
            {"comments", Json::array()},
            {"notes", Json::array()}};
  for (const RowUpdate& row : update.rows) {
    const Merge& merge = row.merge;
    if (merge.changes.empty() && merge.conflicts.empty() && merge.warnings.empty() &&
        merge.fault.empty()) {
      continue;
    }
    Json& object = json["rows"].emplace_back(placed_json(row.origin, row.id));
    if (!row.file.empty()) object["question"] = row.file;
    object["changes"] = values_json(merge.changes);
    object["conflicts"] = values_json(merge.conflicts);
    object["warnings"] = merge.warnings;
    if (!merge.fault.empty()) object["refused"] = merge.fault;
  }
  for (const RowComment& comment : update.comments) {
    Json& object = json["comments"].emplace_back(placed_json(comment.origin, comment.id));
    object["column"] = comment.column;
    object["text"] = comment.text;
  }
  for (const Notice& notice : update.notices) json["notes"].push_back(notice.message);
  return json;
}

}  // namespace qbank::importing
