#include "analysis/items/item_bank.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>

#include "bank/loader.h"
#include "formats/labels.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

std::optional<double> as_spreadsheet_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789eE+.,") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string digits = replace_all(text, ",", ".");
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// A spreadsheet saves 00123456 as 123456, and 123456e7 as 1.23E+12; it keeps 15 digits at most.
bool could_be_saved_as(std::string_view id, std::string_view cell) {
  const std::optional<double> meant = as_spreadsheet_number(id);
  const std::optional<double> saved = as_spreadsheet_number(cell);
  if (!meant || !saved) return false;
  return std::abs(*meant - *saved) <= *meant * (contains(cell, "+") ? 5e-3 : 1e-14);
}

bool has_distinct_options(const Question& question) {
  std::set<std::string_view> ids;
  for (const Option& option : question.options) ids.insert(option.id);
  return ids.size() == question.options.size() && ids.size() >= 2 && ids.size() <= kMaxOptions;
}

struct FileItems {
  std::vector<BankItem> items;
  bool is_broken = false;
};

FileItems items_of_file(const bank::BankFile& file, bank::QuestionFile& content) {
  FileItems result{{}, !content.problems.empty()};
  for (bank::LoadedQuestion& loaded : content.questions) {
    BankItem& item = result.items.emplace_back(BankItem{std::move(loaded.question), &file});
    const Question& question = item.question;
    item.scorable = !question.hash.empty() && bank::has_usable_key(question, loaded.validity) &&
                    has_distinct_options(question);
    item.option_spans.resize(question.options.size());
    for (std::size_t i = 0; i < question.options.size(); ++i) {
      item.option_spans[i] = loaded.map.span({QuestionField::kOptionText, i});
    }
  }
  return result;
}

}  // namespace

ItemBank::ItemBank(const bank::Workspace& workspace) {
  bank::Loader(workspace).load_all(0, items_of_file, [&](FileItems file) {
    broken_files_ += file.is_broken ? 1 : 0;
    std::ranges::move(file.items, std::back_inserter(items_));
  });
  for (std::uint32_t i = 0; i < items_.size(); ++i) {
    const Question& question = items_[i].question;
    by_id_.try_emplace(ascii_lower(question.id()), i);
    if (question.hash.empty()) continue;
    by_hash_[question.hash].push_back(i);
    if (as_spreadsheet_number(question.hash)) with_numeric_hash_.push_back(i);
  }
}

std::string ItemBank::quoted_name(std::string_view id) const {
  constexpr std::size_t kShown = 50;
  const auto named = by_id_.find(ascii_lower(id));
  return quote(named == by_id_.end()
                   ? std::string(id)
                   : formats::start_of_stem(items_[named->second].question, kShown));
}

ItemMatch ItemBank::find(std::string_view id, std::string_view hash) const {
  constexpr std::string_view kBroken = "has errors, which qlint shows";
  auto copies = by_hash_.find(hash);
  if (copies == by_hash_.end()) {
    for (const std::uint32_t i : with_numeric_hash_) {
      const Question& question = items_[i].question;
      if (could_be_saved_as(question.hash, hash) &&
          (question.id() == id || could_be_saved_as(question.id(), id))) {
        copies = by_hash_.find(question.hash);
      }
    }
  }
  if (copies == by_hash_.end()) {
    const auto named = by_id_.find(ascii_lower(id));
    if (named == by_id_.end()) return {0, "is not in the bank"};
    return {0, items_[named->second].question.hash.empty() ? kBroken : "has changed since"};
  }
  const auto rank = [&](std::uint32_t i) {
    return std::pair(items_[i].question.id() != id, items_[i].question.status);
  };
  const std::uint32_t best =
      *std::min_element(copies->second.begin(), copies->second.end(),
                        [&](std::uint32_t a, std::uint32_t b) { return rank(a) < rank(b); });
  const auto disagrees = [&](std::uint32_t i) {
    return i != best && rank(i) == rank(best) &&
           items_[i].question.key() != items_[best].question.key();
  };
  const bool sound = items_[best].scorable &&
                     std::none_of(copies->second.begin(), copies->second.end(), disagrees);
  return {best, sound ? std::string_view() : kBroken};
}

std::optional<std::size_t> find_option(const Question& question, std::string_view id) {
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if (question.options[i].id == id) return i;
  }
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if (!could_be_saved_as(question.options[i].id, id)) continue;
    if (found) return std::nullopt;
    found = i;
  }
  return found;
}

}  // namespace qbank::analysis
