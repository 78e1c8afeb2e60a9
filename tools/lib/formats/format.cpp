#include "formats/format.h"

#include <array>

namespace qbank {

std::span<const ExportFormat> export_formats() {
  static constexpr auto kFormats = std::to_array<ExportFormat>({
      {"json", write_json},
      {"jsonl", write_jsonl},
  });
  return kFormats;
}

}  // namespace qbank
