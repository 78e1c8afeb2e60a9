#include "support/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::inline support {
namespace {

// Edits between two words, where swapping two neighbours counts as one.
std::size_t typing_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string shorten(std::string_view text, std::size_t max_characters) {
  text = trim(text);
  std::string line;
  for (std::size_t at = 0, count = 0; at < text.size(); ++count) {
    if (count == max_characters) return std::string(trim_end(line)) + "...";
    const std::size_t start = at;
    next_code_point(text, at);
    if (!is_ascii_space(text[start])) {
      line += text.substr(start, at - start);
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return line;
}

std::string quote(std::string_view text) { return "'" + shorten(text) + "'"; }

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string join_words(const std::vector<std::string>& words, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? fmt::format(" {} ", conjunction) : ", ";
    list += words[i];
  }
  return list;
}

std::optional<std::string> closest(std::string_view word,
                                   const std::vector<std::string>& candidates) {
  constexpr std::size_t kLongestWord = 200;
  if (word.size() > kLongestWord) return std::nullopt;
  const std::string typed = fold_case(word);
  std::size_t best_distance = std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1;
  std::optional<std::string> best;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > typed.size() + 3 || typed.size() > candidate.size() + 3) continue;
    const std::size_t distance = typing_distance(typed, fold_case(candidate));
    if (distance < best_distance && distance < typed.size()) {
      best_distance = distance;
      best = candidate;
    }
  }
  return best;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
  const auto meant = closest(word, candidates);
  return meant ? fmt::format("; did you mean {}?", *meant) : "";
}

std::string printable(std::string_view text) {
  if (is_visible_ascii(text) && !contains(text, "##[") && !contains(text, "::"))
    return std::string(text);
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    if (is_control(c)) {
      safe += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
    } else if (c < 0x80) {
      // GitHub's runner obeys "##[command]" anywhere in a log line, and "::command" at its start.
      if (c == '[' && safe.ends_with("##")) safe += '\\';
      if (c == ':' && safe.ends_with(':') && trim(safe).size() == 1) safe += '\\';
      safe += static_cast<char>(c);
    } else {
      safe += to_utf8(c);
    }
  }
  return safe;
}

std::string as_code_span(std::string_view text) {
  std::string fence = "`";
  while (contains(text, fence)) fence += '`';
  const std::string_view pad = fence.size() > 1 ? " " : "";
  return fmt::format("{0}{1}{2}{1}{0}", fence, pad, printable(text));
}

std::string printable_lines(std::string_view text) {
  std::string safe;
  for (const std::string_view line : split(text, '\n')) safe += printable(line) + '\n';
  safe.pop_back();
  return safe;
}

}  // namespace qbank::inline support
