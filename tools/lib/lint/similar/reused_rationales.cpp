#include <algorithm>
#include <bit>
#include <span>
#include <tuple>
#include <unordered_set>

#include "lint/similar/rules.h"
#include "lint/similar/sketch.h"
#include "lint/similar/topic.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

// A text of so many bytes is not written twice by chance.
constexpr std::size_t kLongRationale = 60;
// A shorter one, such as "No such command exists.", is stock only under twice as many questions.
constexpr std::size_t kFullSentence = 40;
constexpr std::size_t kStockQuestions = 5;

// One place where a text, or the first or last sentence of one, stands.
struct TextUse {
  std::uint64_t hash = 0;
  std::size_t record = 0;
  const FeedbackTrace* trace = nullptr;

  bool is_whole() const { return hash == trace->hash; }

  std::string_view wording_as_stock() const {
    if (is_whole()) return "stock";
    return hash == trace->last_sentence ? "ending" : "opening";
  }
};

template <typename Visit>
void for_each_use(const std::vector<Record>& records, Visit visit) {
  for (std::size_t i = 0; i < records.size(); ++i) {
    for (const FeedbackTrace& trace : records[i].feedback) {
      visit(TextUse{trace.hash, i, &trace});
      if (trace.first_sentence != 0) visit(TextUse{trace.first_sentence, i, &trace});
      if (trace.last_sentence != 0) visit(TextUse{trace.last_sentence, i, &trace});
    }
  }
}

// Those that may have another with the same hash, side by side. Few do, so a table of counts
// spares the rest the sorting.
std::vector<TextUse> find_repeated_uses(const std::vector<Record>& records) {
  constexpr std::size_t kSlotsForText = 32;
  std::size_t texts = 1;
  for (const Record& record : records) texts += record.feedback.size();
  const std::size_t mask = std::bit_ceil(texts * kSlotsForText) - 1;
  std::vector<bool> seen(mask + 1);
  std::vector<bool> repeated(mask + 1);
  for_each_use(records, [&](const TextUse& use) {
    (seen[use.hash & mask] ? repeated : seen)[use.hash & mask] = true;
  });
  std::vector<TextUse> uses;
  for_each_use(records, [&](const TextUse& use) {
    if (repeated[use.hash & mask]) uses.push_back(use);
  });
  std::ranges::stable_sort(uses, {}, &TextUse::hash);
  return uses;
}

// A use, with what its question is about.
struct PlacedUse {
  PlacedUse(const TextUse& where, const Sketch& sketch) : use(where), stem(sketch.stem()) {
    for (std::size_t part = 1; part < sketch.parts.size(); ++part) {
      if (use.trace->part == 0 ? sketch.parts[part].correct : use.trace->part == part)
        subject.add(sketch.words(part));
    }
    // The opening of a text says nothing of its last sentence.
    if (use.hash == use.trace->last_sentence) return;
    for (const std::uint16_t root : use.trace->opening) {
      const auto is_root = [&](std::uint32_t other) {
        return static_cast<std::uint16_t>(other) == root;
      };
      fit += std::ranges::any_of(stem.roots(), is_root) ? 1 : 0;
      fit += std::ranges::any_of(subject.roots(), is_root) ? 2 : 0;
    }
  }

  TextUse use;
  Topic stem;
  Topic subject;        // The option that a rationale is about, or the key.
  std::size_t fit = 0;  // How much of the text's opening the question has too.
};

// The same option may well have the same rationale in any question.
bool are_unlike(const PlacedUse& a, const PlacedUse& b) {
  const auto share = [](const Topic& x, const Topic& y, std::size_t percent) {
    const std::size_t shared = x.count_shared(y);
    return shared > 0 && 100 * shared >= percent * std::min(x.size(), y.size());
  };
  constexpr std::size_t kPercentOfSubject = 60;
  constexpr std::size_t kPercentOfStem = 50;
  return !share(a.subject, b.subject, kPercentOfSubject) && !share(a.stem, b.stem, kPercentOfStem);
}

class ReuseFinder {
 public:
  ReuseFinder(const std::vector<Record>& records, const Rule& rule)
      : records_(records), rule_(rule) {}

  std::vector<RecordFinding> find() && {
    const std::vector<TextUse> uses = find_repeated_uses(records_);
    for (auto first = uses.begin(); first != uses.end();) {
      const auto last = std::find_if(first, uses.end(),
                                     [&](const TextUse& use) { return use.hash != first->hash; });
      judge({first, last});
      first = last;
    }
    // One finding for a question, on its first such text.
    const auto place = [](const RecordFinding& one) {
      const Position& begin = one.finding.location.begin;
      return std::tie(one.record, begin.line, begin.column, one.finding.message);
    };
    std::ranges::sort(found_, {}, place);
    const auto same_question = [](const RecordFinding& a, const RecordFinding& b) {
      return a.record == b.record;
    };
    found_.erase(std::unique(found_.begin(), found_.end(), same_question), found_.end());
    return std::move(found_);
  }

 private:
  void judge(std::span<const TextUse> uses) {
    const auto is_long = [](const TextUse& use) {
      return use.is_whole() && use.trace->size >= kLongRationale;
    };
    if (uses.size() < (std::ranges::any_of(uses, is_long) ? 2 : kStockQuestions)) return;
    std::vector<PlacedUse> placed;
    std::unordered_set<std::string_view> questions;
    for (const TextUse& use : uses) {
      const Record& record = records_[use.record];
      if (questions.insert(record.hash).second) placed.emplace_back(use, *record.sketch);
    }
    const PlacedUse& owner = *std::ranges::max_element(placed, {}, [&](const PlacedUse& one) {
      return std::pair(one.fit, records_[one.use.record].status == Status::kPublished);
    });
    std::vector<const PlacedUse*> strangers;
    for (const PlacedUse& one : placed) {
      if (&one != &owner && one.fit <= 1 && are_unlike(owner, one)) strangers.push_back(&one);
    }
    const bool is_short = owner.use.trace->size < kFullSentence;
    if (strangers.size() + 1 >= kStockQuestions * (is_short ? 2 : 1)) {
      for (const PlacedUse* one : strangers) {
        report(one->use, owner.use, placed.size(), one->use.wording_as_stock());
      }
      if (owner.fit <= 1)
        report(owner.use, strangers[0]->use, placed.size(), owner.use.wording_as_stock());
    } else if (is_long(owner.use)) {
      for (const PlacedUse* one : strangers) {
        if (one->use.is_whole()) report(one->use, owner.use, placed.size(), "");
      }
    }
  }

  Location location_of(const TextUse& use) const {
    const Position begin{use.trace->line, use.trace->column};
    return {records_[use.record].stem.path, begin, {begin.line, begin.column + 1}};
  }

  void report(const TextUse& use, const TextUse& other, std::size_t questions,
              std::string_view wording) {
    const std::size_t part = use.trace->part;
    Finding finding = rule_.finding(location_of(use),
                                    {{"field", part == 0 ? "explanation" : "rationale"},
                                     {"count", std::to_string(questions)},
                                     {"other", file_and_line(location_of(other))}},
                                    wording);
    if (part > 0) finding.option = split(records_[use.record].option_ids, ' ').at(part - 1);
    finding.related.push_back({location_of(other), "the same text"});
    found_.push_back({use.record, std::move(finding)});
  }

  const std::vector<Record>& records_;
  const Rule& rule_;
  std::vector<RecordFinding> found_;
};

}  // namespace

std::vector<RecordFinding> find_reused_rationales(const std::vector<Record>& records,
                                                  const Rule& rule) {
  return ReuseFinder(records, rule).find();
}

}  // namespace qbank::lint
