#pragma once

// .qbank/answers.jsonl: what solvers chose without seeing the key. docs/crosscheck.md has its form.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bank/workspace.h"

namespace qbank::bank {

inline constexpr std::string_view kAnswerStoreName = ".qbank/answers.jsonl";

struct BlindAnswer {
  std::string hash;
  std::string solver;
  bool multiple = false;                  // It is no part of the hash, but the solver was told.
  std::vector<std::string> options = {};  // Their ids, sorted.
  std::string line = {};                  // As it was read, if that is not how we would write it.
};

struct DamagedLine {
  std::size_t number = 0;
  std::string text;
  bool is_conflict_marker = false;
};

struct AnswerStore {
  std::vector<BlindAnswer> answers;  // Sorted, each once.
  std::vector<DamagedLine> damaged;
  std::string error;  // Why the file cannot be read.

  static AnswerStore parse(std::string_view text);

  // Empty when there is no such file.
  static AnswerStore read(const Path& file);

  // Those that count for a question: one for each solver. A solver with two, as a merge can leave
  // them, has none.
  std::vector<const BlindAnswer*> answers_to(std::string_view hash, bool multiple) const;

  // Each takes the place of its solver's earlier answers to the question.
  void add(std::span<const BlindAnswer> fresh);

  // Damaged lines come last. Conflict markers go, since both sides are kept.
  std::string to_text() const;
};

// Where the bank's store is, or would be.
Path answer_store_of(const Workspace& workspace);

// Adds to the file as it is by now, since another run may have written it. Throws Error.
void save_answers(const Path& file, std::span<const BlindAnswer> fresh);

}  // namespace qbank::bank
