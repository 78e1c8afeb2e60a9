#pragma once

// A bank with translations has an edition of the site for each language: its own home page, lists
// and study page. All editions list the same families in the same places.

#include <string>
#include <vector>

#include "export/site/catalog.h"

namespace qbank::exporting::site {

// Fills `editions` from a site that has no catalog yet. There is only one, without a language,
// unless the bundle has translations and several languages.
void add_editions(Editions& editions, Site site);

// The original first. A form's questions stand alone.
const std::vector<const Question*>& family_of(const Site& site, const Question& question);

// The one that has its page.
const Site& edition_of(const Site& site, const Question& question);

// The member of its family that the edition lists: the one in its language, or else the first.
const Question& version_in(const Site& edition, const Question& question);

}  // namespace qbank::exporting::site
