#pragma once

// What it takes to run a user's own command and to stop it again. As for system.h, posix.cpp and
// windows.cpp each define it whole, and nothing here throws or prints.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include "support/system/path.h"

namespace qbank::inline support {

// A command line that the system's shell runs: sh, or cmd.exe. Ctrl-C does not reach it.
class ShellJob {
 public:
  ShellJob(const std::string& command, const Path& input);
  ShellJob(const ShellJob&) = delete;
  ShellJob& operator=(const ShellJob&) = delete;

  // Kills a command that has not ended, and all that it started. One that has ended may leave a
  // server running.
  ~ShellJob();

  std::error_code error() const { return error_; }  // Why it did not start.

  // Waits for a moment at most, and appends some of its output. Gives the exit status once the
  // command has ended and all its output is taken.
  std::optional<int> step(std::string& out, std::string& err);

 private:
  std::intptr_t process_ = 0;
  std::intptr_t group_ = 0;
  std::array<std::intptr_t, 2> pipes_ = {-1, -1};
  std::optional<int> status_;
  std::error_code error_;
};

// From now on, Ctrl-C and other requests to end the process only make `is_interrupted` true.
void catch_interrupts();
bool is_interrupted();

}  // namespace qbank::inline support
