#include "import/text/dialects.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "import/table/field_map.h"
#include "import/table/item_fields.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "yaml/reader.h"

namespace qbank::importing {
namespace {

struct MatterField {
  std::string name;
  ItemField field = ItemField::kUnknown;
  std::vector<std::string> values = {};

  std::string joined() const {
    std::string text;
    for (const std::string& value : values) text += (text.empty() ? "" : ", ") + value;
    return text;
  }
};

// With both lines of dashes; 0 if there is none.
std::size_t length_of_front_matter(std::span<const MarkedLine> lines) {
  static const RE2 kField(R"([\w-]+:(?: .*)?)");
  if (lines.size() < 3 || trim(lines[0].text) != "---" || !full_match(lines[1].text, kField))
    return 0;
  const auto end = std::find_if(lines.begin() + 1, lines.end(), [](const MarkedLine& line) {
    return trim_end(line.text) == "---";
  });
  return end == lines.end() ? 0 : static_cast<std::size_t>(end - lines.begin()) + 1;
}

// None if the YAML has a fault.
std::vector<MatterField> matter_fields(const std::string& text, const ReadOptions& options,
                                       std::set<std::string>& used_map) {
  const Source source("", text);
  const yaml::YamlFile file = yaml::read_yaml(source);
  std::vector<MatterField> fields;
  if (file.documents.size() != 1 || !file.problems.empty()) return fields;
  for (const yaml::Field& own : file.documents[0].fields()) {
    MatterField field{std::string(own.key.text), field_named(own.key.text).field};
    for (const yaml::Node& value :
         own.value.is_list() ? own.value.items : std::span(&own.value, 1)) {
      field.values.push_back(value.is_scalar() ? std::string(trim(value.text))
                                               : dump_json(yaml::to_json(value)));
    }
    for (const FieldMapping& mapping : options.map) {
      if (ascii_lower(mapping.column) != ascii_lower(field.name)) continue;
      field.field = mapping.name.field;
      used_map.insert(mapping.entry);
    }
    fields.push_back(std::move(field));
  }
  return fields;
}

bool holds_question(const MatterField& field) { return field.joined().ends_with('?'); }

void take_asking_title(std::vector<MatterField>& fields) {
  if (std::ranges::count(fields, ItemField::kStem, &MatterField::field) > 0) return;
  for (MatterField& field : fields) {
    if (field.field == ItemField::kTitle && holds_question(field)) field.field = ItemField::kStem;
  }
}

// Takes the fields that the grammar reads, and types them above and below the body.
void type_fields(std::vector<MatterField>& fields, std::vector<MarkedLine>& body) {
  std::string head;
  std::string tail;
  std::erase_if(fields, [&](const MatterField& field) {
    if (field.field == ItemField::kStem) head = "Question: " + field.joined();
    if (gives_key(field.field)) tail += "\nAnswer: " + field.joined();
    if (field.field == ItemField::kOptions) {
      std::string options;
      for (const std::string& value : field.values) options += "\n- [ ] " + value;
      tail = options + tail;
    }
    return field.field == ItemField::kStem || field.field == ItemField::kOptions ||
           gives_key(field.field);
  });
  std::vector<MarkedLine> typed;
  const std::size_t last = body.empty() ? 1 : body.back().number;
  head += '\n';
  for (const std::string_view line : split(head, '\n')) typed.push_back({1, std::string(line)});
  typed.insert(typed.end(), body.begin(), body.end());
  for (const std::string_view line : split(tail, '\n')) typed.push_back({last, std::string(line)});
  body = std::move(typed);
}

void describe(Item& item, const std::vector<MatterField>& fields) {
  for (const MatterField& field : fields) {
    const std::string value = field.joined();
    if (field.field == ItemField::kIgnored) continue;
    if (field.field == ItemField::kTitle && item.stem.value.empty()) {
      item.stem = markdown_text(value);
    } else if (field.field == ItemField::kUnknown && value.starts_with("http") &&
               !contains(value, " ")) {
      item.references.push_back({{}, value});
    } else {
      set_item_field(item, field.field, field.name, value);
    }
  }
}

Reading refusal(Skip skip) {
  Reading reading;
  reading.skips.push_back(std::move(skip));
  return reading;
}

}  // namespace

Reading read_with_front_matter(std::vector<MarkedLine> lines, TypedSource source,
                               const ReadOptions& options) {
  static const RE2 kQuizdown(R"(^(?:(?:shuffle_?[aAqQ]\w+|primary_?[cC]olor):|\{\{. ?quizdown))");
  const std::size_t length = length_of_front_matter(lines);
  source.is_quizdown = std::ranges::any_of(
      lines, [](const MarkedLine& line) { return partial_match(line.text, kQuizdown); });
  if (length == 0) return read_typed_quiz(lines, source);
  std::string text;
  for (const MarkedLine& line : std::span(lines).subspan(1, length - 2)) text += line.text + '\n';
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(length));

  std::set<std::string> used_map;
  std::vector<MatterField> fields = matter_fields(text, options, used_map);
  const bool is_readable = !fields.empty();
  Reading reading = read_typed_quiz(lines, source);
  if (reading.items.size() <= 1 && is_readable) {
    take_asking_title(fields);
    // Hugo's quizzes have the stem here, and hints as quizdown does.
    source.is_quizdown |= std::ranges::count(fields, ItemField::kStem, &MatterField::field) > 0;
    type_fields(fields, lines);
    reading = read_typed_quiz(lines, source);
    reading.used_map = std::move(used_map);
  }
  const SourceLocation top{source.file.path, 1};
  if (reading.items.size() == 1 && !is_readable) {
    return refusal({Skip::Kind::kUnreadable, top,
                    "its front matter is not valid YAML; put each value in single quotes"});
  }
  if (reading.items.size() != 1) {
    reading.ledger.aside(top, text, "front matter");
    return reading;
  }
  Item& item = reading.items[0];
  describe(item, fields);
  reading.ledger.furniture(top, text, "front matter");
  const auto asking = std::ranges::find_if(fields, [](const MatterField& field) {
    return field.field == ItemField::kUnknown && holds_question(field);
  });
  if (item.stem.empty() || (asking != fields.end() && !contains(item.stem.value, "?"))) {
    return refusal(
        {Skip::Kind::kUnclear, top,
         fmt::format("its question is not in the text; if a field of the front matter holds it, "
                     "name that, as in --map stem={}",
                     (asking != fields.end() ? *asking : fields[0]).name)});
  }
  return reading;
}

}  // namespace qbank::importing
