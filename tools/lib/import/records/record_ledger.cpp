#include "import/records/record_parts.h"

#include <unordered_set>

#include "support/ascii.h"

namespace qbank::importing {
namespace {

void take_down_value(const yaml::Node& node, const SourceRecord& record, Ledger& ledger,
                     std::vector<Span>& taken) {
  for (const yaml::Node& entry : node.items) take_down_value(entry, record, ledger, taken);
  for (const yaml::Field& field : node.fields())
    take_down_value(field.value, record, ledger, taken);
  if (!node.is_scalar()) return;
  const std::size_t start = record.document->first_offset;
  taken.push_back({start + node.span.begin, start + node.span.end});
  // These are no words, and `meta` may spell them differently.
  if (is_null_value(node) || node.to_number() || node.to_bool()) return;
  // What an alias or a data frame brings from afar belongs to the record all the same.
  const Span own = record.node->span;
  const bool is_within = node.span.begin >= own.begin && node.span.begin < own.end;
  ledger.add(record.document->origin_at(is_within ? node.span.begin : own.begin), node.text);
}

}  // namespace

void take_down_records(std::span<const SourceRecord> records, const Input& input, Ledger& ledger) {
  const std::string_view text = input.text;
  std::vector<Span> taken = {{text.size(), text.size()}};
  for (const SourceRecord& record : records) take_down_value(*record.node, record, ledger, taken);
  std::ranges::sort(taken, {}, &Span::begin);

  constexpr std::string_view kSyntax = " \t\"'{}[],:-";
  std::unordered_set<std::string_view> seen;  // Each record has the same names.
  SourceLocation where{input.path, 1};
  std::size_t done = 0;
  for (const Span span : taken) {
    for (std::string_view rest : split(Span{done, std::max(done, span.begin)}.in(text), '\n')) {
      rest.remove_prefix(std::min(rest.find_first_not_of(kSyntax), rest.size()));
      rest = rest.substr(0, rest.find_last_not_of(kSyntax) + 1);
      if (rest.empty() || !seen.insert(rest).second) continue;
      const auto at = static_cast<std::size_t>(rest.data() - text.data());
      where.line +=
          static_cast<std::size_t>(std::ranges::count(Span{where.offset, at}.in(text), '\n'));
      where.offset = at;
      ledger.furniture(where, rest, "a field's name, a comment, or text around the questions");
    }
    done = std::max(done, span.end);
  }
}

}  // namespace qbank::importing
