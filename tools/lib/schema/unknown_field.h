#pragma once

#include "schema/subject.h"

namespace qbank {

// Says what the author probably meant by a field that `parent` does not allow.
Violation explain_unknown_field(const Subject& parent, const Field& field, const Json& schema);

}  // namespace qbank
