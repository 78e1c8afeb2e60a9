#include "report/places.h"

#include <fmt/format.h>

#include "bank/git.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/files.h"

namespace qbank::report {

const std::string& RepositoryPaths::of(const std::string& path) {
  const auto [known, is_new] = known_.try_emplace(path, path);
  if (is_new) {
    const Path file = absolute_path(path);
    const Path repository = bank::repository_of(file.parent_path());
    if (!repository.empty()) known->second = file.lexically_relative(repository);
  }
  return known->second;
}

std::string path_to_uri(std::string_view path) {
  const Path whole = path;
  // file:///home, file:///C:/ and file://server/share
  std::string uri;
  if (whole.is_absolute())
    uri = path.starts_with("//") ? "file:" : path.starts_with('/') ? "file://" : "file:///";
  if (whole.root().ends_with(":/")) {
    uri += whole.root();
    path.remove_prefix(whole.root().size());
  }
  for (const char c : path) {
    if (is_ascii_letter(c) || is_ascii_digit(c) || contains("/-._~", {&c, 1})) {
      uri += c;
    } else {
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return uri;
}

std::string full_message(const lint::Finding& finding, RepositoryPaths& paths) {
  std::string text = finding.message;
  for (const lint::Related& related : finding.related) {
    text += fmt::format("\nsee {}:{}: {}", paths.of(related.location.path),
                        related.location.begin.line, related.message);
  }
  return text + "\nhelp: " + finding.help;
}

std::string Fingerprints::of(const lint::Finding& finding, const std::string& path) {
  const std::string subject =
      fmt::format("{}\n{}\n{}\n{}\n", finding.rule, path, finding.question, finding.option);
  return sha256_hex(subject + std::to_string(seen_[subject]++)).substr(0, 32);
}

}  // namespace qbank::report
