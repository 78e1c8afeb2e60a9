#include "lint/rules/translations.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "model/identity.h"
#include "model/option_letters.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kMismatch = "translation-mismatch";
constexpr std::string_view kStale = "stale-translation";

const std::string& family_of(const Record& record) {
  return record.translation ? record.translation->of : record.id;
}

std::string describe_key(const Record& record) {
  return join_words(option_letters(record.form.key), "and") + " (" + record.key_text + ")";
}

std::string type_of(const Record& record) { return record.form.multiple ? "multiple" : "single"; }

std::string_view file_name_of(const Record& record) {
  const std::string_view path = record.stem.path;
  return path.substr(path.rfind('/') + 1);
}

class TranslationCheck {
 public:
  TranslationCheck(const std::vector<Record>& records, const RuleSet& rules)
      : records_(records), mismatch_(rules.get(kMismatch)), stale_(rules.get(kStale)) {}

  std::vector<RecordFinding> find() && {
    const std::vector<const Record*> originals = originals_of(records_);
    for (at_ = 0; at_ < records_.size(); ++at_) {
      const Record& record = records_[at_];
      if (!record.translation || record.status == Status::kRetired) continue;
      original_ = originals[at_];
      if (original_ == nullptr) {
        report_missing(record);
      } else if (!report_status(record) && !report_form(record) && !report_language(record)) {
        report_staleness(record);
      }
    }
    return std::move(found_);
  }

 private:
  void report_missing(const Record& record) {
    if (translations_.empty()) {
      for (const Record& one : records_) {
        if (one.translation) translations_.emplace(ascii_lower(one.id), &one);
        if (one.translation || !one.selected) continue;
        const std::string_view name = file_name_of(one);
        selected_names_.insert(name.substr(0, name.rfind('.')));
      }
    }
    const auto other = translations_.find(ascii_lower(record.translation->of));
    const bool is_missing = other == translations_.end();
    report(mismatch_, record.translation->of_location,
           is_missing ? "missing" : (other->second == &record ? "itself" : "chain"),
           {{"root", is_missing ? "" : quote(other->second->translation->of)}});
  }

  // An original that is gone cannot be selected, but the file that it was in can. Its translation
  // has that name, as in es/ice.yaml, ice.es.yaml or es/ice-ID.yaml.
  bool is_named_after_selected(const Record& record) const {
    const std::string_view name = file_name_of(record);
    for (std::size_t end = 0; end < name.size(); ++end) {
      if ((name[end] == '.' || name[end] == '-') && selected_names_.contains(name.substr(0, end))) {
        return true;
      }
    }
    return false;
  }

  bool report_status(const Record& record) {
    if (record.status != Status::kPublished || original_->status == Status::kPublished)
      return false;
    return report(mismatch_, record.translation->of_location, "status",
                  {{"status", std::string(status_name(original_->status))}});
  }

  bool report_form(const Record& record) {
    // An unusable key is a finding already.
    if (record.key.empty() || original_->key.empty()) return false;
    const AnswerForm& own = record.form;
    const AnswerForm& theirs = original_->form;
    if (own.options != theirs.options) {
      return report(
          mismatch_, record.stem, "options",
          {{"own", counted(own.options, "option")}, {"theirs", std::to_string(theirs.options)}});
    }
    if (own.multiple != theirs.multiple) {
      return report(mismatch_, record.stem, "type",
                    {{"own", type_of(record)}, {"theirs", type_of(*original_)}});
    }
    return own.key != theirs.key &&
           report(mismatch_, record.translation->key_location, "",
                  {{"own", describe_key(record)}, {"theirs", describe_key(*original_)}});
  }

  // A learner who picks a language must get one text.
  bool report_language(const Record& record) {
    if (record.status != Status::kPublished) return false;
    const std::string& language = record.profile.language;
    if (language == original_->profile.language) {
      return report(mismatch_, record.translation->of_location, "language",
                    {{"language", language}});
    }
    const auto [first, is_new] = published_.try_emplace({original_, language}, &record);
    return !is_new &&
           report(mismatch_, record.translation->of_location, "second",
                  {{"language", language}, {"first", file_and_line(first->second->stem)}});
  }

  void report_staleness(const Record& record) {
    const TranslationLink& link = *record.translation;
    if (original_->hash.empty() || original_->status == Status::kRetired) return;
    if (link.revision != original_->revision) {
      report(stale_, link.revision_location, link.revision.empty() ? "unchecked" : "", {});
    } else if (record.hash == original_->hash) {
      report(stale_, record.stem, "untranslated", {});
    }
  }

  bool report(const Rule& rule, const Location& location, std::string_view wording, Values values) {
    if (!rule.enabled) return true;
    values.emplace_back("id", quote(records_[at_].translation->of));
    values.emplace_back("own_id", records_[at_].id);
    if (original_ != nullptr) values.emplace_back("original", file_and_line(original_->stem));
    Finding finding = rule.finding(location, values, wording);
    if (original_ != nullptr) finding.related.push_back({original_->stem, "the original"});
    const bool follows =
        original_ != nullptr ? original_->selected : is_named_after_selected(records_[at_]);
    found_.push_back({at_, std::move(finding), {}, follows});
    return true;
  }

  const std::vector<Record>& records_;
  const Rule& mismatch_;
  const Rule& stale_;
  std::size_t at_ = 0;
  const Record* original_ = nullptr;
  std::unordered_map<std::string, const Record*> translations_;  // By id.
  std::unordered_set<std::string_view> selected_names_;  // Of files of originals, less extension.
  std::map<std::pair<const Record*, std::string>, const Record*> published_;
  std::vector<RecordFinding> found_;
};

}  // namespace

void add_kinship(Record& record, const bank::LoadedQuestion& loaded, const Source& source,
                 const RuleSet& rules) {
  using enum QuestionField;
  const Question& question = loaded.question;
  if (!record.key.empty() && question.options.size() <= kMaxOptions) {
    record.form = {question.key_mask(), static_cast<std::uint8_t>(question.options.size()),
                   question.multiple};
  }
  if (!question.translation.exists() || !loaded.validity.trusts(kTranslationOf)) {
    if (rules.get(kStale).enabled) record.revision = revision_of(question);
    return;
  }
  const auto key = std::ranges::find(question.options, true, &Option::correct);
  const FieldRef correct{kOptionCorrect, static_cast<std::size_t>(key - question.options.begin())};
  const auto locate = [&](FieldRef wanted) {
    return source.locate(
        loaded.map.span(loaded.map.is_written(wanted) ? wanted : FieldRef{kTranslationOf}));
  };
  record.translation = std::make_shared<const TranslationLink>(
      TranslationLink{question.translation.of.value, question.translation.revision.value,
                      locate({kTranslationOf}), locate({kTranslationRevision}), locate(correct)});
}

std::vector<const Record*> originals_of(const std::vector<Record>& records) {
  std::unordered_map<std::string, const Record*> by_id;
  for (const Record& record : records) {
    if (record.translation) by_id.emplace(ascii_lower(record.translation->of), nullptr);
  }
  std::vector<const Record*> originals(records.size());
  if (by_id.empty()) return originals;
  for (const Record& record : records) {
    const auto found = record.translation ? by_id.end() : by_id.find(ascii_lower(record.id));
    if (found == by_id.end()) continue;
    if (found->second == nullptr || record.status < found->second->status) found->second = &record;
  }
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (records[i].translation) originals[i] = by_id.at(ascii_lower(records[i].translation->of));
  }
  return originals;
}

bool are_kin(const Record& a, const Record& b) {
  return (a.translation || b.translation) && ascii_lower(family_of(a)) == ascii_lower(family_of(b));
}

std::vector<RecordFinding> check_translations(const std::vector<Record>& records,
                                              const RuleSet& rules) {
  return TranslationCheck(records, rules).find();
}

}  // namespace qbank::lint
