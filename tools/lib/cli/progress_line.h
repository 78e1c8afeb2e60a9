#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

namespace qbank::cli {

// One line on standard error that is redrawn, and wiped at the end. It shows only on a terminal,
// and only once the run has taken a while. Thread-safe.
class ProgressLine {
 public:
  explicit ProgressLine(std::string command);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(std::string_view task, std::size_t done, std::size_t all);

  // Makes room for a message. The next `show` draws it again.
  void wipe();

 private:
  std::string command_;
  bool on_terminal_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_;
  std::size_t width_ = 0;
};

}  // namespace qbank::cli
