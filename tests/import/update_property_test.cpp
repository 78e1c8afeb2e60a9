// Random edits on both sides, against a model that knows which option is which.

#include <fmt/format.h>

#include <map>
#include <random>
#include <set>

#include "helpers/edited_sheet.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

struct TracedOption {
  int serial = 0;
  std::string text;
  std::string rationale;
  bool correct = false;

  bool operator==(const TracedOption&) const = default;
};

struct TracedQuestion {
  std::map<std::string, std::string> fields;
  std::vector<TracedOption> options;  // In a row, one with no text is an emptied cell.

  const TracedOption* find(int serial) const {
    const auto found = std::ranges::find(options, serial, &TracedOption::serial);
    return found == options.end() || found->text.empty() ? nullptr : &*found;
  }

  std::set<int> key() const {
    std::set<int> serials;
    for (const TracedOption& option : options) {
      if (option.correct) serials.insert(option.serial);
    }
    return serials;
  }
};

struct TracedCase {
  std::string id;
  TracedQuestion base;
  TracedQuestion bank = {};
  TracedQuestion row = {};
  bool is_careless = false;  // The reviewer moved the key's text and left its letter.
};

class Editor {
 public:
  explicit Editor(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }

  std::string words() { return fmt::format("Zed{}x{}", ++serial_, random_() % 9973); }

  TracedQuestion new_question() {
    TracedQuestion made{{{"stem", words() + "?"}, {"explanation", words()}, {"title", ""}}, {}};
    for (std::size_t count = 3 + below(3); made.options.size() < count;)
      made.options.push_back(new_option());
    made.options[below(made.options.size())].correct = true;
    made.fields["type"] = below(4) == 0 ? "multiple" : "single";
    if (made.fields["type"] == "multiple") made.options[0].correct = true;
    made.fields["shuffle"] = below(4) == 0 ? "no" : "yes";
    return made;
  }

  void edit(TracedQuestion& question, bool is_row) {
    for (const char* name : {"stem", "explanation", "title"}) {
      if (below(4) == 0) question.fields[name] = words();
    }
    // Someone who rewrites both an option and its rationale has made another option.
    std::vector<TracedOption>& options = question.options;
    const std::size_t first = below(options.size());
    const std::size_t count = options.size();
    for (std::size_t i = below(3); i-- > 0;) edit_option(question, (first + i) % count);
    if (!is_row || below(2) == 0)
      std::erase_if(options, [](auto& one) { return one.text.empty(); });
    if (below(5) == 0) options.push_back(new_option());
    if (below(3) == 0) std::swap(options[below(options.size())], options[below(options.size())]);
  }

 private:
  TracedOption new_option() { return {++serial_, words(), words()}; }

  void edit_option(TracedQuestion& question, std::size_t place) {
    TracedOption& option = question.options[place];
    const auto filled =
        std::ranges::count_if(question.options, [](auto& o) { return !o.text.empty(); });
    const std::size_t choice = below(4);
    if (choice == 0) option.text = words();
    if (choice == 1) option.rationale = words();
    if (choice == 2 && !option.correct && filled == std::ssize(question.options))
      option = {option.serial, "", ""};
    if (choice != 3) return;
    for (TracedOption& other : question.options)
      other.correct &= question.fields["type"] == "multiple";
    option.correct = true;
  }

  std::mt19937 random_;
  int serial_ = 0;
};

void write_traced(const Project& project, const std::string& id, const TracedQuestion& question) {
  Json json{{"id", id}, {"options", Json::array()}};
  for (const auto& [name, value] : question.fields) {
    if (!value.empty()) json[name] = value;
  }
  for (const TracedOption& one : question.options) {
    json["options"].push_back(
        {{"text", one.text}, {"rationale", one.rationale}, {"correct", one.correct}});
  }
  project.write("bank/" + id + ".json", json.dump(2));
}

void fill_row(EditedSheet& sheet, const TracedCase& one) {
  const std::size_t row = sheet.row(one.id);
  for (const char* name : {"stem", "explanation", "title"})
    sheet.cell(row, name) = one.row.fields.at(name);
  std::string key;
  for (std::size_t i = 0; i < 7; ++i) {
    const TracedOption option = i < one.row.options.size() ? one.row.options[i] : TracedOption{};
    const char letter = static_cast<char>('a' + i);
    sheet.cell(row, std::string("option_") + letter) = option.text;
    sheet.cell(row, std::string("rationale_") + letter) = option.rationale;
    if (option.correct) key.append(key.empty() ? "" : ", ") += letter;
  }
  if (!one.is_careless) sheet.cell(row, "key") = key;
}

template <typename Value>
const Value& three_way(const Value& base, const Value& bank, const Value& row) {
  return bank == base ? row : bank;
}

// As "*text/rationale", sorted.
Lines ideal_options(const TracedCase& one) {
  const std::set<int> key = one.bank.key() == one.base.key() ? one.row.key() : one.bank.key();
  std::set<std::string> texts;
  for (const TracedQuestion* side : {&one.bank, &one.row}) {
    for (TracedOption option : side->options) {
      const TracedOption* base = one.base.find(option.serial);
      const TracedOption* bank = one.bank.find(option.serial);
      const TracedOption* row = one.row.find(option.serial);
      if (base != nullptr && (bank == nullptr || row == nullptr)) continue;
      if (base != nullptr) {
        option.text = three_way(base->text, bank->text, row->text);
        option.rationale = three_way(base->rationale, bank->rationale, row->rationale);
      }
      texts.insert(fmt::format("{}{}/{}", key.contains(option.serial) ? "*" : "", option.text,
                               option.rationale));
    }
  }
  return {texts.begin(), texts.end()};
}

enum class Expected : std::uint8_t { kClean, kEither, kConflict };

Expected expected_of_option(const TracedCase& one, const TracedOption& base) {
  const TracedOption* bank = one.bank.find(base.serial);
  const TracedOption* row = one.row.find(base.serial);
  const auto is_kept = [&](const TracedOption* side) { return side != nullptr && *side == base; };
  if (bank == nullptr && row == nullptr) return Expected::kClean;
  if (is_kept(bank) || is_kept(row)) {
    // A key that was reworded cannot be told from one that was replaced.
    const bool is_reworded =
        (bank != nullptr && bank->text != base.text) || (row != nullptr && row->text != base.text);
    return base.correct && is_reworded ? Expected::kEither : Expected::kClean;
  }
  if (bank == nullptr || row == nullptr) {
    // Both may have taken the key from it.
    const TracedOption& left = bank != nullptr ? *bank : *row;
    return left.text == base.text && left.rationale == base.rationale && !left.correct
               ? Expected::kEither
               : Expected::kConflict;
  }
  const bool both_texts = bank->text != base.text && row->text != base.text;
  const bool both_reasons = bank->rationale != base.rationale && row->rationale != base.rationale;
  return both_texts || both_reasons ? Expected::kConflict : Expected::kEither;
}

// Whether the options that were exported stand in their order, which `base` has.
bool keeps_order(const TracedQuestion& base, const TracedQuestion& side) {
  std::vector<const TracedOption*> places;
  for (const TracedOption& option : base.options) {
    if (side.find(option.serial) != nullptr) places.push_back(side.find(option.serial));
  }
  return std::ranges::is_sorted(places);
}

Expected expected_of_options(const TracedCase& one) {
  const std::set<int> key = one.base.key();
  if (one.bank.key() != key && one.row.key() != key && one.bank.key() != one.row.key())
    return Expected::kConflict;
  const bool bank_asks_otherwise = one.bank.fields.at("stem") != one.base.fields.at("stem");
  if (bank_asks_otherwise && one.row.key() != key && one.row.key() != one.bank.key())
    return Expected::kConflict;
  const bool moves_fixed = one.base.fields.at("shuffle") == "no" &&
                           !keeps_order(one.base, one.bank) && !keeps_order(one.base, one.row);
  Expected worst = moves_fixed ? Expected::kEither : Expected::kClean;
  for (const TracedOption& base : one.base.options)
    worst = std::max(worst, expected_of_option(one, base));
  return worst;
}

// Whether the key's letters stay while they come to name other options.
bool looks_careless(const TracedCase& one) {
  const auto letters = [](const TracedQuestion& side) {
    std::set<std::size_t> places;
    for (std::size_t i = 0; i < side.options.size(); ++i) {
      if (side.options[i].correct) places.insert(i);
    }
    return places;
  };
  return letters(one.base) == letters(one.row) && one.base.key() != one.row.key();
}

bool has_key_of(const TracedQuestion& side, const TracedCase& one, const Json& merged) {
  std::set<std::string> keys;
  for (const Json& option : merged["options"]) {
    if (option.value("correct", false)) keys.insert(option.value("text", ""));
  }
  return keys.size() == side.key().size() && std::ranges::all_of(side.key(), [&](int serial) {
           const TracedOption* bank = one.bank.find(serial);
           const TracedOption* row = one.row.find(serial);
           return (bank != nullptr && keys.contains(bank->text)) ||
                  (row != nullptr && keys.contains(row->text));
         });
}

// A new stem waits while the key is not the one that it was written for.
bool check_held_stem(const TracedCase& one, const Json& merged, std::set<std::string>& conflicts) {
  const std::string& base = one.base.fields.at("stem");
  if (one.bank.fields.at("stem") != base || one.row.fields.at("stem") == base) return false;
  const bool is_held = conflicts.erase("stem") == 1;
  if (!one.is_careless && one.bank.key() == one.row.key()) {
    EXPECT_FALSE(is_held);
  } else if (!one.is_careless) {
    EXPECT_EQ(is_held, !has_key_of(one.row, one, merged));
  }
  EXPECT_EQ(merged["stem"], is_held ? base : one.row.fields.at("stem"));
  return true;
}

void check_traced(const TracedCase& one, const Json& merged, const Json& report) {
  std::set<std::string> conflicts;
  for (const Json& conflict : report.value("conflicts", Json::array()))
    conflicts.insert(conflict["field"].get<std::string>());
  for (const char* name : {"stem", "explanation", "title"}) {
    if (name == std::string_view("stem") && check_held_stem(one, merged, conflicts)) continue;
    const std::string& base = one.base.fields.at(name);
    const std::string& bank = one.bank.fields.at(name);
    const std::string& row = one.row.fields.at(name);
    EXPECT_EQ(merged.value(name, ""), three_way(base, bank, row));
    EXPECT_EQ(conflicts.erase(name) == 1, bank != base && row != base) << name;
  }
  Lines options;
  for (const Json& option : merged["options"]) {
    const bool correct = option.value("correct", false);
    options.push_back(fmt::format("{}{}/{}", correct ? "*" : "", option.value("text", ""),
                                  option.value("rationale", "")));
  }
  std::ranges::sort(options);
  Expected expected = expected_of_options(one);
  // A bank that has moved its key may have come to agree with the letters.
  if (one.is_careless || looks_careless(one))
    expected = one.bank.key() == one.base.key() ? Expected::kConflict : Expected::kEither;
  if (conflicts.empty()) {
    EXPECT_NE(expected, Expected::kConflict);
    EXPECT_EQ(options, ideal_options(one));
    return;
  }
  EXPECT_NE(expected, Expected::kClean);
  // The key is the whole of the bank's or the whole of the reviewer's.
  EXPECT_TRUE(has_key_of(one.bank, one, merged) ||
              (one.bank.key() == one.base.key() && has_key_of(one.row, one, merged)));
}

std::map<std::string, Json> rows_by_id(const Outcome& outcome) {
  std::map<std::string, Json> rows;
  const Json report = outcome.json();
  for (const Json& row : report["update"]["rows"]) rows[row["id"]] = row;
  return rows;
}

void edit_both_sides(Editor& editor, EditedSheet& sheet, TracedCase& one) {
  one.bank = one.base;
  editor.edit(one.bank, false);
  std::ranges::sort(one.base.options, {},
                    [&](const TracedOption& option) { return sheet.letter(one.id, option.text); });
  one.row = one.base;
  one.is_careless = editor.below(15) == 0 && one.base.key().size() == 1;
  if (one.is_careless) {
    const auto key = std::ranges::find(one.row.options, true, &TracedOption::correct);
    std::iter_swap(key, key == one.row.options.begin() ? key + 1 : key - 1);
  } else {
    editor.edit(one.row, true);
  }
  fill_row(sheet, one);
}

TEST(SheetUpdateProperty, RandomEditsOnBothSidesMergeAsTheModelSays) {
  const Project project;
  const char* named_seed = std::getenv("QBANK_MERGE_SEED");
  Editor editor(named_seed != nullptr ? static_cast<unsigned>(std::stoul(named_seed)) : 1);
  std::vector<TracedCase> cases;
  for (int i = 0; i < 400; ++i) {
    cases.push_back({fmt::format("q{}", i), editor.new_question()});
    write_traced(project, cases.back().id, cases.back().base);
  }
  EditedSheet sheet = EditedSheet::exported(project);
  for (TracedCase& one : cases) {
    edit_both_sides(editor, sheet, one);
    write_traced(project, one.id, one.bank);
  }
  std::map<std::string, Json> first = rows_by_id(sheet.update(project, "--report -"));
  ASSERT_EQ(project.run("cp -r bank once").status, 0);
  std::map<std::string, Json> second = rows_by_id(sheet.update(project, "--report -"));
  EXPECT_EQ(project.run("diff -ru once bank").out, "");

  std::size_t clean = 0;
  for (const TracedCase& one : cases) {
    const Json report = first.contains(one.id) ? first[one.id] : Json::object();
    const Json again = second.contains(one.id) ? second[one.id] : Json::object();
    SCOPED_TRACE(fmt::format("{}\n{}\n{}\n{}", one.id, report.dump(), again.dump(),
                             Json(sheet.rows[sheet.row(one.id)]).dump()));
    if (report.contains("refused")) {
      EXPECT_LT(ideal_options(one).size(), 2U);
      continue;
    }
    check_traced(one, Json::parse(project.read("bank/" + one.id + ".json")), report);
    EXPECT_THAT(again.value("changes", Json::array()), IsEmpty());
    const bool is_clean = report.value("conflicts", Json::array()).empty();
    EXPECT_EQ(again.value("conflicts", Json::array()).empty(), is_clean);
    clean += is_clean ? 1 : 0;
  }
  EXPECT_GT(clean, cases.size() / 2);
  EXPECT_LT(clean, cases.size() * 9 / 10);
}

}  // namespace
}  // namespace qbank::test
