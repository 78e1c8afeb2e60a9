#include "editor/preview/rows.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "support/files.h"

namespace qbank::editor::preview {
namespace {

auto in_order(Position position) { return std::pair(position.line, position.column); }

// Copies share an id, so the place decides; but an alias puts a finding in another question.
Row& row_for(ListedFile& file, const lint::Finding& finding) {
  const Row* row = file.question_at(finding.location.begin);
  if (finding.question.empty()) {
    if (row == nullptr || in_order(finding.location.begin) > in_order(row->heading->end)) {
      return file.own;
    }
  } else if (row == nullptr || row->heading->id != finding.question) {
    const auto named = std::ranges::find_if(
        file.questions, [&](const Row& other) { return other.heading->id == finding.question; });
    return named != file.questions.end() ? *named : file.own;
  }
  return file.questions[static_cast<std::size_t>(row - file.questions.data())];
}

}  // namespace

const Row* ListedFile::question_at(Position position) const {
  const auto next = std::ranges::upper_bound(questions, in_order(position), {}, [](const Row& row) {
    return in_order(row.heading->begin);
  });
  return next == questions.begin() ? nullptr : &*std::prev(next);
}

std::vector<ListedFile> list_files(const bank::Workspace& workspace, const Outlines& outlines,
                                   std::span<const lint::Finding> findings) {
  std::vector<ListedFile> files;
  std::unordered_map<std::string_view, std::size_t> by_path;
  for (const bank::BankFile& source : workspace.files) {
    const Outline& outline = outlines.at(source.file);
    by_path[source.path] = files.size();
    ListedFile& file = files.emplace_back(ListedFile{source.file, source.path, outline.is_whole()});
    for (const Heading& heading : outline.headings()) file.questions.push_back({&heading});
  }
  for (const lint::Finding& finding : findings) {
    const std::string& path = finding.location.path;
    const auto [known, is_new] = by_path.try_emplace(path, files.size());
    if (is_new) files.push_back({absolute_path(path), path});
    row_for(files[known->second], finding).findings.push_back(&finding);
  }
  return files;
}

}  // namespace qbank::editor::preview
