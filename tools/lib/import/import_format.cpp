#include "import/import_format.h"

#include <array>

#include "import/readers.h"
#include "support/ascii.h"
#include "support/system/path.h"
#include "support/word_list.h"

namespace qbank::importing {

std::span<const ImportFormat> import_formats() {
  static constexpr auto kImportFormats = std::to_array<ImportFormat>({
      {"json", ".json", detect_json, read_records},
      {"jsonl", ".jsonl .ndjson", detect_jsonl, read_records},
      {"yaml", ".yaml .yml", detect_yaml, read_records},
      {"csv", ".csv .tsv .tab", detect_csv, read_sheets},
      {"xlsx", ".xlsx .xlsm", detect_xlsx, read_sheets},
      {"docx", ".docx .docm", detect_docx, read_docx},
      {"page", ".txt", detect_page, read_page},
      {"gift", ".gift .txt", detect_gift, read_gift},
      {"aiken", ".aiken .txt", detect_aiken, read_aiken},
      {"markdown", ".md .markdown .txt", detect_markdown, read_markdown},
      {"moodle", ".xml", detect_moodle, read_moodle},
      {"qti", ".xml .qti", detect_qti, read_qti},
  });
  return kImportFormats;
}

bool has_extension_among(std::string_view name, std::string_view extensions) {
  return is_listed(ascii_lower(Path(name).extension()), extensions);
}

const ImportFormat* detect_format(const Input& input) {
  const ImportFormat* best = nullptr;
  std::pair best_rank(Match::kNo, true);
  for (const ImportFormat& format : import_formats()) {
    const std::pair rank(format.detect(input), has_extension_among(input.name, format.extensions));
    if (rank <= best_rank) continue;
    best = &format;
    best_rank = rank;
  }
  return best;
}

}  // namespace qbank::importing
