#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bank/discovery.h"
#include "editor/live_bank.h"
#include "editor/lsp/document.h"

namespace qbank::editor::lsp {

// What the command line gave besides --lsp.
struct ServerOptions {
  bank::Request request;  // Without paths.
  lint::RuleFlags rules;
  unsigned jobs = 0;
};

struct OpenBank {
  LiveBank live;
  std::vector<lint::Finding> findings = {};
  bool is_in_use = false;  // It has open files, and could be read.
  bool is_checked = false;
};

struct OpenFile {
  std::string uri;
  std::int64_t version = 0;
  Document document;
  Path path = {};  // Empty when the URI is not a file's.
  Path real = {};
  // Outside a bank's folder, only the text says so. It holds through later edits.
  bool has_looked_like_ours = false;

  // Both are null unless this is a question file or a blueprint that is checked.
  OpenBank* bank = nullptr;
  const bank::BankFile* file = nullptr;

  bool is_blueprint() const;

  // Those in this file, and those of them that touch a span.
  std::vector<const lint::Finding*> findings() const;
  std::vector<const lint::Finding*> findings(Span span) const;
};

// The editor's buffers, and the findings that `qlint` would give if it were run on them.
class OpenFiles {
 public:
  explicit OpenFiles(ServerOptions options) : options_(std::move(options)) {}

  // These only take note, so that many changes cost one check.
  void open(OpenFile file);
  void change(const std::string& uri, std::int64_t version, const Json& changes);
  void close(const std::string& uri);
  void distrust_disk() { is_listed_ = false; }

  // The functions below need this first.
  void check();

  // The text of a file that has a bank, as `qlint --fix` would leave it; nothing if that is as now.
  std::optional<std::string> with_all_fixes(const OpenFile& file);

  const OpenFile* find(const std::string& uri) const;
  const std::map<std::string, OpenFile>& by_uri() const { return files_; }
  std::vector<const OpenBank*> banks() const;

  // Why a bank cannot be checked, such as bad settings.
  const std::set<std::string>& troubles() const { return troubles_; }

 private:
  using BankKey = std::pair<Path, Path>;  // The settings' file and the folder; either may be empty.

  std::optional<BankKey> bank_of(const OpenFile& file) const;
  void list();
  void list(const BankKey& key, const std::vector<OpenFile*>& files);

  ServerOptions options_;
  std::map<std::string, OpenFile> files_;
  // One stays when its last file is closed, since the next is often about to be opened.
  std::map<BankKey, OpenBank> banks_;
  std::set<std::string> troubles_;
  bool is_listed_ = true;
};

}  // namespace qbank::editor::lsp
