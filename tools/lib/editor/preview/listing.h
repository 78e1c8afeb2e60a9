#pragma once

#include <optional>
#include <span>

#include "editor/preview/rows.h"
#include "editor/preview/web_server.h"
#include "support/json.h"

namespace qbank::editor::preview {

struct Item {
  const ListedFile* file = nullptr;
  const Row* row = nullptr;
};

// Empty when it is not given.
std::string value_of(const Query& query, const std::string& name);

// Nothing unless it is given, and a whole number.
std::optional<std::uint64_t> number_of(const Query& query, const std::string& name);

// The rows that the query's `domain`, `status`, `finding` and `text` let through.
std::vector<Item> filtered(std::span<const ListedFile> files, const Query& query);

// What those first three can be, with a count for each.
Json choices_json(std::span<const ListedFile> files);

// What opens the row.
Json address_json(Item item);

// One page of the items: the query's `page`, or else that of the open row. With it come the open
// row's neighbours. `open` may be empty.
Json list_json(std::span<const Item> items, const Query& query, Item open);

}  // namespace qbank::editor::preview
