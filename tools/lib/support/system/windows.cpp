#ifdef _WIN32

#include <windows.h>

// This needs windows.h before it.
#include <shellapi.h>

#include <algorithm>
#include <atomic>
#include <cwchar>
#include <mutex>

#include "support/system/folder_lock.h"
#include "support/system/shell.h"
#include "support/system/system.h"

namespace qbank::inline support {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t kLongestPath = 32768;
constexpr std::size_t kLargestTransfer = std::size_t{1} << 24;

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  result.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                          static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

// For the calls that fill a buffer, and return the length or else the room that they need.
template <typename Call>
std::wstring text_from(Call call) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
  if (length >= text.size()) {
    text.resize(kLongestPath);
    length = call(text.data(), static_cast<DWORD>(text.size()));
  }
  text.resize(length < text.size() ? length : 0);
  return text;
}

// The standard one words its messages in the legacy code page.
class WindowsErrors : public std::error_category {
 public:
  const char* name() const noexcept override { return "Windows"; }

  std::error_condition default_error_condition(int code) const noexcept override {
    switch (code) {
      case ERROR_FILE_NOT_FOUND:
      case ERROR_PATH_NOT_FOUND:
      case ERROR_INVALID_NAME:
        return std::errc::no_such_file_or_directory;
      case ERROR_FILE_EXISTS:
      case ERROR_ALREADY_EXISTS:
        return std::errc::file_exists;
      default:
        return {code, *this};
    }
  }

  std::string message(int code) const override {
    if (code == ERROR_SHARING_VIOLATION) return "another program has it open; close it there";
    const std::string text = narrow(text_from([&](wchar_t* buffer, DWORD size) {
      return FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                            static_cast<DWORD>(code), 0, buffer, size, nullptr);
    }));
    return text.empty() ? "error " + std::to_string(code)
                        : text.substr(0, text.find_last_not_of(". \r\n") + 1);
  }
};

std::error_code windows_error(DWORD code = GetLastError()) {
  static const WindowsErrors kErrors;
  return {static_cast<int>(code), kErrors};
}

std::error_code error_unless(BOOL succeeded) {
  return succeeded != FALSE ? std::error_code() : windows_error();
}

std::wstring full_name(const Path& path) {
  const std::wstring name = wide(path.string());
  return text_from([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(name.c_str(), size, buffer, nullptr);
  });
}

// The prefix lifts the limit of 260 characters.
std::wstring system_name(const Path& path) {
  constexpr std::size_t kLongestPlain = 240;
  std::wstring name = full_name(path);
  if (name.size() < kLongestPlain || name.starts_with(LR"(\\?\)")) return name;
  return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

Path path_from(std::wstring_view name) {
  if (name.starts_with(LR"(\\?\UNC\)")) return '/' + narrow(name.substr(7));
  std::string text = narrow(name.substr(name.starts_with(LR"(\\?\)") ? 4 : 0));
  // Editors pass c: where the shell has C:.
  if (text.size() > 1 && text[1] == ':' && text[0] >= 'a')
    text[0] = static_cast<char>(text[0] - 32);
  return text;
}

class Handle {
 public:
  explicit Handle(HANDLE handle) : handle_(handle) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (is_open()) CloseHandle(handle_);
  }
  bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  operator HANDLE() const { return handle_; }

 private:
  HANDLE handle_;
};

HANDLE open_handle(const Path& path, DWORD access, DWORD disposition, DWORD flags = 0,
                   bool is_inherited = false) {
  const std::wstring name = system_name(path);
  SECURITY_ATTRIBUTES security{sizeof security, nullptr, is_inherited ? TRUE : FALSE};
  return CreateFileW(name.c_str(), access, kShareAll, &security, disposition,
                     flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

HANDLE handle_of(Stream stream) {
  constexpr std::array kNames = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(kNames.at(static_cast<std::size_t>(stream)));
}

// Other reparse points, such as OneDrive's, are ordinary files and folders.
FileKind kind_of(DWORD attributes, DWORD reparse_tag) {
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      (reparse_tag == IO_REPARSE_TAG_SYMLINK || reparse_tag == IO_REPARSE_TAG_MOUNT_POINT)) {
    return FileKind::kLink;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::kFolder : FileKind::kFile;
}

FileStatus status_of_handle(HANDLE handle) {
  if (handle == INVALID_HANDLE_VALUE) return {.error = windows_error()};
  const DWORD type = GetFileType(handle);
  if (type != FILE_TYPE_DISK) return {type == FILE_TYPE_PIPE ? FileKind::kPipe : FileKind::kDevice};
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileInformationByHandle(handle, &found) == FALSE) return {.error = windows_error()};
  FILE_ATTRIBUTE_TAG_INFO tag{};
  if ((found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
    GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag);
  }
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
  constexpr std::uint64_t kTicksPerSecond = 10'000'000;
  const std::uint64_t ticks =
      joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
  return {kind_of(found.dwFileAttributes, tag.ReparseTag),
          joined(found.nFileSizeHigh, found.nFileSizeLow),
          {found.dwVolumeSerialNumber, joined(found.nFileIndexHigh, found.nFileIndexLow)},
          std::chrono::sys_days(std::chrono::year(1601) / 1 / 1) +
              std::chrono::seconds(ticks / kTicksPerSecond)};
}

// Virus scanners and indexers hold a new file open for a moment.
std::error_code move_file(const Path& from, const Path& to, DWORD flags) {
  const std::wstring old_name = system_name(from);
  const std::wstring new_name = system_name(to);
  for (DWORD pause = 1; MoveFileExW(old_name.c_str(), new_name.c_str(), flags) == FALSE;
       pause *= 2) {
    const DWORD code = GetLastError();
    if (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) return windows_error(code);
    if (pause > 512) {
      return windows_error(may_write_to(to) ? DWORD{ERROR_SHARING_VIOLATION} : code);
    }
    Sleep(pause);
  }
  return {};
}

// As CommandLineToArgvW reads it back.
std::wstring quoted_argument(std::wstring_view argument) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : argument) {
    if (c == L'"') text.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, L'\\') + L'"';
}

// Windows itself would look in the current folder first, where a cloned bank could hold a git.exe.
std::wstring find_on_path(const std::string& program) {
  const std::wstring folders = text_from(
      [](wchar_t* buffer, DWORD size) { return GetEnvironmentVariableW(L"PATH", buffer, size); });
  if (folders.empty()) return {};
  return text_from([&](wchar_t* buffer, DWORD size) {
    return SearchPathW(folders.c_str(), wide(program).c_str(), L".exe", size, buffer, nullptr);
  });
}

// Windows locks no folders, so a mutex is named after this one.
HANDLE take_lock(const Path& folder) {
  const auto [volume, index] = status_of(folder).identity;
  const std::wstring name =
      L"Global\\qbank-" + std::to_wstring(volume) + L'-' + std::to_wstring(index);
  HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
  if (mutex != nullptr) WaitForSingleObject(mutex, INFINITE);
  return mutex;
}

std::atomic<bool> interrupted = false;

BOOL WINAPI note_interrupt(DWORD event) {
  interrupted = true;
  // When the window is closed, the process lasts only as long as this call.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(4000);
  return TRUE;
}

// Keeps the end to read in `near_end`, and gives the one for the child.
HANDLE open_pipe(std::intptr_t& near_end) {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (CreatePipe(&reading, &writing, nullptr, 65536) == FALSE) return INVALID_HANDLE_VALUE;
  SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  near_end = reinterpret_cast<std::intptr_t>(reading);
  return writing;
}

// Takes what is there, without waiting.
void drain_pipe(HANDLE pipe, std::string& text) {
  DWORD size = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) == FALSE || size == 0) return;
  const std::size_t start = text.size();
  text.resize(start + size);
  if (ReadFile(pipe, &text[start], size, &size, nullptr) == FALSE) size = 0;
  text.resize(start + size);
}

void set_job_limits(HANDLE job, DWORD flags) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = flags;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

}  // namespace

FileStatus status_of(const Path& path) {
  return status_of_handle(Handle(open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING)));
}

FileStatus link_status_of(const Path& path) {
  return status_of_handle(
      Handle(open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT)));
}

bool may_write_to(const Path& file) {
  return (GetFileAttributesW(system_name(file).c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
}

std::error_code read_folder(const Path& folder, std::vector<FolderEntry>& entries) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileExW(system_name(folder / "*").c_str(), FindExInfoBasic, &found,
                                   FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  if (search == INVALID_HANDLE_VALUE) {
    return error_unless(GetLastError() == ERROR_FILE_NOT_FOUND ? TRUE : FALSE);
  }
  do {
    std::string name = narrow(found.cFileName);
    if (name == "." || name == "..") continue;
    entries.push_back({std::move(name), kind_of(found.dwFileAttributes, found.dwReserved0)});
  } while (FindNextFileW(search, &found) != FALSE);
  const std::error_code error = error_unless(GetLastError() == ERROR_NO_MORE_FILES ? TRUE : FALSE);
  FindClose(search);
  return error;
}

Path from_root(const Path& path) { return path_from(full_name(path)); }

std::optional<Path> resolve_links(const Path& path) {
  const Handle handle(open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING));
  if (!handle.is_open()) return std::nullopt;
  const std::wstring name = text_from([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(handle, buffer, size, FILE_NAME_NORMALIZED);
  });
  if (name.empty()) return from_root(path);
  // Some file systems give the name back in the letter case in which it was asked for.
  const std::wstring listed = text_from([&](wchar_t* buffer, DWORD size) {
    return GetLongPathNameW(system_name(path_from(name)).c_str(), buffer, size);
  });
  return path_from(listed.empty() ? name : listed);
}

// Only a driver's header describes the record that holds it, and only messages would show it.
Path link_target(const Path&) { return {}; }

Path temporary_folder() {
  return path_from(
      text_from([](wchar_t* buffer, DWORD size) { return GetTempPathW(size, buffer); }));
}

Path system_cache_folder() {
  return path_from(text_from([](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(L"LOCALAPPDATA", buffer, size);
  }));
}

// Each user's temporary folder is private already.
std::error_code make_folder(const Path& folder, bool) {
  return error_unless(CreateDirectoryW(system_name(folder).c_str(), nullptr));
}

std::error_code rename_to_free_name(const Path& from, const Path& to) {
  return move_file(from, to, 0);
}

std::error_code rename_over(const Path& from, const Path& to) {
  return move_file(from, to, MOVEFILE_REPLACE_EXISTING);
}

std::error_code remove_entry(const Path& path) {
  const std::wstring name = system_name(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return windows_error();
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return error_unless(RemoveDirectoryW(name.c_str()));
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
  return error_unless(DeleteFileW(name.c_str()));
}

File::File(const Path& path, Mode mode) {
  const bool writes = mode == Mode::kWrite || mode == Mode::kCreate;
  HANDLE handle = open_handle(path, writes ? GENERIC_WRITE : GENERIC_READ,
                              mode == Mode::kCreate ? CREATE_NEW : OPEN_EXISTING);
  is_own_ = handle != INVALID_HANDLE_VALUE;
  error_ = error_unless(is_own_ ? TRUE : FALSE);
  handle_ = reinterpret_cast<std::intptr_t>(handle);
}

File::File(Stream stream) : handle_(reinterpret_cast<std::intptr_t>(handle_of(stream))) {}

FileStatus File::status() {
  return error_ ? FileStatus{.error = error_} : status_of_handle(as_handle(handle_));
}

std::size_t File::read(std::span<char> buffer) {
  DWORD got = 0;
  const auto size = static_cast<DWORD>(std::min(buffer.size(), kLargestTransfer));
  if (!error_ && ReadFile(as_handle(handle_), buffer.data(), size, &got, nullptr) == FALSE &&
      GetLastError() != ERROR_BROKEN_PIPE) {
    error_ = windows_error();
  }
  return got;
}

void File::write(std::string_view bytes) {
  HANDLE handle = as_handle(handle_);
  DWORD done = 0;
  if (DWORD mode = 0; !is_own_ && GetConsoleMode(handle, &mode) != FALSE) {
    // A console would read bytes in its legacy code page, and older ones refuse long texts.
    constexpr std::size_t kLongestText = 8192;
    const std::wstring text = wide(bytes);
    for (std::size_t at = 0; !error_ && at < text.size(); at += done) {
      std::size_t size = std::min(text.size() - at, kLongestText);
      if (size > 1 && IS_HIGH_SURROGATE(text[at + size - 1])) --size;
      error_ =
          error_unless(WriteConsoleW(handle, &text[at], static_cast<DWORD>(size), &done, nullptr));
    }
    return;
  }
  for (; !error_ && !bytes.empty(); bytes.remove_prefix(done)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
    error_ = error_unless(WriteFile(handle, bytes.data(), size, &done, nullptr));
  }
}

// A new file inherits those of its folder, as the old one did.
void File::take_permissions_of(const Path&) {}

void File::flush_to_disk() {
  if (!error_) error_ = error_unless(FlushFileBuffers(as_handle(handle_)));
}

void File::close() {
  if (is_own_ && CloseHandle(as_handle(handle_)) == FALSE && !error_) error_ = windows_error();
  is_own_ = false;
}

void lock_folder(const Path& folder) { take_lock(folder); }

FolderLock::FolderLock(const Path& folder)
    : handle_(reinterpret_cast<std::intptr_t>(take_lock(folder))) {}

FolderLock::~FolderLock() {
  if (handle_ == 0) return;
  ReleaseMutex(as_handle(handle_));
  CloseHandle(as_handle(handle_));
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

bool enable_colors(Stream stream) {
  constexpr DWORD kEscapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE &&
         SetConsoleMode(handle_of(stream), mode | kEscapes) != FALSE;
}

// `argv` is in the legacy code page.
std::vector<std::string> start_program(int, char**) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  LocalFree(words);
  return arguments;
}

std::vector<std::string> all_variables() {
  std::vector<std::string> variables;
  wchar_t* block = GetEnvironmentStringsW();
  for (const wchar_t* entry = block; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    variables.push_back(narrow(entry));
  }
  FreeEnvironmentStringsW(block);
  return variables;
}

std::error_code run_program(const std::vector<std::string>& arguments,
                            const std::vector<std::string>& variables, const Path& out,
                            const Path& err, bool& succeeded) {
  const std::wstring program = find_on_path(arguments[0]);
  if (program.empty()) return windows_error(ERROR_FILE_NOT_FOUND);
  std::wstring line = quoted_argument(program);
  for (std::size_t i = 1; i < arguments.size(); ++i)
    line += L' ' + quoted_argument(wide(arguments[i]));
  std::wstring block;
  for (const std::string& variable : variables) block += wide(variable) + L'\0';
  block += L'\0';

  const Handle input(open_handle("NUL", GENERIC_READ, OPEN_EXISTING, 0, true));
  const Handle output(open_handle(out, GENERIC_WRITE, CREATE_NEW, 0, true));
  const Handle errors(open_handle(err, GENERIC_WRITE, CREATE_NEW, 0, true));
  if (!output.is_open() || !errors.is_open()) return windows_error();
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = input;
  start.hStdOutput = output;
  start.hStdError = errors;
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                     CREATE_UNICODE_ENVIRONMENT, block.data(), nullptr, &start, &child) == FALSE) {
    return windows_error();
  }
  const Handle process(child.hProcess);
  const Handle thread(child.hThread);
  DWORD status = 1;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &status);
  succeeded = status == 0;
  return {};
}

ShellJob::ShellJob(const std::string& command, const Path& input) {
  // A child inherits every handle that is open for one.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  // As for find_on_path: a cloned bank could hold an ollama.bat.
  SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
  const std::wstring shell =
      text_from([](wchar_t* buffer, DWORD size) { return GetSystemDirectoryW(buffer, size); }) +
      LR"(\cmd.exe)";
  // With /s, it takes off the outer quotes and reads the rest as typed.
  std::wstring line = quoted_argument(shell) + L" /d /s /c \"" + wide(command) + L'"';
  const Handle question(open_handle(input, GENERIC_READ, OPEN_EXISTING, 0, true));
  const Handle output(open_pipe(pipes_[0]));
  const Handle errors(open_pipe(pipes_[1]));
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  group_ = reinterpret_cast<std::intptr_t>(job);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = question;
  start.hStdOutput = output;
  start.hStdError = errors;
  PROCESS_INFORMATION child{};
  // Suspended, so that it starts nothing before it is in the job.
  if (!question.is_open() || !output.is_open() || !errors.is_open() || job == nullptr ||
      CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &start,
                     &child) == FALSE) {
    error_ = windows_error();
    return;
  }
  const Handle thread(child.hThread);
  process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
  set_job_limits(job, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
  error_ = error_unless(AssignProcessToJobObject(job, child.hProcess));
  if (error_) {
    TerminateProcess(child.hProcess, 1);
  } else {
    ResumeThread(thread);
  }
}

ShellJob::~ShellJob() {
  if (status_) {
    set_job_limits(as_handle(group_), 0);
  } else if (!error_) {
    TerminateJobObject(as_handle(group_), 1);
    WaitForSingleObject(as_handle(process_), 5000);
  }
  for (const std::intptr_t handle : {process_, group_, pipes_[0], pipes_[1]}) {
    if (handle > 0) CloseHandle(as_handle(handle));
  }
}

std::optional<int> ShellJob::step(std::string& out, std::string& err) {
  if (WaitForSingleObject(as_handle(process_), 10) != WAIT_TIMEOUT) {
    DWORD status = 1;
    GetExitCodeProcess(as_handle(process_), &status);
    status_ = static_cast<int>(status);
  }
  drain_pipe(as_handle(pipes_[0]), out);
  drain_pipe(as_handle(pipes_[1]), err);
  return status_;
}

void catch_interrupts() { SetConsoleCtrlHandler(note_interrupt, TRUE); }

bool is_interrupted() { return interrupted; }

std::chrono::year_month_day local_date() {
  SYSTEMTIME now{};
  GetLocalTime(&now);
  return std::chrono::year(now.wYear) / now.wMonth / now.wDay;
}

}  // namespace qbank::inline support

#endif
