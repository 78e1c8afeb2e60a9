#include "lint/cache/packed_result.h"

#include "lint/cache/packing.h"
#include "lint/similar/sketch.h"

namespace qbank::lint {

QBANK_PACK(Span, begin, end)
QBANK_PACK(Position, line, column)
QBANK_PACK(Location, path, begin, end)
QBANK_PACK(Edit, span, replacement)
QBANK_PACK(TextTrace, bits, length)
QBANK_PACK(Related, location, message)
QBANK_PACK(Site, field, option, trace)
QBANK_PACK(Suggestion, written, meant)
QBANK_PACK(Finding, rule, severity, location, message, help, question, option, related, fix,
           suggestion, subject, sites, excusable)
QBANK_PACK(RecordFinding, record, finding, original, follows_selected)
QBANK_PACK(KeyShape, options, keys, pinned, longest, shortest, content)
QBANK_PACK(ExamSeat, exam, domain, objective)
QBANK_PACK(ExamProfile, shape, seats, language)
QBANK_PACK(IgnoreEntry, rule, location)
QBANK_PACK(WordList, text, kinds)
QBANK_PACK(Sketch::Part, hash, text_end, kinds_end, correct)
QBANK_PACK(Sketch, list, parts, exhibits, notation, key, has_key)
QBANK_PACK(bank::Dependencies, blueprints, images)
QBANK_PACK(Choices, key, multiple, texts)
QBANK_PACK(FieldRef, field, item)
QBANK_PACK(Suspect, text, kind, starts_sentence, stands_alone, among_jargon, is_deliberate, count,
           field, option_trace, begin, end)
QBANK_PACK(WordUse, suspects, listed)
QBANK_PACK(FeedbackTrace, hash, first_sentence, last_sentence, opening, line, column, size, part)
QBANK_PACK(AnswerForm, key, options, multiple)
QBANK_PACK(TranslationLink, of, revision, of_location, revision_location, key_location)
QBANK_PACK(Record, id, hash, key, key_text, option_ids, stem_trace, options_trace, exam, tags,
           profile, status, selected, lenient, stem, pinned_id, ignores, choices, dependencies,
           sketch, words, feedback, form, revision, translation)
QBANK_PACK(SeenImage, path, state)
QBANK_PACK(FileResult, records, images, is_checked, of_questions, of_file)

std::string pack_result(const FileResult& result) {
  constexpr std::size_t kUsualBytes = 2048;
  Packer packer;
  packer.bytes.reserve(kUsualBytes);
  packer.add(result);
  return std::move(packer.bytes);
}

std::optional<FileResult> unpack_result(std::string_view bytes) {
  FileResult result;
  Unpacker unpacker(bytes);
  unpacker.take(result);
  if (!unpacker.is_sound() || !unpacker.is_done()) return std::nullopt;
  return result;
}

}  // namespace qbank::lint
