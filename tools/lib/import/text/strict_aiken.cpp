#include "import/text/dialects.h"

#include "import/text/lines.h"
#include "import/text/quiz_line.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

// Numbers that count up through the file would be wrong once the questions are shuffled.
void drop_running_numbers(std::span<Item> items) {
  std::vector<QuizLine> stems;
  std::size_t counting = 0;
  for (const Item& item : items) {
    const std::size_t above = stems.empty() ? 0 : stems.back().ordinal;
    stems.push_back(classify_line({0, item.stem.value}, Markup::kPlain));
    counting += stems.back().is_numbered() && stems.back().ordinal == above + 1;
  }
  if (counting * 2 <= items.size()) return;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!stems[i].is_numbered() || stems[i].content().empty()) continue;
    understand(items[i], stems[i].label());
    items[i].stem.value = stems[i].content();
  }
}

}  // namespace

std::optional<Reading> read_strict_aiken(const Input& input) {
  static const RE2 kOption(R"(([A-Z])[.)][ \t]*(.*))");
  static const RE2 kKey(R"(ANSWER:[ \t]*([A-Z]))");
  Reading reading;
  Item item;
  for (const TypedLine& line : typed_lines(input.text)) {
    const std::string_view text = trim(line.text);
    if (text.empty()) continue;
    const SourceLocation origin{input.path, line.number};
    reading.ledger.add(origin, text);
    const std::size_t count = item.options.size();
    std::string_view letter;
    std::string rest;
    if (full_match(text, kOption, &letter, &rest)) {
      const bool is_next = static_cast<std::size_t>(letter[0] - 'A') == count;
      if (item.stem.empty() || !is_next || is_blank(rest)) return std::nullopt;
      understand(item, letter);
      item.options.push_back(option_of({std::move(rest)}));
    } else if (full_match(text, kKey, &letter)) {
      const auto key = static_cast<std::size_t>(letter[0] - 'A');
      if (count < 2 || key >= count) return std::nullopt;
      understand(item, text);
      item.options[key].correct = true;
      reading.items.push_back(std::exchange(item, {}));
    } else {
      if (!item.stem.empty() || text.starts_with("ANSWER:")) return std::nullopt;
      item.origin = origin;
      item.stem.value = text;
    }
  }
  if (reading.items.empty() || !item.stem.empty()) return std::nullopt;
  drop_running_numbers(reading.items);
  return reading;
}

}  // namespace qbank::importing
