#include <nlohmann/json.hpp>

#include <map>

#include "formats/anki/collection.h"
#include "formats/anki/names.h"
#include "formats/anki/note.h"
#include "formats/export/labels.h"
#include "formats/export/media.h"
#include "formats/export/question_html.h"
#include "formats/export/zip_writer.h"
#include "formats/format.h"
#include "text/date.h"
#include "text/escaped.h"
#include "text/parallel.h"
#include "text/unicode.h"

namespace qbank {
namespace {

AnkiNote anki_note(const Question& question, std::size_t deck) {
  std::string tags;
  for (const std::string& tag : anki_tags(question)) tags += ' ' + tag;
  return {anki_guid(question), anki_fields(question),
          on_one_spaced_line(shown_text(question, question.stem)), tags.empty() ? "" : tags + ' ',
          deck};
}

std::string anki_collection(const Bundle& bundle, unsigned jobs) {
  const std::int64_t time = seconds_now();
  std::vector<AnkiDeck> decks = {{"Default", ""}};
  // Names that differ only in letter case are one deck to Anki.
  std::map<std::string, std::size_t> deck_by_name = {{fold_case(decks[0].name), 0}};
  std::vector<std::pair<const Question*, std::size_t>> placed;
  for (const Section& section : sections_of(bundle)) {
    std::size_t deck = 0;
    for (const std::string& name : anki_deck_names(section)) {
      const auto [entry, is_new] = deck_by_name.try_emplace(fold_case(name), decks.size());
      if (is_new) decks.push_back({name, escaped(section.exam_title)});
      deck = entry->second;
    }
    for (const Question* question : section.questions) placed.emplace_back(question, deck);
  }
  std::vector<AnkiNote> notes(placed.size());
  parallel_for(notes.size(), jobs,
               [&](std::size_t i) { notes[i] = anki_note(*placed[i].first, placed[i].second); });
  return write_anki_collection(decks, notes, time);
}

std::string write_apkg(const Bundle& bundle, const WriteOptions& options) {
  std::vector<ZipEntry> entries;
  entries.push_back({"collection.anki2", anki_collection(bundle, options.jobs)});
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
    .carries = Features::all_but({Feature::kControlCodes, Feature::kReview, Feature::kMeta}),
    .write = write_apkg,
    .alters = anki_alterations};

}  // namespace qbank
