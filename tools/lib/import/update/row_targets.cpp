#include "import/update/row_targets.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "import/update/respelling.h"
#include "support/regex.h"
#include "support/table.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using formats::cell_digest;
using formats::RowMemory;
using TargetKind = RowTarget::Kind;

const formats::SheetField& sheet_field(std::string_view name) {
  return row_named(formats::sheet_fields(), name);
}

bool looks_like_hash(std::string_view id) {
  static const RE2 kHash("[0-9a-f]{16}");
  return full_match(id, kHash);
}

std::string joined_sorted(std::vector<std::string> digests) {
  std::ranges::sort(digests);
  std::string joined;
  for (const std::string& digest : digests) joined += digest;
  return joined;
}

// The digests by which a question is known when its id is of no use.
struct Likeness {
  std::string stem;
  std::vector<std::string> options;
  std::string feedback;
};

Likeness likeness_of(const RowMemory& memory) {
  Likeness likeness{memory.of(sheet_field("stem")), {}, {}};
  std::vector<std::string> feedback = {memory.of(sheet_field("explanation"))};
  for (const formats::RememberedOption& option : memory.options) {
    likeness.options.push_back(option.text);
    feedback.push_back(option.rationale);
  }
  likeness.feedback = joined_sorted(std::move(feedback));
  return likeness;
}

Likeness likeness_of(const ReturnedRow& row) {
  const auto digest = [&](std::string_view column) {
    return row.text(column) == nullptr ? "" : cell_digest(*row.text(column));
  };
  Likeness likeness{digest("stem"), {}, {}};
  std::vector<std::string> feedback = {digest("explanation")};
  for (std::size_t i = 0; i < kMaxOptions; ++i) {
    const std::string text = digest(formats::option_column("option", i));
    if (text.empty()) continue;
    likeness.options.push_back(text);
    feedback.push_back(digest(formats::option_column("rationale", i)));
  }
  likeness.feedback = joined_sorted(std::move(feedback));
  return likeness;
}

bool have_same_cells(const ReturnedRow& a, const ReturnedRow& b) {
  return std::ranges::equal(a.cells, b.cells, [](const auto& one, const auto& other) {
    return one.first == other.first && trim(one.second.text) == trim(other.second.text);
  });
}

class TargetFinder {
 public:
  TargetFinder(std::span<const ReturnedRow> rows, std::span<const Question> questions,
               bool prefer_sheet)
      : rows_(rows), questions_(questions), prefer_sheet_(prefer_sheet), targets_(rows.size()) {
    for (std::size_t i = 0; i < questions.size(); ++i) {
      if (questions[i].id().empty()) continue;
      by_id_.emplace(ascii_lower(questions[i].id()), i);
      by_digest_.emplace(cell_digest(questions[i].id()), i);
    }
    for (const ReturnedRow& row : rows) {
      if (row.memory && keeps_its_id(row, *row.memory)) kept_.insert(remembered_id(*row.memory));
    }
  }

  std::vector<RowTarget> find() && {
    std::vector<std::size_t> lost;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::optional<RowTarget> target = by_id(rows_[i]);
      if (!target) lost.push_back(i);
      targets_[i] = target.value_or(RowTarget{});
      if (targets_[i].kind == TargetKind::kQuestion) claimed_.insert(targets_[i].question);
    }
    if (!lost.empty()) index_unclaimed();
    for (const std::size_t i : lost) targets_[i] = by_likeness(rows_[i]);
    settle_repeats();
    return std::move(targets_);
  }

 private:
  static std::string remembered_id(const RowMemory& memory) { return memory.of(sheet_field("id")); }

  const Question* remembered_question(const RowMemory& memory) const {
    const auto found = by_digest_.find(remembered_id(memory));
    return found == by_digest_.end() ? nullptr : &questions_[found->second];
  }

  // A spreadsheet takes some ids for numbers.
  bool keeps_its_id(const ReturnedRow& row, const RowMemory& memory) const {
    if (row.text("id") == nullptr || cell_digest(row.id()) == remembered_id(memory)) return true;
    if (is_lost_number(row.id())) return true;
    const Question* question = remembered_question(memory);
    return question != nullptr && (ascii_lower(row.id()) == ascii_lower(question->id()) ||
                                   may_be_converted(question->id(), row.id()));
  }

  // Nothing if the bank no longer has its id.
  std::optional<RowTarget> by_id(const ReturnedRow& row) const {
    std::string id = row.id();
    if (row.memory && !keeps_its_id(row, *row.memory)) {
      if (kept_.contains(remembered_id(*row.memory))) return RowTarget{};  // A copy, made new.
      const Question* question = remembered_question(*row.memory);
      return RowTarget{
          TargetKind::kUnclear, 0,
          fmt::format("its id is not the one that it was exported with{}; put that back, or empty "
                      "its id and its qbank_memory to add it as a new question",
                      question == nullptr ? "" : ", " + quote(question->id()))};
    }
    if (!row.was_exported || (!row.memory && id.empty() && row.text("id") != nullptr))
      return RowTarget{};
    if (row.memory && cell_digest(id) != remembered_id(*row.memory)) {
      const Question* question = remembered_question(*row.memory);
      id = question == nullptr ? "" : question->id();
    }
    const auto [first, last] = by_id_.equal_range(ascii_lower(id));
    if (first == last) return std::nullopt;
    if (std::next(first) == last) return RowTarget{TargetKind::kQuestion, first->second};
    if (row.memory && !row.is_edited()) return RowTarget{TargetKind::kNothing};
    return RowTarget{TargetKind::kUnclear, 0,
                     fmt::format("both {} and {} have its id; qlint says how to mend that",
                                 file_and_line(questions_[first->second].location),
                                 file_and_line(questions_[std::next(first)->second].location))};
  }

  // Only an id that is a hash changes when a question is edited.
  void index_unclaimed() {
    for (std::size_t i = 0; i < questions_.size(); ++i) {
      const std::string& id = questions_[i].id();
      if (claimed_.contains(i) || !(id.empty() || looks_like_hash(id))) continue;
      const Likeness likeness = likeness_of(formats::memory_of(questions_[i], true));
      by_part_[likeness.stem].push_back(i);
      by_part_[joined_sorted(likeness.options)].push_back(i);
    }
  }

  // Each part may be as exported, or as the sheet has it after an earlier update.
  bool is_surely(const Question& question, const RowMemory& memory,
                 const std::array<Likeness, 2>& versions) const {
    const RowMemory now = formats::memory_of(question, true);
    const Likeness own = likeness_of(now);
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(own.options, [&](auto& one) {
      return is_one_of(one, versions[0].options) || is_one_of(one, versions[1].options);
    }));
    if (now.of(sheet_field("language")) != memory.of(sheet_field("language"))) return false;
    const bool has_stem = own.stem == versions[0].stem || own.stem == versions[1].stem;
    if (has_stem && now.exhibits == memory.exhibits) return shared * 2 > own.options.size();
    return shared == own.options.size() && !own.feedback.empty() &&
           (own.feedback == versions[0].feedback || own.feedback == versions[1].feedback);
  }

  std::set<std::size_t> alike(const std::array<Likeness, 2>& versions) const {
    constexpr std::size_t kMostAlike = 50;  // More say nothing, as with True and False.
    std::set<std::size_t> found;
    for (const Likeness& version : versions) {
      for (const std::string& part : {version.stem, joined_sorted(version.options)}) {
        const auto some = by_part_.find(part);
        if (some != by_part_.end() && some->second.size() <= kMostAlike)
          found.insert(some->second.begin(), some->second.end());
      }
    }
    return found;
  }

  RowTarget by_likeness(const ReturnedRow& row) const {
    const bool may_be_unpinned =
        row.text("id") == nullptr || looks_like_hash(row.id()) || is_lost_number(row.id());
    const std::array versions = {row.memory ? likeness_of(*row.memory) : likeness_of(row),
                                 likeness_of(row)};
    const std::set<std::size_t> near = may_be_unpinned ? alike(versions) : std::set<std::size_t>();
    std::vector<std::size_t> sure;
    for (const std::size_t i : near) {
      if (row.memory && is_surely(questions_[i], *row.memory, versions)) sure.push_back(i);
    }
    if (row.memory && !row.is_edited()) {
      return {TargetKind::kNothing, 0, sure.empty() ? "the bank no longer has its id" : ""};
    }
    if (sure.size() == 1) {
      return {TargetKind::kQuestion, sure[0],
              fmt::format("it had no 'id' and has been edited in the bank; it is taken to be {}",
                          file_and_line(questions_[sure[0]].location))};
    }
    if (!row.memory && prefer_sheet_ && !may_be_unpinned) return {};
    std::string remark = "no question of the bank has its id";
    if (looks_like_hash(row.id())) {
      remark +=
          fmt::format("; if {} has been edited since, write 'id: {}' in it",
                      near.size() == 1
                          ? "it is " + file_and_line(questions_[*near.begin()].location) + ", which"
                          : "its question",
                      row.id());
    }
    return {TargetKind::kUnclear, 0,
            remark + "; to add it as a new question, empty its id and its cells under qbank_"};
  }

  // A copied row may be meant as an edit or as a new question.
  void settle_repeats() {
    std::map<std::size_t, std::vector<std::size_t>> rows_of;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (targets_[i].kind == TargetKind::kQuestion) rows_of[targets_[i].question].push_back(i);
    }
    for (const auto& entry : rows_of) {
      const std::vector<std::size_t>& same = entry.second;
      const bool agree = std::ranges::all_of(
          same, [&](std::size_t i) { return have_same_cells(rows_[i], rows_[same[0]]); });
      for (const std::size_t i : same) {
        if (agree && i != same[0]) targets_[i] = {TargetKind::kNothing};
        if (agree) continue;
        targets_[i] = {TargetKind::kUnclear, 0,
                       fmt::format("{} is the same question, with other content; delete one of "
                                   "them, or empty the id of the one that is a new question",
                                   to_string(rows_[same[i == same[0] ? 1 : 0]].origin))};
      }
    }
  }

  std::span<const ReturnedRow> rows_;
  std::span<const Question> questions_;
  bool prefer_sheet_;
  std::vector<RowTarget> targets_;
  std::multimap<std::string, std::size_t> by_id_;  // In lower case.
  std::unordered_map<std::string, std::size_t> by_digest_;
  std::set<std::string> kept_;  // The remembered ids that a row still shows.
  std::set<std::size_t> claimed_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_part_;
};

}  // namespace

std::vector<RowTarget> find_targets(std::span<const ReturnedRow> rows,
                                    std::span<const Question> questions, bool prefer_sheet) {
  return TargetFinder(rows, questions, prefer_sheet).find();
}

}  // namespace qbank::importing
