#include "analysis/items/intake.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/items/answer_sheets.h"
#include "analysis/items/site_responses.h"
#include "import/common/any_encoding.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

Scoring scoring_if_sound(const BankItem& item) {
  return item.scorable ? scoring_of(item.question) : Scoring();
}

SatForm match_form(const std::string& path, const ItemBank& bank, ResponseAccount& account) {
  const bank::FormManifest manifest = bank::read_form_manifest(path);
  SatForm form{manifest.name, manifest.exam, shown_path(path), {}};
  std::set<std::uint32_t> seen;
  for (const bank::FormQuestion& printed : manifest.questions) {
    SatForm::Slot slot{printed.id, bank.find(printed.id, printed.hash), {}, false, printed};
    slot.letters.resize(printed.options.size());
    for (std::size_t i = 0; slot.match.fault.empty() && i < printed.options.size(); ++i) {
      const auto index = find_option(bank.items()[slot.match.item].question, printed.options[i]);
      if (index) slot.letters[i] = option_bit(*index);
      if (!index) slot.match.fault = "has other options in the bank";
    }
    if (slot.match.fault.empty() && !seen.insert(slot.match.item).second) {
      slot.match.fault = "is on the form twice";
    }
    if (!slot.match.fault.empty()) {
      account.remarks.push_back(fmt::format("{}: question {} is left out: {} {}", printed.where,
                                            form.slots.size() + 1, bank.quoted_name(printed.id),
                                            slot.match.fault));
    }
    form.slots.push_back(std::move(slot));
  }
  return form;
}

// `qbank exam` writes all the forms of a sitting to one folder. With their keys, even one row of
// another form can be told.
void add_other_forms(const Path& folder, const ItemBank& bank, Intake& intake) {
  for (const std::string& name : names_in(folder)) {
    if (!name.ends_with("-manifest.txt")) continue;
    try {
      ResponseAccount untold;
      SatForm other = match_form(folder / name, bank, untold);
      const auto is_same_exam = [&](const SatForm& form) { return form.exam == other.exam; };
      const auto is_same = [&](const SatForm& form) { return form.name == other.name; };
      if (std::ranges::any_of(intake.forms, is_same_exam) &&
          std::ranges::none_of(intake.forms, is_same)) {
        intake.other_forms.push_back(std::move(other));
      }
    } catch (const Error&) {
      continue;  // Nobody asked for this file.
    }
  }
}

// Reads the site's responses at once, and returns any other sheets.
std::vector<importing::Grid> read_response_file(const std::string& path, SiteResponses* site,
                                                ResponseAccount& account) {
  FileContent file = read_file(path, importing::kMaxSourceBytes);
  if (file.too_large) throw importing::Unreadable(importing::past_size_limit());
  if (!file.error.empty()) throw importing::Unreadable(file.error);
  if (importing::is_zip(file.bytes)) {
    importing::Input input;
    input.archive = importing::open_zip(std::move(file.bytes), path);
    if (!importing::is_workbook(input))
      throw importing::Unreadable("it is a zip, but no .xlsx workbook; unpack it first");
    std::vector<importing::Grid> grids =
        importing::read_workbook(input, importing::SheetDetail::kValues);
    std::erase_if(grids, [&](const importing::Grid& grid) {
      return grid.rows.empty() || (site != nullptr && !grid.hidden && site->read_grid(grid, path));
    });
    return grids;
  }
  // Decoding makes a copy, which a large file in UTF-8 can do without.
  std::string& text = file.bytes;
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (find_invalid_utf8(text) || text.find('\0') != std::string::npos) {
    importing::AnyText decoded = importing::decode_any(text, {});
    text = std::move(decoded.text);
    if (!decoded.note.empty()) {
      account.remarks.push_back(path +
                                " is not UTF-8, so its names may be misread; save it as UTF-8");
    }
  }
  if (is_blank(text)) throw importing::Unreadable("it is empty");
  std::vector<importing::Grid> grids;
  if (site == nullptr || !site->read_text(text, path))
    grids.push_back(importing::read_delimited(text));
  return grids;
}

// The site's learners have sat a form if they answered all of it. Without a manifest, all the
// questions that they answered stand for one.
void add_site_learners(std::vector<Learner> learners, Intake& intake) {
  if (learners.empty()) return;
  if (intake.forms.empty()) {
    std::vector<bool> answered(intake.answers.items.size());
    for (const Learner& learner : learners) {
      for (const Attempt& attempt : learner.attempts) answered[attempt.item] = true;
    }
    SatForm& all = intake.forms.emplace_back();
    for (std::uint32_t i = 0; i < answered.size(); ++i) {
      if (answered[i]) all.slots.push_back({{}, {i}, {}});
    }
  }
  for (Learner& learner : learners) {
    for (SatForm& form : intake.forms) form.learners.push_back(intake.answers.learners.size());
    intake.answers.learners.push_back(std::move(learner));
  }
}

}  // namespace

std::string RowPlace::name() const {
  return fmt::format("{}{}:{}", path, sheet.empty() ? "" : "[" + sheet + "]", line);
}

std::string AnswerSheet::name() const {
  return path + (grid.sheet.empty() ? "" : "[" + grid.sheet + "]");
}

void ResponseAccount::set_aside(const std::string& reason, const RowPlace& place,
                                std::string_view text) {
  constexpr std::size_t kMostExamples = 100;
  Unmatched& same = unmatched[reason];
  if (++same.count <= kMostExamples) same.examples.push_back({place, shorten(text, 64)});
}

std::vector<std::uint32_t> SatForm::items() const {
  std::vector<std::uint32_t> items;
  const bool has_sheet =
      std::any_of(slots.begin(), slots.end(), [](const Slot& slot) { return slot.has_column; });
  for (const Slot& slot : slots) {
    if (slot.match.fault.empty() && slot.has_column == has_sheet) items.push_back(slot.match.item);
  }
  return items;
}

Intake read_forms(const std::vector<std::string>& manifests, const ItemBank& bank) {
  Intake intake;
  for (const BankItem& item : bank.items()) intake.answers.items.push_back(scoring_if_sound(item));
  if (bank.broken_files() > 0) {
    intake.account.remarks.push_back(
        fmt::format("cannot read all of {} in the bank; qlint shows why",
                    counted(bank.broken_files(), "file")));
  }
  std::set<Path> known;
  for (const std::string& path : manifests) {
    if (!known.insert(real_path(path)).second) continue;
    intake.forms.push_back(match_form(path, bank, intake.account));
  }
  std::set<Path> folders;
  for (const Path& manifest : known) {
    if (folders.insert(manifest.parent_path()).second)
      add_other_forms(manifest.parent_path(), bank, intake);
  }
  return intake;
}

std::vector<AnswerSheet> open_sheets(const std::vector<std::string>& files, SiteResponses* site,
                                     ResponseAccount& account) {
  std::vector<AnswerSheet> sheets;
  for (const std::string& path : files) {
    try {
      for (importing::Grid& grid : read_response_file(path, site, account))
        sheets.push_back({path, std::move(grid)});
    } catch (const importing::Unreadable& why) {
      throw Error(fmt::format("cannot read {}: {}", path, why.what()));
    }
  }
  return sheets;
}

Intake read_responses(const std::vector<std::string>& files,
                      const std::vector<std::string>& manifests, const ItemBank& bank) {
  Intake intake = read_forms(manifests, bank);
  SiteResponses site(bank, intake.account);
  std::vector<AnswerSheet> sheets = open_sheets(files, &site, intake.account);
  std::erase_if(sheets, [](const AnswerSheet& sheet) { return sheet.grid.hidden; });
  if (!sheets.empty() && intake.forms.empty()) {
    throw Error(sheets[0].path +
                " does not have all of the site's headings: learner, question, hash and chosen\n"
                "  help: for a sheet of letters, name the form's manifest with --form");
  }
  read_answer_sheets(sheets, intake);
  add_site_learners(site.finish(), intake);
  return intake;
}

}  // namespace qbank::analysis
