#include "editor/lsp/server.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "editor/lsp/diagnostics.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::editor::lsp {
namespace {

constexpr int kErrorMessage = 1;
constexpr int kWholeTextSync = 1;

// In the order of PositionEncoding.
constexpr std::array<std::string_view, 3> kEncodingNames = {"utf-8", "utf-16", "utf-32"};

// Null when it is not there.
const Json& member(const Json& value, std::initializer_list<const char*> path) {
  static const Json kAbsent;
  const Json* found = &value;
  for (const char* name : path) found = found->contains(name) ? &found->at(name) : &kAbsent;
  return *found;
}

bool is_id(const Json& id) { return id.is_string() || id.is_number_integer(); }

std::string uri_in(const Json& params) { return params.at("textDocument").at("uri"); }

std::int64_t version_in(const Json& params) {
  const Json& version = member(params, {"textDocument", "version"});
  return version.is_number_integer() ? version.get<std::int64_t>() : 0;
}

// Of the exception that is being handled.
Json current_error() {
  try {
    throw;
  } catch (const ProtocolError& error) {
    return {{"code", error.code}, {"message", error.what()}};
  } catch (const Json::exception& error) {
    return {{"code", ErrorCode::kInvalidParams}, {"message", error.what()}};
  } catch (const std::exception& error) {
    return {{"code", ErrorCode::kInternalError}, {"message", error.what()}};
  }
}

}  // namespace

void Server::receive(std::string_view bytes) {
  const std::vector<Json> messages = reader_.read(bytes);
  std::set<std::string> cancelled;
  for (const Json& message : messages) {
    if (member(message, {"method"}) != "$/cancelRequest") continue;
    cancelled.insert(dump_json(member(message, {"params", "id"})));
  }
  for (const Json& message : messages) {
    if (!is_done_) handle(message, cancelled.contains(dump_json(member(message, {"id"}))));
  }
  publish();
}

void Server::look_at_disk() {
  files_.distrust_disk();
  has_news_ = true;
  publish();
}

void Server::handle(const Json& message, bool is_cancelled) {
  const Json& id = member(message, {"id"});
  const Json& method = member(message, {"method"});
  if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
  const bool is_notification = method.is_string() && !message.contains("id");
  Json response = {{"id", is_id(id) ? id : Json()}};
  try {
    if (is_notification) return take_note(method, member(message, {"params"}));
    if (message.is_discarded()) {
      throw ProtocolError(ErrorCode::kParseError, "expected Content-Length, and that much JSON");
    }
    if (!method.is_string() || !is_id(id)) {
      throw ProtocolError(ErrorCode::kInvalidRequest, "a request needs an id and a method");
    }
    if (is_cancelled) throw ProtocolError(ErrorCode::kRequestCancelled, "cancelled");
    Json result = answer(method, member(message, {"params"}));
    response["result"] = std::move(result);
  } catch (const std::exception&) {
    response["error"] = current_error();
  }
  if (!is_notification) return send(std::move(response));
  const std::string reason = response["error"]["message"];
  notify("window/logMessage",
         {{"type", kErrorMessage}, {"message", method.get<std::string>() + ": " + reason}});
}

Json Server::answer(const std::string& method, const Json& params) {
  if (is_shut_down_) throw ProtocolError(ErrorCode::kInvalidRequest, "the server has shut down");
  if (method == "initialize") return initialize(params);
  if (!is_initialized_) {
    throw ProtocolError(ErrorCode::kServerNotInitialized, "initialize must come first");
  }
  if (method == "shutdown") {
    publish();
    is_shut_down_ = true;
    return nullptr;
  }
  throw ProtocolError(ErrorCode::kMethodNotFound, "there is no method " + quote(method));
}

void Server::take_note(const std::string& method, const Json& params) {
  if (method == "exit") is_done_ = true;
  if (!is_initialized_ || is_shut_down_) return;
  if (method == "textDocument/didOpen") {
    files_.open({uri_in(params), version_in(params),
                 Document(params.at("textDocument").at("text"), encoding_)});
    published_.erase(uri_in(params));
  } else if (method == "textDocument/didChange") {
    files_.change(uri_in(params), version_in(params), params.at("contentChanges"));
  } else if (method == "textDocument/didClose") {
    files_.close(uri_in(params));
  } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
    files_.distrust_disk();
  } else {
    return;
  }
  has_news_ = true;
}

Json Server::initialize(const Json& params) {
  if (is_initialized_) throw ProtocolError(ErrorCode::kInvalidRequest, "initialize came twice");
  if (!params.is_object()) throw ProtocolError(ErrorCode::kInvalidParams, "expected an object");
  const Json& client = member(params, {"capabilities"});
  for (const Json& name : member(client, {"general", "positionEncodings"})) {
    const auto* const known = std::ranges::find(kEncodingNames, name.get<std::string>());
    if (known == kEncodingNames.end()) continue;
    encoding_ = static_cast<PositionEncoding>(known - kEncodingNames.begin());
    break;
  }
  is_initialized_ = true;
  const Json capabilities = {
      {"positionEncoding", kEncodingNames.at(static_cast<std::size_t>(encoding_))},
      {"textDocumentSync", {{"openClose", true}, {"change", kWholeTextSync}, {"save", true}}}};
  return {{"capabilities", capabilities},
          {"serverInfo", {{"name", "qlint"}, {"version", QBANK_VERSION}}}};
}

void Server::publish() {
  if (!std::exchange(has_news_, false) || !is_initialized_ || is_shut_down_ || is_done_) return;
  files_.check();
  for (const std::string& trouble : files_.troubles()) {
    if (shown_troubles_.contains(trouble)) continue;
    notify("window/showMessage", {{"type", kErrorMessage}, {"message", "qlint: " + trouble}});
  }
  shown_troubles_ = files_.troubles();

  constexpr std::string_view kMethod = "textDocument/publishDiagnostics";
  std::map<std::string, Json> all = Diagnostics(files_, encoding_).of_all_files();
  // These go first, since the client may take two spellings of a URI for one.
  std::erase_if(published_, [&](const auto& last) {
    if (all.contains(last.first)) return false;
    notify(kMethod, {{"uri", last.first}, {"diagnostics", Json::array()}});
    return true;
  });
  for (auto& [uri, params] : all) {
    std::string text = dump_json(params);
    if (text == published_[uri]) continue;
    published_[uri] = std::move(text);
    notify(kMethod, std::move(params));
  }
}

void Server::send(Json message) {
  message["jsonrpc"] = "2.0";
  write_(with_header(message));
}

void Server::notify(std::string_view method, Json params) {
  send({{"method", method}, {"params", std::move(params)}});
}

}  // namespace qbank::editor::lsp
