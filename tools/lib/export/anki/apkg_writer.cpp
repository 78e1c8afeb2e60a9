#include <nlohmann/json.hpp>

#include <map>
#include <optional>

#include "export/anki/collection.h"
#include "export/anki/names.h"
#include "export/anki/note.h"
#include "export/common/media.h"
#include "export/common/zip_writer.h"
#include "export/format.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "support/ascii.h"
#include "support/date.h"
#include "support/escaped.h"
#include "support/parallel.h"
#include "support/unicode.h"

namespace qbank::exporting {
namespace {

struct PlannedNote {
  const Question* question;
  std::string guid;
  std::optional<std::size_t> deck;
  bool prevails = false;
};

AnkiNote anki_note(const PlannedNote& planned) {
  const Question& question = *planned.question;
  std::string tags;
  for (const std::string& tag : anki_tags(question)) tags += ' ' + tag;
  return {planned.guid,
          anki_fields(question),
          formats::on_one_spaced_line(formats::shown_text(question, question.stem)),
          tags.empty() ? "" : tags + ' ',
          planned.deck,
          planned.prevails};
}

bool has_key_of(const Question& question, const bank::Original& original) {
  std::string key;
  for (const std::string& id : question.key()) key += id;
  return key == original.key;
}

class NotePlan {
 public:
  explicit NotePlan(const bank::Originals& originals) : originals_(originals) {}

  void add(const Question& question, const formats::Section& section, std::size_t deck) {
    const auto found = originals_.find(ascii_lower(question.id()));
    const bank::Original* original = found != originals_.end() ? &found->second : nullptr;
    const AnkiGuids guids = anki_guids(question, section, original);
    if (guids.further.empty()) {
      // A copy may explain the answer otherwise, and its file has this note too.
      notes_.push_back({&question, guids.first, deck, original != nullptr});
      return;
    }
    notes_.push_back({&question, guids.further, deck});
    if (original == nullptr || has_key_of(question, *original)) {
      first_notes_.emplace(guids.first, &question);
    }
  }

  // A learner of a further exam may have the first note, from the time before the question was
  // shared. Without a card it updates theirs, and takes nothing from the first exam's deck.
  std::vector<PlannedNote> finish() && {
    for (const PlannedNote& note : notes_) first_notes_.erase(note.guid);
    for (const auto& [guid, question] : first_notes_) notes_.push_back({question, guid, {}});
    return std::move(notes_);
  }

 private:
  const bank::Originals& originals_;
  std::vector<PlannedNote> notes_;
  std::map<std::string, const Question*> first_notes_;  // By GUID.
};

std::string anki_collection(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::int64_t time = seconds_now();
  std::vector<AnkiDeck> decks = {{"Default", ""}};
  // Names that differ only in letter case are one deck to Anki.
  std::map<std::string, std::size_t> deck_by_name = {{fold_case(decks[0].name), 0}};
  NotePlan plan(options.provenance.originals);
  for (const formats::Section& section :
       formats::sections_of(bundle, formats::Listed::kInEachExam)) {
    std::size_t deck = 0;
    for (const std::string& name : anki_deck_names(section)) {
      const auto [entry, is_new] = deck_by_name.try_emplace(fold_case(name), decks.size());
      if (is_new) decks.push_back({name, escaped(section.exam_title)});
      deck = entry->second;
    }
    for (const Question* question : section.questions) plan.add(*question, section, deck);
  }
  const std::vector<PlannedNote> planned = std::move(plan).finish();
  std::vector<AnkiNote> notes(planned.size());
  parallel_for(notes.size(), options.jobs,
               [&](std::size_t i) { notes[i] = anki_note(planned[i]); });
  return write_anki_collection(decks, notes, time);
}

std::string write_apkg(const bank::Bundle& bundle, const WriteOptions& options) {
  std::vector<ZipEntry> entries;
  entries.push_back({"collection.anki2", anki_collection(bundle, options)});
  nlohmann::json media = nlohmann::json::object();
  for (const Image* image : images_of(bundle.questions)) {
    const std::string number = std::to_string(media.size());
    media[number] = image->key();
    entries.push_back({number, image->bytes});
  }
  entries.push_back({"media", media.dump()});
  return write_zip(entries);
}

}  // namespace

extern const ExportFormat kAnkiFormat = {
    .name = "anki",
    .title = "Anki",
    .binary = true,
    .carries = Features::all_but(
        {Feature::kControlCodes, Feature::kTranslation, Feature::kReview, Feature::kMeta}),
    .write = write_apkg,
    .alters = anki_alterations};

}  // namespace qbank::exporting
