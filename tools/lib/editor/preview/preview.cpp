#include "editor/preview/preview.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

#include "editor/preview/view.h"
#include "editor/preview/watched_bank.h"
#include "editor/preview/web_server.h"
#include "export/site/assets.h"
#include "support/files.h"
#include "support/resources.h"

namespace qbank::editor::preview {
namespace {

constexpr std::string_view kScriptType = "text/javascript; charset=utf-8";
constexpr std::string_view kStylesType = "text/css; charset=utf-8";

Reply library_file(const std::string& path) {
  for (const Resource& file : site_libraries()) {
    if (path != fmt::format("/assets/{}", file.path)) continue;
    const std::string_view type = path.ends_with(".js")    ? kScriptType
                                  : path.ends_with(".css") ? kStylesType
                                                           : "font/woff2";
    return {200, type, std::string(file.content)};
  }
  return {.status = 404, .body = "There is no such page.\n"};
}

// No request names a file to be read: an image comes inside its question.
class Routes {
 public:
  explicit Routes(const bank::Request& request) : bank_(request) {}

  Reply respond(const std::string& path, const Query& query) {
    if (path == "/") {
      return {200, "text/html; charset=utf-8",
              std::string(resource("tools/site/preview/page.html"))};
    }
    if (path == "/assets/preview.js") return {200, kScriptType, script_};
    if (path == "/assets/preview.css") return styles();
    return path == "/view" ? view(query) : library_file(path);
  }

 private:
  Reply styles() {
    const std::lock_guard lock(mutex_);
    return {200, kStylesType,
            exporting::site::site_styles(bank_.workspace().settings.site.accent)
                .append(resource("tools/site/preview/preview.css"))};
  }

  // The disk is looked at only when a page asks, so a preview without one costs nothing.
  Reply view(const Query& query) {
    const std::lock_guard lock(mutex_);
    bank_.refresh();
    if (value_of(query, "version") == std::to_string(bank_.version())) return {.status = 204};
    return {200, "application/json", dump_json(view_of(bank_, query))};
  }

  const std::string script_ = "\"use strict\";\n" + exporting::site::site_script("preview");
  std::mutex mutex_;
  WatchedBank bank_;
};

// Any other trouble can be mended while the page shows it.
void require_a_place_to_watch(const bank::Request& request) {
  for (const std::string& path : request.paths) {
    if (!is_taken(path)) throw Error(path + ": there is no such file or folder");
  }
  try {
    if (request.paths.empty()) bank::default_bank_folder();
  } catch (const NoQuestions&) {
    throw;
  } catch (const Error&) {
    return;
  }
}

}  // namespace

void serve(const Command& command) {
  require_a_place_to_watch(command.request);
  Routes routes(command.request);
  run_web_server(
      command.port,
      [&](const std::string& path, const Query& query) { return routes.respond(path, query); },
      [](const std::string& address) {
        write_stdout(fmt::format("The preview is at {} (Ctrl-C ends it)\n", address));
      });
}

}  // namespace qbank::editor::preview
