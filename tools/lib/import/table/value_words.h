#pragma once

// What the words in a cell, or in a field of a record, mean.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qbank::importing {

// Yes, true, 1, x, a tick and their opposites, in each language.
std::optional<bool> truth_of(std::string_view text);

enum class ItemKind : std::uint8_t { kUnknown, kSingle, kMultiple, kTrueFalse, kOther };

// What a question's type says. kOther is an essay, a poll or another type without options or a key.
ItemKind kind_named(std::string_view type);

// "easy" for "fácil", and so on. Any other value comes back as it is.
std::string difficulty_named(std::string_view value);

// Forms in which names compare equal however they were typed.
// In lower case, without accents, and with full-width characters made ordinary.
std::string plain_letters(std::string_view text);

// Lower-case words without accents, one space apart: "Opción_A" and "opcionA" give "opcion a".
std::string plain_words(std::string_view text);

// The same with no spaces: "opciona".
std::string joined_words(std::string_view text);

}  // namespace qbank::importing
