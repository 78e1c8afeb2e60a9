#pragma once

// What leads from a page to the same one in other languages. Both are empty on a site that has one
// edition.

#include <string>

#include "export/site/page.h"

namespace qbank::exporting::site {

// For the header, as tools/site/scripts/language.js expects it.
std::string language_switch_html(const Site& site, const Page& page, const PageWords& words);

// For search engines, which want whole addresses: so also empty without a base URL.
std::string alternates_html(const Site& site, const Page& page);

}  // namespace qbank::exporting::site
