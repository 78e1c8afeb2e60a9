#include "lint/similar/feedback.h"

#include <algorithm>

#include "lint/similar/topic.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

// In bytes.
constexpr std::size_t kShortestFeedback = 20;
constexpr std::size_t kShortestEdgeSentence = 40;
constexpr std::size_t kLongestEdgeSentence = 160;
constexpr std::size_t kLongestOpening = 160;
constexpr std::size_t kShortestTellingWord = 5;

// It comes without its stop.
std::uint64_t hash_of_sentence(std::string_view sentence) {
  // A credit, a heading or a link is rightly repeated.
  if (sentence.size() < kShortestEdgeSentence || contains(sentence, ":") || sentence[0] < 'A' ||
      sentence[0] > 'Z') {
    return 0;
  }
  return std::hash<std::string_view>()(sentence);
}

std::uint64_t hash_of_first_sentence(std::string_view text) {
  const std::size_t stop = text.substr(0, kLongestEdgeSentence).find('.');
  if (stop == std::string_view::npos || stop + 1 == text.size() || !is_ascii_space(text[stop + 1]))
    return 0;
  return hash_of_sentence(text.substr(0, stop));
}

std::uint64_t hash_of_last_sentence(std::string_view text) {
  if (!text.ends_with('.')) return 0;
  const std::size_t reach = std::min(text.size(), kLongestEdgeSentence);
  const std::string_view tail = text.substr(text.size() - reach, reach - 1);
  std::size_t start = 0;
  // Forwards, since a search for one byte is many times faster that way.
  for (const char mark : {'.', '\n'}) {
    for (std::size_t at = tail.find(mark, start); at != std::string_view::npos;
         at = tail.find(mark, start)) {
      start = at + 1;
    }
  }
  return start == 0 ? 0 : hash_of_sentence(trim(tail.substr(start)));
}

void add_opening(FeedbackTrace& trace, std::string_view text) {
  text = text.substr(0, kLongestOpening);
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size() && count < trace.opening.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && (is_ascii_letter(text[at]) || (text[at] & 0x80) != 0)) ++at;
    if (at - start < kShortestTellingWord) continue;
    trace.opening.at(count++) =
        static_cast<std::uint16_t>(hash_of_root(text.substr(start, at - start)));
  }
}

}  // namespace

std::vector<FeedbackTrace> trace_feedback(const bank::LoadedQuestion& loaded,
                                          const Source& source) {
  const Question& question = loaded.question;
  std::vector<FeedbackTrace> traces;
  const auto add = [&](std::string_view text, FieldRef ref, std::size_t part) {
    // Links are the business of link-only-explanation.
    if (text.size() < kShortestFeedback || text.starts_with("http")) return;
    // An alias shares a text on purpose.
    const yaml::Node* node = loaded.map.value(ref);
    if (node == nullptr || node->alias) return;
    const Position position = source.position(node->span.begin);
    traces.reserve(question.options.size() + 1);
    FeedbackTrace& trace = traces.emplace_back();
    // Without its stop, so that a sentence is the same alone as in a longer text.
    trace.hash =
        std::hash<std::string_view>()(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
    trace.first_sentence = hash_of_first_sentence(text);
    trace.last_sentence = hash_of_last_sentence(text);
    add_opening(trace, text);
    trace.line = static_cast<std::uint32_t>(position.line);
    trace.column = static_cast<std::uint32_t>(position.column);
    trace.size = static_cast<std::uint32_t>(text.size());
    trace.part = static_cast<std::uint32_t>(part);
  };
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    add(question.options[i].rationale.value, {QuestionField::kOptionRationale, i}, i + 1);
  }
  add(question.explanation.value, {QuestionField::kExplanation}, 0);
  return traces;
}

}  // namespace qbank::lint
