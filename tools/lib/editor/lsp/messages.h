#pragma once

// The protocol's base: JSON-RPC messages, each after a header that gives its length.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.h"
#include "support/json.h"

namespace qbank::editor::lsp {

enum class ErrorCode : std::int32_t {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kInternalError = -32603,
  kServerNotInitialized = -32002,
  kRequestCancelled = -32800,
};

class ProtocolError : public Error {
 public:
  ProtocolError(ErrorCode error_code, const std::string& message)
      : Error(message), code(error_code) {}

  ErrorCode code;
};

class MessageReader {
 public:
  // The messages that these bytes complete. One that cannot be read `is_discarded`, and reading
  // goes on at the next header.
  std::vector<Json> read(std::string_view bytes);

 private:
  std::string unread_;
  std::size_t searched_ = 0;  // So much of it has no line break.
  std::optional<std::size_t> length_;
  bool has_header_ = false;
  bool is_in_body_ = false;
};

std::string with_header(const Json& message);

// What lies under these names, one within the other; null when it is not there.
const Json& member(const Json& value, std::initializer_list<std::string> path);

}  // namespace qbank::editor::lsp
