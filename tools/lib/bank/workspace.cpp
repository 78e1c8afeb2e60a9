#include "bank/workspace.h"

#include <fmt/format.h>

#include <algorithm>

#include "bank/answer_store.h"
#include "bank/blueprint_file.h"
#include "bank/walk.h"
#include "model/fields.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

// Whether `paths` has the path, or a folder that it lies in.
bool is_covered(std::string_view path, const std::set<std::string>& paths) {
  for (; !path.empty(); path = folder_of(path)) {
    if (paths.contains(std::string(path))) return true;
  }
  return false;
}

}  // namespace

bool BankFile::is_at(const Path& real) const {
  return file.ends_with(real.filename()) && real_path(file) == real;
}

Source Workspace::load(const BankFile& file) const {
  const auto bytes = unsaved.find(file.file);
  return bytes != unsaved.end() ? Source(file.path, bytes->second)
                                : Source::load(file.file, file.path);
}

std::vector<std::string> Workspace::describe_unread() const {
  constexpr std::size_t kMostNamed = 10;
  std::vector<std::string> lines = skipped;
  for (std::size_t i = 0; i < std::min(kMostNamed, overlooked.size()); ++i) {
    lines.push_back(fmt::format(
        "skipped {}: it looks like part of the bank, but {}", printable(overlooked[i].path),
        overlooked[i].is_hidden ? "its name or its folder's starts with a dot"
                                : "its name does not end in .yaml, .yml or .json"));
  }
  if (overlooked.size() > kMostNamed) {
    lines.push_back(fmt::format("skipped {} more like these", overlooked.size() - kMostNamed));
  }
  return lines;
}

bool Workspace::is_whole() const {
  return std::all_of(files.begin(), files.end(), [](const BankFile& file) { return file.named; });
}

bool Workspace::selects(const BankFile& file, const Question& question) const {
  return file.named || selects(file, dependencies_of(question));
}

bool Workspace::selects(const BankFile& file, const Dependencies& dependencies) const {
  if (file.named || !file.may_depend) return file.named;
  const auto is_named_blueprint = [&](std::size_t i) { return blueprint_files.at(i).named; };
  const auto is_named_image = [&](const std::string& image) {
    return is_covered(image, named_images);
  };
  return std::ranges::any_of(dependencies.blueprints, is_named_blueprint) ||
         std::ranges::any_of(dependencies.images, is_named_image);
}

Dependencies Workspace::dependencies_of(const Question& question) const {
  Dependencies found;
  for (const Place& place : question.places) {
    const auto file = std::ranges::find(blueprint_files, place.blueprint, &BankFile::blueprint);
    if (file == blueprint_files.end()) continue;
    found.blueprints.push_back(static_cast<std::size_t>(file - blueprint_files.begin()));
  }
  for_each_image(
      question, [&](const Text&, const ImageUse& use) { found.images.push_back(use.image->file); });
  return found;
}

void Workspace::narrow_to(const std::set<std::string>& changed) {
  const auto has_changed = [&](const Path& path) {
    return !path.empty() && is_covered(real_path(path).string(), changed);
  };
  if (has_changed(settings.file) || has_changed(settings.schema_file) ||
      has_changed(settings.baseline) || has_changed(answer_store_of(*this)) ||
      std::ranges::any_of(settings.word_files, has_changed) ||
      std::ranges::any_of(settings.rule_dirs, has_changed)) {
    return;
  }
  std::vector<Path> changed_exams;
  for (const std::string& path : changed) {
    for (const Path& folder : settings.rule_dirs) {
      if (is_within(path, real_path(folder))) return;
    }
    if (path.ends_with('/' + std::string(kBlueprintName)))
      changed_exams.emplace_back(folder_of(path));
  }
  for (BankFile& file : files) {
    file.may_depend = file.named;
    if (!file.named) continue;
    const Path real = real_path(file.file);
    file.named = is_covered(real.string(), changed) ||
                 std::any_of(changed_exams.begin(), changed_exams.end(),
                             [&](const auto& folder) { return is_within(real, folder); });
  }
  for (BankFile& file : blueprint_files) file.named &= has_changed(file.file);
  std::erase_if(overlooked, [&](const OverlookedFile& one) { return !has_changed(one.file); });
  named_images = changed;
}

void Workspace::read_blueprints() {
  std::map<std::string_view, const BankFile*> by_folder;
  for (BankFile& file : blueprint_files) {
    add_blueprint(blueprints, load(file));
    file.blueprint = &blueprints.back();
    by_folder[folder_of(file.file)] = &file;
  }
  for (BankFile& file : files) {
    for (std::string_view folder = file.file; !folder.empty() && file.blueprint == nullptr;) {
      folder = folder_of(folder);
      const auto found = by_folder.find(folder);
      if (found == by_folder.end()) continue;
      file.blueprint = found->second->blueprint;
      file.named |= found->second->named;
      // Without a bank, an exam's folder is the best guess at where its images are.
      if (folder.size() < file.image_boundary.size()) file.image_boundary = folder;
    }
  }
}

}  // namespace qbank::bank
