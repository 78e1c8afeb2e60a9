#pragma once

#include <cstdint>
#include <string_view>

#include "import/common/item.h"
#include "import/table/fields.h"

namespace qbank::importing {

// Stores a value that describes the question: any field from kExplanation on, other than kType and
// kPin. A value that does not suit its field, or any other field, goes to `meta` under `name`.
// An alt text or a caption applies to the exhibit before it, and kMarkup to every text before it.
void set_item_field(Item& item, ItemField field, std::string_view name, std::string_view value);

// Decides, for sheets and records alike, whether a further column or field belongs to the question.
enum class Standing : std::uint8_t { kBeforeStem, kBeforeOptions, kLater };

// For a text that learners may need to see, and that only `meta` will hold.
void doubt_stem_part(Item& item, std::string_view name);

// Takes the other texts of an item that has its stem, in the source's order.
class StemParts {
 public:
  explicit StemParts(Item& item) : item_(item) {}

  // Returns whether the text went into the stem. If it only may belong there, the item is doubted.
  bool take(ItemField field, std::string_view name, std::string_view text, Standing standing);

 private:
  void add(std::string_view text, bool is_before);
  bool may_belong(std::string_view word, std::string_view text, Standing standing) const;

  Item& item_;
  std::size_t start_ = 0;  // Of the stem proper.
};

}  // namespace qbank::importing
