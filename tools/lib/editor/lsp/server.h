#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "editor/lsp/completion.h"
#include "editor/lsp/diagnostics.h"
#include "editor/lsp/messages.h"
#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// One conversation with an editor, in version 3.17 of the Language Server Protocol.
class Server {
 public:
  using Write = std::function<void(std::string_view)>;

  Server(ServerOptions options, Write write)
      : files_(std::move(options)), write_(std::move(write)) {}

  // Answers the messages that these bytes complete, then checks once what they have changed.
  void receive(std::string_view bytes);

  // Tells the client what changes on disk have done to the findings.
  void look_at_disk();

  bool is_done() const { return is_done_; }
  int exit_status() const { return is_shut_down_ ? 0 : 1; }

 private:
  void handle(const Json& message, bool is_cancelled);
  Json answer(const std::string& method, const Json& params);
  void take_note(const std::string& method, const Json& params);
  Json initialize(const Json& params);
  const OpenFile* checked_file(const Json& params);
  Json code_actions(const OpenFile& file, const Json& params);
  void publish();
  void send(Json message);
  void notify(std::string_view method, Json params);

  OpenFiles files_;
  Write write_;
  MessageReader reader_;
  PositionEncoding encoding_ = PositionEncoding::kUtf16;
  Snippets snippets_ = Snippets::kPlain;
  bool takes_versioned_edits_ = false;
  std::map<std::string, std::string> published_;  // The last message about each URI.
  ClosedFiles closed_;
  std::set<std::string> shown_troubles_;
  bool has_news_ = false;
  bool is_initialized_ = false;
  bool is_shut_down_ = false;
  bool is_done_ = false;
};

}  // namespace qbank::editor::lsp
