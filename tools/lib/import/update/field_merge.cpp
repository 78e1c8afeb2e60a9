#include <fmt/format.h>

#include "import/table/item_fields.h"
#include "import/table/value_words.h"
#include "import/update/merge.h"
#include "model/bundle_json.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A cell as qexport would spell it, and as a question file would.
struct CellValue {
  std::string cell;
  Json value;
};

CellValue plain_value(const std::string& text) {
  return {text, text.empty() ? Json() : Json(text)};
}

// A domain may be given by its title.
CellValue place_value(const MergeSides& sides, std::string_view name) {
  Place place = sides.question.places[0];
  const std::initializer_list<std::pair<std::string_view, Text*>> parts = {
      {"exam", &place.exam}, {"domain", &place.domain}, {"objective", &place.objective}};
  Text* wanted = nullptr;
  for (const auto& [column, part] : parts) {
    if (const std::string* text = sides.row.text(column)) part->value = clean_text(*text);
    if (column == name) wanted = part;
  }
  if (wanted == nullptr || wanted->empty()) return {};
  resolve_place(place, sides.nearest_blueprint, sides.blueprints);
  return plain_value(wanted->value);
}

std::optional<CellValue> structured_value(const MergeSides& sides, const formats::SheetField& field,
                                          const std::string& text) {
  Item item;
  item.exported = true;
  set_item_field(item, field_named(field.name).field, field.name, text);
  if (!item.extras.empty()) return std::nullopt;
  std::erase(item.tags, "");
  std::erase_if(item.references, [](auto& one) { return is_blank(one.title + one.url); });
  for (Place& place : item.places) resolve_place(place, sides.nearest_blueprint, sides.blueprints);
  Json fields = Json::object();
  add_provenance(fields, item);
  if (!item.tags.empty()) fields["tags"] = item.tags;
  if (item.places.size() > 1) fields["also"] = further_places(item);
  if (!item.meta.empty()) fields["meta"] = Json::parse(item.meta);
  return CellValue{field.cell(item), fields.value(std::string(field.name), Json())};
}

// Nothing if it cannot be read. What the schema does not allow is found once it is written.
std::optional<CellValue> value_of_cell(const MergeSides& sides, const formats::SheetField& field,
                                       std::string text) {
  const std::string_view name = field.name;
  if (is_listed(name, "exam domain objective")) return place_value(sides, name);
  if (is_listed(name, "tags references also meta")) return structured_value(sides, field, text);
  if (name == "shuffle") {
    const std::optional<bool> shuffles = truth_of(text);
    if (!shuffles) return std::nullopt;
    return *shuffles ? CellValue{"yes", {}} : CellValue{"no", false};
  }
  if (name == "difficulty") text = difficulty_named(text);
  if (is_listed(name, "difficulty status type markup origin")) text = ascii_lower(text);
  // A blueprint may have another language.
  return text == field.usual && name != "language" ? CellValue{text, {}} : plain_value(text);
}

// An author's three columns are one field, which may be just a name or the blueprint's.
Json author_value(const Author& author) {
  Question holder;
  holder.credit.author = author;
  Json fields = Json::object();
  add_provenance(fields, holder);
  return fields.value("author", Json());
}

void take_value(const formats::SheetField& field, CellValue value, Question& merged, Merge& merge) {
  Author& author = merged.credit.author;
  const std::initializer_list<std::pair<std::string_view, std::string*>> texts = {
      {"stem", &merged.stem.value},  {"explanation", &merged.explanation.value},
      {"trap", &merged.trap.value},  {"author", &author.name},
      {"author_role", &author.role}, {"author_credentials", &author.credentials}};
  for (const auto& [name, text] : texts) {
    if (name == field.name) *text = value.cell;
  }
  if (field.name == "shuffle") merged.shuffle = value.value.is_null();
  if (field.name == "markup") merged.plain = value.cell == "plain";
  merge.edit.fields.push_back({std::string(field.path), field.path == "author"
                                                            ? author_value(author)
                                                            : std::move(value.value)});
}

void merge_field(const MergeSides& sides, const formats::SheetField& field, Question& merged,
                 Merge& merge) {
  const std::string* cell = sides.row.text(field.name);
  if (cell == nullptr || field.name == "id") return;
  const std::string text = is_blank(*cell) ? "" : clean_text(*cell);
  const std::string in_bank = field.cell(sides.question);
  const std::string base = sides.memory.of(field);
  if (text == in_bank || formats::cell_digest(*cell) == base) return;
  if (text.empty() && !field.usual.empty()) {
    if (base == formats::cell_digest(field.usual) || in_bank == field.usual) return;
    return merge.warnings.push_back(
        fmt::format("its {} is empty, so {} stays", field.name, quote(in_bank)));
  }
  std::optional<CellValue> value = value_of_cell(sides, field, text);
  if (!value) {
    merge.fault = fmt::format("its {} cannot be read: {}", field.name, quote(text));
    return;
  }
  if (value->cell == in_bank || formats::cell_digest(value->cell) == base) return;
  // What is remembered of `shuffle` may be a rule's decision, and it has only two values.
  const bool is_conflict =
      formats::cell_digest(in_bank) != base && field.name != "shuffle" && !sides.prefer_sheet;
  (is_conflict ? merge.conflicts : merge.changes)
      .push_back({std::string(field.name), in_bank, value->cell});
  if (!is_conflict) take_value(field, std::move(*value), merged, merge);
}

bool is_blank_exhibit(const Exhibit& exhibit) {
  return exhibit.text.empty() && exhibit.image.empty();
}

// With the bank's parts where the sheet has no column.
std::vector<Exhibit> exhibits_in_row(const MergeSides& sides) {
  std::vector<Exhibit> exhibits = sides.question.exhibits;
  exhibits.resize(std::max(exhibits.size(), sides.row.exhibits));
  for (std::size_t i = 0; i < sides.row.exhibits; ++i) {
    for (const formats::ExhibitPart& part : formats::exhibit_parts()) {
      const std::string* cell = sides.row.text(formats::exhibit_column(part, i));
      if (cell == nullptr) continue;
      std::string& text = (exhibits[i].*part.text).value;
      if (clean_text(*cell) == clean_text(text)) continue;
      // The indent of its first line is part of code.
      text = part.path == "text" ? to_nfc(with_lf(trim_end(*cell))) : clean_text(*cell);
    }
  }
  return exhibits;
}

bool have_same_parts(const Exhibit& a, const Exhibit& b) {
  return std::ranges::all_of(formats::exhibit_parts(), [&](const formats::ExhibitPart& part) {
    return clean_text((a.*part.text).value) == clean_text((b.*part.text).value);
  });
}

class ExhibitMerger {
 public:
  ExhibitMerger(const MergeSides& sides, Merge& merge)
      : sides_(sides),
        merge_(merge),
        sheet_(exhibits_in_row(sides)),
        bank_(sides.question.exhibits) {
    bank_.resize(sheet_.size());
  }

  void run() {
    std::vector<Exhibit> filled = sheet_;
    std::erase_if(filled, is_blank_exhibit);
    const bool is_same = std::ranges::equal(filled, sides_.question.exhibits, have_same_parts);
    std::vector<bank::FieldChange> removals;
    for (std::size_t i = 0; i < sheet_.size() && !is_same; ++i) {
      const bool is_removed = is_blank_exhibit(sheet_[i]) && i < sides_.memory.exhibits.size() &&
                              !is_blank_exhibit(bank_[i]);
      const std::size_t conflicts = merge_.conflicts.size();
      for (const formats::ExhibitPart& part : formats::exhibit_parts())
        merge_part(part, i, is_removed);
      if (is_removed && conflicts == merge_.conflicts.size())
        removals.insert(removals.begin(), {fmt::format("exhibits/{}", i), {}});
    }
    std::ranges::move(removals, std::back_inserter(merge_.edit.fields));
  }

 private:
  bool is_remembered(const Exhibit& exhibit, const formats::ExhibitPart& part,
                     std::size_t i) const {
    return formats::cell_digest((exhibit.*part.text).value) == sides_.memory.of(part, i);
  }

  // Exhibits go by their place, which another may have taken.
  bool bank_has_changed(const formats::ExhibitPart& edited, std::size_t i, bool is_removed) const {
    return std::ranges::any_of(formats::exhibit_parts(), [&](const formats::ExhibitPart& part) {
      const bool matters = &part == &edited || is_removed || is_listed(part.path, "text image");
      return matters && !is_remembered(bank_[i], part, i) &&
             (bank_[i].*part.text).value != (sheet_[i].*part.text).value;
    });
  }

  void merge_part(const formats::ExhibitPart& part, std::size_t i, bool is_removed) {
    const std::string& text = (sheet_[i].*part.text).value;
    const std::string& in_bank = (bank_[i].*part.text).value;
    if (text == in_bank || is_remembered(sheet_[i], part, i)) return;
    const bool is_conflict = bank_has_changed(part, i, is_removed) && !sides_.prefer_sheet;
    (is_conflict ? merge_.conflicts : merge_.changes)
        .push_back({formats::exhibit_column(part, i), in_bank, text});
    if (is_conflict || is_removed) return;
    // A new one may be in any spare columns.
    const std::size_t count = sides_.question.exhibits.size();
    if (count == 0 && added_.empty()) merge_.edit.fields.push_back({"exhibits", Json::array()});
    const std::size_t place =
        i < count ? i : added_.emplace(i, count + added_.size()).first->second;
    merge_.edit.fields.push_back(
        {fmt::format("exhibits/{}/{}", place, part.path), plain_value(text).value});
  }

  const MergeSides& sides_;
  Merge& merge_;
  const std::vector<Exhibit> sheet_;
  std::vector<Exhibit> bank_;
  std::map<std::size_t, std::size_t> added_;
};

}  // namespace

Question merge_fields(const MergeSides& sides, Merge& merge) {
  Question merged = sides.question;
  for (const formats::SheetField& field : formats::sheet_fields())
    merge_field(sides, field, merged, merge);
  return merged;
}

void merge_exhibits(const MergeSides& sides, Merge& merge) { ExhibitMerger(sides, merge).run(); }

}  // namespace qbank::importing
