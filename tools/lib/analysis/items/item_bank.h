#pragma once

// The bank's questions, to be found by what a file of responses says of them.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "bank/workspace.h"

namespace qbank::analysis {

struct BankItem {
  Question question;
  const bank::BankFile* file = nullptr;
  bool scorable = false;                // Its options and its key are beyond doubt.
  std::vector<Span> option_spans = {};  // Of their texts.
};

struct ItemMatch {
  std::uint32_t item = 0;
  std::string_view fault = {};  // Why there is none, to follow "its question".
};

class ItemBank {
 public:
  explicit ItemBank(const bank::Workspace& workspace);

  const std::vector<BankItem>& items() const { return items_; }
  std::size_t broken_files() const { return broken_files_; }

  // The question with that content. Its id decides between copies, and may have changed since.
  ItemMatch find(std::string_view id, std::string_view hash) const;

  // For a message: the start of its stem as it is now, or else the id.
  std::string quoted_name(std::string_view id) const;

 private:
  std::vector<BankItem> items_;
  std::size_t broken_files_ = 0;
  std::unordered_map<std::string_view, std::vector<std::uint32_t>> by_hash_;
  std::unordered_map<std::string, std::uint32_t> by_id_;  // In small letters.
  std::vector<std::uint32_t> with_numeric_hash_;
};

// The place of the option with this id, even if a spreadsheet took the id for a number.
std::optional<std::size_t> find_option(const Question& question, std::string_view id);

}  // namespace qbank::analysis
