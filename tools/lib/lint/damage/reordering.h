#pragma once

#include <string_view>

namespace qbank::lint {

// Whether two options list the same things in another order, as "Save and close" and "Close and
// save" do, under an English stem that does not ask for an order.
bool list_the_same_things(std::string_view a, std::string_view b, std::string_view stem);

}  // namespace qbank::lint
