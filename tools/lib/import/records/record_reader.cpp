#include "import/readers.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/common/typed_labels.h"
#include "import/html/stored_markup.h"
#include "import/records/documents.h"
#include "import/records/field_guess.h"
#include "import/records/finder.h"
#include "import/records/record_item.h"
#include "import/records/record_parts.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool is_named_as(const Input& input, std::string_view extensions) {
  return !is_blank(input.text) && has_extension_among(input.name, extensions);
}

std::string listed_names(const std::set<std::string>& names) {
  constexpr std::size_t kMostNames = 8;
  std::vector<std::string> words;
  for (const std::string& name : names) {
    if (words.size() < kMostNames) words.push_back(quote(name));
  }
  if (names.size() > kMostNames) words.push_back(fmt::format("{} more", names.size() - kMostNames));
  return join_words(words, "and");
}

Reading unclear_reading(SourceLocation origin, std::string reason) {
  Reading reading;
  reading.skips.push_back({Skip::Kind::kUnclear, std::move(origin), std::move(reason)});
  return reading;
}

// "multiple" means "select all" in a file that has several keys anywhere, or that calls other
// questions "single".
void settle_multiple(std::span<UnkeyedItem> items) {
  const bool is_meant = std::ranges::any_of(items, [](const UnkeyedItem& one) {
    return one.is_called_single || std::ranges::count_if(one.item.options, &Option::correct) > 1;
  });
  for (UnkeyedItem& one : items) one.item.multiple &= is_meant || !one.may_be_single;
}

Reading read_documents(const std::vector<RecordDocument>& documents, const Input& input,
                       const ReadOptions& options) {
  RecordNames names(options.map);
  const FoundRecords found = find_records(documents, names);
  Reading reading;
  const std::vector<SourceRecord> records = sound_records(documents, found.records, names, reading);
  if (records.empty() && reading.skips.empty()) return reading;
  take_down_records(records, input, reading.ledger);
  std::vector<UnkeyedItem> unkeyed;
  for (const SourceRecord& record : records) {
    if (std::optional<Item> item = own_layout_item(record, names)) {
      doubt_lost_texts(reading.items.emplace_back(std::move(*item)), record, names);
    } else if (auto read = read_record(record, names, reading.used_map); read.index() == 0) {
      doubt_lost_texts(unkeyed.emplace_back(std::get<0>(std::move(read))).item, record, names);
    } else {
      reading.skips.push_back(std::get<Skip>(std::move(read)));
    }
  }
  // What all records lack is for --map to name; what only some lack is a fault of theirs.
  for (Skip& skip : reading.skips) {
    if (skip.kind != Skip::Kind::kUnclear) continue;
    if (unkeyed.empty() && reading.items.empty()) return unclear_reading(skip.origin, skip.reason);
    skip.kind = Skip::Kind::kUnreadable;
  }
  inherit_from_blueprint(reading.items, input);
  try {
    mark_record_keys(unkeyed, names, options);
  } catch (const Error& error) {
    return unclear_reading({input.path}, error.what());
  }
  settle_multiple(unkeyed);
  for (UnkeyedItem& one : unkeyed) reading.items.push_back(std::move(one.item));
  const std::span<Item> foreign = std::span(reading.items).last(unkeyed.size());
  drop_typed_labels(foreign);
  read_stored_markup(foreign, options);
  discard_row_numbers(foreign);
  std::ranges::stable_sort(reading.items, {}, [](const Item& item) { return item.origin.offset; });
  if (!found.left_out.empty()) {
    reading.notices.push_back(
        {{input.path}, "left out, since no one question has it: " + listed_names(found.left_out)});
  }
  return reading;
}

std::size_t count_keyed(const Reading& reading) {
  return static_cast<std::size_t>(std::ranges::count_if(reading.items, [](const Item& item) {
    return std::ranges::any_of(item.options, &Option::correct);
  }));
}

// Replaces the reading with one by guessed fields, or with the flags that would give that.
void try_guessed_fields(Reading& reading, const std::vector<RecordDocument>& documents,
                        const Input& input, ReadOptions options) {
  static const RE2 kNeedsNoQuotes(R"([\pL\pN_.,=-]*)");
  const std::size_t keyed = count_keyed(reading);
  const bool only_stem = keyed * 2 > reading.items.size() + reading.skips.size();
  const FieldGuess guess = guess_fields(documents, options.map, only_stem);
  if (guess.map.empty()) return;
  std::string flags;
  for (const FieldMapping& mapping : guess.map) {
    const std::string& entry = options.map.emplace_back(mapping).entry;
    flags += " --map " + (full_match(entry, kNeedsNoQuotes) ? entry : '"' + entry + '"');
  }
  Reading guessed = read_documents(documents, input, options);
  const bool has_keys =
      count_keyed(guessed) > 0 ||
      (guessed.skips.size() == 1 && contains(guessed.skips[0].reason, "--key-base"));
  if (count_keyed(guessed) < keyed || (!has_keys && guessed.items.empty())) return;
  if (guess.is_clear) {
    reading = std::move(guessed);
    reading.notices.push_back(
        {{input.path}, "its fields were told from what they hold, as with" + flags});
  } else if (has_keys) {
    reading = unclear_reading(
        {input.path}, "if this is what its fields mean, add" + flags +
                          "; if not, name the right ones, or leave one out with --map ignore=NAME");
  }
}

}  // namespace

Match detect_json(const Input& input) {
  if (starts_as_json(input.text))
    return is_json_sequence(input.text) ? Match::kLikely : Match::kCertain;
  return is_named_as(input, ".json") ? Match::kPossible : Match::kNo;
}

Match detect_jsonl(const Input& input) {
  const bool is_named = is_named_as(input, ".jsonl .ndjson");
  if (starts_as_json(input.text)) {
    return is_named || is_json_sequence(input.text) ? Match::kCertain : Match::kPossible;
  }
  return is_named ? Match::kPossible : Match::kNo;
}

Match detect_yaml(const Input& input) {
  static const RE2 kField(R"((?m)^[ -]*["']?[\pL_][\pL\d_ ]*["']?:(?: |$))");
  if (is_named_as(input, ".yaml .yml")) {
    return partial_match(input.text, kField) ? Match::kCertain : Match::kPossible;
  }
  // Under another name, only a file that is sound and lists its options is taken for YAML.
  static const RE2 kList(R"((?m)^[ -]*(?:options|choices|answers):(?: *[\[{]| *\n *(?:- |\w: )))");
  if (starts_as_json(input.text) || !partial_match(input.text, kList)) return Match::kNo;
  const std::vector<RecordDocument> documents = read_record_documents(input.path, input.text);
  RecordNames names({});
  const bool is_sound = documents.size() == 1 && documents[0].tree.problems.empty();
  return is_sound && !find_records(documents, names).records.empty() ? Match::kCertain : Match::kNo;
}

Reading read_records(const Input& input, const ReadOptions& options) {
  if (input.archive) throw Unreadable("it is a zip, not a text");
  if (is_bundle(input)) return read_bundle(input);
  if (is_blueprint_name(input.name)) return read_own_blueprint(input);
  const std::vector<RecordDocument> documents = read_record_documents(input.path, input.text);
  Reading reading = read_documents(documents, input, options);
  try_guessed_fields(reading, documents, input, options);
  if (reading.items.empty() && reading.skips.empty() && reading.notices.empty()) {
    reading.notices.push_back({{input.path},
                               "passed over: if it holds questions, name their fields, as in --map "
                               "stem=NAME --map options=NAME --map key=NAME"});
  }
  return reading;
}

}  // namespace qbank::importing
