#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bank/bundle.h"
#include "bank/provenance.h"
#include "bank/settings.h"
#include "export/common/features.h"
#include "export/common/folder_writer.h"

namespace qbank::formats {
struct Section;
}

namespace qbank::lint {
struct Finding;
}

namespace qbank::exporting {

struct WriteOptions {
  bool answers = true;  // False after remove_answers.
  bool html = false;
  unsigned jobs = 0;
  bank::SiteSettings site = {};
  std::string base_url = {};
  bank::Provenance provenance = {};
  std::vector<const lint::Finding*> findings = {};  // Only for a format that shows them.
  std::shared_ptr<const bank::ReplacedWords> words = {};
};

// Who takes the result, which decides the flags that apply and what may be left out.
enum class Audience : std::uint8_t {
  kProgram,   // Takes --html and --no-answers.
  kReader,    // Takes --no-answers. No question is left out for its image, since none is scored.
  kPlatform,  // Needs the key.
};

// Each writer's file defines one of these.
struct ExportFormat {
  std::string_view name;
  std::string_view title;  // For messages, such as "Moodle XML".
  Audience audience = Audience::kPlatform;
  bool binary = false;
  bool shows_findings = false;  // With the answers. Its export also looks for notes.
  Features carries = {};
  // The same bundle gives the same bytes. It has only questions that the format can hold.
  std::string (*write)(const bank::Bundle&, const WriteOptions&) = nullptr;
  // In place of `write`, for a format that is a folder. The files may refer to the bundle.
  std::vector<OutputFile> (*list_files)(const bank::Bundle&, const WriteOptions&) = nullptr;
  RecogniseFiles recognise = nullptr;  // Goes with `list_files`.
  // Why this format alone would change the question's meaning, as in "Aiken cannot show a table".
  // Empty for one that it holds.
  std::string (*refuse)(const Question&) = nullptr;
  // What this format alone changes in a question that it holds, each as in "a tag is cut to 50
  // characters". Equal ones are counted together.
  std::vector<std::string> (*alters)(const Question&) = nullptr;
  // The same for the heading of a section, which counts for each question under it.
  std::vector<std::string> (*alters_section)(const formats::Section&) = nullptr;
};

std::span<const ExportFormat> export_formats();

}  // namespace qbank::exporting
