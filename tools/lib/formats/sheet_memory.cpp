#include "formats/sheet_memory.h"

#include <algorithm>
#include <cstdint>

#include "support/ascii.h"
#include "support/digest.h"
#include "support/regex.h"

namespace qbank::formats {
namespace {

constexpr std::string_view kMemoryVersion = "m1-";
constexpr std::size_t kDigestSize = 6;

std::string digest_under(const std::map<char, std::string>& digests, char code) {
  const auto found = digests.find(code);
  return found == digests.end() ? "" : found->second;
}

void append_digests(std::string& cell, const std::map<char, std::string>& digests) {
  for (const auto& [code, digest] : digests) (cell += code) += digest;
}

// Returns false if the letter cannot stand here.
bool add_to_memory(RowMemory& memory, char code, std::string digest) {
  const auto has_code = [&](const auto& known) { return known.code == code; };
  if (code == 'b') {
    memory.has_answers = false;
  } else if (code == 'x') {
    memory.exhibits.emplace_back();
  } else if (code == 'o' || code == 'k') {
    memory.options.push_back({.text = std::move(digest), .correct = code == 'k'});
  } else if (code == 'r' || code == 'p') {
    if (memory.options.empty()) return false;
    if (code == 'r') memory.options.back().rationale = std::move(digest);
    memory.options.back().pin |= code == 'p';
  } else if (std::ranges::any_of(exhibit_parts(), has_code)) {
    if (memory.exhibits.empty()) return false;
    memory.exhibits.back()[code] = std::move(digest);
  } else if (std::ranges::any_of(sheet_fields(), has_code)) {
    memory.fields[code] = std::move(digest);
  }
  return memory.options.size() <= kMaxOptions;
}

}  // namespace

std::string RowMemory::of(const SheetField& field) const {
  return fields.contains(field.code) ? fields.at(field.code) : cell_digest(field.usual);
}

std::string RowMemory::of(const ExhibitPart& part, std::size_t exhibit) const {
  return exhibit < exhibits.size() ? digest_under(exhibits[exhibit], part.code) : "";
}

std::string cell_digest(std::string_view text) {
  constexpr std::string_view kDigits =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const std::string clean = clean_text(text);
  if (clean.empty()) return {};
  std::string digest;
  for (std::uint64_t rest = std::stoull(short_digest(clean), nullptr, 16);
       digest.size() < kDigestSize; rest /= kDigits.size()) {
    digest += kDigits[rest % kDigits.size()];
  }
  return digest;
}

RowMemory memory_of(const Question& question, bool has_answers) {
  RowMemory memory{has_answers};
  for (const SheetField& field : sheet_fields()) {
    const std::string cell = field.cell(question);
    if (cell != field.usual && !trim(cell).empty()) memory.fields[field.code] = cell_digest(cell);
  }
  for (const Exhibit& exhibit : question.exhibits) {
    std::map<char, std::string>& digests = memory.exhibits.emplace_back();
    for (const ExhibitPart& part : exhibit_parts()) {
      std::string digest = cell_digest((exhibit.*part.text).value);
      if (!digest.empty()) digests[part.code] = std::move(digest);
    }
  }
  for (const Option& option : question.options) {
    memory.options.push_back({cell_digest(option.text.value), cell_digest(option.rationale.value),
                              option.correct, option.pin});
  }
  return memory;
}

std::string memory_cell(const RowMemory& memory) {
  std::string cell(kMemoryVersion);
  if (!memory.has_answers) cell += 'b';
  append_digests(cell, memory.fields);
  for (const std::map<char, std::string>& exhibit : memory.exhibits)
    append_digests(cell += 'x', exhibit);
  for (const RememberedOption& option : memory.options) {
    cell += option.correct ? 'k' : 'o';
    cell += option.text.empty() ? std::string(kDigestSize, '0') : option.text;
    if (!option.rationale.empty()) (cell += 'r') += option.rationale;
    if (option.pin) cell += 'p';
  }
  return cell + cell_digest(cell);
}

std::optional<RowMemory> read_memory(std::string_view cell) {
  static const RE2 kEntry("([bpx])|([ac-oq-wyzA-Z])([0-9A-Za-z]{6})");
  if (!cell.starts_with(kMemoryVersion) || cell.size() < kMemoryVersion.size() + kDigestSize ||
      !is_visible_ascii(cell)) {
    return std::nullopt;
  }
  std::string_view rest = cell.substr(0, cell.size() - kDigestSize);
  if (!cell.ends_with(cell_digest(rest))) return std::nullopt;
  rest.remove_prefix(kMemoryVersion.size());
  RowMemory memory;
  for (std::string mark, code, digest; consume_match(&rest, kEntry, &mark, &code, &digest);) {
    if (!add_to_memory(memory, (mark + code)[0], digest)) return std::nullopt;
  }
  return rest.empty() ? std::optional(std::move(memory)) : std::nullopt;
}

bool is_later_memory(std::string_view cell) {
  static const RE2 kVersioned("m[0-9]{1,3}-[0-9A-Za-z]+");
  return !cell.starts_with(kMemoryVersion) && full_match(cell, kVersioned);
}

}  // namespace qbank::formats
