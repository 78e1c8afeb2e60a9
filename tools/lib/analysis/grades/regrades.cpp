#include "analysis/grades/regrades.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analysis/items/sheet_layout.h"
#include "model/option_letters.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// One flag, and the question that it names.
class Regrade {
 public:
  Regrade(std::string_view flag, std::string_view value)
      : typed_(fmt::format("{} {}", flag, shorten(value))) {}

  [[noreturn]] void refuse(std::string_view why) const {
    throw Error(fmt::format("{}: {}", printable(typed_), why));
  }

  PrintedPlace place(const std::string& name, std::size_t number,
                     const std::vector<SatForm>& forms) const {
    std::vector<std::string> names;
    for (const SatForm& form : forms) {
      if (fold_case(form.name) != fold_case(name)) {
        names.push_back(form.name);
      } else if (number == 0 || number > form.slots.size()) {
        refuse(
            fmt::format("the questions of form {} run from 1 to {}", form.name, form.slots.size()));
      } else {
        return {names.size(), number - 1};
      }
    }
    refuse(
        fmt::format("there is no form {}; --form gives {}", quote(name), join_words(names, "and")));
  }

 private:
  std::string typed_;
};

PrintedQuestion& question_at(PrintedPlace place, std::vector<PrintedQuestion>& questions) {
  return *std::ranges::find_if(questions, [&](const PrintedQuestion& question) {
    return std::ranges::any_of(question.places, [&](PrintedPlace one) {
      return one.form == place.form && one.slot == place.slot;
    });
  });
}

void drop_question(const std::string& value, const std::vector<SatForm>& forms,
                   std::vector<PrintedQuestion>& questions) {
  static const RE2 kDrop(R"(\s*(.+?)\s*:\s*(\d{1,6})\s*)");
  const Regrade flag("--drop", value);
  std::string name;
  std::size_t number = 0;
  if (!full_match(value, kDrop, &name, &number)) {
    flag.refuse(
        fmt::format("give a form and the number on its paper, as in --drop {}:12", forms[0].name));
  }
  question_at(flag.place(name, number, forms), questions).dropped = true;
}

void accept_answer(const std::string& value, const std::vector<SatForm>& forms,
                   std::vector<PrintedQuestion>& questions) {
  static const RE2 kAccept(R"(\s*(.+?)\s*:\s*(\d{1,6})\s*=\s*([A-Za-z][A-Za-z, ]*))");
  const Regrade flag("--accept", value);
  std::string name;
  std::size_t number = 0;
  std::string typed;
  if (!full_match(value, kAccept, &name, &number, &typed)) {
    flag.refuse(
        fmt::format("give a form, the number on its paper and the letter, as in --accept {}:12=C",
                    forms[0].name));
  }
  const PrintedPlace place = flag.place(name, number, forms);
  const OptionIds& options = forms[place.form].slots[place.slot].printed.options;
  const OptionMask letters = read_letters(typed).value_or(0);
  if (letters == 0 || letters >> options.size() != 0) {
    flag.refuse(fmt::format("the options of that question run from A to {}",
                            letters_text(option_bit(options.size() - 1))));
  }
  PrintedQuestion& question = question_at(place, questions);
  if (question.dropped) {
    flag.refuse(
        fmt::format("--drop names the same question, {}", describe_printed(question, forms)));
  }
  // The letters are one answer where a student marks several, and else so many answers.
  const bool is_multiple = question.item != nullptr && question.item->question.multiple;
  std::vector<OptionIds> answers;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if ((letters & option_bit(i)) == 0) continue;
    if (answers.empty() || !is_multiple) answers.emplace_back();
    answers.back().push_back(options[i]);
  }
  for (OptionIds& answer : answers) {
    std::ranges::sort(answer);
    if (!is_one_of(answer, question.accepted)) question.accepted.push_back(std::move(answer));
  }
}

}  // namespace

void apply_regrades(const Regrades& regrades, const std::vector<SatForm>& forms,
                    std::vector<PrintedQuestion>& questions) {
  for (const std::string& value : regrades.drops) drop_question(value, forms, questions);
  for (const std::string& value : regrades.accepts) accept_answer(value, forms, questions);
}

OptionMask printed_letters(const OptionIds& answer, const SatForm::Slot& slot) {
  OptionMask letters = 0;
  for (std::size_t i = 0; i < slot.printed.options.size(); ++i) {
    if (is_one_of(slot.printed.options[i], answer)) letters |= option_bit(i);
  }
  return letters;
}

std::string letters_text(OptionMask letters) {
  return fmt::to_string(fmt::join(option_letters(letters), ""));
}

}  // namespace qbank::analysis
