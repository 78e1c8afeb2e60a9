#include "import/table/option_marks.h"

#include <algorithm>

#include "import/text/labels.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

// Stars stand either before or after; at the other end they belong to the text, as in "char *".
struct MarkCounts {
  std::size_t before = 0;
  std::size_t after = 0;
};

bool is_stressed(std::string_view text) {
  static const RE2 kStressed(R"((?s)\*+[^\s*](?:.*[^\s*])?\*+)");
  return full_match(trim(text), kStressed);
}

std::optional<std::string_view> without_mark_before(std::string_view text) {
  static const RE2 kMark(R"((?s)(?:[*＊✓✔✅]|\[[xX*]\])\s*(\S.*))");
  std::string_view rest;
  if (!full_match(trim(text), kMark, &rest) || is_stressed(text)) return std::nullopt;
  return rest;
}

std::optional<std::string_view> without_mark_after(std::string_view text) {
  static const RE2 kMark(
      R"((?is)(.*?\S)\s*(?:[*＊✓✔✅]|[(\[（](?:\*|correct[aoe]?|correct answer|corret[ao]|richtig|正确)[)\]）]))");
  std::string_view rest;
  if (!full_match(trim(text), kMark, &rest) || is_stressed(text)) return std::nullopt;
  return rest;
}

// Chinese papers give the key in the stem's gap: "中国的首都是（B）".
void read_keys_in_gaps(std::span<Item> items) {
  static const RE2 kGap(R"((?s)([^（(]*\p{Han}\s*[（(])[\s　]*([A-H]{1,8})[\s　]*([）)][^（(]*))");
  const auto filled = std::ranges::count_if(items, [](const Item& item) {
    return marked_options(item).empty() && full_match(item.stem.value, kGap);
  });
  if (static_cast<std::size_t>(filled) * 2 <= items.size()) return;
  for (Item& item : items) {
    std::string before;
    std::string key;
    std::string after;
    if (!item.doubts.empty() || !full_match(item.stem.value, kGap, &before, &key, &after)) continue;
    const std::vector<std::size_t> named = options_named(key, item);
    if (named.empty()) continue;
    apply_stated_key(key, named, item);
    item.stem.value = before.append(" ").append(after);
  }
}

}  // namespace

std::optional<std::string_view> without_key_mark(std::string_view text) {
  const auto rest = without_mark_before(text);
  return rest ? rest : without_mark_after(text);
}

bool read_key_marks(std::span<Item> items) {
  const auto marks_in = [](const Item& item, auto unmark) {
    return std::ranges::count_if(
        item.options, [&](const Option& option) { return unmark(option.text.value).has_value(); });
  };
  MarkCounts counts;
  std::size_t open = 0;
  for (const Item& item : items) {
    if (!marked_options(item).empty()) continue;
    ++open;
    const auto filled = std::ranges::count_if(
        item.options, [](const auto& option) { return !is_blank(option.text.value); });
    const auto tells_apart = [&](std::ptrdiff_t marks) {
      return marks > 0 && marks < filled ? 1U : 0U;
    };
    counts.before += tells_apart(marks_in(item, without_mark_before));
    counts.after += tells_apart(marks_in(item, without_mark_after));
  }
  // Among many keys that are marked otherwise, a few stars are more likely pointers.
  const std::size_t marked = std::max(counts.before, counts.after);
  if (marked == 0 || marked * 2 < open || marked * 4 < items.size()) return false;
  const auto unmark = counts.before >= counts.after ? without_mark_before : without_mark_after;
  for (Item& item : items) {
    if (!marked_options(item).empty()) continue;
    // "**p" beside "*p".
    const bool is_unclear = std::ranges::any_of(item.options, [&](const Option& option) {
      const auto rest = unmark(option.text.value);
      return rest && (rest->starts_with('*') || rest->ends_with('*')) && marks_in(item, unmark) > 1;
    });
    if (is_unclear) {
      item.doubts.add(Doubt::kKey, "its stars may mark the key or belong to the options");
      continue;
    }
    for (Option& option : item.options) {
      const auto rest = unmark(option.text.value);
      option.correct = rest.has_value();
      if (rest) option.text.value = std::string(*rest);
    }
  }
  return true;
}

void read_unstated_keys(std::span<Item> items) {
  const auto is_silent = [](const Item& item) { return item.extras.empty(); };
  if (std::ranges::all_of(items, is_silent) && !read_key_marks(items)) read_keys_in_gaps(items);
}

}  // namespace qbank::importing
