#pragma once

#include <string>
#include <string_view>

namespace qbank::exporting::site {

// A module of tools/site/scripts/ and those it imports, as one classic script: a page that is
// opened from file:// may load no module. Each may only `import { ... } from "./name.js"` and
// `export` declarations.
std::string site_script(const std::string& main = "main");

// The script, with the version that it compares with its page's.
std::string with_version(std::string_view script, std::string_view version);

// All of tools/site/styles/. The accent, such as "#0a7" or empty for the default, is shifted until
// text in it can be read.
std::string site_styles(std::string_view accent);

}  // namespace qbank::exporting::site
