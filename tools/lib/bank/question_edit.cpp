#include "bank/question_edit.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <map>
#include <set>

#include "support/ascii.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/wording.h"
#include "yaml/steps.h"

namespace qbank::bank {
namespace {

// Those of a question, and then those of the groups inside one.
constexpr auto kFieldOrder = std::to_array<std::string_view>(
    {"id",       "status",      "title",    "exam",        "domain", "objective",  "also",
     "tags",     "difficulty",  "language", "translation", "type",   "shuffle",    "markup",
     "exhibits", "stem",        "options",  "explanation", "trap",   "references", "author",
     "review",   "origin",      "license",  "ignore",      "meta",   "image",      "alt",
     "syntax",   "text",        "caption",  "correct",     "pin",    "rationale",  "url",
     "name",     "credentials", "role",     "of",          "by",     "date",       "blueprint",
     "revision"});

// Far more than any edit takes. It ends the work on a layout that the edits do not understand.
constexpr std::size_t kMaxSteps = 100;

// As to_json, except that outside `meta` a null is the text that was typed for it.
Json written_value(const yaml::Node& node) {
  if (node.is_scalar()) {
    Json value = yaml::to_json(node);
    return value.is_null() ? Json(node.text) : value;
  }
  Json value = node.is_list() ? Json::array() : Json::object();
  for (const yaml::Node& item : node.items) value.push_back(written_value(item));
  for (const yaml::Field& field : node.fields()) {
    value.get_ref<Json::object_t&>().emplace_back(field.key.text, field.key.text == "meta"
                                                                      ? yaml::to_json(field.value)
                                                                      : written_value(field.value));
  }
  return value;
}

Json without_null_fields(Json value) {
  if (!value.is_structured()) return value;
  for (auto entry = value.begin(); entry != value.end();) {
    *entry = without_null_fields(std::move(*entry));
    entry = entry->is_null() ? value.erase(entry) : std::next(entry);
  }
  return value;
}

// Returns false if there is no such place.
bool put_at(Json& holder, std::span<const std::string_view> path, const Json& value) {
  const std::string step(path[0]);
  const bool removes = value.is_null();
  if (holder.is_array()) {
    std::size_t item = 0;
    const auto read = std::from_chars(step.data(), step.data() + step.size(), item);
    if (step.empty() || read.ptr != step.data() + step.size()) return false;
    if (item >= holder.size() && (removes || item > holder.size())) return removes;
    if (path.size() > 1) return put_at(holder[item], path.subspan(1), value);
    if (removes) {
      holder.erase(item);
    } else {
      holder[item] = value;
    }
    return true;
  }
  if (removes && !holder.contains(step)) return true;
  const bool is_unwritten = holder.is_string() && holder.get_ref<std::string&>().empty();
  if (holder.is_null() || is_unwritten) holder = Json::object();
  if (!holder.is_object()) return false;
  if (path.size() == 1) {
    holder[step] = value;
  } else if (!put_at(holder[step], path.subspan(1), value)) {
    return false;
  }
  if (removes && (path.size() == 1 || holder[step].empty())) holder.erase(step);
  return true;
}

// What a question is to become.
struct Goal {
  Json value = Json::object();
  yaml::ItemOrder options = {};
};

// Returns false unless each present option is named at most once.
bool reorder_options(Goal& goal, const yaml::ItemOrder& order) {
  const Json present = goal.value.value("options", Json::array());
  Json options = Json::array();
  yaml::ItemOrder written;
  std::set<std::size_t> seen;
  for (const std::optional<std::size_t>& item : order) {
    if (item && (!present.is_array() || *item >= present.size() || !seen.insert(*item).second)) {
      return false;
    }
    options.push_back(item ? present[*item] : Json::object());
    written.push_back(item && *item < goal.options.size() ? goal.options[*item] : item);
  }
  goal.value["options"] = std::move(options);
  goal.options = std::move(written);
  return true;
}

// The anchors on texts, each with the span that names it.
void add_text_anchors(std::string_view source, const yaml::Node& node,
                      std::map<std::size_t, std::string_view>& anchors) {
  if (node.alias) return;
  static const RE2 kAnchor(R"(&\S+ +)");
  const std::string_view prefix = source.substr(node.span.begin - node.prefix, node.prefix);
  if (node.is_scalar() && full_match(prefix, kAnchor))
    anchors[node.span.begin - node.prefix] = prefix;
  for (const yaml::Node& item : node.items) add_text_anchors(source, item, anchors);
  for (const yaml::Field& field : node.fields()) add_text_anchors(source, field.value, anchors);
}

std::map<std::size_t, std::string_view> text_anchors(const Source& source,
                                                     const yaml::YamlFile& tree) {
  std::map<std::size_t, std::string_view> anchors;
  for (const yaml::Node& document : tree.documents) {
    add_text_anchors(source.text(), document, anchors);
  }
  return anchors;
}

class FileEditor {
 public:
  explicit FileEditor(const QuestionFile& file)
      : file_(file),
        before_(question_nodes(file.tree)),
        source_(file.source.get()),
        tree_(&file.tree),
        nodes_(before_) {
    if (!file.problems.empty() || before_.size() != file.questions.size()) {
      throw Error(file.source->path() +
                  ": this file cannot be changed until it can be read whole\n"
                  "  help: run qlint on it, and mend what that finds");
    }
  }

  void plan(const QuestionEdit& edit) {
    const std::size_t place = edit.question;
    const yaml::Node& node = *before_.at(place);
    if (!node.is_map()) refuse(place, "this is not a question", "run qlint on the file");
    if (!goals_.contains(place)) goals_[place].value = written_value(node);
    Goal& goal = goals_[place];
    if (!edit.options.empty() && !reorder_options(goal, edit.options)) {
      refuse(place, "this question does not have those options", "run qlint on the file");
    }
    for (const FieldChange& change : edit.fields) {
      const std::vector<std::string_view> path = split(change.path, '/');
      const Json value = path.at(0) == "meta" ? change.value : without_null_fields(change.value);
      if (!put_at(goal.value, path, value)) {
        refuse(place, "this question has no place for " + quote(change.path), "change it by hand");
      }
    }
  }

  std::string finish() {
    for (const bool writes_out : {false, true}) {
      while (take_step(writes_out)) {
      }
    }
    if (!file_.tree.used_anchors.empty()) remove_spent_anchors();
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      const auto goal = goals_.find(i);
      if (!yaml::holds_value(
              *nodes_[i], goal != goals_.end() ? goal->second.value : written_value(*before_[i]))) {
        refuse_layout(i);
      }
    }
    return encode_text(source_->text(), file_.source->encoding());
  }

 private:
  [[noreturn]] void refuse(std::size_t place, const std::string& message,
                           std::string_view help) const {
    throw Error(fmt::format("{}: {}\n  help: {}",
                            file_and_line(file_.questions[place].question.location), message,
                            help));
  }

  [[noreturn]] void refuse_layout(std::size_t place) const {
    const std::string message = "the change cannot be written without changing something else";
    refuse(place, message,
           file_.tree.used_anchors.empty()
               ? "make it by hand, or write the question with one field on each line"
               : "write out the aliases and merges that share it, and try again");
  }

  bool take_step(bool writes_out) {
    yaml::Step step(source_->text(), *tree_, kFieldOrder, writes_out);
    bool goes_on = false;
    for (auto& [place, goal] : goals_) {
      const yaml::Node& node = *nodes_[place];
      if (node.alias) continue;
      if (goal.options.empty()) {
        step.towards(node, goal.value);
        continue;
      }
      goes_on = true;
      // Fields that add or remove options have the last word.
      if (goal.value.value("options", Json()).size() != goal.options.size()) {
        goal.options.clear();
      } else if (!step.arrange(node, "options", goal.options, goal.value["options"])) {
        refuse(place, "the options of this question are tied in place by YAML aliases or layout",
               "write out the aliases, put each option on a line of its own, and try again");
      }
    }
    std::vector<Edit> edits = step.take_edits();
    if (edits.empty()) return goes_on;
    apply(std::move(edits));
    return true;
  }

  void apply(std::vector<Edit> edits) {
    // The questions come in order, so this is the first one that the step changes.
    const std::size_t offset = edits[0].span.begin;
    const auto first = std::ranges::find_if(
        goals_, [&](const auto& goal) { return nodes_[goal.first]->span.end >= offset; });
    const std::size_t place = (first != goals_.end() ? *first : *goals_.rbegin()).first;

    const std::string text = apply_edits(source_->text(), std::move(edits));
    edited_ =
        std::make_unique<Source>(file_.source->path(), encode_text(text, file_.source->encoding()));
    edited_tree_ = std::make_unique<yaml::YamlFile>(read_question_yaml(*edited_));
    source_ = edited_.get();
    tree_ = edited_tree_.get();
    nodes_ = question_nodes(*tree_);
    if (!tree_->problems.empty() && tree_->problems[0].kind != Problem::Kind::kSyntax) {
      refuse(place, "after the change, " + tree_->problems[0].message, tree_->problems[0].help);
    }
    if (!tree_->problems.empty() || nodes_.size() != before_.size() || ++steps_ > kMaxSteps) {
      refuse_layout(place);
    }
  }

  // Once its last alias is gone, an anchor before a text looks like a part of it that YAML drops.
  void remove_spent_anchors() {
    std::set<std::string_view> were_used;
    for (const auto& [offset, anchor] : text_anchors(*file_.source, file_.tree)) {
      if (file_.tree.used_anchors.contains(offset)) were_used.insert(anchor);
    }
    std::vector<Edit> edits;
    for (const auto& [offset, anchor] : text_anchors(*source_, *tree_)) {
      if (tree_->used_anchors.contains(offset) || !were_used.contains(anchor)) continue;
      edits.push_back({{offset, offset + anchor.size()}, ""});
    }
    if (!edits.empty() && steps_ > 0) apply(std::move(edits));
  }

  const QuestionFile& file_;
  const std::vector<const yaml::Node*> before_;
  std::map<std::size_t, Goal> goals_;

  // The text as the steps so far have left it.
  std::unique_ptr<Source> edited_;
  std::unique_ptr<yaml::YamlFile> edited_tree_;
  const Source* source_;
  const yaml::YamlFile* tree_;
  std::vector<const yaml::Node*> nodes_;
  std::size_t steps_ = 0;
};

}  // namespace

std::string edit_questions(const QuestionFile& file, std::span<const QuestionEdit> edits) {
  if (edits.empty()) return bytes_of(file);
  FileEditor editor(file);
  for (const QuestionEdit& edit : edits) editor.plan(edit);
  return editor.finish();
}

std::string bytes_of(const QuestionFile& file) {
  return encode_text(file.source->text(), file.source->encoding());
}

}  // namespace qbank::bank
