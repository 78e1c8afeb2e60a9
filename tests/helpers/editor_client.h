#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <vector>

#include "editor/lsp/messages.h"
#include "helpers/project.h"

namespace qbank::test {

// Plays an editor to a real `qlint --lsp` in the project's folder. Files go by their names there.
class EditorClient {
 public:
  // With null for `capabilities`, the server is not initialized.
  explicit EditorClient(const Project& project, const Json& capabilities = Json::object());
  EditorClient(const EditorClient&) = delete;
  EditorClient& operator=(const EditorClient&) = delete;
  ~EditorClient();

  void send_bytes(std::string_view bytes) const;
  void notify(const std::string& method, const Json& params = Json::object()) const;

  // The whole response.
  Json request(const std::string& method, const Json& params = Json::object());

  // Throws if the server ends, or is silent for a minute.
  Json next_message();

  // Waits until the server has said all that it has to say to what was sent.
  void settle();

  // Leaves the server's input open.
  int wait_for_exit();

  std::string uri(const std::string& name) const;

  // Opens the file, or changes it if it is open.
  void type(const std::string& name, const std::string& text);
  void close(const std::string& name);

  // After settling: "line:character-line:character rule", without unpinned-id.
  Lines places(const std::string& name);

  std::map<std::string, std::string> buffers;
  std::map<std::string, Json> diagnostics;  // The last, by URI.
  std::vector<Json> messages;               // All that have come.

 private:
  std::string root_;
  pid_t server_ = 0;
  int input_ = -1;
  int output_ = -1;
  int serial_ = 0;
  editor::lsp::MessageReader reader_;
  std::vector<Json> unread_;
};

std::string framed(std::string_view body);

}  // namespace qbank::test
