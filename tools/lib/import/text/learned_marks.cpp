#include "import/text/key_marks.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// The first or last few words or signs of an option.
struct Affix {
  std::string name;  // The same whatever its case, spaces and emphasis.
  std::string_view typed;
  std::string_view rest;
};

std::string affix_name(std::string_view typed) {
  std::string name = fold_case(replace_all(replace_all(typed, "\uFE0F", ""), "\u00A0", ""));
  std::erase_if(name, [](char c) { return contains("*_\\ \t\n", {&c, 1}); });
  return name;
}

std::vector<Affix> affixes_of(std::string_view text) {
  static const RE2 kToken(
      R"(([*_\\]*(?:[(\[（【][^()\[\]（）【】]{1,40}[)\]）】])"
      R"(|[#=+@√←→\p{So}\x{FE0F}]+)[*_]*|[^\s\pZ(\[（【#=+@√←→\p{So}]+|[^\s\pZ]))");
  constexpr std::size_t kMostTokens = 6;
  text = trim_typed(text);
  std::vector<std::size_t> cuts;
  std::string_view rest = text;
  for (std::string_view token; next_match(&rest, kToken, &token);)
    cuts.push_back(span_of(token, text).begin);
  std::vector<Affix> affixes;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const std::string_view head = trim_typed(text.substr(0, cuts[i]));
    const std::string_view tail = text.substr(cuts[i]);
    if (i <= kMostTokens) affixes.push_back({affix_name(head), head, tail});
    if (i + kMostTokens >= cuts.size()) affixes.push_back({affix_name(tail), tail, head});
  }
  std::erase_if(affixes, [](const Affix& affix) { return affix.name.empty(); });
  return affixes;
}

// How a file uses one affix. The counts are of questions in which only some options have it.
struct AffixUse {
  std::string typed;
  std::set<std::string> rests;
  std::set<OptionMask> places;
  std::size_t questions = 0;
  std::size_t alone = 0;  // On one option.
  std::size_t keyed = 0;  // The key is known otherwise.
  std::size_t on_keys = 0;
  std::size_t on_others = 0;

  void count(const Item& item, OptionMask options) {
    const OptionMask all = option_bit(item.options.size()) - 1;
    if (options == all) return;
    ++questions;
    places.insert(options);
    alone += std::has_single_bit(options);
    keyed += item.key_mask() != 0;
    on_keys += options == item.key_mask();
    on_others += options == (all & ~item.key_mask());
  }

  bool marks_others() const { return on_others * 4 > questions * 3; }

  // Words such as "The" and "of the above" are common too, so bare ones need more proof.
  bool is_mark(std::size_t all) const {
    static const RE2 kApart(R"((?s)\\?(?:[*_(\[（【#=+@√←→]|[-–—<>/!]+[\s<>/!-]|[^\P{So}°]).*)");
    static const RE2 kNoKey(R"((?i)\b(?:your?|my|selected|chosen|wrong|incorrect)\b|[❌✗✘])");
    const bool is_apart = full_match(typed, kApart);
    const std::size_t fewest = is_apart ? 3 : 8;
    if (questions < fewest || questions * 2 <= all || rests.size() * 2 <= questions) return false;
    if (keyed * 2 > questions) return on_keys * 4 > keyed * 3 || (is_apart && marks_others());
    if (partial_match(typed, kNoKey)) return false;
    return is_apart ? alone * 2 > questions
                    : alone * 10 > all * 8 && places.size() > 1 &&
                          !contains(".,;:?", typed.substr(0, 1));
  }
};

bool may_have_marks(const Item& item) {
  return !item.exported && item.options.size() > 1 && item.options.size() <= kMaxOptions;
}

// Enough of the questions to show a habit.
std::vector<const Item*> sample_of(std::span<const Item> items) {
  constexpr std::size_t kEnoughQuestions = 100;
  std::vector<const Item*> sample;
  for (std::size_t i = 0; i < items.size(); i += items.size() / kEnoughQuestions + 1) {
    if (may_have_marks(items[i])) sample.push_back(&items[i]);
  }
  return sample;
}

std::map<std::string, AffixUse> affix_uses(std::span<const Item* const> items) {
  std::map<std::string, AffixUse> uses;
  for (const Item* item : items) {
    std::map<std::string, OptionMask> bearers;
    for (std::size_t i = 0; i < item->options.size(); ++i) {
      for (const Affix& affix : affixes_of(item->options[i].text.value)) {
        bearers[affix.name] |= option_bit(i);
        AffixUse& use = uses[affix.name];
        if (use.typed.empty()) use.typed = affix.typed;
        use.rests.emplace(affix.rest);
      }
    }
    for (const auto& [name, options] : bearers) uses[name].count(*item, options);
  }
  return uses;
}

struct LearnedMark {
  std::string name;
  std::string typed;
  std::string core;  // Its commonest part, which a mistyped mark may still have.
  bool on_keys = true;
  bool is_open = false;  // Words on one option of two may as well say that it is wrong.
};

std::optional<LearnedMark> learn_mark(std::span<const Item* const> sample) {
  std::map<std::string, AffixUse> uses = affix_uses(sample);
  std::erase_if(uses, [&](const auto& use) { return !use.second.is_mark(sample.size()); });
  if (uses.empty()) return std::nullopt;
  const auto& core = *std::ranges::max_element(
      uses, {}, [](const auto& use) { return std::pair(use.second.alone, use.second.questions); });
  const auto& [name, use] = *std::ranges::max_element(uses, {}, [&](const auto& one) {
    return contains(one.first, core.first) ? one.first.size() : 0;
  });
  static const RE2 kLetter(R"(\pL)");
  const bool is_open =
      use.keyed == 0 && partial_match(name, kLetter) &&
      std::ranges::all_of(sample, [](const Item* item) { return item->options.size() == 2; });
  return LearnedMark{name, without_emphasis(use.typed), core.first,
                     use.on_keys >= use.on_others || use.keyed == 0, is_open};
}

// Returns the options that had it.
OptionMask remove_mark(const LearnedMark& mark, Markup markup, Item& item) {
  OptionMask marked = 0;
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    std::string& text = item.options[i].text.value;
    const std::vector<Affix> affixes = affixes_of(text);
    const auto found = std::ranges::find(affixes, mark.name, &Affix::name);
    if (found == affixes.end()) {
      if (contains(affix_name(text), mark.name) ||
          std::ranges::count(affixes, mark.core, &Affix::name) > 0)
        item.doubts.add(Doubt::kKey, quote(text) + " may hold the mark " + quote(mark.typed));
      continue;
    }
    marked |= option_bit(i);
    understand(item, found->typed);
    text = std::string(found->rest);
    // The bold may have ended within the mark.
    if (text.starts_with("**") && text.rfind("**") == 0 && markup != Markup::kPlain) text += "**";
    if (markup != Markup::kPlain && i < item.option_looks.size())
      take_emphasis(text, item.option_looks[i].text);
  }
  return marked;
}

void apply_mark(const LearnedMark& mark, Markup markup, Item& item) {
  const OptionMask marked = may_have_marks(item) ? remove_mark(mark, markup, item) : 0;
  if (marked == 0) return;
  const OptionMask keys = item.key_mask();
  if (mark.on_keys && keys == 0 && marked != option_bit(item.options.size()) - 1) {
    for (std::size_t i = 0; i < item.options.size(); ++i)
      item.options[i].correct = (marked & option_bit(i)) != 0;
    if (mark.is_open)
      item.doubts.add(Doubt::kKey, quote(mark.typed) + " may mark the wrong option");
  } else if (mark.on_keys ? marked != keys : (marked & keys) != 0) {
    item.doubts.add(Doubt::kKey, "the mark " + quote(mark.typed) + " does not agree with its key");
  }
}

}  // namespace

void take_learned_marks(std::span<Item> items, Markup markup, std::vector<Notice>& notices) {
  // The keys may have one at each end, and the other options a third.
  for (int round = 0; round < 3; ++round) {
    const std::optional<LearnedMark> mark = learn_mark(sample_of(items));
    if (!mark) return;
    for (Item& item : items) apply_mark(*mark, markup, item);
    const SourceLocation& first = items.front().origin;
    notices.push_back({{first.path, 0, first.sheet},
                       quote(mark->typed) + " was taken as the mark of " +
                           (mark->on_keys ? "a key" : "a wrong option") + ", and removed"});
  }
}

void doubt_marked_keys(std::span<Item> items) {
  const std::vector<const Item*> sample = sample_of(items);
  const std::size_t fewest = std::max<std::size_t>(4, sample.size() / 2);
  for (const auto& [name, use] : affix_uses(sample)) {
    const bool marks_keys = use.on_keys == use.questions && use.questions >= fewest;
    if (!marks_keys || use.rests.size() < fewest || contains(".,;:?", name)) continue;
    for (Item& item : items)
      item.doubts.add(Doubt::kContent,
                      "only keys have " + quote(use.typed) + ", which gives them away");
    return;
  }
}

}  // namespace qbank::importing
