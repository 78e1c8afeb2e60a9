#include <fmt/format.h>

#include "bank/images.h"
#include "import/table/item_fields.h"
#include "import/table/plan.h"
#include "import/table/value_words.h"
#include "markdown/markdown.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// Into `text`, or else as exhibits.
void add_pictures(Item& item, const Cell& cell, Text* text) {
  for (const Picture& picture : cell.pictures()) {
    if (!picture.bytes) {
      item.doubts.add(Doubt::kImage, fmt::format("{} in its row cannot be imported", picture.name));
      understand(item, picture.name);
      continue;
    }
    const std::string name = attach(item, picture.name, *picture.bytes);
    if (text == nullptr) {
      Exhibit& exhibit = item.exhibits.emplace_back();
      exhibit.image.value = name;
      exhibit.alt.value = picture.alt;
      continue;
    }
    const auto escaped = [](std::string_view plain) {
      return markdown::escape_markdown(plain, markdown::Layout::kBlocks);
    };
    if (!std::exchange(text->markdown, true)) text->value = escaped(text->value);
    text->value += fmt::format("{}![{}]({})", text->empty() ? "" : " ",
                               escaped(replace_all(picture.alt, "\n", " ")), name);
  }
}

void add_detail(const SheetTable& table, std::size_t column, std::string_view text, Item& item) {
  using enum ItemField;
  const FieldName& name = table.columns[column].name;
  const ItemField field = name.field == kRationale && !name.slot ? kExplanation : name.field;
  const std::size_t exhibits = item.exhibits.size();
  set_item_field(item, field, field == kNumber ? "number" : column_title(table, column), text);
  // These are stored in other words, or else whole in `meta`.
  const bool is_json = contains("[{", trim(text).substr(0, 1)) && field != kExplanation;
  if (is_json || is_one_of(field, std::array{kShuffle, kMarkup, kDifficulty}))
    understand(item, text);
  const std::string word = ascii_lower(trim(text));
  if (field == kImage && item.exhibits.size() == exhibits && truth_of(word) != false &&
      !is_listed(word, "- n/a na nan null none")) {
    item.doubts.add(Doubt::kImage, fmt::format("its image {} is no file name or URL", quote(text)));
  }
  if (field == kUnknown && !table.exported && has_image_extension(word) && !contains(word, " ")) {
    item.doubts.add(Doubt::kImage,
                    fmt::format("it is not clear where the image {} belongs", quote(text)));
  }
}

// Returns the columns that went into the stem.
ColumnList add_stem_parts(const SheetTable& table, const ColumnPlan& plan, const GridRow& row,
                          Item& item) {
  if (table.exported) return {};
  ColumnList columns = plan.details;
  std::ranges::sort(columns);
  // Options that shared a cell were moved to the row's end.
  std::size_t options = 0;
  while (
      options < table.columns.size() && !gives_options(table.columns[options].name.field) &&
      !gives_key(table.columns[options].name.field) &&
      (table.columns[options].name.field != ItemField::kIgnored || table.columns[options].mapped))
    ++options;
  if (options < plan.stem) options = plan.options.empty() ? 0 : plan.options[0].text.value_or(0);
  StemParts parts(item);
  std::erase_if(columns, [&](std::size_t column) {
    const SheetColumn& one = table.columns[column];
    const Standing standing = column < plan.stem ? Standing::kBeforeStem
                              : column < options ? Standing::kBeforeOptions
                                                 : Standing::kLater;
    return (one.mapped && one.name.field != ItemField::kContext) ||
           !parts.take(one.name.field, one.header.empty() ? std::to_string(column + 1) : one.header,
                       cell_at(row, column), standing);
  });
  return columns;
}

}  // namespace

void add_option_pictures(Item& item, Option& option, const Cell& cell) {
  add_pictures(item, cell, &option.text);
}

void add_row_details(const SheetTable& table, const ColumnPlan& plan, const GridRow& row,
                     Item& item, Reading& reading) {
  using enum ItemField;
  const ColumnList in_stem = add_stem_parts(table, plan, row, item);
  for (const std::size_t column : plan.details) {
    const std::string_view text = cell_at(row, column);
    const ItemField field = table.columns[column].name.field;
    if (text.empty() || (field == kType && kind_named(text) != ItemKind::kUnknown)) continue;
    if (is_one_of(column, in_stem)) continue;
    if (field != kIgnored) {
      add_detail(table, column, row.cells[column].text, item);
    } else if (table.exported ||
               (contains("[{", text.substr(0, 1)) && !table.columns[column].mapped)) {
      understand(item, text);  // It was read whole, escapes and all.
    } else if (table.columns[column].mapped) {
      reading.ledger.furniture(item.origin, text, "an ignored column");
    }
  }
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const Cell& cell = row.cells[column];
    if (cell.pictures().empty() || column >= table.columns.size()) continue;
    const ItemField field = table.columns[column].name.field;
    // A picture that explains must not show beside the question.
    const bool explains = field == kExplanation || field == kRationale || field == kKey;
    if (std::ranges::any_of(plan.options, [&](auto& option) { return option.text == column; }))
      continue;
    add_pictures(item, cell, explains ? &item.explanation : nullptr);
    if (field == kUnknown && !table.columns[column].header.empty()) {
      item.doubts.add(Doubt::kContent,
                      fmt::format("its picture under {} may not be meant for learners",
                                  quote(table.columns[column].header)));
    }
  }
}

}  // namespace qbank::importing
