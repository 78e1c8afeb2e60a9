#pragma once

// A sheet that qexport wrote, as it comes back from a reviewer.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/sheet_memory.h"
#include "import/table/table.h"

namespace qbank::importing {

struct ReturnedRow {
  SourceLocation origin;
  std::map<std::string, Cell, std::less<>> cells = {};  // For each column that holds a field.
  std::optional<formats::RowMemory> memory = {};
  std::size_t exhibits = 0;   // How many the columns have room for.
  bool was_exported = false;  // Or copied from one that was. Otherwise the reviewer typed it.
  bool has_damaged_memory = false;
  bool has_displaced_key = false;  // Its key seems to be that of another row.
  std::string fault = {};          // Why its cells cannot be trusted.

  // Null when the sheet has no such column.
  const std::string* text(std::string_view column) const;
  std::string id() const;

  // Whether a cell differs from its memory, which it must have.
  bool is_edited() const;
};

enum class SheetEncoding : std::uint8_t { kUnicode, kCodePage, kGuessedCodePage };

struct ReturnedSheet {
  std::vector<ReturnedRow> rows;
  std::vector<RowComment> comments;
  std::vector<Notice> notices;
  bool is_delimited = false;
  SheetEncoding encoding = SheetEncoding::kUnicode;
  std::vector<bool> characters;  // By code point, for a code page: whether the file has it.
};

// Throws Error unless the file is such a sheet.
ReturnedSheet read_returned_sheet(const std::string& path, std::string_view encoding);

bool has_edited_rows(const SheetTable& table);

// The options that a cell such as "A, C" names. Nothing if it is anything but letters.
std::optional<OptionMask> key_letters(std::string_view cell);

}  // namespace qbank::importing
