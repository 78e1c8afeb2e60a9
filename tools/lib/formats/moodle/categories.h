#pragma once

// From places to the paths of categories and back, in GIFT as in Moodle XML.

#include <string>
#include <string_view>
#include <vector>

#include "formats/export/sections.h"
#include "formats/item.h"

namespace qbank {

// Such as "top/NET/Wires". Empty for questions that have no exam and no domain.
std::string moodle_category(const Section& section);

// For ExportFormat::alters_section.
std::vector<std::string> moodle_category_alterations(const Section& section);

// Reads a path such as "$course$/top/Default for Bio/Cells", less the levels that Moodle adds.
ItemPlace place_of_moodle_category(std::string_view path);

}  // namespace qbank
