#pragma once

// What Moodle's XML and GIFT have in common.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "import/common/item.h"
#include "import/html/html_reader.h"

namespace qbank::importing {

// Reads a text in any of the formats that Moodle has, in GIFT as in its XML.
// kAuto is HTML in which line breaks count. Most such text has no HTML, and shows as typed.
enum class MoodleFormat : std::uint8_t { kAuto, kHtml, kPlain, kMarkdown };

// Knows GIFT's names, such as "plain", and those of the XML, such as "plain_text".
std::optional<MoodleFormat> moodle_format_named(std::string_view name);

// `List<String>`, `a<b` and a lone `<div>` are text that someone typed.
bool holds_real_html(std::string_view text);

// The other arguments are as for `read_html`, but `find_file` is given a decoded name:
// "figs/a b.png" for "@@PLUGINFILE@@/figs/a%20b.png?time=1".
Text read_moodle_text(std::string_view text, MoodleFormat format, bool may_be_inline, Item& item,
                      const ImageFinder& find_file = {});

// Marks the keys, given each option's grade in percent, and remarks on the scoring that is lost.
// Set `item.multiple` first: without it, an option that earns partial credit is no key.
void mark_keys_by_grade(Item& item, std::span<const double> percents);

// Where the grades of the ticked options add up, full marks may not need them all.
void doubt_spare_keys(Item& item, std::span<const double> percents);

// Reads a path such as "$course$/top/Default for Bio/Cells", less the levels that Moodle adds.
Place place_of_moodle_category(std::string_view path);

}  // namespace qbank::importing
