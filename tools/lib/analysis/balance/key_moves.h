#pragma once

// Which options of a file may move, and the file once they have.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bank/loader.h"
#include "lint/exams/exam_profile.h"
#include "lint/order/order_judge.h"

namespace qbank::analysis {

// Why a question's keys stay where they are.
enum class KeyHold : std::uint8_t {
  kNone,
  kUnshuffled,
  kOrdered,
  kPinned,
  kTangled,
  kFaulty,
  kOutOfStep
};

struct KeyFreedom {
  lint::ExamProfile profile;
  OptionMask movable = 0;
  KeyHold hold = KeyHold::kNone;
};

inline bool allows_a_move(OptionMask movable, OptionMask keys) {
  return (movable & keys) != 0 && (movable & ~keys) != 0;
}

// For each question of the file, whatever its status: a draft moves with its original.
std::vector<KeyFreedom> find_freedom(const bank::QuestionFile& content,
                                     const lint::OrderJudge& judge);

// The bytes of the file with the keys of some questions, given by index, in new places. Nothing
// when reading that again shows any other difference.
std::optional<std::string> move_keys(const bank::Loader& loader, const bank::BankFile& file,
                                     const bank::QuestionFile& before,
                                     const std::map<std::size_t, OptionMask>& new_keys);

}  // namespace qbank::analysis
