#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <memory>
#include <mutex>

#include "support/system/folder_lock.h"
#include "support/system/shell.h"
#include "support/system/system.h"

extern "C" char** environ;  // macOS declares it in no header.

namespace qbank::inline support {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code error_of(int result) { return result < 0 ? last_error() : std::error_code(); }

FileStatus status_from(int result, const struct stat& found) {
  if (result != 0) return {.error = last_error()};
  FileKind kind = FileKind::kDevice;
  if (S_ISREG(found.st_mode)) kind = FileKind::kFile;
  if (S_ISDIR(found.st_mode)) kind = FileKind::kFolder;
  if (S_ISLNK(found.st_mode)) kind = FileKind::kLink;
  if (S_ISFIFO(found.st_mode)) kind = FileKind::kPipe;
  return {kind,
          static_cast<std::uint64_t>(found.st_size),
          {static_cast<std::uint64_t>(found.st_dev), static_cast<std::uint64_t>(found.st_ino)},
          std::chrono::sys_seconds(std::chrono::seconds(found.st_ctime))};
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

int take_lock(const Path& folder) {
  const int descriptor = open(folder.string().c_str(), O_RDONLY | O_CLOEXEC);
  while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
  }
  return descriptor;
}

std::atomic<bool> interrupted = false;

void close_pipe(std::intptr_t& pipe) {
  if (pipe >= 0) close(static_cast<int>(pipe));
  pipe = -1;
}

// Takes as much as a pipe can hold, and no more, since its writer may never stop.
void drain_pipe(std::intptr_t& pipe, std::string& text) {
  std::array<char, 65536> chunk{};
  for (int chunks = 0; pipe >= 0 && chunks < 16; ++chunks) {
    const ssize_t got = read(static_cast<int>(pipe), chunk.data(), chunk.size());
    if (got == 0) close_pipe(pipe);
    if (got <= 0) break;
    text.append(chunk.data(), static_cast<std::size_t>(got));
  }
}

// The process and all below it, as far as /proc tells. Some leave their group, as timeout(1) does.
std::vector<pid_t> family_of(pid_t first) {
  std::vector<FolderEntry> entries;
  read_folder("/proc", entries);
  std::multimap<long, pid_t> children;
  for (const FolderEntry& entry : entries) {
    const auto process = static_cast<pid_t>(std::strtol(entry.name.c_str(), nullptr, 10));
    if (process <= 0) continue;
    // "12 (name) S 7 ...", where 7 is the parent.
    std::string line(256, '\0');
    line.resize(File("/proc/" + entry.name + "/stat", File::Mode::kRead).read(line));
    const std::size_t name_end = line.rfind(") ");
    if (name_end != std::string::npos && name_end + 4 < line.size())
      children.emplace(std::strtol(&line[name_end + 4], nullptr, 10), process);
  }
  std::vector<pid_t> family{first};
  for (std::size_t i = 0; i < family.size(); ++i) {
    while (const auto child = children.extract(family[i])) family.push_back(child.mapped());
  }
  return family;
}

}  // namespace

FileStatus status_of(const Path& path) {
  struct stat found {};
  return status_from(stat(path.string().c_str(), &found), found);
}

FileStatus link_status_of(const Path& path) {
  struct stat found {};
  return status_from(lstat(path.string().c_str(), &found), found);
}

bool may_write_to(const Path& file) { return access(file.string().c_str(), W_OK) == 0; }

std::error_code read_folder(const Path& folder, std::vector<FolderEntry>& entries) {
  const auto close_folder = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close_folder)> stream(opendir(folder.string().c_str()),
                                                            close_folder);
  while (stream) {
    errno = 0;
    const dirent* entry = readdir(stream.get());
    if (entry == nullptr) break;
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    // Some file systems do not tell the kind in a listing.
    entries.push_back({entry->d_name, entry->d_type == DT_REG
                                          ? FileKind::kFile
                                          : link_status_of(folder / name).kind});
  }
  return last_error();
}

Path from_root(const Path& path) {
  if (path.is_absolute()) return path;
  std::array<char, PATH_MAX> here{};
  return Path(getcwd(here.data(), here.size()) != nullptr ? here.data() : "") / path;
}

std::optional<Path> resolve_links(const Path& path) {
  std::array<char, PATH_MAX> real{};
  if (realpath(path.string().c_str(), real.data()) == nullptr) return std::nullopt;
  return real.data();
}

Path link_target(const Path& link) {
  std::array<char, PATH_MAX> target{};
  return readlink(link.string().c_str(), target.data(), target.size() - 1) > 0 ? target.data() : "";
}

Path temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

Path system_cache_folder() {
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home != '/') return {};
#ifdef __APPLE__
  return Path(home) / "Library/Caches";
#else
  return Path(home) / ".cache";
#endif
}

std::error_code make_folder(const Path& folder, bool is_private) {
  return error_of(mkdir(folder.string().c_str(), is_private ? 0700 : 0777));
}

std::error_code rename_to_free_name(const Path& from, const Path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.string().c_str(), AT_FDCWD, to.string().c_str(), RENAME_NOREPLACE) ==
      0) {
    return {};
  }
#endif
  // Not every file system can do that in one step.
  if (link_status_of(to).kind == FileKind::kAbsent) return rename_over(from, to);
  return std::make_error_code(std::errc::file_exists);
}

std::error_code rename_over(const Path& from, const Path& to) {
  return error_of(std::rename(from.string().c_str(), to.string().c_str()));
}

std::error_code remove_entry(const Path& path) {
  return error_of(std::remove(path.string().c_str()));
}

File::File(const Path& path, Mode mode) {
  constexpr std::array kFlags = {O_RDONLY | O_NONBLOCK, O_RDONLY, O_WRONLY,
                                 O_WRONLY | O_CREAT | O_EXCL};
  const int descriptor =
      open(path.string().c_str(), kFlags.at(static_cast<std::size_t>(mode)) | O_CLOEXEC, 0666);
  handle_ = descriptor;
  error_ = error_of(descriptor);
  is_own_ = !error_;
}

File::File(Stream stream) : handle_(static_cast<int>(stream)) {}

FileStatus File::status() {
  if (error_) return {.error = error_};
  struct stat found {};
  return status_from(fstat(static_cast<int>(handle_), &found), found);
}

std::size_t File::read(std::span<char> buffer) {
  while (!error_) {
    const ssize_t got = ::read(static_cast<int>(handle_), buffer.data(), buffer.size());
    if (got >= 0) return static_cast<std::size_t>(got);
    if (errno != EINTR) error_ = last_error();
  }
  return 0;
}

void File::write(std::string_view bytes) {
  while (!error_ && !bytes.empty()) {
    const ssize_t written = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) error_ = last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void File::take_permissions_of(const Path& file) {
  struct stat old {};
  if (error_ || stat(file.string().c_str(), &old) != 0) return;
  // Only root may give a file away, so failing to keep the owner is no error.
  [[maybe_unused]] const int kept_owner = fchown(static_cast<int>(handle_), old.st_uid, old.st_gid);
  error_ = error_of(fchmod(static_cast<int>(handle_), old.st_mode & 07777));
}

void File::flush_to_disk() {
  if (!error_) error_ = error_of(fsync(static_cast<int>(handle_)));
}

void File::close() {
  if (is_own_ && ::close(static_cast<int>(handle_)) != 0 && !error_) error_ = last_error();
  is_own_ = false;
}

void lock_folder(const Path& folder) { take_lock(folder); }

FolderLock::FolderLock(const Path& folder) : handle_(take_lock(folder)) {}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool enable_colors(Stream stream) { return is_terminal(stream); }

std::vector<std::string> start_program(int argc, char** argv) {
  // A closed pipe or a file size limit must be a failed write, not a silent death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::vector<std::string> all_variables() {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) variables.emplace_back(*entry);
  return variables;
}

std::error_code run_program(const std::vector<std::string>& arguments,
                            const std::vector<std::string>& variables, const Path& out,
                            const Path& err, bool& succeeded) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.string().c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.string().c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0].c_str(), &actions, nullptr,
                                 c_strings(arguments).data(), c_strings(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  int status = -1;
  while (error == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  succeeded = status == 0;
  return {error, std::generic_category()};
}

ShellJob::ShellJob(const std::string& command, const Path& input) {
  // Another thread's child must not get a pipe before it is marked; macOS has no pipe2.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.string().c_str(), O_RDONLY, 0);
  std::array<std::intptr_t, 2> far_ends = {-1, -1};
  for (std::size_t i = 0; i < pipes_.size(); ++i) {
    std::array<int, 2> ends{};
    if ((error_ = error_of(pipe(ends.data())))) break;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    pipes_.at(i) = ends[0];
    far_ends.at(i) = ends[1];
    posix_spawn_file_actions_adddup2(&actions, ends[1], i == 0 ? STDOUT_FILENO : STDERR_FILENO);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored;  // By start_program.
  sigemptyset(&ignored);
  sigaddset(&ignored, SIGPIPE);
  sigaddset(&ignored, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &ignored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const std::vector<std::string> arguments = {"sh", "-c", command};
  if (pid_t child = 0; !error_) {
    error_ = {
        posix_spawn(&child, "/bin/sh", &actions, &attributes, c_strings(arguments).data(), environ),
        std::generic_category()};
    process_ = group_ = child;
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (std::intptr_t& end : far_ends) close_pipe(end);
}

ShellJob::~ShellJob() {
  if (!error_ && !status_) {
    // Stopped first, so that none starts another or loses its parent while they are listed.
    kill(-static_cast<pid_t>(group_), SIGSTOP);
    for (const pid_t member : family_of(static_cast<pid_t>(process_))) {
      kill(-member, SIGKILL);
      kill(member, SIGKILL);
    }
    while (waitpid(static_cast<pid_t>(process_), nullptr, 0) < 0 && errno == EINTR) {
    }
  }
  for (std::intptr_t& end : pipes_) close_pipe(end);
}

std::optional<int> ShellJob::step(std::string& out, std::string& err) {
  std::array<pollfd, 2> waits = {
      {{static_cast<int>(pipes_[0]), POLLIN, 0}, {static_cast<int>(pipes_[1]), POLLIN, 0}}};
  // With both pipes closed, it is about to end.
  poll(waits.data(), waits.size(), pipes_[0] < 0 && pipes_[1] < 0 ? 1 : 50);
  int status = 0;
  if (!status_ && waitpid(static_cast<pid_t>(process_), &status, WNOHANG) != 0)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  drain_pipe(pipes_[0], out);
  drain_pipe(pipes_[1], err);
  return status_;
}

void catch_interrupts() {
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no exit status could be had.
  for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    const auto before = std::signal(number, [](int) { interrupted = true; });
    if (number == SIGHUP && before == SIG_IGN) std::signal(number, SIG_IGN);  // Under nohup.
  }
}

bool is_interrupted() { return interrupted; }

std::chrono::year_month_day local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  localtime_r(&now, &parts);
  return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

}  // namespace qbank::inline support

#endif
