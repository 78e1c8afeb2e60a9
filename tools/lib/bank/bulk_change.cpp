#include "bank/bulk_change.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "model/translation.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

using Tags = std::vector<std::string>;

// Nothing for a field that a translation does not inherit.
std::optional<std::string> inheritable_value(const Question& question, std::string_view field) {
  const Place& place = question.places[0];
  if (field == "exam") return place.exam.value;
  if (field == "domain") return place.domain.value;
  if (field == "objective") return place.objective.value;
  if (field == "difficulty") return question.difficulty;
  return std::nullopt;
}

bool has_tag(const Tags& tags, const std::string& tag) {
  const std::string folded = fold_case(tag);
  return std::ranges::any_of(tags,
                             [&](const std::string& one) { return fold_case(one) == folded; });
}

Tags changed_tags(Tags tags, const BulkChange& change) {
  std::erase_if(tags, [&](const std::string& tag) { return has_tag(change.removed_tags, tag); });
  for (const std::string& tag : change.added_tags) {
    if (!has_tag(tags, tag)) tags.push_back(tag);
  }
  return tags;
}

class BulkPlanner {
 public:
  BulkPlanner(const LoadedBank& bank, std::span<const std::size_t> selected,
              const BulkChange& change)
      : bank_(bank),
        change_(change),
        families_(bank.questions),
        is_selected_(bank.questions.size()) {
    for (const std::size_t i : selected) is_selected_[i] = true;
  }

  BulkPlan plan() const {
    BulkPlan plan;
    const FieldChange* status = change_.find("status");
    const bool unpublishes =
        status != nullptr && (status->value == "draft" || status->value == "retired");
    for (std::size_t i = 0; i < bank_.questions.size(); ++i) {
      QuestionEdit edit{bank_.homes[i].place};
      if (is_selected_[i]) {
        std::ranges::copy_if(change_.fields, std::back_inserter(edit.fields),
                             [&](const FieldChange& field) { return needs(i, field); });
        add_tags(i, edit);
      } else if (unpublishes && changes_original_of(i) &&
                 bank_.questions[i].status == Status::kPublished) {
        edit.fields.push_back(*status);
        plan.followers.push_back(i);
      }
      if (is_left_behind(i)) plan.left_behind.push_back(i);
      if (!edit.fields.empty()) plan.edits[bank_.homes[i].file].push_back(std::move(edit));
    }
    return plan;
  }

 private:
  // Null unless the question is a translation of one in the bank.
  const Question* original_of(std::size_t i) const {
    const Question& first = bank_.questions[families_.of(i).members[0]];
    return bank_.questions[i].translation.exists() && !first.translation.exists() ? &first
                                                                                  : nullptr;
  }

  bool changes_original_of(std::size_t i) const {
    return original_of(i) != nullptr && is_selected_[families_.of(i).members[0]];
  }

  bool is_left_behind(std::size_t i) const {
    const Question& question = bank_.questions[i];
    if (is_selected_[i] || !changes_original_of(i) || question.status == Status::kRetired) {
      return false;
    }
    return std::ranges::any_of(change_.fields, [&](const FieldChange& field) {
      const std::optional<std::string> value = inheritable_value(question, field.path);
      return value && !bank_.as_written(i).map.node().text_at(field.path).empty() &&
             value == inheritable_value(*original_of(i), field.path) && field.value != *value;
    });
  }

  // A field stays unwritten where the question has the value without it, or is about to.
  bool needs(std::size_t i, const FieldChange& field) const {
    const yaml::Node& node = bank_.as_written(i).map.node();
    const yaml::Node* written = node.find(field.path);
    if (written != nullptr && (!written->is_empty() || field.value.is_null())) return true;
    if (field.path == "status") return written != nullptr || field.value != "published";
    // A blueprint above a translation gives it an exam of its own.
    if (field.path == "exam" && !bank_.as_written(i).question.places[0].exam.empty()) return true;
    const Question* original = original_of(i);
    const std::optional<std::string> value = inheritable_value(bank_.questions[i], field.path);
    if (original == nullptr || !value || value != inheritable_value(*original, field.path)) {
      return true;
    }
    return !changes_original_of(i) && (field.value != *value || moves_place(i, field));
  }

  // The rest of a place is inherited only while it starts as the original's does.
  bool moves_place(std::size_t i, const FieldChange& field) const {
    return field.path != "difficulty" &&
           std::ranges::any_of(change_.fields, [&](const FieldChange& other) {
             const auto value = inheritable_value(bank_.questions[i], other.path);
             return other.path != "difficulty" && value && other.value != *value;
           });
  }

  void add_tags(std::size_t i, QuestionEdit& edit) const {
    if (change_.added_tags.empty() && change_.removed_tags.empty()) return;
    const LoadedQuestion& written = bank_.as_written(i);
    const Question& question = bank_.questions[i];
    const auto refuse = [&](std::string_view message, std::string_view help) {
      return Error(
          fmt::format("{}: {}\n  help: {}", file_and_line(question.location), message, help));
    };
    const yaml::Node* node = written.map.node().find("tags");
    if (node != nullptr && !node->is_empty() &&
        (!node->is_list() || !std::ranges::all_of(node->items, &yaml::Node::is_scalar))) {
      throw refuse("the tags of this question are not a list", "write them as tags: [one, two]");
    }
    if (written.question.tags.empty() && changes_original_of(i)) return;
    const Tags tags = changed_tags(question.tags, change_);
    if (tags == question.tags) return;
    if (const Question* original = original_of(i); original != nullptr && tags.empty()) {
      const Tags next =
          changes_original_of(i) ? changed_tags(original->tags, change_) : original->tags;
      if (std::ranges::any_of(
              next, [&](const std::string& tag) { return has_tag(change_.removed_tags, tag); })) {
        throw refuse("without tags of its own, this translation has those of its original",
                     "remove the tag from the original too, or give the translation another");
      }
    }
    edit.fields.push_back({"tags", tags.empty() ? Json() : Json(tags)});
  }

  const LoadedBank& bank_;
  const BulkChange& change_;
  Families families_;
  std::vector<bool> is_selected_;
};

}  // namespace

const FieldChange* BulkChange::find(std::string_view path) const {
  const auto found = std::ranges::find(fields, path, &FieldChange::path);
  return found != fields.end() ? &*found : nullptr;
}

BulkPlan plan_change(const LoadedBank& bank, std::span<const std::size_t> selected,
                     const BulkChange& change) {
  return BulkPlanner(bank, selected, change).plan();
}

}  // namespace qbank::bank
