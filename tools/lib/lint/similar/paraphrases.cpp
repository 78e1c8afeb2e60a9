#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "lint/similar/likeness.h"
#include "lint/similar/rules.h"
#include "lint/similar/topic.h"
#include "lint/similar/vocabulary.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

// Of the questions with one key, each is compared with so many before it.
constexpr std::size_t kMostCompared = 12;
// The key of so many questions is one of a fixed set, and says little of what each asks.
constexpr std::size_t kStockKey = 10;
// In words. A longer stem is a passage, which unlike questions may share.
constexpr std::size_t kLongestParaphrase = 120;

// The words of one stem that the other lacks.
struct OwnWords {
  OwnWords(Words stem, const Topic& other) {
    while (!stem.empty()) {
      const Word word = stem.take_last();
      negates |= is_negation(word.text);
      if (is_common_word(word.text) || other.has(word.text)) continue;
      words.push_back(word.text);
      has_exact |= word.kind >= WordKind::kNumber;
      has_name |= word.kind == WordKind::kName || word.kind == WordKind::kAcronym;
    }
  }

  std::vector<std::string_view> words;
  bool negates = false;  // The stem as a whole.
  bool has_exact = false;
  bool has_name = false;
};

// Formulas differ by the order of their signs, and "2 + 2" from "2 + 2 + 2".
std::vector<std::string_view> signs_and_numbers(Words stem) {
  std::vector<std::string_view> found;
  while (!stem.empty()) {
    const Word word = stem.take_last();
    if (word.kind == WordKind::kNumber || word.kind == WordKind::kSymbol)
      found.push_back(word.text);
  }
  return found;
}

// Whether the stems are one sentence with something else put in one place: "What is a lock in hip
// hop?" and "What is a pop in hip hop?".
bool fill_one_slot(Words a, Words b) {
  const auto telling_words = [](Words words) {
    std::vector<std::string_view> found;
    while (!words.empty()) found.push_back(words.take_last().text);
    std::erase_if(found, is_common_word);
    return found;
  };
  const auto agree = [](std::string_view word, std::string_view other) {
    return hash_of_root(word) == hash_of_root(other) || are_synonyms(word, other);
  };
  std::vector<std::string_view> x = telling_words(a);
  std::vector<std::string_view> y = telling_words(b);
  for (int end = 0; end < 2; ++end) {
    while (!x.empty() && !y.empty() && agree(x.back(), y.back())) {
      x.pop_back();
      y.pop_back();
    }
    std::ranges::reverse(x);
    std::ranges::reverse(y);
  }
  if (x.size() > y.size()) std::swap(x, y);
  const auto shared = std::ranges::count_if(x, [&](std::string_view word) {
    return std::ranges::any_of(y, [&](std::string_view other) { return agree(word, other); });
  });
  return 2 * static_cast<std::size_t>(shared) < x.size();
}

struct Asked {
  const Record* record = nullptr;
  Topic topic;
};

bool is_paraphrase(const Asked& first, const Asked& second, bool has_stock_key) {
  const Sketch& a = *first.record->sketch;
  const Sketch& b = *second.record->sketch;
  const std::size_t shared = first.topic.count_shared(second.topic);
  const auto [fewer, more] = std::minmax({first.topic.size(), second.topic.size()});
  // Two thirds of the shorter stem, and half of the longer.
  if (shared < 2 || 3 * shared < 2 * fewer || 2 * shared < more) return false;
  const OwnWords x(a.stem(), second.topic);
  const OwnWords y(b.stem(), first.topic);
  if (x.negates != y.negates || x.has_exact || y.has_exact || (x.has_name && y.has_name) ||
      signs_and_numbers(a.stem()) != signs_and_numbers(b.stem())) {
    return false;
  }
  // Shared characters of Chinese or Japanese say less than shared words do.
  const bool needs_every_word = has_stock_key || a.stem().length() < a.stem().kinds.size();
  if (needs_every_word && !x.words.empty() && !y.words.empty()) return false;
  for (const std::string_view word : x.words) {
    if (std::ranges::any_of(y.words, [&](auto other) { return are_opposites(word, other); }))
      return false;
  }
  return !fill_one_slot(a.stem(), b.stem());
}

const IgnoreEntry* ignore_entry(const Record& record, std::string_view rule) {
  const auto entry = std::ranges::find(record.ignores, rule, &IgnoreEntry::rule);
  return entry == record.ignores.end() ? nullptr : &*entry;
}

struct Keyed {
  std::uint64_t key = 0;
  Status status = Status::kPublished;
  std::size_t record = 0;

  bool operator<(const Keyed& other) const {
    return std::tie(key, status, record) < std::tie(other.key, other.status, other.record);
  }
};

// The earlier question that `asked` repeats. None if it is a copy, which other rules report.
const Record* find_original(const Asked& asked, std::span<const Asked> earlier,
                            bool has_stock_key) {
  const Record* original = nullptr;
  for (const Asked& other : earlier.last(std::min(earlier.size(), kMostCompared))) {
    if (!is_paraphrase(other, asked, has_stock_key)) continue;
    if (compare_sketches(*other.record->sketch, *asked.record->sketch).is_copy) return nullptr;
    if (original == nullptr) original = other.record;
  }
  return original;
}

void compare_with_same_key(std::span<const Keyed> group, const std::vector<Record>& records,
                           const Rule& rule, RawFindings& found) {
  std::vector<Asked> earlier;
  std::unordered_set<std::string_view> hashes;
  for (const Keyed& one : group) {
    const Record& record = records[one.record];
    if (!hashes.insert(record.hash).second) continue;
    Asked asked{&record, Topic(record.sketch->stem())};
    const Record* original = find_original(asked, earlier, group.size() >= kStockKey);
    earlier.push_back(std::move(asked));
    if (original == nullptr) continue;
    // An entry in either question settles the pair.
    const IgnoreEntry* entry = ignore_entry(*original, rule.name);
    if (entry != nullptr) found.used_ignores.insert(entry);
    if (entry != nullptr && ignore_entry(record, rule.name) == nullptr) continue;
    Finding finding = rule.finding(
        record.stem, {{"other", file_and_line(original->stem)}, {"key", record.key_text}});
    finding.related.push_back({original->stem, "the other question"});
    found.of_questions.push_back({one.record, std::move(finding)});
  }
}

}  // namespace

RawFindings find_paraphrases(const std::vector<Record>& records, const Rule& rule) {
  std::vector<Keyed> keyed;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Sketch* sketch = records[i].sketch.get();
    if (sketch == nullptr || !sketch->has_key || sketch->stem().kinds.size() > kLongestParaphrase)
      continue;
    if (sketch->key != 0 && !records[i].translation)
      keyed.push_back({sketch->key, records[i].status, i});
  }
  std::sort(keyed.begin(), keyed.end());
  RawFindings found;
  for (auto first = keyed.begin(); first != keyed.end();) {
    const auto last =
        std::find_if(first, keyed.end(), [&](const Keyed& one) { return one.key != first->key; });
    const auto is_selected = [&](const Keyed& one) { return records[one.record].selected; };
    if (last - first > 1 && std::any_of(first, last, is_selected))
      compare_with_same_key({first, last}, records, rule, found);
    first = last;
  }
  return found;
}

}  // namespace qbank::lint
