#include "helpers/editor_client.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "report/places.h"

namespace qbank::test {

std::string framed(std::string_view body) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

EditorClient::EditorClient(const Project& project, const Json& capabilities)
    : root_(project.path()) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe(in.data()) != 0 || pipe(out.data()) != 0) throw std::runtime_error("no pipe");
  for (const int end : {in[0], in[1], out[0], out[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
  server_ = fork();
  if (server_ == 0) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    if (chdir(root_.c_str()) == 0) execl(BUILD_DIR "/bin/qlint", "qlint", "--lsp", nullptr);
    _exit(127);
  }
  ::close(in[0]);
  ::close(out[1]);
  input_ = in[1];
  output_ = out[0];
  if (capabilities.is_null()) return;
  request("initialize", {{"capabilities", capabilities}});
  notify("initialized");
}

EditorClient::~EditorClient() {
  ::close(input_);
  ::close(output_);
  if (server_ > 0) wait_for_exit();
}

int EditorClient::wait_for_exit() {
  int status = 0;
  waitpid(std::exchange(server_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void EditorClient::send_bytes(std::string_view bytes) const {
  if (write(input_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
    throw std::runtime_error("the server has ended");
  }
}

void EditorClient::notify(const std::string& method, const Json& params) const {
  send_bytes(framed(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump()));
}

Json EditorClient::request(const std::string& method, const Json& params) {
  const Json id = ++serial_;
  send_bytes(
      framed(Json{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}}.dump()));
  Json message = next_message();
  while (message.value("id", Json()) != id) message = next_message();
  return message;
}

Json EditorClient::next_message() {
  while (unread_.empty()) {
    std::array<char, 4096> bytes{};
    pollfd ready{output_, POLLIN, 0};
    const ssize_t size =
        poll(&ready, 1, 60'000) > 0 ? read(output_, bytes.data(), bytes.size()) : 0;
    if (size <= 0) throw std::runtime_error("the server says nothing");
    for (const auto& one : reader_.read({bytes.data(), static_cast<std::size_t>(size)})) {
      unread_.insert(unread_.begin(), Json::parse(one.dump()));
    }
  }
  Json message = messages.emplace_back(std::move(unread_.back()));
  unread_.pop_back();
  if (message.value("method", "") == "textDocument/publishDiagnostics") {
    diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"];
  }
  return message;
}

// The first answer may overtake the findings.
void EditorClient::settle() {
  request("ping");
  request("ping");
}

std::string EditorClient::uri(const std::string& name) const {
  return name.starts_with("file:") ? name : report::path_to_uri(root_ + name);
}

void EditorClient::type(const std::string& name, const std::string& text) {
  Json document = {{"uri", uri(name)}, {"version", ++serial_}};
  if (buffers.insert_or_assign(name, text).second) {
    document["text"] = text;
    notify("textDocument/didOpen", {{"textDocument", document}});
  } else {
    notify("textDocument/didChange",
           {{"textDocument", document}, {"contentChanges", Json::array({{{"text", text}}})}});
  }
}

void EditorClient::close(const std::string& name) {
  notify("textDocument/didClose", {{"textDocument", {{"uri", uri(name)}}}});
  buffers.erase(name);
}

Lines EditorClient::places(const std::string& name) {
  settle();
  const auto shown = [](const Json& at) {
    return at["line"].dump() + ':' + at["character"].dump();
  };
  Lines places;
  for (const Json& one : diagnostics.at(uri(name))) {
    if (one["code"] == "unpinned-id") continue;
    places.push_back(fmt::format("{}-{} {}", shown(one["range"]["start"]),
                                 shown(one["range"]["end"]), one["code"].get<std::string>()));
  }
  return places;
}

}  // namespace qbank::test
