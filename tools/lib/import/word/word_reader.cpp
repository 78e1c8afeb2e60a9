#include "import/readers.h"

#include <limits>

#include "import/text/typed_quiz.h"
#include "import/word/document.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

constexpr std::string_view kDocumentPart = "word/document.xml";

void doubt_gaps(Item& item) {
  static const RE2 kGap(word::gap("([^⟧]*)"));
  std::set<std::string> lost;
  for_each_text(item, [&](FieldRef, const Text& text) {
    std::string_view rest = text.value;
    for (std::string what; next_match(&rest, kGap, &what);) lost.insert(what);
  });
  for (const std::string& what : lost) {
    item.doubts.add(Doubt::kContent, what + " could not be imported; its place is marked with ⟦ ⟧");
  }
}

}  // namespace

Match detect_docx(const Input& input) {
  const bool has_part =
      input.archive && !OfficeFile(*input.archive).main_part(kDocumentPart).empty();
  return has_part ? Match::kCertain : Match::kNo;
}

Reading read_docx(const Input& input, const ReadOptions& options) {
  if (detect_docx(input) == Match::kNo) throw Unreadable("it is not a .docx document");
  OfficeFile file(*input.archive);
  word::Document document = word::read_document(file, file.main_part(kDocumentPart));
  const auto find_image = [&](std::string_view name) -> std::optional<std::string> {
    const auto found = document.pictures.find(std::string(name));
    return found == document.pictures.end() ? std::nullopt : std::optional(*found->second);
  };
  word::gather_listings(document.lines);
  word::label_bare_options(document.lines);
  word::set_remarks_apart(document.lines);
  const std::vector<MarkedLine> lines = word::marked_lines(std::move(document.lines));
  Reading reading =
      read_typed_quiz(lines, {{input.path}, Markup::kDocument, find_image, options.key_base});
  for (Item& item : reading.items) doubt_gaps(item);
  for (const Ledger::Piece& piece : document.apart) {
    const SourceLocation where{input.path, piece.line, {}, std::numeric_limits<std::size_t>::max()};
    reading.ledger.note(where, piece.text, piece.use, piece.what);
  }
  if (document.has_changes) {
    reading.notices.push_back(
        {{input.path}, "it has tracked changes, and was read as if all were accepted"});
  }
  return reading;
}

}  // namespace qbank::importing
