#pragma once

// All the text that a source holds, taken down before any of it is understood. `reconcile`
// later finds each word of it in a question, or reports it. So no reader can lose text unseen.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "import/common/source_location.h"

namespace qbank::importing {

class Ledger {
 public:
  enum class Use : std::uint8_t {
    kContent,    // It must turn up in a question.
    kFurniture,  // A table of contents, a link to the top, a header row: only in the report.
    kAside,      // Prose outside the questions, such as an introduction: a note mentions it too.
  };

  struct Piece {
    std::size_t line = 0;
    std::size_t offset = 0;
    std::string text;
    Use use = Use::kContent;
    std::string_view what = {};
  };

  // A file, or a sheet of one.
  struct Part {
    std::string path;
    std::string sheet;
    std::vector<Piece> pieces = {};
  };

  // A line, cell, value or paragraph as it stands, HTML included; a picture is its attached name.
  void add(const SourceLocation& where, std::string_view text) {
    note(where, text, Use::kContent, {});
  }

  // For text that was added, and that the reader knows to be no part of a question. `what` is a
  // literal such as "a table of contents".
  void furniture(const SourceLocation& where, std::string_view text, std::string_view what) {
    note(where, text, Use::kFurniture, what);
  }
  void aside(const SourceLocation& where, std::string_view text, std::string_view what) {
    note(where, text, Use::kAside, what);
  }

  void note(const SourceLocation& where, std::string_view text, Use use, std::string_view what);

  std::vector<Part> take_parts() {
    places_.clear();
    return std::move(parts_);
  }

 private:
  std::vector<Part> parts_;
  std::map<std::string, std::size_t> places_;  // A QTI package has a part for each question.
};

}  // namespace qbank::importing
