#pragma once

#include <optional>
#include <string_view>

#include "support/span.h"
#include "yaml/failure.h"
#include "yaml/masking.h"
#include "yaml/tree_builder.h"

namespace qbank::yaml {

// Runs libyaml over `range` of `source`, and feeds the builder with byte offsets into `source`.
std::optional<Failure> parse_events(std::string_view source, Span range, Mask& mask,
                                    TreeBuilder& builder);

std::string_view library_version();

}  // namespace qbank::yaml
