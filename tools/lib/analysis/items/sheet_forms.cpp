#include "analysis/items/sheet_forms.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

#include "analysis/items/sheet_labels.h"
#include "text/ascii.h"
#include "text/error.h"
#include "text/wording.h"

namespace qbank {
namespace {

// The one form that a cell, a sheet's name or a file's name speaks of, in full or by its last word.
SatForm* form_named_in(std::string_view text, std::vector<SatForm>& forms) {
  const std::string words = spaced_words(text);
  for (const bool in_full : {true, false}) {
    std::vector<SatForm*> named;
    for (SatForm& form : forms) {
      std::string name = spaced_words(form.name);
      if (name.size() < 3) continue;
      if (!in_full) name.erase(0, name.rfind(' ', name.size() - 2));
      if (contains(words, name)) named.push_back(&form);
    }
    if (named.size() == 1) return named[0];
  }
  return nullptr;
}

// Whether it says "Form B", or as a cell just "B", and none of `forms` can be that one.
bool names_another_form(std::string_view text, bool is_cell, const std::vector<SatForm>& forms) {
  static const RE2 kInTitle(" (?:form|version) ([a-z]) ");
  static const RE2 kInCell("^ (?:form |version )?([a-z]) $");
  std::string letter;
  if (!RE2::PartialMatch(spaced_words(text), is_cell ? kInCell : kInTitle, &letter)) return false;
  // A form that was given a longer name may be any.
  return std::all_of(forms.begin(), forms.end(), [&](const SatForm& form) {
    return form.name.size() <= 2 && ascii_lower(form.name) != letter;
  });
}

}  // namespace

TitledForm form_in_title(const AnswerSheet& sheet, std::vector<SatForm>& forms) {
  TitledForm titled{form_named_in(sheet.grid.sheet, forms),
                    names_another_form(sheet.grid.sheet, false, forms)};
  if (titled.form == nullptr) {
    const std::string stem = std::filesystem::path(sheet.path).stem().string();
    titled.form = form_named_in(stem, forms);
    titled.is_foreign |= titled.form == nullptr && names_another_form(stem, false, forms);
  }
  if (forms.size() == 1) titled.form = forms.data();
  return titled;
}

FormsByText forms_in_column(std::span<const GridRow> rows, const SheetLayout& layout,
                            std::vector<SatForm>& forms) {
  FormsByText named;
  bool names_any = false;
  for (const GridRow& row : rows) {
    const std::string_view text = layout.form_in(row);
    if (named.contains(text)) continue;
    named[text] = form_named_in(text, forms);
    names_any |=
        named[text] != nullptr || (!layout.may_be_class && names_another_form(text, true, forms));
  }
  return names_any ? named : FormsByText();
}

SatForm& form_by_order(const AnswerSheet& sheet, SatForm* by_order, Intake& intake) {
  if (by_order != nullptr) {
    intake.account.remarks.push_back(
        fmt::format("{} is taken for the form {}, by the order of --form", sheet.name(),
                    quote(by_order->name)));
    return *by_order;
  }
  std::vector<std::string> names;
  names.reserve(intake.forms.size());
  for (const SatForm& form : intake.forms) names.push_back(quote(form.name));
  throw Error(fmt::format(
      "{}: cannot tell whether this is the form {}\n  help: add a column headed Form, or put the "
      "form's name in the name of the file or sheet",
      sheet.name(), join_words(names, "or")));
}

}  // namespace qbank
