#include "analysis/blind/solver.h"

#include <fmt/format.h>

#include "analysis/blind/blind_bank.h"
#include "analysis/blind/prompt.h"
#include "analysis/blind/reply.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/scratch.h"
#include "support/system/shell.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::size_t kShownCharacters = 160;

SolverResult failure_of_solver(int status, std::string output, const Question& question) {
  const std::string said = reply_in(std::move(output), question);
  const std::string_view last = std::string_view(said).substr(line_start(said, said.size()));
  return {.fault = fmt::format("failed with status {}{}{}", status, last.empty() ? "" : ": ",
                               shorten(last, kShownCharacters))};
}

}  // namespace

SolverResult ask_solver(const Solver& solver, const Question& question,
                        std::chrono::seconds timeout, const std::function<bool()>& goes_on) {
  const Question shown = shuffled_for(question, solver.name);
  const std::string prompt = prompt_of(shown);
  // A file, since a pipe would block on a solver that does not read.
  const ScratchFolder scratch;
  create_file(scratch.path() / "question", prompt);
  ShellJob job(solver.command, scratch.path() / "question");
  if (job.error()) return {.fault = "could not be started: " + job.error().message()};

  const auto deadline = std::chrono::steady_clock::now() + timeout;
  std::string out;
  std::string err;
  std::optional<int> status;
  while (!(status = job.step(out, err))) {
    if (!goes_on()) return {};
    if (out.size() > kMegabyte + prompt.size())
      return {.fault = "wrote more than 1 MB, and was stopped"};
    if (std::chrono::steady_clock::now() > deadline)
      return {.fault = fmt::format("timed out after {} s (--timeout)", timeout.count())};
    // Programs log at length there, and only the last line is shown.
    if (err.size() > kMegabyte) err.erase(0, err.size() - kMegabyte / 16);
  }
  if (*status != 0) return failure_of_solver(*status, trim(err).empty() ? out : err, shown);

  const std::string reply = reply_in(out, shown);
  if (const OptionMask chosen = options_chosen_by(reply, shown))
    return {blind_answer(shown, solver.name, chosen)};
  if (trim(out).empty()) return {.fault = "gave no reply"};
  if (reply.empty()) return {.fault = "gave no answer after its reasoning or its echo"};
  return {.fault = fmt::format("gave an unclear reply: '{}'", shorten(reply, kShownCharacters))};
}

}  // namespace qbank::analysis
