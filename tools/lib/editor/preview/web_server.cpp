#include "editor/preview/web_server.h"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "support/ascii.h"
#include "support/error.h"
#include "support/system/shell.h"
#include "support/system/socket.h"

namespace qbank::editor::preview {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

// Only our own scripts run, whatever a question holds. An editor may put the page in a frame.
constexpr const char* kContentPolicy =
    "default-src 'none'; script-src 'self'; connect-src 'self'; font-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src data: http: https:; base-uri 'none'; "
    "form-action 'none'";

// Another site can make its own name lead to 127.0.0.1, but the browser then sends that name.
bool names_own_host(const httplib::Request& request, int port) {
  if (request.get_header_value_count("Host") != 1) return false;
  std::string host = ascii_lower(request.get_header_value("Host"));
  if (!contains(host, ":")) host += ":80";
  return host == fmt::format("{}:{}", kLoopback, port) || host == fmt::format("localhost:{}", port);
}

// Others may link to the page, which holds nothing of the bank, but may load no part of it.
bool is_for_another_site(const httplib::Request& request) {
  const std::string site = request.get_header_value("Sec-Fetch-Site");
  return request.path != "/" && (site == "cross-site" || site == "same-site");
}

Reply reply_to(const httplib::Request& request, int port, const Responder& respond) {
  if (!names_own_host(request, port) || is_for_another_site(request)) {
    return {.status = 403,
            .body = fmt::format("Open the preview at http://{}:{}/\n", kLoopback, port)};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {.status = 405, .body = "The preview changes nothing.\n"};
  }
  try {
    return respond(request.path, {request.params.begin(), request.params.end()});
  } catch (const std::exception& error) {
    return {.status = 500, .body = error.what()};
  }
}

// Debian's build would spend seconds on compressing a plain body, but leaves a provider's alone.
void put_reply(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  const std::size_t size = reply.body.size();
  if (size == 0) return;
  response.set_content_provider(
      size, std::string(reply.media_type),
      [body = std::move(reply.body)](std::size_t at, std::size_t count, httplib::DataSink& sink) {
        return at < body.size() && sink.write(&body[at], std::min(count, body.size() - at));
      });
}

}  // namespace

void run_web_server(int port, const Responder& respond,
                    const std::function<void(const std::string&)>& started) {
  httplib::Server server;
  server.set_socket_options([](auto socket) { keep_port_to_itself(socket); });
  server.set_tcp_nodelay(true);
  // An open connection holds a thread, and would delay the end.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers({{"Content-Security-Policy", kContentPolicy},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "no-referrer"},
                              {"Cache-Control", "no-store"}});
  // Before routing, so that no body is read and no path is matched by std::regex.
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    put_reply(reply_to(request, port, respond), response);
    return httplib::Server::HandlerResponse::Handled;
  });

  if (port == 0) {
    port = server.bind_to_any_port(kLoopback);
    if (port < 0) throw Error(fmt::format("cannot listen on {}", kLoopback));
  } else if (!server.bind_to_port(kLoopback, port)) {
    throw Error(fmt::format(
        "cannot use port {}: it is taken, or not allowed\n  help: leave out --port for a free one",
        port));
  }
  catch_interrupts();
  started(fmt::format("http://{}:{}/", kLoopback, port));

  auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
  while (listening.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
    if (is_interrupted() && server.is_running()) return server.stop();
  }
  throw Error("the system has closed the preview's port");
}

}  // namespace qbank::editor::preview
