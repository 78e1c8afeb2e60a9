#include "lint/rules/duplicates.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "lint/rules/translations.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

using Group = Index::Group;

template <typename Blame>
Group least_to_blame_first(Group group, Blame blame) {
  std::stable_sort(group.begin(), group.end(),
                   [&](const Record* a, const Record* b) { return blame(*a) < blame(*b); });
  return group;
}

class DuplicateFinder {
 public:
  DuplicateFinder(const Index& index, const RuleSet& rules) : index_(index), rules_(rules) {}

  std::vector<RecordFinding> find() {
    // A copy that excuses itself goes last, so that the finding falls on it and is dropped.
    const auto blame_for_copy = [](const Record& r) {
      const auto excuses = [](const IgnoreEntry& entry) { return is_about_copies(entry.rule); };
      return std::tuple(r.status, std::any_of(r.ignores.begin(), r.ignores.end(), excuses),
                        r.selected);
    };
    for (const Group& group : index_.same_hash()) {
      compare_keys(least_to_blame_first(group, blame_for_copy));
    }

    const auto blame_for_id = [](const Record& r) {
      return std::tuple(r.status == Status::kDraft, r.selected);
    };
    for (const Group& group : index_.same_id()) {
      compare_content(least_to_blame_first(group, blame_for_id));
    }
    return std::move(findings_);
  }

 private:
  void compare_keys(const Group& copies) {
    std::unordered_map<std::string_view, const Record*> first_with_key;
    const Record* first = nullptr;
    for (const Record* copy : copies) {
      // An unusable key is a finding already, and tells nothing about the other copies.
      if (copy->key.empty()) continue;
      const auto [same, is_new] = first_with_key.emplace(copy->key, copy);
      // The rules on translations speak of these.
      if (first != nullptr && are_kin(*copy, is_new ? *first : *same->second)) continue;
      if (!is_new) {
        report("duplicate-question", *copy, copy->stem, same->second->stem, "the other copy", {});
      } else if (first != nullptr) {
        report("conflicting-answer", *copy, copy->stem, first->stem,
               "the other copy, whose key is " + first->key_text,
               {{"key", copy->key_text}, {"other_key", first->key_text}});
      } else {
        first = copy;
      }
    }
  }

  void compare_content(const Group& namesakes) {
    const auto is_same_question = [](const Record& a, const Record& b) {
      return !a.hash.empty() && a.hash == b.hash && a.status != Status::kRetired &&
             b.status != Status::kRetired && !are_kin(a, b);
    };
    const Record& first = *namesakes[0];
    for (std::size_t i = 1; i < namesakes.size(); ++i) {
      const Record& record = *namesakes[i];
      if (is_same_question(record, first)) continue;
      const bool retired = record.status == Status::kRetired || first.status == Status::kRetired;
      report("duplicate-id", record, record.pinned_id.value_or(record.stem),
             first.pinned_id.value_or(first.stem), "the other question with this id",
             {{"id", quote(record.id)}}, retired ? "retired" : "");
    }
  }

  void report(std::string_view name, const Record& record, const Location& here,
              const Location& other, std::string label, Values values,
              std::string_view wording = {}) {
    const Rule& rule = rules_.get(name);
    if (!rule.enabled) return;
    values.emplace_back("other", file_and_line(other));
    Finding finding = rule.finding(here, values, wording);
    finding.related.push_back({other, std::move(label)});
    findings_.push_back({index_.number_of(record), std::move(finding)});
  }

  const Index& index_;
  const RuleSet& rules_;
  std::vector<RecordFinding> findings_;
};

}  // namespace

std::vector<RecordFinding> find_duplicates(const Index& index, const RuleSet& rules) {
  return DuplicateFinder(index, rules).find();
}

std::vector<Finding> find_repeated_ids(const std::vector<Question>& questions,
                                       const RuleSet& rules) {
  std::vector<Finding> findings;
  std::unordered_map<std::string, const Question*> firsts;
  for (const Question& question : questions) {
    const auto [first, is_new] = firsts.emplace(ascii_lower(question.id()), &question);
    if (is_new) continue;
    const Location& other = first->second->location;
    Finding& finding = findings.emplace_back(
        rules.get("duplicate-id")
            .finding(question.location,
                     {{"id", quote(question.id())}, {"other", file_and_line(other)}}, "in-bundle"));
    finding.question = question.id();
    finding.related.push_back({other, "the other question with this id"});
  }
  return findings;
}

}  // namespace qbank::lint
