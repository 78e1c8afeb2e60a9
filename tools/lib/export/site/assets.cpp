#include "export/site/assets.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>

#include "export/site/page_words.h"
#include "support/regex.h"
#include "support/resources.h"

namespace qbank::exporting::site {
namespace {

// Appends the modules that it imports first.
void append_module(std::string& script, const std::string& name, std::set<std::string>& added) {
  static const RE2 kImport(R"re((?m)^import (\{[^}]*\}) from "\./(\w+)\.js";)re");
  static const RE2 kExport(R"((?m)^export ((?:async function|function|const|class) (\w+)))");
  if (!added.insert(name).second) return;
  std::string code(resource("tools/site/scripts/" + name + ".js"));
  std::string found;
  for (std::string_view rest(code); next_match(&rest, kImport, nullptr, &found);) {
    append_module(script, found, added);
  }
  std::string exported;
  for (std::string_view rest(code); next_match(&rest, kExport, nullptr, &found);) {
    exported += found + ", ";
  }
  RE2::GlobalReplace(&code, kImport, R"(const \1 = modules.\2;)");
  RE2::GlobalReplace(&code, kExport, R"(\1)");
  script +=
      fmt::format("modules.{} = (() => {{\n{}return {{ {}}};\n}})();\n\n", name, code, exported);
}

using Colour = std::array<double, 3>;

Colour parse_colour(std::string_view hex) {
  const std::size_t width = (hex.size() - 1) / 3;
  Colour colour{};
  for (std::size_t i = 0; i < colour.size(); ++i) {
    const int channel = std::stoi(std::string(hex.substr(1 + i * width, width)), nullptr, 16);
    colour.at(i) = width == 1 ? channel * 17 : channel;
  }
  return colour;
}

// As WCAG defines it.
double luminance_of(const Colour& colour) {
  const auto linear = [](double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

// These give a contrast of at least 4.5 with every background in the styles.
constexpr double kBrightestOnLight = 0.13;
constexpr double kDarkestOnDark = 0.36;

std::string readable_accent(std::string_view hex, bool on_dark) {
  Colour colour = parse_colour(hex);
  while (on_dark ? luminance_of(colour) < kDarkestOnDark
                 : luminance_of(colour) > kBrightestOnLight) {
    for (double& channel : colour) channel += ((on_dark ? 255 : 0) - channel) / 50;
  }
  return fmt::format("rgb({:.0f} {:.0f} {:.0f})", colour[0], colour[1], colour[2]);
}

}  // namespace

std::string site_script(const std::string& main) {
  std::string script = english_words_script() + "{\nconst modules = {};\n\n";
  std::set<std::string> added;
  append_module(script, main, added);
  return script + "}\n";
}

std::string with_version(std::string_view script, std::string_view version) {
  return fmt::format("\"use strict\";\ndocument.currentScript.qbankData = \"{}\";\n{}", version,
                     script);
}

std::string site_styles(std::string_view accent) {
  constexpr std::string_view kDefaultAccent = "#2b5fc7";
  if (accent.empty()) accent = kDefaultAccent;
  std::string styles =
      fmt::format(":root {{\n  --accent-on-light: {};\n  --accent-on-dark: {};\n}}\n",
                  readable_accent(accent, false), readable_accent(accent, true));
  for (const Resource& file : all_resources()) {
    if (file.path.starts_with("tools/site/styles/")) styles.append("\n").append(file.content);
  }
  return styles;
}

}  // namespace qbank::exporting::site
