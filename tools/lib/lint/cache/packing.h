#pragma once

// Plain values as bytes, for the same program to read back on the same kind of machine.

#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace qbank::lint {

struct Packed {};

// Names every member of a struct, so that one more is an error until it is named here too.
#define QBANK_PACK(Type, ...)                         \
  template <typename T>                               \
  requires std::same_as<std::remove_const_t<T>, Type> \
  auto members_of(Packed, T& packed_value) {          \
    auto& [__VA_ARGS__] = packed_value;               \
    return std::tie(__VA_ARGS__);                     \
  }

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T>
concept ScalarRun = std::ranges::contiguous_range<T> && Scalar<std::ranges::range_value_t<T>>;

class Packer {
 public:
  template <typename... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  std::string bytes;

 private:
  void add_number(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
  }

  template <typename T>
  void add_one(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      add_one(std::array{value});
    } else if constexpr (Scalar<T>) {
      add_number(static_cast<std::uint64_t>(value));
    } else if constexpr (ScalarRun<T>) {
      add_number(value.size());
      bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    } else if constexpr (std::ranges::sized_range<T>) {
      add_number(value.size());
      for (const auto& item : value) add_one(item);
    } else if constexpr (
        requires { value.has_value(); } || requires { value.use_count(); }) {
      add_number(value ? 1 : 0);
      if (value) add_one(*value);
    } else if constexpr (requires { value.first, value.second; }) {
      add(value.first, value.second);
    } else {
      std::apply([&](const auto&... members) { add(members...); }, members_of(Packed(), value));
    }
  }
};

// Whatever the bytes are, it reads none beyond them, and makes no more items than there are bytes.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <typename... Values>
  void take(Values&... values) {
    (take_one(values), ...);
  }

  bool is_done() const { return rest_.empty(); }
  bool is_sound() const { return is_sound_; }

 private:
  std::string_view take_bytes(std::size_t count) {
    is_sound_ &= count <= rest_.size();
    const std::string_view taken = is_sound_ ? rest_.substr(0, count) : std::string_view();
    rest_ = is_sound_ ? rest_.substr(count) : std::string_view();
    return taken;
  }

  std::uint64_t take_number() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      number |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return number;
    }
    is_sound_ = false;
    return 0;
  }

  std::size_t take_count() {
    const std::uint64_t count = take_number();
    is_sound_ &= count <= rest_.size();
    return is_sound_ ? static_cast<std::size_t>(count) : 0;
  }

  void take_one(std::string_view& text) { text = take_bytes(take_count()); }
  void take_one(std::string& text) { text = take_bytes(take_count()); }

  template <typename T>
  void take_one(std::optional<T>& value) {
    if (take_number() != 0) take_one(value.emplace());
  }

  template <typename T>
  void take_one(std::shared_ptr<const T>& value) {
    if (take_number() == 0) return;
    auto made = std::make_shared<T>();
    take_one(*made);
    value = std::move(made);
  }

  template <typename T>
  void take_one(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      std::array<T, 1> one{};
      take_one(one);
      value = one[0];
    } else if constexpr (Scalar<T>) {
      value = static_cast<T>(take_number());
    } else if constexpr (std::ranges::sized_range<T>) {
      const std::size_t count = take_count();
      if constexpr (requires { value.resize(count); }) value.resize(count);
      is_sound_ &= count == value.size();
      if constexpr (ScalarRun<T>) {
        const std::string_view run = take_bytes(value.size() * sizeof value[0]);
        if (!run.empty()) std::memcpy(value.data(), run.data(), run.size());
      } else {
        for (auto& item : value) take_one(item);
      }
    } else {
      std::apply([&](auto&... members) { take(members...); }, members_of(Packed(), value));
    }
  }

  std::string_view rest_;
  bool is_sound_ = true;
};

}  // namespace qbank::lint
