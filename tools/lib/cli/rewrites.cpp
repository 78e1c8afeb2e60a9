#include "cli/rewrites.h"

#include <fmt/format.h>

#include <vector>

#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/line_diff.h"
#include "support/parallel.h"
#include "support/source.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// A patch must match the file's bytes, which in UTF-8 include a byte-order mark.
std::string text_for_diff(const std::string& bytes) {
  const Source source({}, bytes);
  return source.encoding().name == "UTF-8" ? bytes : std::string(source.text());
}

void show_rewrites(const std::vector<const Rewrite*>& rewrites) {
  const Path here = real_path(".");
  std::string diff;
  for (const Rewrite* one : rewrites) {
    // patch and git take neither an absolute path nor a link.
    const std::string path = real_path(one->path).lexically_relative(here);
    diff += unified_diff(printable(path), text_for_diff(one->before), text_for_diff(one->after));
  }
  const bool for_eyes = is_terminal(Stream::kOut);
  write_stdout(for_eyes ? printable_lines(replace_all(with_lf(diff), "\t", "    ")) : diff);
}

// Returns why the file could not be written, if so.
std::string try_rewrite(const std::string& path, std::string_view from, std::string_view to) {
  try {
    rewrite_file(path, from, to);
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

void write_rewrites(const std::vector<const Rewrite*>& rewrites) {
  for (const Rewrite* one : rewrites) check_rewritable(one->path, one->before);
  // Each write waits for the disk, so many at once finish far sooner.
  constexpr unsigned kWriters = 8;
  std::vector<std::string> failures(rewrites.size());
  parallel_for(rewrites.size(), kWriters, [&](std::size_t i) {
    failures[i] = try_rewrite(rewrites[i]->path, rewrites[i]->before, rewrites[i]->after);
  });
  const auto failure = std::ranges::find_if_not(failures, &std::string::empty);
  if (failure == failures.end()) return;
  std::string message = *failure;
  for (std::size_t i = 0; i < rewrites.size(); ++i) {
    const Rewrite& one = *rewrites[i];
    if (!failures[i].empty() || try_rewrite(one.path, one.after, one.before).empty()) continue;
    message += fmt::format("\n  {} has been changed, and could not be put back", one.path);
  }
  throw Error(message);
}

}  // namespace

void write_or_show(std::span<const Rewrite> rewrites, bool dry_run) {
  std::vector<const Rewrite*> changed;
  for (const Rewrite& one : rewrites) {
    if (one.after != one.before) changed.push_back(&one);
  }
  if (dry_run) return show_rewrites(changed);
  write_rewrites(changed);
}

}  // namespace qbank::cli
