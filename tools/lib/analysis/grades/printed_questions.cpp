#include "analysis/grades/printed_questions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <map>

#include "formats/labels.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::string_view kUndoTheEdit = "put its options back as they were printed";

// Two sittings may have printed two wordings under one id.
std::string printed_identity(const SatForm::Slot& slot) {
  return ascii_lower(slot.id) + ' ' + slot.printed.hash;
}

class QuestionFinder {
 public:
  explicit QuestionFinder(const ItemBank& bank) : bank_(bank) {
    for (const BankItem& item : bank.items())
      by_id_[ascii_lower(item.question.id())].push_back(&item);
  }

  PrintedQuestion find(const bank::FormQuestion& printed) const {
    PrintedQuestion found;
    const ItemMatch match = bank_.find(printed.id, printed.hash);
    const auto named = by_id_.find(ascii_lower(printed.id));
    const auto is_as_printed = [&](const BankItem* item) {
      return item->question.hash == printed.hash;
    };
    // The question that has kept the id is the corrected one, even if a copy has kept the wording.
    if (named != by_id_.end() && std::ranges::none_of(named->second, is_as_printed)) {
      if (named->second.size() == 1 && named->second[0]->scorable) found.item = named->second[0];
    } else if (match.fault.empty()) {
      found.item = &bank_.items()[match.item];
    }
    if (found.item != nullptr) return found;
    if (named != by_id_.end()) {
      found.fault =
          fmt::format("has errors at {}", file_and_line(named->second[0]->question.location));
      found.help =
          "mend what qlint shows; a second right answer is given with --accept, not in the bank";
    } else {
      found.fault = match.fault;
      found.help = how_to_restore(printed);
    }
    return found;
  }

 private:
  // Without an id of its own, a question gets a new one with any edit. Options alone prove nothing.
  std::string how_to_restore(const bank::FormQuestion& printed) const {
    if (bank_.broken_files() > 0) return "mend the files that qlint cannot read";
    std::vector<std::string> alike;
    for (const BankItem& item : bank_.items()) {
      const auto lost = std::ranges::count_if(
          printed.options, [&](const std::string& id) { return !find_option(item.question, id); });
      if (lost <= 1 && item.question.pinned_id.empty())
        alike.push_back(file_and_line(item.question.location));
    }
    if (alike.size() == 1) {
      return fmt::format("if it is now the question at {}, give that the line 'id: {}'", alike[0],
                         printed.id);
    }
    return fmt::format(
        "put it back, or name its folder with --bank; if it was edited, give it the line 'id: {}'",
        printed.id);
  }

  const ItemBank& bank_;
  std::map<std::string, std::vector<const BankItem*>> by_id_;
};

// Marks are certain when each right option was printed as it is now, whatever became of the others.
void tie_slot(SatForm::Slot& slot, PrintedQuestion& found, const ItemBank& bank) {
  if (found.item == nullptr) {
    slot.match = {0, "is not in the bank"};
    return;
  }
  const Question& question = found.item->question;
  OptionMask unprinted = option_bit(question.options.size()) - 1;
  for (std::size_t i = 0; i < slot.letters.size(); ++i) {
    const auto option = find_option(question, slot.printed.options[i]);
    slot.letters[i] = option ? option_bit(*option) : 0;
    unprinted &= ~slot.letters[i];
  }
  auto lost = std::ranges::count(slot.letters, 0U);
  const bool has_other_options = lost > 0 || unprinted != 0;
  if (lost == 1 && std::has_single_bit(unprinted)) {
    *std::ranges::find(slot.letters, 0U) = unprinted;
    lost = 0;
  }
  slot.match = {static_cast<std::uint32_t>(found.item - bank.items().data())};
  if ((question.key_mask() & unprinted) != 0) {
    found.fault = "has a right option that is not worded as any that was printed";
  } else if (question.multiple && lost > 0) {
    found.fault = "has lost an option that may have been right";
  }
  if (!found.fault.empty()) {
    slot.match.fault = "has other options in the bank";
    found.help = kUndoTheEdit;
  } else if (question.hash != slot.printed.hash) {
    found.edit =
        has_other_options ? "a wrong option has changed" : "its stem or exhibit has changed";
  } else if (question.status == Status::kRetired) {
    found.edit = "it was retired";
  }
}

}  // namespace

std::vector<PrintedQuestion> find_printed_questions(Intake& intake, const ItemBank& bank) {
  const QuestionFinder finder(bank);
  std::vector<PrintedQuestion> questions;
  std::map<std::string, std::size_t> known;
  for (std::size_t form = 0; form < intake.forms.size(); ++form) {
    std::vector<SatForm::Slot>& slots = intake.forms[form].slots;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      const auto [entry, is_new] = known.emplace(printed_identity(slots[i]), questions.size());
      if (is_new) questions.push_back(finder.find(slots[i].printed));
      questions[entry->second].places.push_back({form, i});
      tie_slot(slots[i], questions[entry->second], bank);
    }
  }
  return questions;
}

std::string describe_printed(const PrintedQuestion& question, const std::vector<SatForm>& forms) {
  constexpr std::size_t kStemLength = 60;
  std::vector<std::string> places;
  places.reserve(question.places.size());
  for (const auto& [form, slot] : question.places)
    places.push_back(fmt::format("{} {}", forms[form].name, slot + 1));
  const PrintedPlace& first = question.places[0];
  return fmt::format("'{}' ({})",
                     question.item == nullptr
                         ? forms[first.form].slots[first.slot].id
                         : formats::start_of_stem(question.item->question, kStemLength),
                     fmt::join(places, ", "));
}

}  // namespace qbank::analysis
