#include "editor/lsp/server.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "editor/lsp/actions.h"
#include "editor/lsp/hover.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::editor::lsp {
namespace {

constexpr int kErrorMessage = 1;
constexpr int kWholeTextSync = 1;
constexpr int kAutomaticTrigger = 2;

// In the order of PositionEncoding.
constexpr std::array<std::string_view, 3> kEncodingNames = {"utf-8", "utf-16", "utf-32"};

bool is_id(const Json& id) { return id.is_string() || id.is_number_integer(); }

std::string uri_in(const Json& params) { return params.at("textDocument").at("uri"); }

std::int64_t version_in(const Json& params) {
  const Json& version = member(params, {"textDocument", "version"});
  return version.is_number_integer() ? version.get<std::int64_t>() : 0;
}

// A kind also stands for those below it, as "source" does for "source.fixAll".
bool asks_for(const Json& context, std::string_view kind) {
  const Json& only = member(context, {"only"});
  // An editor asks by itself whenever the cursor moves, and fixing all takes several checks.
  if (only.is_null()) {
    return kind == kQuickFix || member(context, {"triggerKind"}) != kAutomaticTrigger;
  }
  return std::any_of(only.begin(), only.end(), [&](const Json& wanted) {
    return (std::string(kind) + '.').starts_with(wanted.get<std::string>() + '.');
  });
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
  if (method == "textDocument/codeAction") {
    const OpenFile* file = checked_file(params);
    return file != nullptr ? code_actions(*file, params) : Json();
  }
  if (method == "textDocument/completion" || method == "textDocument/hover") {
    const OpenFile* file = checked_file(params);
    const Json& position = params.at("position");
    if (file == nullptr) return nullptr;
    const std::size_t cursor = file->document.offset_of(position);
    return method.ends_with("hover") ? hover(*file, cursor) : completions(*file, cursor, snippets_);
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
  if (method != "textDocument/didChange") closed_.clear();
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
  const Json& has_snippets =
      member(client, {"textDocument", "completion", "completionItem", "snippetSupport"});
  // Neovim up to 0.10 says false, and would write each line break as a NUL.
  if (has_snippets.is_boolean())
    snippets_ = has_snippets == true ? Snippets::kWithStops : Snippets::kNone;
  takes_versioned_edits_ =
      member(client, {"workspace", "workspaceEdit", "documentChanges"}) == true;
  is_initialized_ = true;
  const Json capabilities = {
      {"positionEncoding", kEncodingNames.at(static_cast<std::size_t>(encoding_))},
      {"textDocumentSync", {{"openClose", true}, {"change", kWholeTextSync}, {"save", true}}},
      {"completionProvider", Json::object()},
      {"hoverProvider", true},
      {"codeActionProvider", {{"codeActionKinds", {kQuickFix, kFixAll}}}}};
  return {{"capabilities", capabilities},
          {"serverInfo", {{"name", "qlint"}, {"version", QBANK_VERSION}}}};
}

// Null unless it is open and has a bank.
const OpenFile* Server::checked_file(const Json& params) {
  const OpenFile* file = files_.find(uri_in(params));
  files_.check();
  return file != nullptr && file->bank != nullptr ? file : nullptr;
}

Json Server::code_actions(const OpenFile& file, const Json& params) {
  const Span span = file.document.span_of(params.at("range"));
  const Json& context = member(params, {"context"});
  std::vector<Action> actions;
  if (asks_for(context, kQuickFix)) actions = quick_fixes(file, span);
  if (asks_for(context, kFixAll) && !file.is_blueprint()) {
    if (const std::optional<std::string> fixed = files_.with_all_fixes(file)) {
      actions.push_back({"Fix all that qlint can", file.document.edit_towards(*fixed)});
    }
  }
  Diagnostics diagnostics(files_, encoding_);
  Json all = Json::array();
  for (const Action& action : actions) {
    Json one = {{"title", action.title}, {"kind", action.finding != nullptr ? kQuickFix : kFixAll}};
    if (action.finding != nullptr) one["diagnostics"].push_back(diagnostics.of(*action.finding));
    if (action.is_preferred) one["isPreferred"] = true;
    const Json edits = Json::array({file.document.text_edit(action.edit)});
    if (takes_versioned_edits_) {
      one["edit"]["documentChanges"].push_back(
          {{"textDocument", {{"uri", file.uri}, {"version", file.version}}}, {"edits", edits}});
    } else {
      one["edit"]["changes"][file.uri] = edits;
    }
    all.push_back(std::move(one));
  }
  return all;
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
  std::map<std::string, Json> all = Diagnostics(files_, encoding_).of_all_files(closed_);
  // These go first, since the client may take two spellings of a URI for one.
  std::erase_if(published_, [&](const auto& last) {
    if (all.contains(last.first)) return false;
    notify(kMethod, {{"uri", last.first}, {"diagnostics", Json::array()}});
    return true;
  });
  for (auto& [uri, params] : all) {
    if (params.is_null()) continue;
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
