#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace qbank::editor::preview {

using Query = std::map<std::string, std::string>;

struct Reply {
  int status = 200;
  std::string_view media_type = "text/plain; charset=utf-8";
  std::string body = {};
};

// Answers a GET request; both arguments are decoded. Threads call it.
using Responder = std::function<Reply(const std::string& path, const Query& query)>;

// Serves on 127.0.0.1 until the process is interrupted, and only to browsers that asked for this
// host. Port 0 means a free one; `started` is given the address. Throws Error.
void run_web_server(int port, const Responder& respond,
                    const std::function<void(const std::string&)>& started);

}  // namespace qbank::editor::preview
