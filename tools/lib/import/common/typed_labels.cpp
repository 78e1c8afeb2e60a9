#include "import/common/typed_labels.h"

#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

struct TypedLabels {
  std::vector<std::size_t> sizes;  // For each option.
  std::size_t marked = 0;          // The labels with a mark after them, unlike "D Rome".
  std::size_t in_place = 0;        // Those of them that name their own place, unlike "1. Liga".
  bool are_in_turn = true;         // Each option has the next one.
  bool are_sure = true;            // Unlike "1. x" or "A.run()", which only the file can settle.
};

TypedLabels labels_of_options(const Item& item) {
  static const RE2 kLabel(
      R"((?s)(\s*[(（\[]?([A-Za-z]|\d\d?) ?([.:)）\]、．：]| )[\s\x{A0}]*)(\S.*))");
  TypedLabels labels;
  for (const Option& option : item.options) {
    const std::size_t place = labels.sizes.size();
    std::string_view label, name, mark, rest;
    const bool is_labelled = full_match(option.text.value, kLabel, &label, &name, &mark, &rest);
    labels.sizes.push_back(label.size());
    if (is_blank(option.text.value)) continue;
    const bool is_letter = ascii_lower(name) == std::string(1, static_cast<char>('a' + place));
    const bool is_number = name == std::to_string(place + 1);
    const bool is_glued =
        is_labelled && contains(".:", mark) && label.ends_with(mark) && is_ascii(rest.substr(0, 1));
    const bool is_decimal = is_glued && is_ascii_digit(name[0]) && is_ascii_digit(rest[0]);
    if (is_labelled && mark != " " && !is_decimal) {
      ++labels.marked;
      if (is_letter ? !is_glued : is_number && mark == ")") ++labels.in_place;
    }
    labels.are_in_turn &= is_letter || (is_number && !is_decimal);
    labels.are_sure &= is_letter && !is_glued && mark != " " && !contains(label, "[");
  }
  // "(a) - The ruby", unlike "(a) - 1".
  static const RE2 kDashed(R"((?s)\s*\S{2,3} - \p{Lu}\p{Ll}* .*)");
  const auto is_dashed = [](const Option& option) {
    return full_match(option.text.value, kDashed);
  };
  const bool are_dashed = std::ranges::all_of(item.options, is_dashed);
  for (std::size_t& size : labels.sizes) size += are_dashed ? 2 : 0;
  // As in "A. niger" and "B. subtilis".
  static const RE2 kSpecies(R"(\s*[A-Z]\. [a-z]{4,})");
  const auto is_species = [](const Option& option) {
    return full_match(option.text.value, kSpecies);
  };
  labels.are_sure &= !std::ranges::all_of(item.options, is_species) || labels.in_place > 2;
  return labels;
}

void drop_start(Item& item, Text& text, std::size_t size) {
  understand(item, text.value.substr(0, size));
  text.value.erase(0, size);
}

}  // namespace

void drop_stem_numbers(std::span<Item> items) {
  static const RE2 kNumber(
      R"((?s)(\s*(?:\pL+\.? ?)?#?(\d{1,5}) ?\\?(?:[.:]\s+|[)）、．：]\s*|\.))(\S.*))");
  std::vector<std::pair<Item*, std::size_t>> numbered;
  std::size_t in_turn = 0;
  int last = -1;
  for (Item& item : items) {
    std::string_view label, rest;
    int number = 0;
    if (item.exported || !full_match(item.stem.value, kNumber, &label, &number, &rest)) continue;
    if (label.ends_with('.') && is_ascii_digit(rest[0])) continue;
    if (std::exchange(last, number) + 1 == number) ++in_turn;
    numbered.emplace_back(&item, label.size());
  }
  if (in_turn == 0 || (in_turn + 1) * 2 <= items.size()) return;
  for (const auto& [item, size] : numbered) drop_start(*item, item->stem, size);
}

void drop_typed_labels(std::span<Item> items) {
  constexpr std::size_t kFewestForAHabit = 3;
  std::vector<TypedLabels> labels;
  for (const Item& item : items) labels.push_back(labels_of_options(item));
  const auto has_them = [](const TypedLabels& one) { return one.marked * 2 > one.sizes.size(); };
  const auto labelled = static_cast<std::size_t>(std::ranges::count_if(
      labels, [&](const TypedLabels& one) { return one.are_in_turn && has_them(one); }));
  const bool is_habit = labelled >= kFewestForAHabit && labelled * 2 > items.size();
  for (std::size_t i = 0; i < items.size(); ++i) {
    const bool are_labels = labels[i].are_sure || labels[i].in_place >= kFewestForAHabit ||
                            (is_habit && has_them(labels[i]));
    if (!are_labels || items[i].exported) continue;
    if (!labels[i].are_in_turn) {
      items[i].doubts.add(Doubt::kContent, "the labels typed before its options are not in turn");
      continue;
    }
    for (std::size_t at = 0; at < labels[i].sizes.size(); ++at) {
      drop_start(items[i], items[i].options[at].text, labels[i].sizes[at]);
    }
  }
  drop_stem_numbers(items);
}

}  // namespace qbank::importing
