#include "cli/progress_line.h"

#include <fmt/format.h>

#include "support/files.h"

namespace qbank::cli {
namespace {

constexpr std::chrono::milliseconds kQuietStart(250);
constexpr std::chrono::milliseconds kRedrawPause(100);

}  // namespace

ProgressLine::ProgressLine(std::string command)
    : command_(std::move(command)),
      on_terminal_(is_terminal(Stream::kErr)),
      next_(std::chrono::steady_clock::now() + kQuietStart) {}

ProgressLine::~ProgressLine() { wipe(); }

void ProgressLine::wipe() {
  const std::lock_guard lock(mutex_);
  if (width_ > 0) write_stderr('\r' + std::string(width_, ' ') + '\r');
  width_ = 0;
}

void ProgressLine::show(std::string_view task, std::size_t done, std::size_t all) {
  if (!on_terminal_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + kRedrawPause;
  const std::string text = fmt::format("{}: {}, {} of {}", command_, task, done, all);
  width_ = std::max(width_, text.size());
  write_stderr(fmt::format("\r{:{}}", text, width_));
}

}  // namespace qbank::cli
