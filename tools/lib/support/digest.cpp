#include "support/digest.h"

#include <nettle/base16.h>
#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

#include <array>
#include <cstdint>

namespace qbank::inline support {
namespace {

// Up to version 3, Nettle is told the size of the digest.
template <std::size_t kSize, typename Context, typename Finish>
std::string hex_digest(Context* context, Finish finish) {
  std::array<std::uint8_t, kSize> digest{};
  if constexpr (requires { finish(context, digest.data()); }) {
    finish(context, digest.data());
  } else {
    finish(context, digest.size(), digest.data());
  }
  std::string hex(BASE16_ENCODE_LENGTH(digest.size()), '\0');
  base16_encode_update(hex.data(), digest.size(), digest.data());
  return hex;
}

}  // namespace

std::string sha1_hex(std::string_view bytes) {
  sha1_ctx context{};
  sha1_init(&context);
  sha1_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return hex_digest<SHA1_DIGEST_SIZE>(&context, sha1_digest);
}

std::string sha256_hex(std::string_view bytes) { return sha256_hex_of_all({bytes}); }

std::string sha256_hex_of_all(std::initializer_list<std::string_view> parts) {
  sha256_ctx context{};
  sha256_init(&context);
  for (const std::string_view part : parts) {
    sha256_update(&context, part.size(), reinterpret_cast<const std::uint8_t*>(part.data()));
  }
  return hex_digest<SHA256_DIGEST_SIZE>(&context, sha256_digest);
}

std::string short_digest(std::string_view bytes) { return sha256_hex(bytes).substr(0, 16); }

std::string to_base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  base64_decode_ctx context{};
  base64_decode_init(&context);
  std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
  std::size_t size = bytes.size();  // Nettle 4 takes this for the room that there is.
  if (base64_decode_update(&context, &size, reinterpret_cast<std::uint8_t*>(bytes.data()),
                           text.size(), text.data()) == 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace qbank::inline support
