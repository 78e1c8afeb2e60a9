#include "editor/lsp/completion.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "editor/lsp/field_schema.h"
#include "editor/lsp/spot.h"
#include "support/ascii.h"
#include "support/resources.h"
#include "support/wording.h"
#include "yaml/writer.h"

namespace qbank::editor::lsp {
namespace {

constexpr int kFieldKind = 5;
constexpr int kValueKind = 12;
constexpr int kSnippetKind = 15;
constexpr int kSnippetFormat = 2;

// The stem and the options that `qbank new` writes. Each TODO is a stop for the Tab key.
std::string new_question(std::string_view line_break, bool as_snippet) {
  std::string_view form = resource("tools/qbank/templates/question.yaml");
  form.remove_prefix(form.find("stem:"));
  std::string text;
  int stops = 0;
  for (const std::string_view whole : split(form, '\n')) {
    const std::string_view line = trim_end(whole);
    if (line.empty()) break;
    if (!text.empty()) text += line_break;
    const std::size_t todo = as_snippet ? line.find("TODO") : std::string_view::npos;
    text += line.substr(0, todo);
    if (todo < line.size()) text += fmt::format("${{{}:{}}}", ++stops, line.substr(todo));
  }
  return text;
}

class Completer {
 public:
  Completer(const OpenFile& file, Spot spot)
      : file_(file),
        text_(file.document.text()),
        spot_(std::move(spot)),
        schema_(file.is_blueprint(), spot_.path),
        is_json_(ascii_lower(file.path.extension()) == ".json") {}

  Json complete(Snippets snippets) {
    if (spot_.is_name) {
      add_names();
      if (!file_.is_blueprint() && schema_.name().empty() && snippets != Snippets::kNone)
        add_question(snippets == Snippets::kWithStops);
    }
    if (!spot_.has_colon) add_values();
    return std::move(items_);
  }

 private:
  std::string_view neighbour(std::string_view name) const {
    const auto found = spot_.neighbours.find(name);
    return found != spot_.neighbours.end() ? found->second : "";
  }

  std::string written(std::string_view text) const {
    if (is_json_) return dump_json(text);
    const bool is_special = spot_.in_brackets && text.find_first_of(",[]{}") < text.size();
    return is_special ? yaml::yaml_quoted(text) : yaml::yaml_scalar(text);
  }

  Json& add(const std::string& label, int kind, const std::string& text) {
    const std::string_view word = spot_.word.in(text_);
    const std::string_view before = text_.substr(0, spot_.word.begin);
    const bool lacks_space = before.ends_with(':') || before.ends_with('-');
    // The client compares this with what it would replace.
    const std::string_view mark = word.substr(0, without_quotes(word) == word ? 0 : 1);
    return items_.emplace_back(Json{
        {"label", label},
        {"kind", kind},
        {"filterText", fmt::format("{0}{1}{0}", mark, label)},
        {"sortText", fmt::format("{:05}", items_.size())},
        {"textEdit", file_.document.text_edit({spot_.word, (lacks_space ? " " : "") + text})}});
  }

  void add_name(const std::string& name, const std::string& help, const std::string& dash = {}) {
    if (spot_.neighbours.contains(name) && name != without_quotes(spot_.word.in(text_))) return;
    add(name, kFieldKind, dash + written(name) + (spot_.has_colon ? "" : ": "))["documentation"] = {
        {"kind", "markdown"}, {"value", help}};
  }

  void add_value(const std::string& value, const std::string& detail = {}) {
    Json& item = add(value, kValueKind, schema_.is_flag() ? value : written(value));
    if (!detail.empty()) item["detail"] = detail;
  }

  void add_names() {
    const bool is_in_list = spot_.neighbours.contains(kListItem);
    for (const std::string& name : schema_.fields()) {
      if (!is_in_list) add_name(name, schema_.at(name).description());
    }
    // Under `options:`, a field starts a new option.
    const FieldSchema item = schema_.at(kListItem);
    for (const std::string& name : item.fields()) {
      if (!spot_.in_brackets) add_name(name, item.at(name).description(), "- ");
    }
    if (file_.is_blueprint() || schema_.name() != "ignore") return;
    for (const lint::Rule& rule : file_.bank->live.rules().all()) {
      if (rule.enabled && !rule.locked) add_name(rule.name, rule.summary);
    }
  }

  void add_values() {
    for (const std::string& value : schema_.fixed_values()) add_value(value);
    if (file_.is_blueprint()) return;
    std::string_view name = schema_.name();
    if (name == "tags/-") add_tags();
    if (constexpr std::string_view kAlso = "also/-/"; name.starts_with(kAlso)) {
      name.remove_prefix(kAlso.size());
    }
    const Blueprints& blueprints = file_.bank->live.workspace().blueprints;
    for (const Blueprint& one : blueprints) {
      if (name == "exam" && one.readable) add_value(one.exam.code, one.exam.title);
    }
    const Blueprint* blueprint = file_.file->blueprint;
    if (!neighbour("exam").empty()) {
      blueprint = find_blueprint(neighbour("exam"), blueprint, blueprints);
    }
    if (blueprint == nullptr) return;
    const Domain* chosen = find_domain(blueprint->exam, neighbour("domain"));
    for (const Domain& domain : blueprint->exam.domains) {
      if (name == "domain") add_value(domain.id, domain.title);
      if (name != "objective" || (chosen != nullptr && chosen != &domain)) continue;
      for (const Topic& objective : domain.objectives) add_value(objective.id, objective.title);
    }
  }

  void add_tags() {
    for (const auto& [tag, uses] : file_.bank->live.tags()) {
      // The half-typed one is among them.
      if (uses == 1 && tag == trim(without_quotes(spot_.word.in(text_)))) continue;
      add_value(tag, counted(uses, "question"));
    }
  }

  void add_question(bool as_snippet) {
    if (spot_.has_colon || spot_.in_brackets || is_json_) return;
    const std::size_t first_end = line_end(text_, 0);
    const std::string line_break(text_.substr(first_end).starts_with("\r\n") ? "\r\n" : "\n");
    std::string start;
    const std::string_view lead =
        Span{line_start(text_, spot_.word.begin), spot_.word.begin}.in(text_);
    // A client adds the line's own indentation to a snippet.
    std::size_t indent = lead.size();
    if (as_snippet) indent -= std::min(lead.find_first_not_of(' '), indent);
    if (lead.ends_with('-')) ++indent;
    if (spot_.neighbours.contains(kListItem)) {
      start = "- ";
      indent += start.size();
    } else if (spot_.neighbours.contains("stem")) {
      if (!spot_.path.empty() || !trim(text_.substr(spot_.word.end)).empty()) return;
      start = "---" + line_break;
    }
    Json& item = add("question", kSnippetKind,
                     start + new_question(line_break + std::string(indent, ' '), as_snippet));
    item["detail"] = "A new question";
    if (as_snippet) item["insertTextFormat"] = kSnippetFormat;
  }

  const OpenFile& file_;
  std::string_view text_;
  Spot spot_;
  FieldSchema schema_;
  bool is_json_;
  Json items_ = Json::array();
};

}  // namespace

Json completions(const OpenFile& file, std::size_t cursor, Snippets snippets) {
  std::optional<Spot> spot = spot_at(file.document.text(), cursor);
  return spot ? Completer(file, std::move(*spot)).complete(snippets) : Json::array();
}

}  // namespace qbank::editor::lsp
