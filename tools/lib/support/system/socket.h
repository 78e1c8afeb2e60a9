#pragma once

// Only a header, so that a command without a server links no network library.

#ifdef _WIN32
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif

namespace qbank::inline support {

// Call it before binding. No other process can then listen on the socket's address, and the port is
// free again as soon as this one ends.
template <typename Socket>
void keep_port_to_itself(Socket socket) {
#ifdef _WIN32
  constexpr int kOption = SO_EXCLUSIVEADDRUSE;
#else
  constexpr int kOption = SO_REUSEADDR;
#endif
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, kOption, reinterpret_cast<const char*>(&on), sizeof on);
}

}  // namespace qbank::inline support
