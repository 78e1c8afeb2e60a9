#include "lint/rule.h"

#include <algorithm>

#include "bank/text.h"
#include "schema/document.h"

namespace qbank {
namespace {

// One pass, so that braces in a user's text are never taken for a name.
std::string fill_in(std::string_view wording, const Values& values) {
  std::string text;
  for (std::size_t at = 0; at < wording.size(); ++at) {
    const std::size_t close = wording[at] == '{' ? wording.find('}', at) : std::string_view::npos;
    const auto value = std::find_if(values.begin(), values.end(), [&](const auto& candidate) {
      return close != std::string_view::npos && candidate.first == Span{at + 1, close}.in(wording);
    });
    if (value == values.end()) {
      text += wording[at];
    } else {
      text += value->second;
      at = close;
    }
  }
  return text;
}

Wording read_wording(const Node& map) {
  return {clean_text(map.text_at("message")), clean_text(map.text_at("help"))};
}

std::vector<Example> read_examples(std::span<const Node> items) {
  std::vector<Example> examples;
  for (const Node& item : items) {
    Example& example = examples.emplace_back();
    if (item.is_scalar()) example.emplace_back("question.yaml", item.text);
    for (const Field& file : item.fields()) example.emplace_back(file.key.text, file.value.text);
  }
  return examples;
}

std::span<const Field> fields_at(const Node& map, std::string_view key) {
  const Node* value = map.find(key);
  return value != nullptr ? value->fields() : std::span<const Field>();
}

}  // namespace

Finding Rule::finding(Location location, const Values& values, std::string_view wording) const {
  const Wording& words = wordings.at(std::string(wording));
  return {name, severity, std::move(location), fill_in(words.message, values),
          fill_in(words.help, values)};
}

double Rule::number(const std::string& option) const {
  return options.at(option).value.number.value();
}

const std::vector<std::string>& Rule::texts(const std::string& option) const {
  return options.at(option).value.texts.value();
}

Severity parse_severity(std::string_view name) {
  if (name == "error") return Severity::kError;
  return name == "warning" ? Severity::kWarning : Severity::kNote;
}

Rule read_rule(std::string name, const Document& document) {
  const Node& root = document.root();
  Rule rule;
  rule.name = std::move(name);
  rule.summary = clean_text(root.text_at("summary"));
  rule.why = clean_text(root.text_at("why"));
  rule.severity = parse_severity(root.text_at("severity"));
  rule.enabled = root.flag_at("enabled", true);
  rule.locked = root.flag_at("locked", false);
  rule.wordings[""] = read_wording(root);
  for (const Field& wording : fields_at(root, "cases")) {
    rule.wordings[std::string(wording.key.text)] = read_wording(wording.value);
  }
  for (const Field& option : fields_at(root, "options")) {
    rule.options[std::string(option.key.text)] = {clean_text(option.value.text_at("description")),
                                                  read_option_value(*option.value.find("default")),
                                                  document.where(option.key)};
  }
  rule.bad = read_examples(root.items_at("bad"));
  rule.good = read_examples(root.items_at("good"));
  return rule;
}

}  // namespace qbank
