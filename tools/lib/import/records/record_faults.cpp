#include "import/records/record_parts.h"

#include <algorithm>
#include <array>

#include "support/ascii.h"
#include "support/regex.h"
#include "yaml/lost_text.h"

namespace qbank::importing {
namespace {

std::string syntax_reason(const Problem& problem, const RecordDocument& document) {
  // The advice is for YAML.
  return problem.help.empty() || document.is_json ? problem.message
                                                  : problem.message + "; " + problem.help;
}

// The names under which the record has what learners see; entries of lists have none.
void add_shown_names(const yaml::Node& node, RecordNames& names,
                     std::vector<std::string_view>& shown) {
  using enum ItemField;
  for (const yaml::Node& entry : node.items) add_shown_names(entry, names, shown);
  for (const yaml::Field& field : node.fields()) {
    const std::string_view name = field.key.text;
    const ItemField kind = names.meaning_of(name).field;
    if (is_one_of(kind,
                  std::array{kStem, kContext, kOption, kWrong, kRationale, kExplanation, kTrap}) ||
        name == "txt" || name == "value" ||
        (kind == kKey && node.find("incorrect_answers") != nullptr)) {
      shown.push_back(name);
    }
    add_shown_names(field.value, names, shown);
  }
}

}  // namespace

std::vector<SourceRecord> sound_records(const std::vector<RecordDocument>& documents,
                                        const std::vector<SourceRecord>& records,
                                        RecordNames& names, Reading& reading) {
  std::vector<SourceRecord> sound;
  auto next = records.begin();
  for (const RecordDocument& document : documents) {
    std::multimap<std::size_t, const Problem*> problems;
    for (const Problem& problem : document.tree.problems)
      problems.emplace(problem.span.begin, &problem);
    for (; next != records.end() && next->document == &document; ++next) {
      const auto first = problems.lower_bound(next->node->span.begin);
      const auto end = problems.upper_bound(next->node->span.end);
      if (first == end && !next->node->broken) {
        sound.push_back(*next);
        continue;
      }
      const RecordFields fields = names.fields_of(*next->node);
      const RecordField* stem = stem_field(fields);
      reading.skips.push_back({Skip::Kind::kUnreadable,
                               first == end ? next->origin() : document.origin_at(first->first),
                               first == end ? "it rests on a part of the file that is damaged"
                                            : syntax_reason(*first->second, document),
                               stem == nullptr ? "" : text_in(*stem->value)});
      problems.erase(first, end);
    }
    for (const auto& [offset, problem] : problems) {
      reading.skips.push_back(
          {Skip::Kind::kUnreadable, document.origin_at(offset), syntax_reason(*problem, document)});
      if (documents.size() > 1) break;
    }
  }
  return sound;
}

void doubt_lost_texts(Item& item, const SourceRecord& record, RecordNames& names) {
  const RecordDocument& document = *record.document;
  const std::string_view text = document.source->text();
  if (document.is_json && !contains(record.node->span.in(text), "\\")) return;
  std::vector<std::string_view> shown = {""};
  add_shown_names(*record.node, names, shown);
  std::vector<Problem> problems;
  yaml::find_lost_texts(text, document.tree, *record.node, shown, problems);
  // Programs leave a carriage return in a text; only before a small letter may it be TeX's \right.
  static const RE2 kReturn(R"(\\r(?:[^a-z].*)?)");
  std::erase_if(problems,
                [&](const Problem& one) { return full_match(one.span.in(text), kReturn); });
  if (!problems.empty()) item.doubts.add(Doubt::kContent, problems[0].message);
}

}  // namespace qbank::importing
