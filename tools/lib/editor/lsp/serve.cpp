#include "editor/lsp/serve.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "editor/lsp/server.h"
#include "support/files.h"

namespace qbank::editor::lsp {
namespace {

using Clock = std::chrono::steady_clock;

// Between two looks at the disk, the server rests this many times as long as the last one took.
constexpr int kRestPerLook = 40;
constexpr Clock::duration kShortestRest = std::chrono::seconds(1);
constexpr Clock::duration kLongestRest = std::chrono::seconds(10);

// Standard input, read on a thread of its own: Windows cannot wait on a pipe for a limited time.
class Inbox {
 public:
  void fill() {
    File input(Stream::kIn);
    std::vector<char> buffer(std::size_t{1} << 16U);
    for (std::size_t size = 1; size > 0; arrived_.notify_one()) {
      size = input.read(buffer);
      const std::lock_guard lock(mutex_);
      bytes_.append(buffer.data(), size);
      has_ended_ = size == 0;
    }
  }

  // All that has come; empty if nothing does in time, and nothing at the end of the input.
  std::optional<std::string> take(Clock::duration patience) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, patience, [&] { return !bytes_.empty() || has_ended_; });
    if (bytes_.empty() && has_ended_) return std::nullopt;
    return std::exchange(bytes_, {});
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::string bytes_;
  bool has_ended_ = false;
};

}  // namespace

int serve(ServerOptions options) {
  const auto inbox = std::make_shared<Inbox>();
  // It may still be waiting for input when the process ends.
  std::thread([inbox] { inbox->fill(); }).detach();
  Server server(std::move(options), write_stdout);
  Clock::duration rest = kShortestRest;
  while (!server.is_done()) {
    const std::optional<std::string> bytes = inbox->take(rest);
    if (!bytes) break;
    if (bytes->empty()) {
      const Clock::time_point start = Clock::now();
      server.look_at_disk();
      rest = std::clamp((Clock::now() - start) * kRestPerLook, kShortestRest, kLongestRest);
    } else {
      server.receive(*bytes);
    }
  }
  return server.exit_status();
}

}  // namespace qbank::editor::lsp
