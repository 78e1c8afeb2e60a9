#include "analysis/items/item_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "formats/question_html.h"
#include "support/ascii.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// A finding is one line. The report's tables have every form.
constexpr std::size_t kFormsInFinding = 4;
constexpr std::size_t kWordsInFinding = 48;

template <typename Describe>
std::string list_places(const PaperPlaces& places, std::size_t most, Describe describe) {
  std::string text;
  for (std::size_t i = 0; i < std::min(most, places.size()); ++i) {
    if (i > 0) text += ", ";
    text += describe(places[i]);
  }
  return places.size() > most ? text + ", ..." : text;
}

}  // namespace

std::string PaperPlace::letters(OptionMask chosen) const {
  std::string text;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if ((options[i] & chosen) != 0) text += position_letter(i);
  }
  return text;
}

std::string PaperPlace::as_argument() const {
  return fmt::format("{}:{}", contains(form, " ") ? '"' + form + '"' : form, number);
}

std::vector<PaperPlaces> find_paper_places(const Intake& intake) {
  std::vector<PaperPlaces> places(intake.answers.items.size());
  for (std::size_t index = 0; index < intake.forms.size(); ++index) {
    const SatForm& form = intake.forms[index];
    const bool has_sheet = std::ranges::any_of(form.slots, &SatForm::Slot::has_column);
    if (!has_sheet || form.learners.empty()) continue;
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      const SatForm::Slot& slot = form.slots[i];
      if (!slot.match.fault.empty()) continue;
      places[slot.match.item].push_back({form.name, index, i + 1, slot.letters});
    }
  }
  return places;
}

std::string describe_places(const PaperPlaces& places, std::size_t most) {
  return list_places(places, most, [](const PaperPlace& place) {
    return fmt::format("{} {}", shorten(place.form), place.number);
  });
}

std::string describe_letters(const PaperPlaces& places, OptionMask options, std::size_t most) {
  return list_places(places, most, [&](const PaperPlace& place) {
    return fmt::format("{} on {}{}", place.letters(options), &place == places.data() ? "form " : "",
                       shorten(place.form));
  });
}

std::vector<std::size_t> shown_order(const Question& question, const PaperPlaces& places) {
  std::vector<std::size_t> order(question.options.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (places.empty()) return order;
  std::ranges::stable_sort(order, {},
                           [&](std::size_t i) { return places[0].letters(option_bit(i)); });
  return order;
}

std::string shown_words(const Question& question, const Text& text, std::size_t most_characters) {
  const std::string words = formats::shown_text(question, text, markdown::Formulas::kAsText);
  return shorten(is_blank(words) ? text.value : words, most_characters);
}

std::string name_question(const Question& question, const PaperPlaces& places) {
  return fmt::format("{}{}'{}'", describe_places(places, kFormsInFinding),
                     places.empty() ? "" : ", ",
                     shown_words(question, question.stem, kWordsInFinding));
}

std::string name_options(const Question& question, const PaperPlaces& places, OptionMask options) {
  std::vector<std::string> texts;
  for (const std::size_t i : shown_order(question, places)) {
    if ((options & option_bit(i)) == 0) continue;
    texts.push_back(
        fmt::format("'{}'", shown_words(question, question.options[i].text, kWordsInFinding)));
  }
  if (places.empty()) return join_words(texts, "and");
  return fmt::format("{} ({})", join_words(texts, "and"),
                     describe_letters(places, options, kFormsInFinding));
}

}  // namespace qbank::analysis
