#include "analysis/items/row_forms.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "analysis/items/form_doubts.h"
#include "analysis/items/row_groups.h"
#include "analysis/items/sheet_forms.h"
#include "support/error.h"
#include "support/figures.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::string_view kNamesNoForm = "it names no form";
constexpr std::string_view kNamesOtherForm = "no --form has its form's name";
constexpr std::string_view kFollowsOtherForm =
    "its answers are those of a form that no --form names";
constexpr std::string_view kFollowsNoForm = "its answers do not show which form it is";

class RowFormFinder {
 public:
  RowFormFinder(const AnswerSheet& sheet, const SheetLayout& layout, Intake& intake)
      : sheet_(sheet), intake_(intake), letters_(sheet, layout, intake) {
    found_.rows.resize(letters_.whole().rows.size());
  }

  RowForms find(std::optional<std::size_t> by_order) {
    const TitledForm titled = form_in_title(sheet_, intake_.forms);
    if (const RowGrouping* column = letters_.form_column(titled.form)) {
      found_.is_shared = true;
      for (const RowGroup& group : column->groups)
        settle_labelled(group, column->is_headed, titled.form);
    } else {
      settle_whole(titled, by_order);
    }
    for (std::size_t form = 0; form < intake_.forms.size(); ++form) doubt_form(form);
    return std::move(found_);
  }

 private:
  bool is_given(std::optional<std::size_t> key) const { return key && *key < intake_.forms.size(); }

  std::string where(const RowGroup& group) const {
    return sheet_.name() + (group.label.empty() ? "" : ", rows marked " + quote(group.label));
  }

  void remark(std::string text, bool is_doubt) {
    intake_.account.remarks.push_back(std::move(text));
    intake_.account.doubts_forms |= is_doubt;
  }

  void set_all(const RowGroup& group, const RowForm& form) {
    for (const Letters* row : group.rows) found_.rows[letters_.index_of(row)] = form;
  }

  std::string ask_for_manifest(const LetterRows& rows, std::size_t form) const {
    const LetterScore score = score_letters(rows, letters_.keys()[form]);
    const double given = std::max(1.0, score.given);
    return fmt::format(
        "{} of the answers are right, and guessing gives {}; is {} the right manifest?",
        whole_percent(score.right / given), whole_percent(score.by_chance / given),
        intake_.forms[form].path);
  }

  std::string describe_other_form(std::size_t key) const {
    const std::size_t other = key - intake_.forms.size();
    if (other >= intake_.other_forms.size()) return "a form that no --form names";
    const SatForm& form = intake_.other_forms[other];
    return fmt::format("the form {} (add --form {})", quote(form.name), form.path);
  }

  // The form that is named holds unless the answers refute it. False when nothing gives one.
  bool settle(const RowGroup& group) {
    const auto strays = [&](std::size_t key) {
      return any_row_strays(group.candidates, letters_.keys(), key);
    };
    if (group.named && group.shown.value_or(*group.named) == *group.named &&
        !strays(*group.named)) {
      set_all(group, {&intake_.forms[*group.named]});
    } else if (group.shown && !strays(*group.shown)) {
      take_as_shown(group, *group.shown);
    } else if (group.named || group.shown) {
      settle_row_by_row(group);
    } else {
      return false;
    }
    return true;
  }

  void take_as_shown(const RowGroup& group, std::size_t key) {
    const bool is_whole = group.rows.size() == found_.rows.size();
    const bool is_told = is_whole || !group.label.empty();
    if (is_given(key)) {
      set_all(group, {&intake_.forms[key]});
      if (!is_told) return;
      return remark(fmt::format("{}: taken for the form {}, by the answers", where(group),
                                quote(intake_.forms[key].name)),
                    false);
    }
    set_all(group,
            {nullptr, true, group.is_foreign ? kNamesOtherForm : kFollowsOtherForm, group.label});
    if (!is_told) return;
    if (group.is_foreign) {
      return remark(where(group) + ": left out as " + describe_other_form(key), false);
    }
    remark(fmt::format("{}: {} They are left out, as those of {}", where(group),
                       ask_for_manifest(group.candidates, group.named.value_or(0)),
                       describe_other_form(key)),
           is_whole || group.named);
  }

  void settle_row_by_row(const RowGroup& group) {
    // A row less likely than the first is left out, and one less than the second fails the run.
    constexpr double kLikely = 0.95;
    constexpr double kSure = 0.999;
    const KeyBlend blend = blend_keys(group.rows, letters_.keys());
    std::set<std::size_t> others;
    bool is_sure = true;
    for (std::size_t i = 0; i < group.rows.size(); ++i) {
      const auto [key, probability] = blend.rows[i];
      RowForm& row = found_.rows[letters_.index_of(group.rows[i])];
      // An absent candidate has no form, and is reported as absent.
      if (score_letters({group.rows[i]}, letters_.keys()[key]).given == 0) {
        row = {intake_.forms.data()};
        continue;
      }
      is_sure &= probability >= kSure && is_given(key);
      if (probability < kLikely) {
        row = {nullptr, true, kFollowsNoForm};
      } else if (is_given(key)) {
        row = {&intake_.forms[key]};
      } else {
        row = {nullptr, true, kFollowsOtherForm};
        others.insert(key);
      }
    }
    found_.is_shared = true;
    const std::string advice =
        group.named && !group.label.empty()
            ? "; check these rows' forms, of which qbank grade names the doubtful ones"
            : "; to be sure, give each row's form in a column headed Form";
    remark(where(group) +
               ": forms are mixed, so each row is taken for the one that its answers show" +
               (is_sure ? "" : advice),
           !is_sure);
    for (const std::size_t key : others) {
      remark(where(group) + ": some rows are of " + describe_other_form(key), true);
    }
  }

  void settle_labelled(const RowGroup& group, bool is_headed, std::optional<std::size_t> titled) {
    const std::vector<LetterKey>& keys = letters_.keys();
    const std::size_t shown = group.shown.value_or(0);
    const bool has_manifest = shown < intake_.forms.size() + intake_.other_forms.size();
    if (titled && !is_headed && !has_manifest &&
        may_be_guessing(group, keys[*titled], keys[shown])) {
      set_all(group, {&intake_.forms[*titled]});
      return distrust(where(group), group.rows, *titled, true);
    }
    if (settle(group)) return;
    const bool is_name = group.is_foreign || (is_headed && !group.label.empty());
    const std::string_view other = group.label.empty() ? kNamesNoForm : kFollowsNoForm;
    set_all(group, {nullptr, true, is_name ? kNamesOtherForm : other, group.label});
    const bool has_answers = score_letters(group.candidates, keys[0]).given > 0;
    intake_.account.doubts_forms |= has_answers && !is_name && !is_headed;
  }

  void settle_whole(const TitledForm& titled, std::optional<std::size_t> by_order) {
    RowGroup whole = letters_.whole();
    if (titled.is_foreign && !is_given(whole.shown)) {
      found_.rows.clear();
      return remark(sheet_.name() + " is left out: no --form has its form's name", false);
    }
    if (!titled.is_foreign) whole.named = titled.form;
    if (!whole.named && !whole.shown && by_order) {
      whole.named = by_order;
      remark(fmt::format("{} is taken for the form {}, by the order of --form", sheet_.name(),
                         quote(intake_.forms[*by_order].name)),
             false);
    }
    if (!settle(whole)) {
      // Where forms are evenly mixed, the commonest letters may follow none.
      if (!any_row_strays(whole.candidates, letters_.keys(), 0)) refuse_sheet();
      settle_row_by_row(whole);
    } else if (!found_.is_shared && found_.rows[0].form != nullptr) {
      const auto form = static_cast<std::size_t>(found_.rows[0].form - intake_.forms.data());
      for (const RowGrouping& column : letters_.columns()) {
        for (const RowGroup* group : doubtful_groups(column, letters_.keys(), form, intake_)) {
          distrust(where(*group), group->candidates, form, true);
        }
      }
    }
  }

  [[noreturn]] void refuse_sheet() const {
    std::vector<std::string> names;
    names.reserve(intake_.forms.size());
    for (const SatForm& form : intake_.forms) names.push_back(quote(form.name));
    throw Error(fmt::format(
        "{}: cannot tell whether this is the form {}\n  help: add a column headed Form, or put the "
        "form's name in the name of the file or sheet",
        sheet_.name(), join_words(names, "or")));
  }

  // Through the wrong manifest, most keys would look wrong.
  void distrust(const std::string& place, const LetterRows& rows, std::size_t form, bool is_doubt) {
    for (const Letters* row : rows) found_.rows[letters_.index_of(row)].trusted = false;
    remark(fmt::format("{}: {} No verdict rests on these answers", place,
                       ask_for_manifest(rows, form)),
           is_doubt);
  }

  void doubt_form(std::size_t form) {
    LetterRows rows;
    for (std::size_t i = 0; i < found_.rows.size(); ++i) {
      const RowForm& row = found_.rows[i];
      if (row.form == &intake_.forms[form] && row.trusted) rows.push_back(letters_.whole().rows[i]);
    }
    const FormFit fit = fit_of_form(rows, letters_.keys()[form]);
    if (fit != FormFit::kSound) distrust(sheet_.name(), rows, form, fit == FormFit::kDoubtful);
  }

  const AnswerSheet& sheet_;
  Intake& intake_;
  const LetterSheet letters_;
  RowForms found_;
};

}  // namespace

RowForms find_row_forms(const AnswerSheet& sheet, const SheetLayout& layout,
                        std::optional<std::size_t> by_order, Intake& intake) {
  return RowFormFinder(sheet, layout, intake).find(by_order);
}

}  // namespace qbank::analysis
