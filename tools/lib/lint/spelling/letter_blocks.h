#pragma once

// Words are read and hashed eight letters at a time, which spares a hard branch on each one's
// length.

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "support/span.h"

namespace qbank::lint {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::size_t kBlockSize = 8;
inline constexpr std::uint64_t kEachByte = 0x0101010101010101U;

// The bytes from `at` on, with zeros past the end of the text.
inline std::uint64_t block_at(std::string_view text, std::size_t at) {
  std::uint64_t block = 0;
  if (at + kBlockSize <= text.size()) {
    std::memcpy(&block, text.data() + at, kBlockSize);
  } else if (at < text.size() && text.size() >= kBlockSize) {
    std::memcpy(&block, text.data() + text.size() - kBlockSize, kBlockSize);
    block >>= 8 * (at + kBlockSize - text.size());
  } else {
    for (std::size_t i = text.size(); i > at; --i) {
      block = block << 8U | static_cast<unsigned char>(text[i - 1]);
    }
  }
  return block;
}

// All bits of the ASCII letters with which the block starts.
inline std::uint64_t leading_letters(std::uint64_t block) {
  const std::uint64_t small = (block | kEachByte * 0x20) & kEachByte * 0x7F;
  const std::uint64_t from_a = small + kEachByte * (0x80 - 'a');
  const std::uint64_t past_z = small + kEachByte * (0x7F - 'z');
  const std::uint64_t others = (~from_a | past_z | block) & kEachByte * 0x80;
  return ((others & (0 - others)) >> 7U) - 1;
}

// Letter case makes no difference.
inline std::uint64_t hash_with_block(std::uint64_t hash, std::uint64_t letters) {
  hash = (hash ^ (letters & kEachByte * 0x1F)) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32U);
}

// A run of ASCII letters, which may be empty.
struct LetterRun {
  Span span;
  std::uint64_t hash = 0;
  bool has_inner_capital = false;
};

[[gnu::always_inline]] inline LetterRun letters_at(std::string_view text, std::size_t begin) {
  LetterRun run{{begin, begin}};
  for (std::uint64_t inner = ~std::uint64_t{0xFF};; inner = ~std::uint64_t{0}) {
    const std::uint64_t block = block_at(text, run.span.end);
    const std::uint64_t letters = leading_letters(block);
    const auto size = static_cast<std::size_t>(std::countr_one(letters)) / 8;
    run.span.end += size;
    run.hash = hash_with_block(run.hash, block & letters);
    run.has_inner_capital |= (~block & letters & inner & kEachByte * 0x20) != 0;
    if (size < kBlockSize) return run;
  }
}

inline std::uint64_t hash_of_letters(std::string_view word) { return letters_at(word, 0).hash; }

inline std::uint32_t short_hash(std::uint64_t hash) { return static_cast<std::uint32_t>(hash); }

}  // namespace qbank::lint
