#pragma once

// The questions of a sitting: where each was printed, and what the bank has for it today.

#include <string>
#include <vector>

#include "analysis/items/intake.h"

namespace qbank::analysis {

struct PrintedPlace {
  std::size_t form = 0;
  std::size_t slot = 0;
};

// An answer is the ids of its options as the manifests have them, so it holds on every form.
using OptionIds = std::vector<std::string>;

struct PrintedQuestion {
  std::vector<PrintedPlace> places = {};  // At least one.
  const BankItem* item = nullptr;         // Null when nothing in the bank is sure to be it.
  std::string fault = {};  // Why the bank's key cannot be used: "is not in the bank".
  std::string help = {};   // What would mend that in the bank.
  std::string edit = {};   // What has happened to it since, if its key can be used all the same.
  bool dropped = false;
  std::vector<OptionIds> accepted = {};
};

// Also ties the forms' slots to questions that have been edited since, which an analysis leaves
// out. An option that the bank has lost then has no bit in its slot's letters.
std::vector<PrintedQuestion> find_printed_questions(Intake& intake, const ItemBank& bank);

// "'Which moon is largest?' (A 3, B 17)".
std::string describe_printed(const PrintedQuestion& question, const std::vector<SatForm>& forms);

}  // namespace qbank::analysis
