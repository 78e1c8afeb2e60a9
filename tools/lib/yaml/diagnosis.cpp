#include "yaml/diagnosis.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "text/ascii.h"
#include "text/input_limits.h"
#include "text/unicode.h"
#include "text/wording.h"
#include "yaml/misquoted.h"

namespace qbank {
namespace {

Diagnosis syntax_error(Span span, std::string message, std::string help) {
  return {Problem{Problem::Kind::kSyntax, span, std::move(message), std::move(help)}};
}

Span character_at(std::string_view source, std::size_t offset) {
  Span span{offset, offset};
  if (offset < source.size() && !is_line_break(source[offset])) next_code_point(source, span.end);
  return span;
}

// The line that holds `offset`, without its indent.
Span line_content(std::string_view source, std::size_t offset) {
  const std::size_t end = line_end(source, offset);
  return {std::min(source.find_first_not_of(" \t", line_start(source, offset)), end), end};
}

std::optional<Diagnosis> diagnose_tab(std::string_view source, const Failure& failure) {
  if (source.substr(failure.offset, 1) != "\t") return std::nullopt;
  const Span content = line_content(source, failure.offset);
  if (content.size() == 0 || source[content.begin] == '#') {
    Diagnosis valid;
    for (std::size_t at = failure.offset; at < content.begin; ++at) valid.blank.push_back(at);
    if (!valid.blank.empty()) return valid;
  }
  const bool starts_block =
      contains(failure.context, "block scalar") && source[failure.offset - 1] == ' ';
  return syntax_error(
      character_at(source, failure.offset),
      "this line is indented with a tab, and YAML allows only spaces",
      starts_block ? "use spaces; to keep a tab that is part of the text, start the block with |2"
                   : "replace the tabs with spaces, two for each level");
}

// Pasted text brings spaces that look like an indent but are not one.
std::optional<Diagnosis> diagnose_odd_space(std::string_view source, std::size_t offset) {
  const Span first = character_at(source, line_content(source, offset).begin);
  if (first.size() < 2 || !is_blank(first.in(source))) return std::nullopt;
  return syntax_error(first, "this line starts with a no-break, wide or invisible space",
                      "indent it again with ordinary spaces");
}

std::optional<Diagnosis> diagnose_tight_colon(std::string_view source, std::size_t offset) {
  static const RE2 kTight(R"(^(?:- +)*[a-z]+(:[^\s/]|：))");
  re2::StringPiece colon;
  if (!RE2::PartialMatch(line_content(source, offset).in(source), kTight, &colon)) {
    return std::nullopt;
  }
  return syntax_error(character_at(source, static_cast<std::size_t>(colon.data() - source.data())),
                      "a field's name must be followed by a plain colon and a space",
                      "write it as name: value");
}

Diagnosis diagnose_brackets(std::string_view source, const Failure& failure) {
  const std::size_t opening =
      contains(failure.context, "flow sequence") || contains(failure.context, "flow mapping")
          ? failure.context_offset
          : failure.open_flow.value_or(failure.offset);
  const Span bracket = character_at(source, opening);
  if (failure.offset >= trim_end(source).size()) {
    return syntax_error(bracket, fmt::format("this '{}' is never closed", bracket.in(source)),
                        "add the closing bracket; if this is text, quote it");
  }
  Diagnosis diagnosis = syntax_error(
      character_at(source, failure.offset), "a comma or a closing bracket is missing before this",
      "inside [ ] and { }, put commas between items, and quote text that holds , : [ ] { } or #");
  if (contains(failure.detail, "node content") || contains(failure.detail, "any token")) {
    diagnosis.problem->message = "a value is missing here, or needs quotes";
  }
  diagnosis.problem->related = bracket;
  diagnosis.problem->related_message = "the bracket opens here";
  return diagnosis;
}

Diagnosis diagnose_layout(std::string_view source, const Failure& failure) {
  const bool lacks_colon = contains(failure.context, "simple key");
  const std::size_t offset = lacks_colon ? failure.context_offset : failure.offset;
  if (auto odd_space = diagnose_odd_space(source, offset)) return *odd_space;
  if (lacks_colon) {
    if (auto tight = diagnose_tight_colon(source, offset)) return *tight;
    return syntax_error(line_content(source, offset), "this line is not of the form name: value",
                        "add the missing colon; if it continues the text above, indent it further");
  }
  const Span line = line_content(source, offset);
  const bool starts_line = offset == line.begin;
  if (contains(failure.detail, "mapping values")) {
    const std::size_t above = trim_end(source.substr(0, line.begin)).size();
    if (auto tight = diagnose_tight_colon(source, above)) return *tight;
    if (above > 0 && !contains(line_content(source, above).in(source), ":")) {
      Diagnosis diagnosis =
          syntax_error(line, "this field cannot follow the plain text on the line above",
                       "give that line a name and a colon, as in 'text: ...', or line this one up "
                       "with its fields");
      diagnosis.problem->related = line_content(source, above);
      diagnosis.problem->related_message = "this is read as plain text";
      return diagnosis;
    }
    return syntax_error(
        line, "this line is indented more than the field above it",
        "line it up with the fields it belongs to; if it is part of a text, quote that");
  }
  if (contains(failure.detail, "document start")) {
    return syntax_error(line, "this line does not belong to what comes before it",
                        "check its indent; before a new question, put a line of ---");
  }
  if (starts_line && contains(failure.context, "block")) {
    return syntax_error(
        line, "this line does not line up with the lines above it",
        "indent the fields of one item equally, and start each list item with '- '");
  }
  const Span character = character_at(source, offset);
  return syntax_error(character,
                      character.size() == 0
                          ? "the line ends too early"
                          : fmt::format("{} is not expected here", quote(character.in(source))),
                      "if it is part of a text, quote this text");
}

Diagnosis diagnose_alias(std::string_view source, const Failure& failure,
                         const Vocabulary& vocabulary, const TreeBuilder& builder) {
  const std::vector<std::string> anchors = builder.anchor_names();
  const std::optional<std::string> meant = closest(failure.detail, anchors);
  if (!meant) {
    if (auto misquoted = diagnose_misquoted(source, failure, vocabulary)) {
      // A single word may be a mistyped alias, but no alias has words after it.
      const bool one_word = !contains(misquoted->problem->span.in(source), " ");
      if (one_word && !anchors.empty()) misquoted->problem->fix.reset();
      return *misquoted;
    }
  }
  return syntax_error({failure.offset, failure.offset + 1 + failure.detail.size()},
                      fmt::format("nothing before this is marked &{}{}", shorten(failure.detail),
                                  meant ? "; did you mean *" + *meant + "?" : ""),
                      "use the name of a finished value above; if this is text, quote this text");
}

}  // namespace

Diagnosis diagnose(std::string_view source, const Failure& failure, const Vocabulary& vocabulary,
                   const TreeBuilder& builder) {
  const Span here = character_at(source, failure.offset);
  switch (failure.kind) {
    case Failure::Kind::kTooLarge:
      return {Problem{Problem::Kind::kLimit, here, failure.detail, "split it into several files"}};
    case Failure::Kind::kTooDeep:
      return {Problem{Problem::Kind::kLimit, here,
                      fmt::format("this is nested more than {} levels deep", kMaxDepth),
                      "flatten it; if it is text, quote it"}};
    case Failure::Kind::kUnknownAlias:
      return diagnose_alias(source, failure, vocabulary, builder);
    case Failure::Kind::kMalformed:
    case Failure::Kind::kRunawayQuote:
      break;
  }
  if (auto tab = diagnose_tab(source, failure)) return *tab;
  if (auto misquoted = diagnose_misquoted(source, failure, vocabulary)) return *misquoted;
  const bool runaway = failure.kind == Failure::Kind::kRunawayQuote;
  if (runaway || contains(failure.context, "quoted scalar")) {
    return syntax_error(runaway ? here : character_at(source, failure.context_offset),
                        "this quote is never closed",
                        "add the closing quote at the end of the text");
  }
  return failure.open_flow ? diagnose_brackets(source, failure) : diagnose_layout(source, failure);
}

}  // namespace qbank
