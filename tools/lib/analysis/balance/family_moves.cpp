#include "analysis/balance/family_moves.h"

#include <algorithm>
#include <set>

#include "analysis/translations/difference.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

class FamilyJudge {
 public:
  FamilyJudge(const bank::BankQuestions& bank, const std::vector<KeyFreedom>& freedoms)
      : bank_(bank), freedoms_(freedoms) {
    std::set<std::string> ids;
    for (const Question& question : bank.questions) {
      if (question.translation.exists()) translated_.insert(ascii_lower(question.family()));
      if (!ids.insert(ascii_lower(question.id())).second)
        shared_.insert(ascii_lower(question.id()));
    }
  }

  MovingFamily judge(const Family& family) const {
    const std::size_t first = family.members[0];
    MovingFamily moving{family.members, {freedoms_[first].profile}};
    // Nobody keeps a retired translation in step, so one that has drifted holds nothing back.
    std::erase_if(moving.members, [&](std::size_t i) {
      return i != first && question(i).status == Status::kRetired &&
             !is_in_step(question(i), question(first));
    });
    add_own_exams(moving);
    const auto is_wanted = [&](std::size_t i) { return bank_.origins[i].selected; };
    const auto is_published = [&](std::size_t i) {
      return question(i).status == Status::kPublished;
    };
    if (std::ranges::any_of(moving.members, is_wanted) &&
        std::ranges::any_of(moving.members, is_published) && !holds_for_fault(family.id, moving)) {
      moving.out_of_step = how_out_of_step(family.id, moving.members);
      if (moving.out_of_step.empty()) {
        share_freedom(moving);
      } else {
        moving.freedom.hold = KeyHold::kOutOfStep;
      }
    }
    return moving;
  }

 private:
  const Question& question(std::size_t i) const { return bank_.questions[i]; }

  // A translation that names no exam is in those of its original.
  void add_own_exams(MovingFamily& moving) const {
    std::vector<lint::ExamSeat>& seats = moving.freedom.profile.seats;
    if (seats.empty()) return;
    for (const std::size_t i : std::span(moving.members).subspan(1)) {
      for (const lint::ExamSeat& seat : freedoms_[i].profile.seats) {
        if (!seat.exam.empty()) seats.push_back(seat);
      }
    }
  }

  bool holds_for_fault(const std::string& id, MovingFamily& moving) const {
    const auto faulty = std::ranges::find_if(
        moving.members, [&](std::size_t i) { return freedoms_[i].hold == KeyHold::kFaulty; });
    if (faulty != moving.members.end()) {
      moving.at_fault = &bank_.origins[*faulty];
    } else if (!bank_.hidden_links.contains(id)) {
      return false;
    }
    moving.freedom.hold = KeyHold::kFaulty;
    return true;
  }

  std::string how_out_of_step(const std::string& id,
                              const std::vector<std::size_t>& members) const {
    const auto at = [&](std::size_t i) { return file_and_line(question(i).location) + ": "; };
    const Question& original = question(members[0]);
    if (original.translation.exists()) {
      return at(members[0]) + "no original has the id " + quote(original.family());
    }
    if (translated_.contains(id) && shared_.contains(id)) {
      return at(members[0]) + "it has translations, but another question has its id too";
    }
    for (const std::size_t i : std::span(members).subspan(1)) {
      if (translated_.contains(ascii_lower(question(i).id()))) {
        return at(i) + "it is a translation, but another one names it as its original";
      }
      const std::string mismatch = mismatch_with(question(i), original);
      if (!mismatch.empty()) return at(i) + mismatch;
    }
    return {};
  }

  void share_freedom(MovingFamily& moving) const {
    KeyFreedom& shared = moving.freedom;
    shared.movable = shared.profile.shape.options;
    for (const std::size_t i : moving.members) {
      shared.movable &= freedoms_[i].movable;
      if (shared.hold == KeyHold::kNone) shared.hold = freedoms_[i].hold;
    }
    const OptionMask keys = shared.profile.shape.keys;
    if (allows_a_move(shared.movable, keys)) return;
    shared.movable = 0;
    // Each member could move, but they have no move in common.
    if (shared.hold == KeyHold::kNone && keys != shared.profile.shape.options) {
      shared.hold = KeyHold::kPinned;
    }
  }

  const bank::BankQuestions& bank_;
  const std::vector<KeyFreedom>& freedoms_;
  std::set<std::string> translated_;  // Ids that some translation names.
  std::set<std::string> shared_;      // Ids that several questions have.
};

}  // namespace

std::vector<MovingFamily> moving_families(const bank::BankQuestions& bank,
                                          const std::vector<KeyFreedom>& freedoms) {
  const FamilyJudge judge(bank, freedoms);
  std::vector<MovingFamily> moving;
  for (const Family& family : Families(bank.questions)) moving.push_back(judge.judge(family));
  return moving;
}

}  // namespace qbank::analysis
