// A key is right only for what is asked, and is explained by the texts around it.

#include <fmt/format.h>

#include "import/update/merge.h"
#include "support/regex.h"
#include "support/table.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

// The listings and images in their order. `digest_of(part, i)` is that of one cell.
template <typename DigestOf>
std::string shown_digests(std::size_t count, DigestOf digest_of) {
  std::string digests;
  for (std::size_t i = 0; i < count; ++i) {
    for (const formats::ExhibitPart& part : formats::exhibit_parts()) {
      if (is_listed(part.path, "text image")) digests += digest_of(part, i);
    }
  }
  return digests;
}

bool has_change_in(const Merge& merge, const RE2& columns) {
  return std::ranges::any_of(merge.changes,
                             [&](const auto& one) { return full_match(one.field, columns); });
}

bool changes_feedback(const Merge& merge) {
  static const RE2 kFeedback("explanation|trap|rationale_.");
  return has_change_in(merge, kFeedback);
}

}  // namespace

std::string_view asked_otherwise_in_bank(const MergeSides& sides) {
  const formats::RowMemory now = formats::memory_of(sides.question, true);
  const auto in_row = [&](std::string_view column, const std::string& remembered) {
    const std::string* cell = sides.row.text(column);
    return cell == nullptr ? remembered : formats::cell_digest(*cell);
  };
  const formats::SheetField& stem = row_named(formats::sheet_fields(), "stem");
  const std::string exported = sides.memory.of(stem);
  if (now.of(stem) != exported && now.of(stem) != in_row(stem.name, exported)) return "stem";

  const auto of_memory = [](const formats::RowMemory& memory) {
    return shown_digests(memory.exhibits.size(),
                         [&](const auto& part, std::size_t i) { return memory.of(part, i); });
  };
  const std::string of_row =
      shown_digests(std::max(sides.row.exhibits, sides.memory.exhibits.size()),
                    [&](const auto& part, std::size_t i) {
                      return in_row(formats::exhibit_column(part, i), sides.memory.of(part, i));
                    });
  return of_memory(now) != of_memory(sides.memory) && of_memory(now) != of_row ? "exhibit" : "";
}

void doubt_texts_for_other_key(const MergeSides& sides, const std::string& key, Merge& merge) {
  static const RE2 kAsked(R"(stem|(?:exhibit|image)(?:_\d+)?)");
  static const RE2 kHeld(R"(stem|(?:exhibit|syntax|image|image_alt|caption)(?:_\d+)?)");
  const bool asks_otherwise = has_change_in(merge, kAsked);
  if (!asks_otherwise && !changes_feedback(merge)) return;
  merge.warnings.push_back(fmt::format(
      "the sheet's texts were written for another key than the bank's, {}; check that they fit it",
      key));
  if (!asks_otherwise || sides.prefer_sheet) return;
  const auto is_held = [](const FieldValues& one) { return full_match(one.field, kHeld); };
  std::ranges::copy_if(merge.changes, std::back_inserter(merge.conflicts), is_held);
  std::erase_if(merge.changes, is_held);
  std::erase_if(merge.edit.fields, [](const bank::FieldChange& one) {
    return one.path == "stem" || one.path.starts_with("exhibits");
  });
}

void doubt_feedback_for_old_key(const Question& question, Merge& merge) {
  const bool has_rationales = std::ranges::any_of(
      question.options, [](const Option& one) { return one.correct && !one.rationale.empty(); });
  if (changes_feedback(merge) || (!has_rationales && question.explanation.empty())) return;
  merge.warnings.push_back(fmt::format("its key has moved, but its {} not been changed to fit",
                                       has_rationales ? "rationales have" : "explanation has"));
}

}  // namespace qbank::importing
