#include "analysis/balance/balance.h"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "analysis/balance/family_moves.h"
#include "analysis/balance/key_plan.h"
#include "support/parallel.h"

namespace qbank::analysis {
namespace {

struct FileMoves {
  const bank::BankFile* file = nullptr;
  std::map<std::size_t, OptionMask> new_keys = {};
  std::string before = {};
  std::optional<std::string> after = {};
};

std::vector<OptionMask> movable_options(const std::vector<MovingFamily>& families) {
  std::vector<OptionMask> movable;
  movable.reserve(families.size());
  for (const MovingFamily& family : families) movable.push_back(family.freedom.movable);
  return movable;
}

std::vector<FileMoves> moves_by_file(const bank::BankQuestions& bank,
                                     const std::vector<MovingFamily>& families,
                                     const std::vector<OptionMask>& keys) {
  std::map<std::size_t, OptionMask> by_question;
  for (std::size_t f = 0; f < families.size(); ++f) {
    if (keys[f] == families[f].freedom.profile.shape.keys) continue;
    for (const std::size_t i : families[f].members) by_question[i] = keys[f];
  }
  std::vector<FileMoves> moves;
  for (const auto& [i, new_keys] : by_question) {
    const bank::QuestionOrigin& origin = bank.origins[i];
    if (moves.empty() || moves.back().file != origin.file) moves.push_back({origin.file});
    moves.back().new_keys[origin.place] = new_keys;
  }
  return moves;
}

// Returns false when a file could not take its moves; all the families in it are then held.
bool try_moves(const bank::BankQuestions& bank, const bank::Loader& loader,
               std::vector<FileMoves>& moves, std::vector<MovingFamily>& families) {
  parallel_for(moves.size(), 0, [&](std::size_t i) {
    const bank::QuestionFile content = loader.load(*moves[i].file);
    moves[i].before = encode_text(content.source->text(), content.source->encoding());
    moves[i].after = move_keys(loader, *moves[i].file, content, moves[i].new_keys);
  });
  std::set<const bank::BankFile*> refused;
  for (const FileMoves& one : moves) {
    if (!one.after) refused.insert(one.file);
  }
  const auto is_refused = [&](std::size_t i) { return refused.contains(bank.origins[i].file); };
  for (MovingFamily& family : families) {
    if (std::ranges::none_of(family.members, is_refused)) continue;
    if (std::exchange(family.freedom.movable, 0) != 0) family.freedom.hold = KeyHold::kTangled;
  }
  return refused.empty();
}

void note_holds(const bank::BankQuestions& bank, const std::vector<MovingFamily>& families,
                BalanceResult& result) {
  std::set<const bank::BankFile*> faulty;
  bool hides_translation = false;
  for (const MovingFamily& family : families) {
    const KeyHold hold = family.freedom.hold;
    if (hold != KeyHold::kNone) ++result.held[hold];
    if (hold == KeyHold::kOutOfStep) result.out_of_step.push_back(family.out_of_step);
    if (family.at_fault != nullptr) faulty.insert(family.at_fault->file);
    hides_translation |= hold == KeyHold::kFaulty && family.at_fault == nullptr;
  }
  for (const bank::BankFile* file : bank.broken_files) {
    if (file->named || hides_translation) faulty.insert(file);
  }
  for (const bank::BankFile* file : faulty) result.faulty_paths.push_back(file->path);
}

BalancedExam compare_positions(const lint::ExamGroup& exam, const std::vector<OptionMask>& keys) {
  BalancedExam result{exam.code, 0, {}, {}};
  for (const lint::ExamMember& member : exam.members) {
    const lint::KeyShape& shape = member.profile->shape;
    const auto options = static_cast<std::size_t>(std::popcount(shape.options));
    result.before.resize(std::max(result.before.size(), options));
    result.after.resize(result.before.size());
    for (std::size_t i = 0; i < options; ++i) {
      result.before[i] += (shape.keys >> i) & 1;
      result.after[i] += (keys[member.index] >> i) & 1;
    }
    result.moved += keys[member.index] != shape.keys ? 1 : 0;
  }
  return result;
}

}  // namespace

BalanceResult balance_bank(bank::Workspace& workspace, const lint::RuleSet& rules) {
  const lint::OrderJudge judge(rules);
  const bank::Loader loader(workspace);
  bank::BankQuestions bank;
  std::vector<KeyFreedom> freedoms;
  const auto examine = [&](const bank::BankFile& file, bank::QuestionFile& content) {
    std::vector<KeyFreedom> found = find_freedom(content, judge);
    return std::pair(std::move(found), bank::take_questions(workspace, file, content));
  };
  loader.load_all(0, examine, [&](auto file) {
    std::ranges::move(file.first, std::back_inserter(freedoms));
    bank.append(std::move(file.second));
  });
  std::vector<MovingFamily> families = moving_families(bank, freedoms);
  std::vector<const lint::ExamProfile*> profiles;
  profiles.reserve(families.size());
  for (const MovingFamily& family : families) profiles.push_back(&family.freedom.profile);
  const std::vector<lint::ExamGroup> exams = lint::group_by_exam(profiles, workspace.blueprints);

  std::vector<OptionMask> keys;
  std::vector<FileMoves> moves;
  do {
    keys = plan_keys(exams, movable_options(families));
    moves = moves_by_file(bank, families, keys);
  } while (!try_moves(bank, loader, moves, families));

  BalanceResult result;
  for (FileMoves& one : moves) {
    result.files.push_back({one.file, std::move(one.before)});
    workspace.unsaved[one.file->file] = std::move(*one.after);
  }
  for (std::size_t f = 0; f < families.size(); ++f) {
    if (keys[f] == families[f].freedom.profile.shape.keys) continue;
    ++result.moved;
    result.translations += families[f].members.size() - 1;
  }
  for (const lint::ExamGroup& exam : exams) {
    BalancedExam balanced = compare_positions(exam, keys);
    if (balanced.moved > 0) result.exams.push_back(std::move(balanced));
  }
  note_holds(bank, families, result);
  return result;
}

}  // namespace qbank::analysis
