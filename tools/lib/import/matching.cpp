#include "import/matching.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "import/details.h"
#include "import/repeats.h"
#include "model/fields.h"
#include "model/identity.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// For the second of two questions that differ only in their keys.
std::string id_with_key(const Question& question) {
  const std::string key = fmt::format("{}", fmt::join(question.key(), " "));
  return question.hash + '-' + sha256_hex(key).substr(0, 6);
}

std::string key_words(const Question& question) {
  return question.key().empty() ? "no key" : "the key " + question.key_text();
}

// A copy with no key contradicts nothing.
bool agrees_with(const Question& copy, const Question& known) {
  return copy.hash == known.hash && (copy.key().empty() || copy.key() == known.key());
}

bool is_same(const Question& copy, const Question& known) {
  if (!agrees_with(copy, known)) return false;
  const std::optional<Difference> difference = difference_from(copy, known);
  return !difference || !difference->may_be_scenario;
}

void doubt_repeat(Entry& entry, const std::string& other, const Difference& difference) {
  entry.doubts.add(Doubt::kRepeat,
                   fmt::format("it has the stem and options of {}, but differs in its {}", other,
                               difference.field));
}

// For an entry that is imported although an earlier one has its stem and options.
void doubt_rivals(Entry& entry, Entry& rival) {
  const std::optional<Difference> difference = difference_from(entry.question, rival.question);
  if (difference && difference->may_be_scenario && !rival.doubts.has(Doubt::kRepeat)) {
    doubt_repeat(rival, to_string(entry.origin), *difference);
  }
  if (!agrees_with(entry.question, rival.question) && !rival.question.key().empty()) {
    entry.doubts.add(Doubt::kKey, fmt::format("it has {}, but the same question at {} has {}",
                                              key_words(entry.question), to_string(rival.origin),
                                              key_words(rival.question)));
  } else if (difference && !entry.doubts.has(Doubt::kRepeat)) {
    doubt_repeat(entry, to_string(rival.origin), *difference);
  }
}

bool has_exam(const Question& question, const Place& place) {
  return std::any_of(question.places.begin(), question.places.end(), [&](const Place& other) {
    return fold_case(other.exam.value) == fold_case(place.exam.value);
  });
}

std::size_t count_images(const Question& question) {
  std::size_t count = 0;
  for_each_image(question, [&](const Text&, const ImageUse&) { ++count; });
  return count;
}

// For an entry that has the id of a question of the bank, but does not agree with it.
std::string describe_difference(const Entry& entry, const Question& known) {
  const std::string id = quote(entry.source_id);
  const std::string where = file_and_line(known.location);
  if (entry.question.hash == known.hash && !agrees_with(entry.question, known)) {
    return fmt::format("the id {} has {} here, but {} in {}, which is kept", id,
                       key_words(entry.question), key_words(known), where);
  }
  return fmt::format(
      "the id {} has other content in {}, which is kept; if they are two "
      "different questions, import with --ignore-ids",
      id, where);
}

class Matcher {
 public:
  Matcher(const Destination& destination, bool ignore_ids)
      : destination_(destination), ignore_ids_(ignore_ids) {
    for (const Question& question : destination.questions) {
      bank_ids_.emplace(ascii_lower(question.id()), &question);
      in_bank_.add(question, &question);
    }
  }

  void match(Entry& entry) {
    Question& question = entry.question;
    if (!is_known_by_id(entry) && !is_copy_in_run(entry) && !is_known_by_content(entry)) {
      admit(entry);
    }
    if (entry.copy_of == nullptr) in_run_.add(question, &entry);
  }

 private:
  const Question* bank_question(const std::string& id) const {
    const auto found = bank_ids_.find(ascii_lower(id));
    return id.empty() || found == bank_ids_.end() ? nullptr : found->second;
  }

  // An edited question still has the id that its first content gave it.
  const Question* bank_copy(const Question& question) const {
    const Question* closest = nullptr;
    for (const Question* known : in_bank_.of(question)) {
      if (!agrees_with(question, *known) && known->status != Status::kRetired) continue;
      const std::optional<Difference> difference = difference_from(question, *known);
      if (!difference) return known;
      if (closest == nullptr && !difference->may_be_scenario) closest = known;
    }
    if (closest != nullptr) return closest;
    for (const std::string& id : {id_with_key(question), question.hash}) {
      const Question* known = bank_question(id);
      if (known == nullptr) continue;
      if (known->hash != question.hash) return known;
      if (id != question.hash && !agrees_with(question, *known)) return known;
    }
    return nullptr;
  }

  bool is_known_by_id(Entry& entry) {
    const Question& question = entry.question;
    const Question* known = bank_question(question.pinned_id.value);
    if (known == nullptr) return false;
    const bool lacks_image = entry.doubts.has(Doubt::kImage);
    // A question of the bank has no hash for as long as its image is missing.
    if (is_same(question, *known) || (known->hash.empty() && lacks_image)) {
      return settle_as_present(entry, *known);
    }
    if (ignore_ids_ || bank_copy(question) != nullptr) return false;
    if (lacks_image && count_images(question) < count_images(*known)) {
      entry.warnings.push_back(fmt::format(
          "the id {} lacks an image here, and so cannot be compared with {}, which is kept",
          quote(entry.source_id), file_and_line(known->location)));
      return settle_as_present(entry, *known);
    }
    return settle_as_conflict(entry, *known, describe_difference(entry, *known));
  }

  bool is_known_by_content(Entry& entry) {
    const Question& question = entry.question;
    if (const Question* known = bank_copy(question)) return settle_as_present(entry, *known);
    for (const Question* rival : in_bank_.of(question)) {
      const std::optional<Difference> difference = difference_from(question, *rival);
      if (!difference || !difference->may_be_scenario) {
        return settle_as_conflict(
            entry, *rival,
            fmt::format("it has {} here, but {} in {}; decide there which is right",
                        key_words(question), key_words(*rival), file_and_line(rival->location)));
      }
      if (!entry.doubts.has(Doubt::kRepeat))
        doubt_repeat(entry, file_and_line(rival->location), *difference);
    }
    return false;
  }

  static bool settle_as_conflict(Entry& entry, const Question& known, std::string reason) {
    entry.outcome = Outcome::kConflict;
    entry.file = known.location.path;
    entry.reason = std::move(reason);
    return true;
  }

  static bool settle_as_present(Entry& entry, const Question& known) {
    const Question& question = entry.question;
    entry.outcome = Outcome::kPresent;
    entry.file = known.location.path;
    entry.reason = "it is " + file_and_line(known.location);
    const std::optional<Difference> difference = difference_from(question, known);
    if (question.hash == known.hash && difference) {
      entry.warnings.push_back(fmt::format("it differs in its {} from {}, which is kept",
                                           difference->field, file_and_line(known.location)));
    }
    if (question.status != Status::kPublished && known.status == Status::kPublished) {
      entry.warnings.push_back(fmt::format("its status is {} here, but {} stays published",
                                           quote(status_name(question.status)),
                                           file_and_line(known.location)));
    }
    const Place& place = question.places[0];
    if (!place.exam.empty() && !has_exam(known, place)) {
      entry.warnings.push_back(fmt::format("{} does not serve the exam {}; add that under 'also'",
                                           file_and_line(known.location), quote(place.exam.value)));
    }
    entry.question.pinned_id.value = known.id();
    return true;
  }

  bool is_copy_in_run(Entry& entry) {
    for (Entry* first : in_run_.of(entry.question)) {
      // A bank may keep two copies on purpose, and its export must come back whole.
      const bool is_twin = entry.exported && !entry.source_id.empty() &&
                           entry.source_id != first->source_id &&
                           entry.origin.path == first->origin.path;
      if (is_twin || !agrees_with(entry.question, first->question)) continue;
      if (difference_from(entry.question, first->question)) continue;
      entry.reason = "it repeats " + to_string(first->origin);
      if (first->is_skipped()) {
        entry.outcome = first->outcome;
        entry.file = first->file;
        return true;
      }
      entry.outcome = Outcome::kPresent;
      entry.copy_of = first;
      add_places(first->question, entry.question.places);
      for (const std::string& tag : entry.question.tags) {
        if (!is_one_of(tag, first->question.tags)) first->question.tags.push_back(tag);
      }
      entry.question.pinned_id = first->question.pinned_id;
      return true;
    }
    return false;
  }

  void admit(Entry& entry) {
    for (Entry* rival : in_run_.of(entry.question)) {
      if (entry.exported && entry.origin.path == rival->origin.path) continue;
      doubt_rivals(entry, *rival);
      if (!rival->question.key().empty()) break;
    }
    choose_id(entry);
    check_places(entry);
  }

  bool claim_id(Entry& entry, const std::string& id) {
    if (bank_question(id) != nullptr || !run_ids_.emplace(ascii_lower(id), &entry).second) {
      return false;
    }
    entry.question.pinned_id.value = id;
    return true;
  }

  void choose_id(Entry& entry) {
    Question& question = entry.question;
    const std::string wanted = question.pinned_id.value;
    if (!wanted.empty() && claim_id(entry, wanted)) return;
    if (!claim_id(entry, question.hash)) {
      std::string id = id_with_key(question);
      while (!claim_id(entry, id)) id = question.hash + '-' + sha256_hex(id).substr(0, 6);
    }
    if (wanted.empty()) return;
    if (wanted == entry.source_id) add_to_meta(question, "source_id", wanted);
    const auto first = run_ids_.find(ascii_lower(wanted));
    entry.warnings.push_back(
        fmt::format("the id {} belongs to other content at {}, so this question has the id {}",
                    quote(entry.source_id),
                    first != run_ids_.end() ? to_string(first->second->origin)
                                            : file_and_line(bank_question(wanted)->location),
                    question.id()));
  }

  void check_places(Entry& entry) const {
    for (Place place : entry.question.places) {
      resolve_place(place, destination_.blueprint, destination_.workspace.blueprints);
      if (place.blueprint == nullptr || !place.blueprint->readable || place.domain.empty())
        continue;
      if (find_domain(place.blueprint->exam, place.domain.value) != nullptr) continue;
      entry.warnings.push_back(fmt::format("the domain {} is not in {}", quote(place.domain.value),
                                           place.blueprint->location.path));
    }
  }

  const Destination& destination_;
  bool ignore_ids_;
  std::unordered_map<std::string, const Question*> bank_ids_;
  Copies<const Question> in_bank_;
  std::unordered_map<std::string, const Entry*> run_ids_;
  Copies<Entry> in_run_;
};

// An original may have come in under another id, since its own belongs to other content.
void follow_originals(std::span<Entry> entries) {
  std::unordered_map<std::string, const Entry*> originals;
  for (const Entry& entry : entries) {
    if (entry.is_skipped() || entry.question.translation.exists()) continue;
    originals.emplace(entry.origin.path + '\n' + ascii_lower(entry.source_id), &entry);
  }
  for (Entry& entry : entries) {
    Text& of = entry.question.translation.of;
    if (of.empty()) continue;
    const auto original = originals.find(entry.origin.path + '\n' + ascii_lower(of.value));
    if (original == originals.end()) continue;
    of.value = original->second->question.id();
    if (!original->second->doubts.empty()) {
      entry.doubts.add(Doubt::kContent,
                       "its original at " + to_string(original->second->origin) + " is a draft");
    }
  }
}

}  // namespace

void match_entries(std::span<Entry> entries, const Destination& destination, bool ignore_ids) {
  Matcher matcher(destination, ignore_ids);
  for (Entry& entry : entries) {
    if (!entry.is_skipped()) matcher.match(entry);
  }
  follow_originals(entries);
  for (Entry& entry : entries) {
    Status& status = entry.question.status;
    if (!entry.doubts.empty() && status == Status::kPublished) status = Status::kDraft;
  }
}

}  // namespace qbank::importing
