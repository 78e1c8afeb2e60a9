#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_map>

#include "lint/similar/matches.h"
#include "lint/similar/rules.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kNearDuplicate = "near-duplicate";

struct Link {
  std::size_t other = 0;
  bool keys_disagree = false;
};

// One question, which also stands for its exact copies: they have their own rules.
struct Member {
  std::size_t record = 0;
  bool excused = false;
  bool has_match = false;
  bool reached = false;
  std::vector<Link> links = {};
};

// An unusable key is a finding already, and without it a copy looks like a deliberate pair.
// A family is compared by its original.
bool takes_part(const Record& record) {
  return record.sketch && record.sketch->has_key && !record.translation;
}

class ClusterFinder {
 public:
  ClusterFinder(const std::vector<Record>& records, const Rule& rule)
      : records_(records), rule_(rule) {}

  RawFindings find(unsigned jobs) {
    gather_members();
    link_members(jobs);
    std::vector<std::size_t> linked;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (!members_[i].links.empty()) linked.push_back(i);
    }
    std::sort(linked.begin(), linked.end(),
              [&](std::size_t a, std::size_t b) { return blame(a) < blame(b); });
    for (const std::size_t member : linked) {
      if (!members_[member].reached) report_cluster(member);
    }
    mark_used_ignores();
    return std::move(found_);
  }

 private:
  const Record& record_of(std::size_t member) const { return records_[members_[member].record]; }

  std::tuple<Status, bool, std::size_t> blame(std::size_t member) const {
    return {record_of(member).status, record_of(member).selected, members_[member].record};
  }

  void gather_members() {
    member_of_hash_.reserve(records_.size());
    for (std::size_t i = 0; i < records_.size(); ++i) {
      const Record& record = records_[i];
      if (!takes_part(record)) continue;
      const auto [known, is_new] = member_of_hash_.try_emplace(record.hash, members_.size());
      if (is_new) members_.push_back({i});
      Member& member = members_[known->second];
      if (record.status < records_[member.record].status) member.record = i;
      for (const IgnoreEntry& entry : record.ignores) member.excused |= entry.rule == rule_.name;
    }
  }

  void link_members(unsigned jobs) {
    Sketches sketches;
    for (const Member& member : members_) sketches.push_back(records_[member.record].sketch.get());
    for (const NearMatch& match : find_matches(sketches, 0, jobs)) {
      Member& first = members_[match.first];
      Member& second = members_[match.second];
      first.has_match = second.has_match = true;
      if (first.excused || second.excused) continue;
      first.links.push_back({match.second, match.keys_disagree});
      second.links.push_back({match.first, match.keys_disagree});
    }
  }

  // Reports each member but the first, beside the one through which it was reached.
  void report_cluster(std::size_t first) {
    const auto comes_later = [&](std::size_t a, std::size_t b) { return blame(a) > blame(b); };
    std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(comes_later)> open(
        comes_later);
    open.push(first);
    members_[first].reached = true;
    const std::size_t first_finding = found_.of_questions.size();
    // The baseline knows a cluster by its lowest id, which is the same whichever file is named.
    std::string subject = record_of(first).id;
    while (!open.empty()) {
      const std::size_t from = open.top();
      open.pop();
      const Record& original = record_of(from);
      if (original.status == record_of(first).status) subject = std::min(subject, original.id);
      for (const Link& link : members_[from].links) {
        Member& copy = members_[link.other];
        if (copy.reached || record_of(link.other).status < original.status) continue;
        copy.reached = true;
        open.push(link.other);
        report(copy.record, original, link.keys_disagree);
      }
    }
    for (std::size_t i = first_finding; i < found_.of_questions.size(); ++i)
      found_.of_questions[i].finding.subject = subject;
  }

  void report(std::size_t copy, const Record& original, bool keys_disagree) {
    const Location& other = original.stem;
    Finding finding = rule_.finding(records_[copy].stem,
                                    {{"other", file_and_line(other)},
                                     {"key", records_[copy].key_text},
                                     {"other_key", original.key_text}},
                                    keys_disagree ? "keys-disagree" : "");
    finding.related.push_back({other, keys_disagree
                                          ? "the other question, whose key is " + original.key_text
                                          : "the other question"});
    found_.of_questions.push_back(
        {copy, std::move(finding), static_cast<std::size_t>(&original - records_.data())});
  }

  void mark_used_ignores() {
    for (const Record& record : records_) {
      for (const IgnoreEntry& entry : record.ignores) {
        if (entry.rule != rule_.name) continue;
        if (!takes_part(record) || members_[member_of_hash_.at(record.hash)].has_match) {
          found_.used_ignores.insert(&entry);
        }
      }
    }
  }

  const std::vector<Record>& records_;
  const Rule& rule_;
  std::vector<Member> members_;
  std::unordered_map<std::string_view, std::size_t> member_of_hash_;
  RawFindings found_;
};

}  // namespace

std::shared_ptr<const Sketch> sketch_if_needed(const bank::LoadedQuestion& loaded,
                                               const RuleSet& rules) {
  const Question& question = loaded.question;
  const bool wanted = rules.get(kNearDuplicate).enabled || rules.get(kCopiedQuestion).enabled ||
                      rules.get(kParaphrasedQuestion).enabled ||
                      rules.get(kReusedRationale).enabled;
  const bool comparable = !question.hash.empty() && question.status != Status::kRetired;
  return wanted && comparable ? sketch_of(question, loaded.validity) : nullptr;
}

RawFindings find_near_duplicates(const std::vector<Record>& records, const RuleSet& rules,
                                 unsigned jobs) {
  const Rule& rule = rules.get(kNearDuplicate);
  if (!rule.enabled) return {};
  return ClusterFinder(records, rule).find(jobs);
}

}  // namespace qbank::lint
