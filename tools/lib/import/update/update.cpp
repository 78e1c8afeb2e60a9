#include "import/update/update.h"

#include <fmt/format.h>

#include <set>

#include "bank/loader.h"
#include "import/update/displaced_cells.h"
#include "import/update/merged_file.h"
#include "import/update/respelling.h"
#include "import/update/row_targets.h"
#include "model/identity.h"
#include "model/translation.h"
#include "support/error.h"
#include "support/parallel.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool changes_field(const Merge& merge, std::string_view field) {
  return std::ranges::find(merge.changes, field, &FieldValues::field) != merge.changes.end();
}

// Where a question of the destination is written.
struct QuestionHome {
  const bank::BankFile* file = nullptr;
  std::size_t place = 0;
};

class Updater {
 public:
  Updater(ReturnedSheet& sheet, Destination& destination, bool prefer_sheet)
      : sheet_(sheet),
        destination_(destination),
        prefer_sheet_(prefer_sheet),
        questions_(destination.questions),
        judge_(lint::RuleSet(destination.workspace.settings, {})) {
    std::map<std::string_view, QuestionHome> next;
    for (const bank::BankFile& file : destination.workspace.files) next[file.path].file = &file;
    for (const Question& question : questions_) {
      QuestionHome& home = next.at(question.location.path);
      homes_.push_back(home);
      ++home.place;
    }
    inherit_in_families(questions_);
  }

  Update run() && {
    refuse_shifted_rows(sheet_.rows);
    const std::vector<RowTarget> targets = find_targets(sheet_.rows, questions_, prefer_sheet_);
    std::vector<ReturnedRow*> rows;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (targets[i].kind == RowTarget::Kind::kNew) {
        update_.new_rows.push_back(std::move(sheet_.rows[i]));
      } else {
        rows.push_back(&sheet_.rows[i]);
        targets_.push_back(targets[i]);
      }
    }
    update_.rows.resize(rows.size());
    lost_characters_.resize(rows.size());
    parallel_for(rows.size(), 0, [&](std::size_t i) { merge_row(*rows[i], i); });
    const std::vector<Question> before = questions_;
    write_files();
    tell_what_follows(before);
    update_.comments = std::move(sheet_.comments);
    update_.notices = std::move(sheet_.notices);
    std::ranges::move(std::exchange(destination_.notices, {}), std::back_inserter(update_.notices));
    tell_of_lost_characters();
    return std::move(update_);
  }

 private:
  void merge_row(ReturnedRow& row, std::size_t number) {
    const RowTarget& target = targets_[number];
    RowUpdate& result = update_.rows[number];
    result = {row.origin, row.id(), {}, row.memory.has_value(), {}};
    Merge& merge = result.merge;
    merge.fault = row.fault;
    if (!merge.fault.empty()) return;
    if (target.kind == RowTarget::Kind::kUnclear) {
      merge.fault = target.remark;
    } else if (!target.remark.empty()) {
      merge.warnings.push_back(target.remark);
    }
    if (target.kind != RowTarget::Kind::kQuestion) return;
    const Question& question = questions_[target.question];
    result.id = question.id();
    result.file = file_and_line(question.location);
    if (row.memory && !row.is_edited()) return;
    if (row.has_damaged_memory)
      merge.warnings.emplace_back("its qbank_memory was changed, so it remembers nothing");
    if (question.options.size() > kMaxOptions) {
      merge.fault = "the bank's question has too many options";
      return;
    }

    const formats::RowMemory memory = row.memory ? *row.memory : present_memory(question, judge_);
    Respellings respellings = undo_respellings(row, memory, question, sheet_);
    std::ranges::move(respellings.warnings, std::back_inserter(merge.warnings));
    lost_characters_[number] = respellings.lost_characters ? 1 : 0;
    merge.fault = std::move(respellings.fault);
    if (!merge.fault.empty()) return;

    const QuestionHome& home = homes_[target.question];
    const MergeSides sides{
        row,    memory,       question, home.file->blueprint, destination_.workspace.blueprints,
        judge_, prefer_sheet_};
    merge.edit.question = home.place;
    Question merged = merge_fields(sides, merge);
    merge_exhibits(sides, merge);
    merge_options(sides, std::move(merged), merge);
    if (!row.memory && !prefer_sheet_)
      std::ranges::move(std::exchange(merge.changes, {}), std::back_inserter(merge.conflicts));
    if (row.has_displaced_key && changes_field(merge, "key") && !prefer_sheet_) {
      merge.fault =
          "the keys around it have changed places, as after sorting only that column or deleting a "
          "cell; undo that in the sheet, or add --prefer-sheet if they are meant";
    }
    if (!merge.fault.empty()) merge.changes.clear();
    if (const auto unseen = asked_otherwise_in_bank(sides);
        changes_field(merge, "key") && !unseen.empty() && !changes_field(merge, unseen)) {
      merge.warnings.push_back(
          fmt::format("the bank has changed the {} since the export; check the key", unseen));
    }
    // With a domain of its own, a translation no longer inherits the exam.
    const std::string& exam = question.places[0].exam.value;
    if (changes_field(merge, "domain") && !changes_field(merge, "exam") &&
        destination_.questions[target.question].places[0].exam.value != exam) {
      merge.edit.fields.push_back({"exam", exam});
    }
  }

  void write_files() {
    std::map<const bank::BankFile*, std::vector<std::size_t>> by_file;
    for (std::size_t i = 0; i < update_.rows.size(); ++i) {
      if (!update_.rows[i].merge.changes.empty())
        by_file[homes_[targets_[i].question].file].push_back(i);
    }
    const std::vector<std::pair<const bank::BankFile*, std::vector<std::size_t>>> files(
        by_file.begin(), by_file.end());
    const bank::Loader loader(destination_.workspace);
    update_.files.resize(files.size());
    parallel_for(files.size(), 0, [&](std::size_t i) {
      const auto& [file, rows] = files[i];
      std::vector<Merge*> merges;
      for (const std::size_t row : rows) merges.push_back(&update_.rows[row].merge);
      const bank::QuestionFile before = loader.load(*file);
      for (const std::size_t row : rows) require_unchanged(before, targets_[row].question);
      bank::QuestionFile after = merged_file(loader, *file, before, merges);
      update_.files[i] = {file->path, bank::bytes_of(before), bank::bytes_of(after)};
      for (const std::size_t row : rows) {
        const std::size_t number = targets_[row].question;
        destination_.questions[number] = std::move(after.questions[homes_[number].place].question);
      }
    });
    if (files.empty()) return;
    questions_ = destination_.questions;
    inherit_in_families(questions_);
  }

  // An editor does not wait for the bank's lock.
  void require_unchanged(const bank::QuestionFile& file, std::size_t number) const {
    const QuestionHome& home = homes_[number];
    if (home.place >= file.questions.size() ||
        formats::memory_of(file.questions[home.place].question, true) !=
            formats::memory_of(destination_.questions[number], true)) {
      throw Error(home.file->path + " has just been changed; run the command again");
    }
  }

  // An emptied cell cannot take away what the file does not say.
  static void drop_idle_changes(Merge& merge, const Question& before, const Question& after) {
    for (const formats::SheetField& field : formats::sheet_fields()) {
      if (!changes_field(merge, field.name) || field.cell(before) != field.cell(after)) continue;
      std::erase_if(merge.changes, [&](const FieldValues& one) { return one.field == field.name; });
      merge.warnings.push_back(
          fmt::format("its {} stays {}, which follows from its blueprint, objective or original",
                      field.name, quote(field.cell(after))));
    }
  }

  void tell_what_follows(const std::vector<Question>& before) {
    const Families families(questions_);
    for (std::size_t i = 0; i < update_.rows.size(); ++i) {
      Merge& merge = update_.rows[i].merge;
      if (merge.changes.empty()) continue;
      const std::size_t number = targets_[i].question;
      const Question& question = questions_[number];
      drop_idle_changes(merge, before[number], question);
      const std::string revision = revision_of(question);
      const bool is_revised = revision != revision_of(before[number]);
      const Review& review = question.review;
      if (is_revised && review.exists() && review.revision.value != revision) {
        merge.warnings.push_back(
            fmt::format("its review{} no longer holds; qbank review stamps it again",
                        review.by.empty() ? "" : " by " + review.by.value));
      }
      const std::vector<std::size_t>& members = families.of(number).members;
      const Question& original = questions_[members[0]];
      if (members[0] != number && !is_in_step(question, original)) {
        merge.warnings.push_back(
            fmt::format("its options or key are now out of step with its original, {}",
                        file_and_line(original.location)));
      }
      if (members[0] != number || members.size() == 1 || question.translation.exists()) continue;
      if (!is_revised && merge.edit.options.empty()) continue;
      std::vector<std::string> places;
      for (const std::size_t member : std::span(members).subspan(1))
        places.push_back(file_and_line(questions_[member].location));
      merge.warnings.push_back(
          fmt::format("{} now out of step: {}",
                      places.size() == 1 ? "its translation is" : "its translations are",
                      join_words(places, "and")));
    }
  }

  void tell_of_lost_characters() {
    const auto count = static_cast<std::size_t>(std::ranges::count(lost_characters_, 1));
    if (count == 0) return;
    update_.notices.push_back(
        {{update_.rows[0].origin.path},
         fmt::format("it was not saved as Unicode, so some characters in {} have become '?'; "
                     "the bank's stay",
                     counted(count, "row"))});
  }

  ReturnedSheet& sheet_;
  Destination& destination_;
  bool prefer_sheet_;
  std::vector<Question> questions_;  // The destination's, with what they inherit.
  std::vector<QuestionHome> homes_;
  lint::OrderJudge judge_;
  Update update_;
  // For each of its rows.
  std::vector<RowTarget> targets_;
  std::vector<int> lost_characters_;
};

}  // namespace

bool Update::is_clean() const {
  return std::ranges::all_of(rows, [](const RowUpdate& row) {
    return row.merge.conflicts.empty() && row.merge.fault.empty();
  });
}

Update plan_update(ReturnedSheet sheet, Destination& destination, bool prefer_sheet) {
  return Updater(sheet, destination, prefer_sheet).run();
}

void keep_new_rows(const Update& update, std::vector<SourceFile>& files) {
  std::map<std::pair<std::string, std::size_t>, const ReturnedRow*> rows;
  for (const ReturnedRow& row : update.new_rows) rows[{row.origin.sheet, row.origin.line}] = &row;
  const auto is_old = [&](const auto& some) {
    return !rows.contains({some.origin.sheet, some.origin.line});
  };
  for (SourceFile& file : files) {
    Reading& reading = file.reading;
    std::erase_if(reading.items, is_old);
    std::erase_if(reading.skips, is_old);
    std::erase_if(file.left_out, is_old);
    // The update has told of the comments.
    std::erase_if(reading.notices,
                  [&](const Notice& one) { return one.is_comment || is_old(one); });
    reading.has_edited_rows = false;
    for (Item& item : reading.items) {
      // A copied row has the stamp of the question that it was copied from.
      if (rows.at({item.origin.sheet, item.origin.line})->was_exported) item.review = {};
    }
  }
}

}  // namespace qbank::importing
