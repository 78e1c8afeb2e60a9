#include "cli/solver_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "cli/console.h"
#include "cli/progress_line.h"
#include "support/parallel.h"
#include "support/system/shell.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

using QuestionList = std::vector<const Question*>;

// As a shell reports Ctrl-C.
constexpr int kExitInterrupted = 130;

// Faults in a row after which a solver is given up. One that has answered before gets longer,
// since what is left for it may be just the questions that it finds hard.
constexpr std::size_t kFaultsOfNewSolver = 8;
constexpr std::size_t kFaultsOfKnownSolver = 20;

bool has_answered(const analysis::Solver& solver, const Question& question,
                  const bank::AnswerStore& store) {
  return std::ranges::any_of(
      store.answers_to(question.hash, question.multiple),
      [&](const bank::BlindAnswer* answer) { return answer->solver == solver.name; });
}

// Those that some solver has yet to answer, each once. They start after the last one that all have
// answered, so that a few which always fail do not use up every run.
QuestionList open_questions(const std::vector<analysis::Solver>& solvers,
                            const std::vector<Question>& questions,
                            const bank::AnswerStore& store) {
  QuestionList open;
  std::set<std::pair<std::string_view, bool>> seen;
  std::ptrdiff_t passed_over = 0;
  for (const Question& question : questions) {
    if (!seen.emplace(question.hash, question.multiple).second) continue;
    const auto is_done = [&](const analysis::Solver& solver) {
      return has_answered(solver, question, store);
    };
    if (std::ranges::all_of(solvers, is_done)) {
      passed_over = std::ssize(open);
    } else {
      open.push_back(&question);
    }
  }
  std::rotate(open.begin(), open.begin() + passed_over, open.end());
  return open;
}

// One solver's turn. Solvers do not run side by side, as two local models seldom fit in memory.
class SolverTurn {
 public:
  SolverTurn(const analysis::Solver& solver, QuestionList questions, Path file, bool is_known)
      : solver_(solver),
        questions_(std::move(questions)),
        file_(std::move(file)),
        is_known_(is_known) {}

  int run(const SolverLimits& limits) {
    parallel_for(questions_.size(), limits.jobs, [&](std::size_t i) {
      try {
        if (!goes_on()) return;
        take(*questions_[i],
             analysis::ask_solver(solver_, *questions_[i], std::chrono::seconds(limits.timeout),
                                  [this] { return goes_on(); }));
      } catch (...) {
        is_given_up_ = true;
        throw;
      }
    });
    save();
    progress_.wipe();
    if (is_given_up_) {
      tell(fmt::format("qbank: gave up on {} after {} in a row without an answer", solver_.name,
                       counted(patience(), "question")));
    }
    tell(fmt::format("qbank: {} answered {} of {}", solver_.name, answered_,
                     counted(questions_.size(), "question")));
    if (is_given_up_ || (faults_ > 0 && !is_known_)) return kExitTrouble;
    return faults_ > 0 ? kExitFindings : kExitSuccess;
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t patience() const { return is_known_ ? kFaultsOfKnownSolver : kFaultsOfNewSolver; }

  // The whole file is written each time, so saving gets a tenth of the time at most.
  void save() {
    if (unsaved_.empty()) return;
    const Clock::time_point start = Clock::now();
    bank::save_answers(file_, unsaved_);
    unsaved_.clear();
    next_save_ = start + 10 * (Clock::now() - start);
  }

  bool goes_on() {
    const std::lock_guard lock(mutex_);
    if (is_given_up_ || is_interrupted()) return false;
    if (Clock::now() >= next_save_) save();
    progress_.show("asking " + printable(solver_.name), answered_ + faults_, questions_.size());
    return true;
  }

  void take(const Question& question, analysis::SolverResult result) {
    const std::lock_guard lock(mutex_);
    if (result.answer) {
      unsaved_.push_back(std::move(*result.answer));
      ++answered_;
      faults_in_a_row_ = 0;
      is_known_ = true;
    } else if (!result.fault.empty() && !is_given_up_) {
      progress_.wipe();
      tell(printable(
          fmt::format("{}: {} {}", file_and_line(question.location), solver_.name, result.fault)));
      ++faults_;
      is_given_up_ = ++faults_in_a_row_ >= patience() && answered_ + faults_ < questions_.size();
    }
  }

  const analysis::Solver& solver_;
  const QuestionList questions_;
  const Path file_;
  ProgressLine progress_{"qbank"};
  std::atomic<bool> is_given_up_ = false;

  std::mutex mutex_;  // For all below.
  bool is_known_;
  std::vector<bank::BlindAnswer> unsaved_;
  Clock::time_point next_save_;
  std::size_t answered_ = 0;
  std::size_t faults_ = 0;
  std::size_t faults_in_a_row_ = 0;
};

}  // namespace

int run_solvers(const std::vector<analysis::Solver>& solvers,
                const std::vector<Question>& questions, const bank::AnswerStore& store,
                const Path& file, const SolverLimits& limits) {
  QuestionList open = open_questions(solvers, questions, store);
  const std::size_t left = open.size() - std::min(open.size(), limits.questions);
  open.resize(open.size() - left);
  catch_interrupts();
  int status = kExitSuccess;
  for (const analysis::Solver& solver : solvers) {
    QuestionList own = open;
    std::erase_if(own, [&](const Question* one) { return has_answered(solver, *one, store); });
    if (own.empty()) {
      tell(fmt::format("qbank: there is nothing new to ask {}", solver.name));
      continue;
    }
    tell(fmt::format("qbank: asking {} {}", solver.name, counted(own.size(), "question")));
    const bool is_known =
        std::ranges::count(store.answers, solver.name, &bank::BlindAnswer::solver) > 0;
    status = std::max(status, SolverTurn(solver, std::move(own), file, is_known).run(limits));
    if (is_interrupted()) {
      tell("qbank: interrupted; the answers so far are kept, and the next run goes on from there");
      return kExitInterrupted;
    }
  }
  if (left > 0) tell(fmt::format("qbank: --limit left {} for later", counted(left, "question")));
  return status;
}

}  // namespace qbank::cli
