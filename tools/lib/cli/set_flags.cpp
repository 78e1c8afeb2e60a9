#include "cli/set_flags.h"

#include <fmt/format.h>

#include <array>

#include "support/ascii.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

constexpr auto kOwnToEach = std::to_array<std::string_view>({"id", "stem", "options", "exhibits"});
constexpr auto kListFields = std::to_array<std::string_view>({"also", "references"});

std::string typed_text(std::string_view flag, std::string_view text) {
  if (find_invalid_utf8(text) || is_blank(text)) {
    throw Error(fmt::format("{} needs a text, in UTF-8", flag));
  }
  return clean_text(text);
}

// "review.by" as "review/by".
std::string path_of_field(std::string_view flag, std::string_view name, bool removes) {
  std::string path = replace_all(typed_text(flag, name), ".", "/");
  const std::vector<std::string_view> steps = split(path, '/');
  const auto refuse = [&](std::string_view why) {
    return Error(fmt::format("{} {}: {}", flag, quote(name), why));
  };
  if (is_one_of("", steps)) throw refuse("name a field, such as status or review.by");
  if (is_one_of(steps[0], kOwnToEach)) throw refuse("each question has its own; edit its file");
  if (removes && steps.size() == 1) return path;
  if (steps[0] == "tags") throw refuse("use --add-tag and --remove-tag");
  if (is_one_of(steps[0], kListFields)) throw refuse("this is a list; edit it in the file");
  return path;
}

// Other fields are texts, whatever they look like.
Json value_of_field(const std::string& path, const std::string& text) {
  if (path == "shuffle") {
    yaml::Node word;
    word.text = text;
    if (const std::optional<bool> flag = word.to_bool()) return *flag;
  } else if (path.starts_with("meta/")) {
    Json value = Json::parse(text, nullptr, false);
    if ((value.is_number() || value.is_boolean()) && value.dump() == text) return value;
  }
  return text;
}

bank::FieldChange field_from_flag(const std::string& typed) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos || is_blank(typed.substr(equals + 1))) {
    throw Error(fmt::format("--field {}: write NAME=VALUE, or use --remove-field", quote(typed)));
  }
  const std::string path = path_of_field("--field", typed.substr(0, equals), false);
  return {path, value_of_field(path, typed_text("--field", typed.substr(equals + 1)))};
}

}  // namespace

bank::BulkChange change_from_flags(const SetCommand& command) {
  bank::BulkChange change;
  const auto add = [&](bank::FieldChange field) {
    for (const bank::FieldChange& other : change.fields) {
      const std::string one = field.path + '/';
      const std::string two = other.path + '/';
      if (!one.starts_with(two) && !two.starts_with(one)) continue;
      throw Error(
          fmt::format("the field {} is changed twice", quote(std::min(field.path, other.path))));
    }
    change.fields.push_back(std::move(field));
  };
  for (const std::string& typed : command.fields) add(field_from_flag(typed));
  for (const std::string& name : command.removed_fields) {
    add({path_of_field("--remove-field", name, true), nullptr});
  }
  for (const std::string& tag : command.added_tags) {
    change.added_tags.push_back(typed_text("--add-tag", tag));
  }
  for (const std::string& tag : command.removed_tags) {
    change.removed_tags.push_back(typed_text("--remove-tag", tag));
    for (const std::string& added : change.added_tags) {
      if (fold_case(added) != fold_case(change.removed_tags.back())) continue;
      throw Error(fmt::format("the tag {} is both added and removed", quote(added)));
    }
  }
  const bool changes_tags = !change.added_tags.empty() || !change.removed_tags.empty();
  if (changes_tags && change.find("tags") != nullptr)
    throw Error("the field 'tags' is changed twice");
  if (change.fields.empty() && !changes_tags) {
    throw Error("say what to change, with --field, --remove-field, --add-tag or --remove-tag");
  }
  return change;
}

}  // namespace qbank::cli
